//! The page that holds the table and the form.

use egui::{Context, Ui, Vec2, vec2};

use super::sheet_form::SheetForm;
use super::table::PupilTable;
use crate::screens::board::course::ability::HasCourse;
use crate::screens::board::course::state::Course;
use crate::services::Services;
use crate::widgets::page;

/// The least room that the table's columns need.
const TABLE_SIZE: Vec2 = vec2(730.0, 330.0);

pub struct TeacherPage<G: HasCourse> {
    tab: Tab,
    table: PupilTable,
    form: SheetForm<G>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Pupils,
    Sheet,
}

impl<G: HasCourse> TeacherPage<G> {
    pub fn open(course: &Course<G>, services: &mut Services) -> Self {
        Self { tab: Tab::Pupils, table: PupilTable::open::<G>(services), form: SheetForm::new(&course.puzzles) }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, course: &Course<G>, services: &mut Services) -> bool {
        let title = services.translator.format("teacher-title", [("game", services.game_title(G::NAME).into())]);
        let close = services.translator.text("close");
        let is_open = match self.tab {
            Tab::Pupils => page::show_table(ctx, &title, &close, TABLE_SIZE, |ui| {
                self.show_tabs(ui, services);
                self.table.show(ui, course, services);
            }),
            Tab::Sheet => page::show(ctx, &title, &close, |ui| {
                page::card(ui, |ui| {
                    self.show_tabs(ui, services);
                    self.form.show(ui, &course.puzzles, services);
                });
            }),
        };
        self.form.update(ctx, services);
        is_open
    }

    fn show_tabs(&mut self, ui: &mut Ui, services: &Services) {
        ui.horizontal(|ui| {
            for (tab, key) in [(Tab::Pupils, "teacher-pupils"), (Tab::Sheet, "teacher-sheet")] {
                ui.selectable_value(&mut self.tab, tab, services.translator.text(key));
            }
        });
    }
}
