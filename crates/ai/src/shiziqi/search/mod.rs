//! Iterative-deepening alpha-beta. It never reads the solver's table.

mod memory;
mod ordering;
mod score;
mod tree;

use std::time::Instant;

use fastrand::Rng;
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Bitboards, Move, Shiziqi, Value};

use crate::Stop;
pub use memory::MAX_DEPTH;
use memory::Memory;
use score::{Judge, WIN, forced_value};
use tree::{Limits, Tree, Window};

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
    pub blur: i32,
}

/// `None` if the game is over.
pub fn search(game: &Shiziqi, effort: Effort, rng: &mut Rng, stop: &Stop) -> Option<Estimate> {
    let (stones, memory) = (game.position().bitboards(), Memory::new());
    let judge = Judge::new(game.position().board(), effort.insight, effort.blur, rng.u64(..));
    let tree = |stop| Tree::new(game, judge, &memory, Limits { nodes: effort.nodes, deadline: effort.deadline, stop });
    let mut shuffled = || {
        let mut steps = game.actions();
        rng.shuffle(&mut steps);
        steps
    };
    let (steps, finished) = (shuffled(), Stop::new());
    std::thread::scope(|scope| {
        // Helpers search the same position in other orders. They help only by filling the shared table.
        for _ in 1..effort.threads {
            let (helper, steps) = (tree(&finished), shuffled());
            let help = move || deepen(helper, stones, steps, effort.depth);
            if std::thread::Builder::new().spawn_scoped(scope, help).is_err() {
                break;
            }
        }
        let estimate = deepen(tree(stop), stones, steps, effort.depth);
        finished.raise();
        estimate
    })
}

fn deepen(mut tree: Tree, stones: Bitboards, mut steps: Vec<Move>, deepest: i32) -> Option<Estimate> {
    steps.sort_by_cached_key(|&step| -tree.glance(stones.after(step)));
    let (mut score, mut finished) = (tree.glance(stones.after(*steps.first()?)), 0);
    // With no choice to make, a short look is enough to say how things stand.
    let deepest = if steps.len() == 1 { deepest.min(8) } else { deepest };
    for depth in 1..=deepest {
        score = bring_best_to_front(&mut tree, stones, &mut steps, depth).unwrap_or(score);
        if tree.cut_short {
            break;
        }
        finished = depth;
        let plies_to_the_end = WIN - score.abs();
        if plies_to_the_end <= depth {
            // Reductions may have hidden a quicker win.
            tree.thorough = true;
            score = bring_best_to_front(&mut tree, stones, &mut steps, plies_to_the_end).unwrap_or(score);
            break;
        }
    }
    Some(Estimate {
        best: steps[0],
        forced: forced_value(score),
        advantage: score,
        depth: finished as u8,
        nodes: tree.nodes,
    })
}

/// The best score, unless the search was cut short before the first move had one.
fn bring_best_to_front(tree: &mut Tree, stones: Bitboards, steps: &mut [Move], depth: i32) -> Option<i32> {
    let mut best = None;
    for at in 0..steps.len() {
        let window = Window { alpha: best.unwrap_or(-WIN), beta: WIN };
        let score = tree.try_step(stones.after(steps[at]), 0, depth, window, best.map(|_| 0));
        if tree.cut_short {
            break;
        }
        if Some(score) > best {
            best = Some(score);
            steps[..=at].rotate_right(1);
        }
    }
    best
}
