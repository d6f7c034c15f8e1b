//! The choice of what goes on a sheet.

use egui::{ComboBox, Context, Grid, Ui};

use super::sheet_job::SheetJob;
use crate::screens::board::course::ability::{HasCourse, Idea};
use crate::screens::board::course::puzzles::Puzzle;
use crate::services::{Services, Translator};
use crate::widgets::palette::RED;
use crate::widgets::{Paragraph, dialog};

const COUNTS: [usize; 3] = [6, 12, 24];

pub struct SheetForm<G: HasCourse> {
    idea: Option<Idea>,
    easiest: u8,
    hardest: u8,
    count: usize,
    job: SheetJob<G>,
}

impl<G: HasCourse> SheetForm<G> {
    /// Starts with the easiest third of the puzzles.
    pub fn new(puzzles: &[Puzzle<G>]) -> Self {
        let grade = |at: usize| puzzles.get(at).map_or(1, |puzzle| puzzle.grade);
        Self { idea: None, easiest: grade(0), hardest: grade(puzzles.len() / 3), count: COUNTS[0], job: SheetJob::Idle }
    }

    pub fn show(&mut self, ui: &mut Ui, puzzles: &[Puzzle<G>], services: &mut Services) {
        let translator = &services.translator;
        ui.add_space(4.0);
        ui.add(Paragraph::new(translator.text("sheet-about")));
        ui.add_space(8.0);
        ui.add_enabled_ui(!self.job.is_busy(), |ui| {
            Grid::new("sheet").spacing([16.0, 12.0]).show(ui, |ui| {
                self.choose_idea(ui, puzzles, translator);
                ui.end_row();
                self.choose_grades(ui, puzzles, translator);
                ui.end_row();
                ui.label(translator.text("sheet-count"));
                ui.horizontal(|ui| {
                    for count in COUNTS {
                        ui.radio_value(&mut self.count, count, count.to_string());
                    }
                });
                ui.end_row();
            });
        });
        ui.add_space(8.0);
        let mut matching: Vec<&Puzzle<G>> = self.of_idea(puzzles).filter(|puzzle| self.has_grade(puzzle)).collect();
        let tally = |key| translator.format(key, [("count", matching.len().into())]);
        match matching.len() {
            0 => ui.add(Paragraph::new(translator.text("sheet-none")).colour(RED)),
            found if found < self.count => ui.add(Paragraph::new(tally("sheet-too-few")).colour(RED)),
            _ => ui.add(Paragraph::note(tally("sheet-enough"))),
        };
        ui.add_space(4.0);
        let can_save = !matching.is_empty() && !self.job.is_busy();
        if ui.add_enabled_ui(can_save, |ui| dialog::button(ui, &translator.text("sheet-save"), true)).inner {
            services.rng.shuffle(&mut matching);
            matching.truncate(self.count);
            matching.sort_by_key(|puzzle| puzzle.grade);
            self.job = SheetJob::start(matching.into_iter().cloned().collect(), self.idea, services);
        }
        ui.add_space(4.0);
        self.job.show_state(ui, &services.translator);
    }

    /// Carries on with the saving, whichever tab is on show.
    pub fn update(&mut self, ctx: &Context, services: &Services) {
        self.job.update(ctx, services);
    }

    fn of_idea<'a>(&self, puzzles: &'a [Puzzle<G>]) -> impl Iterator<Item = &'a Puzzle<G>> + use<'a, G> {
        let idea = self.idea;
        puzzles.iter().filter(move |puzzle| idea.is_none_or(|idea| idea == puzzle.idea))
    }

    fn has_grade(&self, puzzle: &Puzzle<G>) -> bool {
        (self.easiest..=self.hardest).contains(&puzzle.grade)
    }

    fn choose_idea(&mut self, ui: &mut Ui, puzzles: &[Puzzle<G>], translator: &Translator) {
        let name = |idea: Option<Idea>| translator.text(idea.map_or("puzzle-every-idea", |idea| idea.name));
        let label = ui.label(translator.text("sheet-idea"));
        let list = ComboBox::from_id_salt("idea").width(200.0).height(300.0).selected_text(name(self.idea));
        let shown = list.show_ui(ui, |ui| {
            let ideas = G::ideas().into_iter().filter(|&idea| puzzles.iter().any(|puzzle| puzzle.idea == idea));
            for idea in [None].into_iter().chain(ideas.map(Some)) {
                ui.selectable_value(&mut self.idea, idea, name(idea));
            }
        });
        shown.response.labelled_by(label.id);
    }

    /// Either end of the range pushes the other along.
    fn choose_grades(&mut self, ui: &mut Ui, puzzles: &[Puzzle<G>], translator: &Translator) {
        let grades = || self.of_idea(puzzles).map(|puzzle| puzzle.grade);
        let known = [("easiest", grades().min().unwrap_or(1).into()), ("hardest", grades().max().unwrap_or(1).into())];
        ui.label(translator.text("sheet-grades"));
        ui.horizontal(|ui| {
            if choose_grade(ui, &mut self.easiest, translator.text("sheet-easiest")) {
                self.hardest = self.hardest.max(self.easiest);
            }
            ui.label("–");
            if choose_grade(ui, &mut self.hardest, translator.text("sheet-hardest")) {
                self.easiest = self.easiest.min(self.hardest);
            }
        });
        ui.end_row();
        ui.label("");
        ui.vertical(|ui| {
            ui.set_width(230.0);
            ui.add(Paragraph::note(translator.format("sheet-grades-known", known)));
        });
    }
}

/// Returns whether one was chosen.
fn choose_grade(ui: &mut Ui, grade: &mut u8, name: String) -> bool {
    let before = *grade;
    let list = ComboBox::from_id_salt(&name).width(70.0).height(260.0).selected_text(grade.to_string());
    let shown = list.show_ui(ui, |ui| {
        for step in shiziqi_ai::Step::all() {
            ui.selectable_value(grade, step.number(), step.number().to_string());
        }
    });
    shown.response.accessible_name(name);
    *grade != before
}
