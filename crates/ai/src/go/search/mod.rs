//! Monte Carlo tree search with RAVE and priors.

mod tree;
mod worker;

use std::sync::atomic::{AtomicU32, AtomicUsize};
use std::time::{Duration, Instant};

use fastrand::Rng;
use shiziqi_rules::go::{Go, Move};

use super::board::{Board, PASS, at_of, point_of};
use super::ownership::{OwnerCounts, Ownership};
use super::parameters::Parameters;
use super::playout::Scoring;
use super::policy::Policy;
use super::survey::Survey;
use crate::driver::Limits;
use tree::{Edge, Node};
use worker::{Shared, Worker};

/// The most memory that a tree keeps. One that outgrows it loses its least visited parts.
pub const MAX_TREE_BYTES: usize = 96 << 20;
/// The part of a playout's result that comes from its margin.
const MARGIN_SHARE: f32 = 0.15;
/// More visits would overflow a move's sum.
const MAX_VISITS: u32 = 4_000_000;
/// The playouts of each thread between two looks at the tree as a whole.
const ROUND: u64 = 128;
/// No move is taken to get more than one in so many of the playouts that are left, on top of what the best gets.
const CATCHING_UP: u64 = 2;
/// With a value above this the game is won, and a move takes only one of so many parts of its time.
const WON: f32 = 0.85;
const WON_PARTS: u64 = 5;
const REPORT_INTERVAL: Duration = Duration::from_millis(400);
/// A line is followed while its moves have had this many visits.
const MIN_LINE_VISITS: u32 = 12;

/// What a search plays by.
#[derive(Clone)]
pub struct Engine {
    pub policy: Policy,
    pub parameters: Parameters,
    pub max_bytes: usize,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// At least one, best first.
    pub lines: Vec<Line>,
    /// Who is expected to own each point.
    pub ownership: Ownership,
    /// The points by which Black is expected to win.
    pub black_lead: f32,
}

/// The play that is expected after one move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// That move, and any that follow.
    pub moves: Vec<Move>,
    /// The chance that the side to move wins after it, from 0 to 1.
    pub share: f32,
    /// The playouts that went through it.
    pub visits: u32,
}

/// A tree, with the game at its root.
pub struct Tree {
    game: Go,
    root: Node,
}

impl Tree {
    /// The part of the tree that `game` has come to, if it has gone on from the root.
    fn into_node_for(self, game: &Go) -> Option<Node> {
        let is_same = (self.game.start(), self.game.rules()) == (game.start(), game.rules());
        let since = game.played().strip_prefix(self.game.played()).filter(|_| is_same)?;
        let mut turn = self.game.position().turn();
        let mut node = self.root;
        for &(side, point) in since {
            node = node.into_child(point.map_or(PASS, at_of)).filter(|_| side == turn)?;
            turn = !turn;
        }
        (turn == game.position().turn()).then_some(node)
    }

    #[cfg(any(test, feature = "tuning"))]
    pub fn bytes(&mut self) -> usize {
        self.root.prune(0)
    }
}

/// One search, before it is run.
pub struct Search<'a> {
    pub engine: &'a Engine,
    pub game: &'a Go,
    pub survey: &'a Survey,
    /// Its nodes are playouts, on all threads together.
    pub limits: Limits,
    pub threads: usize,
    /// Whether only the best move matters, so that the search may end once no other can catch up with it.
    pub ends_early: bool,
}

