//! The carriage, with Liu Bei's two wives at its window.

use shiziqi_rules::guan_yu::CARRIAGE_STRENGTH;

use super::colours::*;
use super::heads::paint_face;
use super::pen::Pen;

/// The pen is on the ground. `travelled` turns the wheel, and each of the `blows` that it has taken knocks it askew.
pub fn paint_carriage(pen: Pen, travelled: f32, blows: u8, is_attacked: bool) {
    let fright = if is_attacked { 1.0 } else { 0.0 };
    let is_broken = blows >= CARRIAGE_STRENGTH;
    let height = if is_broken { -30.0 } else { 1.5 * (travelled * 0.09).sin() };
    let cab = pen.moved(0.0, height).turned(-3.0 * f32::from(blows));
    let roof = cab.moved(60.0, 180.0).turned(-7.0 * f32::from(blows)).moved(-60.0, -180.0);
    for (x, dress) in [(-28.0, PINK), (20.0, TEAL)] {
        let lady = cab.moved(x, 122.0 - 16.0 * fright).turned(14.0 * fright).scaled(0.72);
        lady.piece(&[(-14, 4), (12, 2), (24, -30), (-26, -30)], dress);
        lady.disc((-12, 50), 13, BLACK);
        paint_face(lady, LIGHT);
        lady.piece(&[(18, 36), (10, 48), (-12, 48), (-20, 26), (-12, 18)], BLACK);
        lady.dot((6, 15), 4.0, PINK);
        lady.disc((6, 50), 5, dress);
    }
    for x in [-62, 54] {
        cab.block((x, 100), (x + 8, 182), CRIMSON);
    }
    cab.block((-66, 56), (66, 102), CRIMSON);
    cab.holes(&[(-54, 92), (-36, 92), (-18, 92), (0, 92), (18, 92), (36, 92), (54, 92)]);
    cab.block((-84, 52), (104, 58), BROWN);
    roof.piece(&[(-88, 192), (-64, 180), (64, 180), (88, 192), (46, 200), (-46, 200)], GOLD);
    roof.piece(&[(-50, 200), (50, 200), (22, 220), (-22, 220)], GOLD);
    roof.disc((0, 226), 6, RED);
    for x in [-82, 82].into_iter().skip(blows.into()) {
        roof.piece(&[(x, 188), (x + 5, 168), (x, 160), (x - 5, 168)], RED);
    }
    let axle = if is_broken { pen.moved(70.0, 12.0).stretched(1.0, 0.3) } else { pen.moved(0.0, 44.0) };
    let wheel = axle.turned(-travelled * 1.3);
    wheel.disc((0, 0), 44, BROWN);
    wheel.disc((0, 0), 35, SKIN);
    for spoke in [0.0, 45.0, 90.0, 135.0] {
        wheel.turned(spoke).line(&[(-35, 0), (35, 0)], 3.0, BROWN);
    }
    wheel.disc((0, 0), 8, GOLD);
}
