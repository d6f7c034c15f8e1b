//! A whole tour as a PNG file.

use egui::{Color32, Pos2, pos2};
use shiziqi_play::FileError;
use shiziqi_rules::tour::Construction;

use super::scene::rainbow;
use crate::widgets::palette::PAPER;

/// A pixel is a hue times this, plus how much of it the line covers. A palette keeps the largest picture at 64 MB.
const SHADES: u8 = 8;
const HUES: u8 = 32;

pub fn picture(tour: &Construction) -> Result<Vec<u8>, FileError> {
    let board = tour.board;
    let side = (2400 / board.rows.max(board.columns)).clamp(4, 96);
    let width = board.columns * side;
    let mut pixels = vec![0; width * board.rows * side];
    let centre = |square: u32| {
        let (row, column) = board.place(square as usize);
        pos2(column as f32 + 0.5, row as f32 + 0.5) * side as f32
    };
    let closing = board.closed.then(|| [tour.order[board.squares() - 1], tour.order[0]]);
    let moves = tour.order.windows(2).map(|pair| [pair[0], pair[1]]).chain(closing);
    for (at, squares) in moves.enumerate() {
        let hue = (at * usize::from(HUES) / board.squares()) as u8;
        draw_line(&mut pixels, width, squares.map(centre), (side as f32 * 0.045).max(0.45), hue);
    }
    draw_line(&mut pixels, width, [centre(0); 2], side as f32 * 0.2, 0);

    let colour = |index: u8| {
        let hue = rainbow(f32::from(index / SHADES) / f32::from(HUES));
        PAPER.lerp_to_gamma(hue, f32::from(index % SHADES) / f32::from(SHADES - 1))
    };
    let palette: Vec<u8> = (0..=u8::MAX).map(colour).flat_map(|rgb: Color32| [rgb.r(), rgb.g(), rgb.b()]).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, (board.rows * side) as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels)).map_err(std::io::Error::other)?;
    Ok(bytes)
}

/// The ends are centres of squares, and `radius` is less than half a square, so the line stays within the picture.
fn draw_line(pixels: &mut [u8], width: usize, [from, to]: [Pos2; 2], radius: f32, hue: u8) {
    let bounds = egui::Rect::from_two_pos(from, to).expand(radius + 0.5);
    let way = to - from;
    for y in bounds.top() as usize..bounds.bottom().ceil() as usize {
        for x in bounds.left() as usize..bounds.right().ceil() as usize {
            let offset = pos2(x as f32 + 0.5, y as f32 + 0.5) - from;
            let nearest = way * (offset.dot(way) / way.length_sq().max(1.0)).clamp(0.0, 1.0);
            let cover = (radius + 0.5 - (offset - nearest).length()).clamp(0.0, 1.0);
            let shade = (cover * f32::from(SHADES - 1) + 0.5) as u8;
            if shade > pixels[y * width + x] % SHADES {
                pixels[y * width + x] = hue * SHADES + shade;
            }
        }
    }
}
