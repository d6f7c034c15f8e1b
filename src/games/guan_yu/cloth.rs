//! Everything on the cloth, from the back to the front.

use shiziqi_rules::guan_yu::{
    Answer, Bun, Button, CARRIAGE_STRENGTH, Carriage, Enemy, EnemyAction, Event, Fire, HeroAction, Journey, PASS_COUNT,
    Phase, STAGE_WIDTH, Stage,
};

use super::animation::{Animation, HERO};
use super::art::colours::{BLACK, BROWN, CRIMSON, GOLD, GREEN, INK, LIGHT, RED};
use super::art::{self, Figure, GUAN_YU, Gait, HU_BAN, PUJING, Pen, Pose, RED_HARE};
use super::cues::paint_cues;
use super::effects::{Effects, paint_swing};
use super::preferences::Preferences;
use super::texts::{PASSES, general};
use crate::screens::solo::KeyBindings;
use crate::services::Translator;

/// The pen is on the ground at the cloth's left edge.
pub fn paint(
    edge: Pen,
    game: &Journey,
    animation: &Animation,
    effects: &Effects,
    preferences: &Preferences,
    translator: &Translator,
) {
    let stage = game.stage();
    let now = game.ticks();
    let time = stage.time as f32;
    art::paint_cloth(edge.painter(), edge.painter().clip_rect(), stage.pass);
    if stage.pass + 1 == PASS_COUNT && matches!(game.phase(), Phase::Victory(120..) | Phase::Over) {
        return paint_crossing(edge, time);
    }
    let shake = if preferences.shake { effects.shake(now) } else { egui::Vec2::ZERO };
    let shaken = edge.moved(shake.x, shake.y);
    let plaque = translator.text(PASSES[stage.pass].plaque);
    art::paint_scenery(shaken, stage.pass, stage.camera as f32, stage.length() as f32, &plaque, time);
    let road = shaken.moved(-stage.camera as f32, 0.0);
    let flash = |id: u32| if preferences.flashes { effects.flash(id, now) } else { 0.0 };

    paint_carriage(road, stage, effects.age(now, |event| event == Event::CarriageHit));
    paint_friend(road, stage);
    for enemy in &stage.enemies {
        if let Some(figure) = animation.figure(enemy.id) {
            paint_enemy(road.glaring(flash(enemy.id)), enemy, figure);
        }
    }
    if let Some(figure) = animation.figure(HERO) {
        paint_hero(road.glaring(flash(HERO)), stage, figure);
    }
    paint_missiles(road, stage);
    effects.paint_sparks(road, now);
    if game.phase() == Phase::Fight {
        let button = |answer| if answer == Answer::Jump { Button::Jump } else { Button::Parry };
        paint_cues(road, stage, |answer| preferences.first_key_name(button(answer), translator));
        paint_way_on(edge, stage);
        paint_generals(edge, stage, effects, now, translator);
    }
}

/// `jolt` is the ticks since it was last hit.
fn paint_carriage(road: Pen, stage: &Stage, jolt: Option<u32>) {
    let Carriage { x, strength } = stage.carriage;
    let is_attacked = stage.opponents().any(|enemy| enemy.is_raider && enemy.is_attacking()) || strength == 0;
    // It pales behind a fighter, who must stand out, unless it is what they fight about.
    let fighters = stage.enemies.iter().map(|enemy| enemy.x).chain([stage.hero.x]);
    let nearest = fighters.map(|fighter| (fighter - x).abs()).min().unwrap_or(0) as f32;
    let is_at_stake = is_attacked || stage.opponents().any(|enemy| enemy.is_raider);
    let opacity = if is_at_stake { 1.0 } else { egui::remap_clamp(nearest, 110.0..=190.0, 0.4..=1.0) };
    let tilt = jolt.map_or(0.0, |age| 7.0 * (1.0 - age as f32 / 20.0).max(0.0));
    let pen = road.moved(x as f32, 0.0).turned(tilt).faded(opacity);
    art::paint_carriage(pen, x as f32, CARRIAGE_STRENGTH - strength, is_attacked);
    pen.moved(0.0, 100.0).rod(-0.15);
}

/// The last scene: all of them cross the river.
fn paint_crossing(edge: Pen, time: f32) {
    art::paint_scenery(edge, PASS_COUNT - 1, 1.5 * time, f32::INFINITY, "", time);
    let deck = edge.moved(400.0, 150.0).turned(1.5 * (time * 0.03).sin());
    art::paint_carriage(deck.moved(-150.0, 0.0).scaled(0.85), 0.0, 0, false);
    let horse = Some((RED_HARE, Gait::default()));
    Figure { horse, sway: 14.0, ..Figure::new(GUAN_YU, Pose::STANDING) }.paint(deck.moved(130.0, 0.0).scaled(0.85));
    art::paint_hull(deck.moved(-8.0, -44.0).stretched(1.8, 0.8));
}

/// He who gives the warning stands at the start of the road.
fn paint_friend(road: Pen, stage: &Stage) {
    let costume = match stage.pass {
        2 => PUJING,
        3 => HU_BAN,
        _ => return,
    };
    let lifted = (stage.time as f32).powi(2) * 0.06;
    if lifted < 500.0 && stage.waves().0 == 0 {
        Figure::new(costume, Pose::GREETING).paint(road.moved(600.0, lifted).stretched(-1.0, 1.0));
    }
}

