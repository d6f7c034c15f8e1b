//! What happens when a blade, an arrow or a fire reaches someone.

use super::STAGE_WIDTH;
use super::data::{Defence, Motion};
use super::enemy::{EnemyAction, side};
use super::hero::HeroAction;
use super::missiles::{ARROW_REACH, Arrow, FIRE_REACH, Fire, Flight};
use super::stage::{Event, Stage};

/// A hit freezes the stage for so many ticks.
const LIGHT_FREEZE: u32 = 3;
const HEAVY_FREEZE: u32 = 8;
/// Above these he clears a fire, and a blow. A sweep misses him as soon as he is off the ground.
const FIRE_HEIGHT: i32 = 30;
const HIGH: i32 = 125;
/// A blow also reaches so far behind the one who deals it.
pub(super) const BACK_REACH: i32 = 25;
const PARRY_STAGGER: u32 = 90;

#[derive(Clone, Copy)]
struct Blow {
    damage: u32,
    slide: i32,
    force: Force,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Force {
    Light,
    /// It breaks a shield, and a soldier's attack.
    Heavy,
    /// It also goes through a guard, and staggers a general.
    Crushing,
}

const RETURNED_ARROW: Blow = Blow { damage: 4, slide: 8, force: Force::Crushing };

#[derive(PartialEq)]
enum Outcome {
    Missed,
    Parried,
    Hurt,
}

impl Stage {
    pub(super) fn land_heros_blow(&mut self) {
        let hero = self.hero.clone();
        if hero.action.lands_at() != Some(hero.age) {
            return;
        }
        let (blow, back_reach) = match hero.action {
            HeroAction::Counter => (Blow { damage: 6, slide: 12, force: Force::Crushing }, hero.reach()),
            HeroAction::Heavy => (Blow { damage: 3, slide: 10, force: Force::Heavy }, BACK_REACH),
            HeroAction::Cut(2) => (Blow { damage: 2, slide: 9, force: Force::Light }, BACK_REACH),
            _ => (Blow { damage: 1, slide: 4, force: Force::Light }, BACK_REACH),
        };
        self.events.push(Event::Swung);
        for at in 0..self.enemies.len() {
            let enemy = &self.enemies[at];
            let is_in_reach = (-back_reach..=hero.reach()).contains(&((enemy.x - hero.x) * hero.facing));
            if is_in_reach && !enemy.is_beaten() && enemy.y - hero.y < HIGH {
                self.strike_enemy(at, hero.x, blow);
            }
        }
    }

    fn strike_enemy(&mut self, at: usize, from: i32, mut blow: Blow) {
        let enemy = &mut self.enemies[at];
        let away = side(enemy.x - from);
        let was_raiding = std::mem::take(&mut enemy.is_raider);
        let is_heavy = blow.force > Force::Light;
        self.freeze = self.freeze.max(if is_heavy { HEAVY_FREEZE } else { LIGHT_FREEZE });
        if was_raiding {
            enemy.begin(EnemyAction::Stagger(20));
        }
        match (enemy.defence, blow.force) {
            (_, Force::Light) if enemy.blocks(from) => {
                self.hero.slide = -4 * away;
                return self.events.push(Event::Blocked(enemy.id));
            }
            (Defence::Guard, Force::Heavy) if enemy.blocks(from) => blow.damage = 1,
            (Defence::Shield, Force::Heavy | Force::Crushing) => {
                enemy.defence = Defence::None;
                self.events.push(Event::ShieldBroken(enemy.id));
            }
            _ => {}
        }
        enemy.health = enemy.health.saturating_sub(blow.damage);
        self.events.push(Event::Hit { enemy: enemy.id, is_heavy });
        let is_general = enemy.puppet().is_general();
        let is_committed = matches!(enemy.action, EnemyAction::Cue | EnemyAction::Strike);
        let reels_from = match (is_general, is_committed) {
            (true, _) => Force::Crushing,
            (false, true) => Force::Heavy,
            (false, false) => Force::Light,
        };
        if enemy.is_beaten() {
            enemy.slide = blow.slide * away;
            enemy.begin(EnemyAction::Beaten);
            self.events.push(Event::Beaten(enemy.id, enemy.puppet()));
        } else if blow.force >= reels_from && enemy.y == 0 {
            enemy.slide = blow.slide * away;
            let left = if let EnemyAction::Stagger(ticks) = enemy.action { ticks - enemy.age } else { 0 };
            enemy.begin(EnemyAction::Stagger(left.max(if is_heavy { 45 } else { 16 })));
        } else if !is_committed {
            enemy.slide = blow.slide / 2 * away;
        }
    }

