#![cfg(test)]

use std::fs;

use serde::{Deserialize, Serialize};
use shiziqi_play::*;
use shiziqi_rules::shiziqi::Side;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Note {
    name: String,
    side: Side,
}

impl Stored for Note {
    const VERSION: u32 = 1;
}

const CLEAN: &str = "(\n  version: 1,\n  content: (name: \"婷（A）\", side: white),\n)\n";

fn note(name: &str) -> Note {
    Note { name: name.into(), side: Side::White }
}

fn store_holding(bytes: &[u8]) -> (tempfile::TempDir, Store<Note>) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::new(folder.path().join("note.ron"));
    fs::write(store.path(), bytes).unwrap();
    (folder, store)
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{CLEAN}");
    for bytes in [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
        encoding_rs::GBK.encode(CLEAN).0.into_owned(),
        CLEAN.replace('\n', "\r\n\r\n").into_bytes(),
        CLEAN.to_uppercase().into_bytes(),
        format!("我的设置 (2026)\n\n// it's \"mine\n{CLEAN}").into_bytes(),
        "（ｖｅｒｓｉｏｎ：１，　content：（name：“婷（A）”，side：Ｗhite）） // \"(".into(),
    ] {
        let opened = store_holding(&bytes).1.open();
        assert!(matches!(&opened, Opened::Found(found) if *found == note("婷（A）")), "{opened:?}");
    }
}

#[test]
fn any_text_comes_back_unchanged() {
    let mut rng = fastrand::Rng::with_seed(1);
    let (_folder, store) = store_holding(CLEAN.as_bytes());
    let awkward: Vec<char> = "\"\\()[]{}\n\r\t\0/#'“”（Ａ喆r \u{feff}\u{200b}😀".chars().collect();
    for _ in 0..200 {
        let name: String = (0..rng.usize(..30)).map(|_| *rng.choice(&awkward).unwrap()).collect();
        store.save(&note(&name)).unwrap();
        assert!(matches!(store.open(), Opened::Found(found) if found.name == name), "{name:?}");
    }
}

#[test]
fn a_damaged_file_is_kept_aside_with_its_cause() {
    let (folder, store) = store_holding(b"");
    let cases = [
        (CLEAN.replace("white", "green").into_bytes(), "line 3"),
        (Vec::new(), "line 1"),
        (vec![0xff, 0, 0, 0xff, 0], "not text"),
        ("(".repeat(100_000).into_bytes(), "nested more than 16"),
        (vec![b' '; (4 << 20) + 1], "larger than 4 MB"),
    ];
    for (bytes, reason) in &cases {
        fs::write(store.path(), bytes).unwrap();
        let Opened::SetAside { kept_as, cause } = store.open() else { panic!("{reason}") };
        assert!(cause.to_string().contains(reason), "{cause}");
        assert_eq!(&fs::read(kept_as).unwrap(), bytes);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), cases.len());
}

#[test]
fn a_newer_file_is_never_overwritten() {
    let newer = "(version: 2, content: (shape: round(3, [a, b]), names: {\"x\": none}), extra: 1.5)";
    let (_folder, store) = store_holding(newer.as_bytes());
    assert!(matches!(store.open(), Opened::LeftAlone(FileError::Newer { version: 2 })));
    assert!(matches!(store.save(&note("")), Err(FileError::Newer { version: 2 })));
    assert_eq!(fs::read_to_string(store.path()).unwrap(), newer);
}

#[test]
fn mangled_files_are_read_or_kept_and_never_lost() {
    let mut rng = fastrand::Rng::with_seed(2);
    let (_folder, store) = store_holding(b"");
    for _ in 0..1500 {
        let mut bytes = CLEAN.as_bytes().to_vec();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..bytes.len());
            let other = if rng.bool() { rng.u8(..) } else { *rng.choice(CLEAN.as_bytes()).unwrap() };
            bytes.splice(at..at + rng.usize(..2), vec![other; rng.usize(..3)]);
        }
        fs::write(store.path(), &bytes).unwrap();
        let kept = match store.open() {
            Opened::SetAside { kept_as, .. } => kept_as,
            _ => store.path().into(),
        };
        assert_eq!(fs::read(&kept).unwrap(), bytes);
        fs::remove_file(kept).unwrap();
    }
}

#[test]
#[cfg(unix)]
fn saving_through_links_keeps_them_and_replaces_their_target_in_one_step() {
    use std::os::unix::fs::symlink;
    let folder = tempfile::tempdir().unwrap();
    let [first, second, target] = ["first", "inner/second", "new/target"].map(|name| folder.path().join(name));
    fs::create_dir(folder.path().join("inner")).unwrap();
    symlink(&second, &first).unwrap();
    symlink("../new/target", &second).unwrap();

    replace(&first, b"old").unwrap();
    let opened_before = fs::File::open(&target).unwrap();
    replace(&first, b"new").unwrap();
    assert!(first.is_symlink() && second.is_symlink());
    assert_eq!(fs::read_to_string(&target).unwrap(), "new");
    assert_eq!(std::io::read_to_string(opened_before).unwrap(), "old");
}

