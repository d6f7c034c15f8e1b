//! Faces in profile, with their hats and beards.

use egui::Color32;

use super::colours::*;
use super::costumes::{Beard, Costume, Hat};
use super::pen::Pen;

/// The pen is at the neck. What hangs loose trails by `sway` degrees.
pub fn paint_head(pen: Pen, costume: &Costume, sway: f32) {
    paint_behind(pen, costume, sway);
    paint_face(pen, costume.face);
    paint_beard(pen, costume.beard, sway);
    paint_hat(pen, costume);
}

pub fn paint_face(pen: Pen, colour: Color32) {
    pen.piece(&[(27, 17), (19, 29), (17, 40), (-13, 40), (-16, 20), (-10, 3), (6, -2), (17, 4), (20, 14)], colour);
    pen.patch(&[(3, 27), (10, 27), (16, 23), (9, 22)], LIGHT);
    pen.dot((12, 24), 2.2, INK);
    pen.line(&[(17, 23), (10, 27), (0, 28)], 1.4, INK);
    pen.line(&[(17, 29), (9, 33), (-1, 35)], 3.0, INK);
    pen.line(&[(18, 9), (11, 9)], 1.4, INK);
    pen.line(&[(-4, 25), (-9, 24), (-9, 16), (-4, 14)], 1.4, INK);
}

fn paint_behind(pen: Pen, costume: &Costume, sway: f32) {
    let loose = pen.moved(-14.0, 42.0).turned(-sway);
    match costume.hat {
        Hat::Scarf => loose.piece(&[(4, 8), (-12, 0), (-20, -30), (-26, -66), (-4, -44), (2, -20)], costume.robe),
        Hat::Headband => {
            loose.piece(&[(0, -4), (-14, 2), (-30, -6), (-14, -8)], costume.trim);
            loose.piece(&[(0, -4), (-14, -10), (-22, -26), (-8, -18)], costume.trim);
        }
        Hat::Helmet | Hat::Plumes => pen.piece(&[(-12, 38), (-22, 34), (-28, 6), (-12, 4)], costume.trim),
        Hat::Official => loose.oval((-24, 4), (20, 6), BLACK),
        _ => {}
    }
    if costume.hat == Hat::Plumes {
        for spread in [0.0, 18.0] {
            let plume = pen.moved(0.0, 58.0).turned(spread + sway * 0.4);
            plume.piece(&[(0, 0), (0, 34), (-18, 60), (-50, 72), (-88, 60), (-50, 66), (-22, 54), (-6, 32)], TAN);
        }
    }
}

fn paint_beard(pen: Pen, beard: Beard, sway: f32) {
    let hanging = pen.moved(10.0, 8.0).turned(-sway);
    match beard {
        Beard::None => return,
        Beard::Moustache => {}
        Beard::Short => hanging.piece(&[(-14, 0), (9, -2), (9, -14), (2, -28), (-10, -14)], BLACK),
        Beard::Grey => hanging.piece(&[(-8, -2), (9, -2), (10, -18), (4, -44), (-5, -18)], STEEL),
        Beard::Bristling => hanging.piece(&[(-20, 10), (10, -2), (20, -14), (6, -30), (-14, -26), (-26, -10)], RED),
        Beard::Long => {
            hanging.piece(&[(20, -88), (28, -48), (22, -14), (10, 0), (-18, 6), (-12, -22), (2, -54)], BLACK);
            hanging.line(&[(8, -8), (16, -36), (18, -64)], 0.9, STEEL);
            hanging.line(&[(-4, -8), (3, -32), (10, -54)], 0.9, STEEL);
        }
    }
    pen.line(&[(20, 13), (12, 13), (5, 7)], 2.6, INK);
}

fn paint_hat(pen: Pen, costume: &Costume) {
    match costume.hat {
        Hat::None => pen.piece(&[(17, 39), (12, 48), (0, 51), (-10, 48), (-13, 39)], costume.face),
        Hat::Scarf => {
            pen.piece(&[(19, 38), (20, 54), (8, 68), (-10, 70), (-22, 56), (-17, 34)], costume.robe);
            pen.piece(&[(20, 37), (20, 45), (-18, 42), (-17, 33)], costume.trim);
            pen.holes(&[(6, 55), (-3, 60), (-11, 53)]);
            pen.disc((19, 56), 6, RED);
        }
        Hat::Headband | Hat::Feather => {
            pen.piece(&[(17, 40), (10, 50), (-8, 51), (-16, 36)], BLACK);
            pen.disc((-4, 57), 7, BLACK);
            pen.piece(&[(19, 36), (18, 43), (-16, 41), (-16, 33)], costume.trim);
            if costume.hat == Hat::Feather {
                pen.piece(&[(4, 48), (6, 70), (-12, 92), (-6, 68)], costume.trim);
            }
        }
        Hat::Brim => {
            pen.piece(&[(36, 36), (0, 60), (-34, 36)], TAN);
            pen.disc((0, 62), 5, RED);
        }
        Hat::Helmet | Hat::Plumes => {
            pen.piece(&[(22, 37), (17, 54), (1, 63), (-15, 54), (-20, 35)], costume.robe);
            pen.piece(&[(23, 36), (22, 43), (-19, 41), (-20, 34)], costume.trim);
            pen.piece(&[(1, 62), (8, 70), (1, 86), (-6, 70)], RED);
            pen.holes(&[(9, 49), (0, 53), (-9, 48)]);
        }
        Hat::Official => {
            pen.piece(&[(19, 37), (17, 52), (-16, 52), (-16, 35)], BLACK);
            pen.piece(&[(4, 52), (2, 70), (-12, 72), (-17, 52)], BLACK);
            pen.disc((12, 45), 4, costume.trim);
        }
    }
}
