//! Paints pieces of dyed leather against the lamp.

use egui::emath::Rot2;
use egui::{Align2, Color32, FontId, Mesh, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use super::colours;

pub type Point = (i16, i16);

/// So much of the cloth shows through a piece.
const TRANSLUCENCY: f32 = 0.22;

/// A place and a direction to paint in.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    painter: &'a Painter,
    origin: Pos2,
    /// One unit along each axis, on the screen.
    across: Vec2,
    up: Vec2,
    opacity: f32,
    /// How far every colour is turned to the lamp's.
    glare: f32,
}

impl<'a> Pen<'a> {
    pub fn new(painter: &'a Painter, origin: Pos2, scale: f32) -> Self {
        Self { painter, origin, across: Vec2::RIGHT * scale, up: Vec2::UP * scale, opacity: 1.0, glare: 0.0 }
    }

    pub fn painter(&self) -> &'a Painter {
        self.painter
    }

    pub fn scale(&self) -> f32 {
        self.up.length()
    }

    pub fn at(&self, x: f32, y: f32) -> Pos2 {
        self.origin + self.across * x + self.up * y
    }

    fn point(&self, (x, y): Point) -> Pos2 {
        self.at(x.into(), y.into())
    }

    pub fn moved(self, x: f32, y: f32) -> Self {
        Self { origin: self.at(x, y), ..self }
    }

    /// At the place where `other` is, in this one's direction.
    pub fn moved_to(self, other: Self) -> Self {
        Self { origin: other.origin, ..self }
    }

    /// Anticlockwise, for a figure that faces right.
    pub fn turned(self, degrees: f32) -> Self {
        let turn = Rot2::from_angle(degrees.to_radians());
        let axis = |unit: Vec2| self.across * (turn * unit).x + self.up * (turn * unit).y;
        Self { across: axis(Vec2::X), up: axis(Vec2::Y), ..self }
    }

    /// A negative `across` mirrors.
    pub fn stretched(self, across: f32, up: f32) -> Self {
        Self { across: self.across * across, up: self.up * up, ..self }
    }

    pub fn scaled(self, factor: f32) -> Self {
        self.stretched(factor, factor)
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity, ..self }
    }

    pub fn glaring(self, glare: f32) -> Self {
        Self { glare, ..self }
    }

    fn tint(&self, colour: Color32) -> Color32 {
        colour.lerp_to_gamma(Color32::WHITE, self.glare).gamma_multiply(self.opacity)
    }

    fn points(&self, points: &[Point]) -> Vec<Pos2> {
        points.iter().map(|&point| self.point(point)).collect()
    }

    fn edge(&self) -> Stroke {
        Stroke::new((1.6 * self.scale()).clamp(0.6, 2.4), self.tint(colours::INK))
    }

    /// An outlined piece. It is convex, or else a ribbon that begins at one tip and has as many points on each side.
    pub fn piece(&self, outline: &[Point], colour: Color32) {
        self.piece_on_screen(self.points(outline), colour);
    }

    pub fn piece_on_screen(&self, outline: Vec<Pos2>, colour: Color32) {
        self.fill(&outline, self.tint(colour).gamma_multiply(1.0 - TRANSLUCENCY));
        self.painter.add(Shape::closed_line(outline, self.edge()));
    }

    /// The triangles zigzag from the first point to the middle one.
    fn fill(&self, outline: &[Pos2], colour: Color32) {
        let mut mesh = Mesh::default();
        for &point in outline {
            mesh.colored_vertex(point, colour);
        }
        let count = outline.len() as u32;
        let corner = |step: u32| if step.is_multiple_of(2) { (count - step / 2) % count } else { step.div_ceil(2) };
        for step in 2..count {
            mesh.add_triangle(corner(step - 2), corner(step - 1), corner(step));
        }
        self.painter.add(mesh);
    }

    /// A convex patch of dye, with no outline.
    pub fn patch(&self, outline: &[Point], colour: Color32) {
        let mut points = self.points(outline);
        // egui smooths the edge outwards only if the points go clockwise.
        let turning = points.iter().zip(points.iter().cycle().skip(1)).map(|(a, b)| a.x * b.y - a.y * b.x);
        if turning.sum::<f32>() < 0.0 {
            points.reverse();
        }
        self.painter.add(Shape::convex_polygon(points, self.tint(colour), Stroke::NONE));
    }

    pub fn block(&self, (left, bottom): Point, (right, top): Point, colour: Color32) {
        self.piece(&[(left, bottom), (right, bottom), (right, top), (left, top)], colour);
    }

    /// An outlined oval.
    pub fn oval(&self, (x, y): Point, (across, up): Point, colour: Color32) {
        let count: u8 = if across.max(up) > 12 { 18 } else { 9 };
        let way = |step: u8| Vec2::angled(std::f32::consts::TAU * f32::from(step) / f32::from(count));
        let rim = (0..count).map(|step| way(step) * vec2(across.into(), up.into()));
        self.piece_on_screen(
            rim.map(|point| self.at(f32::from(x) + point.x, f32::from(y) + point.y)).collect(),
            colour,
        );
    }

    pub fn disc(&self, centre: Point, radius: i16, colour: Color32) {
        self.oval(centre, (radius, radius), colour);
    }

    pub fn dot(&self, centre: Point, radius: f32, colour: Color32) {
        self.painter.circle_filled(self.point(centre), radius * self.scale(), self.tint(colour));
    }

    /// Small carved holes, which the lamp shines through.
    pub fn holes(&self, centres: &[Point]) {
        for &centre in centres {
            self.dot(centre, 2.0, colours::LIGHT);
        }
    }

    pub fn line(&self, points: &[Point], width: f32, colour: Color32) {
        self.line_on_screen(self.points(points), width, colour);
    }

    pub fn line_on_screen(&self, points: Vec<Pos2>, width: f32, colour: Color32) {
        self.painter.add(Shape::line(points, Stroke::new(width * self.scale(), self.tint(colour))));
    }

    /// Upright, whichever way the pen points.
    pub fn text(&self, centre: Point, text: &str, size: f32, colour: Color32) {
        let font = FontId::proportional((size * self.scale()).round().max(1.0));
        self.painter.text(self.point(centre), Align2::CENTER_CENTER, text, font, self.tint(colour));
    }

    /// The puppeteer's rod, from here down out of sight. It blurs as it leaves the cloth.
    pub fn rod(&self, slant: f32) {
        let foot = self.painter.clip_rect().bottom();
        let end = self.origin + vec2(slant, 1.0) * (foot - self.origin.y).max(0.0);
        let middle = self.origin.lerp(end, 0.45);
        self.line_on_screen(vec![self.origin, middle], 1.8, colours::INK.gamma_multiply(0.55));
        self.line_on_screen(vec![middle, end], 3.0, colours::INK.gamma_multiply(0.3));
    }
}
