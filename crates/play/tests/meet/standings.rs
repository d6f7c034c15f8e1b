use shiziqi_play::meet::{Group, Meet, Reason, System, TieBreak, trf};

use crate::helpers::*;

/// The worked example of the tie-breaks, in docs/school-meet.md.
fn example() -> Group {
    let players = [
        "3 w 1, 5 b =, 2 b 0",
        "4 b 0, 0 - U, 1 w 1",
        "1 b 0, 4 w =, 0 - U",
        "2 w 1, 3 b =, 5 w 1",
        "0 - U, 1 w =, 4 b 0",
    ];
    trf::read(&trf_of(&players, "XXR 3")).unwrap().group
}

fn in_classes(mut group: Group, classes: &str) -> Group {
    for (entrant, class) in group.entrants.iter_mut().zip(classes.chars()) {
        entrant.class = class.into();
    }
    group
}

#[test]
fn the_worked_example_is_ranked_and_explained() {
    let standings = example().standings(0, 0);
    let line = |row: &shiziqi_play::meet::Standing| {
        let values = [TieBreak::Opponents, TieBreak::Progressive, TieBreak::SonnebornBerger];
        format!(
            "{} {} {}",
            row.player + 1,
            row.points,
            values.map(|kind| row.value(kind).unwrap().to_string()).join(" ")
        )
    };
    let lines: Vec<String> = standings.rows.iter().map(line).collect();
    assert_eq!(lines, ["4 5 10 10 8.5", "2 4 11 6 6", "5 3 11 8 4.5", "3 3 11 4 5.5", "1 3 10 8 4.5"]);

    let reasons: Vec<Reason> = standings.rows.windows(2).map(|pair| standings.reason(&pair[0], &pair[1])).collect();
    let by = Reason::TieBreak;
    assert_eq!(reasons, [Reason::Points, Reason::Points, by(TieBreak::Progressive), by(TieBreak::Opponents)]);
    let terms: Vec<String> =
        standings.rows[2].terms(TieBreak::Opponents).unwrap().iter().map(ToString::to_string).collect();
    assert_eq!(terms, ["3", "3", "5"]);
    assert_eq!(
        [0, 3, 4].map(|row| standings.deciding(row)),
        [None, Some(TieBreak::Progressive), Some(TieBreak::Opponents)]
    );
}

#[test]
fn the_teacher_can_reorder_the_tie_breaks() {
    let mut group = example();
    group.format.main.tie_breaks = vec![TieBreak::Wins, TieBreak::SonnebornBerger];
    assert_eq!(places(&group)[2..], [(1, 3), (3, 4), (5, 5)]);
    // 3 and 5 have not met, so the direct result does not apply to the three.
    group.format.main.tie_breaks = vec![TieBreak::Direct];
    assert_eq!(places(&group)[2..], [(1, 3), (3, 3), (5, 3)]);
    group.format.main.tie_breaks = vec![TieBreak::Progressive, TieBreak::Direct, TieBreak::Wins];
    assert_eq!(group.standings(0, 0).rows[2].value(TieBreak::Direct).unwrap().to_string(), "1");
}

#[test]
fn a_class_is_ranked_by_the_sum_of_its_best_places_and_a_short_team_is_not() {
    let mut group = in_classes(group(System::RoundRobin, 1, 6), "BAABBC");
    for _ in 0..5 {
        pair(&mut group);
        let_favourites_win(&mut group);
    }
    let rows: Vec<_> = group.class_places(2).into_iter().map(|row| (row.class, row.places, row.place)).collect();
    assert_eq!(
        rows,
        [("B".into(), vec![1, 4], Some(1)), ("A".into(), vec![2, 3], Some(2)), ("C".into(), vec![6], None)]
    );
}

#[test]
fn points_across_games_are_averaged_over_shared_places() {
    let mut bracket = in_classes(group(System::Knockout, 1, 4), "ABAC");
    for _ in 0..2 {
        pair(&mut bracket);
        let_favourites_win(&mut bracket);
    }
    let unplayed = in_classes(group(System::Swiss, 1, 4), "DDDD");
    let groups = vec![bracket, in_classes(example(), "AABCC"), unplayed];
    let totals = Meet { groups, ..Meet::new(String::new(), String::new()) }.class_points();
    let lines: Vec<String> =
        totals.iter().map(|row| format!("{} {} {} {}", row.place, row.class, row.by_group[0], row.total)).collect();
    assert_eq!(lines, ["1 A 14.5 25.5", "2 C 5.5 20.5", "3 B 7 12"]);
}
