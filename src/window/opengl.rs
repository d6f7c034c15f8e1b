//! The usual renderer.

use std::cell::Cell;
use std::error::Error;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::frame::{self, Frame, Stage};
use crate::services::Platform;

/// How long a driver that crashed is left alone. It may be updated, or the start may only have been cut short.
const AVOID_FOR: Duration = Duration::from_secs(7 * 24 * 60 * 60);

pub fn run(platform: Platform, stage: &Cell<Stage>, marker: StartMarker) -> Result<(), Box<dyn Error>> {
    let options = eframe::NativeOptions { viewport: frame::viewport(), ..Default::default() };
    let create = |creation: &eframe::CreationContext| {
        let window = creation.winit_window().ok_or("there is no window")?.clone();
        let frame = Frame::new(&creation.egui_ctx, window, platform, stage);
        Ok(Box::new(MarkedApp { frame, marker: Some(marker) }) as _)
    };
    eframe::run_native("shiziqi", options, Box::new(create)).map_err(|cause| cause.to_string().into())
}

struct MarkedApp<'a> {
    frame: Frame<'a>,
    marker: Option<StartMarker>,
}

impl eframe::App for MarkedApp<'_> {
    fn raw_input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        self.frame.app.note_input(input);
    }

    fn logic(&mut self, ctx: &egui::Context, _: &mut eframe::Frame) {
        self.frame.app.advance(ctx);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.frame.show(ui);
        self.marker.take_if(|_| self.frame.is_drawn());
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.frame.close();
    }
}

/// A file that exists while OpenGL starts. A driver that kills the process leaves it for the next start to find.
pub struct StartMarker(Option<(PathBuf, File)>);

impl StartMarker {
    /// `None` if a recent one never ended.
    pub fn begin(folder: &Path) -> Option<Self> {
        let path = folder.join("opengl-trial.lock");
        let age = fs::metadata(&path).and_then(|file| file.modified()).ok().and_then(|made| made.elapsed().ok());
        // Windows cannot lock a file that is open only for appending, and truncating it would change its time.
        let open = |()| File::options().write(true).create(true).truncate(false).open(&path);
        let opened = fs::create_dir_all(folder).and_then(open);
        // If it is locked, another copy is starting at this moment.
        let Some(file) = opened.ok().filter(|file| file.try_lock().is_ok()) else { return Some(Self::unrecorded()) };
        if age.is_some_and(|age| age < AVOID_FOR) {
            return None;
        }
        file.set_modified(std::time::SystemTime::now()).ok();
        Some(Self(Some((path, file))))
    }

    pub fn unrecorded() -> Self {
        Self(None)
    }
}

impl Drop for StartMarker {
    fn drop(&mut self) {
        if let Some((path, _)) = &self.0 {
            fs::remove_file(path).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Seek, Write};
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn only_a_recent_start_that_never_ended_rules_opengl_out() {
        let folder = tempfile::tempdir().unwrap();
        let first = StartMarker::begin(folder.path()).unwrap();
        assert!(StartMarker::begin(folder.path()).is_some(), "a second copy, started at the same moment");
        drop(first);

        let (_, file) = StartMarker::begin(folder.path()).unwrap().0.take().unwrap();
        file.unlock().unwrap();
        assert!(StartMarker::begin(folder.path()).is_none() && StartMarker::begin(folder.path()).is_none());

        file.set_modified(SystemTime::now() - AVOID_FOR * 2).unwrap();
        assert!(StartMarker::begin(folder.path()).is_some());
    }

    #[test]
    fn the_marker_is_not_opened_for_appending_which_windows_cannot_lock() {
        let folder = tempfile::tempdir().unwrap();
        let (_, mut file) = StartMarker::begin(folder.path()).unwrap().0.take().unwrap();
        file.write_all(b"first").unwrap();
        file.rewind().unwrap();
        file.write_all(b"again").unwrap();
        assert_eq!(file.metadata().unwrap().len(), 5);
    }
}
