//! Hints, analysis and review for a game whose computer estimates and does not know.

mod review;
mod study;

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use shiziqi_ai::{Evaluation, Stop};
use shiziqi_play::{Task, Wake};
use shiziqi_rules::Game;

use super::board_game::BoardGame;
use crate::services::{Services, Translator};
use crate::widgets::SideColour;
pub use review::Review;
pub use study::Study;

const HINT_TIME: Duration = Duration::from_millis(700);

pub fn all_cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

#[derive(Clone)]
pub struct Advice<G: Game> {
    pub action: G::Action,
    /// The play that is expected.
    pub line: Vec<G::Action>,
    /// For the colour to move.
    pub prospect: Evaluation,
    /// 0 if the action came with no opinion.
    pub depth: u8,
}

/// Thinks about a game for so long, and tells each opinion on the way. One that fails tells none.
pub type Search<G> = Arc<dyn Fn(&G, Duration, &Stop, &mut dyn FnMut(Advice<G>)) + Send + Sync>;

pub trait Analysable: BoardGame + PartialEq {
    fn judge(services: &Services) -> Search<Self>;

    /// The colour that is next put down or moved, whoever chooses how.
    fn colour_to_move(&self) -> SideColour {
        self.colour(self.turn())
    }

    /// An action taken here, in a few letters.
    fn name(&self, action: Self::Action, _shell: &Services) -> String {
        action.to_string()
    }
}

/// Where the player goes from a review or an analysis.
pub enum Leaving<G> {
    Back,
    /// To the game, as it stood after so many actions.
    Retry(usize),
    PlayFrom(Box<G>),
}

/// The judge's opinion of one position, worked out in the background.
pub struct BackgroundAnalysis<G: Game> {
    judge: Option<Search<G>>,
    asked: Option<G>,
    /// Each question has its own, so an old search cannot write to a new one's.
    latest: Arc<Mutex<Option<Advice<G>>>>,
    task: Option<Task<()>>,
}

impl<G: Game> Default for BackgroundAnalysis<G> {
    fn default() -> Self {
        Self { judge: None, asked: None, latest: Arc::default(), task: None }
    }
}

impl<G: Analysable> BackgroundAnalysis<G> {
    /// Works on `game` for so long, unless it already has.
    pub fn consult(&mut self, game: &G, time: Duration, services: &Services) {
        if self.task.as_mut().and_then(Task::take).is_some() {
            self.task = None;
        }
        if self.asked.as_ref() == Some(game) {
            return;
        }
        self.rest();
        self.asked = Some(game.clone());
        let judge = self.judge.get_or_insert_with(|| G::judge(services)).clone();
        let (game, latest, wake): (_, _, Wake) = (game.clone(), self.latest.clone(), services.wake.clone());
        self.task = game.outcome().is_none().then(|| {
            Task::start(&services.wake, move |stop| {
                judge(&game, time, stop, &mut |advice| {
                    *latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(advice);
                    wake.call();
                })
            })
        });
    }

    /// Gives the hint once it is ready, for as long as one `is_wanted`.
    pub fn hint(&mut self, game: &G, is_wanted: bool, services: &Services) -> Option<Advice<G>> {
        if is_wanted {
            self.consult(game, HINT_TIME, services)
        } else {
            self.rest()
        };
        self.advice().filter(|_| !self.is_working())
    }

    /// Drops its work and its advice.
    pub fn rest(&mut self) {
        if self.asked.take().is_some() {
            (self.task, self.latest) = (None, Arc::default());
        }
    }

    pub fn is_working(&self) -> bool {
        self.task.is_some()
    }

    /// The deepest so far.
    pub fn advice(&self) -> Option<Advice<G>> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

/// What to say while there is no advice.
pub fn excuse(is_working: bool, translator: &Translator) -> String {
    translator.text(if is_working { "state-thinking" } else { "analyst-failed" })
}

/// How a game stands, given its prospect for the colour to move.
fn to_text<G: Analysable>(game: &G, prospect: Evaluation, translator: &Translator) -> String {
    let (mover, percent) = (game.colour_to_move(), (100.0 * prospect.share()).round().clamp(1.0, 99.0) as u16);
    let other = G::COLOURS[usize::from(mover == G::COLOURS[0])];
    let about = |key, side: SideColour, number: u16| {
        translator.format(key, [("side", translator.colour(side).into()), ("number", number.into())])
    };
    match prospect {
        Evaluation::Win(moves) => about("prospect-forced", mover, moves),
        Evaluation::Loss(moves) => about("prospect-forced", other, moves),
        Evaluation::Chance(_) if percent >= 58 => about("prospect-ahead", mover, percent),
        Evaluation::Chance(_) if percent <= 42 => about("prospect-ahead", other, 100 - percent),
        Evaluation::Chance(_) => translator.text("prospect-even"),
    }
}

fn result<G: Analysable>(game: &G, winner: Option<G::Seat>, translator: &Translator) -> String {
    winner.map_or_else(
        || translator.text("result-draw"),
        |seat| translator.text_for_side("result-side", game.colour(seat)),
    )
}
