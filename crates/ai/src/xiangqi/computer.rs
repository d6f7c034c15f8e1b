use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use fastrand::Rng;
use shiziqi_rules::Game;
use shiziqi_rules::xiangqi::{Colour, Move, Xiangqi};

use super::learner::LearnersView;
use super::network::{Network, SCORE_SCALE};
use super::search::{History, score_each, search, search_lines};
use super::steps::{HARD_NODES, LADDER, STYLES, lead};
use super::{book, endings};
use crate::driver::{Limits, SearchResult, TimeManager};
use crate::evaluation::is_draw_acceptable;
use crate::steps::{Skill, Style};
use crate::transposition::{MAX_TABLE_BYTES, PersistentTable, TranspositionTable};
use crate::{ClockReading, Evaluation, Level, NoChoice, Opponent, Stop, Strength};

const MASTER_TIME: Duration = Duration::from_millis(1500);
/// The work of an analysis below Master.
const ANALYSIS_NODES: u64 = 6_000;
/// For this many moves from the start, Hard adds noise to the moves' scores so that its games differ.
const OPENING_MOVES: u32 = 2;
const OPENING_NOISE: i32 = 22;
/// The pieces on the board when one side gives both horses.
const FEWEST_AT_A_START: usize = 30;

/// The alpha-beta opponent.
///
/// Steps, and levels below Master, are amounts of work, so a game and a seed always give the same move. Master keeps its tables
/// from move to move, and its clones share them.
#[derive(Clone)]
pub struct Computer {
    level: Level,
    /// A step's skill, which chooses the moves in place of the level.
    skill: Option<Skill>,
    time: Duration,
    /// The most that the game's clock allows a move.
    max_time: Duration,
    threads: NonZeroUsize,
    depth: i32,
    nodes: u64,
    table: PersistentTable<Move>,
    histories: Arc<Mutex<Vec<History>>>,
    pub(super) network: Arc<Network>,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The move to play.
    pub best: Move,
    /// The expected play, starting with `best`.
    pub line: Vec<Move>,
    /// How the position stands for the side to move.
    pub prospect: Evaluation,
    /// The score for the side to move. A horse up is about 250, a mate is 30,000 less its plies, and a win by the
    /// repetition rules is 20,000. An external engine's score, unless it is a mate, is in that engine's own unit.
    pub score: i32,
    /// The last depth finished, in plies.
    pub depth: u8,
    /// The positions visited, on all threads.
    pub nodes: u64,
}

impl Estimate {
    pub(super) fn of(SearchResult { pv: line, score, depth, nodes }: SearchResult<Move>) -> Option<Self> {
        let best = *line.first()?;
        let prospect = Evaluation::of(score, SCORE_SCALE);
        Some(Self { best, line, prospect, score, depth: depth.clamp(0, 255) as u8, nodes })
    }
}

impl Computer {
    /// Makes a computer player of this level.
    pub fn new(level: Level) -> Self {
        Self {
            level,
            skill: None,
            time: MASTER_TIME,
            max_time: Duration::MAX,
            threads: NonZeroUsize::MIN,
            depth: i32::MAX,
            nodes: u64::MAX,
            table: PersistentTable::default(),
            histories: Arc::default(),
            network: Network::built_in(),
        }
    }

    /// Makes a computer player of a step or a level.
    pub fn of(strength: impl Into<Strength>) -> Self {
        match strength.into() {
            Strength::Level(level) => Self::new(level),
            Strength::Step(step) => Self::with_skill(LADDER.skill(step)),
        }
    }

    /// A step judges draws and analyses as Hard does.
    pub(crate) fn with_skill(skill: Skill) -> Self {
        Self { skill: Some(skill), ..Self::new(Level::Hard) }
    }

