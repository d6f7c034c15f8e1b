//! What the figures hold. A weapon points along x from the hand.

use super::colours::*;
use super::pen::Pen;
use super::props::paint_torch;

#[derive(Clone, Copy, PartialEq)]
pub enum Weapon {
    CrescentBlade,
    Sabre,
    TwinSabres,
    SabreAndTorch,
    Spear,
    Bow,
    MeteorHammer,
    Beads,
    Lantern,
}

/// `reach` slides a shaft through the hand, pays out a chain, or draws a bow.
pub fn paint_weapon(pen: Pen, weapon: Weapon, reach: f32) {
    match weapon {
        Weapon::CrescentBlade => paint_crescent_blade(pen.moved(reach, 0.0)),
        Weapon::Sabre | Weapon::TwinSabres | Weapon::SabreAndTorch => paint_sabre(pen),
        Weapon::Spear => {
            let pen = pen.moved(reach, 0.0);
            pen.block((-95, -2), (112, 3), BROWN);
            pen.piece(&[(112, 3), (98, -16), (88, -12), (100, 3)], RED);
            pen.piece(&[(110, 0), (124, -8), (152, 0), (124, 8)], STEEL);
        }
        Weapon::Bow => {
            let pull = -14 - reach as i16;
            pen.line(&[(-14, 62), (pull, 0), (-14, -62)], 1.2, INK);
            pen.piece(
                &[
                    (-16, 66),
                    (2, 42),
                    (9, 16),
                    (5, 0),
                    (9, -16),
                    (2, -42),
                    (-16, -66),
                    (-4, -40),
                    (2, -16),
                    (-2, 0),
                    (2, 16),
                    (-4, 40),
                ],
                CRIMSON,
            );
            if reach > 10.0 {
                super::props::paint_arrow(pen.moved(f32::from(pull + 74), 0.0));
            }
        }
        Weapon::MeteorHammer => {
            let length = 45 + reach as i16;
            pen.line(&[(0, 0), (length, 0)], 2.5, INK);
            for link in 1..6 {
                pen.dot((length * link / 6, 0), 3.2, INK);
            }
            let ball = pen.moved(f32::from(length + 12), 0.0);
            for angle in [0.0, 45.0] {
                ball.turned(angle).block((-15, -15), (15, 15), SLATE);
            }
            ball.disc((0, 0), 13, GOLD);
        }
        Weapon::Beads => {
            for (x, y) in [(6, 4), (14, 7), (22, 7), (30, 0), (22, -7), (14, -7), (6, -4)] {
                pen.dot((x, y), 3.6, BROWN);
            }
        }
        Weapon::Lantern => {
            pen.line(&[(0, 0), (16, 0)], 1.6, INK);
            pen.oval((34, 0), (19, 16), GOLD);
            pen.dot((34, 0), 8.0, LIGHT);
        }
    }
}

/// What is in the far hand.
pub fn paint_second_weapon(pen: Pen, weapon: Weapon, time: f32) {
    match weapon {
        Weapon::TwinSabres => paint_sabre(pen.turned(10.0)),
        Weapon::SabreAndTorch => paint_torch(pen.turned(-80.0), time),
        _ => {}
    }
}

fn paint_sabre(pen: Pen) {
    pen.block((-12, -3), (12, 3), CRIMSON);
    pen.piece(&[(96, 12), (76, -8), (44, -9), (14, -5), (14, 4), (44, 4), (72, 6)], STEEL);
    pen.block((10, -10), (15, 9), GOLD);
}

/// 青龙偃月刀.
fn paint_crescent_blade(pen: Pen) {
    pen.block((-88, -3), (66, 3), CRIMSON);
    pen.piece(&[(-86, -5), (-86, 5), (-104, 0)], GOLD);
    pen.piece(&[(94, 4), (100, 22), (112, 5)], STEEL);
    pen.piece(&[(99, 20), (90, 32), (80, 26), (88, 18)], RED);
    pen.piece(&[(152, 20), (142, -6), (122, -22), (94, -22), (70, -9), (70, 5), (96, 4), (118, 5), (136, 9)], STEEL);
    pen.line(&[(76, -3), (88, -11), (100, -5), (112, -12), (126, -4), (136, 2)], 3.2, GREEN);
    pen.piece(&[(56, -6), (72, -11), (74, 9), (56, 6)], GOLD);
}

/// Upright, about the hand.
pub fn paint_shield(pen: Pen) {
    pen.piece(&[(-24, 56), (0, 72), (24, 56), (27, -40), (0, -66), (-27, -40)], GOLD);
    pen.piece(&[(-17, 48), (0, 60), (17, 48), (19, -35), (0, -54), (-19, -35)], CRIMSON);
    for side in [-1.0, 1.0] {
        let half = pen.stretched(side, 1.0);
        half.dot((9, 20), 6.0, LIGHT);
        half.dot((8, 19), 2.8, INK);
        half.line(&[(3, 27), (16, 35)], 3.0, INK);
        half.patch(&[(3, -8), (12, -8), (8, -26)], LIGHT);
    }
    pen.line(&[(-14, -8), (14, -8)], 3.0, INK);
}
