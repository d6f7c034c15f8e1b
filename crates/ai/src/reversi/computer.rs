use std::num::NonZeroUsize;
use std::time::Duration;

use fastrand::Rng;
use shiziqi_rules::reversi::{Move, Position, Reversi};
use shiziqi_rules::{Game, Side};

use super::evaluation::Weights;
use super::ideas::wipes_out;
use super::kernel::AnyKernel;
use super::learner::LearnersView;
use super::search::{EXACT, Reach, Shared, Table};
use super::steps::{LADDER, STYLES, skill_of};
use super::{DISC, book};
use crate::driver::{Limits, SearchResult, TimeManager};
use crate::evaluation::{is_draw_acceptable, sigmoid};
use crate::steps::{Lead, Skill, Style};
use crate::transposition::{MAX_TABLE_BYTES, Persistent, Table as _};
use crate::{ClockReading, Level, NoChoice, Opponent, Stop, Strength};

const MASTER_TIME: Duration = Duration::from_millis(1500);
/// The work of an analysis below Master.
const ANALYSIS_NODES: u64 = 30_000;
/// While this many squares are empty, a step adds noise to its moves' scores, so that its games differ.
const OPENING_EMPTIES: usize = 54;
const OPENING_NOISE: i32 = 2 * DISC;

/// The alpha-beta opponent, and the endgame solver.
///
/// Steps, and levels below Master, are amounts of work, so a game and a seed always give the same move. Master keeps its
/// table from move to move, and its clones share it.
#[derive(Clone)]
pub struct Computer {
    /// Master has none.
    skill: Option<Skill>,
    time: Duration,
    /// The most that the game's clock allows a move.
    max_time: Duration,
    threads: NonZeroUsize,
    nodes: u64,
    table: Persistent<Table>,
    pub(super) weights: Weights,
    pub(super) kernel: AnyKernel,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The move to play.
    pub best: Move,
    /// The expected play, starting with `best`. If the score is exact it is perfect play to the end.
    pub line: Vec<Move>,
    /// The final lead of the side to move, where [`DISC`] is one disc.
    pub score: i32,
    /// Whether the score is proven to be the result of perfect play.
    pub is_exact: bool,
    /// The share of the points that such a lead brings between fallible players, from 0 to 1.
    pub share: f32,
    /// The last depth finished, in discs put down.
    pub depth: u8,
    /// The positions visited, on all threads.
    pub nodes: u64,
}

impl Estimate {
    fn of(result: &SearchResult<Move>, position: Position) -> Option<Self> {
        let SearchResult { score, nodes, .. } = *result;
        let empties = position.empty().len();
        let finished =
            usize::try_from(result.depth - 1).ok().and_then(|at| Reach::schedule(empties as i32).get(at).copied());
        let reach = finished.unwrap_or(Reach::selective(0));
        let best = *result.pv.first()?;
        let takes_all = best.square().is_some_and(|square| wipes_out(position, square));
        let is_exact = reach.selectivity == EXACT || takes_all;
        // The more of the game is left, the less a lead of a few discs decides.
        let even_odds = (3.0 + empties as f32 / 8.0) * DISC as f32;
        let share = sigmoid(score as f32 / even_odds).clamp(0.001, 0.999);
        Some(Self { best, line: result.pv.clone(), score, is_exact, share, depth: reach.depth as u8, nodes })
    }
}

impl Computer {
    /// Makes a computer player of this level.
    pub fn new(level: Level) -> Self {
        Self {
            skill: skill_of(level),
            time: MASTER_TIME,
            max_time: Duration::MAX,
            threads: NonZeroUsize::MIN,
            nodes: u64::MAX,
            table: Persistent::default(),
            weights: Weights::built_in(),
            kernel: AnyKernel::fastest(),
        }
    }

    /// Makes a computer player of a step or a level.
    pub fn of(strength: impl Into<Strength>) -> Self {
        match strength.into() {
            Strength::Level(level) => Self::new(level),
            Strength::Step(step) => Self::with_skill(LADDER.skill(step)),
        }
    }

    /// Makes a Master with no limit of time, whose analyses end only when they are exact or stopped.
    pub fn solver() -> Self {
        Self::new(Level::Master).with_time(Duration::MAX)
    }

    pub(crate) fn with_skill(skill: Skill) -> Self {
        Self { skill: Some(skill), ..Self::new(Level::Master) }
    }

