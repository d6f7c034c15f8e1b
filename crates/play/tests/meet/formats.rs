use std::collections::HashSet;

use fastrand::Rng;
use shiziqi_play::meet::{
    Breach, CutTie, Deal, Group, Heats, Meet, NextStep, Outcome, Plan, Points, SideRule, Slot, SwapError, System,
    TieBreak,
};

use crate::helpers::*;

fn with_heats(players: usize, count: usize, qualifiers: usize, last: System) -> Group {
    let mut group = group(last, 3, players);
    group.format.heats = Some(Heats { count, qualifiers, plan: Plan::new(System::RoundRobin, 1) });
    group
}

/// Every round until the stage ends, won by the favourites.
fn play_stage(group: &mut Group) -> Vec<String> {
    let mut rounds = Vec::new();
    while let NextStep::Pair { .. } = group.next_step() {
        rounds.push(pair(group));
        let_favourites_win(group);
    }
    rounds
}

#[test]
fn a_round_robin_follows_the_berger_tables() {
    let six = ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"];
    assert_eq!(play_stage(&mut group(System::RoundRobin, 1, 6)), six);
    let eight = play_stage(&mut group(System::RoundRobin, 1, 8));
    assert_eq!((eight.len(), &*eight[3], &*eight[6]), (7, "8-6 7-5 1-4 2-3", "4-8 5-3 6-2 7-1"));

    let mut five = group(System::RoundRobin, 1, 5);
    assert_eq!(play_stage(&mut five)[..2], ["2-5 3-4 1", "5-3 1-2 4"]);
    assert_eq!(five.standings(0, 0).rows[4].points, Points::whole(0), "the bye is worth nothing");
}

#[test]
fn a_late_entrant_meets_everyone_and_one_who_leaves_forfeits() {
    for players in 3..11 {
        let mut group = group(System::RoundRobin, 1, players);
        pair(&mut group);
        let_favourites_win(&mut group);
        group.add_entrant(entrant("late", ""));
        play_stage(&mut group);
        let games: Vec<_> = group.stages[0].rounds.iter().flat_map(|round| &round.games).collect();
        let pairs: HashSet<_> =
            games.iter().map(|game| (game.players.iter().min(), game.players.iter().max())).collect();
        assert_eq!([games.len(), pairs.len()], [players * (players + 1) / 2; 2]);
        assert!(group.round_count(0) <= players + 3, "{players}: {}", group.round_count(0));
    }
    let mut group = group(System::RoundRobin, 1, 5);
    group.set_away(4, true);
    assert_eq!(pair(&mut group), "1-4 2-3", "one who never came is left out");
    report(&mut group, "11");
    group.set_away(3, true);
    assert_eq!(pair(&mut group), "4-3 1-2");
    assert_eq!(group.stages[0].rounds[1].games[0].outcome, Some(Outcome::SecondWinsByForfeit));

    report(&mut group, "-1");
    play_stage(&mut group);
    group.add_entrant(entrant("too late", ""));
    assert_eq!(group.next_step(), NextStep::Finished);
}

#[test]
fn a_bracket_is_seeded_and_missing_numbers_are_byes() {
    let mut eight = group(System::Knockout, 1, 8);
    assert_eq!(play_stage(&mut eight), ["1-8 4-5 2-7 3-6", "1-4 2-3", "1-2"]);
    assert_eq!(places(&eight), [(1, 1), (2, 2), (3, 3), (4, 3), (5, 5), (6, 5), (7, 5), (8, 5)]);
    assert_eq!(play_stage(&mut group(System::Knockout, 1, 5)), ["4-5 1 2 3", "1-4 2-3", "1-2"]);
}

#[test]
fn a_drawn_knockout_game_is_replayed_with_sides_swapped_and_then_goes_to_lots() {
    let mut group = group(System::Knockout, 1, 4);
    pair(&mut group);
    report(&mut group, "==1");
    assert_eq!(latest(&group), "1-4 4-1 2-3");
    assert_eq!(group.next_step(), NextStep::Results { stage: 0, round: 0, open: 1 });
    assert_eq!(group.stages[0].bracket()[1], [Slot::Undecided, Slot::Player(1)]);

    let mut corrected = group.clone();
    report(&mut corrected, "0");
    assert_eq!((latest(&corrected), pair(&mut corrected)), ("1-4 2-3".into(), "4-2".into()));

    group.stages[0].rounds[0].games[1].lot = Some(0);
    assert_eq!(pair(&mut group), "4-2");
    assert_eq!(group.with_swap([3, 0]).err(), Some(SwapError::BracketIsFixed));
}

