//! A node's moves, likeliest first. Each kind is made only once it is needed, since one of the first usually ends the node.

use arrayvec::ArrayVec;
use shiziqi_rules::xiangqi::{Move, Position};

use super::exchange::{gains, worth};
use super::history::{Context, History};

const KILLER: i32 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Remembered,
    Begun,
    Captures,
    Quiets,
    LosingCaptures,
}

/// Its moves may leave the general in check.
pub struct Picker {
    stage: Stage,
    table_move: Option<Move>,
    killer: Option<Move>,
    context: Context,
    waiting: ArrayVec<(i32, Move), 128>,
    losing: ArrayVec<Move, 48>,
    pub skips_quiets: bool,
}

impl Picker {
    #[inline]
    pub fn new(position: &Position, table_move: Option<Move>, killer: Option<Move>, context: Context) -> Self {
        // The table may have confused two positions.
        let table_move = table_move.filter(|step| {
            let piece = position.piece_at(step.from).filter(|piece| piece.colour == position.turn());
            piece.is_some_and(|piece| position.reach(piece, step.from).contains(step.to))
        });
        let (waiting, losing) = (ArrayVec::new(), ArrayVec::new());
        Self { stage: Stage::Remembered, table_move, killer, context, waiting, losing, skips_quiets: false }
    }

    pub fn has_only_losing_captures(&self) -> bool {
        self.stage == Stage::LosingCaptures
    }

    #[inline]
    pub fn next(&mut self, position: &Position, history: &History) -> Option<Move> {
        loop {
            match self.stage {
                Stage::Remembered => {
                    self.stage = Stage::Begun;
                    if self.table_move.is_some() {
                        return self.table_move;
                    }
                }
                Stage::Begun => {
                    self.stage = Stage::Captures;
                    position.each_candidate(position.army(!position.turn()), |step| {
                        let promise = 16 * worth(position.kind_at(step.to)) + history.of_capture(position, step) / 2;
                        self.waiting.try_push((promise, step)).ok();
                    });
                }
                Stage::Captures => match self.likeliest() {
                    Some(step) if gains(position, step, -30) => return Some(step),
                    Some(step) => _ = self.losing.try_push(step),
                    None => self.make_quiets(position, history),
                },
                Stage::Quiets => match if self.skips_quiets { None } else { self.likeliest() } {
                    Some(step) => return Some(step),
                    None => {
                        self.stage = Stage::LosingCaptures;
                        self.losing.reverse();
                    }
                },
                Stage::LosingCaptures => return self.losing.pop(),
            }
        }
    }

    fn make_quiets(&mut self, position: &Position, history: &History) {
        self.stage = Stage::Quiets;
        if !self.skips_quiets {
            position.each_candidate(!position.occupancy().points(), |step| {
                let promise =
                    if Some(step) == self.killer { KILLER } else { history.of_quiet(position, step, self.context) };
                self.waiting.try_push((promise, step)).ok();
            });
        }
    }

    #[inline]
    fn likeliest(&mut self) -> Option<Move> {
        loop {
            // The promise and the place in one number, so that finding the greatest needs no branch.
            let best = self.waiting.iter().zip(0..).map(|(&(promise, _), at)| promise << 7 | at).max()?;
            let (_, step) = self.waiting.swap_remove(best as usize & 127);
            if Some(step) != self.table_move {
                return Some(step);
            }
        }
    }
}
