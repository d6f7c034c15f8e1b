//! The openings that a match's games begin from, for the command line and `shiziqi-tuning` alone. This module may
//! change in any release.

use std::collections::HashSet;
use std::hash::Hash;

use fastrand::Rng;
use shiziqi_rules::Game;
use shiziqi_rules::gomoku::{Action, Gomoku};
use shiziqi_rules::reversi::Reversi;
use shiziqi_rules::shiziqi::Shiziqi;
use shiziqi_rules::xiangqi::Xiangqi;

use crate::{Level, Stop, gomoku, reversi, shiziqi, xiangqi};

/// A longer match repeats its openings.
const MAX_OPENINGS: usize = 2000;
/// Random openings are often repeated or uneven, so many more are tried than are kept.
const MAX_TRIES: usize = 100 * MAX_OPENINGS;

/// A few random moves, after which Hard sees no clear lead.
pub fn for_shiziqi(start: &Shiziqi, wanted: usize, rng: &mut Rng) -> Vec<Shiziqi> {
    const PLIES: usize = 4;
    // There are not many more openings of that length than this.
    const TRIES: usize = 2000;
    // Half of the advantage that the computer gives a won position.
    const MAX_EVEN_ADVANTAGE: i32 = 250;

    let candidates = (0..TRIES).filter_map(|_| play_out(start, PLIES, |game| rng.choice(game.actions())));
    let evaluator = shiziqi::Computer::new(Level::Hard);
    let is_even = |game: &Shiziqi| {
        let estimate = evaluator.think(game, 0, &Stop::new());
        estimate.is_some_and(|estimate| estimate.advantage.abs() < MAX_EVEN_ADVANTAGE)
    };
    distinct_and_even(candidates, wanted, Shiziqi::position, is_even)
}

/// A few random stones close together, after which Hard sees no clear lead.
pub fn for_gomoku(start: &Gomoku, wanted: usize, rng: &mut Rng) -> Vec<Gomoku> {
    let random = |_| {
        let middle = start.position().board().centre().moved(rng.i32(-4..=4), rng.i32(-4..=4))?;
        let plies = rng.usize(3..=6);
        play_out(start, plies, |_| middle.moved(rng.i32(-3..=3), rng.i32(-3..=3)).map(Action::Place))
    };
    let evaluator = gomoku::Computer::new(Level::Hard);
    let is_even = |game: &Gomoku| {
        let estimate = evaluator.analyse(game.position(), game.stones(), &Stop::new(), &mut |_| ());
        estimate.is_some_and(|estimate| (0.38..0.62).contains(&estimate.prospect.share()))
    };
    distinct_and_even((0..MAX_TRIES).filter_map(random), wanted, |game| *game.position(), is_even)
}

/// Three moves each, every one the best of a few drawn at random, after which Hard sees no clear lead.
pub fn for_xiangqi(start: &Xiangqi, wanted: usize, rng: &mut Rng) -> Vec<Xiangqi> {
    let chooser = xiangqi::Computer::new(Level::Medium);
    let mut choose = |game: &Xiangqi| {
        let few = rng.choose_multiple(game.actions(), 7);
        chooser.play(game, &few, rng.u64(..), &Stop::new())
    };
    let candidates = (0..MAX_TRIES).filter_map(|_| play_out(start, 6, &mut choose));
    let evaluator = xiangqi::Computer::new(Level::Hard);
    let is_even = |game: &Xiangqi| {
        let estimate = evaluator.analyse(game, &game.actions(), &Stop::new(), &mut |_| ());
        estimate.is_some_and(|estimate| (0.4..0.6).contains(&estimate.prospect.share()))
    };
    distinct_and_even(candidates, wanted, |game| game.position().key(), is_even)
}

/// Some of the even openings that players can choose, in a random order.
pub fn for_reversi(wanted: usize, rng: &mut Rng) -> Vec<Reversi> {
    let mut openings: Vec<Reversi> = reversi::even_openings().collect();
    rng.shuffle(&mut openings);
    openings.truncate(wanted);
    openings
}

/// The first `wanted` candidates that are even and whose `key` has not come up before.
fn distinct_and_even<G, Key: Eq + Hash>(
    candidates: impl Iterator<Item = G>,
    wanted: usize,
    key: impl Fn(&G) -> Key,
    is_even: impl Fn(&G) -> bool,
) -> Vec<G> {
    let mut seen = HashSet::new();
    candidates.filter(|game| seen.insert(key(game)) && is_even(game)).take(wanted.min(MAX_OPENINGS)).collect()
}

/// The game after `plies` actions, or `None` if `choose` gives none or an illegal one.
pub fn play_out<G: Game>(start: &G, plies: usize, mut choose: impl FnMut(&G) -> Option<G::Action>) -> Option<G> {
    let mut game = start.clone();
    for _ in 0..plies {
        game.apply(choose(&game)?).ok()?;
    }
    Some(game)
}
