//! One player's game: its clock, its pauses, its saving and its score.

use egui::Context;
use shiziqi_rules::solo::{Run, TICKS_PER_SECOND};

use super::autosave::{Autosave, Current};
use super::content::{Presence, SoloContent, SoloView};
use super::fixed_steps::FixedSteps;
use super::scores::{BestGame, Scores, Table};
use crate::services::{Services, Sound};
use crate::widgets::MomentState;

/// A game that is left alone pauses, so that its clock stays true and the window comes to rest.
const IDLE_TICKS: u32 = 5 * 60 * TICKS_PER_SECOND;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// It has had no input, so it is not saved and locks no settings.
    Ready,
    Playing,
    Paused,
    Over,
}

pub struct Session<G: SoloContent> {
    pub player: Option<u64>,
    pub run: Run<G>,
    pub view: G::View,
    /// The day whose challenge it is.
    pub daily: Option<String>,
    pub phase: Phase,
    pub scores: Scores<G>,
    /// Whether the finished game has beaten the player's best.
    pub is_new_best: bool,
    pub moment: MomentState,
    /// `None` while the clock stands still.
    steps: Option<FixedSteps>,
    idle_ticks: u32,
    autosave: Autosave<G>,
    unsaved_ticks: u32,
}

impl<G: SoloContent> Session<G> {
    /// Takes up the game that the player at the screen left, or else has `fresh` ready.
    pub fn open(fresh: Run<G>, services: &mut Services) -> Self {
        let player = services.my_id();
        let data = services.platform.folders.data();
        let autosave = Autosave::new(data, player);
        let left = services.notices.opened(autosave.store.path(), autosave.store.open());
        let mut session = Self {
            player,
            run: fresh,
            view: G::View::default(),
            daily: None,
            phase: Phase::Ready,
            scores: services.notices.open(&Scores::store(data, player)).unwrap_or_default(),
            is_new_best: false,
            moment: MomentState::None,
            steps: None,
            idle_ticks: 0,
            autosave,
            unsaved_ticks: 0,
        };
        if let Some(Current { daily, record: Some(record) }) = left {
            session.run = Run::replay(record);
            session.daily = daily;
            session.phase = Phase::Playing;
            session.handle_events(Vec::new(), services);
            session.interrupt(services);
        }
        session
    }

    pub fn replace(&mut self, run: Run<G>, daily: Option<String>, services: &mut Services) {
        if self.is_under_way() {
            self.autosave.save(&Current { daily: None, record: None }, &mut services.notices);
        }
        self.run = run;
        self.view = G::View::default();
        self.daily = daily;
        self.phase = Phase::Ready;
        self.is_new_best = false;
        self.moment = MomentState::None;
        self.steps = None;
        self.idle_ticks = 0;
    }

    pub fn options(&self) -> G::Options {
        self.run.record().options
    }

