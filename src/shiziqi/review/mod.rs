//! Going over a game: its value at each move, and the moves that changed the outcome.

mod graph;

use egui::{Key, Ui};
use shiziqi_ai::shiziqi::{Analysis, TableError};
use shiziqi_play::Task;
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Move, Position, Shiziqi, Side, Value};

use super::board::{BoardView, Scene};
use super::coach::hedged;
use super::library::Library;
use super::{Exit, names};
use crate::look::Icon;
use crate::look::palette::{GREEN, RED};
use crate::look::panel::{self, Choice};
use crate::shell::{Shell, Words, menus};

pub struct Review {
    game: Shiziqi,
    home: Side,
    /// The moves made before the position on show.
    ply: usize,
    /// One for each position of the game, once they are all ready.
    analyses: Vec<Analysis>,
    task: Option<Task<Result<Vec<Analysis>, TableError>>>,
}

#[derive(Clone, Copy)]
enum Command {
    GoTo(usize),
    TryAgain,
    Leave,
}

impl Review {
    pub fn new(game: Shiziqi, home: Side) -> Self {
        Self { ply: game.moves().len(), game, home, analyses: Vec::new(), task: None }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        view: &mut BoardView,
        library: &mut Library,
        shell: &mut Shell,
    ) -> Option<Exit> {
        self.analyse(library, shell);
        let last = self.game.moves().len();
        let keys = [
            (Key::ArrowLeft, self.ply.saturating_sub(1)),
            (Key::ArrowRight, self.ply + 1),
            (Key::Home, 0),
            (Key::End, last),
        ];
        let keyed = keys.into_iter().find(|&(key, _)| menus::pressed(ui, key)).map(|(_, ply)| Command::GoTo(ply));
        let chosen = self.show_status(ui, library, &shell.words);
        let plot = Some(self.plot()).filter(|_| !self.analyses.is_empty());
        let clicked = plot.and_then(|plot| graph::show(ui, &plot, self.ply, &shell.words)).map(Command::GoTo);

        let previous = self.ply.checked_sub(1).map(|ply| self.game.moves()[ply]);
        let mut scene = Scene::of(self.game.positions()[self.ply], previous, self.home);
        if let Some((played, better)) = self.mistake(self.ply) {
            scene.arrows = vec![(played, RED), (better, GREEN)];
        }
        view.show(ui, &scene, shell);
        match keyed.or(chosen).or(clicked)? {
            Command::GoTo(ply) => self.ply = ply.min(last),
            Command::TryAgain => return Some(Exit::Retry { ply: self.ply }),
            Command::Leave => return Some(Exit::Back),
        }
        ui.ctx().request_repaint();
        None
    }

    /// Once the values are in, it turns to the move that decided the game.
    fn analyse(&mut self, library: &mut Library, shell: &Shell) {
        let board = self.game.position().board();
        if self.analyses.is_empty() && self.task.is_none() {
            self.task = library.table(board).map(|table| {
                let game = self.game.clone();
                Task::start(&shell.wake, move |stop| {
                    (0..=game.moves().len()).map(|ply| table.analyse(&game.rewound(ply), stop)).collect()
                })
            });
        }
        match self.task.as_mut().and_then(Task::take) {
            Some(Ok(analyses)) => {
                (self.analyses, self.task) = (analyses, None);
                self.ply = self.mistakes().last().filter(|_| self.ply == self.game.moves().len()).unwrap_or(self.ply);
            }
            Some(Err(_)) => {
                self.task = None;
                library.report_damage(board);
            }
            None => {}
        }
    }

    /// The move that was played at `ply` and a best one, if the one played changed the outcome.
    fn mistake(&self, ply: usize) -> Option<(Move, Move)> {
        let (analysis, &played) = self.analyses.get(ply).zip(self.game.moves().get(ply))?;
        Some(played).filter(|&step| analysis.is_mistake(step)).zip(analysis.best_moves().next())
    }

    fn mistakes(&self) -> impl Iterator<Item = usize> {
        (0..self.analyses.len()).filter(|&ply| self.mistake(ply).is_some())
    }

    fn plot(&self) -> Vec<graph::Moment> {
        let moment = |(ply, position): (usize, &Position)| {
            let value = self.analyses.get(ply).map(|analysis| analysis.value);
            graph::Moment { turn: position.turn(), value, mistake: self.mistake(ply).is_some() }
        };
        self.game.positions().iter().enumerate().map(moment).collect()
    }

    fn show_status(&self, ui: &mut Ui, library: &mut Library, words: &Words) -> Option<Command> {
        let go = |ply: Option<usize>, key, icon: Option<Icon>| {
            Choice::new(Command::GoTo(ply.unwrap_or(self.ply)), words.say(key), icon).enabled(ply.is_some())
        };
        let (earlier, later) =
            (self.mistakes().filter(|&ply| ply < self.ply).last(), self.mistakes().find(|&ply| ply > self.ply));
        let playable = self.game.rewound(self.ply).outcome().is_none();
        let rows = vec![
            vec![
                go(self.ply.checked_sub(1), "step-back", Some(Icon::Back)),
                go(
                    Some(self.ply + 1).filter(|&ply| ply <= self.game.moves().len()),
                    "step-forward",
                    Some(Icon::Forward),
                ),
            ],
            vec![go(earlier, "earlier-mistake", None), go(later, "later-mistake", None)],
            vec![Choice::new(Command::TryAgain, words.say("retry-from-here"), Icon::Again).leading().enabled(playable)],
            vec![Choice::new(Command::Leave, words.say("back-to-game"), None)],
        ];
        panel::show(ui, |mut column| {
            let place = [("ply", self.ply.into()), ("count", self.game.moves().len().into())];
            column.plaque(&words.fill("review-place", place));
            let chosen = column.buttons(rows);
            let [headline, body] = match self.analyses.get(self.ply) {
                Some(analysis) => self.comment(analysis, words),
                None if self.task.is_some() => [String::new(), words.say("state-thinking")],
                None => [String::new(), library.excuse(self.game.position().board(), words)],
            };
            column.message(&headline, &body);
            chosen
        })
    }

    fn comment(&self, analysis: &Analysis, words: &Words) -> [String; 2] {
        let mover = self.game.positions()[self.ply].turn();
        let Some((played, better)) = self.mistake(self.ply) else {
            return [String::new(), hedged(names::prospect(analysis.value, mover, words), analysis, words)];
        };
        let outcome = |step: Move| names::value(analysis.value_of(step).unwrap_or(Value::Draw), words).into();
        let blanks = [
            ("played", played.to_string().into()),
            ("played-value", outcome(played)),
            ("better", better.to_string().into()),
            ("better-value", outcome(better)),
        ];
        let key = if analysis.value == Value::Draw { "review-lost-draw" } else { "review-lost-win" };
        [names::about(key, mover, words), hedged(words.fill("review-mistake", blanks), analysis, words)]
    }
}
