use std::fmt;

use super::diagram::Diagram;
use super::{Colour, FenError, Move, MoveError, Piece, Position, SetupError, fen, judge_repetition};
use crate::{Game, Outcome};

/// A game of Xiangqi at one moment. It displays as a FEN with its counts, and is read from one that may be followed by
/// ` moves` and some moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Xiangqi {
    /// The positions since the last capture, ending with the present one.
    recent: Vec<Position>,
    moves: Vec<Move>,
    captures: Vec<Piece>,
    quiet_plies: u32,
    number: u32,
    outcome: Option<Outcome<Colour, Ending>>,
    /// The rule that the pieces break, if they are only a diagram from a file. Such a game has no legal move.
    flaw: Option<SetupError>,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The loser is in check, and has no legal move.
    Checkmate,
    /// The loser has no legal move, though not in check.
    Stalemate,
    /// The loser forced a repetition by checking with every move.
    PerpetualCheck,
    /// The loser forced a repetition by chasing one piece with every move.
    PerpetualChase,
    /// A position came up three times, and neither side alone is to blame.
    Repetition,
    /// Sixty moves each without a capture.
    NoCapture,
    /// Neither side has a piece that can cross the river.
    NoAttackers,
}

impl Default for Xiangqi {
    fn default() -> Self {
        Self::new(Position::start())
    }
}

impl Xiangqi {
    /// This many plies without a capture are a draw.
    pub const MAX_QUIET_PLIES: u32 = 120;
    /// The earlier name of [`Self::MAX_QUIET_PLIES`].
    pub const MOST_QUIET_PLIES: u32 = Self::MAX_QUIET_PLIES;

    /// A game that starts at this position, at move 1.
    pub fn new(position: Position) -> Self {
        Self::with_counts(position, [0, 1])
    }

    pub(super) fn from_fen(text: &str) -> Result<Self, FenError> {
        fen::read(text).map(|(position, counts)| Self::with_counts(position, counts))
    }

    fn with_counts(position: Position, counts: [u32; 2]) -> Self {
        Self::of_diagram(Diagram { position, flaw: None }, counts)
    }

    /// `counts` are the plies since the last capture, and the move's number.
    pub(super) fn of_diagram(Diagram { position, flaw }: Diagram, [quiet_plies, number]: [u32; 2]) -> Self {
        let game = Self {
            recent: vec![position],
            moves: Vec::new(),
            captures: Vec::new(),
            quiet_plies,
            number,
            outcome: None,
            flaw,
        };
        Self { outcome: game.compute_outcome(), ..game }
    }

    /// The position that has been reached.
    pub fn position(&self) -> &Position {
        &self.recent[self.recent.len() - 1]
    }

    pub(super) fn diagram(&self) -> Diagram {
        Diagram { position: *self.position(), flaw: self.flaw }
    }

    /// This position with its counts, and none of its past.
    pub(super) fn without_past(&self) -> Self {
        Self { recent: vec![*self.position()], moves: Vec::new(), captures: Vec::new(), ..*self }
    }

    /// The positions that could come up again, ending with the present one. The last moves lead from each to the next.
    pub fn repeatable(&self) -> &[Position] {
        &self.recent
    }

    /// The moves since the game was set up.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The piece that the last move took, if any.
    pub fn last_capture(&self) -> Option<Piece> {
        if self.quiet_plies == 0 { self.captures.last().copied() } else { None }
    }

    /// The pieces that have been taken since the start, in order.
    pub fn captures(&self) -> &[Piece] {
        &self.captures
    }

    /// The plies since the last capture.
    pub fn quiet_plies(&self) -> u32 {
        self.quiet_plies
    }

    /// The number of the move to be made, which rises after Black's move.
    pub fn move_number(&self) -> u32 {
        self.number
    }

    /// How the game would end if the present position came up for the third time, once it has come up twice.
    pub fn looming_verdict(&self) -> Option<Outcome<Colour, Ending>> {
        if self.outcome.is_some() { None } else { self.run_back_to(1).map(judge_repetition) }
    }

    /// Makes a legal move, even if a repetition or a count has ended the game.
    pub(super) fn play_on(&mut self, mv: Move) -> Result<(), MoveError> {
        if self.flaw.is_some() { Err(MoveError::GameOver) } else { self.play_in_diagram(mv, false) }
    }

    /// Makes a move as [`Self::play_on`] does, even from a flawed diagram, and with `may_expose` into one.
    pub(super) fn play_in_diagram(&mut self, mv: Move, may_expose: bool) -> Result<(), MoveError> {
        let before = *self.position();
        let mut after = self.diagram();
        after.play(mv, may_expose)?;
        let taken = before.piece_at(mv.to);
        if let Some(piece) = taken {
            self.captures.push(piece);
        }
        self.quiet_plies = if taken.is_some() { 0 } else { self.quiet_plies + 1 };
        self.number += u32::from(before.turn() == Colour::Black);
        // An imported game may run on for ever, and is not remembered further back than any other can be.
        let kept = if self.flaw.is_some() { 0 } else { self.quiet_plies.min(Self::MAX_QUIET_PLIES) as usize };
        self.recent.drain(..self.recent.len().saturating_sub(kept));
        self.recent.push(after.position);
        self.flaw = after.flaw;
        self.moves.push(mv);
        self.outcome = self.compute_outcome();
        Ok(())
    }

    /// The positions since the present one came up `times_before` times ago.
    fn run_back_to(&self, times_before: usize) -> Option<&[Position]> {
        let mut same = (0..self.recent.len()).rev().filter(|&at| self.recent[at] == *self.position());
        same.nth(times_before).map(|at| &self.recent[at..])
    }

    fn compute_outcome(&self) -> Option<Outcome<Colour, Ending>> {
        if self.flaw.is_some() {
            return None;
        }
        let position = self.position();
        let draw = |ending| Outcome { winner: None, ending };
        if position.perft(1) == 0 {
            let ending = if position.is_in_check() { Ending::Checkmate } else { Ending::Stalemate };
            return Some(Outcome { winner: Some(!position.turn()), ending });
        }
        if let Some(run) = self.run_back_to(2) {
            Some(judge_repetition(run))
        } else if !position.has_attackers() {
            Some(draw(Ending::NoAttackers))
        } else if self.quiet_plies >= Self::MAX_QUIET_PLIES {
            Some(draw(Ending::NoCapture))
        } else {
            None
        }
    }
}

impl fmt::Display for Xiangqi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} - - {} {}", self.position(), self.quiet_plies, self.number)
    }
}

impl Game for Xiangqi {
    type Seat = Colour;
    type Action = Move;
    type Ending = Ending;
    type Refusal = MoveError;

    const SEATS: &'static [Colour] = &Colour::ALL;

    fn turn(&self) -> Colour {
        self.position().turn()
    }

    fn actions(&self) -> Vec<Move> {
        if self.outcome.is_some() || self.flaw.is_some() { Vec::new() } else { self.position().moves() }
    }

    fn apply(&mut self, mv: Move) -> Result<(), MoveError> {
        if self.outcome.is_some() { Err(MoveError::GameOver) } else { self.play_on(mv) }
    }

    fn outcome(&self) -> Option<Outcome<Colour, Ending>> {
        self.outcome
    }

    fn read_action(&self, text: &str) -> Result<Move, MoveError> {
        if self.outcome.is_some() { Err(MoveError::GameOver) } else { self.position().read_move(text) }
    }
}
