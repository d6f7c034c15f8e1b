use std::sync::Arc;

use fastrand::Rng;
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Bitboards, Move, Shiziqi, Side, Value};

use super::Analysis;
use super::movegen::legal_moves;
use super::solver::{Tablebase, TablebaseError};
use crate::{NoChoice, Opponent, Stop};

/// How many of the other side's moves are looked through for a mistake.
const TRAP_DEPTH: u8 = 2;
/// How likely a person is to capture, and to give a stone away, where an ordinary move counts 1.
const CAPTURE_WEIGHT: f32 = 4.0;
const SACRIFICE_WEIGHT: f32 = 0.1;

/// The opponent that reads the tablebase. It wins by the shortest way and loses by the longest. In a drawn position it
/// goes where the natural replies lose.
pub struct Perfect(Arc<Tablebase>);

impl Perfect {
    /// Makes an opponent that plays from this tablebase.
    pub fn new(table: Arc<Tablebase>) -> Self {
        Self(table)
    }

    /// Chooses a move, or returns `None` if the game is over.
    pub fn best(&self, game: &Shiziqi, seed: u64, stop: &Stop) -> Result<Option<Move>, TablebaseError> {
        self.pick(game, &self.0.analyse(game, stop)?, seed, stop)
    }

    /// Chooses a move from an `analysis` of `game` that the caller already has. Returns `None` if the game is over.
    pub fn pick(
        &self,
        game: &Shiziqi,
        analysis: &Analysis,
        seed: u64,
        stop: &Stop,
    ) -> Result<Option<Move>, TablebaseError> {
        let position = game.position();
        let mut rng = Rng::with_seed(seed);
        let mut best: Option<(f32, Move)> = None;
        for mv in analysis.best_moves() {
            let mut weight = 1.0 + 0.05 * rng.f32();
            if analysis.value == Value::Draw && !stop.is_raised() {
                // A trap that was seen through once will be again, and a third visit ends all hope.
                let visits = position.after(mv).map_or(0, |next| game.occurrences(&next));
                let freshness = [1.0, 0.3, 0.0][visits.min(2)];
                weight *= freshness * (0.01 + self.mistake_chance(position.bitboards().after(mv), TRAP_DEPTH)?);
            }
            if best.is_none_or(|(best_weight, _)| weight > best_weight) {
                best = Some((weight, mv));
            }
        }
        Ok(best.map(|(_, mv)| mv))
    }

    /// How likely the side to move is to turn a drawn position into a lost one within `moves` of its own.
    fn mistake_chance(&self, stones: Bitboards, moves: u8) -> Result<f32, TablebaseError> {
        let mut mistakes = 0.0;
        let mut all = f32::MIN_POSITIVE;
        for reply in legal_moves(self.0.board(), stones) {
            let after = stones.after(reply);
            let mut gives_a_stone = false;
            after.each_capture(self.0.board(), |_| gives_a_stone = true);
            let weight = match (reply.captures().is_empty(), gives_a_stone) {
                (false, _) => CAPTURE_WEIGHT,
                (true, true) => SACRIFICE_WEIGHT,
                (true, false) => 1.0,
            };
            let mut chance = if self.0.value_of(after)? > Value::Draw { 1.0 } else { 0.0_f32 };
            if chance == 0.0 && moves > 1 {
                for next in legal_moves(self.0.board(), after).into_iter().map(|mv| after.after(mv)) {
                    if self.0.value_of(next)? == Value::Draw {
                        chance = chance.max(0.9 * self.mistake_chance(next, moves - 1)?);
                    }
                }
            }
            mistakes += weight * chance;
            all += weight;
        }
        Ok(mistakes / all)
    }
}

impl Opponent<Shiziqi> for Perfect {
    /// Fails with a [`TablebaseError`] if the tablebase turns out to be damaged.
    fn choose(&self, game: &Shiziqi, seed: u64, stop: &Stop) -> Result<Move, NoChoice> {
        let best = match self.best(game, seed, stop) {
            Ok(best) => best,
            Err(TablebaseError::Stopped) => game.actions().pop(),
            Err(cause) => return Err(NoChoice::Failed(cause.into())),
        };
        best.ok_or(NoChoice::GameOver)
    }

    /// Declines if it is winning, or has more stones and is not losing.
    fn accepts_draw(&self, game: &Shiziqi, seat: Side, stop: &Stop) -> bool {
        let stones = |side| game.position().stones(side).len();
        self.0.analyse(game, stop).is_ok_and(|analysis| {
            let sign = if game.turn() == seat { analysis.value.sign() } else { -analysis.value.sign() };
            sign < 0 || (sign == 0 && stones(seat) <= stones(!seat))
        })
    }
}
