//! Guan Yu: what the buttons make him do.

use super::data::Tuning;
use super::input::{Button, Controls};

pub const HEARTS: u8 = 5;
/// After a hit nothing can hurt him for so long.
const SAFE_TICKS: u32 = 60;
const HURT_TICKS: u32 = 18;
/// After a parry that met nothing, so that pressing it over and over is no defence.
const PARRY_RECOVERY: u32 = 12;
/// A cut within so long of the last one's end goes on with the chain.
const CHAIN_TICKS: u32 = 20;
const RAISE_TICKS: u32 = 20;
/// From a cut's landing until the next may begin.
const FOLLOW_THROUGH: u32 = 6;
const JUMP_SPEED: i32 = 17;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeroAction {
    Stand,
    Walk,
    /// The first, second or third of the chain, from 0.
    Cut(u8),
    /// He lifts the blade for a heavy cut.
    Raise,
    Heavy,
    Parry,
    /// The moment after a parry that met a blow.
    Deflect,
    /// 拖刀计: he feigns flight, and turns with a great stroke.
    Counter,
    Hurt,
}

impl HeroAction {
    /// The age at which it lands, if it is a blow.
    pub fn lands_at(self) -> Option<u32> {
        match self {
            Self::Cut(2) => Some(8),
            Self::Cut(_) | Self::Heavy => Some(5),
            Self::Counter => Some(24),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hero {
    pub x: i32,
    pub y: i32,
    /// 1 for right, and -1 for left.
    pub facing: i32,
    pub action: HeroAction,
    /// The ticks since the action began.
    pub age: u32,
    pub hearts: u8,
    /// The ticks for which he cannot be hurt.
    pub safety: u32,
    pub is_mounted: bool,
    pub(super) parries: u8,
    pub(super) rise: i32,
    pub(super) slide: i32,
    /// The next cut of the chain, and the ticks left in which to make it.
    chain: (u8, u32),
    tuning: &'static Tuning,
}

impl Hero {
    pub(super) fn new(x: i32, is_mounted: bool, tuning: &'static Tuning) -> Self {
        Self {
            x,
            y: 0,
            facing: 1,
            action: HeroAction::Stand,
            age: 0,
            hearts: HEARTS,
            safety: 0,
            is_mounted,
            parries: 0,
            rise: 0,
            slide: 0,
            chain: (0, 0),
            tuning,
        }
    }

    pub fn reach(&self) -> i32 {
        let on_foot = match self.action {
            HeroAction::Counter => 290,
            HeroAction::Heavy => 200,
            _ => 180,
        };
        on_foot + if self.is_mounted { 50 } else { 0 }
    }

    /// The parries that he has made towards the counterstroke, and how many it takes.
    pub fn charge(&self) -> (u8, u8) {
        (self.parries, self.tuning.parries_to_charge)
    }

    pub fn is_charged(&self) -> bool {
        self.parries >= self.tuning.parries_to_charge
    }

    pub fn is_parrying(&self) -> bool {
        self.action == HeroAction::Parry && self.age < self.tuning.parry
    }

    pub(super) fn can_be_hurt(&self) -> bool {
        self.safety == 0 && self.action != HeroAction::Counter
    }

    /// Returns how far he wants to move, and whether he has jumped.
    pub(super) fn tick(&mut self, controls: &mut Controls) -> (i32, bool) {
        self.age += 1;
        self.safety = self.safety.saturating_sub(1);
        self.chain.1 = self.chain.1.saturating_sub(1);
        if self.length().is_some_and(|length| self.age >= length) {
            self.begin(if self.action == HeroAction::Raise { HeroAction::Heavy } else { HeroAction::Stand });
        }
        // He may spring up in the very tick of landing, or a sweep that came just then could not be avoided.
        let jumps = self.may_cancel() && self.y + self.rise <= 0 && controls.take(Button::Jump);
        if jumps {
            self.y = 0;
            self.rise = JUMP_SPEED;
            self.begin(HeroAction::Stand);
        }
        self.obey(controls);
        self.fall();
        let slide = self.slide;
        self.slide -= slide.signum();
        (self.steer(controls) + slide, jumps)
    }

    pub(super) fn fall(&mut self) {
        self.y = (self.y + self.rise).max(0);
        self.rise = if self.y == 0 { 0 } else { self.rise - 1 };
    }

    fn length(&self) -> Option<u32> {
        match self.action {
            HeroAction::Stand | HeroAction::Walk => None,
            HeroAction::Cut(2) | HeroAction::Heavy => Some(28),
            HeroAction::Cut(_) => Some(18),
            HeroAction::Raise => Some(RAISE_TICKS),
            HeroAction::Parry => Some(self.tuning.parry + PARRY_RECOVERY),
            HeroAction::Deflect => Some(10),
            HeroAction::Counter => Some(48),
            HeroAction::Hurt => Some(HURT_TICKS),
        }
    }

    /// Whether a parry, a jump or the counterstroke may break off what he is doing.
    fn may_cancel(&self) -> bool {
        !matches!(self.action, HeroAction::Parry | HeroAction::Counter | HeroAction::Hurt)
    }

    fn obey(&mut self, controls: &mut Controls) {
        let is_held = controls.held().contains(&Button::Cut);
        let is_between_cuts = match self.action {
            HeroAction::Cut(0 | 1) => Some(self.age) >= self.action.lands_at().map(|age| age + FOLLOW_THROUGH),
            HeroAction::Cut(_) => Some(self.age + 1) >= self.length(),
            _ => false,
        };
        let is_free =
            matches!(self.action, HeroAction::Stand | HeroAction::Walk | HeroAction::Raise | HeroAction::Deflect);
        if self.may_cancel() && self.is_charged() && controls.take(Button::Counter) {
            self.parries = 0;
            self.begin(HeroAction::Counter);
        } else if self.may_cancel() && controls.take(Button::Parry) {
            self.begin(HeroAction::Parry);
        } else if (is_free || is_between_cuts) && controls.take(Button::Cut) {
            let cut = if self.chain.1 > 0 { self.chain.0 } else { 0 };
            self.begin(HeroAction::Cut(cut));
            self.chain = ((cut + 1) % 3, self.length().unwrap_or(0) + CHAIN_TICKS);
        } else if is_between_cuts && is_held {
            self.begin(HeroAction::Raise);
        } else if self.action == HeroAction::Raise && !is_held {
            self.begin(HeroAction::Stand);
        }
    }

    fn steer(&mut self, controls: &mut Controls) -> i32 {
        let is_free = matches!(self.action, HeroAction::Stand | HeroAction::Walk);
        let may_turn = is_free || self.action == HeroAction::Raise || self.age == 0;
        let direction = if may_turn || self.y > 0 { controls.take_direction() } else { 0 };
        if may_turn && direction != 0 {
            self.facing = direction;
        }
        let action = if direction == 0 { HeroAction::Stand } else { HeroAction::Walk };
        if is_free && action != self.action {
            self.begin(action);
        }
        let speed = if self.is_mounted { 5 } else { 4 };
        let is_winding_up = Some(self.age) < self.action.lands_at();
        match self.action {
            HeroAction::Hurt => 0,
            HeroAction::Counter if is_winding_up => -2 * self.facing,
            _ if self.y > 0 => direction * (speed + 1),
            HeroAction::Walk => direction * speed,
            _ if is_winding_up => 3 * self.facing,
            _ => 0,
        }
    }

    pub(super) fn begin(&mut self, action: HeroAction) {
        self.action = action;
        self.age = 0;
    }

    /// The blow came from the side `from`.
    pub(super) fn deflect(&mut self, from: i32) {
        self.facing = from;
        self.parries = (self.parries + 1).min(self.tuning.parries_to_charge);
        self.begin(HeroAction::Deflect);
    }

    pub(super) fn hurt(&mut self, slide: i32) {
        self.hearts = self.hearts.saturating_sub(1);
        self.safety = SAFE_TICKS;
        self.slide = slide;
        self.begin(HeroAction::Hurt);
    }
}
