use std::cmp::Reverse;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use shiziqi_rules::Game;
use shiziqi_rules::gomoku::{Action, Gomoku, Point, Position, Seat, Stage};

use super::board::{Cell, LineKind, SearchBoard, Threat};
use super::learner::LearnersView;
use super::network::{Network, PRIOR_SCALE};
use super::prover::Attack;
use super::search::{Estimate, LinesSearch, root_moves, search};
use super::steps::{HARD, LADDER, STYLES, Search};
use super::{Prover, book, opening};
use crate::driver::{Limits, Report, SearchResult, TimeManager};
use crate::evaluation::{WIN, is_draw_acceptable};
use crate::steps::{Lead, Skill, Style};
use crate::transposition::{FIXED_WORK_TABLE_BYTES, MAX_TABLE_BYTES, PersistentTable, TranspositionTable};
use crate::{ClockReading, Evaluation, Level, NoChoice, Opponent, Stop, Strength};

const MASTER_TIME: Duration = Duration::from_millis(1200);

/// The alpha-beta opponent.
///
/// Steps, and levels below Master, are amounts of work, so a game and a seed always give the same move. Master keeps its table
/// from move to move, and its clones share it.
#[derive(Clone)]
pub struct Computer {
    level: Level,
    /// A step's skill, which chooses the moves in place of the level.
    skill: Option<Skill>,
    time: Duration,
    /// The most that the game's clock allows a move.
    max_time: Duration,
    threads: NonZeroUsize,
    max_table_bytes: usize,
    table: PersistentTable<Cell>,
    pub(super) network: Option<Arc<Network>>,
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
            max_table_bytes: MAX_TABLE_BYTES,
            table: PersistentTable::default(),
            network: None,
        }
    }

    /// Makes a computer player of a step or a level.
    pub fn of(strength: impl Into<Strength>) -> Self {
        match strength.into() {
            Strength::Level(level) => Self::new(level),
            Strength::Step(step) => Self::with_skill(LADDER.skill(step)),
        }
    }

    /// A step judges draws and swaps, and analyses, as Hard does.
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

    /// Limits Master's transposition table to `bytes`. The table never takes more than 128 MB.
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { max_table_bytes: bytes.min(MAX_TABLE_BYTES), ..self }
    }

    /// Chooses a stone for the colour to move, or returns `None` if the board is full. A forced move is made at once.
    /// `recent` may give the stones in the order that they were played, which guides the search a little.
    pub fn play(&self, position: &Position, recent: &[Point], seed: u64, stop: &Stop) -> Option<Point> {
        let clock = TimeManager::start(self.time);
        let mut rng = Rng::with_seed(seed);
        if self.level == Level::Master
            && let Some(point) = book::choose(position, &mut rng)
        {
            return Some(point);
        }
        let (mut board, network) = self.prepare(position, recent);
        let mut moves = root_moves(&mut board, &network);
        let must_block = board.find(!board.turn, Threat::Five).is_some();
        let style = match self.skill {
            Some(skill) => Some(STYLES.draw(skill, Lead::default(), &mut rng)),
            None => (self.level == Level::Hard).then_some(Style::Search(HARD)),
        };
        let best = match (style, self.level) {
            (Some(Style::Learner(learner)), _) => learner.choose(&mut LearnersView::new(board, &network), &mut rng)?,
            (_, Level::Beginner) => beginner_move(&mut board, &mut rng).or(moves.first().map(|&(cell, _)| cell))?,
            _ if moves.len() <= 1 || must_block => moves.first()?.0,
            (Some(Style::Search(Search { nodes, filter })), level) => {
                keep_favourites(&mut moves, &board, filter.or(move_filter(level, board.ply())), &mut rng);
                let moves: Vec<Cell> = moves.iter().map(|&(cell, _)| cell).collect();
                let limits = TimeManager::start(self.max_time).limit(Limits { nodes, ..Limits::until(stop) });
                let table = TranspositionTable::for_nodes(nodes.min(self.max_table_bytes as u64 / 8));
                search(&board, &moves, &network, &table, &limits, 1, &mut |_| ()).pv[0]
            }
            (None, level) => {
                keep_favourites(&mut moves, &board, move_filter(level, board.ply()), &mut rng);
                self.search(&mut board, &moves, &network, clock, stop, &mut |_| ()).pv[0]
            }
        };
        best.point()
    }

    /// Searches a position, or returns `None` if the board is full. `report` is called with the estimate at each depth.
    pub fn analyse(
        &self,
        position: &Position,
        recent: &[Point],
        stop: &Stop,
        report: &mut dyn FnMut(Estimate),
    ) -> Option<Estimate> {
        let clock = TimeManager::start(self.time);
        let (mut board, network) = self.prepare(position, recent);
        let moves = root_moves(&mut board, &network);
        if moves.is_empty() {
            return None;
        }
        let result = self.search(&mut board, &moves, &network, clock, stop, &mut |result| {
            if let Some(estimate) = Estimate::of(result) {
                report(estimate);
            }
        });
        Estimate::of(&result)
    }

    /// Searches for the best `count` lines, each with a different first move. A threat may leave fewer moves to try.
    /// `report` is called with the lines so far, best first, and last with the result. It is not called if the board is
    /// full, and may not be if `stop` is raised.
    pub fn analyse_lines(
        &self,
        position: &Position,
        recent: &[Point],
        count: usize,
        stop: &Stop,
        report: &mut dyn FnMut(Vec<Estimate>),
    ) {
        let clock = TimeManager::start(self.time);
        let (mut board, network) = self.prepare(position, recent);
        let moves: Vec<Cell> = root_moves(&mut board, &network).into_iter().map(|(cell, _)| cell).collect();
        if moves.is_empty() || count == 0 {
            return;
        }
        let mut report = |lines: &[SearchResult<Cell>]| report(lines.iter().filter_map(Estimate::of).collect());
        // Master's prover and table take a while, so one ply with a small table gives the first lines.
        let table = TranspositionTable::new(FIXED_WORK_TABLE_BYTES);
        let small = LinesSearch { board: &board, network: &network, table: &table, threads: 1 };
        small.run(&moves, count, &Limits::fixed_work(1, u64::MAX, stop), &mut report);
        if let Some(limits) = self.fixed_work(stop) {
            let nodes = limits.nodes.saturating_mul(count as u64);
            small.run(&moves, count, &Limits { nodes, ..limits }, &mut report);
        } else if !stop.is_raised() {
            self.search_lines_as_master(small, &moves, count, clock, stop, &mut report);
        }
    }

    /// The most time that one decision may take, however many searches it needs.
    pub(super) fn time_limit(&self) -> Duration {
        if self.level == Level::Master { self.time } else { self.max_time }
    }

    /// How the opening book says that a position stands. Only Master has the book.
    pub(super) fn look_up(&self, position: &Position) -> Option<Evaluation> {
        if self.level == Level::Master { book::evaluation(position) } else { None }
    }

    pub(super) fn evaluate(&self, position: &Position, recent: &[Point], stop: &Stop) -> Evaluation {
        self.analyse(position, recent, stop, &mut |_| ()).map_or(Evaluation::Chance(0.5), |estimate| estimate.prospect)
    }

    pub(super) fn prepare(&self, position: &Position, recent: &[Point]) -> (SearchBoard, Arc<Network>) {
        let recent: Vec<Cell> = recent.iter().rev().take(2).rev().copied().map(Cell::of).collect();
        (SearchBoard::new(position, &recent), self.network.clone().unwrap_or_else(|| Network::of(position.rule())))
    }

    fn search(
        &self,
        board: &mut SearchBoard,
        moves: &[(Cell, i32)],
        network: &Network,
        clock: TimeManager,
        stop: &Stop,
        report: &mut dyn FnMut(&SearchResult<Cell>),
    ) -> SearchResult<Cell> {
        let moves: Vec<Cell> = moves.iter().map(|&(cell, _)| cell).collect();
        let Some(limits) = self.fixed_work(stop) else {
            return self.search_as_master(board, &moves, network, clock, stop, report);
        };
        search(board, &moves, network, &TranspositionTable::new(FIXED_WORK_TABLE_BYTES), &limits, 1, report)
    }

    /// The limits of a level below Master.
    fn fixed_work(&self, stop: &Stop) -> Option<Limits> {
        match self.level {
            Level::Beginner | Level::Easy => Some(Limits::fixed_work(1, 1_000, stop)),
            Level::Medium => Some(Limits::fixed_work(2, 2_000, stop)),
            Level::Hard => Some(Limits { nodes: 4_000, ..Limits::until(stop) }),
            Level::Master => None,
        }
    }

    /// Looks for a win by continuous threats first, which the main search could take much longer to see.
    fn search_as_master(
        &self,
        board: &mut SearchBoard,
        moves: &[Cell],
        network: &Network,
        clock: TimeManager,
        stop: &Stop,
        report: &mut dyn FnMut(&SearchResult<Cell>),
    ) -> SearchResult<Cell> {
        let clock = clock_for(board, clock);
        let limits = |clock: TimeManager| clock.limit(Limits::until(stop));
        let (proof, prover_nodes) = prove(board, clock, stop);
        let table = self.table.sized_for(self.time, self.threads, self.max_table_bytes);
        let result = match proof {
            None => search(board, moves, network, &table, &limits(clock), self.threads.get(), report),
            // A proof gives only the first move, so a short search adds the rest of the line.
            Some((first, score)) => {
                let result = search(board, &[first], network, &table, &limits(clock.divided_by(10)), 1, &mut |_| ());
                SearchResult { score: result.score.max(score), ..result }
            }
        };
        SearchResult { nodes: result.nodes + prover_nodes, ..result }
    }

    /// Lists a win by continuous threats first, if there is one, and searches the other moves for the other lines.
    fn search_lines_as_master(
        &self,
        small: LinesSearch,
        moves: &[Cell],
        count: usize,
        clock: TimeManager,
        stop: &Stop,
        report: Report<Cell>,
    ) {
        let clock = clock_for(small.board, clock);
        let limits = |clock: TimeManager| clock.limit(Limits::until(stop));
        let (proof, _) = prove(&mut small.board.clone(), clock, stop);
        let table = self.table.sized_for(self.time, self.threads, self.max_table_bytes);
        let full = LinesSearch { table: &table, threads: self.threads.get(), ..small };
        let Some((first, score)) = proof else {
            return full.run(moves, count, &limits(clock), report);
        };
        // A proof gives only the first move, so a short search adds the rest of the line.
        let win = search(full.board, &[first], full.network, &table, &limits(clock.divided_by(25)), 1, &mut |_| ());
        let win = [SearchResult { score: win.score.max(score), ..win }];
        report(&win);
        let others: Vec<Cell> = moves.iter().copied().filter(|&cell| cell != first).collect();
        full.run(&others, count - 1, &limits(clock), &mut |lines| {
            let mut lines = [&win, lines].concat();
            // Only a quicker win comes before the proven one.
            lines.sort_by_key(|line| Reverse(line.score));
            report(&lines);
        });
    }
}

