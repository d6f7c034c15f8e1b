use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::field::{Field, VISIBLE_ROWS};
use super::input::{Button, HeldButtons, Input, Repeat};
use super::piece::{Kind, Piece};
use super::scoring::{Clear, Spin, Streaks};
use crate::solo::{Random, Score, SoloGame, TICKS_PER_SECOND};

const MAX_LEVEL: u32 = 20;
const PREVIEW: usize = 6;
const LOCK_TICKS: u32 = 30;
const MAX_LOCK_RESTARTS: u32 = 15;
const SOFT_DROP_FACTOR: u64 = 20;
/// A hard drop this soon after a piece locked by itself was meant for that piece.
const LATE_DROP_TICKS: u32 = 6;
const SECOND: u64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Marathon,
    FortyLines,
    TwoMinutes,
    /// It has no end, and never speeds up. A row takes two seconds, and the lock delay one.
    Slow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub mode: Mode,
    /// The level that a marathon starts at.
    pub first_level: u8,
}

impl Default for Options {
    fn default() -> Self {
        Self { mode: Mode::Marathon, first_level: 1 }
    }
}

impl Mode {
    pub fn line_goal(self) -> Option<u32> {
        match self {
            Self::Marathon => Some(10 * MAX_LEVEL),
            Self::FortyLines => Some(40),
            Self::TwoMinutes | Self::Slow => None,
        }
    }

    pub fn tick_limit(self) -> Option<u32> {
        (self == Self::TwoMinutes).then_some(120 * TICKS_PER_SECOND)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Shifted,
    Turned,
    Held,
    HardDropped { from: Piece, to: Piece },
    Locked(Piece, Clear),
    LevelUp,
}

/// The piece that is falling.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Falling {
    piece: Piece,
    /// In sixtieths of a nanosecond, so that no tick is rounded.
    fallen: u64,
    lowest_row: i32,
    /// The ticks since it came to rest in its lowest row, or since the last restart. A kick upwards does not stop them.
    resting: Option<u32>,
    restarts: u32,
    /// The kick of its last move, if that was a turn.
    kick: Option<usize>,
    is_hinted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blocks {
    options: Options,
    field: Field,
    falling: Falling,
    queue: VecDeque<Kind>,
    random: Random,
    held: Option<Kind>,
    may_hold: bool,
    buttons: HeldButtons,
    streaks: Streaks,
    ticks: u32,
    no_drop_until: u32,
    points: u32,
    lines: u32,
    is_helped: bool,
    is_topped_out: bool,
}

impl Falling {
    fn new(kind: Kind) -> Self {
        let piece = Piece::new(kind);
        Self { piece, fallen: 0, lowest_row: bottom(piece), resting: None, restarts: 0, kick: None, is_hinted: false }
    }

    fn move_to(&mut self, piece: Piece, kick: Option<usize>) {
        self.piece = piece;
        self.kick = kick;
        if bottom(piece) < self.lowest_row {
            self.lowest_row = bottom(piece);
            self.resting = None;
            self.restarts = 0;
        }
    }

    /// A move by the player, which restarts the lock delay.
    fn steer_to(&mut self, piece: Piece, kick: Option<usize>) {
        if self.resting.is_some() && self.restarts < MAX_LOCK_RESTARTS {
            self.restarts += 1;
            self.resting = Some(0);
        }
        self.move_to(piece, kick);
    }
}

fn bottom(piece: Piece) -> i32 {
    piece.cells().into_iter().map(|(_, y)| y).min().unwrap_or(0)
}

impl Blocks {
    /// The game with another field and falling piece, for examples and tests.
    pub fn set_up(self, field: Field, piece: Piece) -> Self {
        Self { field, falling: Falling { piece, lowest_row: bottom(piece), ..Falling::new(piece.kind) }, ..self }
    }

