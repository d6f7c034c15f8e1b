use std::fs;
use std::path::Path;

use shiziqi_play::FileError;
use shiziqi_play::meet::{Clock, Flaw, Meet, MeetError, MeetFile, NextStep, System};
use tempfile::TempDir;

use crate::helpers::*;

const VERSION_1: &str = include_str!("../samples/school-1.meet");

fn create(path: &Path) -> MeetFile<&'static str> {
    let meet = Meet {
        groups: vec![group(System::Swiss, 3, 5)],
        ..Meet::new("“春季” \"meet\" //".into(), String::new())
    };
    MeetFile::create(path.into(), meet).unwrap()
}

#[test]
fn every_change_undo_and_redo_is_on_the_disk_at_once() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a.meet");
    let mut file = create(&path);
    let mut states = vec![file.meet().clone()];
    file.change("pair", |meet| pair(&mut meet.groups[0])).unwrap();
    states.push(Meet::read(&path).unwrap());
    file.change("report", |meet| report(&mut meet.groups[0], "1=")).unwrap();
    states.push(Meet::read(&path).unwrap());
    file.change("nothing", |_| ()).unwrap();
    assert_eq!((file.meet(), file.last_done()), (&states[2], Some(&"report")));

    for (is_undo, state) in [(true, 1), (true, 0), (true, 0), (false, 1)] {
        if is_undo { file.undo() } else { file.redo() }.unwrap();
        assert_eq!([file.meet(), &Meet::read(&path).unwrap()], [&states[state]; 2]);
    }
    file.change("rename", |meet| meet.name.clear()).unwrap();
    assert_eq!(file.last_undone(), None);
}

#[test]
fn a_change_that_cannot_be_saved_is_not_made() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a.meet");
    let mut file = create(&path);
    let before = file.meet().clone();
    assert!(matches!(file.change("long", |meet| meet.name = "长".repeat(61)), Err(MeetError::Impossible(_))));
    fs::remove_file(&path).unwrap();
    fs::create_dir(&path).unwrap();
    assert!(matches!(file.change("pair", |meet| pair(&mut meet.groups[0])), Err(MeetError::File(_))));
    assert_eq!((file.meet(), file.last_done()), (&before, None));
}

#[test]
fn one_window_has_a_meet_at_a_time() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a.meet");
    let first = create(&path);
    assert!(matches!(MeetFile::<()>::open(path.clone()), Err(MeetError::InUse)));
    drop(first);
    assert!(MeetFile::<()>::open(path).is_ok());
}

#[test]
fn version_1_opens_whole() {
    let meet = Meet::from_text(VERSION_1).unwrap();
    let steps: Vec<NextStep> = meet.groups.iter().map(|group| group.next_step()).collect();
    let results = NextStep::Results { stage: 0, round: 0, open: 1 };
    assert_eq!(steps, [NextStep::Pair { stage: 0, round: 1 }, NextStep::Finished, results]);
    assert_eq!(meet.groups[0].stages[0].rounds[0].games[0].record.as_ref().unwrap().moves(), "a1 a2 b1 b2 c1");
    assert_eq!((places(&meet.groups[1])[0], meet.groups[2].clock), ((2, 1), Clock::PausedWith(90)));
    assert_eq!(Meet::from_text(&meet.to_text().unwrap()).unwrap(), meet);
}

#[test]
fn an_impossible_or_later_file_is_refused() {
    let error = |from: &str, to: &str| {
        assert!(VERSION_1.contains(from), "{from}");
        Meet::from_text(&VERSION_1.replacen(from, to, 1)).unwrap_err()
    };
    let flaw = |from, to| match error(from, to) {
        MeetError::Impossible(flaw) => flaw,
        other => panic!("{other}"),
    };
    assert!(matches!(error("version: 1", "version: 2"), MeetError::File(FileError::Newer { .. })));
    assert!(matches!(error("first_wins", "first_won"), MeetError::File(FileError::NotUnderstood { .. })));
    assert_eq!(flaw("players: (0, 1)", "players: (0, 9)"), Flaw::Round { group: 1, round: 1 });
    assert_eq!(flaw("players: (0, 1)", "players: (0, 2)"), Flaw::Round { group: 1, round: 1 });
    assert_eq!(flaw("landlord: 2", "landlord: 4"), Flaw::Round { group: 3, round: 1 });
    assert_eq!(flaw("pools: [[0, 1, 2, 3]]", "pools: []"), Flaw::Group(1));
    assert_eq!(flaw("team_size: 3", "team_size: 0"), Flaw::Details);
}

#[test]
fn the_clock_goes_by_the_time_of_day() {
    let mut group = group(System::Swiss, 3, 4);
    group.switch_clock(1000);
    assert_eq!([1100, 9000].map(|now| group.seconds_left(now)), [1100, 0]);
    group.switch_clock(1200);
    assert_eq!(group.seconds_left(9000), 1000);
    pair(&mut group);
    assert_eq!(group.clock, Clock::Ready);
}
