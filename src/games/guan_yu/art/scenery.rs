//! The lamplit cloth, and each pass's scenery. It stands further from the cloth than the figures, and so is paler.

use egui::{Color32, Mesh, Painter, Rect, vec2};
use shiziqi_rules::guan_yu::{GATE_PLACE, STAGE_WIDTH};

use super::colours::*;
use super::pen::Pen;
use super::props::paint_flames;
use crate::widgets::palette::hex;

/// For each pass, the cloth by the lamp and in the corners.
const CLOTHS: [[Color32; 2]; 5] = [
    [hex(0xFFF8DC), hex(0xE6B868)],
    [hex(0xFFF4DA), hex(0xE2A878)],
    [hex(0xFFEFC0), hex(0xC88E44)],
    [hex(0xD8DAEC), hex(0x585E9C)],
    [hex(0xFFF0C8), hex(0xEE9C5C)],
];

pub fn paint_cloth(painter: &Painter, rect: Rect, pass: usize) {
    const CELLS: u32 = 8;
    let [lit, dim] = CLOTHS[pass];
    let mut mesh = Mesh::default();
    for row in 0..=CELLS {
        for column in 0..=CELLS {
            let place = vec2(column as f32, row as f32) / CELLS as f32;
            let distance = ((place - vec2(0.5, 0.62)) * vec2(1.35, 1.15)).length_sq();
            mesh.colored_vertex(rect.lerp_inside(place), lit.lerp_to_gamma(dim, distance.min(1.0)));
            if row < CELLS && column < CELLS {
                let here = row * (CELLS + 1) + column;
                mesh.add_triangle(here, here + 1, here + CELLS + 1);
                mesh.add_triangle(here + 1, here + CELLS + 1, here + CELLS + 2);
            }
        }
    }
    painter.add(mesh);
}

/// The pen is on the ground at the left edge. The pass's gate, with `name` on it, stands where the camera stops at `end`.
pub fn paint_scenery(pen: Pen, pass: usize, camera: f32, end: f32, name: &str, time: f32) {
    // A row of props, one every `pitch`, which passes by at a `speed` of the road's. Each is given its number.
    let row = |speed: f32, pitch: f32, opacity: f32, paint: &dyn Fn(Pen, i32)| {
        let passed = camera * speed;
        let (first, last) = ((passed - 200.0) / pitch, (passed + STAGE_WIDTH as f32 + 200.0) / pitch);
        for number in first.ceil() as i32..=last as i32 {
            let x = number as f32 * pitch - passed;
            let is_at_the_gate = speed == 1.0 && x + camera > end + 250.0;
            if !is_at_the_gate {
                paint(pen.moved(x, 0.0).faded(opacity), number);
            }
        }
    };
    let sized = |number: i32| [1.0_f32, 0.74, 0.9, 0.66, 0.82][number.rem_euclid(5) as usize];
    match pass {
        0 => {
            row(0.1, 430.0, 0.3, &|pen, number| paint_cloud(pen.moved(150.0, 400.0 * sized(number + 2))));
            row(0.25, 250.0, 0.15, &|pen, number| paint_mountain(pen.stretched(1.0, sized(number))));
            row(1.0, 540.0, 0.36, &|pen, number| paint_pine(pen.moved(120.0, 0.0).scaled(sized(number) + 0.2)));
        }
        1 => {
            row(0.25, 420.0, 0.17, &|pen, number| paint_tower(pen.moved(90.0, 130.0).scaled(sized(number)), 2));
            row(0.5, 200.0, 0.13, &|pen, _| paint_wall(pen));
            row(1.0, 500.0, 0.36, &|pen, number| {
                if number % 2 == 0 { paint_banner(pen, time) } else { paint_willow(pen, time) }
            });
        }
        2 => {
            row(0.25, 620.0, 0.15, &|pen, _| paint_tower(pen.moved(190.0, 0.0).stretched(0.7, 0.85), 4));
            row(1.0, 400.0, 0.34, &|pen, number| paint_temple_bay(pen, number));
        }
        3 => {
            pen.faded(0.8).disc((300, 390), 42, LIGHT);
            row(0.05, 97.0, 0.9, &|pen, number| {
                pen.dot((0, (190.0 + 240.0 * sized(number * number)) as i16), 2.2, LIGHT)
            });
            row(0.5, 270.0, 0.24, &|pen, number| paint_house(pen.scaled(sized(number) + 0.25), number, time));
        }
        _ => {
            pen.faded(0.4).disc((330, 330), 62, RED);
            row(0.1, 350.0, 0.5, &|pen, number| paint_geese(pen.moved(60.0, 420.0 * sized(number)), time));
            row(0.3, 700.0, 0.22, &|pen, _| paint_boat(pen.moved(250.0, 150.0).scaled(0.4), time));
            for (height, speed) in [(110.0, 0.35), (62.0, 0.5), (14.0, 0.7)] {
                let bob = 4.0 * (time * 0.04 + height).sin();
                row(speed, 150.0, 0.17, &|pen, _| paint_wave(pen.moved(height, height + bob)));
            }
            row(1.0, 430.0, 0.45, &|pen, _| paint_reeds(pen, time));
        }
    }
    let gate = pen.moved(end - camera + GATE_PLACE as f32, 0.0).faded(0.34);
    if end - camera < 500.0 {
        if pass == 4 {
            paint_boat(gate.moved(20.0, 30.0), time)
        } else {
            paint_gate(gate, pass)
        }
        let plaque = gate.moved(0.0, 372.0).faded(2.5);
        plaque.block((-66, -22), (66, 22), BLACK);
        plaque.text((0, 0), name, 28.0, GOLD);
    }
    paint_floor(pen.faded(0.5), camera);
}