    pub fn mode(&self) -> Mode {
        self.options.mode
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn piece(&self) -> Piece {
        self.falling.piece
    }

    pub fn preview(&self) -> impl Iterator<Item = Kind> {
        self.queue.iter().copied().take(PREVIEW)
    }

    pub fn held(&self) -> Option<Kind> {
        self.held
    }

    pub fn may_hold(&self) -> bool {
        self.may_hold
    }

    pub fn buttons_down(&self) -> impl Iterator<Item = Button> {
        self.buttons.buttons()
    }

    pub fn repeat(&self) -> Repeat {
        self.buttons.repeat
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn points(&self) -> u32 {
        self.points
    }

    pub fn lines(&self) -> u32 {
        self.lines
    }

    pub fn level(&self) -> u32 {
        match self.options.mode {
            Mode::Marathon => (u32::from(self.options.first_level.max(1)) + self.lines / 10).min(MAX_LEVEL),
            Mode::FortyLines | Mode::TwoMinutes => (1 + self.lines / 10).min(MAX_LEVEL),
            Mode::Slow => 1,
        }
    }

    pub fn is_hint_shown(&self) -> bool {
        self.falling.is_hinted
    }

    pub fn is_topped_out(&self) -> bool {
        self.is_topped_out
    }

    /// How much of the lock delay has passed, from 0 to 1.
    pub fn lock_progress(&self) -> f32 {
        (self.falling.resting.unwrap_or(0) as f32 / self.lock_ticks() as f32).min(1.0)
    }

    /// How many ticks it takes until anything but the clock can change, unless there is an input.
    pub fn ticks_to_a_change(&self) -> u32 {
        let is_grounded = self.field.moved(self.falling.piece, (0, -1)).is_none();
        if is_grounded || self.falling.resting.is_some() || self.buttons_down().next().is_some() {
            return 1;
        }
        let row = self.nanoseconds_a_row() * u64::from(TICKS_PER_SECOND);
        row.saturating_sub(self.falling.fallen).div_ceil(SECOND).max(1) as u32
    }

    fn lock_ticks(&self) -> u32 {
        if self.options.mode == Mode::Slow { 2 * LOCK_TICKS } else { LOCK_TICKS }
    }

    /// In whole numbers, so that every machine agrees.
    fn nanoseconds_a_row(&self) -> u64 {
        let above_first = u64::from(self.level() - 1);
        let first = if self.options.mode == Mode::Slow { 2 * SECOND } else { SECOND };
        (0..above_first).fold(first, |time, _| time * (800 - 7 * above_first) / 1000)
    }

    fn next_kind(&mut self) -> Kind {
        if self.queue.len() <= PREVIEW {
            let mut bag = Kind::ALL;
            self.random.shuffle(&mut bag);
            self.queue.extend(bag);
        }
        self.queue.pop_front().unwrap_or(Kind::I)
    }

    fn spawn(&mut self, kind: Kind) {
        self.falling = Falling::new(kind);
        self.is_topped_out |= !self.field.has_room(self.falling.piece);
    }

    fn press(&mut self, button: Button) -> Vec<Event> {
        match button {
            Button::Left => self.shift(-1, 1),
            Button::Right => self.shift(1, 1),
            Button::TurnRight | Button::TurnLeft => {
                let turned = self.field.turned(self.falling.piece, button == Button::TurnRight);
                let Some((kick, piece)) = turned else { return Vec::new() };
                self.falling.steer_to(piece, Some(kick));
                vec![Event::Turned]
            }
            Button::SoftDrop => {
                self.fall(1);
                self.falling.fallen = 0;
                Vec::new()
            }
            Button::HardDrop if self.ticks >= self.no_drop_until => {
                let from = self.falling.piece;
                while self.fall(2) {}
                [vec![Event::HardDropped { from, to: self.falling.piece }], self.lock()].concat()
            }
            Button::Hold if self.may_hold => {
                let kind = self.held.replace(self.falling.piece.kind).unwrap_or_else(|| self.next_kind());
                self.spawn(kind);
                self.may_hold = false;
                vec![Event::Held]
            }
            Button::HardDrop | Button::Hold => Vec::new(),
        }
    }

    fn shift(&mut self, way: i32, most: usize) -> Vec<Event> {
        let step = |&piece: &Piece| self.field.moved(piece, (way, 0));
        let Some(piece) = std::iter::successors(step(&self.falling.piece), step).take(most).last() else {
            return Vec::new();
        };
        self.falling.steer_to(piece, None);
        vec![Event::Shifted]
    }

    /// Returns whether there was room to fall by a row.
    fn fall(&mut self, points: u32) -> bool {
        let Some(lower) = self.field.moved(self.falling.piece, (0, -1)) else { return false };
        self.falling.move_to(lower, None);
        self.points = self.points.saturating_add(points);
        true
    }

    fn apply_gravity(&mut self) {
        let is_soft = self.buttons_down().any(|button| button == Button::SoftDrop);
        let row = self.nanoseconds_a_row() * u64::from(TICKS_PER_SECOND);
        self.falling.fallen += if is_soft { SOFT_DROP_FACTOR * SECOND } else { SECOND };
        while self.falling.fallen >= row {
            self.falling.fallen = if self.fall(is_soft.into()) { self.falling.fallen - row } else { 0 };
        }
    }

    fn lock(&mut self) -> Vec<Event> {
        let Falling { piece, kick, .. } = self.falling;
        let level = self.level();
        let spin = Spin::of(piece, kick, &self.field);
        let clear = self.streaks.score(self.field.lock(piece), spin, level);
        self.points = self.points.saturating_add(clear.points);
        self.lines += clear.rows.len() as u32;
        self.is_topped_out = bottom(piece) >= VISIBLE_ROWS as i32;
        self.may_hold = true;
        if !self.is_over() {
            let kind = self.next_kind();
            self.spawn(kind);
        }
        [Event::Locked(piece, clear)].into_iter().chain((self.level() > level).then_some(Event::LevelUp)).collect()
    }
}

impl SoloGame for Blocks {
    const NAME: &'static str = "blocks";
    type Options = Options;
    type Input = Input;
    type Event = Event;

    fn start(options: Options, seed: u64) -> Self {
        let mut game = Self {
            options,
            field: Field::default(),
            falling: Falling::new(Kind::I),
            queue: VecDeque::new(),
            random: Random::new(seed),
            held: None,
            may_hold: true,
            buttons: HeldButtons::default(),
            streaks: Streaks::default(),
            ticks: 0,
            no_drop_until: 0,
            points: 0,
            lines: 0,
            is_helped: false,
            is_topped_out: false,
        };
        game.falling = Falling::new(game.next_kind());
        game
    }

    fn apply(&mut self, input: &Input) -> Vec<Event> {
        match *input {
            Input::Press(button) if self.buttons.press(button) => return self.press(button),
            Input::Press(_) => {}
            Input::Release(button) => self.buttons.release(button),
            Input::SetRepeat(repeat) => self.buttons.repeat = repeat,
            Input::Hint => {
                self.falling.is_hinted = true;
                self.is_helped = true;
            }
        }
        Vec::new()
    }

    fn tick(&mut self) -> Vec<Event> {
        self.ticks += 1;
        let mut events = self.buttons.tick().map_or_else(Vec::new, |(way, most)| self.shift(way, most));
        self.apply_gravity();
        let is_grounded = self.field.moved(self.falling.piece, (0, -1)).is_none();
        self.falling.resting = self.falling.resting.map(|ticks| ticks + 1).or(is_grounded.then_some(0));
        if is_grounded && self.falling.resting >= Some(self.lock_ticks()) {
            events.append(&mut self.lock());
            self.no_drop_until = self.ticks + LATE_DROP_TICKS;
        }
        events
    }

    fn is_over(&self) -> bool {
        self.is_topped_out
            || self.mode().line_goal().is_some_and(|goal| self.lines >= goal)
            || self.mode().tick_limit().is_some_and(|limit| self.ticks >= limit)
    }

    /// Forty lines are ranked by their time alone.
    fn score(&self) -> Option<Score> {
        let value = match self.mode() {
            Mode::FortyLines => self.mode().line_goal().filter(|&goal| self.lines >= goal)?,
            Mode::Marathon | Mode::TwoMinutes | Mode::Slow => self.points,
        };
        Some(Score { value, is_helped: self.is_helped })
    }

    fn is_more_better(_: Options) -> bool {
        true
    }
}
