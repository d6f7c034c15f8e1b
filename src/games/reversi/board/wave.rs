//! After a move, the discs turn over one after another, outwards from the new one.

use egui::Context;
use shiziqi_rules::reversi::{Position, Square, Squares};

use crate::widgets::motion;

/// Seconds for one disc to turn, and from each to the next one out.
const TURNING: f32 = 0.32;
const SPREADING: f32 = 0.07;

#[derive(Default)]
pub struct Wave {
    /// The position of the last frame.
    shown: Option<Position>,
    moving: Option<Moving>,
}

struct Moving {
    from: Square,
    flips: Squares,
    since: f64,
    elapsed: f32,
}

impl Wave {
    /// Starts a wave if `position` is one move on from the last one. Any other change but a pass is shown at once.
    pub fn update(&mut self, ctx: &Context, position: Position) {
        if let Some(before) =
            self.shown.replace(position).filter(|&before| before != position && before.passed() != position)
        {
            let placed =
                Squares(before.empty().0 & !position.empty().0).find(|&square| before.after(square) == Some(position));
            let since = ctx.input(|input| input.time);
            self.moving = placed.map(|from| Moving { from, flips: before.flips(from), since, elapsed: 0.0 });
        }
        let Some(moving) = &mut self.moving else { return };
        let length = moving.flips.map(|disc| moving.delay(disc)).fold(0.0, f32::max) + TURNING;
        match motion::progress(ctx, moving.since, length.into()) {
            1.0 => self.moving = None,
            part => moving.elapsed = part * length,
        }
    }

    pub fn is_moving(&self) -> bool {
        self.moving.is_some()
    }

    /// How far a disc has turned to its new colour, from 0 to 1.
    pub fn turned(&self, square: Square) -> f32 {
        let turning = self.moving.as_ref().filter(|moving| moving.flips.contains(square));
        turning.map_or(1.0, |moving| ((moving.elapsed - moving.delay(square)) / TURNING).clamp(0.0, 1.0))
    }
}

impl Moving {
    fn delay(&self, disc: Square) -> f32 {
        SPREADING * f32::from(disc.row().abs_diff(self.from.row()).max(disc.column().abs_diff(self.from.column())))
    }
}

#[cfg(test)]
mod tests {
    use egui::RawInput;

    use super::*;

    fn show(wave: &mut Wave, ctx: &Context, position: Position, time: f64) {
        ctx.run_ui(RawInput { time: Some(time), ..RawInput::default() }, |ui| wave.update(ui.ctx(), position))
            .textures_delta
            .clear();
    }

    #[test]
    fn nearer_discs_turn_first_and_an_undo_is_shown_at_once() {
        let before: Position = format!("-OOOX{} X", "-".repeat(59)).parse().unwrap();
        let [corner, near, far] = ["a1", "b1", "d1"].map(|name| Square::named(name).unwrap());
        let after = before.after(corner).unwrap();
        let ctx = Context::default();
        let mut wave = Wave::default();
        for (position, time) in [(before, 0.0), (after, 1.0), (after, 1.3)] {
            show(&mut wave, &ctx, position, time);
        }
        assert!(0.0 < wave.turned(far) && wave.turned(far) < wave.turned(near) && wave.turned(near) < 1.0);
        show(&mut wave, &ctx, before, 1.35);
        assert!(!wave.is_moving());
    }
}