/// Its key pattern shows how fast the road goes by.
fn paint_floor(pen: Pen, camera: f32) {
    pen.block((-20, -60), (STAGE_WIDTH as i16 + 20, 0), BROWN);
    for x in (0..STAGE_WIDTH + 60).step_by(60) {
        pen.moved(x as f32 - camera % 60.0, 0.0).line(&[(0, -20), (0, -8), (30, -8), (30, -20), (14, -20)], 2.0, LIGHT);
    }
}

fn paint_cloud(pen: Pen) {
    pen.piece(&[(-70, 0), (80, 0), (56, 16), (30, 34), (-6, 38), (-40, 22)], LIGHT);
    pen.line(&[(-20, 8), (-18, 22), (0, 26), (12, 18), (4, 10), (-4, 14)], 1.6, INK);
}

fn paint_mountain(pen: Pen) {
    pen.piece(&[(-170, 0), (170, 0), (96, 190), (30, 330), (-14, 340), (-84, 210)], TEAL);
    pen.line(&[(8, 330), (-10, 240), (26, 170), (10, 90)], 2.0, INK);
}

fn paint_pine(pen: Pen) {
    pen.piece(&[(6, 300), (-16, 200), (2, 110), (-16, 0), (18, 0), (24, 110), (0, 200)], BROWN);
    for (x, y) in [(-52, 190), (58, 220), (-30, 255), (14, 296)] {
        pen.line(&[(0, y - 30), (x, y)], 4.0, BROWN);
        pen.moved(x.into(), y.into()).piece(&[(-54, 0), (54, 0), (34, 22), (0, 32), (-34, 22)], PINE);
    }
}

fn paint_roof(pen: Pen, colour: Color32) {
    pen.piece(&[(-112, 20), (-84, 0), (84, 0), (112, 20), (70, 18), (-70, 18)], colour);
    pen.piece(&[(-72, 18), (72, 18), (46, 46), (-46, 46)], colour);
}

fn paint_tower(pen: Pen, storeys: i16) {
    for storey in 0..storeys {
        let pen = pen.moved(0.0, f32::from(storey) * 104.0).stretched(1.0 - 0.13 * f32::from(storey), 1.0);
        pen.block((-58, 0), (58, 58), RED);
        pen.block((-14, 12), (14, 46), LIGHT);
        paint_roof(pen.moved(0.0, 58.0), SLATE);
    }
}

fn paint_wall(pen: Pen) {
    pen.block((-100, 0), (100, 130), BROWN);
    for x in [-90, -40, 10, 60] {
        pen.block((x, 130), (x + 30, 152), BROWN);
    }
    for y in [44, 88] {
        pen.line(&[(-100, y), (100, y)], 1.5, INK);
    }
}

fn paint_banner(pen: Pen, time: f32) {
    pen.block((-3, 0), (3, 370), BROWN);
    let flag = pen.moved(3.0, 310.0).stretched(1.0 + 0.07 * (time * 0.07).sin(), 1.0);
    flag.piece(&[(0, 55), (120, -10), (0, -45)], RED);
    flag.disc((36, 0), 17, GOLD);
}

