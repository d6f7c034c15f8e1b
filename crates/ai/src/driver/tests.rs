use std::time::Duration;

use super::*;

/// A search that visits ten nodes a depth, and whose only move is its thread's name.
struct Toy {
    name: &'static str,
    limits: Limits,
    nodes: u64,
}

impl RootSearch for Toy {
    type Move = &'static str;

    fn initial_result(&mut self) -> SearchResult<Self::Move> {
        SearchResult::unsearched(self.name, 0)
    }

    fn max_depth(&self) -> i32 {
        if self.name == "shallow" { 2 } else { i32::MAX }
    }

    fn search_depth(&mut self, depth: i32, result: &mut SearchResult<Self::Move>) -> Iteration {
        self.nodes += 10;
        match self.name {
            "decided" if depth == 3 => return Iteration::Decided,
            "lucky" => {
                result.score = 100;
                return Iteration::Decided;
            }
            "endless" => {
                while !self.limits.are_reached(self.nodes) {
                    std::thread::yield_now();
                }
            }
            _ => {}
        }
        if self.limits.are_reached(self.nodes) { Iteration::Stopped } else { Iteration::Finished }
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn prefers_helper(helper: &SearchResult<Self::Move>, best: &SearchResult<Self::Move>) -> bool {
        helper.score > best.score
    }
}

/// Returns the result, and the depths that were reported.
fn search(main: &'static str, helpers: &[&'static str], limits: &Limits) -> (SearchResult<&'static str>, Vec<i32>) {
    let mut reported = Vec::new();
    let start = |name, limits| Toy { name, limits, nodes: 0 };
    let result = run(main, helpers.iter().copied(), limits, start, &mut |result| reported.push(result.depth));
    (result, reported)
}

#[test]
fn deepening_ends_at_the_limit_at_the_positions_own_depth_or_once_decided() {
    let limits = Limits::fixed_work(5, u64::MAX, &Stop::new());
    assert_eq!(search("plain", &[], &limits).1, [1, 2, 3, 4, 5]);
    assert_eq!(search("shallow", &[], &limits).1, [1, 2]);
    assert_eq!(search("decided", &[], &limits).1, [1, 2, 3]);
}

#[test]
fn an_unfinished_depth_is_not_reported_but_its_nodes_count() {
    let (result, reported) = search("plain", &[], &Limits::fixed_work(9, 25, &Stop::new()));
    assert_eq!((result.depth, result.nodes, reported), (2, 30, vec![1, 2]));
}

#[test]
fn helpers_end_with_the_main_thread_and_may_supply_the_result() {
    let limits = Limits::fixed_work(2, u64::MAX, &Stop::new());
    let (result, reported) = search("plain", &["endless", "lucky"], &limits);
    assert_eq!(result, SearchResult { pv: vec!["lucky"], score: 100, depth: 1, nodes: 40 });
    assert_eq!(reported, [1, 2]);
}

#[test]
fn a_spent_budget_stops_the_search_and_an_endless_one_sets_no_deadline() {
    let limits = |clock: TimeManager| clock.limit(Limits::until(&Stop::new()));
    let endless = TimeManager::start(Duration::MAX);
    assert_eq!(limits(endless).deadline, None);
    assert_eq!(search("plain", &[], &limits(endless.at_most(Duration::ZERO))).0.depth, 0);
}

#[test]
fn a_part_of_the_budget_counts_from_the_same_start() {
    let deadline = |clock: TimeManager| clock.limit(Limits::until(&Stop::new())).deadline.unwrap();
    let clock = TimeManager::start(Duration::from_secs(10));
    assert_eq!(deadline(clock) - deadline(clock.divided_by(5)), Duration::from_secs(8));
}

/// A search of the moves `a` to `d`, which takes a node for each line. `c` turns out to be the best at depth 2.
struct Letters {
    moves: Vec<char>,
    limits: Limits,
    nodes: u64,
}

impl RootSearch for Letters {
    type Move = char;

    fn initial_result(&mut self) -> SearchResult<char> {
        SearchResult::unsearched(self.moves[0], 0)
    }

    fn max_depth(&self) -> i32 {
        2
    }

    fn search_depth(&mut self, depth: i32, result: &mut SearchResult<char>) -> Iteration {
        if self.limits.are_reached(self.nodes) {
            return Iteration::Stopped;
        }
        self.nodes += 1;
        let scores = if depth == 1 { [9, 5, 3, 1] } else { [0, 4, 7, 2] };
        let (score, best) = self.moves.iter().map(|&mv| (scores[mv as usize - 'a' as usize], mv)).max().unwrap();
        *result = SearchResult::unsearched(best, score);
        Iteration::Finished
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}

impl MultiPvSearch for Letters {
    fn moves(&self) -> &[char] {
        &self.moves
    }

    fn set_moves(&mut self, moves: &[char]) {
        self.moves = moves.to_vec();
    }
}

/// Each report, with a line written as its move, its score, `@` and its depth.
fn reported_lines(count: usize, nodes: u64) -> Vec<String> {
    let mut reported = Vec::new();
    let start = |(), limits| Letters { moves: vec!['d', 'c', 'b', 'a'], limits, nodes: 0 };
    let write = |line: &SearchResult<char>| format!("{}{}@{}", line.pv[0], line.score, line.depth);
    run_multi_pv((), [], &Limits::fixed_work(9, nodes, &Stop::new()), count, start, &mut |lines| {
        reported.push(lines.iter().map(write).collect::<Vec<_>>().join(" "));
    });
    reported
}

#[test]
fn each_line_leaves_out_the_moves_above_it_and_an_old_score_cannot_outrank_a_new_one() {
    assert_eq!(reported_lines(2, 99), ["a9@1 b5@1", "c7@2 a7@1", "c7@2 b4@2", "c7@2 b4@2"]);
}

#[test]
fn there_are_no_more_lines_than_moves_and_none_from_an_unfinished_first_depth() {
    assert_eq!(reported_lines(5, 99).last().unwrap(), "c7@2 b4@2 d2@2 a0@2");
    assert!(reported_lines(3, 2).is_empty());
    assert!(reported_lines(0, 99).is_empty());
}
