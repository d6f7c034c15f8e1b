//! A tablebase of the small board, with damage done to it. Only a file of the right length gets past its header.

use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use shiziqi_ai::Stop;
use shiziqi_ai::shiziqi::Tablebase;
use shiziqi_rules::shiziqi::{Board, Position, Value};

const POSITIONS: [&str; 2] = ["wwww/..../..../bbbb b", "w..w/..../.b../b... w"];

struct Intact {
    bytes: Vec<u8>,
    name: PathBuf,
    values: [(Position, Value); 2],
}

static INTACT: LazyLock<Intact> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    let positions = POSITIONS.map(|text| text.parse::<Position>().unwrap());
    let table = Tablebase::build(folder.path(), Board::Small, &Stop::new(), &|_| {}).unwrap();
    let name = PathBuf::from("shiziqi-4x4.table");
    let values = positions.map(|position| (position, table.value(&position).unwrap()));
    Intact { bytes: fs::read(folder.path().join(&name)).unwrap(), name, values }
});

/// Each four bytes are a place and a byte to put there, and any left over are added to the file. A damaged file must
/// give the right value or none.
pub fn tablebase(bytes: &[u8]) {
    let mut file = INTACT.bytes.clone();
    let (changes, rest) = bytes.as_chunks();
    for &[low, middle, high, byte] in changes {
        file[u32::from_le_bytes([low, middle, high, 0]) as usize % INTACT.bytes.len()] = byte;
    }
    file.extend(rest);
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(&INTACT.name), &file).unwrap();
    if let Ok(table) = Tablebase::open(folder.path(), Board::Small) {
        for (position, right) in &INTACT.values {
            assert!(table.value(position).ok().is_none_or(|value| value == *right));
        }
        assert_eq!(table.load().is_ok(), file == INTACT.bytes);
    }
}
