//! What the panel says in a round of 24.

use egui::Id;
use shiziqi_rules::arithmetic::{Fraction, Input, MAX_CHARS, Make24, Mistake, Mode, Sign, SyntaxError};

use crate::screens::solo::Status;
use crate::services::{Translator, say};
use crate::widgets::Icon;
use crate::widgets::panel::{PanelButton, Seat};

#[derive(Clone, Copy)]
pub enum Remark {
    Syntax(SyntaxError),
    Mistake(Mistake),
    /// How the hand before this one ended.
    LastHand,
}

pub fn friend(is_second: bool, translator: &Translator) -> String {
    translator.text(if is_second { "make24-right" } else { "make24-left" })
}

fn seat_name(game: &Make24, is_second: bool, translator: &Translator) -> String {
    match game.options().mode {
        Mode::RaceFriend => friend(is_second, translator),
        _ => translator.text(if is_second { "sums-computer" } else { "make24-you" }),
    }
}

pub fn step_text((left, sign, right): (Fraction, Sign, Fraction)) -> String {
    let number = |value: Fraction| if value.is_integer() { value.to_string() } else { format!("({value})") };
    format!("{} {} {}", number(left), sign.symbol(), number(right))
}

/// First the last step, then the first, and then the whole.
fn hint(game: &Make24, translator: &Translator) -> Option<String> {
    let solution = game.solutions().first()?;
    let steps = solution.steps();
    let aim = say!(translator, "make24-hint-aim", step = step_text(*steps.last()?));
    match game.hint_stage() {
        0 => None,
        1 => Some(aim),
        2 => Some(format!("{aim}\n{}", say!(translator, "make24-hint-begin", step = step_text(*steps.first()?)))),
        _ => Some(format!("{solution:#} = 24")),
    }
}

fn explain(remark: Remark, game: &Make24, translator: &Translator) -> [String; 2] {
    let (key, detail) = match remark {
        Remark::LastHand => {
            let answer = game.finished().last().and_then(|hand| hand.answer.as_ref());
            let headline = translator.text(if answer.is_some() { "make24-made" } else { "make24-skipped" });
            return [headline, translator.text("make24-new-cards")];
        }
        Remark::Syntax(SyntaxError::TooLong) => ("make24-too-long", MAX_CHARS.to_string()),
        Remark::Syntax(SyntaxError::Unknown(sign)) => ("make24-unknown", sign.to_string()),
        Remark::Syntax(SyntaxError::NotACard(number)) => ("make24-not-a-card", number.to_string()),
        Remark::Syntax(SyntaxError::TooManyNumbers) => ("make24-too-many", String::new()),
        Remark::Syntax(SyntaxError::MissingNumber) => ("make24-missing-number", String::new()),
        Remark::Syntax(SyntaxError::MissingSign) => ("make24-missing-sign", String::new()),
        Remark::Syntax(SyntaxError::UnmatchedBracket) => ("make24-brackets", String::new()),
        Remark::Mistake(Mistake::Value(value)) => ("make24-wrong", value.to_string()),
        Remark::Mistake(Mistake::NotInHand(number)) => ("make24-not-a-card", number.to_string()),
        Remark::Mistake(Mistake::UsedTooOften(number)) => ("make24-too-often", number.to_string()),
        Remark::Mistake(Mistake::Unused(number)) => ("make24-unused", number.to_string()),
        Remark::Mistake(Mistake::DivisionByZero | Mistake::PlayExists) => ("make24-zero", String::new()),
    };
    [translator.text("sums-not-quite"), say!(translator, key, detail = detail)]
}

fn message(game: &Make24, remark: Option<Remark>, translator: &Translator) -> [String; 2] {
    let name = |is_second| seat_name(game, is_second, translator);
    if let Some(result) = game.result() {
        let headline = match result.winner {
            None => translator.text("make24-skipped"),
            Some(false) if game.options().mode != Mode::RaceFriend => translator.text("make24-made"),
            Some(true) if game.options().mode != Mode::RaceFriend => translator.text("make24-beaten"),
            Some(is_second) => say!(translator, "make24-point", name = name(is_second)),
        };
        return [headline, String::new()];
    }
    match (remark, game.claim()) {
        (Some(remark), _) => explain(remark, game, translator),
        (None, Some(seat)) => [say!(translator, "make24-claimed", name = name(seat)), translator.text("make24-guide")],
        _ if !game.may_answer() => ["make24-who", "make24-claim-guide"].map(|key| translator.text(key)),
        _ => {
            [translator.text("make24-make"), hint(game, translator).unwrap_or_else(|| translator.text("make24-guide"))]
        }
    }
}

pub fn status(game: &Make24, remark: Option<Remark>, translator: &Translator) -> Status<Input> {
    let mode = game.options().mode;
    let seat = |is_second: bool| {
        let name = seat_name(game, is_second, translator);
        let lit = game
            .result()
            .map_or(game.claim().is_none_or(|seat| seat == is_second), |hand| hand.winner == Some(is_second));
        Seat {
            id: Id::unique(("racer", is_second)),
            lamp_label: say!(translator, if lit { "lamp-lit" } else { "lamp-dark" }, side = name.as_str()),
            name,
            state: String::new(),
            clock: game.points(is_second).to_string(),
            clock_note: String::new(),
            is_clock_low: false,
            lit,
        }
    };
    let hand = game.finished().len() + usize::from(game.result().is_none());
    let mut figures =
        Vec::from_iter((mode == Mode::FiveHands).then(|| ("make24-hand", format!("{hand}/{}", Make24::GOAL))));
    figures.extend((!mode.is_race()).then(|| ("make24-solved", game.points(false).to_string())));
    let skip = if mode == Mode::RaceComputer || game.claim().is_some() { "make24-give-up" } else { "make24-skip" };
    let mut row = vec![PanelButton::new(Input::Skip, translator.text(skip), Icon::Last)];
    if mode != Mode::RaceFriend {
        row.push(PanelButton::new(Input::Hint, translator.text("hint"), Icon::Question).enabled(game.may_hint()));
    }
    let [headline, body] = message(game, remark, translator);
    Status {
        seats: if mode.is_race() { vec![seat(false), seat(true)] } else { Vec::new() },
        figures,
        // When the computer will have its answer is not for the player to know.
        countdown: game.ticks_left().filter(|_| mode != Mode::RaceComputer),
        headline,
        body,
        buttons: Vec::from_iter(game.result().is_none().then_some(row)),
        ..Status::default()
    }
}

/// A headline and a sentence.
pub fn ending(game: &Make24, translator: &Translator) -> [String; 2] {
    let [first, second] = [false, true].map(|seat| game.points(seat));
    let keys = match game.options().mode {
        Mode::RaceFriend => ["make24-winner", "make24-race-result"],
        Mode::RaceComputer => [if first > second { "result-you" } else { "result-computer" }, "make24-race-result"],
        Mode::Timed => ["solo-time-up", "make24-result"],
        _ => ["make24-round-over", "make24-result"],
    };
    let name = friend(second > first, translator);
    keys.map(|key| say!(translator, key, count = first, other = second, name = name.as_str()))
}