    pub(super) fn land_enemys_blow(&mut self, at: usize) {
        let enemy = self.enemies[at].clone();
        let Some(motion) = enemy.motion().filter(|_| enemy.is_dangerous) else { return };
        match motion {
            Motion::Shoot => {
                let id = (enemy.id, enemy.attack_count);
                self.arrows.push(Arrow { id, x: enemy.x, direction: enemy.facing, flight: Flight::AtHero });
            }
            Motion::Throw => self.fires.push(Fire::torch(self.hero.x, enemy.x)),
            Motion::Raid => {
                self.carriage.strength = self.carriage.strength.saturating_sub(1);
                self.hits_taken += 1;
                self.events.push(Event::CarriageHit);
            }
            _ if !(-BACK_REACH..=enemy.reach()).contains(&((self.hero.x - enemy.x) * enemy.facing)) => return,
            _ => {
                // A parry in the middle of a move does not break it.
                if self.meet_blow(enemy.facing, motion == Motion::Sweep) == Outcome::Parried && enemy.attacks.len() == 1
                {
                    self.enemies[at].slide = -5 * enemy.facing;
                    self.enemies[at].begin(EnemyAction::Stagger(PARRY_STAGGER));
                }
            }
        }
        self.enemies[at].is_dangerous = false;
    }

    /// A blow is settled in the tick in which it arrives, so one that he has cleared cannot catch him as he lands.
    fn meet_blow(&mut self, direction: i32, is_low: bool) -> Outcome {
        if self.hero.is_parrying() && !is_low {
            let was_charged = self.hero.is_charged();
            self.hero.deflect(-direction);
            self.freeze = self.freeze.max(HEAVY_FREEZE);
            self.events.push(Event::Parried);
            self.events.extend((self.hero.is_charged() && !was_charged).then_some(Event::Charged));
            return Outcome::Parried;
        }
        if !self.hero.can_be_hurt() || self.hero.y > if is_low { 0 } else { HIGH } {
            return Outcome::Missed;
        }
        self.hurt_hero(11 * direction);
        Outcome::Hurt
    }

    fn hurt_hero(&mut self, slide: i32) {
        self.hero.hurt(slide);
        self.hits_taken += 1;
        self.freeze = self.freeze.max(HEAVY_FREEZE);
        self.events.push(Event::Hurt);
    }

    pub(super) fn move_arrows(&mut self) {
        for mut arrow in std::mem::take(&mut self.arrows) {
            arrow.x += arrow.direction * arrow.speed();
            let ahead = |x: i32| (x - arrow.x) * arrow.direction;
            match arrow.flight {
                Flight::AtHero if ahead(self.hero.x) < -ARROW_REACH => arrow.flight = Flight::Past,
                Flight::AtHero if ahead(self.hero.x) <= ARROW_REACH => match self.meet_blow(arrow.direction, false) {
                    Outcome::Missed => arrow.flight = Flight::Past,
                    Outcome::Parried => (arrow.flight, arrow.direction) = (Flight::Returned, -arrow.direction),
                    Outcome::Hurt => continue,
                },
                Flight::Returned => {
                    let is_hit = |x: i32, y: i32| ahead(x).abs() <= ARROW_REACH && y < HIGH;
                    if let Some(at) = self.enemies.iter().position(|one| !one.is_beaten() && is_hit(one.x, one.y)) {
                        self.strike_enemy(at, self.enemies[at].x - arrow.direction, RETURNED_ARROW);
                        continue;
                    }
                }
                _ => {}
            }
            if (-60..STAGE_WIDTH + 60).contains(&(arrow.x - self.camera)) {
                self.arrows.push(arrow);
            }
        }
    }

    pub(super) fn burn(&mut self) {
        for fire in &mut self.fires {
            fire.age += 1;
            self.events.extend((fire.age == Fire::FALL_TICKS).then_some(Event::FireLanded));
        }
        self.fires.retain(|fire| fire.age < fire.lifetime);
        let x = self.hero.x;
        let touched = self.fires.iter().find(|fire| fire.is_burning() && (fire.x - x).abs() < FIRE_REACH);
        // He is thrown away from the blaze, even by a fire ahead of him.
        let slide = match (self.blaze, touched.filter(|_| self.hero.y <= FIRE_HEIGHT)) {
            (Some(blaze), _) if x < blaze => 20,
            (Some(_), Some(_)) => 14,
            (None, Some(fire)) => 11 * side(x - fire.x),
            _ => return,
        };
        if self.hero.can_be_hurt() {
            self.hurt_hero(slide);
        }
    }
}
