//! The page of all the puzzles, by idea.

use egui::{AsIdSalt, Button, Context, Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::ability::{HasCourse, Idea};
use super::puzzles::Puzzle;
use super::state::Course;
use crate::screens::board::view::BoardView;
use crate::services::Services;
use crate::widgets::palette::{EARTH, GOLD, GREEN, PAPER_EDGE, WHITE};
use crate::widgets::tile::{self, Tile};
use crate::widgets::{Paragraph, page, room, scroll};

const CELL: egui::Vec2 = vec2(56.0, 38.0);
const GAP: f32 = 5.0;
/// The part of the page's width that the ideas take.
const IDEAS_SHARE: f32 = 0.38;

pub struct PuzzleList {
    idea: Option<Idea>,
}

/// What to go on with: this puzzle, or else the next that suits, and then more of this idea.
pub struct Choice {
    pub idea: Option<Idea>,
    pub puzzle: Option<usize>,
}

impl PuzzleList {
    pub fn new(idea: Option<Idea>) -> Self {
        Self { idea }
    }

    /// Returns whether it stays open, and what was chosen.
    pub fn show<G: HasCourse>(
        &mut self,
        ctx: &Context,
        course: &Course<G>,
        services: &Services,
    ) -> (bool, Option<Choice>) {
        let translator = &services.translator;
        let mut choice = None;
        let is_open = page::show_fixed(ctx, &translator.text("puzzle-list"), &translator.text("close"), |ui| {
            let (left, right) = ui.max_rect().split_left_right_at_fraction(IDEAS_SHARE);
            column(ui, left, "ideas", |ui| self.show_ideas(ui, course, services));
            choice =
                column(ui, right.with_min_x(right.left() + 4.0), ("numbers", self.idea.map(|idea| idea.tag)), |ui| {
                    scroll::read_page_keys(ui);
                    page::card(ui, |ui| self.show_puzzles(ui, course, services))
                });
        });
        (is_open && choice.is_none(), choice)
    }

    fn show_ideas<G: HasCourse>(&mut self, ui: &mut Ui, course: &Course<G>, services: &Services) {
        let first = |idea| of_idea(course, idea).next().map(|(_, puzzle)| (idea, puzzle));
        let ideas: Vec<_> = [None].into_iter().chain(G::ideas().into_iter().map(Some)).filter_map(first).collect();
        let side = if room::is_narrow(ui) { 0.0 } else { 56.0 };
        let tile = |&(idea, _): &(Option<Idea>, _)| {
            let [solved, count] = tally(course, idea);
            let name = services.translator.text(idea.map_or("puzzle-every-idea", |idea| idea.name));
            Tile::new(side, name).line(format!("★ {solved}/{count}"), EARTH).chosen(idea == self.idea)
        };
        let tiles: Vec<Tile> = ideas.iter().map(tile).collect();
        let paint = |ui: &Ui, at: usize, rect: Rect| {
            if rect.is_positive() {
                G::View::paint_thumbnail(ui.painter(), rect, &ideas[at].1.game, services);
            }
        };
        if let Some(clicked) = tile::grid(ui, &tiles, ui.available_width(), paint) {
            self.idea = ideas[clicked].0;
        }
    }

    fn show_puzzles<G: HasCourse>(&self, ui: &mut Ui, course: &Course<G>, services: &Services) -> Option<Choice> {
        let translator = &services.translator;
        let [solved, count] = tally(course, self.idea);
        page::section(ui, translator.format("puzzle-tally", [("solved", solved.into()), ("count", count.into())]));
        let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 10.0));
        ui.painter().rect_filled(bar, 5.0, PAPER_EDGE.gamma_multiply(0.5));
        ui.painter().rect_filled(
            bar.with_max_x(bar.left() + bar.width() * solved as f32 / count.max(1) as f32),
            5.0,
            GREEN,
        );
        ui.add(Paragraph::note(translator.text(self.idea.map_or("puzzle-list-guide", |idea| idea.hint))));
        let mut choice = page::button(ui, &translator.text("puzzle-practise"), true).then_some(None);
        ui.add_space(2.0);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            ui.spacing_mut().button_padding.x = 2.0;
            for (at, puzzle) in of_idea(course, self.idea) {
                let button = match course.is_solved(puzzle) {
                    true => Button::new(format!("★{}", at + 1)).fill(GOLD),
                    false => Button::new((at + 1).to_string()).fill(WHITE),
                };
                if ui.add_sized(CELL, button.corner_radius(10)).clicked() {
                    choice = Some(Some(at));
                }
            }
        });
        choice.map(|puzzle| Choice { idea: self.idea, puzzle })
    }
}

/// A part of the page that scrolls by itself.
fn column<R>(ui: &mut Ui, rect: Rect, name: impl AsIdSalt, content: impl FnOnce(&mut Ui) -> R) -> R {
    let mut ui = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    scroll::show(ScrollArea::vertical().auto_shrink(false), &mut ui, |ui| {
        ui.add_space(page::margin(ui));
        content(ui)
    })
}

/// Each puzzle of an idea, or of any, with its place in the collection.
fn of_idea<G: HasCourse>(course: &Course<G>, idea: Option<Idea>) -> impl Iterator<Item = (usize, &Puzzle<G>)> {
    course.puzzles.iter().enumerate().filter(move |(_, puzzle)| idea.is_none_or(|idea| idea == puzzle.idea))
}

/// How many of them are solved, and how many there are.
fn tally<G: HasCourse>(course: &Course<G>, idea: Option<Idea>) -> [usize; 2] {
    [of_idea(course, idea).filter(|(_, puzzle)| course.is_solved(puzzle)).count(), of_idea(course, idea).count()]
}
