//! The seven pieces, and the Super Rotation System.

/// x runs to the right and y up, from the field's bottom left.
pub type Cell = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

/// The kicks of each clockwise turn, by the state that it starts from. The turn back has their opposites.
const KICKS: [[Cell; 4]; 4] = [
    [(-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(1, 0), (1, -1), (0, 2), (1, 2)],
    [(1, 0), (1, 1), (0, -2), (1, -2)],
    [(-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const KICKS_OF_I: [[Cell; 4]; 4] = [
    [(-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(1, 0), (-2, 0), (1, -2), (-2, 1)],
];

impl Kind {
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    /// The side of its box, and its cells there before any turn.
    fn shape(self) -> (i32, [Cell; 4]) {
        match self {
            Self::I => (4, [(0, 2), (1, 2), (2, 2), (3, 2)]),
            Self::O => (2, [(0, 0), (1, 0), (0, 1), (1, 1)]),
            Self::T => (3, [(0, 1), (1, 1), (2, 1), (1, 2)]),
            Self::S => (3, [(0, 1), (1, 1), (1, 2), (2, 2)]),
            Self::Z => (3, [(1, 1), (2, 1), (0, 2), (1, 2)]),
            Self::J => (3, [(0, 1), (1, 1), (2, 1), (0, 2)]),
            Self::L => (3, [(0, 1), (1, 1), (2, 1), (2, 2)]),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub kind: Kind,
    /// Quarter turns clockwise, from 0 to 3.
    pub turns: usize,
    /// The bottom left of its box.
    pub corner: Cell,
}

impl Piece {
    /// Flat side down in rows 21 and 22, centred, rounding left.
    pub fn new(kind: Kind) -> Self {
        let (side, cells) = kind.shape();
        Self { kind, turns: 0, corner: ((10 - side) / 2, 20 - cells[0].1) }
    }

    pub fn cells(self) -> [Cell; 4] {
        let (side, cells) = self.kind.shape();
        cells.map(|cell| {
            let (x, y) = (0..self.turns).fold(cell, |(x, y), _| (y, side - 1 - x));
            (self.corner.0 + x, self.corner.1 + y)
        })
    }

    pub fn moved(self, (right, up): Cell) -> Self {
        Self { corner: (self.corner.0 + right, self.corner.1 + up), ..self }
    }

    /// The five places that a turn tries, in order. The O always fits in the first.
    pub(super) fn turned(self, is_clockwise: bool) -> impl Iterator<Item = Self> {
        let turns = (self.turns + if is_clockwise { 1 } else { 3 }) % 4;
        let table = if self.kind == Kind::I { KICKS_OF_I } else { KICKS };
        let kicks = if is_clockwise { table[self.turns] } else { table[turns].map(|(x, y)| (-x, -y)) };
        [(0, 0)].into_iter().chain(kicks).map(move |kick| Self { turns, ..self }.moved(kick))
    }
}
