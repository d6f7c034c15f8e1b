//! Iterative-deepening alpha-beta. It never reads the solver's table.

mod alpha_beta;
mod movepick;
mod score;
mod transposition;

use std::time::Instant;

use fastrand::Rng;
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Bitboards, Move, Shiziqi, Value};

use crate::Stop;
use alpha_beta::{Limits, Searcher, Window};
use score::{Evaluator, WIN, forced_value};
pub use transposition::MAX_DEPTH;
use transposition::TranspositionTable;

/// What a search made of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Estimate {
    pub best: Move,
    /// A win or loss that it saw to the end. There may be a shorter one that it did not see.
    pub forced: Option<Value>,
    /// For the side to move: 0 is level, and about 500 or more is probably won.
    pub advantage: i32,
    /// The last depth finished, in plies.
    pub depth: u8,
    pub nodes: u64,
}

/// How much work a search does, and how well it sees.
#[derive(Clone, Copy, Debug)]
pub struct SearchSettings {
    /// In plies. At 0 it looks at its own move and not at the reply.
    pub depth: i32,
    pub nodes: u64,
    pub deadline: Option<Instant>,
    pub threads: usize,
    /// In 16ths: how far it goes by the learnt evaluation rather than by counting stones.
    pub network_share: i32,
    /// The most that a guess is off by, at random. A stone counts 400.
    pub noise: i32,
}

/// `None` if the game is over.
pub fn search(game: &Shiziqi, settings: SearchSettings, rng: &mut Rng, stop: &Stop) -> Option<Estimate> {
    let stones = game.position().bitboards();
    let table = TranspositionTable::new();
    let evaluator = Evaluator::new(game.position().board(), settings.network_share, settings.noise, rng.u64(..));
    let searcher = |stop| {
        Searcher::new(game, evaluator, &table, Limits { nodes: settings.nodes, deadline: settings.deadline, stop })
    };
    let mut shuffled = || {
        let mut moves = game.actions();
        rng.shuffle(&mut moves);
        moves
    };
    let moves = shuffled();
    let finished = Stop::new();
    std::thread::scope(|scope| {
        // Helpers search the same position in other orders. They help only by filling the shared table.
        for _ in 1..settings.threads {
            let helper = searcher(&finished);
            let moves = shuffled();
            let help = move || iterative_deepening(helper, stones, moves, settings.depth);
            if std::thread::Builder::new().spawn_scoped(scope, help).is_err() {
                break;
            }
        }
        let estimate = iterative_deepening(searcher(stop), stones, moves, settings.depth);
        finished.raise();
        estimate
    })
}

fn iterative_deepening(
    mut searcher: Searcher,
    stones: Bitboards,
    mut moves: Vec<Move>,
    max_depth: i32,
) -> Option<Estimate> {
    moves.sort_by_cached_key(|&mv| -searcher.static_score(stones.after(mv)));
    let mut score = searcher.static_score(stones.after(*moves.first()?));
    let mut finished = 0;
    // With no choice to make, a short look is enough to say how things stand.
    let max_depth = if moves.len() == 1 { max_depth.min(8) } else { max_depth };
    for depth in 1..=max_depth {
        score = search_root(&mut searcher, stones, &mut moves, depth).unwrap_or(score);
        if searcher.stopped {
            break;
        }
        finished = depth;
        let plies_to_the_end = WIN - score.abs();
        if plies_to_the_end <= depth {
            // Reductions may have hidden a quicker win.
            searcher.full_width = true;
            score = search_root(&mut searcher, stones, &mut moves, plies_to_the_end).unwrap_or(score);
            break;
        }
    }
    Some(Estimate {
        best: moves[0],
        forced: forced_value(score),
        advantage: score,
        depth: finished as u8,
        nodes: searcher.nodes,
    })
}

/// The best score, unless the search was cut short before the first move had one.
fn search_root(searcher: &mut Searcher, stones: Bitboards, moves: &mut [Move], depth: i32) -> Option<i32> {
    let mut best = None;
    for at in 0..moves.len() {
        let window = Window { alpha: best.unwrap_or(-WIN), beta: WIN };
        let score = searcher.search_move(stones.after(moves[at]), 0, depth, window, best.map(|_| 0));
        if searcher.stopped {
            break;
        }
        if Some(score) > best {
            best = Some(score);
            moves[..=at].rotate_right(1);
        }
    }
    best
}
