//! Five in a row as the parlour knows it.

use std::sync::Arc;

use egui::{Painter, Rect};
use fastrand::Rng;
use shiziqi_ai::gomoku::{Computer, Estimate, ExternalEngine};
use shiziqi_ai::{Level, Opponent};
use shiziqi_play::{Record, SavedGame, read_records_like};
use shiziqi_rules::gomoku::{
    Action, Ending, Foul, GameTextError, Gomoku, NamedOpening, Rule, Seat, Stage, write_psq, write_sgf,
};
use shiziqi_rules::{Game, Score, Side};

use super::setup::{Opening, Setup};
use super::{Exit, MoveRejection, texts};
use crate::screens::board::analysis::{Advice, Analysable, BackgroundAnalysis, Leaving, Search, all_cores};
use crate::screens::board::{BoardGame, ENGINE_TIME, Format, OpponentChoice, Read, Seating, seats};
use crate::services::{Services, Settings, Sound, Translator};
use crate::tools::GameSummary;
use crate::widgets::{Pebble, SideColour};

const FOULS_LOSE: &str = "fouls_lose";

impl BoardGame for Gomoku {
    type Setup = Setup;
    type Coaching = BackgroundAnalysis<Self>;
    type Exit = Exit;
    type MoveRejection = MoveRejection;

    const BACK: Exit = Exit::Leave(Leaving::Back);
    const REVIEW: Exit = Exit::Review;
    const EXTENSIONS: &'static [&'static str] = &["sgf", "psq", "rec"];
    const FORMATS: &'static [Format<Self>] = &[
        Format { keys: ["save-sgf", "kind-sgf"], extension: "sgf", write: as_sgf },
        Format {
            keys: ["save-psq", "kind-psq"],
            extension: "psq",
            write: |record, _| write_psq(record.game(), score_for_black(record)),
        },
    ];

    fn stored_setup(settings: &mut Settings) -> &mut Setup {
        &mut settings.gomoku
    }

    fn seating(setup: &Setup) -> Seating<Seat> {
        Seating {
            rival: setup.opponent.player(setup.engine.as_deref()),
            me: setup.my_seat,
            minutes: setup.clock_minutes,
        }
    }

    fn start(setup: &Setup, rng: &mut Rng) -> Self {
        let mut game =
            if setup.opening == Opening::Swap { Self::with_swap } else { Self::new }(setup.rule, setup.board);
        if setup.opening == Opening::Designated {
            let opening = setup.designated_opening().or_else(|| NamedOpening::all().nth(rng.usize(..26)));
            opening
                .iter()
                .flat_map(|named| named.stones(setup.board))
                .try_for_each(|stone| game.apply(Action::Place(stone)))
                .ok();
        }
        game
    }

    fn start_alike(a: &Setup, b: &Setup) -> bool {
        (a.rule, a.opening, a.designated, a.board) == (b.rule, b.opening, b.designated, b.board)
    }

    fn setup_for(&self, seating: Seating<Seat>, rest: &Setup) -> Setup {
        let opponent = OpponentChoice::of(seating.rival, rest.engine.as_deref());
        let opening = match self.stones().len() {
            _ if self.opens_with_swap() => Opening::Swap,
            3 if !self.is_set_up() => Opening::Designated,
            _ => Opening::Free,
        };
        let (rule, board) = (self.position().rule(), self.position().board());
        Setup { opponent, my_seat: seating.me, rule, opening, board, clock_minutes: seating.minutes, ..rest.clone() }
    }

    fn customs(setup: &Setup) -> Vec<String> {
        setup.fouls_lose.then(|| FOULS_LOSE.into()).into_iter().collect()
    }

    fn adopt_customs(setup: &mut Setup, customs: &[String]) {
        setup.fouls_lose = customs.iter().any(|custom| custom == FOULS_LOSE);
    }

    fn is_set_up(&self) -> bool {
        let is_designated =
            self.stones().len() == 3 && NamedOpening::of(self.position().board(), self.stones()).is_some();
        !self.stones().is_empty() && !is_designated
    }

    fn computer(setup: &Setup, _: &Services) -> Option<Arc<dyn Opponent<Self>>> {
        Some(match setup.opponent {
            OpponentChoice::Computer(level) => Arc::new(Computer::new(level).with_threads(all_cores())),
            OpponentChoice::Engine => Arc::new(ExternalEngine::new(setup.engine.as_ref()?, [""; 0], ENGINE_TIME)),
            OpponentChoice::Person => return None,
        })
    }

    fn colour(&self, seat: Seat) -> SideColour {
        self.colour_of(seat).into()
    }

    fn paint_tray(&self, painter: &Painter, tray: Rect, seat: Seat, Services { translator, .. }: &Services) -> String {
        let side = self.colour_of(seat);
        let played = (self.stones().len() + usize::from(side == Side::Black)) / 2;
        for (centre, shape) in seats::paint_earth(painter, tray, 1, played).zip(0..) {
            Pebble::paint_shadow(painter, centre, 9.0, 0.0, 0.8);
            Pebble { side: Some(side), shape }.paint(painter, centre, 9.0, 1.0);
        }
        translator.format("stones-left", [("side", translator.colour(side).into()), ("count", played.into())])
    }

    fn list_entry(&self, action: Action, Services { translator, .. }: &Services) -> (SideColour, String) {
        let text = match action {
            Action::Place(point) | Action::Keep(point) => format!("{}. {point}", self.stones().len() + 1),
            Action::Offer(point) => translator.format("list-offer", [("point", point.to_string().into())]),
            _ => translator.text("list-swap"),
        };
        (self.colour_to_move(), text)
    }

    fn sound(&self, action: Action) -> Sound {
        if action.stone().is_some() { Sound::Move } else { Sound::Select }
    }

    fn objection(objection: MoveRejection, translator: &Translator) -> String {
        texts::objection(objection, translator)
    }

    fn reason(ending: Ending) -> &'static str {
        match ending {
            Ending::Five(_) => "reason-five",
            Ending::Foul(Foul::DoubleThree) => "reason-threes",
            Ending::Foul(Foul::DoubleFour) => "reason-fours",
            Ending::Foul(Foul::Overline) => "reason-overline",
            _ => "reason-no-room",
        }
    }

    fn summarise(saved: &SavedGame, translator: &Translator) -> GameSummary {
        let rule = Rule::ALL.into_iter().find(|rule| saved.start().starts_with(&rule.to_string())).unwrap_or_default();
        let actions = saved.start().split_whitespace().chain(saved.moves().split_whitespace());
        let actions: Vec<Action> = actions.filter_map(|word| word.parse().ok()).collect();
        let count = actions.iter().filter_map(|action| action.stone()).count();
        let details = translator.format(
            "history-stones",
            [("rule", translator.text(texts::rule_key(rule)).into()), ("count", count.into())],
        );
        GameSummary::of_two(
            if actions.contains(&Action::Swap) { [SideColour::White, SideColour::Black] } else { Self::COLOURS },
            details,
        )
    }

    fn unreadable(error: &GameTextError, translator: &Translator) -> String {
        texts::unreadable(error, translator)
    }

    /// Most files name no rule. If the moves cannot be played under this game's, the others are tried.
    fn read_records(&self, text: &str) -> Read<Self> {
        let under = |rule| read_records_like(text, &Self::new(rule, self.position().board()));
        under(self.position().rule())
            .or_else(|error| Rule::ALL.into_iter().find_map(|rule| under(rule).ok()).ok_or(error))
    }

    fn recognises(text: &str) -> bool {
        Self::is_own_format(text) || Self::new(Rule::Freestyle, Default::default()).read_records(text).is_ok()
    }
}

