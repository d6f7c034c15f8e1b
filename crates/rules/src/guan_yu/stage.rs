//! One attempt at one pass.

use super::STAGE_WIDTH;
use super::data::{Difficulty, Motion, PASSES, Pass, Puppet, Tactic, Tuning};
use super::enemy::{Enemy, EnemyAction, Surroundings, side};
use super::hero::{HEARTS, Hero, HeroAction};
use super::input::Controls;
use super::missiles::{Arrow, Bun, FIRE_REACH, Fire, Flight};
use super::waves::Progress;
use crate::solo::Random;

pub const CARRIAGE_STRENGTH: u8 = 3;
/// These two are from the left edge.
const CARRIAGE_PLACE: i32 = 95;
pub const GATE_PLACE: i32 = 600;
/// The camera keeps Guan Yu no further than this from the left edge, while there is road ahead.
pub(super) const LEAD: i32 = 380;
/// He cannot walk nearer than this to an enemy, though he can jump over him.
const BODY: i32 = 120;
/// What each horse adds to that.
const HORSE: i32 = 40;
/// Nor can he walk nearer than this to the edge of the stage.
const MARGIN: i32 = 90;
const STRIDE_TICKS: u32 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// He has taken a stride along the road.
    Stepped,
    Jumped,
    /// Guan Yu's blade comes down.
    Swung,
    /// An enemy's blow is about to come.
    Cued(Motion),
    /// Each has the enemy's id.
    Hit {
        enemy: u32,
        is_heavy: bool,
    },
    Blocked(u32),
    ShieldBroken(u32),
    Beaten(u32, Puppet),
    Parried,
    /// The counterstroke is ready.
    Charged,
    CounterBegun,
    Hurt,
    CarriageHit,
    Healed,
    FireLanded,
    GeneralEntered(Puppet),
    PassBegun,
    PassWon,
    Fell,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Carriage {
    pub x: i32,
    pub strength: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    /// From 0.
    pub pass: usize,
    /// The left edge of what is in sight.
    pub camera: i32,
    pub hero: Hero,
    pub carriage: Carriage,
    pub enemies: Vec<Enemy>,
    pub arrows: Vec<Arrow>,
    pub fires: Vec<Fire>,
    /// The front of the blaze that follows him.
    pub blaze: Option<i32>,
    pub bun: Option<Bun>,
    /// How often he or the carriage has been hit.
    pub hits_taken: u32,
    /// The ticks that have passed, but for those in which a hit froze the stage.
    pub time: u32,
    pub(super) freeze: u32,
    rescue_buns: u8,
    pub(super) progress: Progress,
    pub(super) difficulty: Difficulty,
    pub(super) random: Random,
    pub(super) events: Vec<Event>,
}

impl Stage {
    /// It begins on the road to the `wave`.
    pub(super) fn new(pass: usize, wave: usize, difficulty: Difficulty, random: Random) -> Self {
        let camera = PASSES[pass].waves.iter().take(wave).map(|wave| wave.road).sum();
        Self {
            pass,
            camera,
            hero: Hero::new(camera + LEAD, PASSES[pass].is_mounted, difficulty.tuning()),
            carriage: Carriage { x: camera + CARRIAGE_PLACE, strength: CARRIAGE_STRENGTH },
            enemies: Vec::new(),
            arrows: Vec::new(),
            fires: Vec::new(),
            blaze: None,
            bun: None,
            hits_taken: 0,
            time: 0,
            freeze: 0,
            rescue_buns: difficulty.tuning().rescue_buns,
            progress: Progress::new(wave, camera),
            difficulty,
            random,
            events: Vec::new(),
        }
    }

