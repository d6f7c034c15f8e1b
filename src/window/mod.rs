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

use crate::app;
use crate::services::{Platform, Translator};
use frame::Stage;
use log::Log;
use opengl::StartMarker;
pub use software::Canvas;

/// The variable that chooses a renderer, `opengl` or `software`.
const RENDERER: &str = "SHIZIQI_RENDERER";
/// The variable by which a process that has failed hands its message to a new one.
const FAILURE_MESSAGE: &str = "SHIZIQI_FAILURE_MESSAGE";

/// Opens the game, with the file that the command line names if it names one, and returns when the player closes it.
pub fn run() -> ExitCode {
    run_in(Platform { file: std::env::args_os().nth(1).map(Into::into), ..Platform::of_this_machine() })
}

pub fn run_in(platform: Platform) -> ExitCode {
    if let Ok(text) = std::env::var(FAILURE_MESSAGE) {
        message::show(&text);
        return ExitCode::FAILURE;
    }
    let folders = platform.folders.clone();
    let locale = platform.locale.clone();
    let log = Log::at(platform.log_file());
    log.record_panics();
    let marker = match std::env::var(RENDERER).unwrap_or_default().to_lowercase().trim() {
        "software" => None,
        "opengl" => Some(StartMarker::unrecorded()),
        _ => StartMarker::begin(folders.data()),
    };
    let uses_opengl = marker.is_some();
    let stage = Cell::new(Stage::NoWindow);
    let ended = catch_unwind(AssertUnwindSafe(|| match marker {
        Some(marker) => opengl::run(platform, &stage, marker),
        None => software::run(platform, &stage),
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

    let translator = Translator::new(app::stored_locale(&folders, locale.as_deref()), []);
    let key = match stage.get() {
        Stage::NoWindow if cfg!(target_os = "linux") => "no-window-linux",
        Stage::NoWindow => "no-window",
        Stage::Opened | Stage::Drawn => "crashed",
    };
    let args = [("cause", cause.into()), ("file", log.written_to().display().to_string().into())];
    let text = translator.format(key, args);
    // Only the end of this process is sure to take its dead window off the screen, and to free its autosave.
    if start_again_with(FAILURE_MESSAGE, &text).is_err() {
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
