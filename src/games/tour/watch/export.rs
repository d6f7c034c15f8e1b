//! A whole tour as a PNG file. Where the squares are large enough, it has their colours and their steps.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use shiziqi_play::FileError;
use shiziqi_rules::tour::Construction;

use super::scene::rainbow;
use crate::widgets::palette::{INK, PAPER, SAND};

/// A pixel is a hue times this, plus how much of it the line covers. A palette keeps the largest picture at 64 MB.
const SHADES: u8 = 8;
/// The hue of the numbers. All below it are the rainbow's.
const INK_HUE: u8 = 31;
/// With no line over it, the second hue is a dark square.
const DARK_SQUARE: u8 = SHADES;
/// In pixels.
const MIN_NUMBERED_SIDE: usize = 60;

/// Each digit is one stroke through points of a box 4 wide and 8 high, written as x and y.
const DIGITS: [&[u8]; 10] = [
    &[10, 30, 42, 46, 38, 18, 6, 2, 10],
    &[12, 30, 38],
    &[1, 10, 30, 41, 43, 8, 48],
    &[1, 10, 30, 41, 43, 24, 45, 47, 38, 18, 7],
    &[38, 30, 6, 46],
    &[40, 0, 4, 13, 33, 44, 47, 38, 18, 7],
    &[41, 30, 10, 2, 7, 18, 38, 47, 44, 33, 13, 4],
    &[0, 40, 18],
    &[14, 3, 1, 10, 30, 41, 43, 34, 14, 5, 7, 18, 38, 47, 45, 34],
    &[7, 18, 38, 46, 41, 30, 10, 1, 4, 15, 35, 44],
];

struct Canvas {
    pixels: Vec<u8>,
    width: usize,
}

pub fn picture(tour: &Construction) -> Result<Vec<u8>, FileError> {
    let board = tour.board;
    let side = (2400 / board.rows.max(board.columns)).clamp(4, 120);
    let width = board.columns * side;
    let is_numbered = side >= MIN_NUMBERED_SIDE;
    let ground = |at: usize| DARK_SQUARE * u8::from(is_numbered && (at / width / side + at % width / side) % 2 == 1);
    let mut canvas = Canvas { pixels: (0..width * board.rows * side).map(ground).collect(), width };
    let centre = |square: u32| {
        let (row, column) = board.place(square as usize);
        pos2(column as f32 + 0.5, row as f32 + 0.5) * side as f32
    };
    let closing = board.closed.then(|| [tour.order[board.squares() - 1], tour.order[0]]);
    let moves = tour.order.windows(2).map(|pair| [pair[0], pair[1]]).chain(closing);
    for (at, squares) in moves.enumerate() {
        let hue = (at * usize::from(INK_HUE) / board.squares()) as u8;
        canvas.draw_line(squares.map(centre), (side as f32 * 0.03).max(0.45), hue);
    }
    for (&square, step) in tour.order.iter().zip(1..).filter(|_| is_numbered) {
        canvas.draw_number(step, centre(square), side as f32);
    }

    let colour = |index: u8| {
        let hue = if index / SHADES == INK_HUE { INK } else { rainbow(f32::from(index / SHADES) / f32::from(INK_HUE)) };
        if index == DARK_SQUARE {
            SAND
        } else {
            PAPER.lerp_to_gamma(hue, f32::from(index % SHADES) / f32::from(SHADES - 1))
        }
    };
    let palette: Vec<u8> = (0..=u8::MAX).map(colour).flat_map(|rgb| [rgb.r(), rgb.g(), rgb.b()]).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, (board.rows * side) as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    encoder.set_filter(png::Filter::NoFilter);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&canvas.pixels));
    written.map_err(std::io::Error::other)?;
    Ok(bytes)
}

impl Canvas {
    /// The pixels of `rect`, with their centres. Nothing is drawn within a pixel of the picture's edge.
    fn places(&self, rect: Rect) -> impl Iterator<Item = (usize, Pos2)> + use<> {
        let width = self.width;
        let row = move |y: usize| {
            (rect.left() as usize..rect.right().ceil() as usize)
                .map(move |x| (y * width + x, pos2(x as f32 + 0.5, y as f32 + 0.5)))
        };
        (rect.top() as usize..rect.bottom().ceil() as usize).flat_map(row)
    }

    fn draw_line(&mut self, [from, to]: [Pos2; 2], radius: f32, hue: u8) {
        let way = to - from;
        for (at, place) in self.places(Rect::from_two_pos(from, to).expand(radius + 0.5)) {
            let offset = place - from;
            let nearest = way * (offset.dot(way) / way.length_sq()).clamp(0.0, 1.0);
            let cover = (radius + 0.5 - (offset - nearest).length()).clamp(0.0, 1.0);
            let shade = (cover * f32::from(SHADES - 1) + 0.5) as u8;
            if shade > self.pixels[at] % SHADES {
                self.pixels[at] = hue * SHADES + shade;
            }
        }
    }

    /// It stands on a clear patch, in a square of `side`.
    fn draw_number(&mut self, number: u32, centre: Pos2, side: f32) {
        let digits = number.to_string();
        let unit = side * 0.028;
        let size = vec2(6.0 * digits.len() as f32 - 2.0, 8.0) * unit;
        for (at, _) in self.places(Rect::from_center_size(centre, size + Vec2::splat(4.0 * unit))) {
            self.pixels[at] = 0;
        }
        for (place, digit) in digits.bytes().enumerate() {
            let corner = centre - size / 2.0 + vec2(6.0 * unit * place as f32, 0.0);
            let point = |xy: u8| corner + vec2(f32::from(xy / 10), f32::from(xy % 10)) * unit;
            for pair in DIGITS[usize::from(digit - b'0')].windows(2) {
                self.draw_line([point(pair[0]), point(pair[1])], unit * 0.55, INK_HUE);
            }
        }
    }
}