#[test]
fn a_bye_in_the_second_round_does_not_stop_a_bracket() {
    let mut group = group(System::Knockout, 1, 8);
    pair(&mut group);
    report(&mut group, "x111");
    assert_eq!(play_stage(&mut group), ["2-3 4", "4-2"]);
    assert_eq!(places(&group)[..2], [(2, 1), (4, 2)]);

    // The later rounds were played as they were.
    group.set_outcome(0, 0, 2, Some(Outcome::SecondWins));
    assert_eq!((group.next_step(), places(&group)[0]), (NextStep::Finished, (2, 1)));
}

#[test]
fn heats_are_dealt_in_a_snake_that_spreads_classes() {
    let mut plain = with_heats(9, 3, 1, System::Knockout);
    pair(&mut plain);
    assert_eq!(plain.stages[0].pools, [[0, 5, 6], [1, 4, 7], [2, 3, 8]]);
    assert_eq!(plain.with_swap([4, 5]).err(), Some(SwapError::DifferentHeats));

    let mut classes = with_heats(4, 2, 1, System::Knockout);
    for (entrant, class) in classes.entrants.iter_mut().zip(["A", "B", "B", "A"]) {
        entrant.class = class.into();
    }
    pair(&mut classes);
    assert_eq!(classes.stages[0].pools, [[0, 2], [1, 3]]);
}

#[test]
fn the_final_stage_crosses_the_heats_and_starts_from_zero() {
    let mut group = with_heats(8, 2, 2, System::Knockout);
    play_stage(&mut group);
    assert_eq!(group.next_step(), NextStep::ChooseFinalists);
    group.begin_final(&group.cut().qualified, &mut Rng::with_seed(1)).unwrap();
    assert_eq!(latest(&group), "1-3 2-4", "A1-B2 and B1-A2");
    report(&mut group, "00");
    play_stage(&mut group);
    assert_eq!(places(&group), [(3, 1), (4, 2), (1, 3), (2, 3), (5, 5), (6, 5), (8, 7), (7, 7)]);

    for (count, qualifiers) in (2..7).flat_map(|count| (2..4).map(move |qualifiers| (count, qualifiers))) {
        let mut group = with_heats(4 * count, count, qualifiers, System::Knockout);
        play_stage(&mut group);
        group.begin_final(&group.cut().qualified, &mut Rng::with_seed(1)).unwrap();
        let heats = group.stages[1].rounds[0]
            .games
            .iter()
            .map(|game| game.players.map(|player| group.stages[0].pool_of(player)));
        assert!(heats.into_iter().all(|[one, other]| one != other), "{count} heats of {qualifiers}");
    }
}

#[test]
fn a_bye_in_the_final_stage_goes_to_the_best_winner_of_a_heat() {
    let mut group = with_heats(6, 3, 1, System::Knockout);
    pair(&mut group);
    report(&mut group, "==1");
    group.begin_final(&[0, 1, 2], &mut Rng::with_seed(1)).unwrap();
    assert_eq!(latest(&group), "1-2 3");
}

#[test]
fn a_tie_across_the_cut_is_left_to_the_teacher() {
    let mut group = with_heats(4, 2, 1, System::Knockout);
    pair(&mut group);
    report(&mut group, "=1");
    let cut = group.cut();
    assert_eq!((&cut.qualified, &cut.ties), (&vec![1], &vec![CutTie { heat: 0, players: vec![0, 3], places: 1 }]));
    let drawn: HashSet<_> = (0..20).map(|seed| cut.ties[0].draw_lots(&mut Rng::with_seed(seed))).collect();
    assert_eq!(drawn, [vec![0], vec![3]].into());
}

#[test]
fn tables_of_four_part_classmates_repeat_nobody_and_rest_in_turn() {
    let mut rng = Rng::with_seed(1);
    let mut group = group(System::Tables, 4, 23);
    for (index, entrant) in group.entrants.iter_mut().enumerate() {
        entrant.class = (index / 4).to_string();
    }
    for round in 0..4 {
        pair(&mut group);
        assert_eq!(group.breaches(0, round), []);
        report_at_random(&mut group, &mut rng);
    }
    let rested: HashSet<usize> =
        group.stages[0].rounds.iter().flat_map(|round| &round.byes).map(|bye| bye.player).collect();
    assert_eq!((rested.len(), group.next_step()), (12, NextStep::Finished));

    let [earlier, last] = [0, 3].map(|round| &group.stages[0].rounds[round].tables);
    let mut swaps = last[0].players.iter().flat_map(|&one| earlier[0].players.map(|other| [one, other]));
    assert!(swaps.any(|pair| matches!(group.with_swap(pair).unwrap().1[..], [Breach::TableMates(_), ..])));
}

