//! Tables of small endings, which replace the network's score. `docs/xiangqi.md` says how they are made.
//!
//! The file is a run of tables. Each has its [`Material`] as a line of text, and then its blocks: a length in four
//! little-endian bytes, and that much DEFLATE. A block has a byte for each position with Red to move: 0 if Red cannot
//! win, and otherwise a grade from 1, which rises with the plies to a mate or a winning capture.

mod material;
mod progress;

use std::sync::{LazyLock, OnceLock};

use rustc_hash::FxHashMap;
use shiziqi_rules::xiangqi::{Colour, Kind, Position};

pub use material::Material;
pub use progress::quickest_moves;

/// The number of positions in a block. A block is unpacked when it is first needed.
pub const BLOCK: usize = 1 << 16;
/// Exact distances would take several times the room, and a search easily sees this far.
pub const PLIES_PER_GRADE: u8 = 8;
/// No table has a higher phase than this.
pub const MAX_PHASE: i32 = 3;

/// The network's score of a drawn position is divided by this. What is left still prefers to press.
const DRAW_DIVISOR: i32 = 32;
/// The score of a win: a base, more for each defender that is gone, and less for each grade.
const WIN_BASE: i32 = 250;
const PER_CAPTURE: i32 = 120;
const PER_GRADE: i32 = 18;
/// What a win loses for each of the attacker's guards on its general's file. The tables count on that file being open.
const PER_OBSTRUCTION: i32 = 60;
/// By kind: what an attacker adds to a win, so that none is given away merely to reach a table.
const ATTACKER_VALUES: [i32; 7] = [100, 0, 0, 250, 270, 560, 0];

struct Block {
    packed: &'static [u8],
    grades: OnceLock<Vec<u8>>,
}

static TABLES: LazyLock<FxHashMap<Material, Vec<Block>>> = LazyLock::new(|| {
    let mut rest: &[u8] = include_bytes!("../../../weights/xiangqi-endings.bin");
    std::iter::from_fn(|| read_table(&mut rest)).collect()
});

fn read_table(rest: &mut &'static [u8]) -> Option<(Material, Vec<Block>)> {
    let name = rest.split_off(..=rest.iter().position(|&byte| byte == b'\n')?)?;
    let material: Material = str::from_utf8(name).ok()?.trim_end().parse().ok()?;
    let read_block = |_| {
        let length = u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?);
        Some(Block { packed: rest.split_off(..length as usize)?, grades: OnceLock::new() })
    };
    Some((material, (0..material.size().div_ceil(BLOCK)).map(read_block).collect::<Option<_>>()?))
}

/// The score for the side to move, given the network's, if a table has the position.
pub fn score(position: &Position, estimate: i32) -> Option<i32> {
    let (attacker, probed) =
        Colour::ALL.into_iter().find_map(|colour| Some((colour, as_in_a_table(position, colour)?)))?;
    let Some(grade) = grade(&probed, attacker) else { return Some(estimate / DRAW_DIVISOR) };
    let worth = |kind: Kind| ATTACKER_VALUES[kind as usize] * probed.pieces(attacker, kind).len() as i32;
    let left_out = position.army(attacker) & !probed.army(attacker);
    let obstructions = left_out.iter().filter(|guard| guard.file() == position.general(attacker).file()).count();
    let win = WIN_BASE
        + Kind::ALL.into_iter().map(worth).sum::<i32>()
        + PER_CAPTURE * (6 - probed.army(!attacker).len() as i32)
        - PER_GRADE * i32::from(grade)
        - PER_OBSTRUCTION * obstructions as i32;
    Some(estimate / (4 * DRAW_DIVISOR) + if position.turn() == attacker { win } else { -win })
}

/// The position to look up, if there is a table for it. Only a cannon has a use for its own side's guards, so any other
/// attacker's are left out.
fn as_in_a_table(position: &Position, attacker: Colour) -> Option<Position> {
    let material = Material::of(position, attacker);
    let unguarded = material.with_count(Colour::Red, Kind::Advisor, 0).with_count(Colour::Red, Kind::Elephant, 0);
    if TABLES.contains_key(&material) {
        return Some(*position);
    }
    if material.count(Colour::Red, Kind::Cannon) > 0 || !TABLES.contains_key(&unguarded) {
        return None;
    }
    let mut pieces = position.pieces_by_point();
    for guard in (position.pieces(attacker, Kind::Advisor) | position.pieces(attacker, Kind::Elephant)).iter() {
        pieces[guard.index()] = None;
    }
    Position::set_up(&pieces, position.turn()).ok()
}

/// The grade of `attacker`'s win, or `None` if it has none. The defender's move is looked up by its replies.
fn grade(position: &Position, attacker: Colour) -> Option<u8> {
    if position.turn() != attacker {
        let mut replies = position.moves().into_iter().map(|mv| grade(&position.after(mv), attacker));
        return replies.try_fold(0, |longest, grade| Some(grade?.max(longest)));
    }
    let material = Material::of(position, attacker);
    let blocks = TABLES.get(&material)?;
    let number = material.number(position, attacker);
    let block = &blocks[number / BLOCK];
    let grades = block.grades.get_or_init(|| miniz_oxide::inflate::decompress_to_vec(block.packed).unwrap_or_default());
    grades.get(number % BLOCK).copied().filter(|&grade| grade > 0)
}
