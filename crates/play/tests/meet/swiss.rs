use std::collections::HashSet;

use fastrand::Rng;
use shiziqi_play::meet::{Breach, Group, NextStep, NoPairing, Outcome, SideRule, System, trf};

use crate::helpers::*;

fn from_trf(players: &[&str], rest: &str) -> Group {
    trf::read(&trf_of(players, rest)).unwrap().group
}

/// The rules, worked out the slow way from the rounds before the next.
struct Referee<'a>(&'a Group);

impl Referee<'_> {
    fn games(&self, player: usize) -> impl Iterator<Item = (usize, usize, Outcome)> {
        let games = self.0.stages.iter().flat_map(|stage| &stage.rounds).flat_map(|round| &round.games);
        games.filter_map(move |game| {
            let side = game.players.iter().position(|&other| other == player)?;
            Some((side, game.players[1 - side], game.outcome?))
        })
    }

    fn byes(&self, player: usize) -> usize {
        let byes = self.0.stages.iter().flat_map(|stage| &stage.rounds).flat_map(|round| &round.byes);
        byes.filter(|bye| bye.player == player).count()
    }

    fn points(&self, player: usize) -> usize {
        2 * self.byes(player)
            + self.games(player).map(|(side, _, result)| result.points()[side] as usize).sum::<usize>()
    }

    fn may_have_bye(&self, player: usize) -> bool {
        let won_by_forfeit =
            |(side, _, result): (usize, usize, Outcome)| result.is_forfeit() && result.winner() == Some(side);
        self.byes(player) == 0 && !self.games(player).any(won_by_forfeit)
    }

    fn may_meet(&self, pair: [usize; 2]) -> bool {
        let played = |player| self.games(player).filter(|game| !game.2.is_forfeit());
        let rounds = self.0.stages.first().map_or(0, |stage| stage.rounds.len());
        let is_exempt =
            rounds + 1 == self.0.format.main.rounds && pair.iter().any(|&player| self.points(player) > rounds);
        let may_take = |side: usize| {
            let sides: Vec<usize> = played(pair[side]).map(|game| game.0).chain([side]).collect();
            let same = sides.iter().filter(|&&other| other == side).count();
            !sides.ends_with(&[side; 3]) && 2 * same < sides.len() + 3
        };
        played(pair[0]).all(|game| game.1 != pair[1]) && (is_exempt || (may_take(0) && may_take(1)))
    }

    /// The least points of the bye, and then the least sum of gaps, over every legal pairing.
    fn best(&self, players: &[usize]) -> Option<(usize, usize)> {
        let without =
            |gone: &[usize]| players.iter().copied().filter(|player| !gone.contains(player)).collect::<Vec<_>>();
        if players.len() % 2 == 1 {
            let with_bye = |&player: &usize| Some((self.points(player), self.best(&without(&[player]))?.1));
            return players.iter().filter(|&&player| self.may_have_bye(player)).filter_map(with_bye).min();
        }
        let Some((&first, others)) = players.split_first() else { return Some((0, 0)) };
        let opponents = others.iter().filter(|&&other| self.may_meet([first, other]) || self.may_meet([other, first]));
        let gap = |other: usize| self.points(first).abs_diff(self.points(other));
        opponents.filter_map(|&other| Some((0, gap(other) + self.best(&without(&[first, other]))?.1))).min()
    }
}

#[test]
fn small_events_are_paired_as_well_as_trying_every_pairing_can() {
    let mut refusals = 0;
    for seed in 0..150 {
        let mut rng = Rng::with_seed(seed);
        let mut group = group(System::Swiss, rng.usize(3..8), rng.usize(4..10));
        while matches!(group.next_step(), NextStep::Pair { .. }) {
            for entrant in &mut group.entrants[2..] {
                entrant.is_away = rng.u8(..10) == 0;
            }
            let before = group.clone();
            let referee = Referee(&before);
            let present: Vec<usize> = before.present().collect();
            if group.pair_round(SideRule::Kept, &mut rng).is_err() {
                assert_eq!((referee.best(&present), &group), (None, &before), "seed {seed}");
                refusals += 1;
                break;
            }
            let round = group.stages[0].rounds.last().unwrap();
            assert_eq!(round.players().count(), present.len());
            assert_eq!(round.players().collect::<HashSet<_>>(), present.iter().copied().collect());
            assert!(round.games.iter().all(|game| referee.may_meet(game.players)), "seed {seed}");
            assert!(round.byes.iter().all(|bye| referee.may_have_bye(bye.player)), "seed {seed}");
            let bye = round.byes.iter().map(|bye| referee.points(bye.player)).sum();
            let gaps = round.games.iter().map(|game| game.players.map(|player| referee.points(player)));
            assert_eq!(referee.best(&present), Some((bye, gaps.map(|[a, b]| a.abs_diff(b)).sum())), "seed {seed}");
            report_at_random(&mut group, &mut rng);
        }
    }
    assert!((10..140).contains(&refusals), "{refusals}");
}

#[test]
fn the_top_half_meets_the_bottom_half_with_the_first_move_alternating() {
    assert_eq!(pair(&mut group(System::Swiss, 3, 9)), "1-5 6-2 3-7 8-4 9");
    let mut large = group(System::Swiss, 9, 300);
    pair(&mut large);
    assert!(large.stages[0].rounds[0].games.iter().all(|game| game.players[0].abs_diff(game.players[1]) == 150));
}

