use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use fastrand::Rng;
use shiziqi_rules::go::{Go, Move};
use shiziqi_rules::{Game, Side};

use super::board::point_of;
use super::ownership::Ownership;
use super::parameters::Parameters;
use super::policy::Policy;
use super::search::{Engine, Estimate, MAX_TREE_BYTES, Search, Tree};
use super::steps::{Effort, LADDER, STYLES, skill_of};
use super::survey::Survey;
use super::{counting, instinct};
use crate::driver::{Limits, TimeManager};
use crate::steps::{Lead, Skill, Style};
use crate::{ClockReading, Level, NoChoice, Opponent, Stop, Strength};

const MASTER_TIME: Duration = Duration::from_secs(2);
/// The work of an analysis below Master.
const ANALYSIS_PLAYOUTS: u32 = 1_000;
/// The least and the most playouts of a survey, for each first mover.
const SURVEY_PLAYOUTS: (u64, u64) = (12, 200);
/// A survey gets about one playout for each first mover out of so many.
const PLAYOUTS_PER_SURVEY_PLAYOUT: u64 = 24;
/// A slow machine's playouts in a millisecond, times the points of the board.
const POINTS_PER_MILLISECOND: u64 = 1_000;
/// A search must find no more chance than this before it resigns.
const RESIGNING_SHARE: f32 = 0.05;

/// The Monte Carlo opponent, at Go and at Capture Go.
///
/// Steps, and levels below Master, are amounts of work, so a game and a seed always give the same move. Master keeps its
/// tree from move to move, and its clones share it.
#[derive(Clone)]
pub struct Computer {
    /// Master has none.
    skill: Option<Skill>,
    time: Duration,
    /// The most that the game's clock allows a move.
    max_time: Duration,
    threads: NonZeroUsize,
    playouts: u64,
    pub(super) tree: Arc<Mutex<Option<Tree>>>,
    pub(super) engine: Engine,
}

pub struct Choice {
    pub mv: Move,
    is_hopeless: bool,
}

impl Computer {
    /// Makes a computer player of this level.
    pub fn new(level: Level) -> Self {
        Self {
            skill: skill_of(level),
            time: MASTER_TIME,
            max_time: Duration::MAX,
            threads: NonZeroUsize::MIN,
            playouts: u64::MAX,
            tree: Arc::default(),
            engine: Engine { policy: Policy::built_in(), parameters: Parameters::TUNED, max_bytes: MAX_TREE_BYTES },
        }
    }

    /// Makes a computer player of a step or a level.
    pub fn of(strength: impl Into<Strength>) -> Self {
        match strength.into() {
            Strength::Level(level) => Self::new(level),
            Strength::Step(step) => Self::with_skill(LADDER.skill(step)),
        }
    }

    pub(crate) fn with_skill(skill: Skill) -> Self {
        Self { skill: Some(skill), ..Self::new(Level::Master) }
    }

