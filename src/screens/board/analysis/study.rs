//! Trying moves for both sides, with the judge's verdict and its best line on show.

use std::time::Duration;

use egui::{Key, Modifiers, Ui};

use super::{Advice, Adviser, Judged, Leaving, excuse, in_words, result};
use crate::screens::board::puzzles::Try;
use crate::screens::board::seats;
use crate::services::{Shell, menus};
use crate::widgets::Icon;
use crate::widgets::panel::{self, Choice};

/// Then it rests, so that a window left open does not keep every core busy.
const TIME: Duration = Duration::from_secs(15);
const LONGEST_LINE: usize = 8;

pub struct Study<G: Judged> {
    game: G,
    /// What Undo goes back through.
    earlier: Vec<G>,
    home: G::Seat,
    adviser: Adviser<G>,
    objection: Option<G::Objection>,
}

#[derive(Clone, Copy)]
enum Command {
    Undo,
    PlayBest,
    PlayFrom,
    Leave,
}

impl<G: Judged> Study<G> {
    pub fn new(game: G, earlier: Vec<G>, home: G::Seat) -> Self {
        Self { game, earlier, home, adviser: Adviser::default(), objection: None }
    }

    /// `board` draws a game with the play that is expected, and gives what the player tried.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        board: impl FnOnce(&mut Ui, &G, &[G::Action], &mut Shell) -> Option<Try<G>>,
    ) -> Option<Leaving<G>> {
        self.adviser.consult(&self.game, TIME, shell);
        let mut advice = self.adviser.advice();
        advice.iter_mut().for_each(|advice| advice.line.truncate(LONGEST_LINE));
        let chosen = self.show_status(ui, advice.as_ref(), shell);
        let chosen = chosen.or_else(|| menus::pressed_with(ui, Modifiers::COMMAND, Key::Z).then_some(Command::Undo));
        let tried = board(ui, &self.game, advice.as_ref().map_or(&[], |advice| &advice.line), shell);
        let best = advice.map(|advice| Ok(advice.action)).filter(|_| matches!(chosen, Some(Command::PlayBest)));
        match (chosen, tried.or(best)) {
            (Some(Command::Leave), _) => return Some(Leaving::Back),
            (Some(Command::PlayFrom), _) => return Some(Leaving::PlayFrom(self.game.clone().into())),
            (Some(Command::Undo), _) => (self.game, self.objection) = (self.earlier.pop()?, None),
            (_, Some(Ok(action))) => {
                self.earlier.push(self.game.clone());
                self.objection = self.game.apply(action).ok().and(None);
                shell.play(self.game.sound(action));
            }
            (_, Some(Err(objection))) => self.objection = objection,
            (_, None) => return None,
        }
        ui.ctx().request_repaint();
        None
    }

    fn show_status(&self, ui: &mut Ui, advice: Option<&Advice<G>>, shell: &Shell) -> Option<Command> {
        let (words, is_playable) = (&shell.words, self.game.outcome().is_none());
        panel::show(ui, |mut column| {
            seats::show_plain(&mut column, &self.game, self.home, is_playable, shell);
            column.plaque(&words.say("analysis"));
            let key = if self.adviser.is_working() { "analysis-depth" } else { "analysis-done" };
            column.note(&advice.map_or(" ".into(), |advice| words.fill(key, [("depth", advice.depth.into())])));
            let choice = |command, key, icon: Option<Icon>| Choice::new(command, words.say(key), icon);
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
            column.message("", &self.comment(advice, shell));
            chosen
        })
    }

    fn comment(&self, advice: Option<&Advice<G>>, shell: &Shell) -> String {
        let (words, mut game) = (&shell.words, self.game.clone());
        match (self.objection, self.game.outcome(), advice) {
            (Some(objection), ..) => G::objection(objection, words),
            (_, Some(outcome), _) => result(&game, outcome.winner, words),
            (.., Some(advice)) => {
                let names = advice
                    .line
                    .iter()
                    .map_while(|&action| Some(game.name(action, shell)).filter(|_| game.apply(action).is_ok()));
                let line = words.fill("best-line", [("moves", names.collect::<Vec<_>>().join(" ").into())]);
                format!("{}\n{line}", in_words(&self.game, advice.prospect, words))
            }
            _ => excuse(self.adviser.is_working(), words),
        }
    }
}
