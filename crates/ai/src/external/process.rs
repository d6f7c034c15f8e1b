//! An external engine's process, spoken to in lines.

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel};
use std::time::{Duration, Instant};

use super::lines::lines;
use crate::{Forfeit, Stop};

const QUIT_TIMEOUT: Duration = Duration::from_millis(200);
/// How often a wait for an answer looks at its [`Stop`].
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// A running engine. Dropping this tells the engine to quit, and kills it if it does not.
pub struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<String>,
    line_end: &'static str,
    quit_command: &'static str,
}

impl Process {
    pub fn start(
        program: &Path,
        arguments: &[OsString],
        line_end: &'static str,
        quit_command: &'static str,
    ) -> Result<Self, Forfeit> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        // Engines look for their own files in the current folder. Arguments may name files in ours.
        if program.is_absolute()
            && arguments.is_empty()
            && let Some(folder) = program.parent()
        {
            command.current_dir(folder);
        }
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, 0x0800_0000 /* CREATE_NO_WINDOW */);
        let mut child = command.spawn().map_err(|_| Forfeit::DidNotStart)?;
        let stdin = child.stdin.take().ok_or(Forfeit::DidNotStart)?;
        let stdout = child.stdout.take().ok_or(Forfeit::DidNotStart)?;

        // Each pipe has a thread, so that an engine that neither reads nor writes cannot hold up the caller.
        let (input, lines_to_write) = channel();
        let (lines_read, output) = sync_channel(16);
        std::thread::spawn(move || write_lines(&lines_to_write, stdin));
        std::thread::spawn(move || read_lines(stdout, &lines_read));
        Ok(Self { child, input, output, line_end, quit_command })
    }

    /// Sends a line. If the engine has gone, the next read reports that.
    pub fn send(&self, line: &str) {
        self.input.send(format!("{line}{}", self.line_end)).ok();
    }

    /// Gives each line to `parse`, trimmed and in lower case, until it returns an answer.
    pub fn read_until<T>(
        &self,
        timeout: Duration,
        stop: &Stop,
        mut parse: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Forfeit> {
        let began = Instant::now();
        while !stop.is_raised()
            && let Some(left) = timeout.checked_sub(began.elapsed())
        {
            match self.output.recv_timeout(left.min(POLL_INTERVAL)).map(|line| parse(&line)) {
                Ok(Some(answer)) => return Ok(answer),
                Ok(None) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Forfeit::Crashed),
            }
        }
        Err(Forfeit::Hung)
    }
}

fn write_lines(lines: &Receiver<String>, mut stdin: ChildStdin) {
    for line in lines {
        if stdin.write_all(line.as_bytes()).is_err() {
            break;
        }
    }
}

fn read_lines(stdout: ChildStdout, sender: &SyncSender<String>) {
    for line in lines(stdout) {
        if sender.send(line.to_lowercase()).is_err() {
            break;
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send(self.quit_command);
        let began = Instant::now();
        while began.elapsed() < QUIT_TIMEOUT && matches!(self.child.try_wait(), Ok(None)) {
            std::thread::sleep(Duration::from_millis(2));
        }
        if self.child.kill().is_ok() {
            self.child.wait().ok();
        }
    }
}
