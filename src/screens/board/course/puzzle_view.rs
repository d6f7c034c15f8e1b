//! Solving puzzles, one after another: the collection's, the day's, and the player's own.

use std::collections::HashSet;

use egui::Ui;

use super::ability::{HasCourse, Idea};
use super::exercise::{Exercise, ExerciseCommand};
use super::goal::Goal;
use super::lessons::Page;
use super::puzzle_list::{Choice, PuzzleList};
use super::puzzles;
use super::state::{Course, Place, task_of};
use crate::screens::board::board_area::BoardArea;
use crate::services::{Services, Translator};
use crate::widgets::panel::{self, PanelButton};
use crate::widgets::{Icon, Speech};

pub struct PuzzleView<G: HasCourse> {
    source: Source,
    exercise: Exercise<G>,
    /// Whether the first try has been put down in the player's progress.
    is_counted: bool,
    series: Series,
    list: Option<PuzzleList>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Source {
    Collection(usize),
    Daily(usize),
    /// One of the player's own, by its position.
    Mistake(String),
}

/// What decides the next puzzle.
#[derive(Default)]
struct Series {
    /// The idea that the player has chosen to practise.
    idea: Option<Idea>,
    /// Whether the player has asked for its own puzzles, due or not.
    wants_mistakes: bool,
    /// What has been on the board, so that a puzzle that was skipped does not come straight back.
    seen: HashSet<Source>,
    /// What has been solved since the puzzles were opened.
    solved: HashSet<Source>,
}

#[derive(Clone, Copy)]
enum Command {
    Exercise(ExerciseCommand),
    Next,
    List,
    Go(Place),
}

impl Series {
    fn next<G: HasCourse>(&self, last_idea: Option<Idea>, course: &Course<G>, services: &Services) -> Option<Source> {
        let is_new = |source: &Source| !self.seen.contains(source);
        let mistakes =
            course.due_mistakes(services).chain(course.progress().open_mistakes().filter(|_| self.wants_mistakes));
        let own = mistakes.map(|mistake| Source::Mistake(mistake.position.clone())).find(is_new);
        let of_idea =
            || (0..course.puzzles.len()).filter(|&at| self.idea.is_none_or(|idea| idea == course.puzzles[at].idea));
        let fresh = || of_idea().filter(|&at| is_new(&Source::Collection(at)));
        let suited = |candidates: &mut dyn Iterator<Item = usize>| {
            puzzles::suited(&course.puzzles, candidates, course.level(services), last_idea).map(Source::Collection)
        };
        own.filter(|_| self.idea.is_none())
            .or_else(|| suited(&mut fresh().filter(|&at| !course.is_solved(&course.puzzles[at]))))
            .or_else(|| suited(&mut fresh()))
            .or_else(|| suited(&mut of_idea()))
    }
}

impl<G: HasCourse> PuzzleView<G> {
    /// `place` is one of the places for puzzles.
    pub fn open(place: Place, course: &Course<G>, services: &Services) -> Option<Self> {
        let series = Series { wants_mistakes: matches!(place, Place::Mistakes), ..Series::default() };
        let daily = puzzles::of_the_day(&course.puzzles, &services.today()).filter(|_| matches!(place, Place::Daily));
        Self::first_readable(daily.map(Source::Daily), series, None, course, services)
    }

