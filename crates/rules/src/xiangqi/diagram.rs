//! Pieces as a book or a file sets them out, which the rules may refuse.

use super::{Colour, Move, MoveError, Piece, Point, Position, SetupError};

pub type Pieces = [Option<Piece>; Point::COUNT];

#[derive(Clone, Copy)]
pub struct Diagram {
    /// While there is a flaw, this keeps none of a position's promises, and must never reach a search.
    pub position: Position,
    pub flaw: Option<SetupError>,
}

impl Diagram {
    pub fn of(pieces: &Pieces, turn: Colour) -> Self {
        match Position::set_up(pieces, turn) {
            Ok(position) => Self { position, flaw: None },
            Err(flaw) => Self { position: Position::unchecked(pieces, turn), flaw: Some(flaw) },
        }
    }

    /// Makes a move that its piece can make. The next may mend a flaw.
    ///
    /// Books show a move that leaves the general in check, to say what is wrong with it. With `may_expose`, such a move
    /// is made too, and what is wrong with it is returned.
    pub fn play(&mut self, mv: Move, may_expose: bool) -> Result<Option<MoveError>, MoveError> {
        let mut exposure = None;
        if self.flaw.is_none() {
            match self.position.check(mv) {
                Ok(()) => {
                    self.position = self.position.after(mv);
                    return Ok(None);
                }
                Err(reason) if may_expose => exposure = Some(reason),
                Err(reason) => return Err(reason),
            }
        }
        self.position.check_reach(mv)?;
        let mut pieces = self.position.pieces_by_point();
        pieces[mv.to.index()] = pieces[mv.from.index()].take();
        *self = Self::of(&pieces, !self.position.turn());
        Ok(exposure)
    }
}