    /// Sets Master's time for a move. Other levels ignore it.
    pub fn with_time(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// Sets the most time that a move may take, for a game with a clock. A step's work is cut short if it needs more.
    pub fn within(self, max_time: Duration) -> Self {
        Self { max_time, ..self }
    }

    /// Sets how many threads Master searches on. Other levels use one.
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Ends Master's search after about `nodes`, if its time has not run out by then. Other levels ignore this.
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Searches the moves in `among`, or returns `None` if none is legal. `report` is called with the estimate at each
    /// depth.
    pub fn analyse(
        &self,
        game: &Reversi,
        among: &[Move],
        stop: &Stop,
        report: &mut dyn FnMut(Estimate),
    ) -> Option<Estimate> {
        self.best_of(game, among, ANALYSIS_NODES, stop, report)
    }

    /// Searches every legal move, or returns `None` if the game is over.
    pub fn estimate(&self, game: &Reversi, stop: &Stop) -> Option<Estimate> {
        self.analyse(game, &game.actions(), stop, &mut |_| ())
    }

    /// Searches for the best `count` lines, each with a different first move. `report` is called with the lines so far,
    /// best first, and last with the result. It is not called if the game is over, and may not be if `stop` is raised.
    pub fn analyse_lines(&self, game: &Reversi, count: usize, stop: &Stop, report: &mut dyn FnMut(Vec<Estimate>)) {
        self.lines(game, count, ANALYSIS_NODES, stop, report);
    }

    fn best_of(
        &self,
        game: &Reversi,
        among: &[Move],
        nodes: u64,
        stop: &Stop,
        report: &mut dyn FnMut(Estimate),
    ) -> Option<Estimate> {
        let position = game.position();
        let mut moves = game.actions();
        moves.retain(|mv| among.contains(mv));
        if moves.is_empty() {
            return None;
        }
        let mut report = |result: &SearchResult<Move>| {
            if let Some(estimate) = Estimate::of(result, position) {
                report(estimate);
            }
        };
        let result =
            self.run(position, nodes, stop, |shared, limits| shared.search(position, &moves, limits, &mut report));
        Estimate::of(&result, position)
    }

    fn lines(&self, game: &Reversi, count: usize, nodes: u64, stop: &Stop, report: &mut dyn FnMut(Vec<Estimate>)) {
        let position = game.position();
        let mut report = |lines: &[SearchResult<Move>]| {
            report(lines.iter().filter_map(|line| Estimate::of(line, position)).collect())
        };
        if game.outcome().is_none() {
            self.run(position, nodes, stop, |shared, limits| {
                shared.search_lines(position, &game.actions(), count, limits, &mut report)
            });
        }
    }

    /// Runs `search` with Master's table, threads and time, or else with a fresh table and `step_nodes`.
    fn run<T>(&self, position: Position, step_nodes: u64, stop: &Stop, search: impl FnOnce(Shared, &Limits) -> T) -> T {
        let is_master = self.skill.is_none();
        let clock = TimeManager::start(self.max_time).at_most(if is_master { self.time } else { Duration::MAX });
        let nodes = if is_master { self.nodes } else { step_nodes };
        let limits = clock.limit(Limits { nodes, ..Limits::until(stop) });
        // Clearing a table is slow, so a short search or a small endgame gets a small one.
        let max_bytes =
            usize::try_from(nodes.saturating_mul(4).min(2 << position.empty().len().min(32))).unwrap_or(usize::MAX);
        let max_bytes = max_bytes.min(MAX_TABLE_BYTES);
        let (table, threads) = match is_master {
            true => (self.table.at_least(self.time.min(self.max_time), self.threads, max_bytes), self.threads.get()),
            false => (Table::new(max_bytes).into(), 1),
        };
        search(Shared { weights: &self.weights, table: &table, kernel: self.kernel, threads }, &limits)
    }

    fn play(&self, game: &Reversi, rng: &mut Rng, stop: &Stop) -> Option<Move> {
        let moves = game.actions();
        let best = |nodes| self.best_of(game, &moves, nodes, stop, &mut |_| ()).map(|estimate| estimate.best);
        match self.skill.map(|skill| STYLES.draw(skill, Lead::default(), rng)) {
            _ if moves.len() <= 1 => moves.first().copied(),
            None => book::choose(game.position(), rng).or_else(|| best(self.nodes)),
            Some(Style::Learner(learner)) => learner.choose(&mut LearnersView::new(game, &self.weights.evaluator), rng),
            Some(Style::Search(nodes)) if game.position().empty().len() >= OPENING_EMPTIES => {
                let mut lines = Vec::new();
                self.lines(game, moves.len(), nodes.min(ANALYSIS_NODES), stop, &mut |latest| lines = latest);
                let noisy = lines.iter().map(|line| (line.score + rng.i32(0..OPENING_NOISE), line.best));
                noisy.max_by_key(|&(score, _)| score).map(|(_, mv)| mv).or_else(|| best(nodes))
            }
            Some(Style::Search(nodes)) => best(nodes),
        }
    }
}

impl Opponent<Reversi> for Computer {
    fn choose(&self, game: &Reversi, seed: u64, stop: &Stop) -> Result<Move, NoChoice> {
        self.play(game, &mut Rng::with_seed(seed), stop).ok_or(NoChoice::GameOver)
    }

    fn choose_with_clock(&self, game: &Reversi, clock: ClockReading, seed: u64, stop: &Stop) -> Result<Move, NoChoice> {
        self.clone().within(clock.budget()).choose(game, seed, stop)
    }

    /// Declines while it is ahead, and in the first half of the game unless it is behind.
    fn accepts_draw(&self, game: &Reversi, seat: Side, stop: &Stop) -> bool {
        let share = match self.estimate(game, stop) {
            Some(estimate) if estimate.is_exact => (1 + estimate.score.signum()) as f32 / 2.0,
            estimate => estimate.map_or(0.5, |estimate| estimate.share),
        };
        is_draw_acceptable(if seat == game.turn() { share } else { 1.0 - share }, game.position().empty().len() > 30)
    }
}
