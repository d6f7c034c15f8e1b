//! Games between two opponents, played as `shiziqi-cli match` plays them.

use std::time::{Duration, Instant};

use anyhow::Result;
use fastrand::Rng;
use shiziqi_ai::{Opponent, Stop};
use shiziqi_rules::Game;

use crate::match_runner::{Decision, MatchScore, play_game, play_pairs};

/// A game this long is a draw.
const MAX_PLIES: usize = 400;

/// How long a match is.
#[derive(Clone, Copy)]
pub struct MatchLength {
    pub games: usize,
    /// No pair of games is begun after this.
    pub time: Duration,
    /// Matches with different seeds have no game in common.
    pub seed: u64,
}

/// Plays a game in which `players[0]` has `seat`, and returns the winner. `watch` is shown each move before it is made.
pub fn play<G: Game>(
    start: G,
    players: [&dyn Opponent<G>; 2],
    seat: G::Seat,
    rng: &mut Rng,
    mut watch: impl FnMut(&G, G::Action) -> Result<()>,
) -> Result<Option<G::Seat>> {
    let mut plies = 0;
    play_game(start, |game| {
        plies += 1;
        if plies > MAX_PLIES {
            return Ok(Decision::Adjudicate(None));
        }
        let mover = players[usize::from(game.turn() != seat)];
        let Some(action) = mover.choose_or_resign(game, None, rng.u64(..), &Stop::new())? else {
            return Ok(Decision::Adjudicate(G::SEATS.iter().copied().find(|&other| other != game.turn())));
        };
        watch(game, action)?;
        Ok(Decision::Play(action))
    })
}

/// The score of `players[0]`, with both colours from each opening.
pub fn score<G: Game + Sync>(
    players: [&dyn Opponent<G>; 2],
    openings: &[G],
    length: MatchLength,
) -> Result<MatchScore> {
    let began = Instant::now();
    let mut score = MatchScore::default();
    let pairs = length.games.div_ceil(2);
    let mut played = 0;
    while played < pairs && (played == 0 || began.elapsed() < length.time) {
        let batch = played..pairs.min(played + rayon::current_num_threads());
        played = batch.end;
        let opening = |number: usize, _: &mut Rng| openings[number % openings.len()].clone();
        let play = |start, seat, rng: &mut Rng| {
            play(start, players, seat, &mut Rng::with_seed(rng.u64(..) ^ length.seed), |_, _| Ok(()))
        };
        score.add(play_pairs(batch, opening, play)?);
    }
    Ok(score)
}
