//! Xiangqi as the parlour knows it.

use std::sync::Arc;

use egui::{Align2, FontId, Painter, Rect, vec2};
use fastrand::Rng;
use shiziqi_ai::xiangqi::{Computer, Estimate, ExternalEngine};
use shiziqi_ai::{Evaluation, Level, Opponent};
use shiziqi_play::{Record, SavedGame};
use shiziqi_rules::xiangqi::{Colour, Ending, GameTextError, Kind, Move, Piece, Position, Xiangqi, write_pgn};
use shiziqi_rules::{Game, Notes};

use super::board::paint_piece;
use super::setup::Setup;
use super::{Exit, MoveRejection, texts};
use crate::screens::board::analysis::{Advice, Analysable, BackgroundAnalysis, Leaving, Search, all_cores};
use crate::screens::board::{BoardGame, ENGINE_TIME, Format, OpponentChoice, Seating};
use crate::services::{Services, Settings, Sound, Translator, profiles};
use crate::tools::GameSummary;
use crate::widgets::SideColour;
use crate::widgets::palette::{BLUE, WHITE};

const TOUCH_MOVE: &str = "touch_move";

impl BoardGame for Xiangqi {
    type Setup = Setup;
    type Coaching = BackgroundAnalysis<Self>;
    type Exit = Exit;
    type MoveRejection = MoveRejection;

    const COLOURS: [SideColour; 2] = [SideColour::Red, SideColour::Black];
    const BACK: Exit = Exit::Leave(Leaving::Back);
    const REVIEW: Exit = Exit::Review;
    const EXTENSIONS: &'static [&'static str] = &["pgn", "wxf", "fen", "xqf", "cbr", "PGN", "XQF"];
    const FORMATS: &'static [Format<Self>] =
        &[Format { keys: ["save-pgn", "kind-pgn"], extension: "pgn", write: as_pgn }];

    fn stored_setup(settings: &mut Settings) -> &mut Setup {
        &mut settings.xiangqi
    }

    fn seating(setup: &Setup) -> Seating<Colour> {
        Seating {
            rival: setup.opponent.player(setup.engine.as_deref()),
            me: setup.my_colour,
            minutes: setup.clock_minutes,
        }
    }

    fn start(_: &Setup, _: &mut Rng) -> Self {
        Self::default()
    }

    fn start_alike(_: &Setup, _: &Setup) -> bool {
        true
    }

    fn setup_for(&self, Seating { rival, me, minutes }: Seating<Colour>, rest: &Setup) -> Setup {
        Setup {
            opponent: OpponentChoice::of(rival, rest.engine.as_deref()),
            my_colour: me,
            clock_minutes: minutes,
            ..rest.clone()
        }
    }

    fn customs(setup: &Setup) -> Vec<String> {
        setup.touch_move.then(|| TOUCH_MOVE.into()).into_iter().collect()
    }

    fn adopt_customs(setup: &mut Setup, customs: &[String]) {
        setup.touch_move = customs.iter().any(|custom| custom == TOUCH_MOVE);
    }

    fn takes_moves_back(setup: &Setup) -> bool {
        !setup.touch_move
    }

    fn is_set_up(&self) -> bool {
        *self.position() != Position::start()
    }

    fn computer(setup: &Setup, _: &Services) -> Option<Arc<dyn Opponent<Self>>> {
        Some(match setup.opponent {
            OpponentChoice::Computer(level) => Arc::new(Computer::new(level).with_threads(all_cores())),
            OpponentChoice::Engine => Arc::new(ExternalEngine::new(setup.engine.as_ref()?, [""; 0], ENGINE_TIME)),
            OpponentChoice::Person => return None,
        })
    }

    fn colour(&self, seat: Colour) -> SideColour {
        seat.into()
    }

    /// A side's general, and then what it has taken.
    fn paint_tray(&self, painter: &Painter, tray: Rect, colour: Colour, services: &Services) -> String {
        let count =
            |kind: Kind| self.captures().iter().filter(|&&piece| piece == Piece { colour: !colour, kind }).count();
        let taken: Vec<(Kind, usize)> =
            Kind::ALL.into_iter().rev().map(|kind| (kind, count(kind))).filter(|&(_, count)| count > 0).collect();
        let (first, has_pictures) = (tray.left_center() + vec2(13.0, 0.0), services.settings.xiangqi_looks.pictures);
        paint_piece(painter, Piece { colour, kind: Kind::General }, first, 13.0, has_pictures, 1.0);
        let pitch = ((tray.width() - 52.0) / taken.len().saturating_sub(1).max(1) as f32).min(21.0);
        for (place, &(kind, count)) in taken.iter().enumerate().rev() {
            let centre = first + vec2(29.0 + pitch * place as f32, 0.0);
            paint_piece(painter, Piece { colour: !colour, kind }, centre, 10.0, has_pictures, 1.0);
            if count > 1 {
                painter.circle_filled(centre + vec2(3.0, 11.0), 6.0, BLUE);
                painter.text(centre + vec2(3.0, 10.5), Align2::CENTER_CENTER, count, FontId::proportional(11.0), WHITE);
            }
        }
        let total: usize = taken.iter().map(|&(_, count)| count).sum();
        services
            .translator
            .format("pieces-taken", [("side", services.translator.colour(colour).into()), ("count", total.into())])
    }

    fn list_entry(&self, mv: Move, services: &Services) -> (SideColour, String) {
        (self.turn().into(), format!("{}. {}", self.move_number(), self.name(mv, services)))
    }

    /// Red's move and Black's answer share a number, as in the move list.
    fn review_place(&self, ply: usize, last: usize, translator: &Translator) -> String {
        let black_begins = usize::from(self.turn() == Colour::Black);
        let number = |ply: usize| self.move_number() as usize + (ply + black_begins).saturating_sub(1) / 2;
        translator.format("review-round", [("number", number(ply).into()), ("count", number(last).into())])
    }

    fn sound(&self, _: Move) -> Sound {
        match self.last_capture() {
            _ if self.position().is_in_check() => Sound::Check,
            Some(_) => Sound::Capture,
            None => Sound::Move,
        }
    }

    fn objection(objection: MoveRejection, translator: &Translator) -> String {
        match objection {
            MoveRejection::Rule(error) => texts::refusal(error, translator),
            MoveRejection::MustMove => translator.text("touch-must-move"),
            MoveRejection::MustCapture => translator.text("touch-must-capture"),
        }
    }

    fn reason(ending: Ending) -> &'static str {
        match ending {
            Ending::Checkmate => "reason-checkmate",
            Ending::Stalemate => "reason-blockade",
            Ending::PerpetualCheck => "reason-perpetual-check",
            Ending::PerpetualChase => "reason-perpetual-chase",
            Ending::NoCapture => "reason-no-capture",
            Ending::NoAttackers => "reason-no-attackers",
            _ => "reason-repetition",
        }
    }

    fn summarise(saved: &SavedGame, translator: &Translator) -> GameSummary {
        let count = saved.moves().split_whitespace().count();
        let details = translator.format("move-count", [("count", count.into())]);
        GameSummary::of_two(Self::COLOURS, details)
    }

    fn tagged_name(&self, seat: Colour, notes: &Notes) -> Option<String> {
        let name = if seat == Colour::Red { notes.tag("Red").or(notes.tag("White")) } else { notes.tag("Black") };
        name.map(profiles::one_line).filter(|name| !name.is_empty())
    }

    fn unreadable(error: &GameTextError, translator: &Translator) -> String {
        texts::unreadable(error, translator)
    }

    fn recognises(text: &str) -> bool {
        Self::is_own_format(text)
    }
}