fn paint_hero(road: Pen, stage: &Stage, figure: &Figure) {
    let hero = &stage.hero;
    let is_feigning =
        !stage.is_won() && hero.action == HeroAction::Counter && Some(hero.age + 3) < hero.action.lands_at();
    let feet = road.moved(hero.x as f32, hero.y as f32).stretched(hero.facing as f32, 1.0);
    if hero.action == HeroAction::Raise {
        feet.faded(0.4).dot((-75, 290), 12.0 + 1.6 * hero.age as f32, GOLD);
    }
    // He is pale while he is safe. A steady paleness troubles nobody, where blinking might.
    let opacity = if hero.safety > 0 && hero.action != HeroAction::Hurt { 0.6 } else { 1.0 };
    figure.paint(feet.stretched(if is_feigning { -1.0 } else { 1.0 }, 1.0).faded(opacity));
    if !stage.is_won() && !stage.is_lost() {
        paint_swing(feet, hero);
    }
}

fn paint_enemy(road: Pen, enemy: &Enemy, figure: &Figure) {
    // The beaten fold up, and are lifted away.
    let lifted = if enemy.action == EnemyAction::Beaten { enemy.age.saturating_sub(26) as f32 } else { 0.0 };
    let feet = road.moved(enemy.x as f32, enemy.y as f32 + lifted.powi(2) * 0.16).faded(1.0 - lifted / 45.0);
    figure.paint(feet.stretched(enemy.facing as f32, 1.0).scaled(1.0 + lifted * 0.006));
}

fn paint_missiles(road: Pen, stage: &Stage) {
    let time = stage.time as f32;
    for arrow in &stage.arrows {
        art::paint_arrow(road.moved(arrow.x as f32, 118.0).stretched(arrow.direction as f32, 1.0));
    }
    for fire in &stage.fires {
        paint_fire(road, fire, time);
    }
    if let Some(Bun { x, age }) = stage.bun {
        let part = (age as f32 / Bun::FLIGHT_TICKS as f32).min(1.0);
        let height = 130.0 * (1.0 - part) + 620.0 * part * (1.0 - part) + 6.0 + 5.0 * (time * 0.1).sin();
        let bun = road.moved(egui::lerp(stage.carriage.x as f32..=x as f32, part), height);
        bun.faded(0.5).dot((0, 16), 36.0, GOLD);
        art::paint_bun(bun);
    }
    if let Some(blaze) = stage.blaze {
        for (behind, height, size) in [(70.0, 170.0, 3.4), (25.0, 90.0, 2.4), (70.0, 0.0, 3.6), (5.0, 0.0, 1.8)] {
            art::paint_flames(road.moved(blaze as f32 - behind, height - 10.0).scaled(size).faded(0.85), time + height);
        }
    }
}

fn paint_fire(road: Pen, fire: &Fire, time: f32) {
    let part = (fire.age as f32 / Fire::FALL_TICKS as f32).min(1.0);
    let x = fire.x as f32;
    let left = ((fire.lifetime - fire.age) as f32 / 15.0).min(1.0);
    match fire.thrown_from {
        Some(from) if !fire.is_burning() => {
            let height = 190.0 * (1.0 - part) + 900.0 * part * (1.0 - part);
            art::paint_torch(road.moved(egui::lerp(from as f32..=x, part), height).turned(540.0 * part), time);
        }
        _ => {
            let ground = road.moved(x, 480.0 * (1.0 - part * part)).faded(left);
            ground.turned(8.0).block((-32, -2), (32, 12), BROWN);
            art::paint_flames(ground.stretched(1.0, 0.9 * left), time + x);
        }
    }
}

/// An arrow at the right edge, while there is road to walk.
fn paint_way_on(edge: Pen, stage: &Stage) {
    if stage.is_on_the_road() {
        let arrow = edge.moved(STAGE_WIDTH as f32 - 70.0 + 10.0 * (stage.time as f32 * 0.12).sin(), 300.0);
        for x in [-30.0, 0.0] {
            arrow.moved(x, 0.0).piece(&[(-6, 32), (30, 0), (-6, -32), (8, 0)], GREEN);
        }
    }
}

/// Their names and their strength along the top, and a banner as each comes on.
fn paint_generals(edge: Pen, stage: &Stage, effects: &Effects, now: u32, translator: &Translator) {
    let generals = stage.opponents().filter_map(|enemy| Some((enemy, general(enemy.puppet())?[0])));
    for ((enemy, name), x) in generals.zip([450.0, 60.0]) {
        let bar = edge.moved(x, 436.0);
        bar.block((0, -16), (112, 16), BLACK);
        bar.text((56, 0), &translator.text(name), 21.0, GOLD);
        bar.faded(0.6).block((112, -9), (312, 9), LIGHT);
        bar.block((112, -9), (112 + (200 * enemy.health).div_ceil(enemy.full_health) as i16, 9), RED);
    }
    let names = effects.newcomers(now).filter_map(general).map(|[name, _]| translator.text(name));
    for (name, y) in names.zip([372.0, 304.0]) {
        let banner = edge.moved(250.0, y);
        banner.piece(&[(-130, 0), (-108, 30), (108, 30), (130, 0), (108, -30), (-108, -30)], CRIMSON);
        banner.text((2, -2), &name, 40.0, INK);
        banner.text((0, 0), &name, 40.0, LIGHT);
    }
}
