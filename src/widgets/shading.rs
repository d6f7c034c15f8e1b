//! Gradients, noise and computed textures, which egui's flat shapes lack.

use std::f32::consts::TAU;

use egui::emath::ease_in_ease_out;
use egui::{Color32, ColorImage, Context, Id, Mesh, Pos2, Rect, TextureHandle, TextureId, TextureOptions, Vec2};

pub fn downward_gradient(rect: Rect, top: Color32, bottom: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    mesh.colored_vertex(rect.left_top(), top);
    mesh.colored_vertex(rect.right_top(), top);
    mesh.colored_vertex(rect.left_bottom(), bottom);
    mesh.colored_vertex(rect.right_bottom(), bottom);
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(1, 2, 3);
    mesh
}

/// An ellipse of `colour` that is solid out to `core`, a part of its radius, and then fades to nothing.
pub fn glow(centre: Pos2, radius: Vec2, core: f32, colour: Color32) -> Mesh {
    const SPOKES: u32 = 32;
    const RINGS: u32 = 6;
    // Each pebble has two glows in every frame, so what the spokes share is worked out once.
    let rings: [(f32, Color32); RINGS as usize] = std::array::from_fn(|ring| {
        let out = ring as f32 / (RINGS - 1) as f32;
        (core + (1.0 - core) * out, colour.gamma_multiply(1.0 - ease_in_ease_out(out)))
    });
    let mut mesh = Mesh::default();
    mesh.reserve_vertices((SPOKES * (RINGS + 1)) as usize);
    mesh.reserve_triangles((SPOKES * RINGS * 2) as usize);
    for spoke in 0..SPOKES {
        let reach = Vec2::angled(TAU * spoke as f32 / SPOKES as f32) * radius;
        mesh.colored_vertex(centre, colour);
        for (ring, (distance, shade)) in (0..).zip(rings) {
            mesh.colored_vertex(centre + reach * distance, shade);
            let here = spoke * (RINGS + 1) + ring;
            let beside = (spoke + 1) % SPOKES * (RINGS + 1) + ring;
            mesh.add_triangle(here, here + 1, beside);
            mesh.add_triangle(beside, here + 1, beside + 1);
        }
    }
    mesh
}

/// Smooth noise from -1 to 1, with one bump to a unit. It repeats every `period` units.
pub fn noise(at: Vec2, period: i32, seed: u32) -> f32 {
    let cell = at.floor();
    let [left, top] = [cell.x, cell.y].map(|edge| (edge as i32).rem_euclid(period));
    let corner = |across: i32, down: i32| {
        let [x, y] = [left + across, top + down].map(|line| if line == period { 0 } else { line as u32 });
        let mixed = (seed << 20 | x << 10 | y).wrapping_mul(0x9E37_79B1);
        let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B);
        (mixed ^ mixed >> 13).wrapping_mul(0xC2B2_AE35) as i32 as f32 / i32::MAX as f32
    };
    let within = at - cell;
    let row = |down| egui::lerp(corner(0, down)..=corner(1, down), ease_in_ease_out(within.x));
    egui::lerp(row(0)..=row(1), ease_in_ease_out(within.y))
}

/// A square picture. `pixel` is given places from 0 to 1.
pub fn picture(side: usize, pixel: impl Fn(Vec2) -> Color32) -> ColorImage {
    let place = |at: usize| (Vec2::new((at % side) as f32, (at / side) as f32) + Vec2::splat(0.5)) / side as f32;
    ColorImage::new([side; 2], (0..side * side).map(place).map(pixel).collect())
}

/// The texture called `id`, which is made when first asked for.
pub fn texture(ctx: &Context, id: Id, options: TextureOptions, make: impl FnOnce() -> ColorImage) -> TextureId {
    let kept = ctx.data(|data| data.get_temp::<TextureHandle>(id));
    let handle = kept.unwrap_or_else(|| {
        let made = ctx.load_texture("computed", make(), options);
        ctx.data_mut(|data| data.insert_temp(id, made.clone()));
        made
    });
    handle.id()
}
