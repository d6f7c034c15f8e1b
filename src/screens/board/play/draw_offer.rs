//! The computer's answer to the offer of a draw.

use shiziqi_play::Player;

use super::state::Play;
use crate::screens::board::board_game::BoardGame;
use crate::screens::board::options::GameOptions;

impl<G: BoardGame> Play<G> {
    /// A game from a set-up position has no opening, unless that position is a handicap.
    pub(super) fn is_in_opening(&self) -> bool {
        let record = self.record();
        let has_opening = !G::Options::is_set_up(record.start()) || record.terms().handicap;
        has_opening && self.game().is_in_opening(self.actions_made())
    }

    /// The key of the reason why the computer declines a draw without a search, if it does.
    pub(super) fn draw_refusal(&self) -> Option<&'static str> {
        let seat = self.opponents_seat();
        if !self.is_computer(seat) {
            None
        } else if self.is_in_opening() {
            Some("draw-too-early")
        } else {
            self.game().is_worth_playing_on(seat).then_some("draw-still-trying")
        }
    }

    /// The key of the reason why the computer, once asked, has declined a draw.
    pub(super) fn reason_for_declined_draw(&self) -> &'static str {
        match self.record().player(self.opponents_seat()) {
            Player::Engine(_) => "draw-engine-declines",
            _ => "draw-declined",
        }
    }
}
