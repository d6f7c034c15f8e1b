//! The autosave and the history, under kills and with several programs at once.
#![cfg(test)]

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use shiziqi_play::*;
use shiziqi_rules::shiziqi::Shiziqi;

const HISTORY_1: &str = include_str!("samples/history-1.ron");

fn numbered(id: u64) -> Record<Shiziqi> {
    read_records("c1-c2 c5-c4").unwrap().remove(0).with_terms(Terms::new(id, String::new(), Vec::new(), 0))
}

fn saved_id(autosave: &Autosave<Shiziqi>) -> u64 {
    match autosave.open() {
        Opened::Found(record) => record.terms().id,
        Opened::Missing => 0,
        damaged => panic!("{damaged:?}"),
    }
}

fn ids(folder: &Path) -> Vec<u64> {
    let past = History::new(folder).read().unwrap();
    assert!(past.skipped.is_none(), "{:?}", past.skipped);
    past.sheets.iter().map(SavedGame::id).collect()
}

/// What the test's child does: nothing but save, so that a kill almost always falls inside a save.
fn save_until_killed(folder: &Path) {
    let autosave = Autosave::claim(folder).unwrap();
    for id in saved_id(&autosave) + 1.. {
        let saved = SavedGame::of(&numbered(id));
        if id % 2 == 0 {
            History::new(folder).add(&saved).unwrap();
        } else {
            History::new(folder).add_or_keep(&saved).unwrap();
        }
        autosave.save(&numbered(id)).unwrap();
        println!("\nsaved {id}");
    }
}

#[test]
fn kills_in_the_middle_of_saving_lose_nothing() {
    if let Some(folder) = std::env::var_os("SAVE_UNTIL_KILLED") {
        return save_until_killed(folder.as_ref());
    }
    let folder = tempfile::tempdir().unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut last = 0;
    for _ in 0..200 {
        let mut child = Command::new(std::env::current_exe().unwrap());
        child.args(["kills_in_the_middle", "--nocapture"]).env("SAVE_UNTIL_KILLED", folder.path());
        let mut child = child.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut reported = lines.filter_map(|line| line.unwrap().strip_prefix("saved ")?.parse::<u64>().ok());
        let first = reported.next().unwrap();
        std::thread::sleep(Duration::from_micros(rng.u64(..3000)));
        child.kill().unwrap();
        child.wait().unwrap();

        let promised = reported.last().unwrap_or(first);
        let text = read_text(&folder.path().join("autosave-shiziqi-1.ron"));
        last = read_records::<Shiziqi>(&text.unwrap()).unwrap()[0].terms().id;
        assert!([promised, promised + 1].contains(&last));
    }
    assert!(ids(folder.path()).starts_with(&(1..=last).collect::<Vec<_>>()));
}

/// A kill seldom falls inside the writing of a line. A limit on the size of files ends the child there every time.
#[cfg(unix)]
#[test]
fn a_program_that_ends_in_the_middle_of_a_line_leaves_no_damage() {
    let folder = tempfile::tempdir().unwrap();
    let history = History::new(folder.path());
    let mut torn = 0;
    for blocks in 4..24 {
        let mut child = Command::new("sh");
        child.args(["-c", &format!("ulimit -c 0; ulimit -f {blocks}; exec \"$0\" kills_in_the_middle")]);
        child.arg(std::env::current_exe().unwrap()).env("SAVE_UNTIL_KILLED", folder.path()).output().unwrap();
        torn += usize::from(!fs::read(history.path()).unwrap().ends_with(b"\n"));
        let saved = saved_id(&Autosave::claim(folder.path()).unwrap());
        assert_eq!(ids(folder.path()), (1..=saved + 1).collect::<Vec<_>>());
    }
    assert!(torn > 15, "{torn}");
    history.add_waiting().unwrap();
    let games = read_records::<Shiziqi>(&read_game_text(history.path()).unwrap()).unwrap();
    assert_eq!(games.last().unwrap().terms().id, ids(folder.path()).len() as u64);
}

#[test]
fn each_copy_has_its_own_autosave_and_can_see_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let first = Autosave::<Shiziqi>::claim(folder.path()).unwrap();
    let second = Autosave::<Shiziqi>::claim(folder.path()).unwrap();
    first.save(&numbered(1)).unwrap();
    second.save(&numbered(2)).unwrap();
    assert_eq!((saved_id(&first), saved_id(&second)), (1, 2));
    assert_eq!(first.others().iter().map(SavedGame::id).collect::<Vec<_>>(), [2]);
}

