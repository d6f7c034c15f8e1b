//! The usual renderer.

use std::cell::Cell;
use std::error::Error;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::frame::{self, Frame, Stage};
use crate::services::Surroundings;

/// How long a driver that crashed is left alone. It may be updated, or the start may only have been cut short.
const DISTRUST: Duration = Duration::from_secs(7 * 24 * 60 * 60);

pub fn run(surroundings: Surroundings, stage: &Cell<Stage>, trial: Trial) -> Result<(), Box<dyn Error>> {
    let options = eframe::NativeOptions { viewport: frame::viewport(), ..Default::default() };
    let create = |creation: &eframe::CreationContext| {
        let window = creation.winit_window().ok_or("there is no window")?.clone();
        let frame = Frame::new(&creation.egui_ctx, window, surroundings, stage);
        Ok(Box::new(OnTrial { frame, trial: Some(trial) }) as _)
    };
    eframe::run_native("shiziqi", options, Box::new(create)).map_err(|cause| cause.to_string().into())
}

struct OnTrial<'a> {
    frame: Frame<'a>,
    trial: Option<Trial>,
}

impl eframe::App for OnTrial<'_> {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.frame.show(ui);
        self.trial.take_if(|_| self.frame.is_drawn());
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.frame.close();
    }
}

/// A file that exists while OpenGL starts. A driver that kills the process leaves it for the next start to find.
pub struct Trial(Option<(PathBuf, File)>);

impl Trial {
    /// `None` if a recent one never ended.
    pub fn begin(folder: &Path) -> Option<Self> {
        let path = folder.join("opengl-trial.lock");
        let age = fs::metadata(&path).and_then(|file| file.modified()).ok().and_then(|made| made.elapsed().ok());
        let opened = fs::create_dir_all(folder).and_then(|()| File::options().append(true).create(true).open(&path));
        // If it is locked, another copy is starting at this moment.
        let Some(file) = opened.ok().filter(|file| file.try_lock().is_ok()) else { return Some(Self::unrecorded()) };
        if age.is_some_and(|age| age < DISTRUST) {
            return None;
        }
        file.set_modified(std::time::SystemTime::now()).ok();
        Some(Self(Some((path, file))))
    }

    pub fn unrecorded() -> Self {
        Self(None)
    }
}

impl Drop for Trial {
    fn drop(&mut self) {
        if let Some((path, _)) = &self.0 {
            fs::remove_file(path).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn only_a_recent_start_that_never_ended_rules_opengl_out() {
        let folder = tempfile::tempdir().unwrap();
        let first = Trial::begin(folder.path()).unwrap();
        assert!(Trial::begin(folder.path()).is_some(), "a second copy, started at the same moment");
        drop(first);

        let (_, file) = Trial::begin(folder.path()).unwrap().0.take().unwrap();
        file.unlock().unwrap();
        assert!(Trial::begin(folder.path()).is_none() && Trial::begin(folder.path()).is_none());

        file.set_modified(SystemTime::now() - DISTRUST * 2).unwrap();
        assert!(Trial::begin(folder.path()).is_some());
    }
}
