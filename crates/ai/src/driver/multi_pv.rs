//! The search for several lines at once: at each depth, the root is searched again without the moves already listed.

use super::{Iteration, Limits, RankedLines, RootSearch, SearchResult, with_helpers};

/// Takes the lines so far, best first.
pub type Report<'a, M> = &'a mut dyn FnMut(&[SearchResult<M>]);

/// A search whose root moves can be changed between depths.
pub trait MultiPvSearch: RootSearch<Move: Copy + Eq> {
    /// The moves to choose among, likeliest first.
    fn moves(&self) -> &[Self::Move];

    /// Replaces the moves to choose among. There is at least one.
    fn set_moves(&mut self, moves: &[Self::Move]);
}

/// Finds the best `count` lines, on the same threads as [`run`](super::run). Helpers only fill the table.
///
/// `report` is called once the first depth is finished, then for each line that is finished, and last with the result,
/// which counts every thread's nodes. It is not called at all if a limit is reached in the first depth.
pub fn run_multi_pv<R: MultiPvSearch, State: Send>(
    main: State,
    helpers: impl IntoIterator<Item = State>,
    limits: &Limits,
    count: usize,
    start: impl Fn(State, Limits) -> R + Sync,
    report: Report<R::Move>,
) {
    let help = |number, state, own_limits| {
        let mut root = start(state, own_limits);
        deepen(&mut root, count, limits.depth, R::helper_stride(number), &mut |_| ());
        root.nodes()
    };
    let mut lines = Vec::new();
    let lead = || {
        let mut root = start(main, limits.clone());
        deepen(&mut root, count, limits.depth, 1, &mut |latest| {
            lines = latest.to_vec();
            report(latest);
        });
        root.nodes()
    };
    let (main_nodes, helper_nodes) = with_helpers(helpers, limits, help, lead);
    for line in &mut lines {
        line.nodes = main_nodes + helper_nodes.iter().sum::<u64>();
    }
    if !lines.is_empty() {
        report(&lines);
    }
}

/// Iterative deepening of every line on one thread.
fn deepen<R: MultiPvSearch>(root: &mut R, count: usize, max_depth: i32, stride: usize, report: Report<R::Move>) {
    let mut moves = root.moves().to_vec();
    let count = count.min(moves.len());
    // A move that wins on the spot needs no search.
    if count > 0 && root.max_depth() == 0 {
        return report(&[root.initial_result()]);
    }
    let mut ranked = RankedLines::new(count);
    for depth in (1..=max_depth.min(root.max_depth())).step_by(stride) {
        let mut is_decided = true;
        for rank in 0..count {
            moves.sort_by_key(|&mv| ranked.rank_of(mv).unwrap_or(count));
            root.set_moves(&moves[rank..]);
            // The score that held this rank at the last depth centres the window.
            let mut line = ranked.lines().get(rank).cloned().unwrap_or_else(|| root.initial_result());
            match root.search_depth(depth, &mut line) {
                Iteration::Stopped => return,
                Iteration::Finished => is_decided = false,
                Iteration::Decided => {}
            }
            ranked.insert(rank, SearchResult { depth, nodes: root.nodes(), ..line });
            if ranked.lines().len() == count {
                report(ranked.lines());
            }
        }
        if is_decided {
            return;
        }
    }
}
