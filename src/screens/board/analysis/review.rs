//! Going over a game: the judge's estimate at each move, and the moves that cost the most.

use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use egui::Ui;
use shiziqi_ai::Evaluation;
use shiziqi_play::Task;

use super::{Advice, Analysable, Leaving, excuse, result, to_text};
use crate::screens::board::graph::GraphPoint;
use crate::screens::board::play::GameScreen;
use crate::screens::board::review_panel::{self, Step};
use crate::services::Services;

const TIME_FOR_A_POSITION: Duration = Duration::from_millis(120);
/// A move that gives away this share of the points is a mistake.
const COSTLY: f32 = 0.25;

pub struct Review<G: Analysable> {
    actions: Vec<G::Action>,
    /// The game after each number of actions.
    games: Vec<G>,
    /// The same way, as they come in. A game that is over has none.
    estimates: Vec<Option<Advice<G>>>,
    ply: usize,
    arriving: Receiver<(usize, Advice<G>)>,
    task: Option<Task<()>>,
}

impl<G: Analysable> Review<G> {
    pub fn new(screen: &GameScreen<G>, services: &Services) -> Self {
        let (games, actions) = (screen.course(), screen.record().written().actions);
        let ((sender, arriving), to_judge, judge, wake) =
            (channel(), games.clone(), G::judge(services), services.wake.clone());
        // From the end, so that what is learnt of how the game went helps with the positions before.
        let task = Task::start(&services.wake, move |stop| {
            for (ply, game) in to_judge.iter().enumerate().rev().filter(|(_, game)| game.outcome().is_none()) {
                let mut last = None;
                judge(game, TIME_FOR_A_POSITION, stop, &mut |advice| last = Some(advice));
                let Some(advice) = last.filter(|_| !stop.is_raised()) else { return };
                if advice.depth > 0 {
                    sender.send((ply, advice)).ok();
                }
                wake.call();
            }
        });
        Self { estimates: vec![None; games.len()], ply: games.len() - 1, actions, games, arriving, task: Some(task) }
    }

    /// `board` draws a game, with the mistake that was made there and a better action.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        services: &mut Services,
        board: impl FnOnce(&mut Ui, &G, Option<(G::Action, G::Action)>, &mut Services),
    ) -> Option<Leaving<G>> {
        self.take_in();
        let moment = |ply| GraphPoint {
            lead: self.first_colours_share(ply).map_or(0.0, |share| 2.0 * share - 1.0),
            mistake: self.mistake(ply).is_some(),
        };
        let (moments, game): (Vec<GraphPoint>, _) =
            ((0..self.games.len()).map(moment).collect(), &self.games[self.ply]);
        let place = (self.ply, game.outcome().is_none());
        let mv = review_panel::show(
            ui,
            (&self.games[0], &moments),
            place,
            Some("graph-even"),
            self.comment(services),
            &services.translator,
        );
        board(ui, game, self.mistake(self.ply), services);
        match mv? {
            Step::GoTo(ply) => self.ply = ply,
            Step::TryAgain => return Some(Leaving::Retry(self.ply)),
            Step::Leave => return Some(Leaving::Back),
        }
        ui.ctx().request_repaint();
        None
    }

    /// Once all the estimates are in, it turns to the last mistake.
    fn take_in(&mut self) {
        let Some(task) = &mut self.task else { return };
        let is_done = task.take().is_some();
        self.arriving.try_iter().for_each(|(ply, estimate)| self.estimates[ply] = Some(estimate));
        if is_done {
            self.task = None;
            let last = (0..self.games.len()).rfind(|&ply| self.mistake(ply).is_some());
            self.ply = last.filter(|_| self.ply + 1 == self.games.len()).unwrap_or(self.ply);
        }
    }

    fn first_colours_share(&self, ply: usize) -> Option<f32> {
        let game = self.games.get(ply)?;
        let (colour, share) = match game.outcome().map(|outcome| outcome.winner) {
            Some(Some(winner)) => (game.colour(winner), 1.0),
            Some(None) => (G::COLOURS[0], 0.5),
            None => (game.colour_to_move(), self.estimates[ply].as_ref()?.prospect.share()),
        };
        Some(if colour == G::COLOURS[0] { share } else { 1.0 - share })
    }

    /// The action that was taken at `ply` and a better one, if it cost much.
    fn mistake(&self, ply: usize) -> Option<(G::Action, G::Action)> {
        let (played, better) = (*self.actions.get(ply)?, self.estimates[ply].as_ref()?.action);
        let (game, fall) = (&self.games[ply], self.first_colours_share(ply)? - self.first_colours_share(ply + 1)?);
        let cost = if game.colour(game.turn()) == G::COLOURS[0] { fall } else { -fall };
        (cost >= COSTLY && played != better).then_some((played, better))
    }

    fn comment(&self, services: &Services) -> [String; 2] {
        let (game, translator) = (&self.games[self.ply], &services.translator);
        let standing = |ply: usize| Some(to_text(&self.games[ply], self.estimates[ply].as_ref()?.prospect, translator));
        match (game.outcome(), standing(self.ply), self.mistake(self.ply)) {
            (Some(outcome), ..) => [String::new(), result(game, outcome.winner, translator)],
            (_, None, _) => [String::new(), excuse(self.task.is_some(), translator)],
            (_, Some(before), None) => [String::new(), before],
            (_, Some(before), Some((played, better))) => {
                let was_won = matches!(self.estimates[self.ply], Some(Advice { prospect: Evaluation::Win(_), .. }));
                let args = [
                    ("played", game.name(played, services).into()),
                    ("after", standing(self.ply + 1).unwrap_or_default().into()),
                    ("better", game.name(better, services).into()),
                    ("before", before.into()),
                ];
                let headline = translator.text_for_side(
                    if was_won { "review-lost-win" } else { "review-lost-draw" },
                    game.colour(game.turn()),
                );
                [headline, translator.format("review-stone", args)]
            }
        }
    }
}
