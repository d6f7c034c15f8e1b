//! Filling one triangle as OpenGL would: by pixel centres, with each shared edge given to one side only.

use std::hash::BuildHasher;

use egui::epaint::Vertex;
use egui::{ColorImage, Rect, TextureId};
use rustc_hash::FxBuildHasher;

/// Corners are snapped to so many parts of a pixel, which makes the test for inside exact.
const PARTS: i64 = 256;

/// Whole pixels, without the right and bottom edges.
#[derive(Clone, Copy, Hash)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub fn nearest(rect: Rect) -> Self {
        let [left, top, right, bottom] = [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(|at| at.round() as i32);
        Self { left, top, right, bottom }
    }

    pub fn within(self, other: Self) -> Self {
        let left = self.left.max(other.left);
        let top = self.top.max(other.top);
        Self { left, top, right: self.right.min(other.right), bottom: self.bottom.min(other.bottom) }
    }
}

pub struct Texture {
    pub image: ColorImage,
    pub repeats: bool,
}

impl Texture {
    /// Between the four nearest texels, as red, green, blue and alpha up to 255.
    fn sample(&self, u: f32, v: f32) -> [f32; 4] {
        let [width, height] = self.image.resolution();
        let (left, right, across) = self.neighbours(u, width);
        let (top, bottom, down) = self.neighbours(v, height);
        let texel = |x: usize, y: usize| self.image.pixels()[y * width + x].to_array().map(f32::from);
        let row = |y| mix(texel(left, y), texel(right, y), across);
        mix(row(top), row(bottom), down)
    }

    /// The texels on either side of a place from 0 to 1, and how far it is towards the second.
    fn neighbours(&self, place: f32, length: usize) -> (usize, usize, f32) {
        let at = place * length as f32 - 0.5;
        let length = length as i32;
        let before = (at as i32).saturating_sub(i32::from(at < 0.0));
        let inside = |texel: i32| if self.repeats { texel.rem_euclid(length) } else { texel.clamp(0, length - 1) };
        (inside(before) as usize, inside(before.saturating_add(1)) as usize, at - before as f32)
    }
}

fn mix(from: [f32; 4], to: [f32; 4], part: f32) -> [f32; 4] {
    std::array::from_fn(|at| from[at] + (to[at] - from[at]) * part)
}

pub struct Triangle {
    /// Clockwise on screen, in parts of a pixel.
    corners: [[i64; 2]; 3],
    /// For each corner: red, green, blue and alpha up to 1, then the place in the texture.
    looks: [[f32; 6]; 3],
    pub texture: TextureId,
    pub bounds: Area,
    pub hash: u64,
}

/// Positive if `point` is on the inner side of the edge. For a whole triangle, it is twice the area.
fn side(from: [i64; 2], to: [i64; 2], point: [i64; 2]) -> i64 {
    (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0])
}

fn centre(x: i32, y: i32) -> [i64; 2] {
    [x, y].map(|pixel| i64::from(pixel) * PARTS + PARTS / 2)
}

impl Triangle {
    /// `None` if nothing of it can be seen.
    pub fn new(mut vertices: [Vertex; 3], scale: f32, clip: Area, texture: TextureId) -> Option<Self> {
        let snapped = |at: f32| ((at * scale).clamp(-1e6, 1e6) * PARTS as f32).round() as i64;
        let mut corners = vertices.map(|vertex| [snapped(vertex.pos.x), snapped(vertex.pos.y)]);
        let area = side(corners[0], corners[1], corners[2]);
        if area < 0 {
            corners.swap(1, 2);
            vertices.swap(1, 2);
        }
        let reach = Rect::from_points(&vertices.map(|vertex| vertex.pos * scale));
        let bounds = Area::nearest(reach.expand(0.5)).within(clip);
        if area == 0 || bounds.left >= bounds.right || bounds.top >= bounds.bottom {
            return None;
        }
        let looks = vertices.map(|Vertex { color, uv, .. }| {
            let [red, green, blue, alpha] = color.to_normalized_gamma_f32();
            [red, green, blue, alpha, uv.x, uv.y]
        });
        let hash = FxBuildHasher.hash_one((corners, looks.map(|look| look.map(f32::to_bits)), texture, bounds));
        Some(Self { corners, looks, texture, bounds, hash })
    }

