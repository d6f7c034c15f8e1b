//! Saving a sheet. The puzzles are solved and the PDF is written off the window's thread.

use std::path::PathBuf;

use egui::{Context, Ui};
use shiziqi_play::Task;

use super::sheet::{Exercise, Sheet};
use crate::screens::board::course::ability::{HasCourse, Idea};
use crate::screens::board::course::goal::Goal;
use crate::screens::board::course::puzzle_view::describe_task;
use crate::screens::board::course::puzzles::Puzzle;
use crate::services::{SaveJob, SaveResult, Services, Translator, pdf};
use crate::widgets::Paragraph;
use crate::widgets::palette::{GREEN, RED};

/// Keeps a move with its number and its reply when a line of them is wrapped.
const NO_BREAK: &str = "\u{a0}";

pub enum SheetJob<G: HasCourse> {
    Idle,
    /// It gives nothing if it was stopped.
    Solving(Task<Option<Solved<G>>>),
    Saving(SaveJob),
    Saved(PathBuf),
    /// A title and a sentence.
    Failed([String; 2]),
}

pub struct Solved<G: HasCourse> {
    idea: Option<Idea>,
    /// Each with its main line.
    puzzles: Vec<(Puzzle<G>, Vec<G::Action>)>,
}

impl<G: HasCourse> SheetJob<G> {
    /// `puzzles` are easiest first.
    pub fn start(puzzles: Vec<Puzzle<G>>, idea: Option<Idea>, services: &Services) -> Self {
        Self::Solving(Task::start(&services.wake, move |stop| {
            let solve = |puzzle: Puzzle<G>| puzzle.goal.main_line(&puzzle.game, stop).map(|line| (puzzle, line));
            Some(Solved { idea, puzzles: puzzles.into_iter().map(solve).collect::<Option<_>>()? })
        }))
    }

    pub fn is_busy(&self) -> bool {
        matches!(self, Self::Solving(_) | Self::Saving(_))
    }

    pub fn show_state(&self, ui: &mut Ui, translator: &Translator) {
        match self {
            Self::Idle => {}
            Self::Solving(_) | Self::Saving(_) => _ = ui.label(translator.text("sheet-making")),
            Self::Saved(path) => {
                ui.add(
                    Paragraph::new(translator.format("sheet-saved", [("file", path.display().to_string().into())]))
                        .colour(GREEN),
                );
            }
            Self::Failed([title, sentence]) => {
                ui.colored_label(RED, title);
                ui.add(Paragraph::new(sentence));
            }
        }
    }

    /// Takes in a finished part and starts the next, or shows the question about replacing a file.
    pub fn update(&mut self, ctx: &Context, services: &Services) {
        if let Some(next) = self.next(ctx, services) {
            *self = next;
            ctx.request_repaint();
        }
    }

    fn next(&mut self, ctx: &Context, services: &Services) -> Option<Self> {
        Some(match self {
            Self::Idle | Self::Saved(_) | Self::Failed(_) => return None,
            Self::Solving(task) => task.take()?.map_or(Self::Idle, |solved| Self::Saving(solved.save(services))),
            Self::Saving(job) => match job.update(ctx, services)? {
                SaveResult::Saved(path) => Self::Saved(path),
                SaveResult::Cancelled => Self::Idle,
                SaveResult::Failed(message) => Self::Failed(message),
            },
        })
    }
}

impl<G: HasCourse> Solved<G> {
    fn save(&self, services: &Services) -> SaveJob {
        let stamp: String = (services.platform.now)().chars().filter(char::is_ascii_digit).collect();
        let names = [format!("{}-puzzles-{stamp}", G::NAME), services.translator.text("kind-pdf")];
        let sheet = self.worded(services);
        SaveJob::start(
            names,
            "pdf",
            "instead-of-sheet",
            move || Ok(pdf::encode(&sheet.title, &sheet.pages())?),
            services,
        )
    }

    fn worded(&self, services: &Services) -> Sheet {
        let translator = &services.translator;
        let grades = || self.puzzles.iter().map(|(puzzle, _)| puzzle.grade);
        let (easiest, hardest) = (grades().min().unwrap_or(1), grades().max().unwrap_or(1));
        let range = if easiest == hardest { easiest.to_string() } else { format!("{easiest}–{hardest}") };
        let idea = translator.text(self.idea.map_or("sheet-mixed", |idea| idea.name));
        Sheet {
            title: translator.format("sheet-title", [("game", services.game_title(G::NAME).into())]),
            subtitle: translator.format("sheet-contents", [("idea", idea.into()), ("grades", range.into())]),
            legend: G::legend(translator),
            name: translator.text("sheet-name"),
            date: translator.text("sheet-date"),
            answer: translator.text("sheet-answer"),
            answers_title: translator.text("sheet-answers"),
            answers_note: translator.text("sheet-answers-note"),
            exercises: self.puzzles.iter().map(|(puzzle, line)| exercise(puzzle, line, services)).collect(),
        }
    }
}

fn exercise<G: HasCourse>(puzzle: &Puzzle<G>, line: &[G::Action], services: &Services) -> Exercise {
    let translator = &services.translator;
    let game = &puzzle.game;
    let [goal, task] = describe_task(game, &puzzle.goal, puzzle.goal.moves(), translator);
    let side = translator.colour(game.colour_to_move());
    let diagram = game.diagram(services);
    // The task may have been broken into lines for the narrow panel.
    let sentences: Vec<&str> = task.lines().chain(diagram.rules.as_deref()).collect();
    let task = sentences.join(if translator.is_chinese() { "" } else { " " });
    let headline = translator.format("sheet-headline", [("side", side.into()), ("goal", goal.into())]);
    let solution = match &puzzle.goal {
        Goal::Play(right) => {
            let names: Vec<String> = right.iter().map(|&action| game.move_name(action, services)).collect();
            names.join(&format!(" {} ", translator.text("sheet-or")))
        }
        _ if line.len() == 1 => game.line_names(line, services).concat(),
        _ => {
            let names = game.line_names(line, services);
            let round =
                |(moves, number): (&[String], u8)| format!("({number}){NO_BREAK}{}", moves.join(&NO_BREAK.repeat(2)));
            names.chunks(2).zip(1..).map(round).collect::<Vec<_>>().join("    ")
        }
    };
    let remark = [("idea", translator.text(puzzle.idea.name).into()), ("grades", puzzle.grade.into())];
    Exercise { diagram, headline, task, solution, remark: translator.format("sheet-contents", remark) }
}
