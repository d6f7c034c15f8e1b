//! The stones on a board, and the side to move.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::{MAX_SIZE, Point, Points};
use crate::Side;

/// The stones on a square board, and the side to move.
///
/// It displays as the rows from the top in `b`, `w` and `.`, joined by `/`, and then `b` or `w`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    size: u8,
    stones: [Points; 2],
    turn: Side,
}

impl Position {
    /// An empty board with Black to move. `size` is brought within 1 to [`MAX_SIZE`].
    pub fn empty(size: u8) -> Self {
        Self { size: size.clamp(1, MAX_SIZE), stones: Default::default(), turn: Side::Black }
    }

    /// A board with Black's handicap stones on their usual points, and White to move. There is none for fewer than two
    /// stones, or for more than the board has points for: nine, four if it has no centre, and none below 7×7.
    pub fn with_handicap(size: u8, stones: u8) -> Option<Self> {
        let most = match size {
            ..7 => 0,
            7 => 4,
            _ if size.is_multiple_of(2) => 4,
            _ => 9,
        };
        if !(2..=most).contains(&stones) || size > MAX_SIZE {
            return None;
        }
        let near = if size < 12 { 2 } else { 3 };
        let far = size - 1 - near;
        let middle = size / 2;
        let corners = [(near, near), (far, far), (near, far), (far, near)];
        let sides = [(near, middle), (far, middle), (middle, near), (middle, far)];
        let centre = (stones > 4 && stones % 2 == 1).then_some((middle, middle));
        let spots = centre.into_iter().chain(corners).chain(sides).take(stones.into());
        let points = spots.filter_map(|(column, row)| Point::new(column, row)).collect();
        Some(Self::empty(size).with(points, Some(Side::Black)).with_turn(Side::White))
    }

    /// The number of lines each way.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// Every point of the board.
    pub fn points(&self) -> Points {
        Points::of_board(self.size)
    }

    /// A side's stones.
    pub fn stones(&self, side: Side) -> Points {
        self.stones[side as usize]
    }

    /// Both sides' stones.
    pub fn occupied(&self) -> Points {
        self.stones[0] | self.stones[1]
    }

    /// The points with no stone.
    pub fn vacant(&self) -> Points {
        self.points() - self.occupied()
    }

    /// The colour of the stone on a point.
    pub fn stone_at(&self, point: Point) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.stones(side).contains(point))
    }

    /// The stones that are joined to the one on `point`, including itself.
    pub fn chain(&self, point: Point) -> Points {
        self.stone_at(point).map(|side| self.stones(side).joined_to(point.alone())).unwrap_or_default()
    }

    /// Every chain, Black's first.
    pub fn chains(&self) -> impl Iterator<Item = Points> + use<> {
        self.stones.into_iter().flat_map(Points::parts)
    }

    /// The vacant points beside some stones.
    pub fn liberties(&self, stones: Points) -> Points {
        stones.grown() & self.vacant()
    }

    /// The stones whose chains have no liberty. A legal position has none.
    pub fn without_liberties(&self) -> Points {
        Side::ALL.into_iter().map(|side| self.surrounded(side, self.points())).collect()
    }

    /// This position with a stone, or none, on each of `points` that is on the board. Nothing is captured.
    pub fn with(mut self, points: Points, stone: Option<Side>) -> Self {
        self.stones = self.stones.map(|stones| stones - points);
        if let Some(side) = stone {
            self.stones[side as usize] = self.stones(side) | (points & self.points());
        }
        self
    }

    /// This position with `turn` to move.
    pub fn with_turn(self, turn: Side) -> Self {
        Self { turn, ..self }
    }

    /// The position after a stone on `point`, whether or not the rules allow it. The other side's chains with no liberty
    /// are taken off, and then the mover's own.
    pub fn after(&self, point: Point) -> Self {
        let mut after = self.with(point.alone(), Some(self.turn)).with_turn(!self.turn);
        for side in [!self.turn, self.turn] {
            after = after.with(after.surrounded(side, point.alone().grown()), None);
        }
        after
    }

    /// A hash of the stones alone.
    pub(super) fn key(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.stones.hash(&mut hasher);
        hasher.finish()
    }

    /// Reads the rows as they display, with Black to move.
    pub(super) fn of_rows(text: &str) -> Option<Self> {
        let size = u8::try_from(text.split('/').count()).ok().filter(|&size| size <= MAX_SIZE)?;
        let mut position = Self::empty(size);
        for (marks, row) in text.rsplit('/').zip(0..) {
            if marks.len() != usize::from(size) {
                return None;
            }
            for (mark, column) in marks.bytes().zip(0..) {
                let stone = match mark {
                    b'b' => Some(Side::Black),
                    b'w' => Some(Side::White),
                    b'.' => None,
                    _ => return None,
                };
                position = position.with(Point::new(column, row)?.alone(), stone);
            }
        }
        Some(position)
    }

    /// A side's chains that have a stone among the points `near`, and no liberty.
    fn surrounded(&self, side: Side, near: Points) -> Points {
        let beside_a_liberty = self.vacant().grown();
        let suspects = self.stones(side).joined_to(near - beside_a_liberty);
        suspects - suspects.joined_to(beside_a_liberty)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |side| if side == Side::Black { 'b' } else { 'w' };
        let mark = |column, row| Point::new(column, row).and_then(|point| self.stone_at(point)).map_or('.', letter);
        let rows: Vec<String> =
            (0..self.size).rev().map(|row| (0..self.size).map(|column| mark(column, row)).collect()).collect();
        write!(f, "{} {}", rows.join("/"), letter(self.turn))
    }
}
