//! A node's moves, likeliest first. Each kind is made only once it is needed, since one of the first usually ends the
//! node.

use arrayvec::ArrayVec;
use shiziqi_rules::xiangqi::{Move, Position};

use super::history::{Continuation, History};
use super::see::{piece_value, see_at_least};

const KILLER: i32 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    TableMove,
    GenerateCaptures,
    Captures,
    Quiets,
    LosingCaptures,
}

/// Yields pseudo-legal moves, which may leave the general in check.
pub struct MovePicker {
    stage: Stage,
    table_move: Option<Move>,
    killer: Option<Move>,
    continuation: Continuation,
    waiting: ArrayVec<(i32, Move), 128>,
    losing: ArrayVec<Move, 48>,
    pub skips_quiets: bool,
}

impl MovePicker {
    #[inline]
    pub fn new(
        position: &Position,
        table_move: Option<Move>,
        killer: Option<Move>,
        continuation: Continuation,
    ) -> Self {
        // The table may have confused two positions.
        let table_move = table_move.filter(|mv| {
            let piece = position.piece_at(mv.from).filter(|piece| piece.colour == position.turn());
            piece.is_some_and(|piece| position.reach(piece, mv.from).contains(mv.to))
        });
        let waiting = ArrayVec::new();
        let losing = ArrayVec::new();
        Self { stage: Stage::TableMove, table_move, killer, continuation, waiting, losing, skips_quiets: false }
    }

    pub fn has_only_losing_captures(&self) -> bool {
        self.stage == Stage::LosingCaptures
    }

    #[inline]
    pub fn next(&mut self, position: &Position, history: &History) -> Option<Move> {
        loop {
            match self.stage {
                Stage::TableMove => {
                    self.stage = Stage::GenerateCaptures;
                    if self.table_move.is_some() {
                        return self.table_move;
                    }
                }
                Stage::GenerateCaptures => {
                    self.stage = Stage::Captures;
                    position.each_candidate(position.army(!position.turn()), |mv| {
                        let priority = 16 * piece_value(position.kind_at(mv.to)) + history.of_capture(position, mv) / 2;
                        self.waiting.try_push((priority, mv)).ok();
                    });
                }
                Stage::Captures => match self.pick_best() {
                    Some(mv) if see_at_least(position, mv, -30) => return Some(mv),
                    Some(mv) => {
                        self.losing.try_push(mv).ok();
                    }
                    None => self.generate_quiets(position, history),
                },
                Stage::Quiets => {
                    if !self.skips_quiets
                        && let Some(mv) = self.pick_best()
                    {
                        return Some(mv);
                    }
                    self.stage = Stage::LosingCaptures;
                    self.losing.reverse();
                }
                Stage::LosingCaptures => return self.losing.pop(),
            }
        }
    }

    fn generate_quiets(&mut self, position: &Position, history: &History) {
        self.stage = Stage::Quiets;
        if !self.skips_quiets {
            position.each_candidate(!position.occupancy().points(), |mv| {
                let priority =
                    if Some(mv) == self.killer { KILLER } else { history.of_quiet(position, mv, self.continuation) };
                self.waiting.try_push((priority, mv)).ok();
            });
        }
    }

    #[inline]
    fn pick_best(&mut self) -> Option<Move> {
        loop {
            // The priority and the index go in one number, so that finding the greatest needs no branch.
            let best = self.waiting.iter().zip(0..).map(|(&(priority, _), at)| priority << 7 | at).max()?;
            let (_, mv) = self.waiting.swap_remove(best as usize & 127);
            if Some(mv) != self.table_move {
                return Some(mv);
            }
        }
    }
}
