//! A move as text. It is parsed without a board, and then matched against a position's moves.

mod algebraic;
mod chinese;
mod relative;
mod wxf;

use super::{Move, MoveError, Position};
use crate::text::narrow_text;
use algebraic::Algebraic;
pub(super) use chinese::split_moves;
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

enum Parsed {
    Relative(Relative),
    /// The likeliest reading first, since a text may have lost its capitals.
    Algebraic(Vec<Algebraic>),
}

fn parse(text: &str) -> Option<Parsed> {
    let text = narrow_text(text);
    let text = text.trim().trim_end_matches(['!', '?']);
    if let Some(relative) = chinese::parse(text).or_else(|| wxf::parse(text)) {
        return Some(Parsed::Relative(relative));
    }
    let readings = algebraic::parse(text);
    if readings.is_empty() { None } else { Some(Parsed::Algebraic(readings)) }
}

pub(super) fn is_a_move(text: &str) -> bool {
    parse(text).is_some()
}

impl Position {
    /// The legal move that a text names, in any [`Style`].
    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        match parse(text).ok_or(MoveError::Syntax)? {
            Parsed::Relative(relative) => self.only_legal_move(relative.candidates(self)),
            Parsed::Algebraic(readings) => {
                let mut first_error = None;
                for reading in readings {
                    match self.only_legal_move(reading.candidates(self)) {
                        Ok(mv) => return Ok(mv),
                        Err(cause) => first_error = first_error.or(Some(cause)),
                    }
                }
                Err(first_error.unwrap_or(MoveError::Syntax))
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

    /// The one legal move among the candidates. Records often leave out which of two pieces moved, if only one can.
    fn only_legal_move(&self, candidates: Vec<Move>) -> Result<Move, MoveError> {
        match candidates.iter().filter(|&&mv| self.check(mv).is_ok()).collect::<Vec<_>>()[..] {
            [&only] => Ok(only),
            [] => {
                Err(candidates.first().and_then(|&mv| self.check(mv).err()).unwrap_or(MoveError::NotOwn(self.turn())))
            }
            _ => Err(MoveError::Ambiguous),
        }
    }
}
