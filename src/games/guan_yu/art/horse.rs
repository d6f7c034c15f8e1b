//! A jointed horse.

use egui::Color32;

use super::colours::*;
use super::pen::Pen;
use crate::widgets::palette::hex;

pub const RED_HARE: Color32 = hex(0xD9401A);
pub const BLACK_HORSE: Color32 = hex(0x3A3846);

#[derive(Clone, Copy, Default)]
pub struct Gait {
    /// In radians.
    pub phase: f32,
    /// From 0 for standing to 1 for a gallop.
    pub pace: f32,
    /// In degrees.
    pub rearing: f32,
}

/// The pen is on the ground. Returns a pen on the saddle.
pub fn paint_horse(pen: Pen<'_>, coat: Color32, cloth: Color32, gait: Gait) -> Pen<'_> {
    let bounce = gait.pace * 5.0 * gait.phase.sin();
    let body = pen.moved(-50.0, 88.0 + bounce).turned(gait.rearing).moved(50.0, 0.0);
    let leg = |x: i16, lag: f32, shade: f32| {
        let swing = (gait.phase + lag).sin() * gait.pace;
        let lift = (gait.phase + lag).cos().max(0.0) * gait.pace;
        let (thigh, knee) = match x > 0 {
            true => (42.0 * swing + 1.8 * gait.rearing, -70.0 * lift - 3.5 * gait.rearing),
            false => (36.0 * swing - 14.0 - gait.rearing, 20.0 + 30.0 * lift),
        };
        let upper = body.moved(f32::from(x), 0.0).turned(thigh).faded(shade);
        let lower = upper.moved(0.0, -44.0).turned(knee);
        lower.piece(&[(-6, 4), (6, 4), (4, -36), (-4, -36)], coat);
        lower.piece(&[(-6, -35), (6, -35), (10, -44), (-6, -44)], BLACK);
        upper.piece(&[(-17, 12), (15, 12), (7, -46), (-6, -46)], coat);
    };
    leg(-46, 0.7, 0.7);
    leg(44, 3.8, 0.7);
    let tail = body.moved(-68.0, 24.0).turned(-45.0 * gait.pace);
    tail.piece(&[(4, 2), (-20, 2), (-34, -24), (-32, -70), (-18, -30), (-10, -14)], BLACK);
    let neck = body.moved(46.0, 12.0).turned(-12.0 * gait.pace + bounce);
    neck.piece(&[(-22, 18), (-12, 52), (8, 78), (26, 80), (6, 50)], BLACK);
    neck.piece(&[(-18, 10), (18, -18), (46, 50), (24, 76)], coat);
    neck.piece(&[(24, 74), (24, 94), (36, 76)], coat);
    neck.piece(&[(24, 70), (40, 78), (80, 42), (78, 30), (66, 27), (32, 48)], coat);
    neck.dot((46, 61), 4.2, LIGHT);
    neck.dot((47, 61), 2.4, INK);
    neck.line(&[(68, 52), (60, 31)], 2.5, GOLD);
    neck.line(&[(62, 34), (20, 22), (-24, 34)], 1.6, INK);
    neck.disc((30, 8), 7, GOLD);
    body.piece(&[(-72, 10), (-58, 32), (-10, 28), (48, 34), (70, 10), (58, -18), (0, -24), (-58, -16)], coat);
    leg(-50, 0.0, 1.0);
    leg(48, 3.1, 1.0);
    body.piece(&[(-34, 32), (26, 32), (28, -14), (-36, -14)], cloth);
    body.holes(&[(-28, -7), (-16, -7), (-4, -7), (8, -7), (20, -7)]);
    body.moved(40.0, 10.0).rod(0.1);
    body.moved(-4.0, 38.0)
}
