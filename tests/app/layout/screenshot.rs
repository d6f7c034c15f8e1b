//! Pictures of the app, by its own software renderer.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use egui::TexturesDelta;
use egui_kittest::TestRenderer;
use shiziqi::Canvas;

use crate::harness::Player;

#[derive(Clone, Default)]
pub struct Camera(Rc<RefCell<Canvas>>);

impl TestRenderer for Camera {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        self.0.borrow_mut().paint([0, 0], 1.0, &[], std::mem::take(delta));
    }
}

impl Camera {
    pub fn save(&self, player: &Player, path: &Path) {
        let ctx = &player.harness.ctx;
        let scale = ctx.pixels_per_point();
        let size = (ctx.content_rect().size() * scale).round();
        let mut canvas = self.0.borrow_mut();
        let meshes = ctx.tessellate(player.harness.output().shapes.clone(), scale);
        canvas.paint([size.x as u32, size.y as u32], scale, &meshes, TexturesDelta::default());
        let mut encoder = png::Encoder::new(std::fs::File::create(path).unwrap(), size.x as u32, size.y as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::NoCompression);
        encoder.write_header().unwrap().write_image_data(canvas.picture().as_raw()).unwrap();
    }
}
