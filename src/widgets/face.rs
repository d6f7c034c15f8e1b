//! Portraits of the computer's characters, drawn from plain shapes so that they are sharp at any size.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Painter, Rect, Vec2};

use super::character::Character;
use super::palette::{GOLD, WHITE, hex};
use super::pen::{FRAME, Pen};

const SKIN: Color32 = hex(0xF9D3A8);
const TANNED: Color32 = hex(0xE5AE78);
const DARK: Color32 = hex(0x2A1E18);
const SILVER: Color32 = hex(0xB9BCC4);
const SNOW: Color32 = hex(0xFAFAF5);
const CHEEK: Color32 = hex(0xF29C88);
const LIPS: Color32 = hex(0x9C3A2C);
const RIBBON: Color32 = hex(0xD8352A);
const STRAW: Color32 = hex(0xE2B84F);
const STRAW_SHADE: Color32 = hex(0xB4862C);
const STONE: Color32 = hex(0x9AA3AD);
const MOSS: Color32 = hex(0x5C9A48);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Glad,
    Surprised,
}

/// Paints a portrait in a round frame that fills `rect`.
pub fn paint_face(painter: &Painter, rect: Rect, character: Character, mood: Mood) {
    let pen = Pen::new(painter, rect);
    let (sky, coat) = match character {
        Character::Child => (0xFFF0B8, 0xE0483A),
        Character::Boy => (0xD5F0C4, 0xF08C2E),
        Character::Pupil => (0xCDEBFA, 0xFFFFFF),
        Character::Farmer => (0xCFE8DC, 0x3E6FA8),
        Character::Teacher => (0xFBE0D0, 0x3F8A72),
        Character::Granny => (0xF1DDF0, 0x7A4A8C),
        Character::Master => (0xA9C4CF, 0x5B4636),
        Character::Sage => (0x2B3A67, 0x3D6B3A),
    };
    pen.disc([0.0, 0.0], FRAME, hex(sky));
    pen.shoulders(hex(coat));
    match character {
        Character::Child => pen.child(),
        Character::Boy => pen.boy(),
        Character::Pupil => pen.pupil(),
        Character::Farmer => pen.farmer(),
        Character::Teacher => pen.teacher(),
        Character::Granny => pen.granny(),
        Character::Master => pen.master(),
        Character::Sage => pen.sage(),
    }
    pen.expression(mood);
    pen.frame(GOLD);
}

