//! The tab of the standings, with why one pupil is above another.

use egui::{Align2, Context, ScrollArea, Ui, vec2};
use shiziqi_play::meet::{Reason, Standing, Standings, System, TieBreak};

use super::papers::Paper;
use super::reports::{Bracket, standings};
use super::texts::{GroupTexts, define, joined, tie_break_keys};
use super::view::MeetView;
use super::{controls, table, tie_breaks};
use crate::services::say;
use crate::widgets::palette::{BLUE_DEEP, EARTH, INK};
use crate::widgets::{Paragraph, dialog, page, paint_fitted, scroll};

/// It is made anew when another group is chosen.
#[derive(Default)]
pub struct StandingsTab {
    dialog: Option<Dialog>,
}

#[derive(Clone, Copy)]
enum Dialog {
    /// The row that was clicked.
    Why {
        stage: usize,
        pool: usize,
        row: usize,
    },
    TieBreaks {
        stage: usize,
    },
}

impl StandingsTab {
    pub fn show(&mut self, ui: &mut Ui, view: &mut MeetView, texts: &GroupTexts) {
        if !texts.group.has_begun() {
            return page::card(ui, |ui| page::empty(ui, view.text("meet-no-standings")));
        }
        for bracket in Bracket::sheets(texts).iter().rev() {
            page::card(ui, |ui| show_bracket(ui, bracket));
        }
        if let Some(overall) = standings::overall(texts) {
            page::card(ui, |ui| {
                page::section(ui, overall.subtitle.clone());
                table::show(ui, &overall, false);
            });
        }
        for (stage, played) in texts.group.stages.iter().enumerate().rev() {
            for pool in 0..played.pools.len() {
                page::card(ui, |ui| self.show_pool(ui, view, texts, stage, pool));
            }
        }
    }

    fn show_pool(&mut self, ui: &mut Ui, view: &mut MeetView, texts: &GroupTexts, stage: usize, pool: usize) {
        let report = standings::of_pool(texts, stage, pool);
        page::section(ui, report.subtitle.clone());
        if pool == 0 {
            controls::row(ui, |ui| {
                if texts.group.system(stage) != System::Knockout
                    && controls::button(ui, view.text("meet-tie-breaks")).clicked()
                {
                    self.dialog = Some(Dialog::TieBreaks { stage });
                }
                if controls::button(ui, view.text("meet-print")).clicked() {
                    Paper::Standings.save(view, std::slice::from_ref(texts.group), None);
                }
            });
            ui.add(Paragraph::note(view.text("meet-click-a-place")));
        }
        if let Some(row) = table::show(ui, &report, true) {
            self.dialog = Some(Dialog::Why { stage, pool, row });
        }
    }

    pub fn show_dialogs(&mut self, ctx: &Context, view: &mut MeetView, texts: &GroupTexts) {
        self.dialog.take_if(|dialog| match *dialog {
            Dialog::Why { stage, pool, row } => {
                !explain(ctx, texts, stage, &standings::of_those_who_came(texts, stage, pool), row)
            }
            Dialog::TieBreaks { stage } => !tie_breaks::show(ctx, view, texts, stage),
        });
    }
}

fn show_bracket(ui: &mut Ui, bracket: &Bracket) {
    page::section(ui, joined([bracket.subtitle.clone(), bracket.title.clone()]));
    let width = ui.available_width().max(100.0 * bracket.columns.len() as f32);
    scroll::show(ScrollArea::horizontal().id_salt(&bracket.columns), ui, |ui| {
        let (_, rect) = ui.allocate_space(vec2(width, 24.0 + 26.0 * bracket.height() as f32));
        let (top, area) = rect.split_top_bottom_at_y(rect.top() + 24.0);
        for (heading, place) in bracket.headings(top) {
            paint_fitted(ui, place.shrink2(vec2(5.0, 0.0)), Align2::LEFT_CENTER, heading, 14.0, BLUE_DEEP);
        }
        for line in bracket.lines(area) {
            paint_fitted(ui, line.place, Align2::LEFT_CENTER, line.name, 15.0, INK);
            for ends in line.strokes {
                ui.painter().line_segment(ends, (1.0, EARTH));
            }
        }
    });
}

/// Compares a row with the one above it and the one below it. Returns whether the dialog stays open.
fn explain(ctx: &Context, texts: &GroupTexts, stage: usize, standings: &Standings, index: usize) -> bool {
    let Some(row) = standings.rows.get(index) else { return false };
    let title = say!(texts.translator, "meet-why", name = texts.name(row.player), place = row.place);
    let (is_closed, is_dismissed) = dialog::modal(ctx, &title, 500.0, |ui| {
        let neighbours = &standings.rows[index.saturating_sub(1)..standings.rows.len().min(index + 2)];
        for [above, below] in neighbours.array_windows() {
            ui.separator();
            compare(ui, texts, stage, standings, [above, below]);
        }
        dialog::footer(ui, |ui| dialog::button(ui, &texts.text("close"), true))
    });
    !is_closed && !is_dismissed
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
