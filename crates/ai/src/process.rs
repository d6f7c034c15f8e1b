//! An outside engine's process, spoken to in lines.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::time::{Duration, Instant};

use crate::{Forfeit, Stop};

/// Some engines load a large network before they answer.
pub const START_TIMEOUT: Duration = Duration::from_secs(10);
const QUIT_TIMEOUT: Duration = Duration::from_millis(200);
const MAX_LINE_BYTES: u64 = 1 << 16;

/// How long an engine that was given so long for a move may take, before it forfeits.
pub fn move_timeout(time: Duration) -> Duration {
    time.saturating_add(time / 2 + Duration::from_secs(1))
}

pub struct Program {
    path: PathBuf,
    arguments: Vec<OsString>,
}

/// It is told to end when this is dropped, and is killed if it does not.
pub struct Process {
    child: Child,
    input_lines: Sender<String>,
    output_lines: Receiver<String>,
    line_end: &'static str,
    quit_command: &'static str,
}

impl Program {
    pub fn new(path: &Path, arguments: impl IntoIterator<Item: Into<OsString>>) -> Self {
        Self { path: path.into(), arguments: arguments.into_iter().map(Into::into).collect() }
    }

    pub fn start(&self, line_end: &'static str, quit_command: &'static str) -> Result<Process, Forfeit> {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        // Engines look for their own files in the current folder. Arguments may name files in ours.
        if let Some(folder) = self.path.parent().filter(|_| self.path.is_absolute() && self.arguments.is_empty()) {
            command.current_dir(folder);
        }
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, 0x0800_0000 /* CREATE_NO_WINDOW */);
        let mut child = command.spawn().map_err(|_| Forfeit::DidNotStart)?;
        let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or(Forfeit::DidNotStart)?;

        // Each pipe has a thread, so that an engine that neither reads nor writes cannot hold up the caller.
        let (input_lines, to_write) = channel::<String>();
        let (answered, output_lines) = sync_channel(16);
        std::thread::spawn(move || to_write.iter().try_for_each(|text| input.write_all(text.as_bytes())));
        std::thread::spawn(move || {
            let mut output = BufReader::new(output);
            let mut line = Vec::new();
            while output.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).is_ok_and(|length| length > 0)
                && answered.send(String::from_utf8_lossy(&line).trim().to_lowercase()).is_ok()
            {
                line.clear();
            }
        });
        Ok(Process { child, input_lines, output_lines, line_end, quit_command })
    }
}

impl Process {
    /// If it has gone, its answer will show that.
    pub fn send(&self, text: &str) {
        self.input_lines.send(format!("{text}{}", self.line_end)).ok();
    }

    /// Gives each line to `read`, in lower case, until that makes something of one.
    pub fn answer<T>(
        &self,
        time: Duration,
        stop: &Stop,
        mut read: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Forfeit> {
        let began = Instant::now();
        while let Some(left) = time.checked_sub(began.elapsed()).filter(|_| !stop.is_raised()) {
            match self.output_lines.recv_timeout(left.min(Duration::from_millis(20))).map(|line| read(&line)) {
                Ok(Some(answer)) => return Ok(answer),
                Ok(None) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Forfeit::Crashed),
            }
        }
        Err(Forfeit::Hung)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send(self.quit_command);
        let began = Instant::now();
        while began.elapsed() < QUIT_TIMEOUT && matches!(self.child.try_wait(), Ok(None)) {
            std::thread::sleep(Duration::from_millis(2));
        }
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
