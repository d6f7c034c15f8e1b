//! Shiziqi as the parlour knows it.

use std::sync::Arc;

use egui::{Painter, Rect};
use fastrand::Rng;
use shiziqi_ai::{Level, Opponent};
use shiziqi_play::{Player, Ratings, Sheet};
use shiziqi_rules::shiziqi::{Ending, GameTextError, Move, MoveError, Position, Shiziqi, Side};
use shiziqi_rules::{Game, plain_text};

use super::coaching::Coaching;
use super::setup::{Rival, Setup};
use super::{Exit, texts};
use crate::screens::board::{BoardGame, GameScreen, Seating, seats};
use crate::services::{Settings, Shell, Sound, Words};
use crate::tools::Summary;
use crate::widgets::dialog::Question;
use crate::widgets::palette::EARTH;
use crate::widgets::{Hue, Pebble};

/// After 30 moves each without a capture, the players are told that they can agree a draw.
const LONG_QUIET: usize = 60;

impl BoardGame for Shiziqi {
    type Setup = Setup;
    type Coaching = Coaching;
    type Exit = Exit;
    type Objection = MoveError;

    const BACK: Exit = Exit::Back;
    const REVIEW: Exit = Exit::Review;

    fn stored_setup(settings: &mut Settings) -> &mut Setup {
        &mut settings.shiziqi
    }

    fn seating(setup: &Setup) -> Seating<Side> {
        Seating { rival: setup.opponent.computer(), me: setup.my_colour, minutes: setup.clock_minutes }
    }

    fn start(setup: &Setup, _: &mut Rng) -> Self {
        Self::new(Position::start(setup.board, setup.first))
    }

    fn start_alike(a: &Setup, b: &Setup) -> bool {
        (a.board, a.first) == (b.board, b.first)
    }

    fn setup_for(&self, seating: Seating<Side>, _: &Setup) -> Setup {
        let opponent = match seating.rival {
            Some(Player::Computer(level)) => Rival::Computer(level),
            Some(Player::Perfect) => Rival::Perfect,
            _ => Rival::Person,
        };
        let board = self.position().board();
        Setup { opponent, my_colour: seating.me, first: self.turn(), board, clock_minutes: seating.minutes }
    }

    fn is_set_up(&self) -> bool {
        self.position() != Position::start(self.position().board(), self.turn())
    }

    /// Master keeps Perfect's seat until its table is ready.
    fn computer(setup: &Setup, shell: &Shell) -> Option<Arc<dyn Opponent<Self>>> {
        match setup.opponent {
            Rival::Computer(level) => Some((shell.surroundings.computer)(level)),
            Rival::Perfect => Some((shell.surroundings.computer)(Level::Master)),
            Rival::Person => None,
        }
    }

    fn levels() -> Vec<Player> {
        Ratings::levels().collect()
    }

    fn colour(&self, seat: Side) -> Hue {
        seat.into()
    }

    fn paint_tray(&self, painter: &Painter, tray: Rect, side: Side, Shell { words, .. }: &Shell) -> String {
        let left = self.position().stones(side).len();
        for (centre, shape) in seats::paint_earth(painter, tray, self.position().board().size(), left).zip(0..) {
            if usize::from(shape) < left {
                Pebble::paint_shadow(painter, centre, 9.0, 0.0, 0.8);
                Pebble { side: Some(side), shape }.paint(painter, centre, 9.0, 1.0);
            } else {
                painter.circle_stroke(centre, 6.5, (1.0, EARTH.gamma_multiply(0.55)));
            }
        }
        words.fill("stones-left", [("side", words.colour(side).into()), ("count", left.into())])
    }

    fn list_entry(&self, step: Move, _: &Shell) -> (Hue, String) {
        (self.turn().into(), format!("{}. {step}", self.moves().len() + 1))
    }

    fn sound(&self, step: Move) -> Sound {
        if step.captures().is_empty() { Sound::Move } else { Sound::Capture }
    }

    fn objection(error: MoveError, words: &Words) -> String {
        texts::refusal(error, words)
    }

    fn reason(ending: Ending) -> &'static str {
        match ending {
            Ending::TooFewStones => "reason-stones",
            Ending::Blockade => "reason-blockade",
            Ending::Repetition => "reason-repetition",
        }
    }

    fn summarise(sheet: &Sheet, words: &Words) -> Summary {
        let (count, size) = (sheet.moves().split_whitespace().count(), sheet.start().split('/').count());
        let details = words.fill("history-moves", [("count", count.into()), ("size", size.into())]);
        Summary::of_two(Self::COLOURS, details)
    }

    fn unreadable(error: &GameTextError, words: &Words) -> String {
        texts::unreadable(error, words)
    }

    /// A mistyped move, such as `c1-c3`, would be two good ones at five in a row.
    fn recognises(text: &str) -> bool {
        let is_a_step =
            |word: &str| matches!(word.as_bytes(), [b'a'..=b'e', b'1'..=b'5', b'a'..=b'e', b'1'..=b'5', ..]);
        plain_text(text).replace('-', "").split([' ', '.', '\n']).any(is_a_step)
    }

    fn is_helped(screen: &GameScreen<Self>, shell: &Shell) -> bool {
        shell.settings.mark_moves || shell.settings.warn_of_losing || screen.has_a_stand_in()
    }

    fn warning(screen: &GameScreen<Self>, step: Move, shell: &Shell) -> Option<Question> {
        screen.warning(step, shell)
    }

    fn after_event(screen: &mut GameScreen<Self>, is_new: bool) {
        if is_new {
            screen.own_up_to_a_stand_in();
        }
        if screen.awaits_a_person() && !screen.coaching.draw_mentioned && screen.game().repeatable().len() > LONG_QUIET
        {
            screen.coaching.draw_mentioned = true;
            screen.say("draw-possible");
        }
    }
}
