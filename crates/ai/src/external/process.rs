//! An external engine's process, spoken to in lines.

use std::ffi::OsString;
use std::io::{self, PipeReader, PipeWriter, Write};
use std::path::PathBuf;
use std::process::Command;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::last_output::LastOutput;
use super::lines::lines;
use super::process_tree::ProcessTree;
use super::wait::wait_until;
use crate::{Forfeit, Stop};

const QUIT_TIMEOUT: Duration = Duration::from_millis(200);
/// How long the last words of an engine that has ended may take to be read.
const STDERR_TIMEOUT: Duration = Duration::from_secs(1);
/// How often a wait for an answer looks at its [`Stop`].
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// A poll that takes longer shows that this program was suspended or starved, which is not the engine's fault.
const MAX_POLL_TIME: Duration = Duration::from_millis(100);

/// What it takes to start an engine.
pub struct Launcher {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub line_end: &'static str,
    pub quit_command: &'static str,
    pub last_output: LastOutput,
}

impl Launcher {
    pub fn start(&self) -> Result<Process, Forfeit> {
        self.spawn().map_err(|_| Forfeit::DidNotStart)
    }

    fn spawn(&self) -> io::Result<Process> {
        let (engines_stdin, stdin) = io::pipe()?;
        let (stdout, engines_stdout) = io::pipe()?;
        let (stderr, engines_stderr) = io::pipe()?;
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).stdin(engines_stdin).stdout(engines_stdout).stderr(engines_stderr);
        // Engines look for their own files in the current folder. Arguments may name files in ours.
        if self.program.is_absolute()
            && self.arguments.is_empty()
            && let Some(folder) = self.program.parent()
        {
            command.current_dir(folder);
        }
        let tree = ProcessTree::spawn(command)?;

        // Each pipe has a thread, so that an engine that neither reads nor writes cannot hold up the caller.
        let (input, lines_to_write) = channel();
        let (lines_read, output) = sync_channel(16);
        let last_output = self.last_output.clone();
        std::thread::spawn(move || write_lines(&lines_to_write, stdin));
        std::thread::spawn(move || read_lines(stdout, &lines_read));
        let stderr_reader = std::thread::spawn(move || lines(stderr).for_each(|line| last_output.record_stderr(line)));
        Ok(Process {
            tree: Some(tree),
            input,
            output,
            stderr_reader,
            last_output: self.last_output.clone(),
            line_end: self.line_end,
            quit_command: self.quit_command,
        })
    }
}

/// A running engine. Dropping this tells the engine to quit, and then kills whatever is left of it.
pub struct Process {
    /// `None` only while this is being dropped.
    tree: Option<ProcessTree>,
    input: Sender<String>,
    output: Receiver<String>,
    stderr_reader: JoinHandle<()>,
    last_output: LastOutput,
    line_end: &'static str,
    quit_command: &'static str,
}

impl Process {
    /// Sends a line. If the engine has gone, the next read reports that.
    pub fn send(&self, line: &str) {
        self.last_output.record_command();
        self.write(line);
    }

    fn write(&self, line: &str) {
        self.input.send(format!("{line}{}", self.line_end)).ok();
    }

    /// Gives each line to `parse`, trimmed and in lower case, until it returns an answer.
    pub fn read_until<T>(
        &self,
        timeout: Duration,
        stop: &Stop,
        mut parse: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Forfeit> {
        let mut waited = Duration::ZERO;
        while !stop.is_raised()
            && let Some(left) = timeout.checked_sub(waited)
        {
            let began = Instant::now();
            match self.output.recv_timeout(left.min(POLL_INTERVAL)) {
                Ok(line) => {
                    let answer = parse(&line.to_lowercase());
                    self.last_output.record_stdout(line);
                    if let Some(answer) = answer {
                        return Ok(answer);
                    }
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Forfeit::Crashed),
            }
            waited += began.elapsed().min(MAX_POLL_TIME);
        }
        Err(Forfeit::Hung)
    }
}

fn write_lines(lines: &Receiver<String>, mut stdin: PipeWriter) {
    for line in lines {
        if stdin.write_all(line.as_bytes()).is_err() {
            break;
        }
    }
}

fn read_lines(stdout: PipeReader, sender: &SyncSender<String>) {
    for line in lines(stdout) {
        if sender.send(line).is_err() {
            break;
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.write(self.quit_command);
        if let Some(mut tree) = self.tree.take() {
            wait_until(QUIT_TIMEOUT, || tree.has_exited());
        }
        wait_until(STDERR_TIMEOUT, || self.stderr_reader.is_finished());
    }
}
