use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::{SoloGame, TICKS_PER_SECOND};

/// A game ends after 12 hours of play or so many inputs, and a longer record is refused.
const MAX_TICKS: u32 = 12 * 60 * 60 * TICKS_PER_SECOND;
const MAX_INPUTS: usize = 100_000;

/// All that is needed to replay a game.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "", into = "RecordText<G::Options>", try_from = "RecordText<G::Options>")]
pub struct SoloRecord<G: SoloGame> {
    pub options: G::Options,
    pub seed: u64,
    ticks: u32,
    /// Each comes after so many ticks.
    inputs: Vec<(u32, G::Input)>,
}

impl<G: SoloGame> PartialEq for SoloRecord<G> {
    fn eq(&self, other: &Self) -> bool {
        (self.options, self.seed, self.ticks, &self.inputs) == (other.options, other.seed, other.ticks, &other.inputs)
    }
}

impl<G: SoloGame> SoloRecord<G> {
    pub fn ticks(&self) -> u32 {
        self.ticks
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RecordText<O> {
    options: O,
    seed: u64,
    ticks: u32,
    /// Words such as `12:drop`, where 12 is the ticks since the input before.
    inputs: String,
}

impl<G: SoloGame> From<SoloRecord<G>> for RecordText<G::Options> {
    fn from(SoloRecord { options, seed, ticks, inputs }: SoloRecord<G>) -> Self {
        let mut text = String::new();
        let mut before = 0;
        for (tick, input) in inputs {
            _ = write!(text, "{}:{input} ", tick - before);
            before = tick;
        }
        text.pop();
        Self { options, seed, ticks, inputs: text }
    }
}

impl<G: SoloGame> TryFrom<RecordText<G::Options>> for SoloRecord<G> {
    type Error = String;

    fn try_from(RecordText { options, seed, ticks, inputs: text }: RecordText<G::Options>) -> Result<Self, String> {
        let text = crate::plain_text(&text);
        if ticks > MAX_TICKS || text.split_whitespace().count() > MAX_INPUTS {
            return Err("the game is too long".into());
        }
        let mut inputs = Vec::new();
        let mut tick = 0_u32;
        for word in text.split_whitespace() {
            let read = |(wait, input): (&str, &str)| Some((tick.checked_add(wait.parse().ok()?)?, input.parse().ok()?));
            let Some(timed) = word.split_once(':').and_then(read).filter(|timed| timed.0 <= ticks) else {
                return Err(format!("input {} is not understood", inputs.len() + 1));
            };
            tick = timed.0;
            inputs.push(timed);
        }
        Ok(Self { options, seed, ticks, inputs })
    }
}

/// A game, and the record that has led to it.
#[derive(Clone)]
pub struct Run<G: SoloGame> {
    game: G,
    record: SoloRecord<G>,
}

impl<G: SoloGame> Run<G> {
    pub fn new(options: G::Options, seed: u64) -> Self {
        Self { game: G::start(options, seed), record: SoloRecord { options, seed, ticks: 0, inputs: Vec::new() } }
    }

    /// The game at the end of a record.
    pub fn replay(record: SoloRecord<G>) -> Self {
        let mut playback = Playback::new(record);
        while !playback.is_at_end() {
            playback.step();
        }
        playback.run
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn record(&self) -> &SoloRecord<G> {
        &self.record
    }

    pub fn is_over(&self) -> bool {
        self.game.is_over() || self.record.ticks >= MAX_TICKS || self.record.inputs.len() >= MAX_INPUTS
    }

    pub fn apply(&mut self, input: G::Input) -> Vec<G::Event> {
        if self.is_over() {
            return Vec::new();
        }
        let events = self.game.apply(&input);
        self.record.inputs.push((self.record.ticks, input));
        events
    }

    pub fn tick(&mut self) -> Vec<G::Event> {
        if self.is_over() {
            return Vec::new();
        }
        self.record.ticks += 1;
        self.game.tick()
    }
}

/// A record that is being replayed.
pub struct Playback<G: SoloGame> {
    run: Run<G>,
    whole: SoloRecord<G>,
}

impl<G: SoloGame> Playback<G> {
    pub fn new(whole: SoloRecord<G>) -> Self {
        Self { run: Run::new(whole.options, whole.seed), whole }
    }

    pub fn run(&self) -> &Run<G> {
        &self.run
    }

    pub fn whole(&self) -> &SoloRecord<G> {
        &self.whole
    }

    pub fn is_at_end(&self) -> bool {
        self.run.is_over() || (self.run.record.ticks >= self.whole.ticks && self.due_input().is_none())
    }

    /// Applies the inputs that are due, and then a tick.
    pub fn step(&mut self) -> Vec<G::Event> {
        let mut events = Vec::new();
        while let Some(input) = self.due_input().filter(|_| !self.run.is_over()) {
            events.append(&mut self.run.apply(input));
        }
        if self.run.record.ticks < self.whole.ticks {
            events.append(&mut self.run.tick());
        }
        events
    }

    fn due_input(&self) -> Option<G::Input> {
        let (tick, input) = self.whole.inputs.get(self.run.record.inputs.len())?;
        (*tick <= self.run.record.ticks).then(|| input.clone())
    }
}
