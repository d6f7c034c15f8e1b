//! The dialog for a study's names, event, date and result.

use egui::{Context, Grid, ScrollArea, TextEdit, vec2};
use shiziqi_rules::{GameTree, Score};

use crate::screens::board::board_game::BoardGame;
use crate::screens::board::scores;
use crate::services::{Translator, names};
use crate::widgets::{Paragraph, dialog};

const MAX_CHARS: usize = 200;
/// The tags that have a field besides the players', each with the key of its label.
const FIELDS: [(&str, &str); 5] = [
    ("Title", "tag-title"),
    ("Event", "tag-event"),
    ("Round", "tag-round"),
    ("Date", "tag-date"),
    ("Site", "tag-site"),
];

pub struct Details<G: BoardGame> {
    /// A tree with no moves, which holds the tags that have no field.
    heading: GameTree<G>,
    /// Each field's tag and text.
    fields: Vec<(&'static str, String)>,
}

pub enum DetailsAnswer {
    Cancel,
    Keep(Vec<(String, String)>, Option<Score>),
    DeleteStudy,
}

impl<G: BoardGame> Details<G> {
    pub fn of(tree: &GameTree<G>) -> Self {
        let mut heading = GameTree::new(tree.start.clone());
        heading.tags = tree.tags.clone();
        heading.score = tree.score;
        let tags = G::PLAYER_TAGS.into_iter().chain(FIELDS.map(|(tag, _)| tag));
        Self { fields: tags.map(|tag| (tag, tree.tag(tag).unwrap_or_default().into())).collect(), heading }
    }

    /// `is_stored` is whether the study has a file that could be deleted.
    pub fn show(&mut self, ctx: &Context, is_stored: bool, translator: &Translator) -> Option<DetailsAnswer> {
        let (answer, is_dismissed) = dialog::modal(ctx, &translator.text("study-details-title"), 480.0, |ui| {
            self.show_fields(ui, translator);
            let has_no_field =
                |(name, _): &&(String, String)| !self.fields.iter().any(|(tag, _)| tag.eq_ignore_ascii_case(name));
            let others: Vec<String> = self
                .heading
                .tags
                .iter()
                .filter(has_no_field)
                .map(|(name, value)| names::one_line(&format!("{name}: {value}")))
                .collect();
            if !others.is_empty() {
                ScrollArea::vertical().max_height(56.0).show(ui, |ui| ui.add(Paragraph::note(others.join(" · "))));
            }
            dialog::footer(ui, |ui| {
                if dialog::button(ui, &translator.text("cancel"), false) {
                    return Some(DetailsAnswer::Cancel);
                }
                if dialog::button(ui, &translator.text("study-details-keep"), true) {
                    self.fields.iter().for_each(|(tag, text)| self.heading.set_tag(tag, text));
                    return Some(DetailsAnswer::Keep(self.heading.tags.clone(), self.heading.score));
                }
                (is_stored && dialog::button(ui, &translator.text("study-delete"), false))
                    .then_some(DetailsAnswer::DeleteStudy)
            })
        });
        answer.or(is_dismissed.then_some(DetailsAnswer::Cancel))
    }

    fn show_fields(&mut self, ui: &mut egui::Ui, translator: &Translator) {
        let players = G::COLOURS.map(|colour| translator.colour(colour));
        let labels = players.into_iter().chain(FIELDS.map(|(_, key)| translator.text(key)));
        let field_width = ui.available_width() - 100.0;
        Grid::new("details").num_columns(2).show(ui, |ui| {
            for (place, ((_, text), label)) in self.fields.iter_mut().zip(labels).enumerate() {
                ui.label(&label);
                let field =
                    TextEdit::singleline(text).char_limit(MAX_CHARS).desired_width(field_width).margin(vec2(8.0, 4.0));
                let field = ui.add(field).accessible_name(label);
                if place == 0 {
                    dialog::focus_first(ui, &field);
                }
                ui.end_row();
            }
        });
        ui.horizontal_wrapped(|ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            ui.label(translator.text("tag-result"));
            for score in [Some(Score::FirstMoverWon), Some(Score::Drawn), Some(Score::FirstMoverLost), None] {
                let label = scores::text_from(&self.heading.start, score, translator);
                ui.radio_value(&mut self.heading.score, score, label);
            }
        });
    }
}
