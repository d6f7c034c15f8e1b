//! One lesson, page by page.

use egui::Ui;

use super::ability::HasCourse;
use super::exercise::{Exercise, ExerciseCommand};
use super::goal::read_line;
use super::lessons::Page;
use super::state::{Course, MAX_STARS, Place};
use crate::screens::board::board_area::BoardArea;
use crate::screens::board::coach::Demo;
use crate::screens::board::view::Scene;
use crate::services::Services;
use crate::widgets::panel::{self, PanelButton};
use crate::widgets::{Icon, Mood, Speech};

/// Up to this many wrong moves and hints cost one star, and more cost two.
const FEW_SLIPS: u32 = 2;

pub struct LessonView<G: HasCourse> {
    /// The lesson's place in the whole path.
    number: usize,
    page_number: usize,
    page: Page,
    content: Content<G>,
    /// The wrong moves and the hints on the pages before.
    slips: u32,
    /// The stars, once the last page is done.
    earned: Option<u8>,
}

enum Content<G: HasCourse> {
    Showing { start: G, line: Vec<G::Action>, demo: Option<Demo<G>> },
    Doing(Box<Exercise<G>>),
}

#[derive(Clone, Copy)]
enum Command {
    Exercise(ExerciseCommand),
    Show,
    NextPage,
    Go(Place),
}

impl<G: HasCourse> LessonView<G> {
    /// `None` past the last lesson.
    pub fn open(number: usize, course: &Course<G>) -> Option<Self> {
        Self::at(number, 0, 0, course)
    }

    pub fn restart(&mut self, course: &Course<G>) {
        if let Some(first_page) = Self::open(self.number, course) {
            *self = first_page;
        }
    }

    fn at(number: usize, page_number: usize, slips: u32, course: &Course<G>) -> Option<Self> {
        let page = course.lessons().nth(number)?.pages.get(page_number)?.clone();
        let start: G = page.start()?;
        let content = match page.goal(&start) {
            Some(goal) => Content::Doing(Box::new(Exercise::new(start, goal, page.clone()))),
            None => Content::Showing { line: read_line(&page.moves, &start)?.0, start, demo: None },
        };
        Some(Self { number, page_number, page, content, slips, earned: None })
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        course: &mut Course<G>,
        board: &mut BoardArea<G>,
        services: &mut Services,
    ) -> Option<Place> {
        match &mut self.content {
            Content::Showing { demo: Some(demo), .. } => _ = demo.advance(ui.ctx(), services),
            Content::Showing { .. } => {}
            Content::Doing(exercise) => exercise.update(ui.ctx(), services),
        }
        let command = self.show_panel(ui, course, services);
        match &mut self.content {
            Content::Showing { start, line, demo } => {
                let marks = self.page.marks::<G>();
                let scene = match demo {
                    Some(demo) if demo.has_begun() => demo.scene(start.turn()),
                    _ => Scene { hint: line.first().copied(), marks: &marks, ..Scene::of(&*start, start.turn()) },
                };
                let is_touched = board.show(ui, &scene, services).is_some();
                if matches!(command, Some(Command::Show)) || (is_touched && demo.is_none()) {
                    *demo = Some(Demo::new(start.clone(), line.clone(), services));
                }
            }
            Content::Doing(exercise) => {
                let asked = if let Some(Command::Exercise(asked)) = command { Some(asked) } else { None };
                if exercise.show_board(ui, asked, board, services) {
                    self.slips += exercise.slips;
                    self.finish_page(course, services);
                }
            }
        }
        match command.or(self.show_moment(ui, course, board, services))? {
            Command::NextPage => *self = Self::at(self.number, self.page_number + 1, self.slips, course)?,
            Command::Go(place) => return Some(place),
            Command::Exercise(_) | Command::Show => {}
        }
        None
    }

    /// Only a lesson's last page has a scene.
    fn show_moment(
        &mut self,
        ui: &Ui,
        course: &Course<G>,
        board: &BoardArea<G>,
        services: &Services,
    ) -> Option<Command> {
        let (place, key) = self.after(course);
        let Content::Doing(exercise) = &mut self.content else { return None };
        let goes_on = exercise.show_moment(ui, board, ["moment-lesson", key], Some(self.earned?), &services.translator);
        goes_on.then_some(Command::Go(place))
    }