    /// Sets Master's time for a move. Other levels ignore it.
    pub fn with_time(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// Sets the most time that a move may take, for a game with a clock. A step's work is cut short if it needs more.
    pub fn within(self, max_time: Duration) -> Self {
        Self { time: self.time.min(max_time), max_time, ..self }
    }

    /// Sets how many threads Master searches on. Other levels use one.
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Ends Master's search at `depth`, or after about `nodes`, if its time has not run out by then. Other levels
    /// ignore this.
    pub fn with_work(self, depth: u8, nodes: u64) -> Self {
        Self { depth: i32::from(depth).max(1), nodes, ..self }
    }

    /// Searches the moves in `among`, or returns `None` if none is legal. `report` is called with the estimate at each
    /// depth.
    ///
    /// The search goes on even if a repetition or a count has already ended the game, since other programs have other
    /// rules.
    pub fn analyse(
        &self,
        game: &Xiangqi,
        among: &[Move],
        stop: &Stop,
        report: &mut dyn FnMut(Estimate),
    ) -> Option<Estimate> {
        let moves: Vec<Move> = game.position().moves().into_iter().filter(|mv| among.contains(mv)).collect();
        if moves.is_empty() {
            return None;
        }
        Estimate::of(self.search(game, &moves, TimeManager::start(self.time), stop, &mut |result| {
            if let Some(estimate) = Estimate::of(result.clone()) {
                report(estimate);
            }
        }))
    }

    /// Searches for the best `count` lines, each with a different first move. `report` is called with the lines so far,
    /// best first, and last with the result. It is not called if the game is over, and may not be if `stop` is raised.
    pub fn analyse_lines(&self, game: &Xiangqi, count: usize, stop: &Stop, report: &mut dyn FnMut(Vec<Estimate>)) {
        let clock = TimeManager::start(self.time);
        let mut report =
            |lines: &[SearchResult<Move>]| report(lines.iter().cloned().filter_map(Estimate::of).collect());
        let mut search = |table: &TranspositionTable<Move>, histories: &mut [History], limits: &Limits| {
            search_lines(game, count, &self.network, table, histories, limits, &mut report);
        };
        // Master's table takes a while to clear, so one ply with a small table gives the first lines.
        let nodes = ANALYSIS_NODES.saturating_mul(count as u64);
        let small_table = TranspositionTable::for_nodes(ANALYSIS_NODES);
        let histories = &mut [History::default()];
        search(&small_table, histories, &Limits::fixed_work(1, u64::MAX, stop));
        if self.level != Level::Master {
            search(&small_table, histories, &Limits { nodes, ..Limits::until(stop) });
        } else if !stop.is_raised() {
            self.as_master(clock, stop, search);
        }
    }

    /// Draws a move of the opening book from `among`, if the book has the position. Only Master has a book.
    pub fn book_move(&self, game: &Xiangqi, among: &[Move], seed: u64) -> Option<Move> {
        if self.level == Level::Master { book::choose(game, among, &mut Rng::with_seed(seed)) } else { None }
    }

    /// Chooses one of the legal moves in `among`, or returns `None` if that is empty.
    pub fn play(&self, game: &Xiangqi, among: &[Move], seed: u64, stop: &Stop) -> Option<Move> {
        let clock = TimeManager::start(self.time);
        let mut rng = Rng::with_seed(seed);
        let pieces = game.position().occupancy().points().len();
        let is_opening = game.move_number() <= OPENING_MOVES && pieces == 32;
        if let Some(mv) = self.book_move(game, among, seed) {
            return Some(mv);
        }
        let mut nodes = HARD_NODES;
        match self.skill.map(|skill| STYLES.draw(skill, lead(game), &mut rng)) {
            Some(Style::Learner(learner)) => {
                // Left to itself, a learner would open nearly every game by giving a cannon for a horse.
                let mut moves = among.to_vec();
                let is_early = game.move_number() <= OPENING_MOVES && pieces >= FEWEST_AT_A_START;
                let is_quiet = |mv: &Move| game.position().kind_at(mv.to).is_none();
                if is_early && moves.iter().any(is_quiet) {
                    moves.retain(is_quiet);
                }
                return learner.choose(&mut LearnersView::new(game, &moves, &self.network), &mut rng);
            }
            Some(Style::Search(work)) => nodes = work,
            None => {}
        }
        // The plies searched after each move, the noise added to its score, and how often even a recapture is
        // overlooked.
        let (depth, noise, oversight_percent) = match self.level {
            _ if among.len() <= 1 => return among.first().copied(),
            Level::Beginner => (0, 340, 58),
            Level::Easy => (0, 212, 14),
            Level::Medium => (0, 175, 0),
            Level::Hard if is_opening && self.opening_time() >= Duration::from_millis(50) => (3, OPENING_NOISE, 0),
            Level::Hard => return self.search_nodes(game, among, nodes, stop, &mut |_| ()).pv.first().copied(),
            Level::Master => return self.search(game, among, clock, stop, &mut |_| ()).pv.first().copied(),
        };
        let scores = if rng.u8(..100) < oversight_percent {
            among.iter().map(|&mv| -self.network.evaluate(&game.position().after(mv))).collect()
        } else {
            score_each(game, among, &self.network, Limits::fixed_work(depth, u64::MAX, stop))
        };
        let mut scored: Vec<(i32, Move)> =
            scores.into_iter().map(|score| score + rng.i32(0..noise)).zip(among.iter().copied()).collect();
        scored.sort_by_key(|&(score, _)| -score);
        scored.first().map(|&(_, mv)| mv)
    }

    /// A step plays alike whatever time it is given, unless the game's clock is nearly out.
    fn opening_time(&self) -> Duration {
        if self.skill.is_some() { self.max_time } else { self.time }
    }

    /// Searches for a fixed amount of work, with nothing kept from earlier moves.
    fn search_nodes(
        &self,
        game: &Xiangqi,
        moves: &[Move],
        nodes: u64,
        stop: &Stop,
        report: &mut dyn FnMut(&SearchResult<Move>),
    ) -> SearchResult<Move> {
        let limits = Limits { nodes, ..Limits::until(stop) };
        let limits = if self.skill.is_some() { TimeManager::start(self.max_time).limit(limits) } else { limits };
        let table = TranspositionTable::for_nodes(nodes);
        search(game, moves, &self.network, &table, &mut [History::default()], &limits, report)
    }

    fn search(
        &self,
        game: &Xiangqi,
        moves: &[Move],
        clock: TimeManager,
        stop: &Stop,
        report: &mut dyn FnMut(&SearchResult<Move>),
    ) -> SearchResult<Move> {
        if self.level != Level::Master {
            return self.search_nodes(game, moves, ANALYSIS_NODES, stop, report);
        }
        // Each position of that search costs about as much as 32 nodes.
        let limits = clock.divided_by(2).limit(Limits { nodes: self.nodes / 32, ..Limits::until(stop) });
        let quickest = endings::quickest_moves(game.position(), moves, limits);
        let moves = if quickest.is_empty() { moves } else { &quickest };
        self.as_master(clock, stop, |table, histories, limits| {
            search(game, moves, &self.network, table, histories, limits, report)
        })
    }

    /// Runs `search` with Master's table, a history for each of its threads, and its limits.
    fn as_master<T>(
        &self,
        clock: TimeManager,
        stop: &Stop,
        search: impl FnOnce(&TranspositionTable<Move>, &mut [History], &Limits) -> T,
    ) -> T {
        let limits = clock.limit(Limits::fixed_work(self.depth, self.nodes, stop));
        // A node takes about a microsecond, so a limit on nodes also limits the table that is worth having.
        let time = self.time.min(Duration::from_micros(self.nodes));
        let table = self.table.sized_for(time, self.threads, MAX_TABLE_BYTES);
        // The histories are taken out of their lock, so that a search that is being stopped holds up no other.
        let mut histories = std::mem::take(&mut *self.histories.lock().unwrap_or_else(PoisonError::into_inner));
        histories.resize_with(self.threads.get(), History::default);
        let result = search(&table, &mut histories, &limits);
        *self.histories.lock().unwrap_or_else(PoisonError::into_inner) = histories;
        result
    }
}

impl Opponent<Xiangqi> for Computer {
    fn choose(&self, game: &Xiangqi, seed: u64, stop: &Stop) -> Result<Move, NoChoice> {
        self.play(game, &game.actions(), seed, stop).ok_or(NoChoice::GameOver)
    }

    fn choose_with_clock(&self, game: &Xiangqi, clock: ClockReading, seed: u64, stop: &Stop) -> Result<Move, NoChoice> {
        self.clone().within(clock.budget()).choose(game, seed, stop)
    }

    /// Declines while it is ahead, and in the first 20 moves unless it is behind.
    fn accepts_draw(&self, game: &Xiangqi, seat: Colour, stop: &Stop) -> bool {
        let share =
            self.analyse(game, &game.actions(), stop, &mut |_| ()).map_or(0.5, |estimate| estimate.prospect.share());
        let share = if seat == game.turn() { share } else { 1.0 - share };
        is_draw_acceptable(share, game.move_number() < 20)
    }
}
