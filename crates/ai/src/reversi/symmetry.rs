//! The eight ways to turn and mirror the board.

use shiziqi_rules::reversi::{Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// The first changes nothing.
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..8).map(Self)
    }

    pub fn square(self, square: Square) -> Square {
        let mirror = |place: u8, bit: u8| if self.0 & bit == 0 { place } else { 7 - place };
        let column = mirror(square.column(), 1);
        let row = mirror(square.row(), 2);
        let image = if self.0 & 4 == 0 { Square::new(column, row) } else { Square::new(row, column) };
        image.unwrap_or(square)
    }

    /// The position that has on each square what `position` has on that square's [image](Self::square).
    pub fn position(self, position: Position) -> Position {
        Position::set_up(|square| position.disc_at(self.square(square)), position.turn())
    }
}
