//! The game's things, in the player's language.

use shiziqi_play::{Player, Record, Sheet};
use shiziqi_rules::Game;
use shiziqi_rules::doudizhu::{Card, Deal, Kind, Multiplier, Play, Rank, Refusal, Scoring, Seat, Suit};

use crate::services::{Words, profiles};
use crate::tools::Summary;

/// How many turns after `me` a seat comes.
pub fn turns_after(seat: Seat, me: Seat) -> usize {
    (seat.index() + 4 - me.index()) % 4
}

/// A computer, by where it sits.
pub fn position(seat: Seat, me: Seat, words: &Words) -> String {
    words.say(["seat-me", "seat-right", "seat-across", "seat-left"][turns_after(seat, me)])
}

pub fn player(record: &Record<Deal>, seat: Seat, me: Seat, words: &Words) -> String {
    match record.player(seat) {
        Player::Remote { name, .. } if name.is_empty() => position(seat, me, words),
        named @ (Player::Named(_) | Player::Remote { .. }) => profiles::name(named, words),
        _ => position(seat, me, words),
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

pub fn role(deal: &Deal, seat: Seat, words: &Words) -> Option<String> {
    deal.landlord().map(|landlord| words.say(if seat == landlord { "role-landlord" } else { "role-farmer" }))
}

pub fn rank(rank: Rank, words: &Words) -> String {
    match rank {
        Rank::SMALL_JOKER => words.say("card-small-joker"),
        Rank::BIG_JOKER => words.say("card-big-joker"),
        _ => rank.to_string().replace('T', "10"),
    }
}

pub fn card(card: Card, words: &Words) -> String {
    let key = |suit| match suit {
        Suit::Diamonds => "card-diamonds",
        Suit::Clubs => "card-clubs",
        Suit::Hearts => "card-hearts",
        Suit::Spades => "card-spades",
    };
    let rank = rank(card.rank(), words);
    card.suit().map_or(rank.clone(), |suit| words.fill(key(suit), [("rank", rank.into())]))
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

/// Its kind, with its length where that can vary.
pub fn play(play: Play, words: &Words) -> String {
    let (kind, count) = (words.say(kind_key(play.kind())), play.ranks().len());
    let varies = play.kind() == Kind::Bomb || play.kind().shape().is_some_and(|(_, fewest)| fewest > 1);
    if varies { words.fill("play-of", [("kind", kind.into()), ("count", count.into())]) } else { kind }
}

pub fn refusal(refusal: Refusal, words: &Words) -> String {
    let about = |key, last: Play| {
        words.fill(key, [("play", play(last, words).into()), ("rank", rank(last.rank(), words).into())])
    };
    match refusal {
        Refusal::TooLow(last) | Refusal::OtherKind(last) if last.kind() == Kind::KingBomb => {
            words.say("refused-king-bomb")
        }
        Refusal::TooLow(last) | Refusal::OtherKind(last) if last.is_a_bomb() => about("refused-weak-bomb", last),
        Refusal::TooLow(last) => about("refused-too-low", last),
        Refusal::OtherKind(last) => about("refused-other-kind", last),
        Refusal::MustLead => words.say("refused-must-lead"),
        Refusal::LowBid => words.say("refused-low-bid"),
        Refusal::WrongStage => words.say("refused-bid-first"),
        _ => words.say("refused-no-play"),
    }
}

/// How a finished deal's score came about.
pub fn reckoning(deal: &Deal, words: &Words) -> Option<String> {
    let settlement = deal.settlement()?;
    if deal.series().scoring == Scoring::Points {
        return Some(words.say("reckoning-points"));
    }
    let name = |multiplier: Multiplier| match multiplier {
        Multiplier::Bomb(count) => words.fill("times-bomb", [("count", count.into())]),
        Multiplier::KingBomb => words.say("play-king-bomb"),
        Multiplier::Spring => words.say("times-spring"),
        _ => words.say("times-counter-spring"),
    };
    let factor = |multiplier: Multiplier| {
        words.fill("times", [("factor", multiplier.factor().into()), ("cause", name(multiplier).into())])
    };
    let factors: String = deal.multipliers().into_iter().map(|multiplier| format!(" {}", factor(multiplier))).collect();
    let stake = || ("stake", settlement.stake.into());
    let factors = if factors.is_empty() {
        factors
    } else {
        words.fill("reckoning-product", [("factors", factors.into()), stake()])
    };
    let sum = words.fill("reckoning-stakes", [("bid", deal.bid().into()), ("factors", factors.into())]);
    let shares = if settlement.has_landlord_won { "reckoning-landlord" } else { "reckoning-farmers" };
    Some(format!("{sum}\n{}", words.fill(shares, [stake()])))
}

pub fn result(deal: &Deal, words: &Words) -> String {
    words.say(deal.settlement().map_or("result-no-bid", |settlement| {
        if settlement.has_landlord_won { "result-landlord" } else { "result-farmers" }
    }))
}

pub fn summarise(sheet: &Sheet, words: &Words) -> Summary {
    let Ok(record) = sheet.record::<Deal>() else {
        return Summary::told([words.say("cause-nonsense"), String::new()], String::new());
    };
    let (deal, me) = (record.game(), own_seat(&record));
    let part = [player(&record, me, me, words), role(deal, me, words).unwrap_or_default()].join(" · ");
    if deal.outcome().is_none() {
        return Summary::told([part, words.say("deal-unfinished")], String::new());
    }
    let gain = deal.settlement().map(|settlement| format!("{:+}", settlement.gains[me.index()])).unwrap_or_default();
    Summary::told(
        [part, result(deal, words)],
        format!("{} {gain}", words.say(if has_won(&record, me) { "standing-won" } else { "standing-lost" })),
    )
}
