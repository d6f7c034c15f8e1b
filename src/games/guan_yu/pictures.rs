//! The small pictures in the gallery, the chooser and the rules.

use egui::{Painter, Rect, StrokeKind};
use shiziqi_rules::guan_yu::{Difficulty, Puppet};

use super::art::{BLACK_HORSE, Figure, GUAN_YU, Gait, Pen, Pose, RED_HARE, costume_of, paint_carriage, paint_cloth};
use super::cues::{paint_jump_arrows, paint_ring};
use crate::widgets::palette::EARTH;

#[derive(Clone, Copy)]
pub enum Picture {
    Portrait,
    Journey(Difficulty),
    /// That of a pass, from 0.
    General(usize),
    Heavy,
    Parry,
    Jump,
    Carriage,
}

pub fn paint(painter: &Painter, rect: Rect, picture: Picture) {
    let inside = painter.with_clip_rect(rect);
    paint_cloth(&inside, rect, if let Picture::General(pass) = picture { pass } else { 0 });
    // A pen on the ground in the middle, for a picture that shows so many units, from the height `bottom`.
    let pen =
        |units: f32, bottom: f32| Pen::new(&inside, rect.center_bottom(), rect.width() / units).moved(0.0, -bottom);
    let hero = |pose| Figure::new(GUAN_YU, pose);
    let enemy = |puppet, pose| Figure::new(costume_of(puppet), pose);
    let facing_left = |pen: Pen<'_>, x: f32, figure: Figure| figure.paint(pen.moved(x, 0.0).stretched(-1.0, 1.0));
    match picture {
        Picture::Portrait | Picture::Journey(Difficulty::Easy) => {
            hero(Pose::STANDING).paint(pen(200.0, 70.0).moved(-28.0, 0.0))
        }
        Picture::Journey(Difficulty::Normal) => hero(Pose::PARRYING).paint(pen(290.0, -8.0).moved(-15.0, 0.0)),
        Picture::Journey(Difficulty::Hard) => {
            let horse = Some((RED_HARE, Gait { rearing: 18.0, ..Gait::default() }));
            Figure { horse, ..hero(Pose::STANDING) }.paint(pen(340.0, -8.0).moved(-10.0, 0.0));
        }
        Picture::General(pass) => {
            let puppet = [Puppet::KongXiu, Puppet::HanFu, Puppet::BianXi, Puppet::WangZhi, Puppet::QinQi][pass];
            let horse = (puppet == Puppet::QinQi).then_some((BLACK_HORSE, Gait::default()));
            let pen = if horse.is_some() { pen(270.0, 50.0) } else { pen(210.0, 60.0) };
            facing_left(pen, 10.0, Figure { horse, ..enemy(puppet, Pose::STANDING.with_weapon(60.0, 0.0)) });
        }
        Picture::Heavy => {
            let pen = pen(350.0, -10.0);
            facing_left(pen, 115.0, Figure { has_shield: true, ..enemy(Puppet::Shieldman, Pose::STANDING) });
            hero(Pose::RAISED).paint(pen.moved(-20.0, 0.0));
        }
        Picture::Parry => {
            let pen = pen(350.0, -10.0);
            facing_left(pen, 150.0, enemy(Puppet::Swordsman, Pose::CUTTING));
            hero(Pose::PARRYING).paint(pen.moved(-75.0, 0.0));
            paint_ring(pen.moved(-75.0, 115.0), 10.0);
        }
        Picture::Jump => {
            let pen = pen(370.0, -10.0);
            facing_left(pen, 150.0, enemy(Puppet::Spearman, Pose::SWEEPING));
            hero(Pose::JUMPING).paint(pen.moved(-70.0, 100.0));
            paint_jump_arrows(pen.moved(-70.0, 0.0), true);
        }
        Picture::Carriage => paint_carriage(pen(270.0, -14.0), 0.0, 0, false),
    }
    painter.rect_stroke(rect, 3.0, (2.0, EARTH), StrokeKind::Middle);
}
