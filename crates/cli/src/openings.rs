//! Making the openings that a match's games begin from.

use std::collections::HashSet;
use std::hash::Hash;

use shiziqi_rules::Game;

/// A longer match repeats its openings.
const MAX_OPENINGS: usize = 2000;
/// Random openings are often repeated or uneven, so many more are tried than are kept.
pub const MAX_TRIES: usize = 100 * MAX_OPENINGS;

/// The first `wanted` candidates that are even and whose `key` has not come up before.
pub fn distinct_and_even<G, Key: Eq + Hash>(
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
