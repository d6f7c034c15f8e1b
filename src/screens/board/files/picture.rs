//! The board as a PNG file.

use std::path::Path;

use egui::{ColorImage, Rect};
use shiziqi_play::{FileError, replace};

/// `board` is in pixels. The window may have shrunk since it was measured.
pub fn write_picture(window: &ColorImage, board: Rect, path: &Path) -> Result<(), FileError> {
    let board = board
        .intersect(Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(window.width() as f32, window.height() as f32)));
    let corner = [(board.left() as usize).min(window.width()), (board.top() as usize).min(window.height())];
    let picture = window.region_by_pixels(corner, [board.width() as usize, board.height() as usize]);
    let pixels: Vec<u8> = picture.pixels().iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width() as u32, picture.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels)).map_err(std::io::Error::other)?;
    replace(path, &bytes)
}

#[cfg(test)]
mod tests {
    use egui::{Color32, pos2};

    use super::*;

    #[test]
    fn a_picture_is_the_part_of_the_window_that_the_board_is_in() {
        let pixels = (0..100).map(|at| Color32::from_rgb(at % 10, at / 10, 200)).collect();
        let window = ColorImage::new([10, 10], pixels);
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("board.png");
        write_picture(&window, Rect::from_min_max(pos2(8.0, 3.0), pos2(15.0, 4.0)), &file).unwrap();

        let mut reader = png::Decoder::new(std::io::Cursor::new(std::fs::read(&file).unwrap())).read_info().unwrap();
        let mut bytes = [0; 6];
        let frame = reader.next_frame(&mut bytes).unwrap();
        assert_eq!((frame.width, frame.height, bytes), (2, 1, [8, 3, 200, 9, 3, 200]));
        assert!(write_picture(&window, Rect::from_min_max(pos2(20.0, 20.0), pos2(30.0, 30.0)), &file).is_err());
    }
}
