use serde::{Deserialize, Serialize};

/// The largest board that a tour is built for.
const MAX_SQUARES: usize = 4_000_000;

const LEAPS: [(isize, isize); 8] = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// Squares are numbered row by row from the top left.
pub type Square = usize;

/// A board, and the kind of tour that is wanted on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Board {
    pub rows: usize,
    pub columns: usize,
    /// Whether the tour must end a knight's move from its start.
    pub closed: bool,
}

/// Why there is no tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoTour {
    #[error("a board may have at most 4,000,000 squares")]
    TooLarge,
    #[error("on a board less than 3 squares wide, a knight cannot reach every square and come back")]
    TooNarrow,
    #[error("no knight's move leads to the middle of a 3×3 board")]
    UnreachableCentre,
    #[error("a knight changes colour at each move, so a closed tour needs an even number of squares")]
    OddSquares,
    #[error(
        "on a board 4 squares wide, a closed tour would have to alternate between the outer and the inner lines, \
         and between the colours, so it would reach only half of the squares"
    )]
    FourWide,
    #[error("the board is too small: every way has been tried, and each leaves a square out")]
    TooSmall,
}

impl Board {
    pub fn squares(self) -> usize {
        self.rows.saturating_mul(self.columns)
    }

    /// Schwenk's theorem, and its counterpart for open tours.
    pub fn check(self) -> Result<(), NoTour> {
        let sides = (self.rows.min(self.columns), self.rows.max(self.columns));
        Err(match (sides, self.closed) {
            _ if self.squares() > MAX_SQUARES => NoTour::TooLarge,
            ((1, 1), false) => return Ok(()),
            ((..=2, _), _) => NoTour::TooNarrow,
            ((3, 3), _) => NoTour::UnreachableCentre,
            (_, true) if self.squares() % 2 == 1 => NoTour::OddSquares,
            ((4, _) | (_, 4), true) => NoTour::FourWide,
            ((3, 6 | 8), true) | ((3, 5 | 6) | (4, 4), false) => NoTour::TooSmall,
            _ => return Ok(()),
        })
    }

    /// The row and the column.
    pub fn place(self, square: Square) -> (usize, usize) {
        (square / self.columns, square % self.columns)
    }

    pub fn is_dark(self, square: Square) -> bool {
        let (row, column) = self.place(square);
        (row + column) % 2 == 1
    }

    pub fn is_leap(self, from: Square, to: Square) -> bool {
        let [from, to] = [from, to].map(|square| self.place(square));
        from.0.abs_diff(to.0) * from.1.abs_diff(to.1) == 2
    }

    /// The squares that are a knight's move away.
    pub fn leaps(self, from: Square) -> impl Iterator<Item = Square> {
        let (row, column) = self.place(from);
        LEAPS.into_iter().filter_map(move |(down, across)| {
            let row = row.checked_add_signed(down).filter(|&row| row < self.rows)?;
            let column = column.checked_add_signed(across).filter(|&column| column < self.columns)?;
            Some(row * self.columns + column)
        })
    }
}
