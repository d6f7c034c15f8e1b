//! Go's opponents, colours and files.

use std::sync::Arc;

use shiziqi_ai::go::Computer;
use shiziqi_ai::{Ladder, Opponent, Stop, Strength};
use shiziqi_rules::go::{GameTextError, Go, Move};
use shiziqi_rules::{GameTree, Notation, Spot};

use super::board::View;
use super::coach;
use super::options::Options;
use crate::screens::board::analysis::{Explanation, all_cores};
use crate::screens::board::{BoardGame, FileFormats};
use crate::services::Sound;
use crate::widgets::SideColour;

impl BoardGame for Go {
    type Options = Options;
    type View = View;

    const COLOURS: [SideColour; 2] = [SideColour::BLACK, SideColour::WHITE];
    const EXPLAINS_EVERY_ACTION: bool = true;
    const HINT_RINGS: &'static str = "go-hint-rings";
    const LADDER: Ladder = shiziqi_ai::go::LADDER;

    fn computer(strength: Strength) -> Arc<dyn Opponent<Self>> {
        Arc::new(Computer::of(strength).with_threads(all_cores()))
    }

    fn is_in_opening(&self, actions: usize) -> bool {
        actions < 2 * usize::from(self.position().size())
    }

    fn sound(&self, mv: Move) -> Sound {
        match mv {
            Move::Place(_) if !self.last_captured().is_empty() => Sound::Capture,
            Move::Place(_) => Sound::Move,
            Move::Pass => Sound::Check,
            _ => Sound::Select,
        }
    }

    fn explain_by_rules(&self, mv: Move, stop: &Stop) -> Option<Explanation<Move>> {
        coach::explain(self, mv, stop)
    }

    /// The stones that the move is about.
    fn hint_spots(&self, mv: Move) -> Vec<Spot> {
        coach::stones_concerned(self, mv).iter().map(|stone| stone.spot()).collect()
    }

    fn has_estimate(&self) -> bool {
        self.rules().set.captures_to_win().is_none()
    }

    fn is_negotiating(&self) -> bool {
        self.is_counting()
    }
}

impl FileFormats for Go {
    /// A bare list of moves names no board.
    fn other_starts(&self) -> Vec<Self> {
        Vec::from_iter((self.position().size() < 19).then(Self::default))
    }

    /// Most lists of Go's moves would be good games of five in a row.
    fn is_likely_a_slip(text: &str) -> bool {
        !text.contains(['i', 'I']) && matches!(Self::read_list(text), Err(GameTextError::Move { number: 2.., .. }))
    }

    fn listed_result(tree: &GameTree<Self>) -> Option<String> {
        tree.tag("Score").filter(|result| result.contains('+')).map(|result| result.chars().take(10).collect())
    }
}
