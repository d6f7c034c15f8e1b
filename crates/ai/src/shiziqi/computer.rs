use std::num::NonZeroUsize;
use std::time::Duration;

use fastrand::Rng;
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Move, Shiziqi, Side, Value};

use super::search::{Estimate, SearchSettings, search};
use crate::driver::{Limits, TimeManager};
use crate::{Level, NoChoice, Opponent, Stop};

/// Short enough that a move takes under a second even on a busy machine.
const MASTER_TIME: Duration = Duration::from_millis(900);

/// The alpha-beta opponent.
///
/// Levels below Master are amounts of work, so a game and a seed give the same move on every machine.
#[derive(Clone, Copy, Debug)]
pub struct Computer {
    level: Level,
    time: Duration,
    threads: NonZeroUsize,
}

impl Computer {
    /// Makes a computer player of this level.
    pub fn new(level: Level) -> Self {
        Self { level, time: MASTER_TIME, threads: NonZeroUsize::MIN }
    }

    /// Sets Master's time for a move. Other levels ignore it.
    pub fn with_time(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// Sets how many threads Master searches on. Other levels use one.
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Searches for a move, and returns it with its score. Returns `None` if the game is over.
    pub fn think(&self, game: &Shiziqi, seed: u64, stop: &Stop) -> Option<Estimate> {
        let mut rng = Rng::with_seed(seed);
        let mut settings = self.settings(stop);
        if rng.u8(..100) < self.oversight_percent() {
            settings.limits.depth = 0;
        }
        search(game, &settings, &mut rng)
    }

    fn settings(&self, stop: &Stop) -> SearchSettings {
        let fixed = |depth, nodes, network_share, noise| SearchSettings {
            limits: Limits::fixed_work(depth, nodes, stop),
            threads: 1,
            network_share,
            noise,
        };
        match self.level {
            Level::Beginner => fixed(1, 2_000, 0, 300),
            Level::Easy => fixed(2, 2_000, 1, 100),
            Level::Medium => fixed(3, 10_000, 2, 100),
            Level::Hard => fixed(6, 100_000, 6, 80),
            Level::Master => SearchSettings {
                limits: TimeManager::start(self.time).limit(Limits::until(stop)),
                threads: self.threads.get(),
                network_share: 16,
                noise: 6,
            },
        }
    }

    /// How often this level moves without looking at the reply, as a child does.
    fn oversight_percent(&self) -> u8 {
        match self.level {
            Level::Beginner => 50,
            Level::Easy => 25,
            Level::Medium => 3,
            Level::Hard | Level::Master => 0,
        }
    }
}

impl Opponent<Shiziqi> for Computer {
    fn choose(&self, game: &Shiziqi, seed: u64, stop: &Stop) -> Result<Move, NoChoice> {
        self.think(game, seed, stop).map(|estimate| estimate.best).ok_or(NoChoice::GameOver)
    }

    /// Declines if it has more stones or sees a win.
    fn accepts_draw(&self, game: &Shiziqi, seat: Side, stop: &Stop) -> bool {
        let stones = |side| game.position().stones(side).len();
        let forced = || search(game, &self.settings(stop), &mut Rng::with_seed(0))?.forced;
        let sees_a_win = || match forced() {
            Some(Value::Win(_)) => game.turn() == seat,
            Some(Value::Loss(_)) => game.turn() != seat,
            Some(Value::Draw) | None => false,
        };
        stones(seat) <= stones(!seat) && !sees_a_win()
    }
}
