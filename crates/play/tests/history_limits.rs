//! Whatever is saved opens again, and a game that cannot be added to the history waits on the disk.
#![cfg(test)]

use std::fs::{self, File};

use shiziqi_play::*;
use shiziqi_rules::shiziqi::Shiziqi;
use shiziqi_rules::xiangqi::Xiangqi;
use shiziqi_rules::{Notation, ParsedGame};

fn numbered(id: u64) -> SavedGame {
    let record: Record<Shiziqi> = read_records("c1-c2 c5-c4").unwrap().remove(0);
    SavedGame::of(&record.with_terms(Terms::new(id, String::new(), Vec::new(), 0)))
}

fn ids(history: &History) -> Vec<u64> {
    history.read().unwrap().sheets.iter().map(SavedGame::id).collect()
}

fn assert_opens_again<G: Notation>(record: &Record<G>) {
    let folder = tempfile::tempdir().unwrap();
    let saved = SavedGame::of(record);
    let autosave = Autosave::claim(folder.path()).unwrap();
    autosave.save(record).unwrap();
    assert!(matches!(autosave.open(), Opened::Found(found) if SavedGame::of(&found) == saved));
    let read = read_records::<G>(&read_game_text(autosave.path()).unwrap()).unwrap();
    assert!(SavedGame::of(&read[0]) == saved);
    let history = History::new(folder.path());
    history.add(&saved).unwrap();
    assert!(history.read().unwrap().sheets == [saved]);
}

/// The longest game that a text can hold, played on for as long again.
fn played_on<G: Notation>(round: &str) -> Record<G> {
    let mut parsed: ParsedGame<G> = G::read_list(&round.repeat(2500)).unwrap().remove(0);
    parsed.actions.extend_from_within(..);
    Record::imported(parsed)
}

#[test]
fn a_game_that_has_been_played_past_the_limit_of_a_text_opens_again() {
    assert_opens_again(&played_on::<Shiziqi>("a1a2 a5a4 a2a1 a4a5 "));
    assert_opens_again(&played_on::<Xiangqi>("a0a1 a9a8 a1a0 a8a9 "));
}

#[test]
fn a_game_that_grows_past_4_mb_when_it_is_saved_opens_again() {
    assert_opens_again(&read_records::<Xiangqi>(&format!("1. h2e2 {{{}}}", "好".repeat(1_500_000))).unwrap()[0]);
}

#[test]
fn a_full_history_is_followed_by_a_further_file() {
    let folder = tempfile::tempdir().unwrap();
    let history = History::new(folder.path());
    history.add(&numbered(1)).unwrap();
    // Release 1 goes on past the 256 MB that it reads. The added zeros take no room on the disk.
    File::options().write(true).open(history.path()).unwrap().set_len(257 << 20).unwrap();
    history.add(&numbered(2)).unwrap();
    history.add(&numbered(3)).unwrap();
    assert_eq!(fs::metadata(history.path()).unwrap().len(), 257 << 20);
    assert_eq!(fs::read_to_string(folder.path().join("history-2.ron")).unwrap().lines().count(), 2);
    assert_eq!(ids(&history), [1, 2, 3]);
}

#[test]
fn games_wait_on_the_disk_until_the_history_can_be_written() {
    let folder = tempfile::tempdir().unwrap();
    let history = History::new(folder.path());
    // Permissions do not bind the superuser, but nobody can write a folder as a file.
    fs::create_dir(history.path()).unwrap();
    for id in [2, 1] {
        assert!(history.add_or_keep(&numbered(id)).unwrap().is_some());
    }
    assert_eq!(ids(&history), [2, 1]);

    fs::remove_dir(history.path()).unwrap();
    assert!(history.add_or_keep(&numbered(3)).unwrap().is_none());
    assert_eq!(ids(&history), [2, 1, 3]);
    assert_eq!(fs::read_to_string(history.path()).unwrap().lines().count(), 3);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_lock_that_another_copy_holds_delays_no_game() {
    let folder = tempfile::tempdir().unwrap();
    let history = History::new(folder.path());
    let lock = File::create(folder.path().join("history.lock")).unwrap();
    lock.lock().unwrap();
    assert!(history.add_or_keep(&numbered(1)).unwrap().is_none());
    assert_eq!((ids(&history), history.path().exists()), (vec![1], false));
    lock.unlock().unwrap();
    history.add_waiting().unwrap();
    assert_eq!((ids(&history), history.path().exists()), (vec![1], true));
}

#[test]
fn a_skipped_line_is_named_by_its_place_in_the_file_and_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let history = History::new(folder.path());
    let line = include_str!("samples/history-1.ron").lines().next().unwrap();
    for (unknown, later) in
        [("step", line.replace("computer(easy)", "step(7)")), ("bonus", line.replace("aided", "bonus"))]
    {
        fs::write(history.path(), format!("\r\nMy games\r\n\r\n{line}\r\n\r\n{later}\r\n(version")).unwrap();
        let past = history.read().unwrap();
        assert_eq!((past.sheets.len(), past.skipped_count), (1, 2));
        assert!(matches!(past.skipped, Some(FileError::NotUnderstood { line: 6, name }) if name == unknown));
    }
}