/// Shortens Master's time on a board that is nearly full, which has little left to think about.
fn clock_for(board: &SearchBoard, clock: TimeManager) -> TimeManager {
    let empty = board.empty().iter().count() as u32;
    if empty < 25 { clock.at_most(Duration::from_millis(4) * empty) } else { clock }
}

/// Looks briefly for a win by continuous threats. Returns its first move and its score, and the nodes visited.
fn prove(board: &mut SearchBoard, clock: TimeManager, stop: &Stop) -> (Option<(Cell, i32)>, u64) {
    let limits = clock.divided_by(25).limit(Limits { nodes: 100_000, ..Limits::until(stop) });
    let mut prover = Prover::within(limits, Attack::Threats);
    let proof = prover.shortest(board, 16).map(|(first, length)| (first, WIN + 1 - 2 * i32::from(length)));
    (proof, prover.nodes())
}

/// How many moves a level searches, and the noise that it adds to their priors. `None` means all of them.
fn move_filter(level: Level, stones: usize) -> Option<(usize, f32)> {
    match level {
        Level::Beginner | Level::Easy => Some((1, 11.0)),
        Level::Medium => Some((3, 5.0)),
        // The strong levels add noise to their first moves only so that their games differ.
        _ if stones < 3 => Some((3, 3.0)),
        Level::Hard | Level::Master => None,
    }
}

