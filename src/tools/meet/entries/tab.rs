//! The tab that lists a group's pupils.

use egui::{Align2, Context, Rect, Ui, ViewportCommand};

use super::group_form::GroupForm;
use super::pupil_form::PupilForm;
use crate::services::say;
use crate::tools::meet::controls;
use crate::tools::meet::papers::Paper;
use crate::tools::meet::texts::GroupTexts;
use crate::tools::meet::view::{FileKind, MeetView, Request};
use crate::widgets::palette::{EARTH, INK, RED};
use crate::widgets::{Paragraph, page, paint_fitted};

#[derive(Default)]
pub struct EntriesTab {
    pupil: Option<PupilForm>,
    group: Option<GroupForm>,
}

impl EntriesTab {
    pub fn show(&mut self, ui: &mut Ui, view: &mut MeetView) {
        let texts = view.texts();
        page::card(ui, |ui| {
            if texts.is_none() {
                page::empty(ui, view.text("meet-no-entries"));
            }
            controls::row(ui, |ui| {
                if page::button(ui, &view.text("meet-open-list"), texts.is_none()) {
                    view.request(Request::ChooseFile(FileKind::Spreadsheet));
                }
                if page::button(ui, &view.text("meet-paste"), false) {
                    ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
                    view.request(Request::Say(view.text("meet-paste-how")));
                }
                if page::button(ui, &view.text("meet-add-pupil"), false) {
                    self.pupil = Some(PupilForm::for_a_new_pupil(texts.as_ref().map(|texts| texts.group)));
                }
                if texts.is_none() && page::button(ui, &view.text("meet-print-form"), false) {
                    Paper::EntryForm.save(view, &[], None);
                }
            });
        });
        if let Some(texts) = texts {
            page::card(ui, |ui| self.show_group(ui, view, &texts));
        }
    }

    /// The form for new pupils stays open, since it chooses each one's group itself.
    pub fn forget_group(&mut self) {
        self.pupil.take_if(|form| form.player.is_some());
        self.group = None;
    }

    pub fn show_dialogs(&mut self, ctx: &Context, view: &mut MeetView) {
        self.pupil.take_if(|form| !form.show(ctx, view));
        self.group.take_if(|form| !form.show(ctx, view));
    }

    fn show_group(&mut self, ui: &mut Ui, view: &mut MeetView, texts: &GroupTexts) {
        let group = texts.group;
        page::section(
            ui,
            say!(view.translator, "meet-group-with-count", group = texts.title(), count = group.entrants.len()),
        );
        controls::row(ui, |ui| {
            if controls::button(ui, view.text("meet-edit-group")).clicked() {
                self.group = Some(GroupForm::of(group));
            }
            let label = view.text("meet-shuffle");
            if !group.has_begun() && controls::button(ui, &label).clicked() {
                view.edit_group(label, |group, rng| group.shuffle_entrants(rng));
            }
        });
        if let Some(stage) = group.stages.first() {
            let outside: Vec<usize> = group.present().filter(|&player| stage.pool_of(player).is_none()).collect();
            if !outside.is_empty() {
                ui.add(
                    Paragraph::new(say!(view.translator, "meet-not-in-draw", names = texts.names(outside))).colour(RED),
                );
            }
        }
        ui.spacing_mut().item_spacing.y = 4.0;
        for player in 0..group.entrants.len() {
            controls::lazy_row(ui, player, controls::HEIGHT, |ui, row| self.show_pupil(ui, view, texts, player, row));
        }
    }

    fn show_pupil(&mut self, ui: &mut Ui, view: &mut MeetView, texts: &GroupTexts, player: usize, row: Rect) {
        let entrant = &texts.group.entrants[player];
        let [number, name, class, presence, edit] = controls::cells(row, [34.0, 0.0, 0.0, 78.0, 54.0]);
        let colour = if entrant.is_away { RED } else { INK };
        controls::cell(ui, number, Align2::CENTER_CENTER, &(player + 1).to_string(), EARTH);
        controls::cell(ui, name, Align2::LEFT_CENTER, &texts.name_with_presence(player), colour);
        controls::cell(ui, class, Align2::LEFT_CENTER, &entrant.class, EARTH);
        let mut button = |rect: Rect, key: &str| {
            let label = say!(view.translator, "complaint", source = texts.name(player), cause = view.text(key));
            let is_clicked = controls::blank_button(ui, rect, &label, None).clicked();
            paint_fitted(ui, rect, Align2::CENTER_CENTER, &view.text(key), 14.0, INK);
            is_clicked.then_some(label)
        };
        let switched = button(presence, if entrant.is_away { "meet-return" } else { "meet-leave" });
        if button(edit, "meet-edit").is_some() {
            self.pupil = Some(PupilForm::of(texts.group, player));
        }
        if let Some(label) = switched {
            view.edit_group(label, move |group, _| group.set_away(player, !group.entrants[player].is_away));
        }
    }
}
