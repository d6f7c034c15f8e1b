//! Shiziqi as the parlour knows it.

use std::sync::Arc;

use egui::{Painter, Rect};
use fastrand::Rng;
use shiziqi_ai::{Level, Opponent};
use shiziqi_play::{Player, Ratings, SavedGame};
use shiziqi_rules::shiziqi::{Ending, GameTextError, Move, MoveError, Position, Shiziqi, Side};
use shiziqi_rules::{Game, plain_text};

use super::coaching::Coaching;
use super::setup::{OpponentChoice, Setup};
use super::{Exit, texts};
use crate::screens::board::{BoardGame, GameScreen, Seating, seats};
use crate::services::{Services, Settings, Sound, Translator};
use crate::tools::GameSummary;
use crate::widgets::dialog::Question;
use crate::widgets::palette::EARTH;
use crate::widgets::{Pebble, SideColour};

/// After 30 moves each without a capture, the players are told that they can agree a draw.
const LONG_QUIET: usize = 60;

impl BoardGame for Shiziqi {
    type Setup = Setup;
    type Coaching = Coaching;
    type Exit = Exit;
    type MoveRejection = MoveError;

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
            Some(Player::Computer(level)) => OpponentChoice::Computer(level),
            Some(Player::Perfect) => OpponentChoice::Perfect,
            _ => OpponentChoice::Person,
        };
        let board = self.position().board();
        Setup { opponent, my_colour: seating.me, first: self.turn(), board, clock_minutes: seating.minutes }
    }

    fn is_set_up(&self) -> bool {
        self.position() != Position::start(self.position().board(), self.turn())
    }

    /// Master keeps Perfect's seat until its table is ready.
    fn computer(setup: &Setup, services: &Services) -> Option<Arc<dyn Opponent<Self>>> {
        match setup.opponent {
            OpponentChoice::Computer(level) => Some((services.platform.computer)(level)),
            OpponentChoice::Perfect => Some((services.platform.computer)(Level::Master)),
            OpponentChoice::Person => None,
        }
    }

    fn levels() -> Vec<Player> {
        Ratings::levels().collect()
    }

    fn colour(&self, seat: Side) -> SideColour {
        seat.into()
    }

    fn paint_tray(&self, painter: &Painter, tray: Rect, side: Side, Services { translator, .. }: &Services) -> String {
        let left = self.position().stones(side).len();
        for (centre, shape) in seats::paint_earth(painter, tray, self.position().board().size(), left).zip(0..) {
            if usize::from(shape) < left {
                Pebble::paint_shadow(painter, centre, 9.0, 0.0, 0.8);
                Pebble { side: Some(side), shape }.paint(painter, centre, 9.0, 1.0);
            } else {
                painter.circle_stroke(centre, 6.5, (1.0, EARTH.gamma_multiply(0.55)));
            }
        }
        translator.format("stones-left", [("side", translator.colour(side).into()), ("count", left.into())])
    }

    fn list_entry(&self, mv: Move, _: &Services) -> (SideColour, String) {
        (self.turn().into(), format!("{}. {mv}", self.moves().len() + 1))
    }

    fn sound(&self, mv: Move) -> Sound {
        if mv.captures().is_empty() { Sound::Move } else { Sound::Capture }
    }

    fn objection(error: MoveError, translator: &Translator) -> String {
        texts::refusal(error, translator)
    }

    fn reason(ending: Ending) -> &'static str {
        match ending {
            Ending::TooFewStones => "reason-stones",
            Ending::Blockade => "reason-blockade",
            Ending::Repetition => "reason-repetition",
        }
    }

    fn summarise(saved: &SavedGame, translator: &Translator) -> GameSummary {
        let (count, size) = (saved.moves().split_whitespace().count(), saved.start().split('/').count());
        let details = translator.format("history-moves", [("count", count.into()), ("size", size.into())]);
        GameSummary::of_two(Self::COLOURS, details)
    }

    fn unreadable(error: &GameTextError, translator: &Translator) -> String {
        texts::unreadable(error, translator)
    }

    /// A mistyped move, such as `c1-c3`, would be two good ones at five in a row.
    fn recognises(text: &str) -> bool {
        let is_a_step =
            |word: &str| matches!(word.as_bytes(), [b'a'..=b'e', b'1'..=b'5', b'a'..=b'e', b'1'..=b'5', ..]);
        plain_text(text).replace('-', "").split([' ', '.', '\n']).any(is_a_step)
    }

    fn is_helped(screen: &GameScreen<Self>, services: &Services) -> bool {
        services.settings.mark_moves || services.settings.warn_of_losing || screen.has_a_stand_in()
    }

    fn warning(screen: &GameScreen<Self>, mv: Move, services: &Services) -> Option<Question> {
        screen.warning(mv, services)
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
