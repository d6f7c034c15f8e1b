use std::fmt::{self, Write};
use std::str::FromStr;

use super::moves::ParsedMove;
use super::{Bitboards, Board, Move, MoveError, Outcome, Point, Points, Side};
use crate::plain_text;

/// The stones and the side to move, with no history. Every `Position` is a possible one.
///
/// A position parses and displays as `wwwww/...../...../...../bbbbb b`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    stones: Bitboards,
    turn: Side,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The loser has one stone or none.
    TooFewStones,
    /// The loser has no legal move.
    Blockade,
    /// The same position came up for the third time.
    Repetition,
}

/// Why there is no such position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The board has this many ranks, and not 4 or 5.
    #[error("a board has 4 or 5 ranks joined by '/', not {0}")]
    RankCount(usize),
    /// A rank has the wrong number of points.
    #[error("rank {rank} has {found} points, not {expected}")]
    RankLength {
        /// The rank's number, from 1 at Black's side.
        rank: u8,
        /// The number of points that the rank has.
        found: usize,
        /// The board's size.
        expected: u8,
    },
    /// A rank holds a character that is not a point.
    #[error("rank {rank} holds {found:?}, but a point is 'b', 'w' or '.'")]
    Character {
        /// The rank's number, from 1 at Black's side.
        rank: u8,
        /// The character.
        found: char,
    },
    /// The side to move is missing, or something follows it.
    #[error("the board must be followed by the side to move, 'b' or 'w', and nothing else")]
    Turn,
    /// The stone at this point is off the board.
    #[error("{0} is not on this board")]
    OffBoard(Point),
    /// Both sides have a stone at this point.
    #[error("{0} holds two stones")]
    Overlap(Point),
    /// A side has more stones than it starts with.
    #[error("{side} has {found} stones, but at most {most} are allowed")]
    TooManyStones {
        /// The side with too many.
        side: Side,
        /// The number of stones that the side has.
        found: usize,
        /// The number of stones that a side starts with.
        most: u8,
    },
    /// This side made the last move, but has too few stones to have played on.
    #[error("{0} has fewer than two stones, so cannot have made the last move")]
    AlreadyBeaten(Side),
}

impl Position {
    /// A position with these stones and this side to move, if a game could reach such numbers of stones.
    pub fn new(board: Board, black: Points, white: Points, turn: Side) -> Result<Self, PositionError> {
        if let Some(point) = ((black | white) - board.points()).iter().next() {
            return Err(PositionError::OffBoard(point));
        }
        if let Some(point) = (black & white).iter().next() {
            return Err(PositionError::Overlap(point));
        }
        let position = Self::unchecked(board, black, white, turn);
        for side in Side::ALL {
            let found = position.stones(side).len();
            if found > usize::from(board.size()) {
                return Err(PositionError::TooManyStones { side, found, most: board.size() });
            }
        }
        if position.stones.other.len() < 2 {
            return Err(PositionError::AlreadyBeaten(!turn));
        }
        Ok(position)
    }

    /// The starting position, with each side's stones on its nearest line.
    pub fn start(board: Board, first: Side) -> Self {
        let line = |rank| board.points().iter().filter(|point| point.rank() == rank).collect();
        Self::unchecked(board, line(0), line(board.size() - 1), first)
    }

    fn unchecked(board: Board, black: Points, white: Points, turn: Side) -> Self {
        let (mover, other) = if turn == Side::Black { (black, white) } else { (white, black) };
        Self { board, stones: Bitboards { mover, other }, turn }
    }

    /// The board that is played on.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The stones as the side to move sees them.
    pub fn bitboards(&self) -> Bitboards {
        self.stones
    }

    /// The points that have a side's stones.
    pub fn stones(&self, side: Side) -> Points {
        if side == self.turn { self.stones.mover } else { self.stones.other }
    }