    pub fn table(&self) -> Table<G::Options> {
        self.daily.clone().map_or(Table::Of(G::table(self.options())), Table::Daily)
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Paused)
    }

    pub fn has_never_played(&self) -> bool {
        self.scores.played == 0 && !self.is_under_way()
    }

    pub fn presence(&self) -> Presence {
        match self.phase {
            Phase::Ready if !G::is_timed(self.options()) => Presence::Live,
            Phase::Playing => Presence::Live,
            Phase::Ready | Phase::Paused => Presence::Covered,
            Phase::Over => Presence::Watched,
        }
    }

    pub fn play_on(&mut self, services: &Services) {
        if matches!(self.phase, Phase::Ready | Phase::Paused) {
            self.phase = Phase::Playing;
            self.steps = Some(FixedSteps::start(services.time));
            self.idle_ticks = 0;
        }
    }

    pub fn pause(&mut self, services: &mut Services) {
        if self.phase == Phase::Playing {
            for input in self.run.game().releases() {
                self.run.apply(input);
            }
            self.phase = Phase::Paused;
            self.steps = None;
            self.save(services);
        }
    }

    /// Pauses a timed game. Any other goes on by itself at the next [`Self::advance`].
    pub fn interrupt(&mut self, services: &mut Services) {
        if G::is_timed(self.options()) {
            self.pause(services);
        } else if self.steps.take().is_some() && self.is_under_way() {
            self.save(services);
        }
    }

    /// Runs the ticks that are due.
    pub fn advance(&mut self, services: &mut Services) {
        let is_thinking = G::CLOCK_RUNS_AT_ONCE && self.presence() == Presence::Live && self.idle_ticks < IDLE_TICKS;
        if !(self.phase == Phase::Playing || is_thinking) || self.run.game().is_resting() {
            self.steps = None;
            return;
        }
        let due = self.steps.get_or_insert(FixedSteps::start(services.time)).due(services.time, G::TICKS_A_FRAME);
        for _ in 0..due {
            let events = self.run.tick();
            self.handle_events(events, services);
        }
        self.idle_ticks += due;
        self.unsaved_ticks += due;
        if self.idle_ticks >= IDLE_TICKS {
            self.pause(services);
        }
        let seconds_between_saves = if G::IS_REAL_TIME { 1 } else { 5 };
        if self.phase == Phase::Playing && self.unsaved_ticks >= seconds_between_saves * TICKS_PER_SECOND {
            self.unsaved_ticks = 0;
            self.autosave.save_in_background(self.current(), &mut services.notices);
        }
    }

    /// It comes after the frame's inputs, since they may have set something moving.
    pub fn ask_for_next_frame(&self, ctx: &Context, services: &Services) {
        if let Some(steps) = &self.steps {
            let to_regular_frame = G::TICKS_A_FRAME - self.run.record().ticks() % G::TICKS_A_FRAME;
            ctx.request_repaint_after(
                steps.until(to_regular_frame.min(self.run.game().ticks_to_a_change()), services.time),
            );
        }
    }

    pub fn apply(&mut self, input: G::Input, services: &mut Services) {
        if self.presence() == Presence::Live {
            self.play_on(services);
            self.idle_ticks = 0;
            let events = self.run.apply(input);
            self.handle_events(events, services);
        }
    }

    fn handle_events(&mut self, events: Vec<G::Event>, services: &mut Services) {
        if self.phase == Phase::Playing && self.run.is_over() {
            self.finish(services);
        } else if !events.is_empty() && !G::IS_REAL_TIME {
            self.save(services);
        }
        for event in events {
            if let Some(sound) = self.view.react(event, self.run.game(), services.time.as_secs_f64()) {
                services.play(sound);
            }
        }
    }

    fn current(&self) -> Current<G> {
        Current { daily: self.daily.clone(), record: Some(self.run.record().clone()) }
    }

    fn save(&mut self, services: &mut Services) {
        self.unsaved_ticks = 0;
        self.autosave.save(&self.current(), &mut services.notices);
    }

    /// Until its score is written, the game stays in the autosave, and is scored at the next start.
    fn finish(&mut self, services: &mut Services) {
        self.phase = Phase::Over;
        self.steps = None;
        self.moment = MomentState::Due;
        self.save(services);
        let ending = self.run.game().ending(&services.translator);
        let game = self.run.game().score().map(|score| BestGame {
            day: self.daily.clone().unwrap_or_else(|| services.today()),
            is_daily: self.daily.is_some(),
            score,
            stars: ending.stars.unwrap_or(0),
            record: self.run.record().clone(),
        });
        let best = self.scores.table(&self.table()).first().map(|best| best.rank());
        self.is_new_best = game.as_ref().zip(best).is_some_and(|(game, best)| game.rank() < best);
        let add = |scores: &mut Scores<G>| {
            scores.played = scores.played.saturating_add(1);
            if let Some(game) = &game {
                scores.add(game.clone());
            }
        };
        let store = Scores::store(services.platform.folders.data(), self.player);
        match services.notices.note_saving(store.path(), store.update(add)) {
            Some(scores) => {
                self.scores = scores;
                self.autosave.save(&Current { daily: None, record: None }, &mut services.notices);
            }
            None => add(&mut self.scores),
        }
        services.play(if ending.is_won || self.is_new_best { Sound::Win } else { Sound::Loss });
    }
}