    /// Where the player goes after this lesson, and the key of the button that leads there.
    fn after(&self, course: &Course<G>) -> (Place, &'static str) {
        match self.number + 1 == course.lessons().count() {
            true => (Place::Puzzles, "puzzles"),
            false => (Place::Lesson(self.number + 1), "lesson-next"),
        }
    }

    fn finish_page(&mut self, course: &mut Course<G>, services: &mut Services) {
        let Some(lesson) = course.lessons().nth(self.number) else { return };
        let is_last_page = self.page_number + 1 == lesson.pages.len();
        let id = lesson.id.clone();
        self.earned = is_last_page.then_some(MAX_STARS - u8::from(self.slips > 0) - u8::from(self.slips > FEW_SLIPS));
        course.record(services, |progress| {
            progress.last_lesson.clone_from(&id);
            if let Some(stars) = self.earned {
                let best = progress.stars.entry(id.clone()).or_default();
                *best = stars.max(*best);
            }
        });
    }

    fn show_panel(&self, ui: &mut Ui, course: &Course<G>, services: &Services) -> Option<Command> {
        let translator = &services.translator;
        let lesson = course.lessons().nth(self.number)?;
        let place = [
            ("number", (self.number + 1).into()),
            ("page", (self.page_number + 1).into()),
            ("pages", lesson.pages.len().into()),
        ];
        panel::show(ui, |mut column| {
            column.titles(&lesson.title.get(translator), &translator.format("lesson-number", place));
            let chosen = column.buttons(self.buttons(course, services));
            self.speech(services).show(column);
            chosen
        })
    }

    fn buttons(&self, course: &Course<G>, services: &Services) -> Vec<Vec<PanelButton<Command>>> {
        let button = |command, key, icon: Option<Icon>| PanelButton::new(command, services.translator.text(key), icon);
        let next = button(Command::NextPage, "lesson-next-page", Some(Icon::Forward));
        let show = button(Command::Show, "show-me", Some(Icon::Play));
        let first_row = match &self.content {
            Content::Showing { line, .. } if line.is_empty() => vec![next.primary()],
            Content::Showing { demo: Some(demo), .. } if demo.has_made_every_move() => vec![show, next.primary()],
            Content::Showing { demo: Some(_), .. } => vec![show, next],
            Content::Showing { .. } => vec![show.primary(), next],
            Content::Doing(exercise) if !exercise.is_solved() => exercise.buttons(Command::Exercise, services),
            Content::Doing(_) if self.earned.is_none() => vec![next.primary()],
            Content::Doing(_) => {
                let (place, key) = self.after(course);
                vec![button(Command::Go(place), key, Some(Icon::Play)).primary()]
            }
        };
        // The two minutes that the first screen offers are the first chapter.
        let knows_the_rules = G::OFFERS_TUTORIAL
            && self.earned.is_some()
            && course.chapters.first().is_some_and(|first| first.lessons.len() == self.number + 1);
        let game =
            button(Command::Go(Place::Game), if knows_the_rules { "lesson-finish" } else { "back-to-game" }, None);
        vec![first_row, vec![button(Command::Go(Place::Map), "path-map", None), game]]
    }

    fn speech(&self, services: &Services) -> Speech {
        let translator = &services.translator;
        let say = self.page.say.get(translator);
        let done = self.page.done.if_any(translator);
        match &self.content {
            Content::Showing { demo, .. } => {
                let done = done.filter(|_| demo.as_ref().is_some_and(Demo::has_made_every_move));
                Speech::calm(translator.text("lesson-watch"), done.unwrap_or(say))
            }
            Content::Doing(exercise) if exercise.is_solved() => {
                let headline = match self.earned {
                    Some(stars) => translator.format("lesson-done", [("stars", star_row(stars).into())]),
                    None => translator.text("lesson-right"),
                };
                let mut body = done.unwrap_or(say);
                if self.earned.is_some_and(|stars| stars < MAX_STARS) {
                    body = format!("{body}\n\n{}", translator.text("lesson-more-stars"));
                }
                Speech { mood: Mood::Glad, headline, body }
            }
            Content::Doing(exercise) => {
                let headline = translator.text_for_side("lesson-your-turn", exercise.attempt.start.colour_to_move());
                exercise.speech(Speech::calm(headline, say), self.page.hint.if_any(translator), services)
            }
        }
    }
}

fn star_row(stars: u8) -> String {
    (0..MAX_STARS).map(|star| if star < stars { '★' } else { '☆' }).collect()
}
