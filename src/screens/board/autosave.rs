//! Keeps the game in progress on disk.

use shiziqi_play::{Autosave, SavedGame};

use super::board_game::BoardGame;
use super::play::GameScreen;
use crate::services::{NoticeKind, Services};

/// While a clock runs, the most seconds of it that a crash can give back.
const CLOCK_SAVES: f64 = 5.0;

pub struct AutosaveTimer<G> {
    autosave: Option<Autosave<G>>,
    saved_at: f64,
}

impl<G: BoardGame> AutosaveTimer<G> {
    /// Also gives the game to show: the one that was left, or else a new one.
    pub fn start(services: &mut Services) -> (Self, GameScreen<G>) {
        let folder = services.platform.folders.data();
        let autosave = Autosave::<G>::claim(folder)
            .map_err(|cause| services.notices.add(folder, NoticeKind::NotSaved, cause.into()))
            .ok();
        let left = autosave.as_ref().and_then(|autosave| services.notices.opened(autosave.path(), autosave.open()));
        let game = match left.filter(|record| record.is_locked() || record.start().is_set_up()) {
            Some(record) => GameScreen::resume(record, services),
            None => GameScreen::new(services),
        };
        (Self { autosave, saved_at: 0.0 }, game)
    }

    /// Called at the end of each frame, so a move is on the disk before it is on the screen.
    pub fn keep(&mut self, game: &mut GameScreen<G>, now: f64, services: &mut Services) {
        if std::mem::take(&mut game.unsaved) || (is_timed(game) && now - self.saved_at >= CLOCK_SAVES) {
            self.saved_at = now;
            self.save(game, services);
        }
    }

    pub fn close(&self, game: &GameScreen<G>, services: &mut Services) {
        if is_timed(game) {
            self.save(game, services);
        }
    }

    /// The unfinished games of other copies of the app.
    pub fn elsewhere(&self) -> Vec<SavedGame> {
        self.autosave.iter().flat_map(Autosave::others).collect()
    }

    fn save(&self, game: &GameScreen<G>, services: &mut Services) {
        // A room keeps its own file, and this one keeps the game that waits behind it.
        if let Some(autosave) = self.autosave.as_ref().filter(|_| !game.is_in_a_room()) {
            services.notices.note_saving(autosave.path(), autosave.save(game.record()));
        }
    }
}

fn is_timed<G: BoardGame>(game: &GameScreen<G>) -> bool {
    game.record().terms().minutes > 0 && game.is_locked() && !game.is_over()
}
