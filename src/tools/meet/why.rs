//! The dialog that says why one pupil is above another.

use egui::{ComboBox, Context, Ui};
use shiziqi_play::meet::{Reason, Standing, Standings, System, TieBreak};

use super::reports::standings::of_those_who_came;
use super::texts::{GroupTexts, define, tie_break_keys};
use crate::services::say;
use crate::widgets::palette::BLUE_DEEP;
use crate::widgets::{Paragraph, dialog};

pub struct WhyDialog {
    stage: usize,
    pool: usize,
    /// The index of the row that was clicked.
    row: usize,
    /// The row to compare it with, in place of its neighbours.
    other: Option<usize>,
}

impl WhyDialog {
    pub fn new(stage: usize, pool: usize, row: usize) -> Self {
        Self { stage, pool, row, other: None }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, texts: &GroupTexts) -> bool {
        let standings = of_those_who_came(texts, self.stage, self.pool);
        let Some(row) = standings.rows.get(self.row) else { return false };
        let title = say!(texts.translator, "meet-why", name = texts.name(row.player), place = row.place);
        let (is_closed, is_dismissed) = dialog::modal(ctx, &title, 500.0, |ui| {
            self.show_choice(ui, texts, &standings);
            let [above, below] = standings.neighbours(self.row);
            let sharing =
                (0..standings.rows.len()).find(|&other| other != self.row && standings.rows[other].place == row.place);
            for other in
                self.other.map_or([above, sharing, below], |other| [Some(other), None, None]).into_iter().flatten()
            {
                ui.separator();
                let pair = [self.row.min(other), self.row.max(other)].map(|index| &standings.rows[index]);
                compare(ui, texts, self.stage, &standings, pair);
            }
            dialog::footer(ui, |ui| dialog::button(ui, &texts.text("close"), true))
        });
        !is_closed && !is_dismissed
    }

    fn show_choice(&mut self, ui: &mut Ui, texts: &GroupTexts, standings: &Standings) {
        let name =
            |index: usize| format!("{}  {}", standings.rows[index].place, texts.name(standings.rows[index].player));
        let label = texts.text("meet-compare-with");
        let list = ComboBox::from_id_salt("compared row").selected_text(self.other.map_or(label.clone(), name));
        let shown = list.show_ui(ui, |ui| {
            for index in (0..standings.rows.len()).filter(|&index| index != self.row) {
                ui.selectable_value(&mut self.other, Some(index), name(index));
            }
        });
        shown.response.accessible_name(label);
    }
}

fn compare(ui: &mut Ui, texts: &GroupTexts, stage: usize, standings: &Standings, pair: [&Standing; 2]) {
    let translator = texts.translator;
    let [above, below] = pair.map(|row| texts.name(row.player));
    let [more, fewer] = pair.map(|row| row.points.to_string());
    let reason = standings.reason(pair[0], pair[1]);
    let (key, by) = match (reason, texts.group.system(stage)) {
        (Reason::Points, System::Knockout) => ("meet-why-further", String::new()),
        (Reason::Level, System::Knockout) => ("meet-why-same-round", String::new()),
        (Reason::Points, _) => ("meet-why-points", String::new()),
        (Reason::Level, _) => ("meet-why-level", String::new()),
        (Reason::TieBreak(tie_break), _) => ("meet-why-tie-break", texts.text(tie_break_keys(tie_break)[0])),
    };
    ui.add(
        Paragraph::new(say!(translator, key, above = above, below = below, more = more, fewer = fewer, by = by))
            .size(16.0),
    );
    let is_deciding = |tie_break: &TieBreak| reason == Reason::TieBreak(*tie_break);
    for &tie_break in
        standings.tie_breaks.iter().take_while(|tie_break| reason != Reason::Points && !is_deciding(tie_break))
    {
        let name = texts.text(tie_break_keys(tie_break)[0]);
        ui.add(Paragraph::note(match pair[0].value(tie_break) {
            Some(value) => say!(translator, "meet-why-equal", by = name, value = value.to_string()),
            None => say!(translator, "meet-why-not-met", by = name),
        }));
    }
    if let Reason::TieBreak(tie_break) = reason {
        ui.add(Paragraph::note(define(tie_break, translator)));
        for row in pair {
            ui.add(
                Paragraph::new(say!(
                    translator,
                    "complaint",
                    source = texts.name(row.player),
                    cause = sum(row, tie_break)
                ))
                .colour(BLUE_DEEP),
            );
        }
    }
}

/// Such as `3 + 3 + 5 = 11`.
fn sum(row: &Standing, tie_break: TieBreak) -> String {
    let total = row.value(tie_break).unwrap_or_default();
    match row.terms(tie_break) {
        Some(terms @ [_, _, ..]) => {
            let terms: Vec<String> = terms.iter().map(ToString::to_string).collect();
            format!("{} = {total}", terms.join(" + ").replace("+ -", "- "))
        }
        _ => total.to_string(),
    }
}