    /// The colour of the stone on a point, if there is one.
    pub fn stone_at(&self, point: Point) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.stones(side).contains(point))
    }

    /// The end of the game, if the board alone shows one. Repetition needs a [`Shiziqi`](super::Shiziqi).
    pub fn outcome(&self) -> Option<Outcome> {
        let ending = if self.stones.is_beaten() {
            Ending::TooFewStones
        } else if self.stones.targets(self.board).is_empty() {
            Ending::Blockade
        } else {
            return None;
        };
        Some(Outcome { winner: Some(!self.turn), ending })
    }

    /// The legal moves, in alphabetical order.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        if !self.stones.is_beaten() {
            self.stones.each_move(self.board, |mv| moves.push(mv));
        }
        moves.sort_by_key(|mv| (mv.from(), mv.to()));
        moves
    }

    /// The move from one point to another, or the rule that forbids it.
    pub fn step(&self, from: Point, to: Point) -> Result<Move, MoveError> {
        if self.outcome().is_some() {
            Err(MoveError::GameOver)
        } else if let Some(point) = [from, to].into_iter().find(|&point| !self.board.points().contains(point)) {
            Err(MoveError::OffBoard(point))
        } else if !self.stones.mover.contains(from) {
            Err(MoveError::NotOwnStone(from, self.turn))
        } else if !Points::from(from).neighbours().contains(to) {
            Err(MoveError::NotOneStep)
        } else if self.stone_at(to).is_some() {
            Err(MoveError::Occupied(to))
        } else {
            Ok(self.stones.step(from, to))
        }
    }

    /// The legal move that `text` names. Captures may be left out, but those that it gives must be true.
    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        let parsed = ParsedMove::parse(text).ok_or(MoveError::Syntax)?;
        self.checked_move(parsed.from, parsed.to, parsed.captures)
    }

    /// The position after a move. A move taken from another position is checked like a written one.
    pub fn after(&self, mv: Move) -> Result<Self, MoveError> {
        let mv = self.checked_move(mv.from(), mv.to(), mv.captures())?;
        Ok(Self { board: self.board, stones: self.stones.after(mv), turn: !self.turn })
    }

    fn checked_move(&self, from: Point, to: Point, claimed: Points) -> Result<Move, MoveError> {
        let mv = self.step(from, to)?;
        match (claimed - mv.captures()).iter().next() {
            Some(point) => Err(MoveError::NoSuchCapture(point)),
            None => Ok(mv),
        }
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let text = plain_text(text);
        let mut words = text.split_whitespace();
        let ranks: Vec<&str> = words.next().map(|board| board.split('/').collect()).unwrap_or_default();
        let board = Board::ALL
            .into_iter()
            .find(|board| usize::from(board.size()) == ranks.len())
            .ok_or(PositionError::RankCount(ranks.len()))?;

        let mut black = Points::NONE;
        let mut white = Points::NONE;
        for (line, rank) in ranks.into_iter().zip((1..=board.size()).rev()) {
            if let Some(found) = line.chars().find(|c| !matches!(c, 'b' | 'w' | '.')) {
                return Err(PositionError::Character { rank, found });
            }
            if line.len() != usize::from(board.size()) {
                return Err(PositionError::RankLength { rank, found: line.len(), expected: board.size() });
            }
            let holding = |letter| -> Points {
                line.chars()
                    .zip(0..)
                    .filter(|&(c, _)| c == letter)
                    .filter_map(|(_, file)| Point::new(file, rank - 1))
                    .collect()
            };
            black = black | holding('b');
            white = white | holding('w');
        }
        match (words.next(), words.next()) {
            (Some("b"), None) => Self::new(board, black, white, Side::Black),
            (Some("w"), None) => Self::new(board, black, white, Side::White),
            _ => Err(PositionError::Turn),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |side| if side == Side::Black { 'b' } else { 'w' };
        for rank in (0..self.board.size()).rev() {
            for point in (0..self.board.size()).filter_map(|file| Point::new(file, rank)) {
                f.write_char(self.stone_at(point).map_or('.', letter))?;
            }
            f.write_char(if rank == 0 { ' ' } else { '/' })?;
        }
        f.write_char(letter(self.turn))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