/// Cuts `moves` to the policy's few favourites, after noise has been added to their priors.
fn keep_favourites(moves: &mut Vec<(Cell, i32)>, board: &SearchBoard, filter: Option<(usize, f32)>, rng: &mut Rng) {
    let Some((max_moves, noise)) = filter else { return };
    let wins = |cell: Cell| board.info(cell).threat(board.turn) >= Threat::OpenFour;
    for (_, prior) in moves.iter_mut() {
        *prior += (noise * PRIOR_SCALE * rng.f32()) as i32;
    }
    moves.sort_by_key(|&(cell, prior)| (!wins(cell), -prior));
    moves.truncate(max_moves);
}

/// A child's move: beside a long row of either colour, with no thought of the reply. Now and then it overlooks a
/// threat.
fn beginner_move(board: &mut SearchBoard, rng: &mut Rng) -> Option<Cell> {
    let own = board.turn;
    let near = board.near();
    let sees_fours = rng.u8(..100) < 80;
    let sees_threes = rng.u8(..100) < 45;
    let legal: Vec<Cell> = near.iter().filter(|&cell| !board.is_forbidden(cell)).collect();
    legal.into_iter().max_by_key(|&cell| {
        let longest =
            |side| (0..4).map(|direction| board.info(cell).line(side, direction)).max().unwrap_or(LineKind::Dead);
        let blocks = match longest(!own) {
            LineKind::Five if sees_fours => 200,
            LineKind::OpenFour if sees_threes => 100,
            line => 10 * line.min(LineKind::OpenTwo) as u32,
        };
        let (across, up) = board.recent(0).map_or((0, 0), |last| last.distance(cell));
        let builds = if longest(own) == LineKind::Five { 1000 } else { 10 * longest(own) as u32 };
        blocks.max(builds) + rng.u32(..35) + 20_u32.saturating_sub(3 * across.max(up) as u32)
    })
}

impl Opponent<Gomoku> for Computer {
    fn choose(&self, game: &Gomoku, seed: u64, stop: &Stop) -> Result<Action, NoChoice> {
        let action = match game.stage() {
            _ if game.outcome().is_some() => None,
            Stage::Play => self.play(game.position(), game.stones(), seed, stop).map(Action::Place),
            _ => opening::choose(self, game, seed, stop),
        };
        action.ok_or(NoChoice::GameOver)
    }

    fn choose_with_clock(
        &self,
        game: &Gomoku,
        clock: ClockReading,
        seed: u64,
        stop: &Stop,
    ) -> Result<Action, NoChoice> {
        self.clone().within(clock.budget()).choose(game, seed, stop)
    }

    /// Declines while it is ahead, and in the first 20 moves unless it is behind.
    fn accepts_draw(&self, game: &Gomoku, seat: Seat, stop: &Stop) -> bool {
        let share = self.evaluate(game.position(), game.stones(), stop).share();
        let share = if game.colour_of(seat) == game.position().turn() { share } else { 1.0 - share };
        is_draw_acceptable(share, game.stones().len() < 20)
    }
}
