//! What the panel says while a number is being made.

use std::cmp::Ordering;

use shiziqi_rules::arithmetic::{Input, Mode, Sign, Sum, Sums};

use crate::screens::solo::Status;
use crate::services::{Translator, say};
use crate::widgets::Icon;
use crate::widgets::panel::PanelButton;

/// Why the last thing that the player tried did not work.
#[derive(Clone, Copy)]
pub enum Remark {
    Wrong(Sum),
    PlayExists,
    NeedsCard,
    NeedsSign,
}

/// The sum and its real value. A division that is not exact has its remainder.
pub fn worked_out(sum: Sum, translator: &Translator) -> String {
    match sum.rest {
        Some((Sign::Divide, by)) if !sum.value().is_integer() => {
            say!(translator, "sums-remainder", sum = sum.to_string(), whole = sum.first / by, rest = sum.first % by)
        }
        Some(_) => format!("{sum} = {}", sum.value()),
        None => sum.to_string(),
    }
}

/// The cards that the hints so far have given away.
pub fn hinted_places(game: &Sums) -> Vec<usize> {
    let count = usize::from(game.hint_stage().saturating_sub(1));
    if count == 0 {
        return Vec::new();
    }
    game.plays().pop().into_iter().flat_map(|play| play.places()).take(count).collect()
}

fn hint(game: &Sums, translator: &Translator) -> String {
    let play = game.plays().pop();
    let Some(sum) = play.and_then(|play| game.sum(play)) else {
        return translator.text(if game.stock() > 0 { "sums-hint-draw" } else { "sums-hint-pass" });
    };
    let shown = hinted_places(game).first().map_or(0, |&place| game.hand(false)[place].rank);
    match (game.hint_stage(), sum.rest) {
        (1, None) => translator.text("sums-hint-single"),
        (_, None) => say!(translator, "sums-hint-play", rank = sum.first),
        (1, Some((sign, _))) => say!(translator, "sums-hint-sign", sign = sign.symbol().to_string()),
        (2, Some((sign, _))) => say!(translator, "sums-hint-card", rank = shown, sign = sign.symbol().to_string()),
        _ => worked_out(sum, translator),
    }
}

fn message(game: &Sums, remark: Option<Remark>, translator: &Translator) -> [String; 2] {
    let number = game.target();
    let (headline, body) = match remark {
        _ if game.is_computers_turn() => {
            ("sums-computers-turn", say!(translator, "sums-computer-makes", number = number))
        }
        Some(Remark::Wrong(sum)) => {
            let key = if sum.rest.is_some() { "sums-wrong" } else { "sums-wrong-card" };
            ("sums-not-quite", say!(translator, key, sum = worked_out(sum, translator), number = number))
        }
        Some(Remark::PlayExists) => ("sums-look-again", say!(translator, "sums-play-exists", number = number)),
        Some(Remark::NeedsCard) => ("sums-make", translator.text("sums-needs-card")),
        Some(Remark::NeedsSign) => ("sums-make", translator.text("sums-needs-sign")),
        None if game.hint_stage() > 0 => ("sums-make", hint(game, translator)),
        None if game.hand(false).is_empty() => ("sums-make", translator.text("sums-draw-first")),
        None => match game.last_turn(true) {
            Some(Some(sum)) => {
                ("sums-make", say!(translator, "sums-computer-played", sum = worked_out(sum, translator)))
            }
            Some(None) => ("sums-make", translator.text("sums-computer-passed")),
            None => ("sums-make", translator.text("sums-guide")),
        },
    };
    [say!(translator, headline, number = number), body]
}

pub fn status(game: &Sums, remark: Option<Remark>, translator: &Translator) -> Status<Input> {
    let [headline, body] = message(game, remark, translator);
    let mut figures = vec![("sums-cards", game.hand(false).len().to_string())];
    if game.options().mode == Mode::AgainstComputer {
        figures.push(("sums-computer", game.hand(true).len().to_string()));
    }
    figures.push(("sums-draws", game.draws().to_string()));
    let button =
        |input, key, icon| PanelButton::new(input, translator.text(key), icon).enabled(!game.is_computers_turn());
    let draw =
        if game.stock() == 0 && game.options().mode == Mode::AgainstComputer { "sums-pass" } else { "sums-draw" };
    let row = vec![button(Input::Draw, draw, Icon::Plus), button(Input::Hint, "hint", Icon::Question)];
    let buttons = Vec::from_iter(game.outcome().is_none().then_some(row));
    Status { figures, headline, body, buttons, ..Status::default() }
}

/// A headline and a sentence.
pub fn ending(game: &Sums, translator: &Translator) -> [String; 2] {
    let [mine, other] = [false, true].map(|is_computers| game.hand(is_computers).len());
    let keys = match (game.options().mode, game.outcome()) {
        (Mode::Practice, Some(Ordering::Greater)) => ["sums-all-played", "sums-won"],
        (Mode::Practice, _) => ["sums-stock-empty", "sums-stuck"],
        (_, Some(Ordering::Greater)) if mine == 0 => ["result-you", "sums-won"],
        (_, Some(Ordering::Less)) if other == 0 => ["result-computer", "sums-computer-out"],
        (_, Some(Ordering::Greater)) => ["result-you", "sums-by-passes"],
        (_, Some(Ordering::Less)) => ["result-computer", "sums-by-passes"],
        _ => ["sums-tie", "sums-by-passes"],
    };
    keys.map(|key| say!(translator, key, draws = game.draws(), mine = mine, other = other))
}
