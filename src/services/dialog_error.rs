//! Tells a file dialog that failed from one that was cancelled. rfd answers alike to both, and at most logs the cause.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use log::{Level, LevelFilter, Log, Metadata, Record};

use super::translator::Translator;

/// Nobody sees a dialog and cancels it in less time.
const FASTEST_CANCEL: Duration = Duration::from_millis(250);

/// Why a file dialog gave no answer.
#[derive(Debug, PartialEq, Eq)]
pub enum DialogError {
    /// Linux has neither a desktop portal nor `zenity`.
    NotInstalled,
    /// The error that rfd logged.
    Reported(String),
    /// It ended before anyone could have answered it, and no cause was logged.
    ClosedAtOnce,
}

impl DialogError {
    /// A title and a text. `advice` is the key of what the player can do instead.
    pub fn message(&self, advice: &str, translator: &Translator) -> [String; 2] {
        let cause = match self {
            Self::NotInstalled => translator.text("cause-no-file-dialog"),
            Self::Reported(detail) => translator.format("cause-other", [("detail", detail.as_str().into())]),
            Self::ClosedAtOnce => translator.text("cause-closed-at-once"),
        };
        let args = [("cause", cause.into()), ("advice", translator.text(advice).into())];
        [translator.text("file-dialog-failed"), translator.format("file-dialog-failed-body", args)]
    }
}

/// Collects what rfd logs while one dialog is open.
pub struct ErrorWatch(());

impl ErrorWatch {
    pub fn start() -> Self {
        if log::set_logger(&RFD_LOG).is_ok() {
            log::set_max_level(LevelFilter::Warn);
        }
        *RFD_LOG.last_error() = None;
        Self(())
    }

    /// Judges a dialog that ended with no file after `open_for`. `Ok` means that the player cancelled it.
    pub fn finish(self, open_for: Duration) -> Result<(), DialogError> {
        match RFD_LOG.last_error().take() {
            // Error 2 is `ENOENT`. The words before it may be translated.
            Some(text) if text.contains("zenity") && text.ends_with("(os error 2)") => Err(DialogError::NotInstalled),
            Some(text) => Err(DialogError::Reported(text)),
            None if open_for < FASTEST_CANCEL => Err(DialogError::ClosedAtOnce),
            None => Ok(()),
        }
    }
}

static RFD_LOG: RfdLog = RfdLog(Mutex::new(None));

struct RfdLog(Mutex<Option<String>>);

impl RfdLog {
    fn last_error(&self) -> MutexGuard<'_, Option<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Log for RfdLog {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.target().starts_with("rfd::")
    }

    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            // rfd warns as it falls back from the portal to zenity, and the portal's error then no longer counts.
            *self.last_error() = (record.level() == Level::Error).then(|| record.args().to_string());
        }
    }

    fn flush(&self) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_error_that_no_fallback_follows_or_an_instant_end_is_a_failure() {
        let judge = |milliseconds, lines: &[(&str, Level, &str)]| {
            let errors = ErrorWatch::start();
            for &(target, level, text) in lines {
                log::log!(target: target, level, "{text}");
            }
            errors.finish(Duration::from_millis(milliseconds))
        };
        let no_portal = ("rfd::backend", Level::Error, "Failed to connect to session bus");
        let fallback = ("rfd::backend", Level::Warn, "Using zenity fallback");
        let no_zenity = ("rfd::backend", Level::Error, "Failed to pick file with zenity: Not found (os error 2)");

        assert_eq!(judge(2000, &[no_portal, fallback]), Ok(()));
        assert_eq!(judge(2000, &[("mdns_sd::service", Level::Error, "no network")]), Ok(()));
        assert_eq!(judge(2000, &[no_portal]), Err(DialogError::Reported(no_portal.2.into())));
        assert_eq!(judge(5, &[no_portal, fallback, no_zenity]), Err(DialogError::NotInstalled));
        assert_eq!(judge(5, &[no_portal, fallback]), Err(DialogError::ClosedAtOnce));
    }
}
