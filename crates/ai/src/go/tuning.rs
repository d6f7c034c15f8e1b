//! The engine's internals, for `shiziqi-tuning` and the benchmark alone. This module may change in any release.

use std::sync::PoisonError;

use fastrand::Rng;
use shiziqi_rules::go::{Go, Move, Point, Points};

use super::board::{Board, at_of};
use super::parameters::Parameters;
use super::playout::patterns::turned;
use super::playout::{Scoring, play_out, play_out_lightly};
use super::policy::Policy;
pub use super::policy::features::{FEATURES, base_logits};
use super::policy::features::{STATES, Sight, WINDOW, WINDOW_FEATURES};
pub use super::policy::{LANES, WEIGHT_ONE};
use super::survey::RootMove;
use super::{Computer, Estimate, Ownership};
use crate::Stop;
use crate::driver::Parameter;

pub const PARAMETERS: &[Parameter] = Parameters::ALL;
/// The number of weights in a file.
pub const WEIGHTS: usize = (FEATURES + 1) * LANES;

impl Computer {
    /// Takes the values in the order of [`PARAMETERS`].
    pub fn with_parameters(mut self, values: &[i32]) -> Self {
        self.engine.parameters = Parameters::of(values);
        self
    }

    /// Takes a file of weights. An empty one leaves the policy untrained.
    pub fn with_weights(mut self, bytes: &[u8]) -> Self {
        self.engine.policy = Policy::of_bytes(bytes);
        self
    }

    /// Searches a position that is in play. Returns the ownership that the policy was shown, and what was found.
    /// Unless `is_whole`, the search ends once the best move is certain.
    pub fn teach(&self, game: &Go, is_whole: bool, rng: &mut Rng) -> (Ownership, Estimate) {
        let limits = self.limits(None, &Stop::new());
        let survey = self.survey(game, &limits, rng);
        let estimate = self.search(game, &survey, limits, is_whole.then_some(&mut |_| ()), rng);
        (survey.ownership, estimate)
    }

    /// Chooses among the legal ones of some points.
    pub fn choose_among(&self, game: &Go, points: Points, seed: u64) -> Move {
        let legal = points.iter().filter(|&point| game.check(point).is_ok());
        let moves = legal.map(|point| RootMove { at: at_of(point), penalty: 0.0 }).collect();
        self.play(game, seed, &Stop::new(), |survey| survey.moves = moves).mv
    }

    /// The memory of the tree that Master has kept.
    pub fn tree_bytes(&self) -> usize {
        self.tree.lock().unwrap_or_else(PoisonError::into_inner).as_mut().map_or(0, |tree| tree.bytes())
    }
}

/// The features of each legal move that fills no eye. `owner_of` gives how firmly a point is Black's.
pub fn features(game: &Go, owner_of: impl FnMut(Point) -> f32) -> Vec<(Point, Vec<u16>)> {
    let board = Board::of(game);
    let ownership = Ownership::from_fn(game, owner_of);
    let sight = Sight::new(&board, &ownership);
    let is_playable = |&point: &Point| board.is_legal(at_of(point)) && !board.is_own_eye(at_of(point));
    game.position()
        .vacant()
        .iter()
        .filter(is_playable)
        .map(|point| (point, sight.features(at_of(point)).0.to_vec()))
        .collect()
}

/// What each feature becomes under one of the board's eight symmetries.
pub fn turned_features(symmetry: usize) -> Vec<u16> {
    let place_of = |offset| WINDOW.iter().position(|&other| other == turned(offset, symmetry)).unwrap_or(0);
    let window = WINDOW.into_iter().flat_map(|offset| (0..STATES).map(move |state| place_of(offset) * STATES + state));
    window.chain(WINDOW_FEATURES..FEATURES).map(|feature| feature as u16).collect()
}

/// Runs playouts, and returns how many Black won and how many moves they had in all.
pub fn run_playouts(game: &Go, count: usize, are_light: bool, rng: &mut Rng) -> (usize, usize) {
    let start = Board::of(game);
    let scoring = Scoring::of(game);
    let mut moves = 0;
    let mut wins = 0;
    for _ in 0..count {
        let mut board = start.clone();
        if are_light {
            play_out_lightly(&mut board, rng, |_| moves += 1);
        } else {
            play_out(&mut board, &scoring, &Parameters::TUNED, rng, |_| moves += 1);
        }
        wins += usize::from(scoring.lead(&board, |_, _| ()) > 0.0);
    }
    (wins, moves)
}
