//! The host of an external engine: its process, its restarts and its forfeits. A game supplies the [`Protocol`].

mod chosen_move;
pub mod gtp;
mod last_output;
mod lines;
mod process;
mod process_tree;
#[cfg(all(test, unix))]
mod tests;
mod time_limit;
mod wait;

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

pub use chosen_move::put_first;
use last_output::LastOutput;
pub use process::{Launcher, Process};
pub use time_limit::TimeLimit;

use crate::{Forfeit, NoChoice, Stop};

/// How long an engine may take over its handshake. Some load a large network first.
pub const START_TIMEOUT: Duration = Duration::from_secs(10);

/// How long an engine has to end its search, when the caller has interrupted it.
pub const INTERRUPT_TIMEOUT: Duration = Duration::from_millis(200);

/// How long an engine that was given `time` for a move may take before it forfeits: 1.5 times as long, plus a second.
pub fn move_timeout(time: Duration) -> Duration {
    time.saturating_add(time / 2 + Duration::from_secs(1))
}

/// A way of speaking to engines. A value holds what is known of one engine, and outlasts its restarts.
pub trait Protocol: Default {
    type Game;
    const LINE_END: &'static str;
    const QUIT_COMMAND: &'static str;

    /// Starts the engine, greets it, and readies it for `game` at `move_time` a move.
    fn start(
        &mut self,
        launcher: &Launcher,
        game: &Self::Game,
        move_time: Duration,
        stop: &Stop,
    ) -> Result<Process, Forfeit>;

    /// Whether the running engine can be asked about `game`. If not, it is restarted.
    fn can_continue(&self, _game: &Self::Game) -> bool {
        true
    }
}

/// Starts an engine when it is first needed, keeps it between moves, and starts it again after any fault.
pub struct Host<P> {
    launcher: Launcher,
    pub move_time: Duration,
    engine: Mutex<(Option<Process>, P)>,
}

impl<P: Protocol> Host<P> {
    pub fn new(program: &Path, arguments: impl IntoIterator<Item: Into<OsString>>, move_time: Duration) -> Self {
        let launcher = Launcher {
            program: program.into(),
            arguments: arguments.into_iter().map(Into::into).collect(),
            line_end: P::LINE_END,
            quit_command: P::QUIT_COMMAND,
            last_output: LastOutput::default(),
        };
        Self { launcher, move_time, engine: Mutex::default() }
    }

    pub fn last_output(&self) -> Option<String> {
        self.launcher.last_output.quote()
    }

    /// Runs `exchange` with an engine that is ready for `game`. The engine is ended if the exchange fails.
    pub fn ask<T>(
        &self,
        game: &P::Game,
        stop: &Stop,
        exchange: impl FnOnce(&Process, &mut P) -> Result<T, Forfeit>,
    ) -> Result<T, Forfeit> {
        let mut engine = self.engine.lock().unwrap_or_else(PoisonError::into_inner);
        let (running, protocol) = &mut *engine;
        // A question that was dropped while it waited for its turn must not cost a restart.
        if stop.is_raised() {
            return Err(Forfeit::Hung);
        }
        let reusable = running.take().filter(|_| protocol.can_continue(game));
        let process = match reusable {
            Some(process) => process,
            None => {
                self.launcher.last_output.clear();
                protocol.start(&self.launcher, game, self.move_time, stop)?
            }
        };
        let answer = exchange(&process, protocol)?;
        self.launcher.last_output.clear_stderr();
        *running = Some(process);
        Ok(answer)
    }
}

/// Turns an engine's answer into an opponent's choice. An engine that was interrupted is not at fault, so `fallback`
/// chooses in its place.
pub fn choice_or_forfeit<T>(
    answer: Result<T, Forfeit>,
    stop: &Stop,
    fallback: impl FnOnce() -> Result<T, NoChoice>,
) -> Result<T, NoChoice> {
    match answer {
        Ok(choice) => Ok(choice),
        Err(_) if stop.is_raised() => fallback(),
        Err(forfeit) => Err(NoChoice::Forfeit(forfeit)),
    }
}
