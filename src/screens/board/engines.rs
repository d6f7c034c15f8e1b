//! Outside programs as opponent and as analyst.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::Context;
use shiziqi_ai::Opponent;
use shiziqi_play::Task;
use shiziqi_rules::Game;

use super::analysis::Search;
use crate::services::{DialogError, FileAnswer, FileRequest, Services, Translator};
use crate::widgets::dialog;

/// An outside engine's time for a move.
pub const ENGINE_TIME: Duration = Duration::from_secs(2);

/// A game that an outside engine can play.
pub trait ExternalOpponent: Game {
    /// The key of what such a program is called in the file dialog.
    const ENGINE_KIND: &'static str;

    fn external_opponent(program: &Path) -> Arc<dyn Opponent<Self>>;
}

/// A game in which an outside engine can hint, analyse and review in Master's place.
pub trait ExternalAnalyst: ExternalOpponent {
    /// The program that the player has chosen, from the game's settings.
    fn analyst(services: &Services) -> Option<PathBuf>;

    fn set_analyst(program: Option<PathBuf>, services: &mut Services);

    fn external_search(program: &Path) -> Search<Self>;
}

/// [`ExternalOpponent`], for code that does not know whether its game has it.
#[derive(Clone)]
pub struct EngineAbility<G: Game> {
    pub kind: &'static str,
    pub opponent: fn(&Path) -> Arc<dyn Opponent<G>>,
}

/// [`ExternalAnalyst`], for code that does not know whether its game has it.
pub struct AnalystAbility<G: Game> {
    pub kind: &'static str,
    pub program: fn(&Services) -> Option<PathBuf>,
    pub set_program: fn(Option<PathBuf>, &mut Services),
    pub search: fn(&Path) -> Search<G>,
}

/// The file dialog in which an engine is chosen.
#[derive(Default)]
pub struct EnginePicker {
    answer: Option<Task<FileAnswer>>,
    error: Option<DialogError>,
}

impl EnginePicker {
    /// `kind` is the key of what the program is called.
    pub fn open(&mut self, kind: &str, services: &Services) {
        if self.answer.is_none() {
            let extensions = if cfg!(windows) { vec!["exe".into()] } else { Vec::new() };
            let request =
                FileRequest { save_as: None, kind: services.translator.text(kind), extensions, is_folder: false };
            let ask = services.platform.choose_file.clone();
            self.answer = Some(Task::start(&services.wake, move |_| ask(request)));
        }
    }

    /// The program, once it has been chosen. Called in each frame, since it also tells of a dialog that failed.
    pub fn update(&mut self, ctx: &Context, translator: &Translator) -> Option<PathBuf> {
        if let Some(error) = &self.error {
            let [title, text] = error.message("instead-of-engine", translator);
            if !dialog::message(ctx, &title, &text, &translator.text("got-it")) {
                self.error = None;
            }
        }
        let answer = self.answer.as_mut()?.take()?;
        self.answer = None;
        match answer {
            // The settings are text, and cannot hold a path that is not.
            Ok(chosen) => chosen.filter(|path| path.to_str().is_some()),
            Err(error) => {
                self.error = Some(error);
                ctx.request_repaint();
                None
            }
        }
    }
}

pub fn engine_name(program: &Path) -> String {
    let name = program.file_stem().unwrap_or_default().to_string_lossy();
    name.strip_prefix("pbrain-").unwrap_or(&name).chars().take(24).collect()
}