impl Pen<'_> {
    fn child(&self) {
        for side in [-1.0, 1.0] {
            self.disc([side * 23.0, -27.0], 11.0, DARK);
            self.line(&[[side * 11.0, -28.0], [side * 27.0, -15.0]], 5.0, RIBBON);
        }
        self.oval([0.0, -2.0], [29.0, 27.0], DARK);
        self.head([27.0, 25.0], SKIN);
        self.cap([0.0, -8.0], [26.0, 18.0], DARK);
        self.cheeks();
    }

    fn boy(&self) {
        self.ears(27.0, SKIN);
        self.head([27.0, 29.0], SKIN);
        self.cap([0.0, -14.0], [15.0, 14.0], DARK);
        self.shape(&[[-15.0, -14.5], [15.0, -14.5], [0.0, -7.0]], DARK);
        for tip in [[-8.0, -37.0], [0.0, -40.0], [8.0, -36.0]] {
            self.line(&[[0.0, -26.0], tip], 3.5, DARK);
        }
        self.cheeks();
    }

    fn pupil(&self) {
        self.oval([0.0, -3.0], [29.0, 30.0], DARK);
        self.shape(&[[-14.0, 31.0], [14.0, 31.0], [0.0, 42.0]], RIBBON);
        self.shape(&[[0.0, 38.0], [6.0, 48.0], [-6.0, 48.0]], RIBBON);
        for side in [-1.0, 1.0] {
            for down in [14.0, 22.0, 30.0] {
                self.disc([side * 27.0, down], 5.5, DARK);
            }
            self.disc([side * 27.0, 36.0], 3.2, GOLD);
        }
        self.head([24.0, 27.0], SKIN);
        for side in [-1.0, 1.0] {
            self.shape(&[[0.0, -26.0], [side * 18.0, -22.0], [side * 26.0, -2.0], [side * 9.0, -12.0]], DARK);
        }
        self.cheeks();
    }

    fn farmer(&self) {
        self.line(&[[-19.0, 30.0], [-13.0, 44.0]], 8.0, SNOW);
        self.line(&[[19.0, 30.0], [13.0, 44.0]], 8.0, SNOW);
        self.ears(26.0, TANNED);
        self.head([26.0, 28.0], TANNED);
        self.shape(&[[-45.0, -11.0], [0.0, -43.0], [45.0, -11.0]], STRAW);
        for across in [-24.0, 0.0, 24.0] {
            self.line(&[[0.0, -42.0], [across, -12.0]], 1.2, STRAW_SHADE);
        }
        self.line(&[[-44.0, -11.0], [44.0, -11.0]], 3.5, STRAW_SHADE);
        self.brows(3.2, DARK);
        for side in [-1.0, 1.0] {
            self.line(&[[side * 2.0, 13.0], [side * 10.0, 14.5]], 3.5, DARK);
        }
    }

    fn teacher(&self) {
        self.oval([0.0, -2.0], [31.0, 32.0], DARK);
        self.oval([0.0, 14.0], [31.0, 14.0], DARK);
        for side in [-1.0, 1.0] {
            self.shape(&[[0.0, 34.0], [side * 15.0, 29.0], [side * 10.0, 43.0]], SNOW);
        }
        self.head([23.0, 28.0], SKIN);
        self.shape(&[[12.0, -27.0], [-14.0, -25.0], [-25.0, -4.0], [0.0, -14.0]], DARK);
        self.shape(&[[8.0, -26.0], [20.0, -20.0], [25.0, -4.0]], DARK);
        for side in [-1.0, 1.0] {
            self.arc([side * 11.0, 3.0], [8.5, 8.0], [0.0, TAU], 2.0, LIPS);
        }
        self.line(&[[-2.5, 2.0], [2.5, 2.0]], 2.0, LIPS);
    }

    fn granny(&self) {
        self.line(&[[-17.0, -38.0], [18.0, -31.0]], 2.5, STRAW_SHADE);
        self.disc([0.0, -33.0], 11.0, SILVER);
        self.oval([0.0, -3.0], [29.0, 27.0], SILVER);
        self.head([25.0, 25.0], SKIN);
        for side in [-1.0, 1.0] {
            self.shape(&[[0.0, -23.0], [side * 18.0, -19.0], [side * 27.0, 0.0], [side * 10.0, -13.0]], SILVER);
            self.disc([side * 26.0, 14.0], 3.0, MOSS);
            self.line(&[[side * 17.0, 3.0], [side * 21.0, 5.0]], 1.2, TANNED);
            self.line(&[[side * 10.0, 14.0], [side * 13.0, 21.0]], 1.4, TANNED);
        }
        self.line(&[[-7.0, -9.0], [7.0, -9.0]], 1.4, TANNED);
    }

    fn master(&self) {
        self.oval([0.0, 0.0], [29.0, 17.0], SNOW);
        self.ears(25.0, SKIN);
        self.oval([0.0, -2.0], [24.0, 32.0], SKIN);
        self.shape(&[[-21.0, 13.0], [21.0, 13.0], [14.0, 33.0], [0.0, 48.0], [-14.0, 33.0]], SNOW);
        self.oval([0.0, 18.0], [9.0, 7.0], SKIN);
        for side in [-1.0, 1.0] {
            self.line(&[[side * 2.0, 12.0], [side * 10.0, 14.0], [side * 15.0, 22.0]], 4.0, SNOW);
            self.line(&[[side * 6.0, -6.0], [side * 15.0, -7.0], [side * 24.0, 2.0]], 4.5, SNOW);
        }
        for down in [-21.0, -16.0] {
            self.line(&[[-9.0, down], [9.0, down]], 1.4, TANNED);
        }
    }

    fn sage(&self) {
        for star in [[-33.0, -22.0], [34.0, -18.0], [-18.0, -39.0], [24.0, -35.0]] {
            self.disc(star, 1.8, GOLD);
        }
        self.oval([0.0, 8.0], [34.0, 29.0], STONE);
        self.cap([-2.0, -12.0], [23.0, 10.0], MOSS);
        self.line(&[[0.0, -21.0], [2.0, -30.0]], 2.5, MOSS);
        self.oval([8.0, -32.0], [7.0, 3.5], MOSS);
        self.brows(3.0, SNOW);
    }

    fn expression(&self, mood: Mood) {
        for side in [-1.0, 1.0] {
            let eye = [side * 11.0, 3.0];
            match mood {
                Mood::Calm => self.oval(eye, [3.0, 3.8], DARK),
                Mood::Glad => self.arc([eye[0], 5.0], [4.5, 4.0], [PI, TAU], 2.4, DARK),
                Mood::Surprised => {
                    self.disc(eye, 5.2, WHITE);
                    self.disc(eye, 3.0, DARK);
                }
            }
        }
        match mood {
            Mood::Calm => self.arc([0.0, 16.5], [6.0, 4.5], [0.15 * PI, 0.85 * PI], 2.2, LIPS),
            Mood::Glad => self.fill(self.curve([0.0, 17.0], [7.0, 7.0], [0.0, PI]), LIPS),
            Mood::Surprised => self.oval([0.0, 20.0], [3.5, 4.2], LIPS),
        }
    }

    /// The lens between the frame's lower edge and an arch, so that nothing needs clipping.
    fn shoulders(&self, colour: Color32) {
        let corner = Vec2::angled(0.27 * PI) * FRAME;
        let mut outline = self.curve([0.0, 0.0], [FRAME; 2], [0.27 * PI, 0.73 * PI]);
        let arch = self.curve([0.0, corner.y], [corner.x, 13.0], [PI, TAU]);
        outline.extend(&arch[1..arch.len() - 1]);
        self.fill(outline, colour);
    }

    fn head(&self, radius: [f32; 2], skin: Color32) {
        self.oval([0.0, 4.0], radius, skin);
    }

    fn ears(&self, across: f32, skin: Color32) {
        self.disc([-across, 6.0], 6.0, skin);
        self.disc([across, 6.0], 6.0, skin);
    }

    fn cheeks(&self) {
        self.disc([-17.0, 13.0], 4.5, CHEEK);
        self.disc([17.0, 13.0], 4.5, CHEEK);
    }

    fn brows(&self, width: f32, colour: Color32) {
        self.line(&[[-16.0, -4.0], [-7.0, -5.0]], width, colour);
        self.line(&[[16.0, -4.0], [7.0, -5.0]], width, colour);
    }
}
