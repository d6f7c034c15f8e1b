//! Why? The coach on any move of a game, or on another that the player tries in its place.

use egui::Ui;

use super::explainer::Explainer;
use super::presenter::Presenter;
use crate::screens::board::analysis::{Analyser, verdicts};
use crate::screens::board::board_area::BoardArea;
use crate::screens::board::board_game::BoardGame;
use crate::screens::board::mode::{Beneath, Destination, Mode};
use crate::screens::board::view::{BoardInput, MoveRejection, Scene};
use crate::services::Services;
use crate::widgets::panel::{self, PanelButton};
use crate::widgets::{Icon, Mood, Speech, menus};

pub struct WhyMode<G: BoardGame> {
    /// The game after each number of actions, as far as it is not over.
    games: Vec<G>,
    actions: Vec<G::Action>,
    ply: usize,
    /// The action that is explained. With none, the board waits for one.
    action: Option<G::Action>,
    home: G::Seat,
    beneath: Beneath,
    explainer: Explainer<G>,
    presenter: Presenter<G>,
    has_numbers: bool,
    /// Whether Show me starts as soon as there is an explanation.
    is_show_due: bool,
    rejection: Option<MoveRejection>,
}

#[derive(Clone, Copy)]
enum Command {
    ShowMe,
    Numbers,
    GoTo(usize),
    TryAnother,
    Leave,
}

impl<G: BoardGame> WhyMode<G> {
    pub fn new(start: G, actions: Vec<G::Action>, home: G::Seat, beneath: Beneath) -> Self {
        let mut game = start.clone();
        let mut games = vec![start];
        games.extend(
            actions
                .iter()
                .map_while(|&action| (game.apply(action).is_ok() && game.outcome().is_none()).then(|| game.clone())),
        );
        Self {
            action: None,
            games,
            actions,
            ply: 0,
            home,
            beneath,
            explainer: Explainer::default(),
            presenter: Presenter::default(),
            has_numbers: false,
            is_show_due: false,
            rejection: None,
        }
    }

    /// Turns to the last of the first `made` actions, or to the last that is this seat's.
    pub fn at_last_move(self, made: usize, whose: Option<G::Seat>) -> Self {
        let is_wanted = |&ply: &usize| whose.is_none_or(|seat| self.games[ply].turn() == seat);
        let Some(ply) = (0..made.min(self.games.len())).rfind(is_wanted) else { return self };
        Self { ply, action: self.actions.get(ply).copied(), ..self }
    }

    /// Turns to the end of the game, and plays through what `action` would do there.
    pub fn showing(self, action: G::Action) -> Self {
        Self { ply: self.games.len() - 1, action: Some(action), is_show_due: true, ..self }
    }

