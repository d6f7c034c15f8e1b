//! The flourish over the table for a bomb or a run.

use std::f32::consts::{PI, TAU};

use egui::emath::easing::{back_out, cubic_out};
use egui::{Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use shiziqi_rules::doudizhu::{Kind, Play};

use crate::games::doudizhu::texts;
use crate::services::Translator;
use crate::widgets::celebration::paint_star;
use crate::widgets::motion;
use crate::widgets::palette::{BLUE, BLUE_DEEP, GOLD, MIST, RED, WHITE};
use crate::widgets::shading::glow;

const SECONDS: f64 = 1.0;
const FIRE: Color32 = Color32::from_rgb(255, 120, 20);

pub fn is_a_run(play: Play) -> bool {
    matches!(play.kind(), Kind::Straight | Kind::PairRun | Kind::TripleRun | Kind::Aeroplane)
}

/// Paints it for `play`, which was made at `since`.
pub fn show(ui: &Ui, table: Rect, play: Play, since: f64, translator: &Translator) {
    if !play.is_a_bomb() && !is_a_run(play) {
        return;
    }
    let part = motion::progress(ui.ctx(), since, SECONDS);
    if part >= 1.0 {
        return;
    }
    let mut painter = ui.painter().with_clip_rect(table);
    painter.set_opacity((4.0 * (1.0 - part)).min(1.0));
    let centre = table.lerp_inside([0.5, 0.42]);
    let unit = table.size().min_elem() / 100.0;
    let flight = |part: f32| table.lerp_inside([1.2 * part - 0.1, 0.36 - 0.14 * (PI * part).sin()]);
    match play.kind() {
        _ if play.is_a_bomb() => paint_blast(&painter, centre, unit, cubic_out(part)),
        Kind::TripleRun | Kind::Aeroplane => paint_aeroplane(&painter, flight, unit, part),
        _ => {
            for behind in (0..9_u8).map(f32::from) {
                paint_star(&painter, flight(1.4 * part - 0.045 * behind), unit * (5.0 - 0.45 * behind), true);
            }
        }
    }
    let text = painter.layout_no_wrap(
        translator.text(texts::kind_key(play.kind())),
        FontId::proportional((unit * 7.0).round()),
        WHITE,
    );
    let banner =
        Rect::from_center_size(centre, (text.size() + vec2(8.0, 1.0) * unit) * back_out((part * 5.0).min(1.0)));
    painter.rect(
        banner,
        3.0 * unit,
        if play.is_a_bomb() { RED } else { BLUE_DEEP },
        (0.7 * unit, GOLD),
        egui::StrokeKind::Outside,
    );
    painter.with_clip_rect(banner).galley(centre - text.size() / 2.0, text, WHITE);
}

fn paint_blast(painter: &Painter, centre: Pos2, unit: f32, spread: f32) {
    painter.add(glow(centre, Vec2::splat(46.0 * unit * spread), 0.3, FIRE.gamma_multiply(1.0 - 0.7 * spread)));
    painter.circle_stroke(centre, 52.0 * unit * spread, (3.0 * unit * (1.0 - spread), WHITE));
    for (reach, colour) in [(1.0, FIRE), (0.68, GOLD)] {
        for ray in 0..14_u8 {
            let way = Vec2::angled(TAU * f32::from(ray) / 14.0 + 0.2) * unit * spread * reach;
            let tip = centre + way * (26.0 + 6.0 * f32::from(ray % 3));
            painter.add(Shape::convex_polygon(
                vec![centre + way.rot90() * 7.0, tip, centre - way.rot90() * 7.0],
                colour,
                Stroke::NONE,
            ));
        }
    }
}

/// A paper aeroplane, with a dotted trail.
fn paint_aeroplane(painter: &Painter, flight: impl Fn(f32) -> Pos2, unit: f32, part: f32) {
    for behind in (3..14_u8).map(f32::from) {
        painter.circle_filled(flight(part - 0.025 * behind), unit * (1.3 - 0.07 * behind), WHITE);
    }
    let way = (flight(part + 0.01) - flight(part)).normalized() * unit;
    let at = |(along, aside): (f32, f32)| flight(part) + way * along + way.rot90() * aside;
    for (wing, colour) in
        [([(11.0, 0.0), (-6.0, -1.0), (-7.0, -6.0)], MIST), ([(11.0, 0.0), (-6.0, -1.0), (-11.0, 6.5)], WHITE)]
    {
        painter.add(Shape::convex_polygon(wing.map(at).into(), colour, Stroke::new(0.35 * unit, BLUE)));
    }
}
