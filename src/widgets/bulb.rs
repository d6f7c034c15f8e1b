//! The light bulb that shows whose turn it is. A lit one also has rays, so that colour is not the only sign.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::palette::{GOLD, WHITE};
use super::shading::glow;

/// `centre` and `radius` are the glass's. `light` runs from 0, off, to 1.
pub fn paint_bulb(painter: &Painter, centre: Pos2, radius: f32, light: f32) {
    let at = |x: f32, y: f32| centre + vec2(x, y) * radius;
    let lit = |off: Color32, on: Color32| off.lerp_to_gamma(on, light);

    painter.add(glow(
        centre,
        Vec2::splat(radius * 2.5),
        0.2,
        Color32::from_rgb(255, 205, 70).gamma_multiply(0.6 * light),
    ));
    for ray in -3..=3 {
        let along = Vec2::angled((ray as f32 * 36.0 - 90.0).to_radians()) * radius;
        painter
            .line_segment([centre + along * 1.3, centre + along * 1.68], (radius * 0.11, GOLD.gamma_multiply(light)));
    }

    let outline: Vec<Pos2> = glass().map(|point| at(point.x, point.y)).collect();
    let mut fill = Mesh::default();
    fill.colored_vertex(at(0.0, 0.1), lit(Color32::from_rgb(58, 96, 148), Color32::from_rgb(255, 255, 235)));
    for (&point, number) in outline.iter().zip(1..) {
        fill.colored_vertex(point, lit(Color32::from_rgb(88, 128, 178), Color32::from_rgb(255, 208, 64)));
        fill.add_triangle(0, number, number % outline.len() as u32 + 1);
    }
    painter.add(fill);
    let rim = lit(Color32::from_rgb(160, 190, 226), Color32::from_rgb(255, 236, 160));
    painter.add(Shape::closed_line(outline, Stroke::new(radius * 0.07, rim)));

    let wire = Stroke::new(radius * 0.065, lit(Color32::from_rgb(176, 198, 226), Color32::from_rgb(226, 116, 10)));
    let coil = (0..=24).map(|turn| at(turn as f32 / 30.0 - 0.4, 0.1 - 0.13 * (turn as f32 * 0.785).sin()));
    painter.line([at(-0.15, 1.3)].into_iter().chain(coil).chain([at(0.15, 1.3)]).collect(), wire);
    let gleam = (0..=8).map(|step| centre + Vec2::angled((195.0 + step as f32 * 7.0).to_radians()) * radius * 0.74);
    painter.line(gleam.collect(), Stroke::new(radius * 0.11, WHITE.gamma_multiply(0.45 + 0.5 * light)));

    let metal = |left: f32, top: f32, bottom: f32, grey: u8| {
        let colour = Color32::from_rgb(grey, grey + 4, grey + 12);
        painter.rect_filled(Rect::from_min_max(at(-left, top), at(left, bottom)), radius * 0.1, colour);
    };
    metal(0.2, 1.8, 2.08, 96);
    metal(0.38, 1.35, 1.92, 112);
    for thread in [1.3, 1.53, 1.76] {
        metal(0.45, thread, thread + 0.16, 206);
    }
}

/// A ball of radius 1 that narrows to a neck.
fn glass() -> impl Iterator<Item = Vec2> {
    let neck = [vec2(0.44, 1.32), vec2(0.46, 1.16), vec2(0.52, 1.0), vec2(0.62, 0.84)];
    let ball = (0..=26).map(|step| Vec2::angled((40.0 - step as f32 * 10.0).to_radians()));
    neck.into_iter().chain(ball).chain(neck.into_iter().rev().map(|point| point * vec2(-1.0, 1.0)))
}
