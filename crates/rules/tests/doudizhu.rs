#![cfg(test)]

use std::collections::HashSet;

use fastrand::Rng;
use shiziqi_rules::doudizhu::*;
use shiziqi_rules::{Game, Notation};

fn play(text: &str) -> Option<Play> {
    Play::of(text.parse().unwrap())
}

/// Every play that the rule book's table gives, spelt out, whether or not a hand holds it.
fn is_spelt_as(ranks: Ranks, kind: Kind) -> bool {
    let text = ranks.to_string();
    let order = "3456789TJQKA";
    let with = |width: u8| {
        ranks.groups().filter(|&(_, count)| count == width).map(|(rank, _)| rank.to_string()).collect::<String>()
    };
    let is_only = |widths: &[u8]| ranks.groups().all(|(_, count)| widths.contains(&count));
    let is_a_run = |width, fewest| with(width).len() >= fewest && order.contains(&with(width));
    match kind {
        Kind::Single => text.len() == 1,
        Kind::Pair => text.len() == 2 && is_only(&[2]),
        Kind::Triple => text.len() == 3 && is_only(&[3]),
        Kind::TripleWithPair => text.len() == 5 && is_only(&[2, 3]),
        Kind::Straight => is_only(&[1]) && is_a_run(1, 5),
        Kind::PairRun => is_only(&[2]) && is_a_run(2, 3),
        Kind::TripleRun => is_only(&[3]) && is_a_run(3, 2),
        Kind::Aeroplane => is_only(&[2, 3]) && is_a_run(3, 2) && with(2).len() == with(3).len(),
        Kind::Bomb => text.len() >= 4 && ranks.groups().count() == 1,
        Kind::KingBomb => text == "ssbb",
    }
}

fn slow_kind(ranks: Ranks) -> Option<Kind> {
    use Kind::*;
    let kinds = [Single, Pair, Triple, TripleWithPair, Straight, PairRun, TripleRun, Aeroplane, Bomb, KingBomb];
    kinds.into_iter().find(|&kind| is_spelt_as(ranks, kind))
}

fn subsets(hand: Ranks) -> Vec<Ranks> {
    hand.groups().fold(vec![Ranks::NONE], |subsets, (rank, most)| {
        subsets.into_iter().flat_map(|subset| (0..=most).map(move |count| subset + Ranks::of(rank, count))).collect()
    })
}

#[test]
fn the_classifier_and_the_generator_agree_with_trying_every_subset() {
    let mut rng = Rng::with_seed(4);
    let mut kinds = HashSet::new();
    for _ in 0..80 {
        // Neighbouring ranks, so that there are runs, and few enough to try every subset of.
        let ranks = Rank::all().cycle().skip(rng.usize(..15)).take(7);
        let hand = ranks
            .fold(Ranks::NONE, |hand, rank| hand + Ranks::of(rank, rng.u8(..=4).max(rng.u8(..=2)).min(rank.copies())));
        let mut plays = Vec::new();
        for subset in subsets(hand) {
            assert_eq!(Play::of(subset).map(Play::kind), slow_kind(subset), "{subset}");
            plays.extend(Play::of(subset));
        }
        kinds.extend(plays.iter().map(|play| play.kind()));
        for last in [None].into_iter().chain(rng.choose_multiple(plays.iter().copied().map(Some), 15)) {
            let found = Play::all_in(hand, last);
            let wanted = plays.iter().copied().filter(|play| last.is_none_or(|last| play.beats(last)));
            assert_eq!(found.len(), wanted.clone().count(), "{hand} over {last:?}");
            assert_eq!(HashSet::<Play>::from_iter(found), wanted.collect(), "{hand} over {last:?}");
        }
        assert!(plays.iter().all(|&a| plays.iter().all(|&b| !(a.beats(b) && b.beats(a)))));
        assert!(plays.iter().all(|&other| other.kind() == Kind::KingBomb || play("ssbb").unwrap().beats(other)));
    }
    assert_eq!(kinds.len(), 10);
}

#[test]
fn what_is_no_play() {
    for text in [
        "",
        "sb",
        "ssb",
        "5557",
        "555577",
        "3456",
        "JQKA2",
        "3344",
        "KKAA22",
        "AAA222",
        "33344455",
        "3334445555",
        "33334444",
        "333555",
    ] {
        assert_eq!(play(text), None, "{text}");
    }
    assert_eq!(play("333444ssbb").map(Play::kind), Some(Kind::Aeroplane));
    assert_eq!("sss".parse::<Ranks>(), Err(BadCards::TooMany(Rank::SMALL_JOKER)));
}

#[test]
fn what_beats_what() {
    for (higher, lower) in [
        ("2", "A"),
        ("bb", "ss"),
        ("44433", "333AA"),
        ("3333", "bb"),
        ("33333", "2222"),
        ("ssbb", "22222222"),
        ("45678", "34567"),
    ] {
        assert!(
            play(higher).unwrap().beats(play(lower).unwrap()) && !play(lower).unwrap().beats(play(higher).unwrap()),
            "{higher}"
        );
    }
    for (a, b) in [("555AA", "55533"), ("456789", "34567"), ("555", "444KK"), ("ssbb", "ssbb"), ("44", "3")] {
        assert!(!play(a).unwrap().beats(play(b).unwrap()) && !play(b).unwrap().beats(play(a).unwrap()), "{a}");
    }
}

