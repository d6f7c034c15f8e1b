use std::path::Path;

use egui::Context;
use shiziqi_play::extension_of;
use shiziqi_play::meet::{MEET_EXTENSION, MeetError};

use crate::services::{Services, Translator, say};
use crate::tools::meet::errors;
use crate::tools::meet::files::FileJob;
use crate::tools::meet::open_meet::OpenMeet;
use crate::tools::meet::start_page::StartPage;
use crate::tools::meet::storage::{self, MeetSettings};

pub struct MeetScreen {
    pub(super) state: State,
    pub(super) job: FileJob,
    /// A title and a sentence, for a dialog.
    pub(super) message: Option<[String; 2]>,
    /// Whether a game's screen is on show for the meet.
    pub(super) is_at_board: bool,
    /// The id of the game on that screen, if it is a pairing's.
    pub(super) board_game: Option<u64>,
    /// A game whose result could not be saved. It is tried again when the teacher returns to it.
    pub(super) unsaved_game: Option<u64>,
}

pub(super) enum State {
    Choosing(StartPage),
    Open(Box<OpenMeet>),
}

impl MeetScreen {
    /// Opens on the meet that was open last, or else on the list of meets.
    pub fn open(services: &Services) -> Self {
        let state = State::Choosing(StartPage::new(services));
        let mut screen =
            Self { state, job: FileJob::Idle, message: None, is_at_board: false, board_game: None, unsaved_game: None };
        let last = storage::folder(services).join(services.game_settings.get::<MeetSettings>().open);
        if last.is_file() {
            screen.open_stored(last, &services.translator);
        }
        screen
    }

    /// Whether the app was last cut off with the meet on show.
    pub fn was_cut_off(services: &Services) -> bool {
        services.game_settings.get::<MeetSettings>().is_shown
    }

    /// Whether a file is for the meet and not for a game. Plain text may be either's, and goes to the one on show.
    pub fn opens(file: &Path, is_shown: bool) -> bool {
        match extension_of(file).as_str() {
            MEET_EXTENSION | "trf" | "trfx" | "xlsx" | "xls" | "et" | "csv" | "tsv" => true,
            "txt" => is_shown,
            _ => false,
        }
    }

    pub fn show_projector(&mut self, ctx: &Context, services: &Services) {
        if let State::Open(open) = &mut self.state {
            open.projector.update(ctx, open.file.meet(), open.file.revision(), open.selected, &services.translator);
        }
    }

    pub(super) fn tell_unsaved(&mut self, cause: &MeetError, translator: &Translator) {
        let sentence = say!(translator, "meet-not-changed", cause = errors::of_meet(cause, translator));
        self.message = Some([translator.text("not-saved"), sentence]);
    }
}
