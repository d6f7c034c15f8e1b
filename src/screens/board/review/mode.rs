use egui::Ui;
use shiziqi_play::Store;

use super::controls::{Activity, Controls, ReviewCommand};
use super::graph;
use super::job::ReviewJob;
use super::report::Report;
use super::store::{self, SavedReview};
use crate::screens::board::analysis::{Analyser, Search, is_same_search};
use crate::screens::board::board_area::BoardArea;
use crate::screens::board::board_game::BoardGame;
use crate::screens::board::coach::{Explainer, Presenter};
use crate::screens::board::mode::{Beneath, Destination, Mode};
use crate::screens::board::view::Scene;
use crate::services::Services;

pub struct ReviewMode<G: BoardGame> {
    report: Report<G>,
    store: Store<SavedReview>,
    home: G::Seat,
    beneath: Beneath,
    /// The number of actions before the position on show.
    ply: usize,
    progress: Progress<G>,
    /// The coach on the mistake on show, in a game that has one.
    explainer: Explainer<G>,
    presenter: Presenter<G>,
}

enum Progress<G: BoardGame> {
    /// It waits for a search other than this one, which has failed.
    Waiting(Option<Search<G>>),
    Running(ReviewJob<G>),
    Stopped,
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
        let activity = match self.progress {
            Progress::Running(_) => Activity::Running,
            Progress::Waiting(_) | Progress::Stopped => Activity::Stopped,
            Progress::Done => Activity::Done,
        };
        let mut message = self.message(analyser, services);
        let game = &self.report.games[self.ply];
        let (mistake, hint) = self.report.mistake(self.ply).map(|mistake| (mistake.played, mistake.better[0])).unzip();
        if let Some(played) = mistake {
            self.explainer.update(game, played, self.report.actions.get(self.ply + 1).copied(), analyser, services);
        }
        let explanation = mistake.and_then(|played| self.explainer.of(game, played));
        // A shorter search than the review's may find nothing wrong.
        let explanation = explanation.filter(|found| found.is_refutation || analyser.has_tablebase());
        if let Some(explanation) = explanation {
            message[1] = format!("{}\n{}", (explanation.sentence)(&services.translator), message[1]);
        }
        let show_me = self.presenter.button(ReviewCommand::ShowMe, &services.translator).enabled(explanation.is_some());
        let controls =
            Controls { report: &self.report, ply: self.ply, activity, message, leave: self.beneath.leave_button() };
        let has_coach = analyser.has_tablebase() || explanation.is_some();
        let mut command = controls.show(ui, has_coach.then_some(show_me), services);

        let is_solved = self.report.is_solved();
        if is_solved || !analyser.has_tablebase() {
            let middle = if is_solved { "graph-draw" } else { "graph-even" };
            let clicked = graph::show(ui, &self.report.graph(), self.ply, G::COLOURS, middle, &services.translator);
            command = command.or(clicked.map(ReviewCommand::GoTo));
        }
        match explanation.filter(|_| self.presenter.is_playing()) {
            Some(explanation) => self.presenter.show(ui, board, (game, explanation), self.home, services),
            None => _ = board.show(ui, &Scene { mistake, hint, ..Scene::of(game, self.home) }, services),
        }

        match command? {
            ReviewCommand::GoTo(ply) => {
                self.ply = ply.min(self.report.actions.len());
                self.presenter = Presenter::default();
            }
            ReviewCommand::ShowMe => self.presenter.toggle(game, explanation?, services),
            ReviewCommand::TryAgain if self.beneath == Beneath::Game => return Some(Destination::Retry(self.ply)),
            ReviewCommand::TryAgain => return Some(Destination::PlayComputerFrom(Box::new(game.without_history()))),
            ReviewCommand::Study => return Some(Destination::StudyReview(Box::new(self.report.tree()))),
            ReviewCommand::Stop => self.progress = Progress::Stopped,
            ReviewCommand::GoOn => {
                analyser.offer_table(game);
                self.progress = Progress::Waiting(None);
            }
            ReviewCommand::StartOver => {
                self.report.findings.fill(None);
                self.progress = Progress::Waiting(None);
            }
            ReviewCommand::Leave => return Some(Destination::Back),
        }
        ui.ctx().request_repaint();
        None
    }
}

impl<G: BoardGame> ReviewMode<G> {
    /// Takes up the game's review where it was left, if it has had one.
    pub fn new(start: G, actions: Vec<G::Action>, home: G::Seat, beneath: Beneath, services: &mut Services) -> Self {
        let mut report = Report::new(start, actions);
        let store = store::of(&report, services.platform.folders.data());
        store::load(&mut report, &store, &mut services.notices);
        let mut review = Self {
            ply: report.actions.len(),
            report,
            store,
            home,
            beneath,
            progress: Progress::Waiting(None),
            explainer: Explainer::default(),
            presenter: Presenter::default(),
        };
        if review.report.next_to_analyse().is_none() {
            review.finish();
        }
        review
    }

    pub fn is_done(&self) -> bool {
        matches!(self.progress, Progress::Done)
    }

    fn analyse(&mut self, analyser: &mut Analyser<G>, services: &mut Services) {
        match &mut self.progress {
            Progress::Waiting(failed) => {
                let search = analyser.best_search(&self.report.games[0], services);
                if !is_same_search(failed.as_ref(), search.as_ref())
                    && let Some(search) = search
                {
                    self.progress = Progress::Running(ReviewJob::start(
                        self.report.clone(),
                        self.store.clone(),
                        search,
                        &services.wake,
                    ));
                }
            }
            Progress::Running(job) => {
                let Some(ended) = job.update(&mut self.report) else { return };
                services.notices.note_saving(self.store.path(), ended.saved);
                if ended.is_complete {
                    self.finish();
                } else {
                    analyser.report_failure(&self.report.games[0]);
                    self.progress = Progress::Waiting(Some(job.search.clone()));
                }
            }
            Progress::Stopped | Progress::Done => {}
        }
    }

    fn message(&self, analyser: &mut Analyser<G>, services: &Services) -> [String; 2] {
        let translator = &services.translator;
        let game = &self.report.games[self.ply];
        let sentence = match (self.report.comment(self.ply, services), &self.progress) {
            // A review opens at the end, where the result alone would not say why nothing more comes.
            (_, Progress::Waiting(_)) if game.outcome().is_some() => analyser.no_answer(game, translator),
            (Some(comment), _) => return comment,
            (None, Progress::Running(_)) => translator.text("state-thinking"),
            (None, Progress::Waiting(_)) => analyser.no_answer(game, translator),
            (None, Progress::Stopped | Progress::Done) => String::new(),
        };
        [String::new(), sentence]
    }

    /// Turns to the last mistake, unless the player has already moved from the end.
    fn finish(&mut self) {
        self.progress = Progress::Done;
        if self.ply == self.report.actions.len() {
            self.ply = (0..self.ply).rfind(|&ply| self.report.mistake(ply).is_some()).unwrap_or(self.ply);
        }
    }
}
