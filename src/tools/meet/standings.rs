//! The tab of the standings.

use egui::{Align2, Context, Ui, vec2};
use shiziqi_play::meet::System;

use super::papers::Paper;
use super::reports::{Bracket, standings};
use super::texts::{GroupTexts, joined};
use super::view::MeetView;
use super::why::WhyDialog;
use super::{controls, table, tie_breaks};
use crate::widgets::palette::{BLUE_DEEP, EARTH, INK};
use crate::widgets::{Paragraph, page, paint_fitted};

/// It is made anew when another group is chosen.
#[derive(Default)]
pub struct StandingsTab {
    dialog: Option<Dialog>,
}

enum Dialog {
    Why(WhyDialog),
    TieBreaks { stage: usize },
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
            self.dialog = Some(Dialog::Why(WhyDialog::new(stage, pool, row)));
        }
    }

    pub fn show_dialogs(&mut self, ctx: &Context, view: &mut MeetView, texts: &GroupTexts) {
        self.dialog.take_if(|dialog| match dialog {
            Dialog::Why(dialog) => !dialog.show(ctx, texts),
            Dialog::TieBreaks { stage } => !tie_breaks::show(ctx, view, texts, *stage),
        });
    }
}

fn show_bracket(ui: &mut Ui, bracket: &Bracket) {
    page::section(ui, joined([bracket.subtitle.clone(), bracket.title.clone()]));
    controls::at_least_as_wide_as(ui, 100.0 * bracket.columns.len() as f32, &bracket.columns[0].1.concat(), |ui| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 24.0 + 26.0 * bracket.height() as f32));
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
