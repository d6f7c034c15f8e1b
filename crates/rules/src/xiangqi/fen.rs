//! A position as text.

use std::fmt;
use std::str::FromStr;

use super::diagram::Pieces;
use super::{Colour, Kind, Piece, Point, Position, SetupError};
use crate::text::narrow_text;

/// Why a text is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// The board has this many ranks, and not 10.
    #[error("a board has 10 ranks, and this has {0}")]
    Ranks(usize),
    /// This row is not 9 points of pieces and numbers. Rows count from 1, in the order that they are written.
    #[error("row {0} is not 9 points' worth of pieces and numbers")]
    Row(usize),
    /// What follows the board is not a side to move and two counts.
    #[error("the board must be followed by w or b, for the side to move, and may then have two counts")]
    Fields,
    /// The pieces are not a possible position.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

/// Writes a FEN's board and side to move.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in (0..10).rev() {
            let row: Vec<Option<Piece>> = (0..9).map(|file| self.piece_at(Point(rank * 9 + file))).collect();
            for run in row.chunk_by(|a, b| a.is_none() && b.is_none()) {
                match run[0] {
                    Some(piece) => write!(f, "{}", letter(piece))?,
                    None => write!(f, "{}", run.len())?,
                }
            }
            f.write_str(if rank == 0 { " " } else { "/" })?;
        }
        f.write_str(if self.turn() == Colour::Red { "w" } else { "b" })
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

fn letter(Piece { colour, kind }: Piece) -> char {
    let letter = ['P', 'A', 'B', 'N', 'C', 'R', 'K'][kind as usize];
    if colour == Colour::Red { letter } else { letter.to_ascii_lowercase() }
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        read(text).map(|(position, _)| position)
    }
}

/// Reads a FEN into a position, the plies since the last capture, and the move's number. All that follows the board
/// may be left out.
pub(super) fn read(text: &str) -> Result<(Position, [u32; 2]), FenError> {
    let (pieces, turn, counts) = read_fields(text)?;
    Ok((Position::set_up(&pieces, turn)?, counts))
}

/// Reads a FEN as [`read`] does, without asking whether its pieces could stand so.
pub(super) fn read_fields(text: &str) -> Result<(Pieces, Colour, [u32; 2]), FenError> {
    let text = narrow_text(text);
    let mut fields = text.split_whitespace().filter(|&field| field != "-");
    let rows: Vec<&str> = fields.next().unwrap_or_default().trim_end_matches('/').split('/').collect();
    if rows.len() != 10 {
        return Err(FenError::Ranks(rows.len()));
    }
    let mut pieces = [None; Point::COUNT];
    for ((row, place), number) in rows.into_iter().zip(pieces.chunks_mut(9).rev()).zip(1..) {
        place.copy_from_slice(&read_row(row).ok_or(FenError::Row(number))?);
    }
    let turn = match fields.next().map(str::to_ascii_lowercase).as_deref() {
        None | Some("w" | "r") => Colour::Red,
        Some("b") => Colour::Black,
        Some(_) => return Err(FenError::Fields),
    };
    let mut count = |missing: u16| fields.next().map_or(Ok(missing), str::parse).map_err(|_| FenError::Fields);
    let counts = [count(0)?, count(1)?.max(1)].map(u32::from);
    if fields.next().is_some() {
        return Err(FenError::Fields);
    }
    Ok((pieces, turn, counts))
}

fn read_row(row: &str) -> Option<[Option<Piece>; 9]> {
    let mut points = Vec::new();
    for mark in row.chars().take(10) {
        let colour = if mark.is_uppercase() { Colour::Red } else { Colour::Black };
        match mark.to_digit(10) {
            Some(empty @ 1..) => points.extend((0..empty).map(|_| None)),
            _ => points.push(Some(Piece { colour, kind: Kind::lettered(mark)? })),
        }
    }
    points.try_into().ok()
}
