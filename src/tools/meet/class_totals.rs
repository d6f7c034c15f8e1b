//! The tab of the class totals.

use egui::Ui;

use super::papers::Paper;
use super::reports::classes;
use super::texts::{GroupTexts, joined};
use super::view::MeetView;
use super::{controls, table};
use crate::widgets::page;

const MAX_TEAM_SIZE: usize = 20;

pub fn show(ui: &mut Ui, view: &mut MeetView, texts: &GroupTexts) {
    let meet = view.meet;
    let totals = classes::across_games(meet, view.translator);
    if totals.rows.is_empty() {
        return page::card(ui, |ui| page::empty(ui, view.text("meet-needs-classes")));
    }
    page::card(ui, |ui| {
        page::section(ui, joined([totals.title.clone(), totals.subtitle.clone()]));
        if controls::button(ui, view.text("meet-print")).clicked() {
            Paper::ClassTotals.save(view, &meet.groups, None);
        }
        table::show(ui, &totals, false);
    });
    if texts.group.has_results() {
        page::card(ui, |ui| {
            let report = classes::in_group(texts, meet.team_size);
            page::section(ui, joined([report.title.clone(), report.subtitle.clone()]));
            let mut size = meet.team_size;
            let label = view.text("meet-team-size");
            if controls::number(ui, &label, &mut size, 1..=MAX_TEAM_SIZE, view.translator) {
                view.edit(label, move |meet, _| meet.team_size = size);
            }
            table::show(ui, &report, false);
        });
    }
}
