//! The picture in the window. It is cut into tiles, and a frame repaints only those whose triangles have changed.

use std::collections::HashMap;

use egui::epaint::{ImageData, ImageDelta, Primitive};
use egui::{ClippedPrimitive, Color32, ColorImage, TextureId, TextureWrapMode, TexturesDelta};

use super::triangle::{Area, Texture, Triangle};

const TILE: i32 = 64;

#[derive(Default)]
pub struct Canvas {
    size: [u32; 2],
    /// As `0x00RRGGBB`, row by row.
    pixels: Vec<u32>,
    /// A hash of what is painted on each tile.
    painted: Vec<u64>,
    /// The count of the textures' changes when the tiles were painted.
    painted_after: u64,
    textures: HashMap<TextureId, Texture>,
    texture_changes: u64,
}

impl Canvas {
    pub fn paint(&mut self, size: [u32; 2], scale: f32, meshes: &[ClippedPrimitive], mut changes: TexturesDelta) {
        let [width, height] = size.map(|side| side as i32);
        let [across, down] = size.map(|side| side.div_ceil(TILE as u32) as i32);
        self.texture_changes += u64::from(!changes.set.is_empty());
        let has_new_textures = std::mem::replace(&mut self.painted_after, self.texture_changes) != self.texture_changes;
        if std::mem::replace(&mut self.size, size) != size || has_new_textures {
            self.pixels.clear();
            self.pixels.resize((width * height) as usize, 0);
            self.painted = vec![0; (across * down) as usize];
        }
        for (id, deltas) in changes.set.drain() {
            for delta in deltas {
                self.change_texture(id, delta);
            }
        }

        let window = Area { left: 0, top: 0, right: width, bottom: height };
        let meshes = meshes.iter().filter_map(|ClippedPrimitive { clip_rect, primitive }| match primitive {
            Primitive::Mesh(mesh) => Some((*clip_rect, mesh)),
            _ => None,
        });
        let mut triangles = Vec::with_capacity(meshes.clone().map(|(_, mesh)| mesh.indices.len() / 3).sum());
        for (clip_rect, mesh) in meshes {
            let clip = Area::nearest(clip_rect * scale).within(window);
            let corners = mesh.triangles().map(|corners| corners.map(|corner| mesh.vertices[corner as usize]));
            triangles.extend(corners.filter_map(|corners| Triangle::new(corners, scale, clip, mesh.texture_id)));
        }
        let mut tiles: Vec<(u64, Vec<&Triangle>)> = vec![(0, Vec::new()); self.painted.len()];
        for triangle in &triangles {
            let Area { left, top, right, bottom } = triangle.bounds;
            for row in top / TILE..=(bottom - 1) / TILE {
                for column in left / TILE..=(right - 1) / TILE {
                    let (hash, over_it) = &mut tiles[(row * across + column) as usize];
                    *hash = (hash.rotate_left(23) ^ triangle.hash).wrapping_mul(0x9E37_79B9_7F4A_7C15);
                    over_it.push(triangle);
                }
            }
        }
        for (((hash, over_it), painted), number) in tiles.into_iter().zip(&mut self.painted).zip(0..) {
            if std::mem::replace(painted, hash) == hash {
                continue;
            }
            let left = number % across * TILE;
            let top = number / across * TILE;
            let tile = Area { left, top, right: left + TILE, bottom: top + TILE }.within(window);
            for row in tile.top..tile.bottom {
                self.pixels[(row * width + tile.left) as usize..(row * width + tile.right) as usize].fill(0);
            }
            for triangle in over_it {
                if let Some(texture) = self.textures.get(&triangle.texture) {
                    triangle.paint(tile, texture, &mut self.pixels, width as usize);
                }
            }
        }
        for id in changes.free.drain() {
            self.textures.remove(&id);
        }
    }

    pub(super) fn swap_textures(&mut self, other: &mut Self) {
        std::mem::swap(&mut self.textures, &mut other.textures);
        std::mem::swap(&mut self.texture_changes, &mut other.texture_changes);
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    pub fn picture(&self) -> ColorImage {
        let colour = |pixel: &u32| {
            let [_, red, green, blue] = pixel.to_be_bytes();
            Color32::from_rgb(red, green, blue)
        };
        ColorImage::new(self.size.map(|side| side as usize), self.pixels.iter().map(colour).collect())
    }

    fn change_texture(
        &mut self,
        id: TextureId,
        ImageDelta { image: ImageData::Color(image), options, pos }: ImageDelta,
    ) {
        match pos.zip(self.textures.get_mut(&id)) {
            Some(([left, top], texture)) => {
                let width = texture.image.width();
                let rows = texture.image.pixels_mut().chunks_mut(width).skip(top);
                for (row, new) in rows.zip(image.pixels().chunks(image.width().max(1))) {
                    for (pixel, new) in row.iter_mut().skip(left).zip(new) {
                        *pixel = *new;
                    }
                }
            }
            None => {
                let repeats = options.wrap_mode == TextureWrapMode::Repeat;
                self.textures.insert(id, Texture { image: ColorImage::clone(&image), repeats });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use egui::{Context, Mesh, Painter, RawInput, Rect, pos2, vec2};

    use super::*;

    const SIZE: [u32; 2] = [200, 150];

    fn frame(ctx: &Context, canvas: &mut Canvas, draw: impl Fn(&Painter)) {
        let screen_rect = Some(Rect::from_min_size(pos2(0.0, 0.0), vec2(200.0, 150.0)));
        let output = ctx.run_ui(RawInput { screen_rect, ..RawInput::default() }, |ui| draw(ui.painter()));
        canvas.paint(SIZE, 1.0, &ctx.tessellate(output.shapes, 1.0), output.textures_delta);
    }

    #[test]
    fn triangles_that_share_edges_cover_each_pixel_once() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..50 {
            let mut fan = Mesh::default();
            let mut canvas = Canvas::default();
            let hub = pos2(f32::from(rng.u16(..400)) / 2.0, f32::from(rng.u16(..300)) / 2.0);
            for corner in [hub, pos2(-9.5, -9.5), pos2(hub.x, -30.0), pos2(210.0, -1.0), pos2(300.0, 160.0)] {
                fan.colored_vertex(corner, Color32::from_rgba_premultiplied(100, 50, 0, 100));
            }
            fan.colored_vertex(pos2(-50.0, 170.0), fan.vertices[0].color);
            for corner in 1..=5 {
                fan.add_triangle(0, corner, corner % 5 + 1);
            }
            frame(&Context::default(), &mut canvas, |painter| _ = painter.add(fan.clone()));
            assert!(canvas.pixels().iter().all(|&pixel| pixel == 0x64_32_00), "{hub:?}");
        }
    }

    #[test]
    fn repainting_only_what_changed_gives_the_same_picture_as_starting_afresh() {
        let scene = |step: u8| {
            move |painter: &Painter| {
                painter.circle_filled(pos2(20.0 * f32::from(step), 70.0), 25.0, Color32::GOLD);
                let font = egui::FontId::proportional(20.0);
                painter.text(pos2(150.0, 60.0), egui::Align2::LEFT_TOP, step % 2, font, Color32::WHITE);
            }
        };
        let ctx = Context::default();
        let mut kept = Canvas::default();
        for step in 0..10 {
            let mut fresh = Canvas::default();
            frame(&ctx, &mut kept, scene(step));
            frame(&Context::default(), &mut fresh, scene(step));
            assert!(kept.pixels() == fresh.pixels(), "step {step}");
            assert_eq!(kept.picture().pixels()[70 * 200 + 20 * usize::from(step) + 1].r(), 255);
        }
    }
}
