//! One entry of the preview, with its fields and its doubts.

use egui::{Align2, Checkbox, Rect, TextEdit, Ui, UiBuilder, vec2};
use shiziqi_play::meet::entries::{Doubt, EntryRow};
use shiziqi_play::meet::{Entry, MAX_NAME_CHARS};

use crate::services::{Translator, say};
use crate::tools::meet::{controls, errors};
use crate::widgets::Paragraph;
use crate::widgets::palette::{EARTH, RED};

pub struct Row {
    /// Its place in the list.
    pub number: usize,
    pub read: EntryRow,
    pub is_taken: bool,
    /// Those that follow from the entries as they are now.
    pub doubts: Vec<Doubt>,
    pub remarks: Vec<String>,
    pub height: f32,
}

impl Row {
    pub fn is_entered(&self) -> bool {
        self.doubts.contains(&Doubt::AlreadyEntered)
    }

    /// Namesakes are only mentioned, and so is what the meet has already.
    pub fn is_doubtful(&self) -> bool {
        let has_doubts = self.read.doubts.iter().chain(&self.doubts).any(|doubt| !matches!(doubt, Doubt::Namesake(_)));
        (has_doubts || !self.remarks.is_empty()) && (self.is_taken || !self.is_entered())
    }

    /// Returns whether it was changed.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        [tick, number, fields @ ..]: [Rect; 6],
        headings: &[String],
        translator: &Translator,
    ) -> bool {
        let place = errors::place(&self.read.source, translator);
        let name = |what: &str| say!(translator, "complaint", source = &place, cause = what);
        let mut is_changed = ui
            .put(tick, Checkbox::without_text(&mut self.is_taken))
            .accessible_name(name(&translator.text("meet-take")))
            .changed();
        controls::cell(ui, number, Align2::LEFT_CENTER, &self.read.source.row.to_string(), EARTH);
        let Entry { name: pupil, class, game, age } = &mut self.read.entry;
        for ((text, heading), rect) in [pupil, class, game, age].into_iter().zip(headings).zip(fields) {
            let field =
                TextEdit::singleline(text).id_salt(heading).char_limit(MAX_NAME_CHARS).align(Align2::LEFT_CENTER);
            is_changed |= ui.put(rect, field).accessible_name(name(heading)).changed();
        }
        let doubts = self.doubts.iter().chain(&self.read.doubts).map(|doubt| errors::of_doubt(doubt, translator));
        let doubts: Vec<String> = doubts.chain(self.remarks.clone()).collect();
        let mut height = controls::HEIGHT;
        if !doubts.is_empty() {
            let below = Rect::from_min_max(fields[0].left_bottom(), ui.max_rect().right_bottom() + vec2(0.0, 500.0));
            let sheet = (!self.read.source.sheet.is_empty()).then(|| format!("[{}]", self.read.source.sheet));
            let text = sheet.into_iter().chain(doubts).collect::<Vec<_>>().join(" ");
            let note = Paragraph::note(text).colour(if self.is_doubtful() { RED } else { EARTH });
            height += ui.new_child(UiBuilder::new().max_rect(below)).add(note).rect.height() + 4.0;
        }
        if std::mem::replace(&mut self.height, height) != height {
            ui.ctx().request_repaint();
        }
        is_changed
    }
}
