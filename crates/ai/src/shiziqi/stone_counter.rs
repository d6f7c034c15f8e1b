use fastrand::Rng;
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Bitboards, Board, Move, Shiziqi, Side};

use crate::{NoChoice, Opponent, Stop};

const WIN: i32 = 1000;

/// A baseline for the levels: plain alpha-beta to a fixed depth, which only counts stones and picks at random among
/// equals. It shares no code with [`Computer`](super::Computer).
#[derive(Clone, Copy, Debug)]
pub struct StoneCounter {
    plies: u8,
}

impl StoneCounter {
    /// Makes an opponent that searches `plies` deep.
    pub fn new(plies: u8) -> Self {
        Self { plies }
    }
}

impl Opponent<Shiziqi> for StoneCounter {
    fn choose(&self, game: &Shiziqi, seed: u64, stop: &Stop) -> Result<Move, NoChoice> {
        let board = game.position().board();
        let stones = game.position().bitboards();
        let mut moves = game.actions();
        Rng::with_seed(seed).shuffle(&mut moves);
        let mut best = None;
        let mut best_score = -2 * WIN;
        for mv in moves {
            let score = -negamax(board, stones.after(mv), self.plies.saturating_sub(1), -2 * WIN, -best_score, stop);
            if best.is_none() || score > best_score {
                best = Some(mv);
                best_score = score;
            }
        }
        best.ok_or(NoChoice::GameOver)
    }

    fn accepts_draw(&self, game: &Shiziqi, seat: Side, _: &Stop) -> bool {
        game.position().stones(seat).len() <= game.position().stones(!seat).len()
    }
}

fn negamax(board: Board, stones: Bitboards, plies: u8, mut alpha: i32, beta: i32, stop: &Stop) -> i32 {
    if stones.is_beaten() || stones.targets(board).is_empty() {
        return -WIN - i32::from(plies);
    }
    if plies == 0 || stop.is_raised() {
        return stones.mover.len() as i32 - stones.other.len() as i32;
    }
    stones.each_move(board, |mv| {
        if alpha < beta {
            alpha = alpha.max(-negamax(board, stones.after(mv), plies - 1, -beta, -alpha, stop));
        }
    });
    alpha
}