    /// Sets Master's time for a move. Other levels ignore it.
    pub fn with_time(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// Sets how many threads Master searches on. Other levels use one.
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Ends Master's search after about `playouts`, if its time has not run out by then. Other levels ignore this.
    pub fn with_playouts(self, playouts: u64) -> Self {
        Self { playouts, ..self }
    }

    /// Searches for all of its time, or returns `None` if the game is over or being counted. `report` is called with
    /// the estimate now and then.
    pub fn analyse(&self, game: &Go, stop: &Stop, report: &mut dyn FnMut(Estimate)) -> Option<Estimate> {
        let effort = self.skill.map(|_| Effort::Playouts(ANALYSIS_PLAYOUTS));
        let is_in_play = game.outcome().is_none() && !game.is_counting();
        let limits = self.limits(effort, stop);
        let mut rng = Rng::with_seed(game.move_count() as u64);
        let survey = is_in_play.then(|| self.survey(game, &limits, &mut rng))?;
        Some(self.search(game, &survey, limits, Some(report), &mut rng))
    }

    pub(super) fn limits(&self, effort: Option<Effort>, stop: &Stop) -> Limits {
        let (nodes, time) = match effort {
            None => (self.playouts, self.time),
            Some(Effort::Playouts(playouts)) => (playouts.into(), Duration::MAX),
            Some(Effort::Instinct(_)) => (0, Duration::MAX),
        };
        TimeManager::start(self.max_time).at_most(time).limit(Limits { nodes, ..Limits::until(stop) })
    }

    pub(super) fn survey(&self, game: &Go, limits: &Limits, rng: &mut Rng) -> Survey {
        let time = if self.skill.is_none() { self.time.min(self.max_time) } else { Duration::MAX };
        let by_time =
            time.as_millis().min(1 << 32) as u64 * POINTS_PER_MILLISECOND / game.position().points().len() as u64;
        let playouts =
            (limits.nodes.min(by_time) / PLAYOUTS_PER_SURVEY_PLAYOUT).clamp(SURVEY_PLAYOUTS.0, SURVEY_PLAYOUTS.1);
        Survey::of(game, playouts as usize, &self.engine.parameters, rng, &limits.stop)
    }

    /// With nothing to `report` to, only the best move matters.
    pub(super) fn search(
        &self,
        game: &Go,
        survey: &Survey,
        limits: Limits,
        report: Option<&mut dyn FnMut(Estimate)>,
        rng: &mut Rng,
    ) -> Estimate {
        let is_master = self.skill.is_none();
        let threads = if is_master { self.threads.get() } else { 1 };
        let search = Search { engine: &self.engine, game, survey, limits, threads, ends_early: report.is_none() };
        let mut ignore = |_| ();
        let report = report.unwrap_or(&mut ignore);
        if is_master {
            search.run(&mut self.tree.lock().unwrap_or_else(PoisonError::into_inner), rng, report)
        } else {
            search.run(&mut None, rng, report)
        }
    }

    fn decide(&self, game: &Go, seed: u64, stop: &Stop) -> Result<Choice, NoChoice> {
        if game.outcome().is_some() {
            return Err(NoChoice::GameOver);
        }
        if game.is_counting() {
            let dead = Ownership::of(game, stop).dead(game);
            return Ok(Choice { mv: counting::answer_fairly(game, dead), is_hopeless: false });
        }
        Ok(self.play(game, seed, stop, |_| ()))
    }

    /// `narrow` may change the moves that are chosen from.
    pub(super) fn play(&self, game: &Go, seed: u64, stop: &Stop, narrow: impl FnOnce(&mut Survey)) -> Choice {
        let mut rng = Rng::with_seed(seed);
        let effort = self.skill.and_then(|skill| match STYLES.draw(skill, Lead::default(), &mut rng) {
            Style::Search(effort) => Some(effort),
            Style::Learner(_) => None,
        });
        let limits = self.limits(effort, stop);
        let mut survey = self.survey(game, &limits, &mut rng);
        narrow(&mut survey);
        let (mv, share) = match (effort, &survey.moves[..]) {
            (_, [only]) => (point_of(only.at).into(), 0.0),
            (Some(Effort::Instinct(knowledge)), _) => {
                (point_of(instinct::choose(game, &survey, &self.engine.policy, knowledge, &mut rng)).into(), 0.0)
            }
            _ => {
                let estimate = self.search(game, &survey, limits, None, &mut rng);
                estimate.lines.first().map_or((Move::Pass, 0.0), |line| (line.moves[0], line.share))
            }
        };
        Choice { mv, is_hopeless: survey.is_hopeless && share < RESIGNING_SHARE && !stop.is_raised() }
    }

    fn on_the_clock(&self, game: &Go, clock: ClockReading) -> Self {
        Self { max_time: budget(game, clock), ..self.clone() }
    }
}

/// The time for one move. A large board has many more to go than the other games.
pub fn budget(game: &Go, clock: ClockReading) -> Duration {
    clock.budget_over(game.position().vacant().len() as u32 * 2 / 5)
}

impl Opponent<Go> for Computer {
    fn choose(&self, game: &Go, seed: u64, stop: &Stop) -> Result<Move, NoChoice> {
        Ok(self.decide(game, seed, stop)?.mv)
    }

    fn choose_with_clock(&self, game: &Go, clock: ClockReading, seed: u64, stop: &Stop) -> Result<Move, NoChoice> {
        self.on_the_clock(game, clock).choose(game, seed, stop)
    }

    fn choose_or_resign(
        &self,
        game: &Go,
        clock: Option<ClockReading>,
        seed: u64,
        stop: &Stop,
    ) -> Result<Option<Move>, NoChoice> {
        let computer = clock.map_or_else(|| self.clone(), |clock| self.on_the_clock(game, clock));
        let Choice { mv, is_hopeless } = computer.decide(game, seed, stop)?;
        // A record cannot begin with a resignation.
        Ok((!is_hopeless || game.played().is_empty()).then_some(mv))
    }

    /// Go has no draws by agreement to speak of, so it takes one only when it is well behind.
    fn accepts_draw(&self, game: &Go, seat: Side, stop: &Stop) -> bool {
        let lead = Ownership::of(game, stop).black_lead(game) * if seat == Side::Black { 1.0 } else { -1.0 };
        game.rules().handicap == 0 && lead < -2.0 * f32::from(game.position().size())
    }
}