#[test]
fn one_who_leaves_a_table_is_replaced_by_one_who_rests_or_else_the_table_rests() {
    let mut group = group(System::Tables, 2, 9);
    pair(&mut group);
    let before = group.stages[0].rounds[0].clone();
    let [first, second, third, fourth] = before.tables[0].players;
    group.set_away(second, true);
    let mended = group.reseated_round().unwrap();
    assert_eq!((mended.tables[0].players, mended.byes.len()), ([first, third, fourth, before.byes[0].player], 0));

    group.set_away(third, true);
    let mended = group.reseated_round().unwrap();
    assert_eq!((&mended.tables[..], mended.byes.len()), (&before.tables[1..], 3));
}

#[test]
fn deals_score_match_points_then_stakes_and_a_rest_gets_the_average() {
    let mut group = group(System::Tables, 1, 5);
    pair(&mut group);
    let round = &mut group.stages[0].rounds[0];
    let deals = [(0, true, 1), (1, true, 4), (2, false, 2), (3, false, 1)];
    for (number, (landlord, landlord_wins, stake)) in deals.into_iter().enumerate() {
        round.tables[0].set_deal(number, Some(Deal { number, landlord, landlord_wins, stake }));
    }
    let (seats, resting) = (round.tables[0].players, round.byes[0].player);
    let rows = group.standings(0, 0).rows;
    let found: Vec<_> = rows
        .iter()
        .map(|row| (row.player, format!("{} {}", row.points, row.value(TieBreak::Stakes).unwrap())))
        .collect();
    let expected =
        [(seats[1], "33 14"), (seats[0], "33 2"), (resting, "26 0"), (seats[3], "19 -6"), (seats[2], "19 -10")];
    assert_eq!(found, expected.map(|(player, scores)| (player, scores.to_owned())));
}

#[test]
fn the_suggestion_follows_the_pupils_and_the_time() {
    let suggested = |game: &str, players: usize, minutes: u32| {
        let format = Group { game: game.into(), ..group(System::Swiss, 1, players) }.suggested_format(minutes);
        (format.main.system, format.rounds_for(players))
    };
    assert_eq!(suggested("象棋", 8, 180), (System::RoundRobin, 7));
    assert_eq!(suggested("象棋", 8, 120), (System::Swiss, 4));
    assert_eq!(suggested("国际象棋", 30, 300), (System::Swiss, 7));
    assert_eq!(suggested("象棋", 30, 95), (System::Swiss, 4));
    assert_eq!(suggested("斗地主", 30, 180), (System::Tables, 5));
}

/// A day of mishaps in every format. Each state must be one that can be saved and opened again.
#[test]
fn any_day_ends_and_every_state_of_it_can_be_stored() {
    let systems = [System::Swiss, System::RoundRobin, System::Knockout, System::Tables];
    let mut finished = 0;
    for seed in 0..120 {
        let mut rng = Rng::with_seed(seed);
        let mut group = group(systems[seed as usize % 4], 3, rng.usize(2..14));
        if seed % 3 == 0 {
            let plan = Plan::new(rng.choice([System::Swiss, System::RoundRobin, System::Tables]).unwrap(), 2);
            group.format.heats = Some(Heats { count: 2, qualifiers: rng.usize(1..4), plan });
        }
        for _ in 0..60 {
            let [one, other] = [(); 2].map(|()| rng.usize(..group.entrants.len()));
            let seated = |player| {
                group
                    .stages
                    .last()
                    .is_some_and(|stage| stage.rounds.last().unwrap().players().any(|seated| seated == player))
            };
            match (rng.u8(..14), group.next_step()) {
                (_, NextStep::Finished) => break,
                (0, _) => group.add_entrant(entrant("late", "")),
                (1, _) => group.set_away(one, !group.entrants[one].is_away),
                (2, _) => group.take_back_round(),
                (3, _) if group.entrants.len() > 2 => _ = group.remove_entrant(one),
                (4, _) if seated(one) && seated(other) => {
                    group = group.with_swap([one, other]).map_or(group, |swap| swap.0)
                }
                (5, _) if let Some(round) = group.reseated_round() => {
                    *group.stages.last_mut().unwrap().rounds.last_mut().unwrap() = round;
                }
                (_, NextStep::Results { .. }) => report_at_random(&mut group, &mut rng),
                (_, NextStep::Pair { .. }) => _ = group.pair_round(SideRule::Relaxed, &mut rng),
                (_, NextStep::ChooseFinalists) => _ = group.begin_final(&group.cut().qualified, &mut rng),
            }
            let meet = Meet { groups: vec![group.clone()], ..Meet::new(String::new(), String::new()) };
            let text = meet.to_text().unwrap_or_else(|cause| panic!("seed {seed}: {cause}"));
            assert!(group.placings().is_sorted_by_key(|placing| placing.place));
            if group.next_step() == NextStep::Finished {
                assert_eq!(Meet::from_text(&text).unwrap(), meet);
                finished += 1;
            }
        }
    }
    assert!(finished > 80, "{finished}");
}
