//! The settings that a game begins with, and their menu.

use egui::{Grid, Label, RadioButton, RichText, Ui};
use serde::{Deserialize, Serialize};
use shiziqi_ai::Level;
use shiziqi_play::Player;
use shiziqi_rules::shiziqi::{Board, Side};

use super::names;
use crate::look::palette::BLUE_DEEP;
use crate::shell::{Shell, menus};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub opponent: Rival,
    pub my_colour: Side,
    pub first: Side,
    pub board: Board,
    /// Each side's time for the whole game, or 0 for no clock.
    pub clock_minutes: u16,
}

/// Who takes the other colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rival {
    Computer(Level),
    Perfect,
    Person,
}

impl Default for Rival {
    fn default() -> Self {
        Self::Computer(Level::Easy)
    }
}

impl Rival {
    pub fn computer(self) -> Option<Player> {
        match self {
            Self::Computer(level) => Some(Player::Computer(level)),
            Self::Perfect => Some(Player::Perfect),
            Self::Person => None,
        }
    }
}

/// 游戏设置. Returns `setup` as the player has changed it.
pub fn menu(ui: &mut Ui, shell: &mut Shell, mut setup: Setup, locked: bool) -> Setup {
    menus::menu(ui, shell.words.say("menu-settings"), |ui| {
        let words = &shell.words;
        let why_locked = locked.then(|| words.say("locked"));
        let rivals = Level::ALL.map(Rival::Computer).into_iter().chain([Rival::Perfect, Rival::Person]);
        let rivals: Vec<_> = rivals.map(|rival| (rival, names::rival(rival, words))).collect();
        let colours = [(Side::Black, words.say("play-black")), (Side::White, words.say("play-white"))];
        let firsts = [(Side::Black, words.say("black-first")), (Side::White, words.say("white-first"))];
        let boards = [(Board::Standard, words.say("board-standard")), (Board::Small, words.say("board-small"))];
        let clocks =
            [0_u16, 3, 10].map(|minutes| (minutes, words.fill("clock-minutes", [("minutes", minutes.into())])));
        Grid::new("setup").show(ui, |ui| {
            let lock = why_locked.as_deref();
            choices(ui, words.say("setting-opponent"), &mut setup.opponent, &rivals, lock);
            choices(ui, words.say("setting-colour"), &mut setup.my_colour, &colours, lock);
            choices(ui, words.say("setting-first"), &mut setup.first, &firsts, lock);
            choices(ui, words.say("setting-board"), &mut setup.board, &boards, lock);
            choices(ui, words.say("setting-clock"), &mut setup.clock_minutes, &clocks, lock);
        });
        if locked {
            ui.weak(words.say("locked-short"));
        }
        ui.separator();
        menus::flip_and_mute(ui, shell);
    });
    setup
}

/// A heading, and its options three to a row.
fn choices<T: Copy + PartialEq>(
    ui: &mut Ui,
    heading: String,
    chosen: &mut T,
    options: &[(T, String)],
    lock: Option<&str>,
) {
    for (row, number) in options.chunks(3).zip(0..) {
        let title = RichText::new(if number == 0 { heading.as_str() } else { "" });
        ui.add_enabled(lock.is_none(), Label::new(title.color(BLUE_DEEP)));
        for (option, label) in row {
            let radio = ui.add_enabled(lock.is_none(), RadioButton::new(option == chosen, label));
            if radio.on_disabled_hover_text(lock.unwrap_or_default()).clicked() {
                *chosen = *option;
            }
        }
        ui.end_row();
    }
}
