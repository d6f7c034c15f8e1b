//! What went wrong, written down, since a double-clicked program has no console.

use std::any::Any;
use std::backtrace::Backtrace;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

/// A log past this size becomes the `.old` one.
const MAX_BYTES: u64 = 256 << 10;

#[derive(Clone)]
pub struct Log {
    usual: PathBuf,
    /// Set if the usual place could not be written.
    spare: Arc<OnceLock<PathBuf>>,
}

impl Log {
    pub fn at(usual: PathBuf) -> Self {
        Self { usual, spare: Arc::default() }
    }

    /// Writes down the panics of every thread. They still go to standard error too.
    pub fn record_panics(&self) {
        let log = self.clone();
        let print = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            let thread = std::thread::current();
            log.add(&format!("Thread {} {panic}\n{}", thread.name().unwrap_or("unnamed"), Backtrace::force_capture()));
            print(panic);
        }));
    }

    pub fn add(&self, problem: &str) {
        let version = env!("CARGO_PKG_VERSION");
        let system = std::env::consts::OS;
        let entry = format!("{:.0} Shiziqi {version} on {system}\n{problem}\n\n", jiff::Timestamp::now());
        if append(&self.usual, &entry).is_err() {
            // Others can write to the temporary folder, so the name must not be one that they can guess.
            let spare = || std::env::temp_dir().join(format!("shiziqi-{:016x}.log", fastrand::u64(..)));
            append(self.spare.get_or_init(spare), &entry).ok();
        }
    }

    pub fn written_to(&self) -> &Path {
        self.spare.get().unwrap_or(&self.usual)
    }
}

fn append(path: &Path, entry: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    if fs::metadata(path).is_ok_and(|file| file.len() > MAX_BYTES) {
        // A rename would take a symbolic link away, and not the log behind it.
        fs::copy(path, path.with_extension("old"))?;
        File::create(path)?;
    }
    File::options().append(true).create(true).open(path)?.write_all(entry.as_bytes())
}

pub fn text_of(panic: &(dyn Any + Send)) -> &str {
    panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied()).unwrap_or("panic")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_stays_small_and_keeps_the_latest() {
        let folder = tempfile::tempdir().unwrap();
        let log = Log::at(folder.path().join("new/shiziqi.log"));
        for number in 0..1000 {
            log.add(&format!("{number:>1000}"));
        }
        let text = fs::read_to_string(log.written_to()).unwrap();
        assert!(text.trim_end().ends_with(" 999") && text.len() < MAX_BYTES as usize + 2000);
    }

    #[test]
    #[cfg(unix)]
    fn a_full_log_behind_a_link_starts_again_behind_it() {
        let folder = tempfile::tempdir().unwrap();
        let [link, target] = ["shiziqi.log", "target"].map(|name| folder.path().join(name));
        let full = "x".repeat(MAX_BYTES as usize + 1);
        fs::write(&target, &full).unwrap();
        std::os::unix::fs::symlink(&target, &link).unwrap();
        Log::at(link.clone()).add("trouble");
        let text = fs::read_to_string(&target).unwrap();
        assert!(link.is_symlink() && text.contains("trouble") && text.len() < 1000);
        assert!(fs::read_to_string(link.with_extension("old")).unwrap() == full);
    }

    #[test]
    fn a_folder_that_cannot_be_written_sends_it_elsewhere() {
        let not_a_folder = tempfile::NamedTempFile::new().unwrap();
        let log = Log::at(not_a_folder.path().join("shiziqi.log"));
        log.add("trouble");
        assert!(fs::read_to_string(log.written_to()).unwrap().contains("trouble"));
        fs::remove_file(log.written_to()).unwrap();
    }
}
