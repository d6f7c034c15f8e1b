//! The dialog for the meet's name, its organiser and its date.

use egui::Context;
use shiziqi_play::meet::Meet;
use shiziqi_play::meet::entries::one_line;

use super::controls;
use super::view::MeetView;
use crate::widgets::dialog;

pub struct DetailsForm {
    name: String,
    organiser: String,
    date: String,
}

impl DetailsForm {
    pub fn of(meet: &Meet) -> Self {
        Self { name: meet.name.clone(), organiser: meet.organiser.clone(), date: meet.date.clone() }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, view: &mut MeetView) -> bool {
        let title = view.text("meet-details-title");
        let (answer, is_dismissed) = dialog::modal(ctx, &title, 420.0, |ui| {
            let first = controls::field(ui, &mut self.name, [view.text("meet-own-name"), String::new()]);
            dialog::focus_first(ui, &first);
            controls::field(
                ui,
                &mut self.organiser,
                ["meet-organiser", "meet-organiser-hint"].map(|key| view.text(key)),
            );
            controls::field(ui, &mut self.date, [view.text("meet-date"), String::new()]);
            controls::save_or_cancel(ui, view.translator, "meet-save", !self.name.trim().is_empty())
        });
        if answer == Some(true) {
            let [name, organiser, date] = [&self.name, &self.organiser, &self.date].map(|text| one_line(text));
            view.edit(title, move |meet, _| {
                meet.name = name;
                meet.organiser = organiser;
                meet.date = date;
            });
        }
        answer.is_none() && !is_dismissed
    }
}