impl Analysable for Gomoku {
    /// In an opening with a swap, the stone that it would play may not be the thing to do.
    fn judge(_: &Services) -> Search<Self> {
        let master = Computer::new(Level::Master).with_threads(all_cores());
        Arc::new(move |game, time, stop, tell| {
            let master = master.clone().with_time(time);
            let decision = (game.stage() != Stage::Play).then(|| master.choose(game, 0, stop).ok()).flatten();
            let mut report = |Estimate { best, line, prospect, depth, .. }| {
                let (action, line) =
                    (decision.unwrap_or(Action::Place(best)), line.into_iter().map(Action::Place).collect());
                tell(Advice { action, line, prospect, depth });
            };
            master.analyse(game.position(), game.stones(), stop, &mut report).map(report);
        })
    }

    fn colour_to_move(&self) -> SideColour {
        self.position().turn().into()
    }
}

/// Other programs' files know colours, and not seats.
fn score_for_black(record: &Record<Gomoku>) -> Option<Score> {
    record.finish().map(|_| match record.winner().map(|seat| record.game().colour_of(seat)) {
        Some(Side::Black) => Score::FirstMoverWon,
        Some(Side::White) => Score::FirstMoverLost,
        None => Score::Drawn,
    })
}

fn as_sgf(record: &Record<Gomoku>, names: [String; 2]) -> String {
    let names = Side::ALL.map(|side| names[record.game().seat_of(side) as usize].as_str());
    write_sgf(record.game(), score_for_black(record), names)
}
