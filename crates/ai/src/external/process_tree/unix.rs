//! A watchdog process kills the tree once its pipe from this program closes, which even SIGKILL brings about.
//!
//! `PR_SET_PDEATHSIG` would not do: macOS lacks it, it fires when the spawning thread ends, and it spares grandchildren.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::external::wait::wait_until;

/// The watchdog needs milliseconds, unless something has suspended it.
const KILL_TIMEOUT: Duration = Duration::from_secs(5);

/// Reads the child's id, and waits for the end of its input.
///
/// The last line kills the process group, orphans included. `kill_tree` finds descendants that have a group of their
/// own, as `timeout` does. The signals are ignored because a wrapper script may send them to its whole group.
const WATCHDOG: &str = r#"
trap '' HUP INT QUIT TERM TSTP TTIN TTOU
kill_tree() {
    for child in $(pgrep -P "$1"); do kill_tree "$child"; done
    kill -s KILL -- "-$1" "$1"
}
if read -r root; then
    read -r _
    kill_tree "$root"
fi
kill -s KILL 0
"#;

pub struct ProcessTree {
    root: Child,
    watchdog: Watchdog,
}

impl ProcessTree {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        // The watchdog comes first and leads the group, so that the child is never unwatched.
        let watchdog = Watchdog::spawn()?;
        let root = command.process_group(watchdog.0.id().cast_signed()).spawn()?;
        if let Some(mut pipe) = watchdog.0.stdin.as_ref() {
            writeln!(pipe, "{}", root.id()).ok();
        }
        Ok(Self { root, watchdog })
    }

    pub fn has_exited(&mut self) -> bool {
        !matches!(self.root.try_wait(), Ok(None))
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.watchdog.trigger();
        if self.root.kill().is_ok() {
            self.root.wait().ok();
        }
    }
}

struct Watchdog(Child);

impl Watchdog {
    fn spawn() -> io::Result<Self> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", WATCHDOG]).current_dir("/").process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().map(Self)
    }

    /// Closes the pipe, and waits until the watchdog has killed the tree and itself.
    fn trigger(&mut self) {
        if self.0.stdin.take().is_some() {
            wait_until(KILL_TIMEOUT, || !matches!(self.0.try_wait(), Ok(None)));
        }
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        self.trigger();
    }
}
