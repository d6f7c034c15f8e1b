//! What the panel says and offers at each stage of an opening rule.

use shiziqi_rules::Side;
use shiziqi_rules::gomoku::{Action, Gomoku, OpeningRule, Stage};

use crate::services::Translator;

pub fn rule_key(rule: OpeningRule) -> &'static str {
    match rule {
        OpeningRule::Swap2 => "opening-swap2",
        OpeningRule::Soosyrv8 => "opening-soosyrv",
        OpeningRule::Taraguchi10 => "opening-taraguchi",
        OpeningRule::Chinese => "opening-chinese",
        _ => "opening-swap",
    }
}

/// The key of a rule's short description.
pub fn about_key(rule: OpeningRule) -> &'static str {
    match rule {
        OpeningRule::Swap2 => "about-swap2",
        OpeningRule::Soosyrv8 => "about-soosyrv",
        OpeningRule::Taraguchi10 => "about-taraguchi",
        OpeningRule::Chinese => "about-chinese",
        _ => "about-swap",
    }
}

/// What the seat to move has to do, or `None` once the opening has nothing more to say.
pub fn guidance(game: &Gomoku, is_screen_shared: bool, translator: &Translator) -> Option<String> {
    let side = game.position().turn();
    let news = game.has_just_swapped().then_some(if is_screen_shared { "guide-swapped-both" } else { "guide-swapped" });
    let keys = news.into_iter().chain(step_keys(game, game.opening_rule()?).iter().copied());
    let args = || {
        [
            ("side", translator.colour(side).into()),
            ("other", translator.colour(!side).into()),
            ("number", (game.stones().len() + 1).into()),
            ("count", game.fifths().unwrap_or(0).into()),
            ("next", (game.offers().len() + 1).into()),
        ]
    };
    let lines: Vec<String> = keys.map(|key| translator.format(key, args())).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}

/// What the other player is doing, if that takes several actions.
pub fn progress(game: &Gomoku, translator: &Translator) -> Option<String> {
    let count = game.fifths().filter(|_| game.stage() == Stage::Offering)?;
    Some(translator.format("guide-offering", [("next", (game.offers().len() + 1).into()), ("count", count.into())]))
}

fn step_keys(game: &Gomoku, rule: OpeningRule) -> &'static [&'static str] {
    use OpeningRule::{Chinese, Soosyrv8, Swap2, Taraguchi10};

    match (game.stage(), rule, game.stones().len()) {
        (Stage::Laying, Swap2, 0 | 1 | 3) => &["guide-lay-anywhere"],
        (Stage::Laying, Taraguchi10, 0) => &["guide-lay-centre"],
        (Stage::Laying, Taraguchi10, _) => &["guide-lay-dot"],
        (Stage::Laying, Soosyrv8, 3) => &["guide-lay-fourth"],
        (Stage::Laying, ..) => &["guide-lay"],
        (Stage::Declaring, ..) => &["guide-declare"],
        (Stage::SwapOrPlay, Swap2, 3) => &["guide-swap", "guide-add-two"],
        (Stage::SwapOrPlay, Soosyrv8, _) => &["guide-swap", "guide-then-declare"],
        (Stage::SwapOrPlay, Chinese, _) => &["guide-declared", "guide-swap"],
        (Stage::SwapOrPlay, Taraguchi10, 1..=3) => &["guide-swap-dot"],
        (Stage::SwapOrPlay, Taraguchi10, 4) => &["guide-swap-dot", "guide-offer-ten"],
        (Stage::SwapOrPlay, ..) => &["guide-swap"],
        (Stage::SwapOrOffer, ..) => &["guide-declared", "guide-swap-or-offer"],
        (Stage::Offering, ..) if game.offers().is_empty() => &["guide-offer"],
        (Stage::Offering, ..) => &["guide-offer-next"],
        (Stage::Keeping, ..) => &["guide-keep"],
        _ if game.has_just_swapped() || (game.stones().len() == 5 && game.fifths().is_some()) => &["guide-play-on"],
        _ => &[],
    }
}

/// The label of the button for one of the game's [choices](Gomoku::choices).
pub fn button(game: &Gomoku, choice: Action, translator: &Translator) -> String {
    match choice {
        Action::Declare(count) if game.stage() == Stage::Declaring => count.to_string(),
        Action::Declare(_) => translator.text("offer-ten"),
        Action::AddTwo => translator.text("add-two"),
        _ => translator.text_for_side("swap", side_after_swap(game)),
    }
}

/// What a hint says of an action that names no point.
pub fn hint(game: &Gomoku, action: Action, translator: &Translator) -> Option<String> {
    match action {
        Action::Swap => Some(translator.text_for_side("hint-swap", side_after_swap(game))),
        Action::AddTwo => Some(translator.text("hint-add-two")),
        Action::Declare(count) => Some(translator.format("hint-declare", [("count", count.into())])),
        _ => None,
    }
}

/// The name of an action that puts no stone down.
pub fn action_name(action: Action, translator: &Translator) -> String {
    match action {
        Action::Offer(point) => translator.format("list-offer", [("point", point.to_string().into())]),
        Action::Declare(count) => translator.format("list-declare", [("count", count.into())]),
        Action::AddTwo => translator.text("add-two"),
        Action::Pass => translator.text("list-pass"),
        _ => translator.text("list-swap"),
    }
}

fn side_after_swap(game: &Gomoku) -> Side {
    !game.position().turn()
}