    /// Starts at `wanted`, or else at the next of the series. A player's own puzzle may have been spoilt in its file.
    fn first_readable(
        mut wanted: Option<Source>,
        mut series: Series,
        last_idea: Option<Idea>,
        course: &Course<G>,
        services: &Services,
    ) -> Option<Self> {
        loop {
            let source = wanted.take().or_else(|| series.next(last_idea, course, services))?;
            series.seen.insert(source.clone());
            if let Some((start, goal)) = task(&source, course) {
                let exercise = Exercise::new(start, goal, Page::default());
                return Some(Self { source, exercise, is_counted: false, series, list: None });
            }
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        course: &mut Course<G>,
        board: &mut BoardArea<G>,
        services: &mut Services,
    ) -> Option<Place> {
        self.exercise.update(ui.ctx(), services);
        let command = self.show_panel(ui, course, services);
        let asked = if let Some(Command::Exercise(asked)) = command { Some(asked) } else { None };
        let has_just_solved = self.exercise.show_board(ui, asked, board, services);
        self.series.solved.extend(has_just_solved.then(|| self.source.clone()));
        if has_just_solved || (self.exercise.slips > 0 && !self.is_counted) {
            self.record(course, services);
        }
        let keys = ["puzzle-solved", "puzzle-next"];
        let goes_on =
            self.exercise.is_solved() && self.exercise.show_moment(ui, board, keys, None, &services.translator);
        let command = command.or(goes_on.then_some(Command::Next));
        let (is_open, choice) = self.list.as_mut().map_or((false, None), |list| list.show(ui.ctx(), course, services));
        if !is_open {
            self.list = None;
        }
        let wanted = match (choice, command) {
            (Some(Choice { idea, puzzle }), _) => {
                self.series.idea = idea;
                puzzle.map(Source::Collection)
            }
            (None, Some(Command::Next)) => None,
            (None, Some(Command::List)) => {
                self.list = Some(PuzzleList::new(self.series.idea));
                return None;
            }
            (None, Some(Command::Go(place))) => return Some(place),
            (None, _) => return None,
        };
        let last_idea = self.number().map(|at| course.puzzles[at].idea);
        match Self::first_readable(wanted, std::mem::take(&mut self.series), last_idea, course, services) {
            Some(next) => *self = next,
            None => return Some(Place::Map),
        }
        ui.ctx().request_repaint();
        None
    }

    /// Only the first try counts, however often the puzzle is started.
    pub fn restart(&mut self) {
        let attempt = &self.exercise.attempt;
        self.exercise = Exercise::new(attempt.start.clone(), attempt.goal.clone(), Page::default());
    }

    /// The puzzle's place in the collection.
    fn number(&self) -> Option<usize> {
        match self.source {
            Source::Collection(at) | Source::Daily(at) => Some(at),
            Source::Mistake(_) => None,
        }
    }

    /// Puts down the first slip, and the solution.
    fn record(&mut self, course: &mut Course<G>, services: &mut Services) {
        let is_first_try = !std::mem::replace(&mut self.is_counted, true);
        let is_solved = self.exercise.is_solved();
        let puzzle = self.number().map(|at| course.puzzles[at].clone());
        let step = services.my_step();
        let today = services.today();
        course.record(services, |progress| {
            if let Some(puzzle) = &puzzle {
                if is_first_try && !progress.solved.contains(&puzzle.name) {
                    progress.count_try(puzzle.grade, is_solved, step);
                }
                progress.solved.extend(is_solved.then(|| puzzle.name.clone()));
            }
            match &self.source {
                Source::Daily(_) if is_solved => progress.daily_solved.clone_from(&today),
                Source::Mistake(position) if is_first_try => {
                    for own in progress.mistakes.iter_mut().filter(|own| own.position == *position) {
                        // On the day that its answer was seen, solving it proves nothing.
                        own.is_learnt = is_solved && own.last_seen < today;
                        own.last_seen.clone_from(&today);
                    }
                }
                _ => {}
            }
        });
    }

    fn show_panel(&self, ui: &mut Ui, course: &Course<G>, services: &Services) -> Option<Command> {
        let translator = &services.translator;
        let button = |command, key, icon: Option<Icon>| PanelButton::new(command, translator.text(key), icon);
        let first_row = match self.exercise.is_solved() {
            true => vec![button(Command::Next, "puzzle-next", Some(Icon::Play)).primary()],
            false => self.exercise.buttons(Command::Exercise, services),
        };
        let skip = button(Command::Next, "puzzle-skip", None).enabled(!self.exercise.is_solved());
        let rows = vec![
            first_row,
            vec![button(Command::List, "puzzle-list", None), skip],
            vec![
                button(Command::Go(Place::Map), "path-map", None),
                button(Command::Go(Place::Game), "back-to-game", None),
            ],
        ];
        let puzzle = self.number().map(|at| &course.puzzles[at]);
        let title = match self.source {
            Source::Collection(at) => translator.format("puzzle-number", [("number", (at + 1).into())]),
            Source::Daily(_) => translator.text("puzzle-daily"),
            Source::Mistake(_) => translator.text("puzzle-own"),
        };
        let grade = puzzle.map(|puzzle| translator.format("puzzle-grade", [("grade", puzzle.grade.into())]));
        panel::show(ui, |mut column| {
            column.titles(&title, &grade.unwrap_or_default());
            column.note(&self.exercise.attempt.start.note(&[], translator));
            let chosen = column.buttons(rows);
            let idea = puzzle.map(|puzzle| translator.text(puzzle.idea.hint));
            self.exercise.speech(self.task_or_praise(course, services), idea, services).show(column);
            chosen
        })
    }

    fn task_or_praise(&self, course: &Course<G>, services: &Services) -> Speech {
        let translator = &services.translator;
        let attempt = &self.exercise.attempt;
        if !self.exercise.is_solved() {
            let [headline, body] = describe_task(&attempt.start, &attempt.goal, attempt.moves_left, translator);
            let is_own_slip = matches!((&self.source, &attempt.goal), (Source::Mistake(_), Goal::Play(_)));
            let side = attempt.start.colour_to_move();
            return Speech::calm(
                headline,
                if is_own_slip { translator.text_for_side("puzzle-own-task", side) } else { body },
            );
        }
        let praise = match &self.source {
            Source::Collection(at) | Source::Daily(at) => translator.format(
                "puzzle-solved-body",
                [
                    ("count", self.series.solved.len().into()),
                    ("idea", translator.text(course.puzzles[*at].idea.name).into()),
                ],
            ),
            Source::Mistake(position) if course.progress().open_mistakes().any(|own| own.position == *position) => {
                translator.text("puzzle-comes-back")
            }
            Source::Mistake(_) => translator.text("puzzle-learnt"),
        };
        Speech::calm(translator.text("puzzle-solved"), praise)
    }
}

/// A task in a few words, and in a sentence.
pub fn describe_task<G: HasCourse>(
    start: &G,
    goal: &Goal<G::Action>,
    moves: u8,
    translator: &Translator,
) -> [String; 2] {
    let keys = match goal {
        Goal::Win(_) => ["puzzle-goal", G::TASK],
        Goal::WinGame => ["puzzle-win-game", G::TASK],
        Goal::Gain(_) | Goal::GainInTheEnd => {
            let texts = start.gain_texts();
            [texts.headline, texts.task]
        }
        Goal::Play(_) => ["puzzle-save", "puzzle-save-task"],
    };
    let side = translator.colour(start.colour_to_move());
    keys.map(|key| translator.format(key, [("moves", moves.into()), ("side", side.clone().into())]))
}

fn task<G: HasCourse>(source: &Source, course: &Course<G>) -> Option<(G, Goal<G::Action>)> {
    match source {
        Source::Collection(at) | Source::Daily(at) => {
            course.puzzles.get(*at).map(|puzzle| (puzzle.game.clone(), puzzle.goal.clone()))
        }
        Source::Mistake(position) => task_of(course.progress().mistakes.iter().find(|own| own.position == *position)?),
    }
}
