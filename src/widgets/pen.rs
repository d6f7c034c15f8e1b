//! Plain shapes for round portraits.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::stroke::paint_stroke;

/// The radius of the round frame. Every portrait is laid out in these units, from its centre.
pub const FRAME: f32 = 50.0;

pub struct Pen<'a> {
    painter: &'a Painter,
    centre: Pos2,
    unit: f32,
}

impl<'a> Pen<'a> {
    /// For a frame that fills `rect`.
    pub fn new(painter: &'a Painter, rect: Rect) -> Self {
        Self { painter, centre: rect.center(), unit: rect.size().min_elem() / (2.0 * FRAME) }
    }

    pub fn frame(&self, colour: Color32) {
        self.painter.circle_stroke(self.centre, (FRAME - 1.0) * self.unit, Stroke::new(3.5 * self.unit, colour));
    }

    pub fn at(&self, place: [f32; 2]) -> Pos2 {
        self.centre + Vec2::from(place) * self.unit
    }

    /// Points along an ellipse, clockwise between two angles from its right end.
    pub fn curve(&self, centre: [f32; 2], radius: [f32; 2], [from, to]: [f32; 2]) -> Vec<Pos2> {
        let angle = |step: u8| egui::lerp(from..=to, f32::from(step) / 16.0);
        (0..=16).map(|step| self.at(centre) + Vec2::angled(angle(step)) * Vec2::from(radius) * self.unit).collect()
    }

    pub fn disc(&self, centre: [f32; 2], radius: f32, colour: Color32) {
        self.painter.circle_filled(self.at(centre), radius * self.unit, colour);
    }

    pub fn oval(&self, centre: [f32; 2], [across, down]: [f32; 2], colour: Color32) {
        self.painter.add(Shape::ellipse_filled(self.at(centre), vec2(across, down) * self.unit, colour));
    }

    /// The upper half of an ellipse.
    pub fn cap(&self, centre: [f32; 2], radius: [f32; 2], colour: Color32) {
        self.fill(self.curve(centre, radius, [PI, TAU]), colour);
    }

    pub fn arc(&self, centre: [f32; 2], radius: [f32; 2], angles: [f32; 2], width: f32, colour: Color32) {
        paint_stroke(self.painter, self.curve(centre, radius, angles), width * self.unit, colour);
    }

    pub fn line(&self, places: &[[f32; 2]], width: f32, colour: Color32) {
        paint_stroke(self.painter, places.iter().map(|&place| self.at(place)).collect(), width * self.unit, colour);
    }

    pub fn shape(&self, corners: &[[f32; 2]], colour: Color32) {
        self.fill(corners.iter().map(|&corner| self.at(corner)).collect(), colour);
    }

    /// egui fills only convex outlines.
    pub fn fill(&self, outline: Vec<Pos2>, colour: Color32) {
        self.painter.add(Shape::convex_polygon(outline, colour, Stroke::NONE));
    }
}
