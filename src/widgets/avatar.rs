//! The animals that stand for players.

use std::f32::consts::PI;

use egui::{Color32, Painter, Rect};
use serde::{Deserialize, Serialize};

use super::palette::{WHITE, hex};
use super::pen::{FRAME, Pen};

const DARK: Color32 = hex(0x2A1E18);
const PINK: Color32 = hex(0xF2A0A8);
const CREAM: Color32 = hex(0xFFF3DC);
const ORANGE: Color32 = hex(0xF08C2E);
const BROWN: Color32 = hex(0x8A5A33);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Avatar {
    Panda,
    Tiger,
    Rabbit,
    Frog,
    Pig,
    Chick,
    Monkey,
    Cat,
    Dog,
    Bear,
    Guest,
}

impl Avatar {
    /// Each with what selects its name in the translations.
    pub const ANIMALS: [(Self, &'static str); 10] = [
        (Self::Panda, "panda"),
        (Self::Tiger, "tiger"),
        (Self::Rabbit, "rabbit"),
        (Self::Frog, "frog"),
        (Self::Pig, "pig"),
        (Self::Chick, "chick"),
        (Self::Monkey, "monkey"),
        (Self::Cat, "cat"),
        (Self::Dog, "dog"),
        (Self::Bear, "bear"),
    ];

    /// The animal of someone who has chosen none.
    pub fn of_id(id: u64) -> Self {
        Self::ANIMALS[(id % Self::ANIMALS.len() as u64) as usize].0
    }

    /// Paints it in a round frame that fills `rect`.
    pub fn paint(self, painter: &Painter, rect: Rect) {
        let pen = Pen::new(painter, rect);
        let (sky, draw): (u32, fn(&Pen)) = match self {
            Self::Panda => (0x8FD0A0, panda),
            Self::Tiger => (0xFFE9A3, tiger),
            Self::Rabbit => (0xF5A9C0, rabbit),
            Self::Frog => (0xBFE6F7, frog),
            Self::Pig => (0xB9A6E6, pig),
            Self::Chick => (0x6FB7E8, chick),
            Self::Monkey => (0xC9E88F, monkey),
            Self::Cat => (0xFFC79A, cat),
            Self::Dog => (0x8FDCD4, dog),
            Self::Bear => (0xF7B3A0, bear),
            Self::Guest => (0xD3E5FB, guest),
        };
        pen.disc([0.0, 0.0], FRAME, hex(sky));
        draw(&pen);
        pen.frame(WHITE);
    }
}

fn both_sides(draw: impl Fn(f32)) {
    draw(-1.0);
    draw(1.0);
}

fn head(pen: &Pen, fur: Color32) {
    pen.oval([0.0, 6.0], [34.0, 30.0], fur);
}

fn round_ears(pen: &Pen, fur: Color32, inside: Color32) {
    both_sides(|side| {
        pen.disc([side * 24.0, -20.0], 12.0, fur);
        pen.disc([side * 24.0, -20.0], 6.5, inside);
    });
}

fn eyes(pen: &Pen, across: f32, down: f32) {
    both_sides(|side| {
        pen.disc([side * across, down], 4.0, DARK);
        pen.disc([side * across - 1.2, down - 1.4], 1.3, WHITE);
    });
}

fn snout(pen: &Pen, nose: Color32) {
    pen.oval([0.0, 13.0], [5.0, 3.6], nose);
    both_sides(|side| pen.arc([side * 4.5, 17.0], [4.5, 4.5], [0.0, PI], 2.0, DARK));
}

fn panda(pen: &Pen) {
    round_ears(pen, DARK, DARK);
    head(pen, WHITE);
    both_sides(|side| {
        pen.line(&[[side * 13.0, 0.0], [side * 17.0, 7.0]], 15.0, DARK);
        pen.disc([side * 13.5, 1.0], 2.8, WHITE);
    });
    snout(pen, DARK);
}

fn tiger(pen: &Pen) {
    round_ears(pen, ORANGE, CREAM);
    head(pen, ORANGE);
    pen.oval([0.0, 20.0], [17.0, 12.0], CREAM);
    for down in [-19.0, -13.5, -8.0] {
        pen.line(&[[-6.5, down], [6.5, down]], 2.6, DARK);
    }
    pen.line(&[[0.0, -19.0], [0.0, -8.0]], 2.6, DARK);
    both_sides(|side| {
        for down in [4.0, 13.0] {
            pen.shape(&[[side * 33.5, down - 3.0], [side * 33.0, down + 3.0], [side * 22.0, down + 1.0]], DARK);
        }
    });
    eyes(pen, 13.0, 2.0);
    snout(pen, DARK);
}

fn rabbit(pen: &Pen) {
    both_sides(|side| {
        pen.oval([side * 13.0, -23.0], [9.0, 22.0], WHITE);
        pen.oval([side * 13.0, -23.0], [4.0, 16.0], PINK);
    });
    pen.oval([0.0, 13.0], [30.0, 26.0], WHITE);
    eyes(pen, 13.0, 6.0);
    snout(pen, PINK);
}

fn frog(pen: &Pen) {
    let skin = hex(0x63B04A);
    pen.oval([0.0, 10.0], [37.0, 26.0], skin);
    both_sides(|side| {
        pen.disc([side * 17.0, -15.0], 14.0, skin);
        pen.disc([side * 17.0, -16.0], 9.0, WHITE);
        pen.disc([side * 26.0, 13.0], 5.0, PINK);
    });
    eyes(pen, 16.0, -15.0);
    pen.arc([0.0, 10.0], [18.0, 12.0], [0.1 * PI, 0.9 * PI], 2.6, DARK);
}

fn pig(pen: &Pen) {
    let deep = hex(0xE57F8E);
    both_sides(|side| pen.shape(&[[side * 10.0, -20.0], [side * 31.0, -31.0], [side * 31.0, -6.0]], deep));
    head(pen, hex(0xFBC9CE));
    pen.oval([0.0, 16.0], [14.0, 10.0], deep);
    both_sides(|side| pen.oval([side * 5.0, 16.0], [2.2, 3.6], DARK));
    eyes(pen, 15.0, 0.0);
}

fn chick(pen: &Pen) {
    for across in [-8.0, 0.0, 8.0] {
        pen.oval([across, -27.0], [5.5, 9.0 - across.abs() * 0.3], hex(0xD8352A));
    }
    head(pen, hex(0xFFDD4D));
    pen.shape(&[[-9.0, 12.0], [0.0, 6.0], [9.0, 12.0], [0.0, 21.0]], ORANGE);
    both_sides(|side| pen.disc([side * 22.0, 14.0], 5.0, PINK));
    eyes(pen, 14.0, 1.0);
}

fn monkey(pen: &Pen) {
    let skin = hex(0xF9D3A8);
    both_sides(|side| {
        pen.disc([side * 33.0, 4.0], 11.0, BROWN);
        pen.disc([side * 34.0, 4.0], 6.0, skin);
    });
    pen.disc([0.0, 2.0], 32.0, BROWN);
    both_sides(|side| pen.disc([side * 10.0, -2.0], 13.0, skin));
    pen.oval([0.0, 16.0], [21.0, 14.0], skin);
    eyes(pen, 10.0, -1.0);
    pen.arc([0.0, 14.0], [11.0, 8.0], [0.15 * PI, 0.85 * PI], 2.4, DARK);
}

fn cat(pen: &Pen) {
    let fur = hex(0x9AA3AD);
    both_sides(|side| {
        pen.shape(&[[side * 6.0, -20.0], [side * 29.0, -35.0], [side * 32.0, -4.0]], fur);
        pen.shape(&[[side * 15.0, -19.0], [side * 26.0, -28.0], [side * 27.0, -12.0]], PINK);
    });
    head(pen, fur);
    both_sides(|side| {
        for rise in [-4.0, 4.0] {
            pen.line(&[[side * 18.0, 15.0 + rise * 0.4], [side * 39.0, 15.0 + rise]], 1.6, DARK);
        }
    });
    eyes(pen, 13.0, 2.0);
    snout(pen, PINK);
}

fn dog(pen: &Pen) {
    pen.oval([0.0, 4.0], [29.0, 31.0], CREAM);
    both_sides(|side| pen.line(&[[side * 24.0, -18.0], [side * 33.0, 7.0]], 17.0, BROWN));
    pen.disc([12.0, -1.0], 9.0, hex(0xE0B27A));
    pen.oval([0.0, 24.0], [4.5, 6.0], PINK);
    eyes(pen, 12.0, 0.0);
    snout(pen, DARK);
}

fn bear(pen: &Pen) {
    round_ears(pen, BROWN, CREAM);
    head(pen, BROWN);
    pen.oval([0.0, 18.0], [15.0, 12.0], CREAM);
    eyes(pen, 14.0, 0.0);
    snout(pen, DARK);
}

fn guest(pen: &Pen) {
    let blue = hex(0x5C84B8);
    pen.disc([0.0, -12.0], 17.0, blue);
    pen.cap([0.0, 35.0], [29.0, 26.0], blue);
}
