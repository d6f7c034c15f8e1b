//! Where the games of a match begin.

use std::collections::HashSet;

use fastrand::Rng;
use shiziqi_ai::shiziqi::Computer;
use shiziqi_ai::{Level, Stop};
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Board, Position, Shiziqi, Side};

const PLIES: usize = 4;
/// Half of what a won position is guessed at.
const EVEN: i32 = 250;
/// There are not many more short openings than this. A longer match repeats them.
const MAX_TRIES: usize = 2000;

/// Up to `wanted` different openings of a few random moves, after which Hard sees no clear lead.
pub fn even_ones(board: Board, wanted: usize, rng: &mut Rng) -> Vec<Shiziqi> {
    let evaluator = Computer::new(Level::Hard);
    let mut seen = HashSet::new();
    let random = |_| {
        let mut game = Shiziqi::new(Position::start(board, Side::Black));
        for _ in 0..PLIES {
            game.apply(rng.choice(game.actions())?).ok()?;
        }
        Some(game)
    };
    let is_even =
        |game: &Shiziqi| evaluator.think(game, 0, &Stop::new()).is_some_and(|seen| seen.advantage.abs() < EVEN);
    (0..MAX_TRIES).filter_map(random).filter(|game| seen.insert(game.position())).filter(is_even).take(wanted).collect()
}
