//! Trying moves for both sides, with the judge's verdict and its best line on show.

use std::time::Duration;

use egui::{Key, Modifiers, Ui};

use super::{Advice, Analysable, BackgroundAnalysis, Leaving, excuse, result, to_text};
use crate::screens::board::puzzles::Try;
use crate::screens::board::seats;
use crate::services::{Services, menus};
use crate::widgets::Icon;
use crate::widgets::panel::{self, PanelButton};

/// Then it rests, so that a window left open does not keep every core busy.
const TIME: Duration = Duration::from_secs(15);
const MAX_LINE_MOVES: usize = 8;

pub struct Study<G: Analysable> {
    game: G,
    /// What Undo goes back through.
    earlier: Vec<G>,
    home: G::Seat,
    adviser: BackgroundAnalysis<G>,
    objection: Option<G::MoveRejection>,
}

#[derive(Clone, Copy)]
enum Command {
    Undo,
    PlayBest,
    PlayFrom,
    Leave,
}

impl<G: Analysable> Study<G> {
    pub fn new(game: G, earlier: Vec<G>, home: G::Seat) -> Self {
        Self { game, earlier, home, adviser: BackgroundAnalysis::default(), objection: None }
    }

    /// `board` draws a game with the play that is expected, and gives what the player tried.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        services: &mut Services,
        board: impl FnOnce(&mut Ui, &G, &[G::Action], &mut Services) -> Option<Try<G>>,
    ) -> Option<Leaving<G>> {
        self.adviser.consult(&self.game, TIME, services);
        let mut advice = self.adviser.advice();
        advice.iter_mut().for_each(|advice| advice.line.truncate(MAX_LINE_MOVES));
        let chosen = self.show_status(ui, advice.as_ref(), services);
        let chosen = chosen.or_else(|| menus::pressed_with(ui, Modifiers::COMMAND, Key::Z).then_some(Command::Undo));
        let tried = board(ui, &self.game, advice.as_ref().map_or(&[], |advice| &advice.line), services);
        let best = advice.map(|advice| Ok(advice.action)).filter(|_| matches!(chosen, Some(Command::PlayBest)));
        match (chosen, tried.or(best)) {
            (Some(Command::Leave), _) => return Some(Leaving::Back),
            (Some(Command::PlayFrom), _) => return Some(Leaving::PlayFrom(self.game.clone().into())),
            (Some(Command::Undo), _) => (self.game, self.objection) = (self.earlier.pop()?, None),
            (_, Some(Ok(action))) => {
                self.earlier.push(self.game.clone());
                self.objection = self.game.apply(action).ok().and(None);
                services.play(self.game.sound(action));
            }
            (_, Some(Err(objection))) => self.objection = objection,
            (_, None) => return None,
        }
        ui.ctx().request_repaint();
        None
    }

    fn show_status(&self, ui: &mut Ui, advice: Option<&Advice<G>>, services: &Services) -> Option<Command> {
        let (translator, is_playable) = (&services.translator, self.game.outcome().is_none());
        panel::show(ui, |mut column| {
            seats::show_plain(&mut column, &self.game, self.home, is_playable, services);
            column.heading(&translator.text("analysis"));
            let key = if self.adviser.is_working() { "analysis-depth" } else { "analysis-done" };
            column.note(&advice.map_or(" ".into(), |advice| translator.format(key, [("depth", advice.depth.into())])));
            let choice = |command, key, icon: Option<Icon>| PanelButton::new(command, translator.text(key), icon);
            let chosen = column.buttons(vec![
                vec![
                    choice(Command::Undo, "undo", Some(Icon::Undo)).enabled(!self.earlier.is_empty()),
                    choice(Command::PlayBest, "play-best", Some(Icon::Forward)).enabled(advice.is_some()),
                ],
                vec![
                    choice(Command::PlayFrom, "play-it-out", None).enabled(is_playable),
                    choice(Command::Leave, "back-to-game", None),
                ],
            ]);
            column.message("", &self.comment(advice, services));
            chosen
        })
    }

    fn comment(&self, advice: Option<&Advice<G>>, services: &Services) -> String {
        let (translator, mut game) = (&services.translator, self.game.clone());
        match (self.objection, self.game.outcome(), advice) {
            (Some(objection), ..) => G::objection(objection, translator),
            (_, Some(outcome), _) => result(&game, outcome.winner, translator),
            (.., Some(advice)) => {
                let names = advice
                    .line
                    .iter()
                    .map_while(|&action| Some(game.name(action, services)).filter(|_| game.apply(action).is_ok()));
                let line = translator.format("best-line", [("moves", names.collect::<Vec<_>>().join(" ").into())]);
                format!("{}\n{line}", to_text(&self.game, advice.prospect, translator))
            }
            _ => excuse(self.adviser.is_working(), translator),
        }
    }
}
