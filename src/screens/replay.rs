//! Stepping through a record, by hand or by itself.

use egui::Ui;
use shiziqi_play::Record;
use shiziqi_rules::Notation;

use crate::widgets::Icon;

/// Seconds from one action to the next in autoplay.
const INTERVAL: f64 = 0.9;

#[derive(Clone, Copy)]
pub enum Navigation {
    /// To the position after so many actions.
    GoTo(usize),
    TogglePlay,
}

#[derive(Default)]
pub struct Autoplay {
    /// When it next steps, while it plays.
    next_step: Option<f64>,
}

impl Autoplay {
    /// The key and the icon of the button that starts or stops it.
    pub fn button(&self) -> (&'static str, Icon) {
        if self.next_step.is_some() { ("autoplay-stop", Icon::Pause) } else { ("autoplay", Icon::Play) }
    }

    /// Returns the ply to show after `shown`, in a record of `last` actions. Going anywhere by hand stops it.
    pub fn advance(&mut self, ui: &Ui, navigation: Option<Navigation>, shown: usize, last: usize) -> usize {
        let now = ui.input(|input| input.time);
        let (ply, next_step) = match navigation {
            Some(Navigation::GoTo(ply)) => (ply.min(last), None),
            Some(Navigation::TogglePlay) if self.next_step.is_some() => (shown, None),
            Some(Navigation::TogglePlay) => (if shown == last { 0 } else { shown }, Some(now + INTERVAL)),
            None if self.next_step.is_some_and(|step| now >= step) => (last.min(shown + 1), Some(now + INTERVAL)),
            None => (shown, self.next_step),
        };
        self.next_step = if ply < last { next_step } else { None };
        if ply != shown || navigation.is_some() {
            ui.ctx().request_repaint();
        }
        if let Some(step) = self.next_step {
            ui.ctx().request_repaint_after_secs((step - now) as f32);
        }
        ply
    }
}

/// The game after so many of a record's actions, undone or not.
pub fn game_after<G: Notation>(record: &Record<G>, ply: usize) -> G {
    let mut game = record.start().clone();
    for action in record.actions().take(ply) {
        if game.replay(action).is_err() {
            break;
        }
    }
    game
}
