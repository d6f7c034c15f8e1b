//! What a blow leaves behind for a moment: sparks, a flash, a shake, and a general's name.

use egui::{Color32, Vec2, vec2};
use shiziqi_rules::guan_yu::{Event, Hero, HeroAction, Journey, Puppet};

use super::animation::HERO;
use super::art::Pen;
use super::art::colours::{BLUE, GOLD, ORANGE, PINK, STEEL, TEAL};

/// No effect lasts longer, in ticks.
const KEPT_TICKS: u32 = 240;
const SPARK_TICKS: f32 = 18.0;

#[derive(Default)]
pub struct Effects(Vec<Effect>);

struct Effect {
    event: Event,
    /// The game's tick.
    since: u32,
    place: Vec2,
}

impl Effects {
    pub fn note(&mut self, event: Event, game: &Journey) {
        let stage = game.stage();
        let hero = &stage.hero;
        let (x, y) = match event {
            Event::Hit { enemy: id, .. } | Event::Blocked(id) | Event::ShieldBroken(id) => {
                let enemy = stage.enemies.iter().find(|enemy| enemy.id == id);
                enemy.map_or((hero.x, 0), |enemy| (enemy.x + 25 * (hero.x - enemy.x).signum(), enemy.y))
            }
            Event::Parried => (hero.x + 55 * hero.facing, hero.y),
            Event::CarriageHit => (stage.carriage.x + 60, -20),
            _ => (hero.x, hero.y),
        };
        self.0.retain(|effect| effect.since + KEPT_TICKS > game.ticks());
        self.0.push(Effect { event, since: game.ticks(), place: vec2(x as f32, y as f32 + 120.0) });
    }

    /// The ticks since the last event that is `wanted`.
    pub fn age(&self, now: u32, wanted: impl Fn(Event) -> bool) -> Option<u32> {
        self.0.iter().rfind(|effect| wanted(effect.event)).map(|effect| now.saturating_sub(effect.since))
    }

    /// The generals who have just come on.
    pub fn newcomers(&self, now: u32) -> impl Iterator<Item = Puppet> {
        self.0.iter().filter_map(move |effect| match effect.event {
            Event::GeneralEntered(puppet) if now < effect.since + 130 => Some(puppet),
            _ => None,
        })
    }

    /// How far a figure has turned white.
    pub fn flash(&self, id: u32, now: u32) -> f32 {
        let is_his =
            |event| matches!(event, Event::Hit { enemy, .. } if enemy == id) || (id, event) == (HERO, Event::Hurt);
        self.age(now, is_his).map_or(0.0, |age| 0.5 * (1.0 - age as f32 / 9.0).max(0.0))
    }

    pub fn shake(&self, now: u32) -> Vec2 {
        let shakes = |event| matches!(event, Event::Hit { is_heavy: true, .. } | Event::Hurt | Event::CarriageHit);
        let age = self.age(now, shakes).unwrap_or(u32::MAX) as f32;
        vec2((age * 2.1).cos(), 0.5 * (age * 1.3).sin()) * 7.0 * (1.0 - age / 14.0).max(0.0)
    }

    /// The pen is at the road's beginning.
    pub fn paint_sparks(&self, pen: Pen, now: u32) {
        for Effect { event, since, place } in &self.0 {
            let part = now.saturating_sub(*since) as f32 / SPARK_TICKS;
            let (colour, count, size): (Color32, u8, f32) = match event {
                Event::Hit { is_heavy: false, .. } => (GOLD, 5, 0.8),
                Event::Hit { .. } | Event::ShieldBroken(_) => (GOLD, 9, 1.35),
                Event::Blocked(_) => (STEEL, 3, 0.6),
                Event::Parried => (BLUE, 10, 1.2),
                Event::Hurt | Event::CarriageHit => (ORANGE, 6, 1.0),
                Event::Healed => (PINK, 8, 1.2),
                _ => continue,
            };
            for spark in (0..count).filter(|_| part < 1.0) {
                let angle = 360.0 * f32::from(spark) / f32::from(count) + (since * 37 % 90) as f32;
                let way = pen.moved(place.x, place.y).scaled(size).turned(angle).faded((2.0 - 2.0 * part).min(1.0));
                way.moved(14.0 + 52.0 * part.sqrt(), 0.0).piece(&[(0, 0), (12, -5), (26, 0), (12, 5)], colour);
            }
        }
    }
}

/// The path of his blade, for a moment after a cut. The pen is at his feet, and faces as he does.
pub fn paint_swing(pen: Pen, hero: &Hero) {
    let Some(age) = hero.action.lands_at().and_then(|lands| hero.age.checked_sub(lands)).filter(|&age| age < 8) else {
        return;
    };
    let reach = hero.reach() as f32 / 165.0;
    let middle = pen.moved(0.0, if hero.is_mounted { 150.0 } else { 125.0 }).faded(0.55 * (1.0 - age as f32 / 8.0));
    let arc = [(50, 150), (120, 112), (164, 46), (172, -20), (150, -76), (142, -16), (136, 40), (106, 100)];
    match hero.action {
        HeroAction::Cut(0) => middle.stretched(reach, 0.75).piece(&arc, TEAL),
        HeroAction::Cut(1) => middle.moved(0.0, 25.0).stretched(reach, -0.75).piece(&arc, TEAL),
        HeroAction::Cut(_) => middle.stretched(reach, 1.1).piece(&arc, TEAL),
        HeroAction::Heavy => middle.stretched(reach, 1.25).piece(&arc, GOLD),
        _ => {
            middle.stretched(reach, 1.4).piece(&arc, GOLD);
            middle.stretched(-reach, 1.4).piece(&arc, GOLD);
        }
    }
}
