//! The solo screen's menus, and the options that the player has chosen.

use egui::Ui;
use serde::{Deserialize, Serialize};
use shiziqi_play::Stored;

use super::command::Command;
use super::content::SoloContent;
use super::session::{Phase, Session};
use crate::screens::SettingsForm;
use crate::services::{GameSettings, Services, SetupAccess};
use crate::widgets::menus;

/// The options of the next game, in `settings-GAME.ron`.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "", transparent)]
pub struct Chosen<G: SoloContent>(pub G::Options);

impl<G: SoloContent> Default for Chosen<G> {
    fn default() -> Self {
        Self(G::Options::default())
    }
}

impl<G: SoloContent> Stored for Chosen<G> {
    const VERSION: u32 = 1;
}

impl<G: SoloContent> GameSettings for Chosen<G> {
    const NAME: &'static str = G::NAME;
}

pub fn chosen<G: SoloContent>(services: &Services) -> G::Options {
    services.game_settings.get::<Chosen<G>>().0
}

pub fn show<G: SoloContent>(ui: &mut Ui, session: &Session<G>, services: &mut Services) -> Option<Command<G::Options>> {
    let before = chosen::<G>(services);
    let mut options = before;
    let access = SetupAccess {
        is_locked: session.is_under_way(),
        has_opponent_choice: false,
        has_extras: true,
        lock_note: "solo-locked",
        lock_tooltip: "locked-short",
    };
    SettingsForm::show(ui, services, access, false, |form| G::settings(form, &mut options));
    let mut command = (options != before).then_some(Command::Choose(options));

    let translator = &services.translator;
    if menus::restart_button(ui, translator.text("restart")) {
        command = Some(Command::Restart);
    }
    menus::menu(ui, translator.text("solo-menu"), |ui| {
        let mut items = vec![(G::CHOOSER, Command::ShowChooser), ("solo-daily", Command::Daily)];
        if G::HAS_SEED {
            items.extend([("solo-repeat", Command::Repeat), ("solo-numbered", Command::AskNumber)]);
        }
        items.extend([("solo-scores", Command::ShowScores), ("solo-replay", Command::Replay)]);
        items.extend(G::TOOLS.iter().enumerate().map(|(at, tool)| (tool.title, Command::OpenTool(at))));
        for (key, item) in items {
            if item == Command::ShowScores || item == Command::OpenTool(0) {
                ui.separator();
            }
            if menus::item(ui, translator.text(key), "", item != Command::Replay || session.phase == Phase::Over) {
                command = Some(item);
            }
        }
    });
    command
}
