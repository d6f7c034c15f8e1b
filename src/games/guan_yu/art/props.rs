//! Small things: arrows, fire, buns and hearts.

use super::colours::*;
use super::pen::Pen;
use crate::widgets::palette::hex;

/// Its point is at the pen.
pub fn paint_arrow(pen: Pen) {
    pen.line(&[(-74, 0), (-10, 0)], 3.2, INK);
    pen.piece(&[(0, 0), (-18, 7), (-18, -7)], BLUE);
    for side in [-8, 8] {
        pen.piece(&[(-54, 0), (-66, side), (-80, side), (-72, 0)], RED);
    }
}

/// About 70 high and 56 wide. `time` is in ticks.
pub fn paint_flames(pen: Pen, time: f32) {
    for (x, size, colour, phase) in
        [(-15.0, 0.7, RED, 0.0), (16.0, 0.8, RED, 2.0), (0.0, 1.0, ORANGE, 4.0), (0.0, 0.5, GOLD, 1.0)]
    {
        let flicker = (time * 0.2 + phase).sin();
        let flame = pen.moved(x, 0.0).turned(5.0 * flicker).stretched(size, size * (1.0 + 0.1 * flicker));
        flame.piece(&[(4, 72), (7, 48), (19, 24), (13, 2), (-13, 2), (-19, 22), (-9, 48)], colour);
    }
}

/// It points up from the hand.
pub fn paint_torch(pen: Pen, time: f32) {
    pen.block((-3, -14), (4, 36), BROWN);
    paint_flames(pen.moved(0.0, 32.0).scaled(0.5), time);
}

pub fn paint_bun(pen: Pen) {
    pen.piece(&[(-20, 0), (20, 0), (25, 12), (17, 27), (0, 36), (-17, 27), (-25, 12)], LIGHT);
    for x in [-12, 0, 12] {
        pen.line(&[(0, 33), (x, 20)], 1.3, TAN);
    }
    pen.dot((0, 33), 3.5, RED);
}

/// About 30 wide, about the pen.
pub fn paint_heart(pen: Pen, is_full: bool) {
    let outline = [
        (-15, 7),
        (-11, 13),
        (-5, 13),
        (0, 7),
        (5, 13),
        (11, 13),
        (15, 7),
        (13, 0),
        (7, -7),
        (0, -14),
        (-7, -7),
        (-13, 0),
    ];
    if is_full { pen.piece(&outline, hex(0xFF5448)) } else { pen.faded(0.25).piece(&outline, LIGHT) }
}
