use super::piece::{Cell, Kind, Piece};

pub const WIDTH: usize = 10;
pub const HEIGHT: usize = 40;
pub const VISIBLE_ROWS: usize = 20;
const FULL: u16 = (1 << WIDTH) - 1;

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stone {
    pub kind: Kind,
    /// The same for all cells of one piece.
    pub number: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// From the bottom, with bit x set for each filled cell.
    rows: [u16; HEIGHT],
    stones: [[Option<Stone>; WIDTH]; HEIGHT],
    placed: u16,
}

impl Default for Field {
    fn default() -> Self {
        Self { rows: [0; HEIGHT], stones: [[None; WIDTH]; HEIGHT], placed: 0 }
    }
}

impl Field {
    /// A field from its lowest rows, written from the top. A piece's letter fills a cell, and so does `#`.
    pub fn drawn(rows: &[&str]) -> Self {
        let mut field = Self::default();
        for (y, row) in rows.iter().rev().enumerate().take(HEIGHT) {
            for (x, letter) in row.chars().enumerate().take(WIDTH).filter(|&(_, letter)| letter != '.') {
                let number = "IOTSZJL".find(letter).unwrap_or(0);
                field.fill((x as i32, y as i32), Stone { kind: Kind::ALL[number], number: number as u16 });
            }
        }
        field.placed = Kind::ALL.len() as u16;
        field
    }

    pub fn rows(&self) -> &[u16; HEIGHT] {
        &self.rows
    }

    pub fn stone(&self, (x, y): Cell) -> Option<Stone> {
        *self.stones.get(y as usize)?.get(x as usize)?
    }

    /// The walls and the floor count as filled.
    pub fn is_filled(&self, (x, y): Cell) -> bool {
        x as usize >= WIDTH || self.rows.get(y as usize).is_none_or(|row| row >> x & 1 == 1)
    }

    pub fn has_room(&self, piece: Piece) -> bool {
        !piece.cells().into_iter().any(|cell| self.is_filled(cell))
    }

    pub fn moved(&self, piece: Piece, step: Cell) -> Option<Piece> {
        Some(piece.moved(step)).filter(|&moved| self.has_room(moved))
    }

    /// The turned piece, and which of the five places it took, from 0.
    pub fn turned(&self, piece: Piece, is_clockwise: bool) -> Option<(usize, Piece)> {
        piece.turned(is_clockwise).enumerate().find(|&(_, turned)| self.has_room(turned))
    }

    pub fn dropped(&self, piece: Piece) -> Piece {
        let free_below = |(x, y): Cell| (1..).find(|down| self.is_filled((x, y - down))).unwrap_or(1) - 1;
        piece.moved((0, -piece.cells().into_iter().map(free_below).min().unwrap_or(0)))
    }

    /// Adds a piece that has room, and clears the full rows. Returns those, from the bottom.
    pub(super) fn lock(&mut self, piece: Piece) -> Vec<usize> {
        self.placed = self.placed.wrapping_add(1);
        for cell in piece.cells() {
            self.fill(cell, Stone { kind: piece.kind, number: self.placed });
        }
        let full: Vec<usize> = (0..HEIGHT).filter(|&y| self.rows[y] == FULL).collect();
        for &y in full.iter().rev() {
            self.rows[y] = 0;
            self.rows[y..].rotate_left(1);
            self.stones[y] = [None; WIDTH];
            self.stones[y..].rotate_left(1);
        }
        full
    }

    fn fill(&mut self, (x, y): Cell, stone: Stone) {
        self.rows[y as usize] |= 1 << x;
        self.stones[y as usize][x as usize] = Some(stone);
    }
}
