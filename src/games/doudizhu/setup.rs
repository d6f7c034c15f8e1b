//! The settings that a series begins with, and their menu.

use egui::Ui;
use serde::{Deserialize, Serialize};
use shiziqi_ai::Level;
use shiziqi_rules::doudizhu::Scoring;

use crate::screens::SettingsForm;
use crate::services::Services;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    /// Of all the computers.
    pub level: Level,
    pub scoring: Scoring,
    /// How many deals make a series, or 0 for no end.
    pub deals: u16,
}

impl Default for Setup {
    fn default() -> Self {
        Self { level: Level::Medium, scoring: Scoring::Stakes, deals: 8 }
    }
}

/// Returns `setup` as the player has changed it.
pub fn menu(ui: &mut Ui, services: &mut Services, mut setup: Setup, locked: bool) -> Setup {
    SettingsForm::show_without_flip(ui, services, locked, |form| {
        let levels =
            [(Level::Beginner, "level-beginner"), (Level::Medium, "level-medium"), (Level::Master, "level-master")];
        form.row("setting-computers", &mut setup.level, &levels);
        form.row(
            "setting-scoring",
            &mut setup.scoring,
            &[(Scoring::Stakes, "scoring-stakes"), (Scoring::Points, "scoring-points")],
        );
        form.row("setting-deals", &mut setup.deals, &[(4, "deals-four"), (8, "deals-eight"), (0, "deals-endless")]);
    });
    setup
}