impl Search<'_> {
    /// Goes on from what `kept` knows of the game, and leaves its own tree there.
    pub fn run(&self, kept: &mut Option<Tree>, rng: &mut Rng, report: &mut dyn FnMut(Estimate)) -> Estimate {
        let mut shared = self.start(kept.take().and_then(|tree| tree.into_node_for(self.game)));
        let mut workers: Vec<Worker> =
            (0..self.threads).map(|_| Worker { rng: rng.fork(), owners: OwnerCounts::new() }).collect();
        let began = Instant::now();
        let mut reported = began;
        let mut playouts = 0;
        while !self.limits.are_reached(playouts) && *shared.visits.get_mut() < MAX_VISITS {
            let each = (self.limits.nodes - playouts).div_ceil(self.threads as u64).min(ROUND);
            self.run_round(&shared, &mut workers, each);
            playouts += each * self.threads as u64;
            shared.value = shared.root.best().map_or(0.5, Edge::value);
            self.keep_within_memory(&mut shared);
            let left = self.playouts_left(playouts, began);
            let is_won = shared.value > WON && playouts.saturating_mul(WON_PARTS - 1) > left;
            if self.ends_early && (is_won || lead_in_visits(&shared.root) > left / CATCHING_UP) {
                break;
            }
            if reported.elapsed() >= REPORT_INTERVAL {
                reported = Instant::now();
                report(self.estimate(&shared.root, &workers));
            }
        }
        let estimate = self.estimate(&shared.root, &workers);
        *kept = Some(Tree { game: self.game.clone(), root: shared.root });
        estimate
    }

    fn start(&self, earlier: Option<Node>) -> Shared<'_> {
        let board = Board::of(self.game);
        let scoring = Scoring::of(self.game);
        let Survey { ownership, moves, .. } = self.survey;
        let mut rated =
            self.engine.policy.rate(&board, ownership, scoring.is_for_captures(), moves.iter().map(|mv| mv.at));
        // A pass is among the moves only when the game is over, and then it is the likeliest.
        let best = rated.iter().map(|&(_, logit)| logit).fold(f32::MIN, f32::max);
        for (_, logit) in rated.iter_mut().filter(|(at, _)| *at == PASS) {
            *logit = best + 1.0;
        }
        let mut root = Node::new(rated, usize::MAX);
        for edge in &mut root.0 {
            edge.penalty = moves.iter().find(|mv| mv.at == edge.at()).map_or(0.0, |mv| mv.penalty);
        }
        // The visits of a move that now has a penalty were won without it.
        for old in earlier.into_iter().flat_map(|node| node.0) {
            if let Some(edge) = root.0.iter_mut().find(|edge| edge.at() == old.at() && edge.penalty == 0.0) {
                edge.inherit(old);
            }
        }
        Shared {
            engine: self.engine,
            board,
            scoring,
            ownership,
            visits: AtomicU32::new(root.0.iter().map(Edge::visits).sum()),
            value: root.best().filter(|edge| edge.visits() > 0).map_or(0.5, Edge::value),
            bytes: AtomicUsize::new(root.prune(0)),
            root,
        }
    }

    fn run_round(&self, shared: &Shared, workers: &mut [Worker], playouts: u64) {
        let work = |worker: &mut Worker| {
            for _ in (0..playouts).take_while(|_| !self.limits.are_reached(0)) {
                worker.simulate(shared);
            }
        };
        let Some((first, helpers)) = workers.split_first_mut() else { return };
        std::thread::scope(|scope| {
            for helper in helpers {
                scope.spawn(|| work(helper));
            }
            work(first);
        });
    }

    fn keep_within_memory(&self, shared: &mut Shared) {
        let bytes = shared.bytes.get_mut();
        if *bytes > self.engine.max_bytes {
            for least in (3..u32::BITS).map(|power| 1 << power) {
                *bytes = shared.root.prune(least);
                if *bytes <= self.engine.max_bytes / 2 {
                    break;
                }
            }
        }
    }

    /// A fixed amount of work is not judged by the clock, so that it gives the same move on every machine.
    fn playouts_left(&self, playouts: u64, began: Instant) -> u64 {
        let by_work = self.limits.nodes.saturating_sub(playouts);
        match self.limits.deadline.filter(|_| self.limits.nodes == u64::MAX) {
            Some(end) => {
                let left = end.saturating_duration_since(Instant::now());
                (playouts as f64 * left.div_duration_f64(began.elapsed())) as u64
            }
            None => by_work,
        }
    }

    fn estimate(&self, root: &Node, workers: &[Worker]) -> Estimate {
        let mut owners = OwnerCounts::new();
        for worker in workers {
            owners.add(&worker.owners);
        }
        let ownership = if u64::from(owners.playouts) >= ROUND { owners.mean() } else { self.survey.ownership.clone() };
        let mut edges: Vec<&Edge> = root.0.iter().collect();
        edges.sort_by_key(|edge| (std::cmp::Reverse(edge.visits()), edge.penalty > 0.0));
        let visited = edges.iter().take_while(|edge| edge.visits() > 0).count();
        let lines = edges.into_iter().take(visited.max(1)).map(line).collect();
        Estimate { lines, black_lead: ownership.black_lead(self.game), ownership }
    }
}

/// How many more visits the best move has had than the next.
fn lead_in_visits(root: &Node) -> u64 {
    let mut visits: Vec<u32> = root.0.iter().map(Edge::visits).collect();
    visits.sort_unstable();
    match visits[..] {
        [.., second, best] => (best - second).into(),
        _ => u64::MAX,
    }
}

fn line(first: &Edge) -> Line {
    let mut moves = Vec::new();
    let mut edge = Some(first);
    while let Some(played) = edge {
        moves.push(point_of(played.at()).into());
        edge = played.child.get().and_then(Node::best).filter(|next| next.visits() >= MIN_LINE_VISITS);
    }
    // A level margin gives half of its share.
    let share = ((first.value() - MARGIN_SHARE / 2.0) / (1.0 - MARGIN_SHARE)).clamp(0.0, 1.0);
    Line { moves, share: if first.visits() > 0 { share } else { 0.5 }, visits: first.visits() }
}

#[cfg(test)]
mod tests {
    use shiziqi_rules::go::{Position, Rules};

    use super::*;
    use crate::Stop;

    #[test]
    fn a_tree_that_outgrows_its_memory_is_cut_back_and_the_search_goes_on() {
        let game = Go::new(Position::empty(7), Rules::default());
        let survey = Survey::of(&game, 10, &Parameters::TUNED, &mut Rng::with_seed(1), &Stop::new());
        let grow = |max_bytes| {
            let engine = Engine { policy: Policy::built_in(), parameters: Parameters::TUNED, max_bytes };
            let limits = Limits::fixed_work(0, 4_000, &Stop::new());
            let search =
                Search { engine: &engine, game: &game, survey: &survey, limits, threads: 1, ends_early: false };
            let mut tree = None;
            let lines = search.run(&mut tree, &mut Rng::with_seed(1), &mut |_| ()).lines;
            assert_eq!(lines.iter().map(|line| line.visits).sum::<u32>(), 4_000);
            tree.unwrap().bytes()
        };
        assert!(grow(200_000) <= 200_000 && grow(MAX_TREE_BYTES) > 400_000);
    }
}
