//! Keeps the game in progress on disk.

use shiziqi_play::{Autosave, Sheet};
use shiziqi_rules::shiziqi::Shiziqi;

use super::game::{GameScreen, is_set_up};
use crate::shell::{Shell, Trouble};

/// While a clock runs, the most seconds of it that a crash can give back.
const CLOCK_SAVES: f64 = 5.0;

pub struct Keeper {
    autosave: Option<Autosave<Shiziqi>>,
    saved_at: f64,
}

impl Keeper {
    /// Also gives the game to show: the one that was left, or else a new one.
    pub fn start(shell: &mut Shell) -> (Self, GameScreen) {
        let folder = shell.surroundings.folders.data();
        let autosave = Autosave::<Shiziqi>::claim(folder)
            .map_err(|cause| shell.notices.add(folder, Trouble::NotSaved, cause.into()))
            .ok();
        let left = autosave.as_ref().and_then(|autosave| shell.notices.opened(autosave.path(), autosave.open()));
        let game = match left.filter(|record| record.is_locked() || is_set_up(record.start().position())) {
            Some(record) => GameScreen::resume(record, shell),
            None => GameScreen::new(shell.settings.shiziqi, shell),
        };
        (Self { autosave, saved_at: 0.0 }, game)
    }

    /// Called at the end of each frame, so a move is on the disk before it is on the screen.
    pub fn keep(&mut self, game: &mut GameScreen, now: f64, shell: &mut Shell) {
        if std::mem::take(&mut game.unsaved) || (is_timed(game) && now - self.saved_at >= CLOCK_SAVES) {
            self.saved_at = now;
            self.save(game, shell);
        }
    }

    pub fn close(&self, game: &GameScreen, shell: &mut Shell) {
        if is_timed(game) {
            self.save(game, shell);
        }
    }

    /// The unfinished games of other copies of the app.
    pub fn elsewhere(&self) -> Vec<Sheet> {
        self.autosave.iter().flat_map(Autosave::others).collect()
    }

    fn save(&self, game: &GameScreen, shell: &mut Shell) {
        if let Some(autosave) = &self.autosave {
            shell.notices.note_saving(autosave.path(), autosave.save(game.record()));
        }
    }
}

fn is_timed(game: &GameScreen) -> bool {
    game.record().terms().minutes > 0 && game.is_locked() && !game.is_over()
}
