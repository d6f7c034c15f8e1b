use std::sync::{Arc, Mutex, PoisonError};

use shiziqi_play::{Task, Wake};
use shiziqi_rules::Game;

use super::search::{Analysis, Purpose, Search, is_same_search};

/// The analysis of one position, worked out on another thread.
pub struct BackgroundAnalysis<G: Game> {
    /// It is kept between positions, so that an outside engine is started once.
    search: Option<Search<G>>,
    asked: Option<(G, Purpose)>,
    /// Each position has its own, so that an old search cannot write to a new one's.
    latest: Arc<Mutex<Option<Analysis<G>>>>,
    task: Option<Task<()>>,
}

impl<G: Game> Default for BackgroundAnalysis<G> {
    fn default() -> Self {
        Self { search: None, asked: None, latest: Arc::default(), task: None }
    }
}

impl<G: Game + PartialEq> BackgroundAnalysis<G> {
    /// Keeps `search` at work on `game`, unless it has been. Returns whether it has just ended with no answer.
    pub fn update(&mut self, game: &G, purpose: Purpose, search: Option<Search<G>>, wake: &Wake) -> bool {
        let is_asked = self.asked.as_ref().is_some_and(|asked| (&asked.0, asked.1) == (game, purpose));
        if !is_asked || !is_same_search(self.search.as_ref(), search.as_ref()) {
            self.stop();
            self.search = search;
            self.start(game, purpose, wake);
        }
        if self.task.as_mut().and_then(Task::take).is_none() {
            return false;
        }
        self.task = None;
        self.latest().is_none()
    }

    /// Drops the work and its result.
    pub fn stop(&mut self) {
        if self.asked.take().is_some() {
            self.task = None;
            self.latest = Arc::default();
        }
    }

    pub fn is_working(&self) -> bool {
        self.task.is_some()
    }

    /// The deepest analysis so far.
    pub fn latest(&self) -> Option<Analysis<G>> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// The analysis, once the search has ended.
    pub fn finished(&self) -> Option<Analysis<G>> {
        if self.is_working() { None } else { self.latest() }
    }

    fn start(&mut self, game: &G, purpose: Purpose, wake: &Wake) {
        self.asked = Some((game.clone(), purpose));
        let Some(search) = self.search.clone().filter(|_| game.outcome().is_none()) else { return };
        let game = game.clone();
        let latest = self.latest.clone();
        let on_report = wake.clone();
        self.task = Some(Task::start(wake, move |stop| {
            search(&game, purpose, stop, &mut |analysis| {
                *latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(analysis);
                on_report.call();
            });
        }));
    }
}
