use super::{Move, Point, Position};

/// What the side to move has touched under the touch-move rule (摸子走子). Each turn starts with a new one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Touch {
    must_move: Option<Point>,
    must_capture: Option<Point>,
}

impl Touch {
    /// Records a touch. The piece binds the player only if some legal move would honour this and every earlier touch.
    pub fn touch(&mut self, position: &Position, point: Point) {
        let bound = match position.piece_at(point) {
            Some(piece) if piece.colour == position.turn() => {
                Self { must_move: self.must_move.or(Some(point)), ..*self }
            }
            Some(_) => Self { must_capture: self.must_capture.or(Some(point)), ..*self },
            None => return,
        };
        if position.moves().into_iter().any(|mv| bound.allows(mv)) {
            *self = bound;
        }
    }

    /// Whether a move honours what has been touched.
    pub fn allows(&self, mv: Move) -> bool {
        self.must_move.is_none_or(|point| point == mv.from) && self.must_capture.is_none_or(|point| point == mv.to)
    }

    /// The player's own piece that must move, if one was touched.
    pub fn must_move(&self) -> Option<Point> {
        self.must_move
    }

    /// The enemy piece that must be captured, if one was touched.
    pub fn must_capture(&self) -> Option<Point> {
        self.must_capture
    }
}
