use std::sync::mpsc::{Receiver, channel};

use egui::Ui;
use shiziqi_play::{Task, Wake};
use shiziqi_rules::Game;

use super::controls::{self, ReviewCommand};
use super::graph;
use super::report::Report;
use crate::screens::board::analysis::{Analyser, Analysis, Purpose, Search, Verdict, is_same_search};
use crate::screens::board::board_area::BoardArea;
use crate::screens::board::board_game::BoardGame;
use crate::screens::board::mode::{Destination, Mode};
use crate::screens::board::view::Scene;
use crate::services::Services;

pub struct ReviewMode<G: BoardGame> {
    report: Report<G>,
    home: G::Seat,
    /// The number of actions before the position on show.
    ply: usize,
    progress: Progress<G>,
}

enum Progress<G: Game> {
    /// It waits for a search other than this one, which has failed.
    Waiting(Option<Search<G>>),
    /// The task gives whether every position was answered.
    Running {
        search: Search<G>,
        task: Task<bool>,
        arriving: Receiver<(usize, Analysis<G>)>,
    },
    Done,
}

impl<G: BoardGame> Mode<G> for ReviewMode<G> {
    fn show(
        &mut self,
        ui: &mut Ui,
        board: &mut BoardArea<G>,
        analyser: &mut Analyser<G>,
        services: &mut Services,
    ) -> Option<Destination<G>> {
        self.analyse(analyser, services);
        let translator = &services.translator;
        let game = &self.report.games[self.ply];
        let is_waiting_at_the_end = matches!(self.progress, Progress::Waiting(_)) && game.outcome().is_some();
        let comment = match self.report.comment(self.ply, services) {
            // A review opens at the end, where the result alone would not say why nothing more comes.
            Some(comment) if !is_waiting_at_the_end => comment,
            _ if matches!(self.progress, Progress::Running { .. }) => {
                [String::new(), translator.text("state-thinking")]
            }
            _ => [String::new(), analyser.no_answer(game, translator)],
        };
        let points = self.report.graph();
        let last = points.len() - 1;
        let heading = self.report.games[0].review_heading(self.ply, last, translator);
        let mut command =
            controls::show(ui, &points, self.ply, game.outcome().is_none(), &heading, comment, translator);

        let is_solved = self.report.is_solved();
        if is_solved || !analyser.has_tablebase() {
            let middle = if is_solved { "graph-draw" } else { "graph-even" };
            let clicked = graph::show(ui, &points, self.ply, G::COLOURS, middle, translator);
            command = command.or(clicked.map(ReviewCommand::GoTo));
        }
        let (mistake, hint) = self.report.mistake(self.ply).unzip();
        board.show(ui, &Scene { mistake, hint, ..Scene::of(game, self.home) }, services);

        match command? {
            ReviewCommand::GoTo(ply) => self.ply = ply.min(last),
            ReviewCommand::TryAgain => return Some(Destination::Retry(self.ply)),
            ReviewCommand::Leave => return Some(Destination::Game),
        }
        ui.ctx().request_repaint();
        None
    }
}

impl<G: BoardGame> ReviewMode<G> {
    /// `games` are the game after each number of `actions`.
    pub fn new(games: Vec<G>, actions: Vec<G::Action>, home: G::Seat) -> Self {
        let ply = games.len() - 1;
        let report = Report { analyses: vec![None; games.len()], games, actions };
        Self { report, home, ply, progress: Progress::Waiting(None) }
    }

    fn analyse(&mut self, analyser: &mut Analyser<G>, services: &Services) {
        match &mut self.progress {
            Progress::Waiting(failed) => {
                let search = analyser.best_search(&self.report.games[0], services);
                if !is_same_search(failed.as_ref(), search.as_ref())
                    && let Some(search) = search
                {
                    self.start(search, &services.wake);
                }
            }
            Progress::Running { search, task, arriving } => {
                let ended = task.take();
                for (ply, analysis) in arriving.try_iter() {
                    self.report.analyses[ply] = Some(analysis);
                }
                match ended {
                    Some(true) => self.finish(),
                    Some(false) => {
                        analyser.report_failure(&self.report.games[0]);
                        self.progress = Progress::Waiting(Some(search.clone()));
                    }
                    None => {}
                }
            }
            Progress::Done => {}
        }
    }

    fn start(&mut self, search: Search<G>, wake: &Wake) {
        let (sender, arriving) = channel();
        let games = self.report.games.clone();
        let on_report = wake.clone();
        let run = search.clone();
        let task = Task::start(wake, move |stop| {
            // From the end, so that what is learnt of how the game went helps with the positions before.
            for (ply, game) in games.iter().enumerate().rev().filter(|(_, game)| game.outcome().is_none()) {
                let mut last = None;
                run(game, Purpose::Review, stop, &mut |analysis| last = Some(analysis));
                let Some(analysis) = last.filter(|_| !stop.is_raised()) else { return false };
                if !matches!(analysis.verdict, Verdict::Estimated { depth: 0, .. }) {
                    sender.send((ply, analysis)).ok();
                }
                on_report.call();
            }
            true
        });
        self.progress = Progress::Running { search, task, arriving };
    }

    /// Turns to the last mistake, unless the player has already moved from the end.
    fn finish(&mut self) {
        self.progress = Progress::Done;
        if self.ply + 1 == self.report.games.len() {
            self.ply = (0..self.ply).rfind(|&ply| self.report.mistake(ply).is_some()).unwrap_or(self.ply);
        }
    }
}
