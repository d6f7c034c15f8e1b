//! A meet that is open: its file, what is on show of it, and the changes that are asked for.

use std::path::PathBuf;

use egui::{Align, Context, Frame, Key, Layout, Margin, Modifiers, Panel, Ui};
use fastrand::Rng;
use shiziqi_play::meet::{Clock, Meet, MeetError, MeetFile, NextStep};

use super::controls;
use super::projector::Projector;
use super::texts::unix_time;
use super::view::{Request, Tab};
use super::workspace::Workspace;
use crate::services::{Services, Sound, Translator, say};
use crate::widgets::palette::GOLD_LIGHT;
use crate::widgets::{Icon, Paragraph, menus};

pub struct OpenMeet {
    pub file: MeetFile<String>,
    pub workspace: Workspace,
    pub projector: Projector,
    pub selected: usize,
    /// What has just happened, and the file that it made.
    news: Option<(String, Option<PathBuf>)>,
    /// The Unix time at which the clocks were last looked at.
    heard_until: u64,
}

impl OpenMeet {
    pub fn new(file: MeetFile<String>) -> Self {
        let groups = &file.meet().groups;
        let playing = groups.iter().position(|group| matches!(group.next_step(), NextStep::Results { .. }));
        let mut workspace = Workspace::default();
        workspace.tab = if groups.iter().any(|group| group.has_begun()) { Tab::Rounds } else { Tab::Entries };
        Self {
            selected: playing.unwrap_or(0),
            file,
            workspace,
            projector: Projector::default(),
            news: None,
            heard_until: unix_time(),
        }
    }

    pub fn meet(&self) -> &Meet {
        self.file.meet()
    }

    pub fn say(&mut self, text: String, file: Option<PathBuf>) {
        self.news = Some((text, file));
    }

    pub fn select(&mut self, index: usize) {
        let index = index.min(self.meet().groups.len().saturating_sub(1));
        if std::mem::replace(&mut self.selected, index) != index {
            self.workspace.forget_group();
        }
    }

    pub fn edit(
        &mut self,
        label: String,
        edit: impl FnOnce(&mut Meet, &mut Rng),
        rng: &mut Rng,
    ) -> Result<(), MeetError> {
        self.news = None;
        self.following_groups(|file| file.change(label, |meet| edit(meet, rng)))
    }

    pub fn undo(&mut self, translator: &Translator) -> Result<(), MeetError> {
        let news = self.file.last_done().map(|what| say!(translator, "meet-undone", what = what));
        self.following_groups(MeetFile::undo)?;
        self.news = news.map(|news| (news, None));
        Ok(())
    }

    pub fn redo(&mut self, translator: &Translator) -> Result<(), MeetError> {
        let news = self.file.last_undone().map(|what| say!(translator, "meet-redone", what = what));
        self.following_groups(MeetFile::redo)?;
        self.news = news.map(|news| (news, None));
        Ok(())
    }

    /// When groups come or go, the chosen index may be another group's, or none's.
    fn following_groups(
        &mut self,
        change: impl FnOnce(&mut MeetFile<String>) -> Result<(), MeetError>,
    ) -> Result<(), MeetError> {
        let count = self.meet().groups.len();
        change(&mut self.file)?;
        if self.meet().groups.len() != count {
            self.workspace.forget_group();
            self.select(self.selected);
        }
        Ok(())
    }

    /// Sounds when a round's clock runs out.
    pub fn watch_clocks(&mut self, ctx: &Context, services: &Services) {
        let now = unix_time();
        let since = std::mem::replace(&mut self.heard_until, now);
        for group in &self.meet().groups {
            match group.clock {
                Clock::RunsUntil(end) if end > now => ctx.request_repaint_after_secs((end - now).min(60) as f32),
                Clock::RunsUntil(end) if end > since => services.play(Sound::Draw),
                _ => {}
            }
        }
    }

    /// Adds Undo and Redo to the menu bar.
    pub fn show_undo_buttons(&self, ui: &mut Ui, translator: &Translator) -> Option<Request> {
        let mut button = |key: &str, what: Option<&String>| {
            let response = ui.add_enabled(what.is_some(), egui::Button::new(translator.text(key)));
            response.on_hover_ui(Paragraph::tooltip(what.cloned().unwrap_or_default())).clicked()
        };
        let is_undone = button("meet-undo", self.file.last_done());
        let is_redone = button("meet-redo", self.file.last_undone());
        // With Shift first, since a shortcut without it also matches when it is held.
        let redo_keys = [(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z), (Modifiers::COMMAND, Key::Y)];
        if is_redone || redo_keys.into_iter().any(|(modifiers, key)| menus::pressed_with(ui, modifiers, key)) {
            return Some(Request::Redo);
        }
        (is_undone || menus::pressed_with(ui, Modifiers::COMMAND, Key::Z)).then_some(Request::Undo)
    }

    /// Returns a saved file that the teacher wants opened.
    pub fn show_news(&mut self, ui: &mut Ui, translator: &Translator) -> Option<PathBuf> {
        let (text, file) = self.news.as_ref()?;
        let mut is_dismissed = false;
        let mut wanted = None;
        let frame = Frame::NONE.fill(GOLD_LIGHT).inner_margin(Margin::symmetric(12, 5));
        Panel::bottom("meet news").resizable(false).frame(frame).show(ui, |ui| {
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                is_dismissed = controls::icon_button(ui, Icon::Cross, &translator.text("got-it"), true);
                wanted = file.clone().filter(|_| controls::button(ui, translator.text("meet-launch")).clicked());
                ui.vertical(|ui| {
                    ui.add_space(4.0);
                    ui.add(Paragraph::new(text));
                });
            });
        });
        self.news.take_if(|_| is_dismissed);
        wanted
    }
}
