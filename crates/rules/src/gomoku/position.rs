use std::fmt;

use serde::{Deserialize, Serialize};

use super::point::DIRECTIONS;
use super::{Board, MoveError, Point};
use crate::Side;

/// What wins, and what is forbidden. It displays as `freestyle`, `standard` or `renju`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Rule {
    /// Five or more in a row win.
    #[default]
    Freestyle,
    /// Exactly five win.
    Standard,
    /// Black needs exactly five, and loses by a [`Foul`](super::Foul). White wins with five or more.
    Renju,
}

impl Rule {
    /// Every rule.
    pub const ALL: [Self; 3] = [Self::Freestyle, Self::Standard, Self::Renju];

    /// Whether six or more in a row win for `side`.
    pub fn counts_overline(self, side: Side) -> bool {
        self == Self::Freestyle || (self == Self::Renju && side == Side::White)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
        })
    }
}

/// Stones on a board, and the colour to move. It has no past, so any diagram is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rule: Rule,
    board: Board,
    turn: Side,
    /// For each side and column, a bit for each row.
    columns: [[u32; 20]; 2],
}

impl Position {
    pub(super) fn empty(rule: Rule, board: Board) -> Self {
        Self { rule, board, turn: Side::Black, columns: [[0; 20]; 2] }
    }

    /// A position with these stones, Black's and then White's. Their numbers need not match.
    pub fn set_up(rule: Rule, board: Board, stones: [&[Point]; 2], turn: Side) -> Result<Self, MoveError> {
        let mut position = Self { turn, ..Self::empty(rule, board) };
        for (side, points) in Side::ALL.into_iter().zip(stones) {
            for &point in points {
                position.check_empty(point)?;
                position = position.with(point, side);
            }
        }
        Ok(position)
    }

    /// The rule that is played.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The board that is played on.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The colour of the next stone.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The colour of the stone on a point, if there is one.
    pub fn stone_at(&self, point: Point) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.has(side, point))
    }

    /// The points that have a side's stones, column by column.
    pub fn stones(&self, side: Side) -> impl Iterator<Item = Point> {
        self.board.points().filter(move |&point| self.has(side, point))
    }

    /// The points with no stone, column by column.
    pub fn empty_points(&self) -> impl Iterator<Item = Point> {
        self.board.points().filter(|&point| self.stone_at(point).is_none())
    }

    /// The position after the colour to move plays on `point`, whether or not that is a foul.
    pub fn after(&self, point: Point) -> Result<Self, MoveError> {
        self.check_empty(point)?;
        Ok(Self { turn: !self.turn, ..self.with(point, self.turn) })
    }

    /// The ends of the line that a stone of `side` on `point` makes or would make, if that line wins.
    pub fn five(&self, point: Point, side: Side) -> Option<[Point; 2]> {
        DIRECTIONS.into_iter().find_map(|direction @ (right, up)| {
            let (back, ahead) = self.run(point, side, direction);
            let wins = ahead - back == 4 || (ahead - back > 4 && self.rule.counts_overline(side));
            if !wins {
                return None;
            }
            Some([point.moved(back * right, back * up)?, point.moved(ahead * right, ahead * up)?])
        })
    }

    /// Whether both have the same board, stones and colour to move, under whatever rule.
    pub(super) fn has_same_stones(&self, other: &Self) -> bool {
        *self == Self { rule: self.rule, ..*other }
    }

    pub(super) fn passed(&self) -> Self {
        Self { turn: !self.turn, ..*self }
    }

    /// Whether `side` has room left for a five.
    pub(super) fn has_room(&self, side: Side) -> bool {
        let has_room_from = |start: Point, (right, up): (i32, i32)| {
            let at = |step: i32| start.moved(step * right, step * up).filter(|&point| self.board.contains(point));
            let runs_on = || [-1, 5].into_iter().filter_map(at).any(|point| self.has(side, point));
            (0..5).all(|step| at(step).is_some_and(|point| !self.has(!side, point)))
                && (self.rule.counts_overline(side) || !runs_on())
        };
        self.board.points().any(|start| DIRECTIONS.into_iter().any(|direction| has_room_from(start, direction)))
    }

    pub(super) fn check_empty(&self, point: Point) -> Result<(), MoveError> {
        match self.stone_at(point) {
            _ if !self.board.contains(point) => Err(MoveError::OffBoard),
            Some(_) => Err(MoveError::Occupied(point)),
            None => Ok(()),
        }
    }

    pub(super) fn with(mut self, point: Point, side: Side) -> Self {
        self.columns[side as usize][usize::from(point.column())] |= 1 << point.row();
        self
    }

    /// The steps back, as a negative number, and ahead to the ends of the unbroken row through `point`.
    pub(super) fn run(&self, point: Point, side: Side, (right, up): (i32, i32)) -> (i32, i32) {
        let is_own = |step: i32| point.moved(step * right, step * up).is_some_and(|next| self.has(side, next));
        let length = |sign: i32| (1..).take_while(|step| is_own(step * sign)).count() as i32;
        (-length(-1), length(1))
    }

    fn has(&self, side: Side, point: Point) -> bool {
        self.columns[side as usize][usize::from(point.column())] >> point.row() & 1 == 1
    }
}
