//! Going over a game: its value at each move, and the moves that changed the outcome.

use egui::Ui;
use shiziqi_ai::shiziqi::{Analysis, TableError};
use shiziqi_play::Task;
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Move, Position, Shiziqi, Side, Value};

use super::board::{BoardView, Scene};
use super::coach::hedged;
use super::tablebase::Tables;
use super::{Exit, texts};
use crate::screens::board::graph::GraphPoint;
use crate::screens::board::review_panel::{self, Step};
use crate::services::{Services, Translator};
use crate::widgets::palette::{GREEN, RED};

pub struct Review {
    game: Shiziqi,
    home: Side,
    /// The moves made before the position on show.
    ply: usize,
    /// One for each position of the game, once they are all ready.
    analyses: Vec<Analysis>,
    task: Option<Task<Result<Vec<Analysis>, TableError>>>,
}

impl Review {
    pub fn new(game: Shiziqi, home: Side) -> Self {
        Self { ply: game.moves().len(), game, home, analyses: Vec::new(), task: None }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        view: &mut BoardView,
        tables: &mut Tables,
        services: &mut Services,
    ) -> Option<Exit> {
        self.analyse(tables, services);
        let comment = match self.analyses.get(self.ply) {
            Some(analysis) => self.comment(analysis, &services.translator),
            None if self.task.is_some() => [String::new(), services.translator.text("state-thinking")],
            None => [String::new(), tables.excuse(self.game.position().board(), &services.translator)],
        };
        let (middle, playable) =
            ((!self.analyses.is_empty()).then_some("graph-draw"), self.game.rewound(self.ply).outcome().is_none());
        let mv = review_panel::show(
            ui,
            (&self.game.rewound(0), &self.plot()),
            (self.ply, playable),
            middle,
            comment,
            &services.translator,
        );

        let previous = self.ply.checked_sub(1).map(|ply| self.game.moves()[ply]);
        let mut scene = Scene::of(self.game.positions()[self.ply], previous, self.home);
        if let Some((played, better)) = self.mistake(self.ply) {
            scene.arrows = vec![(played, RED), (better, GREEN)];
        }
        view.show(ui, &scene, services);
        match mv? {
            Step::GoTo(ply) => self.ply = ply,
            Step::TryAgain => return Some(Exit::Retry { ply: self.ply }),
            Step::Leave => return Some(Exit::Back),
        }
        ui.ctx().request_repaint();
        None
    }

    /// Once the values are in, it turns to the move that decided the game.
    fn analyse(&mut self, tables: &mut Tables, services: &Services) {
        let board = self.game.position().board();
        if self.analyses.is_empty() && self.task.is_none() {
            self.task = tables.table(board).map(|table| {
                let game = self.game.clone();
                Task::start(&services.wake, move |stop| {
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
                tables.report_damage(board);
            }
            None => {}
        }
    }

    /// The move that was played at `ply` and a best one, if the one played changed the outcome.
    fn mistake(&self, ply: usize) -> Option<(Move, Move)> {
        let (analysis, &played) = self.analyses.get(ply).zip(self.game.moves().get(ply))?;
        Some(played).filter(|&mv| analysis.is_mistake(mv)).zip(analysis.best_moves().next())
    }

    fn mistakes(&self) -> impl Iterator<Item = usize> {
        (0..self.analyses.len()).filter(|&ply| self.mistake(ply).is_some())
    }

    fn plot(&self) -> Vec<GraphPoint> {
        let moment = |(ply, position): (usize, &Position)| {
            let value = self.analyses.get(ply).map(|analysis| analysis.value);
            GraphPoint {
                lead: value.map_or(0.0, |value| lead(value, position.turn())),
                mistake: self.mistake(ply).is_some(),
            }
        };
        self.game.positions().iter().enumerate().map(moment).collect()
    }

    fn comment(&self, analysis: &Analysis, translator: &Translator) -> [String; 2] {
        let mover = self.game.positions()[self.ply].turn();
        let Some((played, better)) = self.mistake(self.ply) else {
            return [String::new(), hedged(texts::prospect(analysis.value, mover, translator), analysis, translator)];
        };
        let outcome = |mv: Move| texts::value(analysis.value_of(mv).unwrap_or(Value::Draw), translator).into();
        let args = [
            ("played", played.to_string().into()),
            ("played-value", outcome(played)),
            ("better", better.to_string().into()),
            ("better-value", outcome(better)),
        ];
        let key = if analysis.value == Value::Draw { "review-lost-draw" } else { "review-lost-win" };
        [translator.text_for_side(key, mover), hedged(translator.format("review-mistake", args), analysis, translator)]
    }
}

/// From -1, where White has won, to 1. A nearer end is further from the middle.
fn lead(value: Value, turn: Side) -> f32 {
    let (Value::Win(plies) | Value::Loss(plies)) = value else { return 0.0 };
    let for_black = f32::from(value.sign()) * if turn == Side::Black { 1.0 } else { -1.0 };
    for_black * (0.35 + 0.65 * (-f32::from(plies) / 30.0).exp())
}