    /// Paints the part of it that is in `tile`, over `pixels` whose rows are `width` long.
    pub fn paint(&self, tile: Area, texture: &Texture, pixels: &mut [u32], width: usize) {
        let area = self.bounds.within(tile);
        let [first, second, third] = self.looks;
        let plain = (first[4..] == second[4..] && first[4..] == third[4..]).then(|| texture.sample(first[4], first[5]));
        if let Some(texel) = plain.filter(|_| first == second && first == third) {
            return self.fill(area, std::array::from_fn(|at| texel[at] * first[at]), pixels, width);
        }
        let [corner, beside, below] = [(0, 0), (1, 0), (0, 1)].map(|(x, y)| self.look_at(area.left + x, area.top + y));
        let [step, down] = [beside, below].map(|next| std::array::from_fn::<f32, 6, _>(|at| next[at] - corner[at]));
        for y in area.top..area.bottom {
            let (left, right) = self.span(y, area);
            if left >= right {
                continue;
            }
            let (columns, rows) = ((left - area.left) as f32, (y - area.top) as f32);
            let mut look: [f32; 6] = std::array::from_fn(|at| corner[at] + step[at] * columns + down[at] * rows);
            for pixel in &mut pixels[y as usize * width..][left as usize..right as usize] {
                let texel = plain.unwrap_or_else(|| texture.sample(look[4], look[5]));
                let through = 1.0 - texel[3] * look[3] / 255.0;
                let [_, red, green, blue] = pixel.to_be_bytes();
                let over = |at: usize, under: u8| (texel[at] * look[at] + f32::from(under) * through + 0.5) as u8;
                *pixel = u32::from_be_bytes([0, over(0, red), over(1, green), over(2, blue)]);
                look = std::array::from_fn(|at| look[at] + step[at]);
            }
        }
    }

    /// Most triangles have one colour, which whole numbers blend several times as fast.
    fn fill(&self, area: Area, colour: [f32; 4], pixels: &mut [u32], width: usize) {
        let [red, green, blue, alpha] = colour.map(|part| (part + 0.5) as u8);
        let through = u16::from(255 - alpha);
        let over = |colour: u8, under: u8| colour.saturating_add(((u16::from(under) * through + 127) / 255) as u8);
        for y in area.top..area.bottom {
            let (left, right) = self.span(y, area);
            for pixel in &mut pixels[y as usize * width..][left as usize..right.max(left) as usize] {
                let [_, under_red, under_green, under_blue] = pixel.to_be_bytes();
                *pixel =
                    u32::from_be_bytes([0, over(red, under_red), over(green, under_green), over(blue, under_blue)]);
            }
        }
    }

    fn look_at(&self, x: i32, y: i32) -> [f32; 6] {
        let [a, b, c] = self.corners;
        let [first, second, third] = self.looks;
        let point = centre(x, y);
        let [to_second, to_third] =
            [side(c, a, point), side(a, b, point)].map(|part| part as f32 / side(a, b, c) as f32);
        std::array::from_fn(|at| first[at] + (second[at] - first[at]) * to_second + (third[at] - first[at]) * to_third)
    }

    /// The pixels of row `y` whose centres are inside.
    fn span(&self, y: i32, area: Area) -> (i32, i32) {
        let mut left = i64::from(area.left);
        let mut right = i64::from(area.right);
        for (from, to) in [(0, 1), (1, 2), (2, 0)].map(|(from, to)| (self.corners[from], self.corners[to])) {
            // A centre that is exactly on an edge belongs to the triangle on its right, or below it.
            let at_zero = side(from, to, centre(0, y));
            let gain = (from[1] - to[1]) * PARTS;
            match gain.signum() {
                1 => left = left.max(-at_zero.div_euclid(gain)),
                -1 => right = right.min((at_zero - 1).div_euclid(-gain) + 1),
                _ if at_zero < i64::from(to[0] < from[0]) => return (0, 0),
                _ => {}
            }
        }
        (left.min(area.right.into()) as i32, right.max(area.left.into()) as i32)
    }
}
