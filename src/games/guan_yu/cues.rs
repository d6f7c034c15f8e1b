//! The signs that a blow is coming. A parry's and a jump's differ in shape as well as in colour.

use egui::{Color32, Stroke};
use shiziqi_rules::guan_yu::{Answer, Enemy, EnemyAction, Fire, Motion, Stage};

use super::art::Pen;
use super::art::colours::{BLUE, GOLD, INK, LIGHT, RED};

/// A blow is shown from so many ticks before it arrives.
const LOOK_AHEAD: u32 = 45;
const RING_RADIUS: f32 = 44.0;

/// The pen is at the road's beginning. `key_name` names the key that answers a blow.
pub fn paint_cues(pen: Pen, stage: &Stage, key_name: impl Fn(Answer) -> String) {
    for enemy in stage.opponents() {
        paint_signs_of(pen, enemy, stage);
    }
    for fire in stage.fires.iter().filter(|fire| !fire.is_burning()) {
        let near = fire.age as f32 / Fire::FALL_TICKS as f32;
        pen.moved(fire.x as f32, 0.0).faded(0.45 + 0.55 * near).oval((0, 0), (42, 11), RED);
    }
    let Some(threat) = stage.threats().filter(|threat| threat.ticks <= LOOK_AHEAD).min_by_key(|threat| threat.ticks)
    else {
        return;
    };
    let hero = &stage.hero;
    let feet = pen.moved(hero.x as f32, hero.y as f32);
    let saddle = if hero.is_mounted { 45.0 } else { 0.0 };
    let (colour, is_due) = match threat.answer {
        Answer::Parry => (BLUE, threat.ticks <= stage.parry_ticks()),
        Answer::Jump => (RED, threat.ticks <= 24),
    };
    match threat.answer {
        Answer::Parry => {
            paint_ring(feet.moved(0.0, 115.0 + saddle), threat.ticks.saturating_sub(stage.parry_ticks()) as f32)
        }
        Answer::Jump if hero.y > 0 => return,
        Answer::Jump => paint_jump_arrows(feet, is_due),
    }
    let tag =
        feet.moved(0.0, 282.0 + saddle).scaled(if is_due { 1.25 } else { 1.0 }).faded(if is_due { 1.0 } else { 0.75 });
    paint_key_tag(tag, &key_name(threat.answer), colour);
}

fn paint_key_tag(pen: Pen, name: &str, colour: Color32) {
    let half_width = 12 + 9 * name.chars().map(|letter| if letter > '\u{2e80}' { 2 } else { 1 }).sum::<i16>();
    pen.block((-half_width - 5, -25), (half_width + 5, 25), LIGHT);
    pen.block((-half_width, -20), (half_width, 20), colour);
    pen.text((0, 0), name, 28.0, Color32::WHITE);
}

/// It closes on a smaller one, and fills when they meet. From then until the blow a parry succeeds.
pub fn paint_ring(pen: Pen, ticks_to_go: f32) {
    let circle = |radius: f32, width: f32, colour: Color32| {
        pen.painter().circle_stroke(pen.at(0.0, 0.0), radius * pen.scale(), Stroke::new(width * pen.scale(), colour));
    };
    let radius = RING_RADIUS + 3.6 * ticks_to_go;
    if ticks_to_go == 0.0 {
        pen.faded(0.55).dot((0, 0), RING_RADIUS, BLUE);
    }
    circle(RING_RADIUS, 3.0, BLUE.gamma_multiply(0.8));
    circle(radius, 11.0, LIGHT.gamma_multiply(0.7));
    circle(radius, 6.0, BLUE);
}

/// The pen is at his feet.
pub fn paint_jump_arrows(pen: Pen, is_due: bool) {
    for x in [-72.0, 72.0] {
        for height in [20.0, 54.0, 88.0].into_iter().take(if is_due { 3 } else { 1 }) {
            pen.moved(x, height).piece(&[(-24, -8), (0, 20), (24, -8), (0, 3)], RED);
        }
    }
}

fn paint_signs_of(pen: Pen, enemy: &Enemy, stage: &Stage) {
    let feet = pen.moved(enemy.x as f32, enemy.y as f32);
    let above = feet.moved(0.0, if enemy.puppet().is_general() { 285.0 } else { 222.0 });
    match (enemy.action, enemy.motion()) {
        _ if enemy.is_raider => {
            let urgency = if enemy.is_attacking() { 1.15 + 0.15 * (stage.time as f32 * 0.2).sin() } else { 0.85 };
            let sign = above.moved(0.0, 20.0).scaled(urgency);
            sign.piece(&[(0, 30), (30, -22), (-30, -22)], GOLD);
            sign.text((0, -3), "!", 30.0, INK);
        }
        (EnemyAction::Cue, Some(motion)) => {
            if motion == Motion::Sweep {
                feet.stretched(enemy.facing as f32, 1.0).faded(0.75).block((0, -12), (enemy.reach() as i16, 4), RED);
            }
            let colour = if matches!(motion, Motion::Sweep | Motion::Throw) { RED } else { BLUE };
            for turn in [0.0, 90.0] {
                above.turned(turn + enemy.age as f32 * 3.0).piece(&[(0, 24), (7, 0), (0, -24), (-7, 0)], colour);
            }
        }
        (EnemyAction::Stagger(40..), _) => {
            for lag in [0.0, 2.1, 4.2] {
                let angle = stage.time as f32 * 0.15 + lag;
                let x = 32.0 * angle.cos() - 34.0 * enemy.facing as f32;
                above.moved(x, 8.0 * angle.sin() - 30.0).piece(&[(0, 9), (7, 0), (0, -9), (-7, 0)], GOLD);
            }
        }
        _ => {}
    }
}
