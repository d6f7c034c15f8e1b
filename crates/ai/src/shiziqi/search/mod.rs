//! Iterative-deepening alpha-beta. It never reads the solver's table.

mod alpha_beta;
mod ordering;
mod score;
mod transposition;

use std::time::Instant;

use fastrand::Rng;
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Bitboards, Move, Shiziqi, Value};

use crate::Stop;
use alpha_beta::{Limits, Searcher, Window};
use score::{Judge, WIN, forced_value};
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
pub struct Effort {
    /// In plies. At 0 it looks at its own move and not at the reply.
    pub depth: i32,
    pub nodes: u64,
    pub deadline: Option<Instant>,
    pub threads: usize,
    /// In 16ths: how far it goes by the learnt evaluation rather than by counting stones.
    pub insight: i32,
    /// The most that a guess is off by, at random. A stone counts 400.
    pub noise: i32,
}

/// `None` if the game is over.
pub fn search(game: &Shiziqi, effort: Effort, rng: &mut Rng, stop: &Stop) -> Option<Estimate> {
    let (stones, table) = (game.position().bitboards(), TranspositionTable::new());
    let judge = Judge::new(game.position().board(), effort.insight, effort.noise, rng.u64(..));
    let searcher =
        |stop| Searcher::new(game, judge, &table, Limits { nodes: effort.nodes, deadline: effort.deadline, stop });
    let mut shuffled = || {
        let mut steps = game.actions();
        rng.shuffle(&mut steps);
        steps
    };
    let (steps, finished) = (shuffled(), Stop::new());
    std::thread::scope(|scope| {
        // Helpers search the same position in other orders. They help only by filling the shared table.
        for _ in 1..effort.threads {
            let (helper, steps) = (searcher(&finished), shuffled());
            let help = move || iterative_deepening(helper, stones, steps, effort.depth);
            if std::thread::Builder::new().spawn_scoped(scope, help).is_err() {
                break;
            }
        }
        let estimate = iterative_deepening(searcher(stop), stones, steps, effort.depth);
        finished.raise();
        estimate
    })
}

fn iterative_deepening(
    mut searcher: Searcher,
    stones: Bitboards,
    mut steps: Vec<Move>,
    deepest: i32,
) -> Option<Estimate> {
    steps.sort_by_cached_key(|&step| -searcher.glance(stones.after(step)));
    let (mut score, mut finished) = (searcher.glance(stones.after(*steps.first()?)), 0);
    // With no choice to make, a short look is enough to say how things stand.
    let deepest = if steps.len() == 1 { deepest.min(8) } else { deepest };
    for depth in 1..=deepest {
        score = bring_best_to_front(&mut searcher, stones, &mut steps, depth).unwrap_or(score);
        if searcher.cut_short {
            break;
        }
        finished = depth;
        let plies_to_the_end = WIN - score.abs();
        if plies_to_the_end <= depth {
            // Reductions may have hidden a quicker win.
            searcher.thorough = true;
            score = bring_best_to_front(&mut searcher, stones, &mut steps, plies_to_the_end).unwrap_or(score);
            break;
        }
    }
    Some(Estimate {
        best: steps[0],
        forced: forced_value(score),
        advantage: score,
        depth: finished as u8,
        nodes: searcher.nodes,
    })
}

/// The best score, unless the search was cut short before the first move had one.
fn bring_best_to_front(searcher: &mut Searcher, stones: Bitboards, steps: &mut [Move], depth: i32) -> Option<i32> {
    let mut best = None;
    for at in 0..steps.len() {
        let window = Window { alpha: best.unwrap_or(-WIN), beta: WIN };
        let score = searcher.try_step(stones.after(steps[at]), 0, depth, window, best.map(|_| 0));
        if searcher.cut_short {
            break;
        }
        if Some(score) > best {
            best = Some(score);
            steps[..=at].rotate_right(1);
        }
    }
    best
}