/// The decks in order: seat 0 has all the 3s, 4s and 5s and a 6, and the kept cards are four 2s and the jokers.
fn stacked(heading: &str) -> Deal {
    let pack: Vec<String> = Cards::DECKS.iter().map(|card| card.to_string()).collect();
    format!("{heading} first:0 totals:1,2,3,-6 {}", pack.chunks(25).map(<[_]>::concat).collect::<Vec<_>>().join(" "))
        .parse()
        .unwrap()
}

/// Plays are given by their ranks, and `.` is a pass.
fn after(mut deal: Deal, actions: &str) -> Result<Deal, Refusal> {
    for word in actions.split(' ') {
        let action = match word.parse() {
            Ok(ranks) => Action::Play(deal.hand(deal.turn()).unwrap().pick(ranks)),
            Err(_) => deal.read_action(&word.replace('.', "pass"))?,
        };
        deal.apply(action)?;
    }
    Ok(deal)
}

#[test]
fn the_highest_bid_after_one_round_or_any_three_takes_the_kept_cards() {
    let start = || stacked("stakes 0/0 passed:0");
    for (bids, landlord, bid) in [("bid:1 . bid:2 .", 2, 2), (". bid:3", 1, 3), (". . . bid:1", 3, 1)] {
        let deal = after(start(), bids).unwrap();
        assert_eq!((deal.landlord(), deal.turn().index(), deal.bid()), (Some(Seat::ALL[landlord]), landlord, bid));
        assert_eq!((deal.hand(deal.turn()).unwrap().len(), deal.kept().unwrap().len()), (33, 8));
    }
    for (actions, why) in [
        ("bid:2 bid:2", Refusal::LowBid),
        ("bid:4", Refusal::LowBid),
        ("3", Refusal::WrongStage),
        ("bid:3 .", Refusal::MustLead),
        ("bid:3 34", Refusal::NoPlay),
    ] {
        assert_eq!(after(start(), actions), Err(why), "{actions}");
    }
    assert!(matches!(after(start(), "bid:3 2 7"), Err(Refusal::TooLow(_))));
    assert!(matches!(after(start(), "bid:3 3 77"), Err(Refusal::OtherKind(_))));
    assert_eq!(after(start(), "bid:3").unwrap().read_action("7h"), Err(Refusal::NotHeld));
}

#[test]
fn the_stake_is_the_bid_times_every_multiplier() {
    let spring = "bid:2 . . . 33333333 . . . 444444 . . . 55555 . . . 55544 . . . 2222 . . . ssbb . . . 6";
    let deal = after(stacked("stakes 3/4 passed:1"), spring).unwrap();
    assert_eq!(
        deal.multipliers(),
        [Multiplier::Bomb(8), Multiplier::Bomb(6), Multiplier::KingBomb, Multiplier::Spring]
    );
    assert_eq!(deal.settlement().unwrap().gains, [216, -72, -72, -72]);
    assert_eq!((deal.series().totals, deal.series().passed, deal.series().is_over()), ([217, -70, -69, -78], 0, true));

    let counter_spring = "bid:1 . . . 6 6666666 . . . 77777777 . . . 88888888 . . . 99";
    let [stakes, points] =
        ["stakes", "points"].map(|scoring| after(stacked(&format!("{scoring} 0/0 passed:0")), counter_spring).unwrap());
    assert_eq!([stakes, points].map(|deal| deal.settlement().unwrap().gains), [[-108, 36, 36, 36], [3, 10, 10, 10]]);
}

#[test]
fn the_third_deal_with_no_bid_breaks_up_the_table() {
    let mut start = stacked("stakes 0/8 passed:0");
    let mut rng = Rng::with_seed(1);
    for is_broken_up in [false, false, true] {
        let end = after(start.clone(), ". . . .").unwrap();
        assert_eq!((end.outcome().unwrap().ending, end.series().is_over()), (Ending::NoBid, is_broken_up));
        start = start.dealt_again(&end, &mut || rng.u64(..));
    }
    assert_eq!(start.series(), Series::new(Scoring::Stakes, 8));
}

#[test]
fn a_seats_copy_takes_the_same_actions_and_shows_it_the_same() {
    let mut rng = Rng::with_seed(6);
    for seat in Seat::ALL.repeat(5) {
        let start = Deal::shuffled(Series::new(Scoring::Stakes, 0), &mut || rng.u64(..));
        let mut deal = start.clone();
        while let Some(action) = rng.choice(deal.actions()) {
            deal.apply(action).unwrap();
            let mut copy: Deal = start.seen_by(seat, &deal).write_position().parse().unwrap();
            for &(_, action) in deal.log() {
                copy.apply(action).unwrap();
            }
            assert_eq!(
                (copy.view(seat), copy.hand(seat.after(1)).is_some()),
                (deal.view(seat), deal.outcome().is_some())
            );
        }
        assert_eq!(deal.write_position().to_uppercase().parse(), Ok(deal));
    }
}

#[test]
fn a_deal_with_a_card_too_many_or_too_few_is_refused() {
    let text = stacked("stakes 0/0 passed:0").write_position();
    for (sound, unsound) in [("bjbj", "bj"), ("bjbj", "bj3d"), ("3d3d", "3d3x"), ("first:0", "first:4"), (" 3d", "3d")]
    {
        assert!(text.replace(sound, unsound).parse::<Deal>().is_err(), "{unsound}");
    }
}
