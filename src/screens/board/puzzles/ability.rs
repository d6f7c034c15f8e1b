use std::str::FromStr;

use shiziqi_ai::Stop;

use crate::screens::board::board_game::BoardGame;

pub trait HasPuzzles: BoardGame + FromStr {
    /// A line for each, easiest first: the position, a tab, and the moves allowed.
    const PUZZLES: &'static str;
    /// The key of their entry in the Learn menu.
    const MENU_ENTRY: &'static str;
    /// The key of the sentence that says what a win is.
    const TASK: &'static str;

    /// An action that forces a win within `moves`.
    fn winning_move(&self, moves: u8, stop: &Stop) -> Option<Self::Action>;

    /// The best reply, and whether it still loses within `moves`.
    fn defence(&self, moves: u8, stop: &Stop) -> Option<(Self::Action, bool)>;
}