fn paint_willow(pen: Pen, time: f32) {
    pen.piece(&[(0, 330), (-18, 200), (-4, 100), (-18, 0), (16, 0), (18, 100), (2, 200)], BROWN);
    for (side, size) in [(-1.0, 1.0), (1.0, 1.0), (-0.6, 0.8), (0.62, 0.85)] {
        let bough = pen.moved(0.0, 320.0).turned(2.5 * (time * 0.04 + side).sin()).stretched(side, size);
        bough.piece(&[(0, 0), (40, 34), (84, 10), (104, -60), (102, -170), (88, -62), (72, 0), (40, 20)], GREEN);
    }
}

/// A pillar, the curtain to the next one, and a bell or an incense burner.
fn paint_temple_bay(pen: Pen, number: i32) {
    pen.block((-16, 0), (16, 480), RED);
    pen.piece(&[(-30, 0), (30, 0), (20, 22), (-20, 22)], SLATE);
    pen.piece(&[(16, 440), (384, 440), (320, 384), (200, 362), (80, 384)], GOLD);
    let middle = pen.moved(200.0, 0.0);
    if number % 2 == 0 {
        middle.line(&[(0, 362), (0, 335)], 3.0, INK);
        middle.piece(&[(-14, 336), (14, 336), (30, 312), (38, 250), (-38, 250), (-30, 312)], TEAL);
        middle.holes(&[(-16, 300), (0, 300), (16, 300), (-20, 270), (0, 270), (20, 270)]);
    } else {
        middle.piece(&[(-44, 80), (44, 80), (36, 42), (0, 30), (-36, 42)], TEAL);
        for x in [-24, 24] {
            middle.line(&[(x, 40), (x + x / 3, 0)], 6.0, TEAL);
            middle.line(&[(x / 2, 80), (x / 2, 120), (x, 150), (0, 185), (x, 225)], 1.5, SLATE);
        }
    }
}

fn paint_house(pen: Pen, number: i32, time: f32) {
    if number.rem_euclid(3) == 0 {
        paint_flames(pen.moved(20.0, 170.0).scaled(1.3), time + 9.0 * number as f32);
    }
    pen.block((-78, 0), (78, 136), BLUE);
    for x in [-56, 20] {
        pen.faded(2.0).block((x, 70), (x + 36, 112), GOLD);
    }
    paint_roof(pen.moved(0.0, 136.0), BLACK);
}

fn paint_wave(pen: Pen) {
    pen.piece(&[(-75, -14), (75, -14), (75, 6), (52, 22), (26, 32), (-4, 34), (-36, 24), (-75, 6)], ORANGE);
    pen.line(&[(-30, 6), (-6, 22), (20, 20), (24, 8), (10, 6)], 2.0, INK);
}

fn paint_reeds(pen: Pen, time: f32) {
    for (lean, height) in [(12.0, 110), (0.0, 140), (-14.0, 100)] {
        let reed = pen.turned(lean + 3.0 * (time * 0.05 + lean).sin());
        reed.line(&[(0, 0), (0, height)], 2.2, PINE);
        reed.oval((0, height + 12), (5, 12), BROWN);
    }
}

fn paint_geese(pen: Pen, time: f32) {
    for (x, y) in [(0.0, 0.0), (40.0, 14.0), (76.0, -6.0)] {
        let wing = (7.0 * (time * 0.08 + x).sin()) as i16;
        pen.moved(x, y).line(&[(-13, 5 + wing / 2), (0, 0), (13, 5 + wing / 2)], 2.0, INK);
    }
}

fn paint_boat(pen: Pen, time: f32) {
    let pen = pen.turned(1.5 * (time * 0.03).sin());
    pen.block((-4, 50), (4, 390), BROWN);
    pen.piece(&[(-80, 110), (100, 100), (96, 250), (60, 370), (-60, 350)], ORANGE);
    for y in [160, 210] {
        pen.line(&[(-75, y), (97, y)], 2.0, INK);
    }
    paint_hull(pen);
}

pub fn paint_hull(pen: Pen) {
    pen.piece(&[(-180, 84), (-120, 0), (130, 0), (190, 96), (110, 56), (-110, 56)], BROWN);
}

fn paint_gate(pen: Pen, pass: usize) {
    let (stone, tiles) = [(SLATE, TEAL), (CRIMSON, GOLD), (GOLD, PINE), (BLUE, BLACK)][pass];
    pen.faded(0.6).piece(&[(-170, 0), (170, 0), (150, 250), (-150, 250)], stone);
    pen.faded(0.7).piece(&[(-64, 0), (64, 0), (64, 140), (40, 184), (0, 198), (-40, 184), (-64, 140)], BROWN);
    pen.line(&[(0, 0), (0, 198)], 2.0, INK);
    pen.block((-110, 250), (110, 335), RED);
    paint_roof(pen.moved(0.0, 335.0).scaled(1.6), tiles);
}