    pub(super) fn data(&self) -> &'static Pass {
        &PASSES[self.pass]
    }

    pub(super) fn tuning(&self) -> &'static Tuning {
        self.difficulty.tuning()
    }

    /// How long the last part of every wind-up is.
    pub fn cue_ticks(&self) -> u32 {
        self.tuning().cue
    }

    pub fn parry_ticks(&self) -> u32 {
        self.tuning().parry
    }

    pub fn is_lost(&self) -> bool {
        self.hero.hearts == 0 || self.carriage.strength == 0
    }

    /// Those who are not beaten.
    pub fn opponents(&self) -> impl Iterator<Item = &Enemy> {
        self.enemies.iter().filter(|enemy| !enemy.is_beaten())
    }

    pub(super) fn tick(&mut self, controls: &mut Controls) -> Vec<Event> {
        if self.freeze > 0 {
            self.freeze -= 1;
            return Vec::new();
        }
        self.time += 1;
        self.move_hero(controls);
        controls.tick();
        self.land_heros_blow();
        for at in 0..self.enemies.len() {
            self.move_enemy(at);
            self.land_enemys_blow(at);
        }
        self.enemies.retain(|enemy| !enemy.is_gone());
        self.move_arrows();
        self.burn();
        self.move_bun();
        self.advance_waves();
        self.move_carriage();
        std::mem::take(&mut self.events)
    }

    /// After the fight only the fallen move.
    pub(super) fn settle(&mut self) {
        self.time += 1;
        self.hero.fall();
        self.hero.safety = 0;
        self.arrows.clear();
        for enemy in self.enemies.iter_mut().filter(|enemy| enemy.is_beaten()) {
            enemy.age += 1;
        }
        self.enemies.retain(|enemy| !enemy.is_gone());
    }

    /// He leads the carriage to the gate.
    pub(super) fn go_to_the_gate(&mut self) {
        let step = (self.camera + GATE_PLACE - self.hero.x).clamp(-6, 6);
        self.hero.x += step;
        self.hero.facing = side(step);
        self.hero.action = if step == 0 { HeroAction::Stand } else { HeroAction::Walk };
        self.hero.age += 1;
        self.carriage.x += (self.hero.x - 230 - self.carriage.x).clamp(0, 4);
    }

    fn move_hero(&mut self, controls: &mut Controls) {
        let (mut step, has_jumped) = self.hero.tick(controls);
        self.events.extend(has_jumped.then_some(Event::Jumped));
        let strides = self.hero.action == HeroAction::Walk && self.hero.y == 0 && self.hero.age % STRIDE_TICKS == 7;
        self.events.extend((strides && self.is_on_the_road()).then_some(Event::Stepped));
        if self.hero.age == 0 && self.hero.action.lands_at().is_some() {
            self.events.extend((self.hero.action == HeroAction::Counter).then_some(Event::CounterBegun));
            self.aim();
        }
        // Nobody may push him into a fire, or hold him in one.
        let is_by_a_fire = self.fires.iter().any(|fire| (fire.x - self.hero.x).abs() < 2 * FIRE_REACH);
        for enemy in self.opponents().filter(|enemy| enemy.y == 0 && self.hero.y == 0 && !is_by_a_fire) {
            let horses = i32::from(self.hero.is_mounted) + i32::from(enemy.tactic() == Tactic::Joust);
            let overlap = BODY + HORSE * horses - (enemy.x - self.hero.x).abs();
            let towards = side(enemy.x - self.hero.x);
            // One who comes too near pushes him back, so that both can be seen. A strike or a raider may pass him.
            if overlap > 20 && enemy.action != EnemyAction::Strike && !enemy.is_raider {
                step = -5 * towards;
            } else if overlap > 0 && step * towards > 0 {
                step = 0;
            }
        }
        self.hero.x = (self.hero.x + step).clamp(self.camera + MARGIN, self.camera + STAGE_WIDTH - MARGIN);
    }

    /// A cut at thin air turns to an enemy who is in reach behind him.
    fn aim(&mut self) {
        let Hero { x, facing, .. } = self.hero;
        let reaches = |way: i32| self.opponents().any(|enemy| (0..self.hero.reach()).contains(&((enemy.x - x) * way)));
        if !reaches(facing) && reaches(-facing) {
            self.hero.facing = -facing;
        }
    }

    fn move_enemy(&mut self, at: usize) {
        let enemy = &self.enemies[at];
        let hero = self.hero.x;
        let others = || self.opponents().filter(|other| other.id != enemy.id);
        let order = |one: &Enemy| (one.keeps_behind(), (one.x - hero).abs(), one.id);
        let in_line = || others().filter(|other| !other.is_raider && side(other.x - hero) == side(enemy.x - hero));
        let behind = in_line().filter(|other| order(other) > order(enemy));
        let room_behind = behind.map(|other| (other.x - hero).abs() - (enemy.x - hero).abs()).min();
        let is_signalled = |other: &Enemy| !other.is_raider && (other.action == EnemyAction::Cue || other.is_dangerous);
        let has_missile = self.arrows.iter().any(|arrow| arrow.flight == Flight::AtHero)
            || self.fires.iter().any(|fire| !fire.is_burning());
        // One who is between two attacks of a move still counts, or a third could begin meanwhile.
        let attackers = others().filter(|other| other.is_attacking() || other.attacks.len() > 1).count();
        let around = Surroundings {
            camera: self.camera,
            hero,
            carriage: self.carriage.x,
            place_in_line: in_line().filter(|other| order(other) < order(enemy)).count() as i32,
            room_behind: room_behind.unwrap_or(STAGE_WIDTH),
            may_attack: attackers < self.tuning().max_attackers,
            may_cue: !has_missile && !others().any(is_signalled),
            tuning: self.tuning(),
        };
        let enemy = &mut self.enemies[at];
        enemy.tick(&around, &mut self.random);
        let cue = enemy.motion().filter(|_| enemy.action == EnemyAction::Cue && enemy.age == 0);
        self.events.extend(cue.map(Event::Cued));
    }

    fn move_bun(&mut self) {
        let Some(bun) = &mut self.bun else {
            if self.hero.hearts == 1 && self.rescue_buns > 0 {
                self.rescue_buns -= 1;
                self.bun = Some(Bun { x: self.hero.x, age: 0 });
            }
            return;
        };
        bun.age += 1;
        if bun.age >= Bun::FLIGHT_TICKS && (bun.x - self.hero.x).abs() < 70 && self.hero.hearts > 0 {
            self.hero.hearts = (self.hero.hearts + self.difficulty.tuning().bun_hearts).min(HEARTS);
            self.bun = None;
            self.events.push(Event::Healed);
        } else if bun.x < self.camera - 40 {
            self.bun = None;
        }
    }

    fn move_carriage(&mut self) {
        let place = self.blaze.map_or(0, |blaze| blaze + 140).max(self.camera + CARRIAGE_PLACE);
        self.carriage.x += (place - self.carriage.x).clamp(0, 5);
    }
}
