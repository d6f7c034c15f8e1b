//! Shiziqi's opponent, sounds and search.

use std::sync::Arc;

use shiziqi_ai::shiziqi::Computer;
use shiziqi_ai::shiziqi::coach::{Coach, Reason};
use shiziqi_ai::{Ladder, Level, Opponent, Stop, Strength};
use shiziqi_rules::plain_text;
use shiziqi_rules::shiziqi::{Board, Move, Position, Shiziqi, Side};

use super::board::View;
use super::coach;
use super::options::Options;
use super::texts::LONG_QUIET;
use crate::screens::board::analysis::{Analysable, Analysis, Explanation, Line, Search, all_cores};
use crate::screens::board::{BoardGame, FileFormats};
use crate::services::Sound;
use crate::widgets::SideColour;

/// A side with this many stones can lose one and play on.
const PLENTY_OF_STONES: usize = 3;

impl BoardGame for Shiziqi {
    type Options = Options;
    type View = View;

    const COLOURS: [SideColour; 2] = [SideColour::BLACK, SideColour::WHITE];
    const OFFERS_TUTORIAL: bool = true;
    const LADDER: Ladder = shiziqi_ai::shiziqi::LADDER;

    fn computer(strength: Strength) -> Arc<dyn Opponent<Self>> {
        Arc::new(Computer::of(strength).with_threads(all_cores()))
    }

    /// One stone often decides the game.
    fn is_in_opening(&self, actions: usize) -> bool {
        actions < Self::OPENING_PLIES && self.moves().iter().all(|mv| mv.captures().is_empty())
    }

    fn sound(&self, mv: Move) -> Sound {
        if mv.captures().is_empty() { Sound::Move } else { Sound::Capture }
    }

    fn explain_by_rules(&self, mv: Move, stop: &Stop) -> Option<Explanation<Move>> {
        let explanation = Coach::by_rules(stop).explain(self, mv).ok()??;
        // That a move does nothing would be poor praise for a hint.
        (explanation.reason != Reason::Quiet).then(|| coach::for_the_board(explanation))
    }

    fn hint_idea(&self, _: Move) -> &'static str {
        "nudge-quiet"
    }

    /// Most level positions are drawn with best play, but people slip, so it waits for a long run without a capture.
    fn is_worth_playing_on(&self, seat: Side) -> bool {
        let [own, other] = [seat, !seat].map(|side| self.position().stones(side).len());
        own >= other.max(PLENTY_OF_STONES) && self.repeatable().len() <= LONG_QUIET
    }
}

impl Analysable for Shiziqi {
    /// It serves only for a hint while there is no table.
    fn search() -> Search<Self> {
        Arc::new(|game, _, stop, report| {
            let estimate = Computer::new(Level::Master).think(game, 0, stop);
            if let Some(analysis) = Analysis::of_lines(estimate.map(|estimate| Line::bare(estimate.best))) {
                report(analysis);
            }
        })
    }

    fn without_history(&self) -> Self {
        Self::new(self.position())
    }
}

impl FileFormats for Shiziqi {
    /// The small board is never tried unasked, since a slip on the standard board may be legal there.
    fn other_starts(&self) -> Vec<Self> {
        let standard = Self::new(Position::start(Board::Standard, Side::Black));
        if self.position().board() == Board::Small { vec![standard] } else { Vec::new() }
    }

    /// A mistyped move, such as `c1-c3`, would be two good ones at five in a row, and a faulty position a good one at Go.
    fn recognises(text: &str) -> bool {
        let is_move = |word: &str| matches!(word.as_bytes(), [b'a'..=b'e', b'1'..=b'5', b'a'..=b'e', b'1'..=b'5', ..]);
        let is_board =
            |word: &str| matches!(word.matches('/').count(), 3 | 4) && word.chars().all(|mark| "bw./".contains(mark));
        let plain = plain_text(text);
        plain.split_whitespace().any(is_board) || plain.replace('-', "").split([' ', '.', '\n']).any(is_move)
    }
}
