//! One soldier or general: where he goes, and when he attacks.

use super::STAGE_WIDTH;
use super::data::{Attack, Defence, EnemyKind, Motion, Puppet, Tactic, Tuning};
use crate::solo::Random;

/// No enemy stands or attacks nearer than this to the edge of the stage, so all of him is in sight.
const MARGIN: i32 = 100;
/// A general strides so much further in before he begins.
const GENERALS_ENTRANCE: i32 = 90;
/// Between two who wait on the same side.
const SPACING: i32 = 85;
const LEAP_TICKS: u32 = 40;
const BEATEN_TICKS: u32 = 70;
/// Long enough to come to the rescue from the far end of the stage.
static RAID: [Attack; 1] = [Attack { motion: Motion::Raid, delay: 150, strike: 6, recovery: 50, reach: 0, dash: 0 }];
/// How far from the carriage's middle a raider stands.
const RAID_DISTANCE: i32 = 125;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EnemyAction {
    Stand,
    Walk,
    /// He runs with his back to Guan Yu.
    Flee,
    /// He is lowered onto the stage.
    Drop,
    Leap,
    /// The first part of a wind-up. It goes on for as long as another blow is on its way.
    Prepare,
    /// The last part, which is equally long for every attack.
    Cue,
    Strike,
    Recover,
    /// He reels for so many ticks.
    Stagger(u32),
    Beaten,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Enemy {
    pub id: u32,
    pub x: i32,
    pub y: i32,
    pub facing: i32,
    pub action: EnemyAction,
    /// The ticks since the action began.
    pub age: u32,
    pub health: u32,
    pub full_health: u32,
    pub defence: Defence,
    /// He makes for the carriage until he is hit.
    pub is_raider: bool,
    pub(super) kind: &'static EnemyKind,
    /// The attack under way, and those that follow it.
    pub(super) attacks: &'static [Attack],
    /// How many he has begun.
    pub(super) attack_count: u32,
    /// Whether the strike has yet to arrive.
    pub(super) is_dangerous: bool,
    pub(super) slide: i32,
    rest: u32,
    has_entered: bool,
    may_leap: bool,
}

/// What an enemy goes by.
pub(super) struct Surroundings {
    pub camera: i32,
    pub hero: i32,
    pub carriage: i32,
    /// How many others stand between him and Guan Yu.
    pub place_in_line: i32,
    /// How far the next one behind him is.
    pub room_behind: i32,
    pub may_attack: bool,
    /// Whether no other blow is on its way.
    pub may_cue: bool,
    pub tuning: &'static Tuning,
}

impl Enemy {
    pub(super) fn new(id: u32, kind: &'static EnemyKind, x: i32, y: i32, tuning: &Tuning) -> Self {
        let percent = if kind.puppet.is_general() { tuning.general_health_percent } else { 100 };
        let health = kind.health * percent / 100;
        Self {
            id,
            x,
            y,
            facing: -1,
            action: if y > 0 { EnemyAction::Drop } else { EnemyAction::Walk },
            age: 0,
            health,
            full_health: health,
            defence: kind.defence,
            is_raider: false,
            kind,
            attacks: &[],
            attack_count: 0,
            is_dangerous: false,
            slide: 0,
            rest: kind.rest.0 * tuning.rest_percent / 100,
            has_entered: false,
            may_leap: false,
        }
    }

    pub fn puppet(&self) -> Puppet {
        self.kind.puppet
    }

    pub fn tactic(&self) -> Tactic {
        self.kind.tactic
    }

    /// That of the attack under way.
    pub fn motion(&self) -> Option<Motion> {
        self.attacks.first().map(|attack| attack.motion)
    }

    pub fn reach(&self) -> i32 {
        self.attacks.first().map_or(0, |attack| attack.reach)
    }

    /// Whether the blade of a strike has come down. In a rush on foot it stays up until he gets there.
    pub fn has_struck(&self) -> bool {
        !self.is_dangerous
            || self.kind.tactic == Tactic::Joust
            || self.attacks.first().is_some_and(|attack| attack.dash == 0)
    }

    pub fn is_beaten(&self) -> bool {
        self.health == 0
    }

    pub fn is_attacking(&self) -> bool {
        matches!(self.action, EnemyAction::Prepare | EnemyAction::Cue | EnemyAction::Strike)
    }

    /// Whether a light cut from `x` would be stopped.
    pub fn blocks(&self, x: i32) -> bool {
        match self.defence {
            Defence::None => false,
            Defence::Shield => (x - self.x) * self.facing >= 0,
            Defence::Guard => !matches!(self.action, EnemyAction::Recover | EnemyAction::Stagger(_)),
        }
    }

    /// One who shoots stays behind the rest.
    pub(super) fn keeps_behind(&self) -> bool {
        self.kind.moves.iter().flat_map(|mv| &mv.attacks).any(|attack| attack.motion == Motion::Shoot)
    }

    pub(super) fn is_gone(&self) -> bool {
        self.action == EnemyAction::Beaten && self.age >= BEATEN_TICKS
    }

    pub(super) fn begin(&mut self, action: EnemyAction) {
        self.action = action;
        self.age = 0;
        self.is_dangerous = action == EnemyAction::Strike;
        if !self.is_attacking() && action != EnemyAction::Recover {
            self.attacks = &[];
        }
    }

    pub(super) fn tick(&mut self, around: &Surroundings, random: &mut Random) {
        self.age += 1;
        self.x += self.slide;
        self.slide -= self.slide.signum();
        match (self.action, self.attacks.first()) {
            (EnemyAction::Stand | EnemyAction::Walk | EnemyAction::Flee, _) => self.choose(around, random),
            (EnemyAction::Drop, _) => {
                self.facing = side(around.hero - self.x);
                self.y = (self.y - 10).max(0);
                self.end_if(self.y == 0);
            }
            (EnemyAction::Leap, _) => {
                self.x += 10 * self.facing;
                self.y = (self.age * (LEAP_TICKS - self.age) / 2) as i32;
                self.end_if(self.age == LEAP_TICKS);
            }
            (EnemyAction::Stagger(ticks), _) => self.end_if(self.age >= ticks),
            (_, Some(attack)) => self.go_on_with(attack, around),
            (_, None) => {}
        }
        let [to_left, to_right] = [-1, 1].map(|direction| self.room_ahead(direction, around));
        let entrance = if self.puppet().is_general() && !self.keeps_behind() { GENERALS_ENTRANCE } else { 0 };
        self.has_entered |= to_left.min(to_right) >= entrance;
        if self.has_entered {
            self.x += to_right.min(0) - to_left.min(0);
        }
    }

    fn end_if(&mut self, is_over: bool) {
        if is_over {
            self.begin(EnemyAction::Stand);
        }
    }

    fn go_on_with(&mut self, attack: &Attack, around: &Surroundings) {
        match self.action {
            EnemyAction::Prepare => {
                self.facing = side(if self.is_raider { around.carriage } else { around.hero } - self.x);
                if self.age >= attack.delay && (around.may_cue || self.is_raider) {
                    self.attack_count += 1;
                    self.begin(EnemyAction::Cue);
                }
            }
            EnemyAction::Cue if self.age >= around.tuning.cue => self.begin(EnemyAction::Strike),
            EnemyAction::Strike => {
                // A rider gallops past, and a man on foot stops at his mark.
                let rides_on = self.kind.tactic == Tactic::Joust && attack.dash > 0;
                if self.is_dangerous || rides_on {
                    self.x += attack.dash * self.facing;
                }
                let has_ridden_out = rides_on && self.room_ahead(self.facing, around) <= 0 && self.age > 1;
                if self.age >= attack.strike || has_ridden_out {
                    self.begin(EnemyAction::Recover);
                }
            }
            EnemyAction::Recover if self.age >= attack.recovery => {
                self.attacks = &self.attacks[1..];
                self.begin(if self.attacks.is_empty() { EnemyAction::Stand } else { EnemyAction::Prepare });
            }
            _ => {}
        }
    }

    fn room_ahead(&self, direction: i32, around: &Surroundings) -> i32 {
        let from_left = self.x - around.camera;
        let to_edge = if direction > 0 { STAGE_WIDTH - from_left } else { from_left };
        to_edge - MARGIN - self.kind.margin
    }

    fn choose(&mut self, around: &Surroundings, random: &mut Random) {
        self.rest = self.rest.saturating_sub(1);
        let to_hero = side(around.hero - self.x);
        let gap = (around.hero - self.x).abs();
        let step = self.step(to_hero, gap, around);
        let is_riding_off = self.kind.tactic == Tactic::Joust && step != 0;
        if self.has_entered && around.may_attack && !is_riding_off && self.attack(gap, step, around, random) {
            self.facing = if self.is_raider { side(around.carriage - self.x) } else { to_hero };
            return;
        }
        if self.may_leap && gap < 200 && self.room_ahead(-to_hero, around) < 30 {
            self.may_leap = false;
            self.facing = to_hero;
            return self.begin(EnemyAction::Leap);
        }
        self.x += step;
        let faces_his_way = self.is_raider || matches!(self.kind.tactic, Tactic::Lure | Tactic::Joust);
        self.facing = if step != 0 && faces_his_way { side(step) } else { to_hero };
        let action = match step {
            0 => EnemyAction::Stand,
            _ if self.kind.tactic == Tactic::Lure && self.facing != to_hero => EnemyAction::Flee,
            _ => EnemyAction::Walk,
        };
        if action != self.action {
            self.begin(action);
        }
    }

    fn step(&self, to_hero: i32, gap: i32, around: &Surroundings) -> i32 {
        let speed = self.kind.speed;
        if self.is_raider {
            return (around.carriage + RAID_DISTANCE - self.x).clamp(-speed - 1, speed + 1);
        }
        if !self.has_entered {
            return speed.max(3) * side(around.camera + STAGE_WIDTH / 2 - self.x);
        }
        let wanted = self.kind.distance + SPACING * around.place_in_line;
        // One who stands still lets Guan Yu move a little first, so that he does not twitch.
        let slack = if self.action == EnemyAction::Stand { 20 } else { 0 };
        let room = self.room_ahead(-to_hero, around).min(around.room_behind - SPACING);
        let back = |speed: i32| -to_hero * speed.min(room.max(0));
        match self.kind.tactic {
            Tactic::Joust if self.rest > 0 && gap < wanted => back(speed),
            Tactic::Joust => 0,
            _ if around.room_behind < SPACING - 20 && gap > 110 => 2 * to_hero,
            _ if gap > wanted + if self.rest == 0 { 0 } else { slack } => to_hero * speed.min(gap - wanted),
            _ if gap >= wanted - speed - slack => 0,
            Tactic::Lure => back(speed),
            Tactic::Advance if around.place_in_line == 0 && gap > 60 => 0,
            _ => back(speed.min(2)),
        }
    }

    /// Returns whether he has begun one.
    fn attack(&mut self, gap: i32, step: i32, around: &Surroundings, random: &mut Random) -> bool {
        if self.is_raider {
            self.attacks = if step == 0 { &RAID } else { &[] };
        } else if self.rest == 0 {
            let is_hurt = 2 * self.health <= self.full_health;
            let moves = self.kind.moves.iter().filter(|mv| is_hurt || !mv.when_hurt);
            let moves: Vec<_> = moves.filter(|mv| (mv.range.0..=mv.range.1).contains(&gap)).collect();
            self.attacks = if moves.is_empty() { &[] } else { &moves[random.below(moves.len())].attacks };
        }
        if self.attacks.is_empty() {
            return false;
        }
        let (least, most) = self.kind.rest;
        self.rest = (least + random.below((most - least + 1) as usize) as u32) * around.tuning.rest_percent / 100;
        self.may_leap = self.kind.leaps;
        self.begin(EnemyAction::Prepare);
        true
    }
}

/// The sign of a difference, with none counted as right.
pub(super) fn side(difference: i32) -> i32 {
    if difference < 0 { -1 } else { 1 }
}
