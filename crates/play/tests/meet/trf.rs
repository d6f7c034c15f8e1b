use fastrand::Rng;
use shiziqi_play::meet::trf::{self, Note, TrfError};
use shiziqi_play::meet::{NextStep, SideRule, System};

use crate::helpers::*;

#[test]
fn a_written_file_has_its_fields_in_their_columns() {
    let mut group = group(System::Swiss, 3, 3);
    group.entrants[0].name = "某小喆".into();
    pair(&mut group);
    report(&mut group, "=");
    group.entrants[0].is_away = true;
    let text = trf::write(&group, 0, "Spring\n001 meet");
    let lines: Vec<Vec<char>> = text.lines().map(|line| line.chars().collect()).collect();
    let columns = |line: usize, first: usize, last: usize| String::from_iter(&lines[line][first - 1..last]);
    assert_eq!(String::from_iter(&lines[0]), "012 Spring 001 meet");
    assert_eq!([columns(1, 1, 17), columns(1, 81, 109)], ["001    1      某小喆", " 1.0    2     2 w =  0000 - Z"]);
    assert_eq!(columns(3, 81, 99), " 2.0    1  0000 - U");
}

#[test]
fn what_is_written_is_read_back_and_paired_alike() {
    for seed in 0..20 {
        let mut rng = Rng::with_seed(seed);
        let mut group = group(System::Swiss, 4, rng.usize(9..20));
        group.top_seed_moves_second = rng.bool();
        group.kept_apart = vec![[0, 5]];
        while let NextStep::Pair { .. } = group.next_step() {
            group.entrants[rng.usize(..9)].is_away ^= true;
            let mut read = trf::read(&trf::write(&group, 0, "").replace('\r', "")).unwrap();
            assert_eq!((&read.notes, places(&read.group)), (&vec![], places(&group)));
            if group.pair_round(SideRule::Relaxed, &mut rng).is_err() {
                break;
            }
            read.group.pair_round(SideRule::Relaxed, &mut rng).unwrap();
            assert_eq!(latest(&read.group), latest(&group));
            report_at_random(&mut group, &mut rng);
        }
    }
}

#[test]
fn names_that_are_padded_by_their_bytes_are_read() {
    for padding in [0, 3, 6] {
        let line = |number, rest| format!("001    {number}      某小喆{}{rest}\n", " ".repeat(63 - padding));
        let text = line(1, " 1.0    1     2 w 1") + &line(2, " 0.0    2     1 b 0");
        let group = trf::read(&text).unwrap().group;
        assert_eq!((&*group.entrants[0].name, places(&group)), ("某小喆", vec![(1, 1), (2, 2)]));
    }
}

#[test]
fn a_damaged_file_is_refused_with_its_line() {
    use TrfError::*;
    let error = |players: &[&str], rest: &str| trf::read(&trf_of(players, rest)).err().unwrap();
    assert_eq!(error(&[], "012 Empty"), NoPlayers);
    assert_eq!(error(&["2 w 1", "1 b 1"], ""), Disagreement { line: 1, round: 1 });
    assert_eq!(error(&["2 w 1", "1 w 0"], ""), Disagreement { line: 1, round: 1 });
    assert_eq!(error(&["2 w 1, 2 b 0", "1 b 0"], ""), Disagreement { line: 1, round: 2 });
    assert_eq!(error(&["1 w 1"], ""), Disagreement { line: 1, round: 1 });
    assert_eq!(error(&["", "9 w 1"], ""), UnknownPlayer { line: 2, number: 9 });
    assert_eq!(error(&["", "1 q 1"], ""), BadRound { line: 2, round: 1 });
    assert_eq!(error(&[""], &trf_line(1, "Twin", "")), RepeatedNumber { line: 2, number: 1 });
    assert_eq!(error(&[""], "001    2"), Malformed { line: 2 });
    assert_eq!(error(&[""], "XXR many"), Malformed { line: 2 });
    assert_eq!(error(&[""], "XXP 1 2"), UnknownPlayer { line: 2, number: 2 });
    assert_eq!(error(&[""], "XXR 61"), TooLarge);
    assert_eq!(error(&[""; 3001], ""), TooLarge);
}

#[test]
fn what_is_not_followed_is_told() {
    let notes = |rest| trf::read(&trf_of(&["2 w 1", "1 b 0, 0 - H"], rest)).unwrap().notes;
    assert_eq!(notes("022 Jinan\n162 W 1.0 D 0.5 L 0.0"), [Note::Away { line: 2 }]);
    assert_eq!(
        notes("XXS WW=3 BW=3 WD=1 BD=1\nXXA    1  1.0")[..2],
        [Note::OtherScoring { line: 3 }, Note::UnusedLine { line: 4 }]
    );
}

#[test]
#[ignore = "needs a Python with gacrux, named by GACRUX_PYTHON"]
fn gacrux_pairs_a_written_file_as_we_do() {
    let mut group = group(System::Swiss, 4, 9);
    group.entrants[2].name = "某小喆".into();
    group.top_seed_moves_second = true;
    let file = tempfile::NamedTempFile::new().unwrap();
    for results in ["1=0+", "x101", "10="] {
        std::fs::write(&file, trf::write(&group, 0, "智力运动会")).unwrap();
        let mut gacrux = std::process::Command::new(std::env::var("GACRUX_PYTHON").unwrap());
        let output =
            gacrux.args(["-m", "gacrux.pairingchecker", "-b", "utf-8", "-p", "-dT", "-i"]).arg(file.path()).output();
        let text = String::from_utf8(output.unwrap().stdout).unwrap();
        let theirs: Vec<String> =
            text.lines().skip(1).map(|line| line.trim_end_matches(" 0").replace(' ', "-")).collect();
        assert_eq!(pair(&mut group), theirs.join(" ").trim());
        report(&mut group, results);
        group.entrants[1].is_away ^= true;
        group.entrants[4].is_away = results == "x101";
        group.entrants[5].is_away = results == "x101";
    }
}
