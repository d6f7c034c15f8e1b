//! Small tasks of one move each, which teach the rules.

use egui::Ui;

use super::analysis::Analyser;
use super::board_area::BoardArea;
use super::board_game::BoardGame;
use super::mode::{Destination, Mode};
use super::seats;
use super::view::{BoardInput, MoveRejection, Scene};
use crate::services::{Services, Sound};
use crate::widgets::Icon;
use crate::widgets::panel::{self, PanelButton};

pub struct Lesson {
    /// The key of its title.
    pub title: &'static str,
    /// The key of the sentence that says what to do.
    pub task: &'static str,
    /// The key of what is said once that is done.
    pub praise: &'static str,
    pub position: &'static str,
    /// The move to make. `None` takes any move.
    pub wanted: Option<&'static str>,
    /// Whether the move is shown at once, and not only after a miss.
    pub is_guided: bool,
}

pub struct TutorialMode<G> {
    lessons: &'static [Lesson],
    number: usize,
    game: G,
    progress: Progress,
}

#[derive(Clone, Copy)]
enum Progress {
    Fresh,
    Rejected(MoveRejection),
    Missed,
    Done,
}

#[derive(Clone, Copy)]
enum Command {
    Next,
    Leave,
}

impl<G: BoardGame> Mode<G> for TutorialMode<G> {
    fn show(
        &mut self,
        ui: &mut Ui,
        board: &mut BoardArea<G>,
        _: &mut Analyser<G>,
        services: &mut Services,
    ) -> Option<Destination<G>> {
        let lesson = &self.lessons[self.number];
        let wanted = lesson.wanted.and_then(|text| self.game.read_action(text).ok());
        let hint = match self.progress {
            Progress::Done => None,
            Progress::Fresh if !lesson.is_guided => None,
            _ => wanted,
        };
        let command = self.show_status(ui, lesson, services);
        let scene = Scene { is_playable: !self.is_done(), hint, ..Scene::of(&self.game, G::SEATS[0]) };
        match board.show(ui, &scene, services) {
            Some(BoardInput::Played(action)) if wanted.is_none_or(|wanted| wanted == action) => {
                self.complete(action, services)
            }
            Some(BoardInput::Played(_)) => {
                services.play(Sound::Refusal);
                self.progress = Progress::Missed;
            }
            Some(BoardInput::Rejected(Some(rejection))) => self.progress = Progress::Rejected(rejection),
            _ => {}
        }
        match (command?, Self::open(self.lessons, self.number + 1)) {
            (Command::Next, Some(next)) => {
                *self = next;
                None
            }
            _ => Some(Destination::Game),
        }
    }
}

impl<G: BoardGame> TutorialMode<G> {
    /// `None` past the last lesson.
    pub fn open(lessons: &'static [Lesson], number: usize) -> Option<Self> {
        let game = G::read_game(lessons.get(number)?.position, "").ok()?.start;
        Some(Self { lessons, number, game, progress: Progress::Fresh })
    }

    fn is_done(&self) -> bool {
        matches!(self.progress, Progress::Done)
    }

    fn complete(&mut self, action: G::Action, services: &Services) {
        if self.game.apply(action).is_ok() {
            self.progress = Progress::Done;
            services.play(self.game.sound(action));
            if self.game.outcome().is_some() {
                services.play(Sound::Win);
            }
        }
    }

    fn show_status(&self, ui: &mut Ui, lesson: &Lesson, services: &Services) -> Option<Command> {
        let translator = &services.translator;
        let is_done = self.is_done();
        let is_last = self.number + 1 == self.lessons.len();
        let next = PanelButton::new(
            Command::Next,
            translator.text(if is_last { "lesson-finish" } else { "next" }),
            Icon::Play,
        );
        let leave = PanelButton::new(Command::Leave, translator.text("back-to-game"), None);
        let sentence = match self.progress {
            Progress::Fresh => translator.text(lesson.task),
            Progress::Rejected(rejection) => rejection.text(translator),
            Progress::Missed => format!("{}\n{}", translator.text(lesson.task), translator.text("lesson-missed")),
            Progress::Done => translator.text(lesson.praise),
        };
        panel::show(ui, |mut column| {
            seats::show_plain(&mut column, &self.game, G::SEATS[0], !is_done, services);
            let place = [("number", (self.number + 1).into()), ("count", self.lessons.len().into())];
            column.heading(&translator.format("lesson-number", place));
            let chosen =
                column.buttons(vec![vec![next.primary().enabled(is_done)], vec![leave.enabled(!(is_done && is_last))]]);
            column.message(&translator.text(if is_done { "lesson-done" } else { lesson.title }), &sentence);
            chosen
        })
    }
}
