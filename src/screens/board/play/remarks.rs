//! The computer's character: its label in the panel, and what it says now and then.

use serde::{Deserialize, Serialize};
use shiziqi_ai::{Level, Step};
use shiziqi_play::{Player, Stored};

use super::state::{Play, Remark};
use crate::screens::board::board_game::BoardGame;
use crate::services::{GameSettings, Services, names};
use crate::widgets::{Character, Mood, OpponentLabel};

/// A remark is made at one capture in so many, and at one other move of the computer's in so many.
const CAPTURES_PER_REMARK: u32 = 2;
const MOVES_PER_REMARK: u32 = 12;
/// A remark stays for this many actions, and none follows it for this many.
const SHOWN_FOR: usize = 2;
const SILENT_FOR: usize = 7;

/// The content of `settings-opponents.ron`.
#[derive(Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct OpponentPreferences {
    pub remarks: bool,
}

impl Default for OpponentPreferences {
    fn default() -> Self {
        Self { remarks: true }
    }
}

impl Stored for OpponentPreferences {
    const VERSION: u32 = 1;
}

impl GameSettings for OpponentPreferences {
    const NAME: &'static str = "opponents";
}

impl<G: BoardGame> Play<G> {
    /// Perhaps has the character say something of the action that was just made. No remark judges the position, which
    /// would be help.
    pub(super) fn remark_on(&mut self, mover: G::Seat, is_capture: bool, services: &mut Services) {
        let made_at = self.actions_made();
        let last = self.state.remark.map_or(0, |remark| remark.made_at);
        let (key, mood, one_in) = match (is_capture, self.is_computer(mover)) {
            _ if made_at.abs_diff(last) < SILENT_FOR => return,
            (true, true) => ("remark-takes", Mood::Glad, CAPTURES_PER_REMARK),
            (true, false) => ("remark-taken", Mood::Surprised, CAPTURES_PER_REMARK),
            (false, true) => ("remark-muses", Mood::Calm, MOVES_PER_REMARK),
            (false, false) => return,
        };
        if self.is_computer(self.opponents_seat()) && services.rng.u32(..one_in) == 0 {
            self.state.remark = Some(Remark { key, mood, made_at });
        }
    }

    /// The label of an opponent that has a character.
    pub(super) fn character_label(&self, services: &Services) -> Option<OpponentLabel> {
        let translator = &services.translator;
        let computer = self.seated_computer()?;
        let place = computer.place_on(&G::LADDER)?;
        let character = Character::at(place);
        let name = names::character(character, translator);
        let aside = match computer {
            Player::Step(_) if self.is_matched() => translator.text("your-match"),
            Player::Computer(level) if level != Level::Master => {
                translator.format("near-step", [("step", Step::nearest(place).number().into())])
            }
            _ => String::new(),
        };
        let (key, mood) = self.current_remark();
        // An opening rule's buttons and instructions need the speech bubble's room.
        let has_remarks = services.game_settings.get::<OpponentPreferences>().remarks && !self.game().is_negotiating();
        let remark = || key.map_or_else(String::new, |key| translator.format(key, [("who", character.id().into())]));
        let role = self.opponent_label(translator);
        Some(OpponentLabel { character, mood, name, aside, role, remark: has_remarks.then(remark) })
    }

    /// The key of what the character is saying, if anything, and its mood.
    fn current_remark(&self) -> (Option<&'static str>, Mood) {
        let made = self.actions_made();
        match (self.record().winner(), self.state.remark) {
            (Some(winner), _) if self.is_computer(winner) => (Some("remark-wins"), Mood::Calm),
            (Some(_), _) => (Some("remark-loses"), Mood::Glad),
            _ if self.is_over() => (Some("remark-draws"), Mood::Glad),
            _ if !self.is_locked() => (Some("remark-greets"), Mood::Calm),
            (_, Some(remark)) if (remark.made_at..remark.made_at + SHOWN_FOR).contains(&made) => {
                (Some(remark.key), remark.mood)
            }
            _ => (None, Mood::Calm),
        }
    }
}
