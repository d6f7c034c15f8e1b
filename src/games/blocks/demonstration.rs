//! The bot plays, at a pace that the eye can follow.

use shiziqi_ai::blocks::plan;
use shiziqi_rules::blocks::{Blocks, Input, Mode, Options};
use shiziqi_rules::solo::Run;

use super::pictures;
use crate::screens::solo::{Spectator, ToolEntry};

const TICKS_A_PRESS: u32 = 10;

pub const TOOL: ToolEntry = ToolEntry {
    title: "blocks-demonstration",
    blurb: "blocks-demonstration-blurb",
    paint: |painter, rect| pictures::paint_rows(painter, rect, pictures::ONE_LINE),
    open: |services| {
        let run = Run::new(Options { mode: Mode::Slow, first_level: 1 }, services.rng.u64(..));
        Box::new(Spectator::demonstration(run, next_press))
    },
};

fn next_press(game: &Blocks) -> Vec<Input> {
    if game.ticks() % TICKS_A_PRESS != TICKS_A_PRESS - 1 {
        return Vec::new();
    }
    plan(game).buttons.into_iter().take(1).flat_map(|button| [Input::Press(button), Input::Release(button)]).collect()
}
