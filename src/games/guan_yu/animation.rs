//! Each figure eases towards the pose of its action, by the game's own ticks, so a pause and a replay need no care.

use std::collections::BTreeMap;

use shiziqi_rules::guan_yu::{Defence, EnemyAction, Journey, Puppet};

use super::art::{BLACK_HORSE, Figure, GUAN_YU, Gait, RED_HARE, costume_of, enemy_pose, hero_pose};

/// The enemies' ids begin at 1.
pub const HERO: u32 = 0;

#[derive(Default)]
pub struct Animation {
    ticks: u32,
    /// Each with the place where it was.
    figures: BTreeMap<u32, (Figure, i32)>,
}

impl Animation {
    pub fn figure(&self, id: u32) -> Option<&Figure> {
        self.figures.get(&id).map(|(figure, _)| figure)
    }

    pub fn follow(&mut self, game: &Journey) {
        let stage = game.stage();
        let hero = &stage.hero;
        let elapsed = game.ticks().saturating_sub(std::mem::replace(&mut self.ticks, game.ticks())) as f32;
        let before = std::mem::take(&mut self.figures);
        let mut place = |id: u32, target: Figure, x: i32, facing: i32| {
            let figure = match before.get(&id).filter(|_| !game.is_waiting()) {
                Some(&(figure, was)) => eased(figure, target, ((x - was) * facing) as f32, elapsed),
                None => target,
            };
            self.figures.insert(id, (Figure { time: stage.time as f32, ..figure }, x));
        };
        let rearing = |is_rearing: bool| Gait { rearing: if is_rearing { 20.0 } else { 0.0 }, ..Gait::default() };
        let horse = hero.is_mounted.then_some((RED_HARE, rearing(hero.y > 0)));
        place(
            HERO,
            Figure { horse, ..Figure::new(GUAN_YU, hero_pose(hero, game.phase(), stage.time)) },
            hero.x,
            hero.facing,
        );
        for enemy in &stage.enemies {
            let is_rearing = matches!(enemy.action, EnemyAction::Cue | EnemyAction::Stagger(_));
            let target = Figure {
                has_shield: enemy.defence == Defence::Shield,
                horse: (enemy.puppet() == Puppet::QinQi).then_some((BLACK_HORSE, rearing(is_rearing))),
                ..Figure::new(costume_of(enemy.puppet()), enemy_pose(enemy, stage.time))
            };
            place(enemy.id, target, enemy.x, enemy.facing);
        }
    }
}

/// The figure has gone `forward` by so many units in the `elapsed` ticks.
fn eased(figure: Figure, target: Figure, forward: f32, elapsed: f32) -> Figure {
    let part = |kept_each_tick: f32| 1.0 - kept_each_tick.powf(elapsed);
    let speed = forward / elapsed.max(1.0);
    let horse = figure.horse.zip(target.horse).map(|((coat, gait), (_, wanted))| {
        let pace = egui::lerp(gait.pace..=(speed.abs() / 5.0).min(1.0), part(0.8));
        let rearing = egui::lerp(gait.rearing..=wanted.rearing, part(0.82));
        (coat, Gait { phase: gait.phase + forward * 0.04, pace, rearing })
    });
    let pose = figure.pose.towards(target.pose, part(0.55));
    let sway = egui::lerp(figure.sway..=(speed * 4.5).clamp(-35.0, 35.0), part(0.85));
    Figure { pose, sway, horse, ..target }
}
