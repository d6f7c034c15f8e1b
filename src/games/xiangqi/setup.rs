//! The settings that a game begins with, those that never lock, and their menus.

use std::path::PathBuf;

use egui::Ui;
use serde::{Deserialize, Serialize};
use shiziqi_rules::xiangqi::{Colour, Style};

use crate::screens::SettingsForm;
use crate::screens::board::{OpponentChoice, engine_name};
use crate::services::{Services, Settings, Translator, menus};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub opponent: OpponentChoice,
    /// The outside engine's program, once one has been chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub engine: Option<PathBuf>,
    pub my_colour: Colour,
    pub touch_move: bool,
    /// Each side's time for the whole game, or 0 for no clock.
    pub clock_minutes: u16,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Looks {
    /// Whether the pieces have pictures in place of characters.
    pub pictures: bool,
    /// Whether moves are written in WXF. Until that is chosen, they are unless the language is Chinese.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wxf: Option<bool>,
    /// An outside engine that hints, analyses and reviews in Master's place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub analyst: Option<PathBuf>,
}

impl Looks {
    pub fn style(&self, translator: &Translator) -> Style {
        if self.wxf.unwrap_or(!translator.is_chinese()) { Style::Wxf } else { Style::Chinese }
    }
}

/// Changes `setup` as the player asks. Returns whether an outside engine is to be chosen.
pub fn menu(ui: &mut Ui, services: &mut Services, setup: &mut Setup, locked: bool) -> bool {
    let mut wants_an_engine = false;
    SettingsForm::show(ui, services, locked, |form| {
        form.opponents(&mut setup.opponent, OpponentChoice::all(setup.engine.as_deref()));
        form.row("setting-colour", &mut setup.my_colour, &[(Colour::Red, "play-red"), (Colour::Black, "play-black")]);
        form.row("setting-touch", &mut setup.touch_move, &[(false, "touch-free"), (true, "touch-move")]);
        form.clocks(&mut setup.clock_minutes);
        wants_an_engine = form.engine_button();
    });
    wants_an_engine
}

pub fn display_items(ui: &mut Ui, translator: &Translator, settings: &mut Settings) {
    let looks = &mut settings.xiangqi_looks;
    menus::switch(ui, translator.text("show-pictures"), &mut looks.pictures);
    let mut is_wxf = looks.style(translator) == Style::Wxf;
    if menus::switch(ui, translator.text("show-wxf"), &mut is_wxf) {
        looks.wxf = Some(is_wxf);
    }
    menus::switch(ui, translator.text("show-piece-targets"), &mut settings.show_targets);
}

/// Returns whether an outside engine is to be chosen.
pub fn analyst_items(ui: &mut Ui, Services { settings, translator, .. }: &mut Services) -> bool {
    let analyst = &mut settings.xiangqi_looks.analyst;
    let label = |path: &PathBuf| translator.format("analyst-dismiss", [("name", engine_name(path).into())]);
    analyst.take_if(|path| menus::item(ui, label(path), "", true));
    menus::item(ui, translator.text("analyst-choose"), "", true)
}
