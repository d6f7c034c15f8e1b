//! The app in a native window, whichever renderer draws it.

use std::cell::Cell;
use std::sync::Arc;

use egui::{Context, Ui, ViewportBuilder};
use winit::window::Window;

use super::place::{DEFAULT_SIZE, MIN_SIZE, PlacementSaver};
use super::zoom::zoom_to_fit;
use crate::app::App;
use crate::services::{Platform, system_dialogs};

/// How far a start has got.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    NoWindow,
    Opened,
    /// A whole frame has reached the screen.
    Drawn,
}

pub struct Frame<'a> {
    pub app: App,
    place: PlacementSaver,
    stage: &'a Cell<Stage>,
}

pub fn viewport() -> ViewportBuilder {
    ViewportBuilder::default()
        .with_app_id("shiziqi")
        .with_title("Shiziqi")
        .with_icon(eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon/64.png")).unwrap_or_default())
        // Unless a window is made with a position, X11's window managers ignore the one that it is then moved to.
        .with_position([0.0, 0.0])
        .with_inner_size(DEFAULT_SIZE.map(f32::from))
        .with_min_inner_size(MIN_SIZE.map(f32::from))
}

impl<'a> Frame<'a> {
    /// `window` is still hidden.
    pub fn new(ctx: &Context, window: Arc<Window>, platform: Platform, stage: &'a Cell<Stage>) -> Self {
        stage.set(Stage::Opened);
        let file = platform.folders.config().join("window.ron");
        let mut app = App::new(ctx, Platform { choose_file: system_dialogs(Some(window.clone())), ..platform });
        Self { place: PlacementSaver::restore(window, file, app.notices()), app, stage }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        if ui.ctx().cumulative_frame_nr() == 0 {
            ui.ctx().request_repaint();
        } else {
            self.stage.set(Stage::Drawn);
            self.place.watch(ui.ctx());
        }
        self.app.show(ui);
        zoom_to_fit(ui.ctx(), self.app.text_scale());
    }

    pub fn is_drawn(&self) -> bool {
        self.stage.get() == Stage::Drawn
    }

    pub fn close(&mut self) {
        self.app.close();
        self.place.save();
    }
}
