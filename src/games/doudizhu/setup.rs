//! The settings that a series begins with, and their menu.

use egui::Ui;
use serde::{Deserialize, Serialize};
use shiziqi_ai::Level;
use shiziqi_play::Stored;
use shiziqi_rules::Notation;
use shiziqi_rules::doudizhu::{Deal, Scoring};

use crate::screens::SettingsForm;
use crate::services::{GameSettings, Services, SetupAccess};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    /// The level of all the computers.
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

impl Stored for Setup {
    const VERSION: u32 = 1;
}

impl GameSettings for Setup {
    const NAME: &'static str = Deal::NAME;
}

/// Returns `setup` as the player has changed it.
pub fn menu(ui: &mut Ui, services: &mut Services, mut setup: Setup, access: SetupAccess) -> Setup {
    SettingsForm::show(ui, services, access, false, |form| {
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