    fn show_panel(&self, ui: &mut Ui, analyser: &mut Analyser<G>, services: &Services) -> Option<Command> {
        let translator = &services.translator;
        let game = &self.games[self.ply];
        let explanation = self.action.and_then(|action| self.explainer.of(game, action));
        let button = |command, key, icon: Option<Icon>| PanelButton::new(command, translator.text(key), icon);
        let numbers = if self.has_numbers { "why-no-numbers" } else { "why-numbers" };
        let show_me = self.presenter.button(Command::ShowMe, translator).primary().enabled(explanation.is_some());
        // Only a table has a count of moves to give.
        let numbers =
            analyser.has_tablebase().then(|| button(Command::Numbers, numbers, None).enabled(explanation.is_some()));
        let rows = vec![
            [show_me].into_iter().chain(numbers).collect(),
            vec![
                button(Command::GoTo(self.ply.saturating_sub(1)), "step-back", Some(Icon::Back)).enabled(self.ply > 0),
                button(Command::GoTo(self.ply + 1), "step-forward", Some(Icon::Forward))
                    .enabled(self.ply + 1 < self.games.len()),
            ],
            vec![
                button(Command::TryAnother, "why-try", None).enabled(self.action.is_some()),
                button(Command::Leave, self.beneath.leave_button(), None),
            ],
        ];
        let speech = match explanation {
            Some(explanation) => {
                let mut body = (explanation.sentence)(translator);
                // A refutation's sentence leaves this out, since a puzzle shows it too.
                if let Some(&better) = explanation.better.first().filter(|_| explanation.is_refutation) {
                    body += "\n";
                    body += &translator.format("why-better", [("move", game.move_name(better, services).into())]);
                }
                if let Some(value) = explanation.value.filter(|_| self.has_numbers) {
                    body += "\n";
                    let (side, value) = (translator.colour(game.colour_to_move()), verdicts::value(value, translator));
                    body += &translator.format("why-value", [("side", side.into()), ("value", value.into())]);
                }
                let headline = self
                    .presenter
                    .caption(explanation, translator)
                    .unwrap_or_else(|| translator.text(explanation.idea));
                let is_bad = explanation.is_refutation || !explanation.better.is_empty();
                Speech { mood: if is_bad { Mood::Surprised } else { Mood::Calm }, headline, body }
            }
            None => Speech::calm(String::new(), self.prompt(analyser, services)),
        };
        let side = ("side", translator.colour(game.colour_to_move()).into());
        let subtitle = match self.action {
            Some(action) => {
                let key = if self.actions.get(self.ply) == Some(&action) { "why-played" } else { "why-tried" };
                let number = ("number", game.next_move_number(self.ply).into());
                translator.format(key, [side, number, ("move", game.move_name(action, services).into())])
            }
            None => String::new(),
        };
        panel::show(ui, |mut column| {
            column.titles(&translator.text("why"), &subtitle);
            let chosen = column.buttons(rows);
            speech.show(column);
            chosen
        })
    }

    /// What to say while there is no explanation.
    fn prompt(&self, analyser: &mut Analyser<G>, services: &Services) -> String {
        let translator = &services.translator;
        let game = &self.games[self.ply];
        match (self.action, self.rejection) {
            (None, Some(rejection)) => rejection.text(translator),
            (None, None) => translator.text_for_side("why-prompt", game.colour_to_move()),
            _ if self.explainer.is_working() => translator.text("state-thinking"),
            _ => analyser.no_answer(game, translator),
        }
    }
}

impl<G: BoardGame> Mode<G> for WhyMode<G> {
    fn show(
        &mut self,
        ui: &mut Ui,
        board: &mut BoardArea<G>,
        analyser: &mut Analyser<G>,
        services: &mut Services,
    ) -> Option<Destination<G>> {
        if let Some(action) = self.action {
            let reply = self.actions.get(self.ply + 1).filter(|_| self.actions.get(self.ply) == Some(&action));
            self.explainer.update(&self.games[self.ply], action, reply.copied(), analyser, services);
        }
        let chosen = self.show_panel(ui, analyser, services);
        let keyed = menus::ply_from_keys(ui, self.ply, self.games.len() - 1).filter(|_| self.action.is_some());
        let command = chosen.or(keyed.map(Command::GoTo));
        let game = &self.games[self.ply];
        match self.action.and_then(|action| self.explainer.of(game, action)) {
            Some(explanation) => {
                if std::mem::take(&mut self.is_show_due) || matches!(command, Some(Command::ShowMe)) {
                    self.presenter.toggle(game, explanation, services);
                }
                self.presenter.show(ui, board, (game, explanation), self.home, services);
            }
            None => {
                let is_playable = self.action.is_none() && game.outcome().is_none();
                let scene = Scene { is_playable, hint: self.action, ..Scene::of(game, self.home) };
                if let Some(input) = board.show(ui, &scene, services) {
                    self.rejection = input.rejection();
                    if let BoardInput::Played(action) = input {
                        self.action = Some(action);
                    }
                }
            }
        }
        match command? {
            Command::ShowMe => return None,
            Command::Numbers => {
                self.has_numbers ^= true;
                return None;
            }
            Command::GoTo(ply) => {
                self.ply = ply.min(self.games.len() - 1);
                self.action = self.actions.get(self.ply).copied();
            }
            Command::TryAnother => self.action = None,
            Command::Leave => return Some(Destination::Back),
        }
        self.presenter = Presenter::default();
        self.rejection = None;
        ui.ctx().request_repaint();
        None
    }
}
