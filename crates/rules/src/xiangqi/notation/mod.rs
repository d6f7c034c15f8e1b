//! A move as text. It is parsed without a board, and then matched against a position's moves.

mod algebraic;
mod chinese;
mod relative;
mod wxf;

use super::{Move, MoveError, Point, Position};
use crate::text::narrow_text;
use algebraic::Algebraic;
pub(super) use chinese::{close_up, is_mistyped as is_mistyped_chinese, moves_within, split_moves};
use relative::Relative;

/// A way of writing moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// 炮二平五
    Chinese,
    /// `C2=5`
    Wxf,
    /// `h2e2`
    Iccs,
    /// WinBoard's, such as `Che2`.
    San,
}

/// How a text numbers the ranks, from Red's side.
#[derive(Clone, Copy)]
pub(super) enum Ranks {
    /// ICCS's and WinBoard's 0 to 9.
    FromZero,
    /// The 1 to 10 of pychess.org, elephantchess.io and Fairy-Stockfish.
    FromOne,
}

enum Parsed {
    Relative(Relative),
    /// The likeliest reading first, since a text may have lost its capitals.
    Algebraic(Vec<Algebraic>),
}

fn parse(text: &str, ranks: Ranks) -> Option<Parsed> {
    // A file's words are narrow already.
    if let Some(relative) = chinese::parse(text) {
        return Some(Parsed::Relative(relative));
    }
    let text = narrow_text(text);
    let text = text.trim().trim_end_matches(['!', '?']);
    if let Some(relative) = chinese::parse(text).or_else(|| wxf::parse(text)) {
        return Some(Parsed::Relative(relative));
    }
    let readings = match ranks {
        Ranks::FromZero => algebraic::parse(text),
        Ranks::FromOne => algebraic::parse(&algebraic::renumber(text)?),
    };
    if readings.is_empty() { None } else { Some(Parsed::Algebraic(readings)) }
}

/// The move that a text gives as two points from rank 0, such as `h2e2` or `H2-E2`. No board is needed to read it.
pub(super) fn read_iccs(text: &str, ranks: Ranks) -> Option<Move> {
    let (&[from_file, from_rank, to_file, to_rank] | &[from_file, from_rank, b'-', to_file, to_rank]) = text.as_bytes()
    else {
        return None;
    };
    // With one capital, `C2e2` is WinBoard's cannon from rank 2.
    let is_iccs = matches!(ranks, Ranks::FromZero) && from_file.is_ascii_uppercase() == to_file.is_ascii_uppercase();
    let point = |file: u8, rank: u8| Point::at(file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'0'));
    Some(Move { from: point(from_file, from_rank)?, to: point(to_file, to_rank)? }).filter(|_| is_iccs)
}

/// Whether a text is a move of four characters in Chinese notation or WXF, with its digits half-width.
pub(super) fn is_a_short_relative_move(text: &str) -> bool {
    let is_wxf = text.starts_with(|mark: char| mark.is_ascii_uppercase()) && wxf::parse(text).is_some();
    is_wxf || (!text.is_ascii() && text.chars().count() == 4 && chinese::parse(text).is_some())
}

pub(super) fn is_a_move(text: &str) -> bool {
    parse(text, Ranks::FromZero).or_else(|| parse(text, Ranks::FromOne)).is_some()
}

impl Position {
    /// The legal move that a text names, in any [`Style`].
    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        match self.moves_named(text, Ranks::FromZero)?[..] {
            [only] => Ok(only),
            _ => Err(MoveError::Ambiguous),
        }
    }

    /// The legal moves that a text could name: at least one.
    pub(super) fn moves_named(&self, text: &str, ranks: Ranks) -> Result<Vec<Move>, MoveError> {
        if let Some(mv) = read_iccs(text, ranks) {
            return self.check(mv).map(|()| vec![mv]);
        }
        match parse(text, ranks).ok_or(MoveError::Syntax)? {
            Parsed::Relative(relative) => self.legal_among(relative.candidates(self)),
            Parsed::Algebraic(readings) => {
                let mut first = None;
                for reading in readings {
                    match self.legal_among(reading.candidates(self)) {
                        Ok(moves) if moves.len() == 1 => return Ok(moves),
                        Ok(moves) if !matches!(first, Some(Ok(_))) => first = Some(Ok(moves)),
                        other => first = first.or(Some(other)),
                    }
                }
                first.unwrap_or(Err(MoveError::Syntax))
            }
        }
    }

    /// Writes a move in a style. A move that is not legal here is written as ICCS.
    pub fn write_move(&self, mv: Move, style: Style) -> String {
        if self.check(mv).is_err() {
            return mv.to_string();
        }
        match (style, self.kind_at(mv.from)) {
            (Style::Chinese, Some(kind)) => chinese::write(self, kind, mv),
            (Style::Wxf, Some(kind)) => wxf::write(self, kind, mv),
            (Style::San, Some(kind)) => algebraic::write(self, kind, mv),
            _ => mv.to_string(),
        }
    }

    /// The legal moves among the candidates. Records often leave out which of two pieces moved, if only one can.
    fn legal_among(&self, mut candidates: Vec<Move>) -> Result<Vec<Move>, MoveError> {
        let first = candidates.first().copied();
        candidates.retain(|&mv| self.check(mv).is_ok());
        if candidates.is_empty() {
            return Err(first.and_then(|mv| self.check(mv).err()).unwrap_or(MoveError::NotOwn(self.turn())));
        }
        Ok(candidates)
    }
}
