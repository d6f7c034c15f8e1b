//! CCBridge's binary files: a record (CBR), and a library of them (CBL).

use encoding_rs::UTF_16LE;

use super::GameTextError;
use super::pieces::{self, Spelt};
use crate::formats::bytes::Bytes;
use crate::formats::depth_first::Links;
use crate::xiangqi::{Colour, Kind, Move, Piece, Point, Xiangqi};
use crate::{FormatError, GameError, ParsedTree, TreeCollection};

/// How all of CCBridge's files begin.
pub const SIGNATURE: &[u8] = b"CCBridge";
const RECORD_SIGNATURE: &[u8] = b"CCBridge Record\0";
const LIBRARY_SIGNATURE: &[u8] = b"CCBridgeLibrary\0";
const OLD_LIBRARY_SIGNATURE: &[u8] = b"CCBridge\x15\0\0\0";
const DAMAGED_RECORD: FormatError = FormatError::Damaged("CBR");
const DAMAGED_LIBRARY: FormatError = FormatError::Damaged("CBL");

const VERSION_AT: usize = 19;
/// Each tag's offset in version 1, and its bytes. Version 2 has them all 128 bytes later.
const TAGS: [(&str, usize, usize); 7] = [
    ("Title", 52, 128),
    ("Event", 564, 64),
    ("Round", 628, 64),
    ("Date", 692, 64),
    ("Site", 756, 64),
    ("Red", 948, 64),
    ("Black", 1172, 64),
];
/// These are version 1's offsets. Version 2 has them 256 bytes later.
const RESULT_AT: usize = 1820;
const TURN_AT: usize = 1856;
const NUMBER_AT: usize = 1860;
const BOARD_AT: usize = 1864;
const ROOT_AT: usize = 1958;

const SLOT_COUNT_AT: usize = 60;
const DIRECTORY_AT: usize = 66_624;
const SLOT_BYTES: usize = 276;
const BLOCK_BYTES: usize = 4096;
/// The states of a slot that holds no game: empty, and deleted.
const UNUSED_STATES: [usize; 2] = [0, 5];

/// Reads a record or a library.
pub fn read(file: &[u8], extension: &str) -> Result<TreeCollection<Xiangqi>, FormatError> {
    if file.starts_with(OLD_LIBRARY_SIGNATURE) {
        Err(FormatError::OldCbl)
    } else if file.starts_with(LIBRARY_SIGNATURE) || (extension == "cbl" && !file.starts_with(RECORD_SIGNATURE)) {
        read_library(file).ok_or(DAMAGED_LIBRARY)
    } else {
        Ok(vec![Ok(read_record(file)?)])
    }
}

fn read_library(file: &[u8]) -> Option<TreeCollection<Xiangqi>> {
    let slot_count = Bytes(file.get(SLOT_COUNT_AT..).filter(|_| file.starts_with(LIBRARY_SIGNATURE))?).number()?;
    let mut bytes = Bytes(file.get(DIRECTORY_AT..)?);
    let directory = bytes.take(slot_count.checked_mul(SLOT_BYTES)?)?;
    let mut games = Vec::new();
    for slot in directory.chunks(SLOT_BYTES) {
        let mut slot = Bytes(slot);
        let [state, _order, blocks] = [slot.number()?, slot.number()?, slot.number()?];
        let record = bytes.take(blocks.saturating_mul(BLOCK_BYTES).min(bytes.0.len()))?;
        if !UNUSED_STATES.contains(&state) {
            games.push(read_record(record).map_err(|cause| GameError::with_no_line(GameTextError::from(cause))));
        }
    }
    Some(games)
}

fn read_record(file: &[u8]) -> Result<ParsedTree<Xiangqi>, FormatError> {
    let is_version_1 = match file.get(VERSION_AT).filter(|_| file.starts_with(RECORD_SIGNATURE)) {
        Some(1) => true,
        Some(2) => false,
        _ => return Err(DAMAGED_RECORD),
    };
    let [tags_shift, game_shift] = if is_version_1 { [0, 0] } else { [128, 256] };
    let (game, body) = file.get(game_shift..).and_then(|game| game.split_at_checked(ROOT_AT)).ok_or(DAMAGED_RECORD)?;

    let mut pieces = [None; Point::COUNT];
    for (&byte, index) in game[BOARD_AT..][..Point::COUNT].iter().zip(0..).filter(|(byte, _)| **byte != 0) {
        let point = pieces::point_from_top(index % 9, index / 9).ok_or(DAMAGED_RECORD)?;
        pieces[point.index()] = Some(piece(byte).ok_or(DAMAGED_RECORD)?);
    }

    let (builder, is_cut_short) = pieces::read_nodes(body, |bytes| read_node(bytes, is_version_1))?;

    let turn = if game[TURN_AT] == 2 { Colour::Black } else { Colour::Red };
    let number = u16::from_le_bytes([game[NUMBER_AT], game[NUMBER_AT + 1]]).max(1);
    let mut parsed = builder.finish(is_cut_short, |spelt| pieces::play(&pieces, turn, [0, number.into()], spelt));
    parsed.tree.score = pieces::score_of(game[RESULT_AT]);
    for (name, offset, length) in TAGS {
        parsed.tree.set_tag(name, &decode(&file[offset + tags_shift..][..length]));
    }
    Ok(parsed)
}

fn piece(byte: u8) -> Option<Piece> {
    use Kind::*;
    let colour = *Colour::ALL.get(usize::from(byte >> 4).checked_sub(1)?)?;
    let kinds = [Chariot, Horse, Elephant, Advisor, General, Cannon, Soldier];
    Some(Piece { colour, kind: *kinds.get(usize::from(byte & 0x0F).checked_sub(1)?)? })
}

fn read_node(bytes: &mut Bytes, is_version_1: bool) -> Option<(Spelt, Links, String)> {
    let [flags, _, from, to] = bytes.array()?;
    let length = if flags & 4 != 0 { bytes.number()? } else { 0 };
    let comment = decode(bytes.take(length)?);
    let point = |byte: u8| {
        if is_version_1 {
            pieces::point_from_top(byte >> 4, byte & 0x0F)
        } else {
            pieces::point_from_top(byte % 9, byte / 9)
        }
    };
    let mv = point(from).zip(point(to)).map(|(from, to)| Move { from, to });
    Some((mv, Links { has_child: flags & 1 == 0, has_sibling: flags & 2 != 0 }, comment))
}

/// A text ends at its first zero.
fn decode(bytes: &[u8]) -> String {
    let length = 2 * bytes.chunks_exact(2).take_while(|unit| *unit != [0, 0]).count();
    UTF_16LE.decode_without_bom_handling(&bytes[..length]).0.into_owned()
}
