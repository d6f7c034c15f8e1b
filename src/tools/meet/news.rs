//! The strip that says what has just happened.

use std::path::PathBuf;

use egui::{Align, Frame, Layout, Margin, Panel, Ui};

use super::controls;
use super::view::{MeetView, Request};
use crate::widgets::palette::GOLD_LIGHT;
use crate::widgets::{Icon, Paragraph};

pub struct News {
    pub text: String,
    /// A file that was saved, and that the system can open.
    pub file: Option<PathBuf>,
}

impl From<String> for News {
    fn from(text: String) -> Self {
        Self { text, file: None }
    }
}

impl News {
    /// Returns whether it stays.
    pub fn show(&self, ui: &mut Ui, view: &mut MeetView) -> bool {
        let frame = Frame::NONE.fill(GOLD_LIGHT).inner_margin(Margin::symmetric(12, 5));
        let shown = Panel::bottom("meet news").resizable(false).frame(frame).show(ui, |ui| {
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                let is_dismissed = controls::icon_button(ui, Icon::Cross, &view.text("got-it"), true);
                if let Some(file) = &self.file
                    && controls::button(ui, view.text("meet-launch")).clicked()
                {
                    view.request(Request::Launch(file.clone()));
                }
                ui.vertical(|ui| {
                    ui.add_space(4.0);
                    ui.add(Paragraph::new(&self.text));
                });
                !is_dismissed
            })
        });
        shown.inner.inner
    }
}