#[test]
fn classmates_part_in_the_first_round_and_later_only_within_a_score_group() {
    let mut group = group(System::Swiss, 3, 4);
    for (entrant, class) in group.entrants.iter_mut().zip(["A", "B", "A", "B"]) {
        entrant.class = class.into();
    }
    assert_eq!(pair(&mut group), "1-4 3-2");
    report(&mut group, "11");
    assert_eq!(pair(&mut group), "3-1 2-4");
}

#[test]
fn a_bye_written_as_a_full_point_counts_as_a_bye() {
    let with_first_round = |result: &str| {
        let third = format!("0 - {result}, 0 - Z");
        let players = ["2 w 1, 5 b 1", "1 b 0, 4 w 0, 0 - Z", &third, "5 w 1, 2 b 1", "4 b 0, 1 w 0, 0 - Z"];
        pair(&mut from_trf(&players, "XXR 5"))
    };
    assert_eq!(["H", "F"].map(with_first_round), ["1-4 3", "1-3 4"]);
}

#[test]
fn no_pairing_is_explained_and_the_rule_on_sides_can_be_relaxed() {
    let mut rng = Rng::with_seed(1);
    let mut all_met = group(System::Swiss, 4, 2);
    pair(&mut all_met);
    report(&mut all_met, "=");
    assert_eq!(all_met.pair_round(SideRule::Relaxed, &mut rng), Err(NoPairing::Rematch([0, 1])));

    let mut all_had_byes = from_trf(&["2 w +, 3 w -", "1 b -, 0 - U", "0 - U, 1 b +"], "XXR 5");
    assert!(matches!(all_had_byes.pair_round(SideRule::Kept, &mut rng), Err(NoPairing::SecondBye(_))));

    let mut sides = from_trf(&["3 w 1, 4 w 1", "4 w 1, 3 w 1", "1 b 0, 2 b 0", "2 b 0, 1 b 0"], "XXR 4");
    assert!(matches!(sides.pair_round(SideRule::Kept, &mut rng), Err(NoPairing::Sides(_))));
    let mut last_round = sides.clone();
    assert_eq!(sides.pair_round(SideRule::Relaxed, &mut rng), Ok(()));
    // Only the pair with a player above 50% is exempt in the last round.
    last_round.format.main.rounds = 3;
    assert_eq!(last_round.pair_round(SideRule::Kept, &mut rng), Err(NoPairing::Sides([2, 3])));
}

#[test]
fn a_forfeited_pair_may_meet_again_and_those_kept_apart_never_meet() {
    let mut forfeited = group(System::Swiss, 3, 2);
    pair(&mut forfeited);
    report(&mut forfeited, "x");
    assert_eq!(pair(&mut forfeited), "1-2");
    assert_eq!(pair(&mut from_trf(&[""; 4], "XXR 3\nXXP 1 3")), "1-4 3-2");
}

#[test]
fn a_swap_says_what_it_breaks_and_clears_only_its_own_tables() {
    let mut group = group(System::Swiss, 4, 7);
    assert_eq!(pair(&mut group), "1-4 5-2 3-6 7");
    report(&mut group, "101");
    assert_eq!(pair(&mut group), "7-1 2-3 4-5 6");
    report(&mut group, "111");

    let (swapped, breaches) = group.with_swap([6, 3]).unwrap();
    assert_eq!(latest(&swapped), "4-1 2-3 7-5 6");
    assert_eq!(breaches, [Breach::Rematch([0, 3]), Breach::ScoreGap([0, 3], 2), Breach::ScoreGap([4, 6], 2)]);
    assert_eq!(swapped.next_step(), NextStep::Results { stage: 0, round: 1, open: 2 });
    assert!(group.with_swap([6, 5]).unwrap().1.starts_with(&[Breach::SecondBye(6)]));
    assert_eq!(group.with_swap([1, 2]).unwrap().1, [Breach::NotDueSide(1), Breach::NotDueSide(2)]);
}

#[test]
fn latecomers_play_the_bye_or_each_other_and_never_get_a_bye_for_it() {
    let mut group = group(System::Swiss, 3, 3);
    assert_eq!(pair(&mut group), "1-2 3");
    group.add_entrant(entrant(4, ""));
    group.stages[0].rounds[0] = group.reseated_round().unwrap();
    assert_eq!(latest(&group), "1-2 3-4");
    group.add_entrant(entrant(5, ""));
    assert_eq!((group.latecomers(), group.reseated_round()), (vec![4], None));

    group.set_away(0, true);
    group.stages[0].rounds[0] = group.reseated_round().unwrap();
    assert_eq!((latest(&group), group.reseated_round()), ("2-5 3-4".into(), None), "in place of one who has left");
}

#[test]
fn a_correction_leaves_later_rounds_and_a_round_taken_back_leaves_no_trace() {
    let mut group = group(System::Swiss, 4, 9);
    for _ in 0..2 {
        pair(&mut group);
        let_favourites_win(&mut group);
    }
    let before = group.clone();
    let third = pair(&mut group);
    group.take_back_round();
    assert_eq!(group, before);

    pair(&mut group);
    group.set_outcome(0, 0, 0, Some(Outcome::SecondWins));
    assert_eq!(latest(&group), third);
    let points =
        |group: &Group| group.standings(0, 0).rows.iter().find(|row| row.player == 0).unwrap().points.to_string();
    assert_eq!([points(&before), points(&group)], ["4", "2"]);
}