#[test]
fn an_autosave_with_an_illegal_move_is_kept_aside_and_a_newer_one_is_passed_over() {
    let folder = tempfile::tempdir().unwrap();
    let sample = include_str!("samples/game-1.ron");
    let newer = sample.replace("version: 1", "version: 3");
    let damaged = sample.replace("c1-c2", "c1-c3");
    fs::write(folder.path().join("autosave-shiziqi-1.ron"), &newer).unwrap();
    fs::write(folder.path().join("autosave-shiziqi-2.ron"), &damaged).unwrap();
    let autosave = Autosave::<Shiziqi>::claim(folder.path()).unwrap();
    assert!(
        matches!(autosave.open(), Opened::SetAside { kept_as, .. } if fs::read_to_string(&kept_as).unwrap() == damaged)
    );
    autosave.save(&numbered(1)).unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("autosave-shiziqi-1.ron")).unwrap(), newer);
}

#[test]
fn writers_at_once_lose_none_of_each_others_games_or_profiles() {
    let folder = tempfile::tempdir().unwrap();
    let roster = Store::<Roster>::new(folder.path().join("players.ron"));
    std::thread::scope(|scope| {
        for writer in 0..4 {
            let history = History::new(folder.path());
            let roster = &roster;
            scope.spawn(move || {
                for id in writer * 25..(writer + 1) * 25 {
                    history.add(&SavedGame::of(&numbered(id))).unwrap();
                    roster.update(|roster| roster.enrol(Profile { id, name: id.to_string() }).unwrap()).unwrap();
                }
            });
        }
    });
    assert_eq!((ids(folder.path()).len(), roster.update(|_| ()).unwrap().profiles().len()), (100, 100));
}

#[test]
fn a_history_in_version_1_opens_whole_however_an_editor_saved_it() {
    let edited = format!("\u{feff}My games\r\n\r\n{}", HISTORY_1.replace('\n', "\r\n"));
    let utf16 = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        HISTORY_1.into(),
        format!("{HISTORY_1}\x1a").into(),
        edited.into_bytes(),
        utf16,
        encoding_rs::GBK.encode(HISTORY_1).0.into_owned(),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let history = History::new(folder.path());
        fs::write(history.path(), bytes).unwrap();
        history.add(&SavedGame::of(&numbered(3))).unwrap();
        assert_eq!(ids(folder.path()), [1, 2, 3]);
        let games = history.read().unwrap().sheets;
        let player = Player::Named(Profile { id: 7, name: "婷婷".into() });
        assert_eq!((games[0].player(1), Ratings::of("shiziqi", &games).rating(&player)), (&player, Some(1010)));
    }
}

#[test]
fn a_history_that_was_saved_as_gbk_and_then_added_to_opens_with_the_right_names() {
    let mixed = [&encoding_rs::GBK.encode(HISTORY_1).0, HISTORY_1.as_bytes()].concat();
    assert_eq!(decode_game_text(&mixed).unwrap(), HISTORY_1.repeat(2));
}

#[test]
fn a_torn_line_costs_only_itself_and_stays_in_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let history = History::new(folder.path());
    let torn = &HISTORY_1[..HISTORY_1.len() - 40];
    fs::write(history.path(), torn).unwrap();
    history.add(&SavedGame::of(&numbered(3))).unwrap();
    let past = history.read().unwrap();
    assert_eq!(past.sheets.iter().map(SavedGame::id).collect::<Vec<_>>(), [1, 3]);
    assert!(matches!(past.skipped, Some(FileError::Malformed { line: 2, .. })));
    assert!(fs::read_to_string(history.path()).unwrap().starts_with(torn));
}

#[test]
fn a_game_in_play_is_resumed_before_a_later_one_that_never_began() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("autosave-shiziqi-2.ron"),
        include_str!("samples/game-1.ron").replace("ending", "//").replace("result", "//"),
    )
    .unwrap();
    let blank = Record::<Shiziqi>::new("wwww/..../..../bbbb b".parse().unwrap());
    SavedGame::of(&blank).save_as(&folder.path().join("autosave-shiziqi-1.ron")).unwrap();
    assert_eq!(saved_id(&Autosave::claim(folder.path()).unwrap()), 42);
}
