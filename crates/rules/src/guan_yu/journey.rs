//! The passes one after another, with their stories, falls and grades.

use serde::{Deserialize, Serialize};

use super::data::{Checkpoints, Difficulty, PASS_COUNT};
use super::input::{Button, Controls, Input};
use super::stage::{Event, Stage};
use crate::solo::{Random, Score, SoloGame};

/// A fall is shown for so long, so that presses which were meant for the fight do not hide it.
const FALL_TICKS: u32 = 40;
const VICTORY_TICKS: u32 = 180;
/// The general is lifted away before the travellers go on.
const SETTING_OUT: u32 = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub difficulty: Difficulty,
    /// One pass alone, from 1, or 0 for all five. A higher number means the last.
    pub pass: u8,
}

impl Options {
    /// From 0.
    pub fn single_pass(self) -> Option<usize> {
        usize::from(self.pass).min(PASS_COUNT).checked_sub(1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Story,
    Fight,
    /// Each has lasted for so many ticks.
    Fallen(u32),
    Victory(u32),
    Grade,
    Over,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PassResult {
    /// From 0.
    pub pass: usize,
    /// These count every attempt.
    pub ticks: u32,
    pub falls: u32,
    pub hits_taken: u32,
}

impl PassResult {
    pub fn stars(&self) -> u8 {
        match (self.falls, self.hits_taken) {
            (0, 0..=2) => 3,
            (0, _) => 2,
            _ => 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journey {
    options: Options,
    phase: Phase,
    stage: Stage,
    controls: Controls,
    /// The pass in hand, so far.
    current: PassResult,
    results: Vec<PassResult>,
    ticks: u32,
}

impl Journey {
    pub fn options(&self) -> Options {
        self.options
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// Of the passes that are won.
    pub fn results(&self) -> &[PassResult] {
        &self.results
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn falls(&self) -> u32 {
        self.results.iter().chain([&self.current]).map(|result| result.falls).sum()
    }

    /// The mean of the passes' stars, to the nearest.
    pub fn stars(&self) -> u8 {
        let count = self.results.len().max(1) as u8;
        (self.results.iter().map(PassResult::stars).sum::<u8>() + count / 2) / count
    }

    /// Whether nothing happens until [`Input::Continue`].
    pub fn is_waiting(&self) -> bool {
        matches!(self.phase, Phase::Story | Phase::Fallen(FALL_TICKS) | Phase::Grade)
    }

    pub fn held_buttons(&self) -> &[Button] {
        self.controls.held()
    }

    fn go_on(&mut self) -> Vec<Event> {
        let (pass, difficulty, random) = (self.stage.pass, self.options.difficulty, self.stage.random.clone());
        match self.phase {
            Phase::Grade => {
                self.stage = Stage::new(pass + 1, 0, difficulty, random);
                self.phase = Phase::Story;
                return Vec::new();
            }
            Phase::Fallen(_) => {
                let (wave, count) = self.stage.waves();
                let checkpoint = match difficulty.tuning().checkpoints {
                    Checkpoints::EachFight => wave,
                    Checkpoints::General if wave + 1 == count => wave,
                    _ => 0,
                };
                self.stage = Stage::new(pass, checkpoint, difficulty, random);
            }
            _ => {}
        }
        self.controls.forget_presses();
        self.phase = Phase::Fight;
        vec![Event::PassBegun]
    }

    fn fight(&mut self) -> Vec<Event> {
        let mut events = self.stage.tick(&mut self.controls);
        self.current.ticks += 1;
        if self.stage.is_won() {
            self.current.hits_taken += self.stage.hits_taken;
            self.results.push(PassResult { pass: self.stage.pass, ..std::mem::take(&mut self.current) });
            self.phase = Phase::Victory(0);
            events.push(Event::PassWon);
        } else if self.stage.is_lost() {
            self.current.hits_taken += self.stage.hits_taken;
            self.current.falls += 1;
            self.phase = Phase::Fallen(0);
            events.push(Event::Fell);
        }
        events
    }
}

impl SoloGame for Journey {
    const NAME: &'static str = "guan-yu";
    type Options = Options;
    type Input = Input;
    type Event = Event;

    fn start(options: Options, seed: u64) -> Self {
        let pass = options.single_pass().unwrap_or(0);
        Self {
            options,
            phase: Phase::Story,
            stage: Stage::new(pass, 0, options.difficulty, Random::new(seed)),
            controls: Controls::default(),
            current: PassResult::default(),
            results: Vec::new(),
            ticks: 0,
        }
    }

    fn apply(&mut self, input: &Input) -> Vec<Event> {
        match *input {
            Input::Continue if self.is_waiting() => return self.go_on(),
            Input::Continue => {}
            Input::Press(button) => self.controls.press(button),
            Input::Release(button) => self.controls.release(button),
        }
        Vec::new()
    }

    fn tick(&mut self) -> Vec<Event> {
        if self.is_waiting() || self.is_over() {
            return Vec::new();
        }
        self.ticks += 1;
        let is_last = self.options.single_pass().is_some() || self.stage.pass + 1 == PASS_COUNT;
        self.phase = match self.phase {
            Phase::Fallen(ticks) => Phase::Fallen(ticks + 1),
            Phase::Victory(VICTORY_TICKS) if is_last => Phase::Over,
            Phase::Victory(VICTORY_TICKS) => Phase::Grade,
            Phase::Victory(ticks) => Phase::Victory(ticks + 1),
            _ => return self.fight(),
        };
        self.stage.settle();
        if let Phase::Victory(SETTING_OUT..) = self.phase {
            self.stage.go_to_the_gate();
        }
        let won = self.results.last_mut().filter(|_| self.stage.is_won());
        won.unwrap_or(&mut self.current).ticks += 1;
        Vec::new()
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    fn score(&self) -> Option<Score> {
        self.is_over().then(|| Score { value: self.falls(), is_helped: false })
    }

    fn is_more_better(_: Options) -> bool {
        false
    }
}
