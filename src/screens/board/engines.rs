//! Outside programs as opponent and as analyst.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::Context;
use shiziqi_ai::Opponent;
use shiziqi_play::Task;
use shiziqi_rules::Game;

use super::analysis::Search;
use super::engine_arguments::ArgumentsDialog;
use crate::services::{DialogError, FileAnswer, FileRequest, Services, Translator};
use crate::widgets::dialog;

/// An outside engine's time for a move.
pub const ENGINE_TIME: Duration = Duration::from_secs(2);

type SuggestArguments = fn(&Path) -> Vec<String>;

/// What a game's outside programs are called, and how they are started.
#[derive(Clone, Copy)]
pub struct EngineKind {
    key: &'static str,
    suggest_arguments: Option<SuggestArguments>,
}

impl EngineKind {
    pub fn of<G: ExternalOpponent>() -> Self {
        Self { key: G::ENGINE_KIND, suggest_arguments: G::SUGGESTED_ARGUMENTS }
    }
}

/// A game that an outside engine can play.
pub trait ExternalOpponent: Game {
    /// The key of what such a program is called in the file dialog.
    const ENGINE_KIND: &'static str;

    /// What a program is likely to need on its command line, in a game where the player is asked for that.
    const SUGGESTED_ARGUMENTS: Option<SuggestArguments> = None;

    fn external_opponent(program: &Path, arguments: Vec<String>) -> Arc<dyn Opponent<Self>>;
}

/// A game in which an outside engine can hint, analyse and review in Master's place.
pub trait ExternalAnalyst: ExternalOpponent {
    /// The program that the player has chosen, from the game's settings.
    fn analyst(services: &Services) -> Option<PathBuf>;

    fn set_analyst(program: Option<PathBuf>, services: &mut Services);

    fn external_search(program: &Path, arguments: Vec<String>) -> Search<Self>;
}

type StartOpponent<G> = fn(&Path, Vec<String>) -> Arc<dyn Opponent<G>>;

/// [`ExternalOpponent`], for code that does not know whether its game has it.
#[derive(Clone)]
pub struct EngineAbility<G: Game> {
    pub kind: EngineKind,
    pub opponent: StartOpponent<G>,
}

/// [`ExternalAnalyst`], for code that does not know whether its game has it.
pub struct AnalystAbility<G: Game> {
    pub kind: EngineKind,
    pub program: fn(&Services) -> Option<PathBuf>,
    pub set_program: fn(Option<PathBuf>, &mut Services),
    pub search: fn(&Path, Vec<String>) -> Search<G>,
}

/// The file dialog in which an engine is chosen.
#[derive(Default)]
pub struct EnginePicker {
    answer: Option<Task<FileAnswer>>,
    error: Option<DialogError>,
    suggest_arguments: Option<SuggestArguments>,
    arguments: Option<ArgumentsDialog>,
}

impl EnginePicker {
    pub fn open(&mut self, kind: EngineKind, services: &Services) {
        self.suggest_arguments = kind.suggest_arguments;
        if self.answer.is_none() {
            let extensions = if cfg!(windows) { vec!["exe".into()] } else { Vec::new() };
            let request =
                FileRequest { save_as: None, kind: services.translator.text(kind.key), extensions, is_folder: false };
            let ask = services.platform.choose_file.clone();
            self.answer = Some(Task::start(&services.wake, move |_| ask(request)));
        }
    }

    /// The program, once it has been chosen. Called in each frame, since it also tells of a dialog that failed.
    pub fn update(&mut self, ctx: &Context, services: &mut Services) -> Option<PathBuf> {
        if let Some(dialog) = &mut self.arguments {
            let is_wanted = dialog.show(ctx, services)?;
            ctx.request_repaint();
            return self.arguments.take().filter(|_| is_wanted).map(|dialog| dialog.program);
        }
        let program = self.chosen_file(ctx, &services.translator)?;
        let Some(suggest) = self.suggest_arguments else { return Some(program) };
        self.arguments = Some(ArgumentsDialog::new(program, suggest, services));
        ctx.request_repaint();
        None
    }

    fn chosen_file(&mut self, ctx: &Context, translator: &Translator) -> Option<PathBuf> {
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
