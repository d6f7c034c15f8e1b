//! The game's things, in the player's language.

use shiziqi_play::{Player, Record, SavedGame};
use shiziqi_rules::Game;
use shiziqi_rules::doudizhu::{Card, Deal, Kind, Multiplier, Play, Rank, Refusal, Scoring, Seat, Suit};

use crate::screens::GameSummary;
use crate::services::{Translator, names};

/// How many turns after `me` a seat comes.
pub fn turns_after(seat: Seat, me: Seat) -> usize {
    (seat.index() + 4 - me.index()) % 4
}

/// A computer, by where it sits.
pub fn position(seat: Seat, me: Seat, translator: &Translator) -> String {
    translator.text(["seat-me", "seat-right", "seat-across", "seat-left"][turns_after(seat, me)])
}

pub fn player(record: &Record<Deal>, seat: Seat, me: Seat, translator: &Translator) -> String {
    match record.player(seat) {
        Player::Remote { name, .. } if name.is_empty() => position(seat, me, translator),
        named @ (Player::Named(_) | Player::Remote { .. }) => names::name(named, translator),
        _ => position(seat, me, translator),
    }
}

/// The seat of whoever kept this record.
pub fn own_seat(record: &Record<Deal>) -> Seat {
    Seat::ALL
        .into_iter()
        .find(|&seat| matches!(record.player(seat), Player::Guest | Player::Named(_)))
        .unwrap_or(Seat::ALL[0])
}

pub fn has_won(record: &Record<Deal>, seat: Seat) -> bool {
    record.winner().is_some_and(|winner| record.game().are_allies(winner, seat))
}

pub fn role(deal: &Deal, seat: Seat, translator: &Translator) -> Option<String> {
    deal.landlord().map(|landlord| translator.text(if seat == landlord { "role-landlord" } else { "role-farmer" }))
}

pub fn rank(rank: Rank, translator: &Translator) -> String {
    match rank {
        Rank::SMALL_JOKER => translator.text("card-small-joker"),
        Rank::BIG_JOKER => translator.text("card-big-joker"),
        _ => rank.to_string().replace('T', "10"),
    }
}

pub fn card(card: Card, translator: &Translator) -> String {
    let key = |suit| match suit {
        Suit::Diamonds => "card-diamonds",
        Suit::Clubs => "card-clubs",
        Suit::Hearts => "card-hearts",
        Suit::Spades => "card-spades",
    };
    let rank = rank(card.rank(), translator);
    card.suit().map_or(rank.clone(), |suit| translator.format(key(suit), [("rank", rank.into())]))
}

pub fn kind_key(kind: Kind) -> &'static str {
    match kind {
        Kind::Single => "play-single",
        Kind::Pair => "play-pair",
        Kind::Triple => "play-triple",
        Kind::TripleWithPair => "play-triple-with-pair",
        Kind::Straight => "play-straight",
        Kind::PairRun => "play-pair-run",
        Kind::TripleRun => "play-triple-run",
        Kind::Aeroplane => "play-aeroplane",
        Kind::Bomb => "play-bomb",
        Kind::KingBomb => "play-king-bomb",
    }
}

/// A play's kind, with its length where that can vary.
pub fn play(play: Play, translator: &Translator) -> String {
    let kind = translator.text(kind_key(play.kind()));
    let count = play.ranks().len();
    let varies = play.kind() == Kind::Bomb || play.kind().shape().is_some_and(|(_, fewest)| fewest > 1);
    if varies { translator.format("play-of", [("kind", kind.into()), ("count", count.into())]) } else { kind }
}

pub fn refusal(refusal: Refusal, translator: &Translator) -> String {
    let about = |key, last: Play| {
        translator
            .format(key, [("play", play(last, translator).into()), ("rank", rank(last.rank(), translator).into())])
    };
    match refusal {
        Refusal::TooLow(last) | Refusal::OtherKind(last) if last.kind() == Kind::KingBomb => {
            translator.text("refused-king-bomb")
        }
        Refusal::TooLow(last) | Refusal::OtherKind(last) if last.is_a_bomb() => about("refused-weak-bomb", last),
        Refusal::TooLow(last) => about("refused-too-low", last),
        Refusal::OtherKind(last) => about("refused-other-kind", last),
        Refusal::MustLead => translator.text("refused-must-lead"),
        Refusal::LowBid => translator.text("refused-low-bid"),
        Refusal::WrongStage => translator.text("refused-bid-first"),
        _ => translator.text("refused-no-play"),
    }
}

/// How a finished deal's score came about.
pub fn reckoning(deal: &Deal, translator: &Translator) -> Option<String> {
    let settlement = deal.settlement()?;
    if deal.series().scoring == Scoring::Points {
        return Some(translator.text("reckoning-points"));
    }
    let name = |multiplier: Multiplier| match multiplier {
        Multiplier::Bomb(count) => translator.format("times-bomb", [("count", count.into())]),
        Multiplier::KingBomb => translator.text("play-king-bomb"),
        Multiplier::Spring => translator.text("times-spring"),
        _ => translator.text("times-counter-spring"),
    };
    let factor = |multiplier: Multiplier| {
        translator.format("times", [("factor", multiplier.factor().into()), ("cause", name(multiplier).into())])
    };
    let factors: String = deal.multipliers().into_iter().map(|multiplier| format!(" {}", factor(multiplier))).collect();
    let stake = || ("stake", settlement.stake.into());
    let factors = if factors.is_empty() {
        factors
    } else {
        translator.format("reckoning-product", [("factors", factors.into()), stake()])
    };
    let sum = translator.format("reckoning-stakes", [("bid", deal.bid().into()), ("factors", factors.into())]);
    let shares = if settlement.has_landlord_won { "reckoning-landlord" } else { "reckoning-farmers" };
    Some(format!("{sum}\n{}", translator.format(shares, [stake()])))
}

pub fn result(deal: &Deal, translator: &Translator) -> String {
    translator.text(deal.settlement().map_or("result-no-bid", |settlement| {
        if settlement.has_landlord_won { "result-landlord" } else { "result-farmers" }
    }))
}

pub fn summarise(saved: &SavedGame, translator: &Translator) -> GameSummary {
    let Ok(record) = saved.record::<Deal>() else {
        return GameSummary::with_text([translator.text("cause-nonsense"), String::new()], String::new());
    };
    let deal = record.game();
    let me = own_seat(&record);
    let part = [player(&record, me, me, translator), role(deal, me, translator).unwrap_or_default()].join(" · ");
    if deal.outcome().is_none() {
        return GameSummary::with_text([part, translator.text("deal-unfinished")], String::new());
    }
    let gain = deal.settlement().map(|settlement| format!("{:+}", settlement.gains[me.index()])).unwrap_or_default();
    GameSummary::with_text(
        [part, result(deal, translator)],
        format!("{} {gain}", translator.text(if has_won(&record, me) { "standing-won" } else { "standing-lost" })),
    )
}
