//! The native window around the app, and what is done when it cannot be had.

mod frame;
mod log;
mod message;
mod opengl;
mod place;
mod software;
mod zoom;

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::{Command, ExitCode};

use crate::services::{Settings, Surroundings, Words};
use frame::Stage;
use log::Log;
use opengl::Trial;

/// The variable that chooses a renderer, `opengl` or `software`.
const RENDERER: &str = "SHIZIQI_RENDERER";
/// The variable by which a process that has failed hands its last words to a new one.
const LAST_WORDS: &str = "SHIZIQI_LAST_WORDS";

/// Opens the game, with the file that the command line names if it names one, and returns when the player closes it.
pub fn run() -> ExitCode {
    run_in(Surroundings { file: std::env::args_os().nth(1).map(Into::into), ..Surroundings::of_this_machine() })
}

pub fn run_in(surroundings: Surroundings) -> ExitCode {
    if let Ok(text) = std::env::var(LAST_WORDS) {
        message::show(&text);
        return ExitCode::FAILURE;
    }
    let (folders, locale, log) =
        (surroundings.folders.clone(), surroundings.locale.clone(), Log::at(surroundings.log_file()));
    log.record_panics();
    let trial = match std::env::var(RENDERER).unwrap_or_default().to_lowercase().trim() {
        "software" => None,
        "opengl" => Some(Trial::unrecorded()),
        _ => Trial::begin(folders.data()),
    };
    let (uses_opengl, stage) = (trial.is_some(), Cell::new(Stage::NoWindow));
    let ended = catch_unwind(AssertUnwindSafe(|| match trial {
        Some(trial) => opengl::run(surroundings, &stage, trial),
        None => software::run(surroundings, &stage),
    }));
    let cause = match ended {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(cause)) => {
            log.add(&format!("{} failed: {cause}", if uses_opengl { "OpenGL" } else { "The software renderer" }));
            cause.to_string()
        }
        Err(panic) => log::text_of(&*panic).into(),
    };
    if uses_opengl && stage.get() != Stage::Drawn {
        // A process gets only one event loop, and a failed driver may have left anything behind.
        match start_again_with(RENDERER, "software") {
            Ok(()) => return ExitCode::SUCCESS,
            Err(cause) => log.add(&format!("The program could not be started again: {cause}")),
        }
    }

    let words = Words::new(Settings::stored_language(&folders), locale.as_deref());
    let key = match stage.get() {
        Stage::NoWindow if cfg!(target_os = "linux") => "no-window-linux",
        Stage::NoWindow => "no-window",
        Stage::Opened | Stage::Drawn => "crashed",
    };
    let blanks = [("cause", cause.into()), ("file", log.written_to().display().to_string().into())];
    let text = words.fill(key, blanks);
    // Only the end of this process is sure to take its dead window off the screen, and to free its autosave.
    if start_again_with(LAST_WORDS, &text).is_err() {
        message::show(&text);
    }
    ExitCode::FAILURE
}

/// Hands over to a new process, with one more variable in its environment.
fn start_again_with(variable: &str, value: &str) -> std::io::Result<()> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args(std::env::args_os().skip(1)).env(variable, value);
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut command));
    #[cfg(not(unix))]
    command.spawn().map(drop)
}