#[test]
#[cfg(unix)]
fn a_circle_of_links_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link");
    std::os::unix::fs::symlink("link", &link).unwrap();
    assert!(replace(&link, b"new").is_err() && link.is_symlink());
}

#[test]
#[cfg(unix)]
fn a_pipe_behind_a_link_is_written_to_and_stays_a_pipe() {
    use std::os::unix::fs::{FileTypeExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [link, pipe] = ["link", "pipe"].map(|name| folder.path().join(name));
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    symlink(&pipe, &link).unwrap();
    let writer = std::thread::spawn(move || replace(&link, b"new"));
    assert_eq!(fs::read_to_string(&pipe).unwrap(), "new");
    writer.join().unwrap().unwrap();
    assert!(fs::metadata(&pipe).unwrap().file_type().is_fifo());
}

#[test]
#[cfg(unix)]
fn a_damaged_file_behind_a_link_is_set_aside_and_the_link_stays() {
    let (folder, target) = store_holding(b"damaged");
    let linked = Store::new(folder.path().join("link.ron"));
    std::os::unix::fs::symlink(target.path(), linked.path()).unwrap();
    linked.save(&note("new")).unwrap();
    assert!(linked.path().is_symlink());
    assert!(matches!(target.open(), Opened::Found(found) if found == note("new")));
    assert_eq!(fs::read_to_string(folder.path().join("note.damaged-1.ron")).unwrap(), "damaged");
}

#[test]
#[cfg(unix)]
fn two_folders_that_link_to_one_autosave_do_not_both_claim_it() {
    let [first, second] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let claim = Autosave::<shiziqi_rules::shiziqi::Shiziqi>::claim;
    let held = claim(first.path()).unwrap();
    let link = second.path().join(held.path().file_name().unwrap());
    std::os::unix::fs::symlink(held.path(), &link).unwrap();
    assert_ne!(claim(second.path()).unwrap().path(), link);
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Choices {
    side: Side,
    #[serde(skip_serializing_if = "Option::is_none")]
    me: Option<u64>,
    clock: Clock,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Clock {
    minutes: u16,
    is_shown: bool,
}

impl Stored for Choices {
    const VERSION: u32 = 1;
}

fn without_spaces(path: &std::path::Path) -> String {
    fs::read_to_string(path).unwrap().replace([' ', '\n'], "")
}

#[test]
fn what_is_not_understood_costs_only_its_field_and_stays_in_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::<Choices>::new(folder.path().join("choices.ron"));
    let later = "go:(size:19,names:[\"a)\",\"B\"],),side:green,me:7,clock:(minutes:3,bonus:step(5),),";
    fs::write(store.path(), format!("(version:1,content:({later}))")).unwrap();
    let Opened::Found((before, Some(FileError::NotUnderstood { name, .. }))) = store.open_partly() else { panic!() };
    assert_eq!((name.as_str(), before.me, before.clock.minutes), ("go", Some(7), 3));

    let after = Choices { me: None, clock: Clock { minutes: 10, is_shown: false }, ..before };
    store.save_changes(&before, &after).unwrap();
    let changed = later.replace("me:7,", "").replace("minutes:3", "minutes:10");
    assert_eq!(without_spaces(store.path()), format!("(version:1,content:({changed}),)"));
}

#[test]
fn two_writers_each_change_only_their_own_fields() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::new(folder.path().join("choices.ron"));
    let start = Choices::default();
    store
        .save_changes(&start, &Choices { me: Some(7), clock: Clock { minutes: 3, is_shown: false }, ..start })
        .unwrap();
    store.save_changes(&start, &Choices { clock: Clock { minutes: 0, is_shown: true }, ..start }).unwrap();
    let both = Choices { me: Some(7), clock: Clock { minutes: 3, is_shown: true }, ..start };
    assert!(matches!(store.open(), Opened::Found(found) if found == both));
}

#[test]
fn a_profiles_unknown_fields_outlast_changes_to_the_roster() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::<Roster>::new(folder.path().join("players.ron"));
    let profiles = "[(id:1,name:\"A\",),(id:2,name:\"B\",face:cat,)]";
    fs::write(store.path(), format!("(version:1,content:(profiles:{profiles},club:\"X\"))")).unwrap();
    store.update(|roster| roster.remove(1)).unwrap();
    store.update(|roster| roster.enrol(Profile { id: 2, name: "C".into() }).unwrap()).unwrap();
    let expected = "(version:1,content:(profiles:[(id:2,name:\"C\",face:cat,)],club:\"X\",),)";
    assert_eq!(without_spaces(store.path()), expected);
}
