//! The face of each seat, and the landlord's hat.

use egui::{Painter, Rect, Shape, Stroke, Vec2, vec2};
use shiziqi_play::Player;
use shiziqi_rules::Game;
use shiziqi_rules::doudizhu::Seat;

use super::scene::Scene;
use crate::games::doudizhu::texts;
use crate::services::{Services, avatars};
use crate::widgets::palette::{GOLD, GREEN, INK, RED};
use crate::widgets::{Avatar, Character, Mood, paint_face};

/// Who plays a computer's seat, by how many turns after the player it comes.
pub const CHARACTERS: [Character; 4] = [Character::Teacher, Character::Boy, Character::Granny, Character::Farmer];

pub fn paint(painter: &Painter, rect: Rect, seat: Seat, scene: &Scene, services: &Services) {
    match scene.record.player(seat) {
        Player::Guest => Avatar::Guest.paint(painter, rect),
        Player::Named(profile) => avatars::of(Some(profile.id), services).paint(painter, rect),
        Player::Remote { name, .. } if !name.is_empty() => {
            Avatar::of_id(name.chars().map(u64::from).sum()).paint(painter, rect)
        }
        _ => paint_face(painter, rect, CHARACTERS[texts::turns_after(seat, scene.seat)], mood(seat, scene)),
    }
    if scene.deal.landlord() == Some(seat) {
        paint_hat(painter, rect);
    }
}

fn mood(seat: Seat, Scene { deal, .. }: &Scene) -> Mood {
    let winner = deal.outcome().and_then(|outcome| outcome.winner);
    match winner.or(deal.to_beat().filter(|(_, play)| play.is_a_bomb()).map(|(bomber, _)| bomber)) {
        Some(ahead) if deal.are_allies(ahead, seat) => Mood::Glad,
        Some(_) => Mood::Surprised,
        None => Mood::Calm,
    }
}

/// A round cap with a gold band and a piece of jade.
fn paint_hat(painter: &Painter, face: Rect) {
    let unit = face.width() / 100.0;
    let brim = face.center() - vec2(0.0, 21.0 * unit);
    let dome = (0..=12_u8)
        .map(|step| brim - Vec2::angled(f32::from(step) * std::f32::consts::PI / 12.0) * vec2(33.0, 29.0) * unit);
    painter.circle_filled(brim - vec2(0.0, 30.0 * unit), 6.0 * unit, GOLD);
    painter.add(Shape::convex_polygon(dome.collect(), RED, Stroke::new(2.0 * unit, INK)));
    painter.rect_filled(Rect::from_center_size(brim, vec2(70.0, 10.0) * unit), 4.0 * unit, GOLD);
    painter.circle_filled(brim, 5.5 * unit, GREEN);
}