impl Analysable for Xiangqi {
    fn judge(services: &Services) -> Search<Self> {
        let advice = |Estimate { best, line, prospect, depth, .. }| Advice { action: best, line, prospect, depth };
        if let Some(program) = &services.settings.xiangqi_looks.analyst {
            let engine = ExternalEngine::new(program, [""; 0], ENGINE_TIME);
            return Arc::new(move |game, time, stop, tell| {
                let mut has_spoken = false;
                let chosen = engine.analyse(game, time, stop, &mut |found| {
                    has_spoken = true;
                    tell(advice(found));
                });
                // A move from its book, or a forced one, comes with no opinion.
                if let Some(action) = chosen.ok().filter(|_| !has_spoken) {
                    tell(Advice { action, line: vec![action], prospect: Evaluation::Chance(0.5), depth: 0 });
                }
            });
        }
        let master = Computer::new(Level::Master).with_threads(all_cores());
        Arc::new(move |game, time, stop, tell| {
            let mut report = |estimate| tell(advice(estimate));
            master.clone().with_time(time).analyse(game, &game.actions(), stop, &mut report).map(report);
        })
    }

    fn name(&self, mv: Move, services: &Services) -> String {
        self.position().write_move(mv, services.settings.xiangqi_looks.style(&services.translator))
    }
}

/// A game that came from a file keeps that file's tags. Any other gets its players and its date.
fn as_pgn(record: &Record<Xiangqi>, [red, black]: [String; 2]) -> String {
    let mut written = record.written();
    if written.notes.tags.is_empty() && !record.terms().players.is_empty() {
        let date = record.terms().began.split(' ').next().unwrap_or_default().replace('-', ".");
        written.notes.tags = vec![("Date".into(), date), ("Red".into(), red), ("Black".into(), black)];
    }
    write_pgn(&written)
}
