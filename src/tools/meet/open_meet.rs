//! A meet that is open: its file, what is on show of it, and the changes that are asked for.

use egui::{Context, Key, Modifiers, Ui};
use fastrand::Rng;
use shiziqi_play::meet::{Clock, Meet, MeetError, MeetFile, NextStep};

use super::news::News;
use super::projector::Projector;
use super::texts::unix_time;
use super::view::{Request, Tab};
use super::workspace::Workspace;
use crate::services::{Services, Sound, Translator, say};
use crate::widgets::{Paragraph, menus};

pub struct OpenMeet {
    pub file: MeetFile<String>,
    pub workspace: Workspace,
    pub projector: Projector,
    pub selected: usize,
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
            heard_until: unix_time(),
        }
    }

    pub fn meet(&self) -> &Meet {
        self.file.meet()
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
        self.workspace.news = None;
        self.following_groups(|file| file.change(label, |meet| edit(meet, rng)))
    }

    pub fn undo(&mut self, translator: &Translator) -> Result<(), MeetError> {
        let news = self.file.last_done().map(|what| say!(translator, "meet-undone", what = what));
        self.following_groups(MeetFile::undo)?;
        self.workspace.news = news.map(News::from);
        Ok(())
    }

    pub fn redo(&mut self, translator: &Translator) -> Result<(), MeetError> {
        let news = self.file.last_undone().map(|what| say!(translator, "meet-redone", what = what));
        self.following_groups(MeetFile::redo)?;
        self.workspace.news = news.map(News::from);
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
}
