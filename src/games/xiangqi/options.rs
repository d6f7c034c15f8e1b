//! Xiangqi's row of the settings menu.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use shiziqi_rules::xiangqi::{Position, Xiangqi};

use crate::screens::SettingsForm;
use crate::screens::board::{GameOptions, has_rule_setting};

/// The rule setting under which a touched piece must move, and no move is taken back.
pub const TOUCH_MOVE: &str = "touch_move";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub touch_move: bool,
}

impl GameOptions<Xiangqi> for Options {
    const RULE_SETTINGS: &'static [&'static str] = &[TOUCH_MOVE];

    fn start(&self, _: &mut Rng) -> Xiangqi {
        Xiangqi::default()
    }

    fn is_set_up(game: &Xiangqi) -> bool {
        *game.position() != Position::start()
    }

    fn starts_like(&self, _: &Self) -> bool {
        true
    }

    fn rule_settings(&self) -> Vec<String> {
        if self.touch_move { vec![TOUCH_MOVE.into()] } else { Vec::new() }
    }

    fn with_rule_settings(self, names: &[String]) -> Self {
        Self { touch_move: has_rule_setting(names, TOUCH_MOVE) }
    }

    fn allows_undo(rule_settings: &[String]) -> bool {
        !has_rule_setting(rule_settings, TOUCH_MOVE)
    }

    fn show_rows(&mut self, form: &mut SettingsForm) {
        form.row("setting-touch", &mut self.touch_move, &[(false, "touch-free"), (true, "touch-move")]);
    }
}
