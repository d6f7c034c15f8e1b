//! XQStudio's XQF. Every version is read, and version 10, which has no keys, is written.

use encoding_rs::GB18030;

use super::pieces::{self, Spelt};
use crate::formats::bytes::Bytes;
use crate::formats::depth_first::Links;
use crate::xiangqi::{Colour, Move, Point, Xiangqi};
use crate::{Content, FormatError, Game, GameTree, ParsedTree, WrittenFile};

pub const NAME: &str = "XQF";
pub const SIGNATURE: &[u8] = b"XQ";
const DAMAGED: FormatError = FormatError::Damaged(NAME);
const HEADING_BYTES: usize = 1024;
const PLAIN_VERSION: u8 = 10;
const PIECES_AT: usize = 16;
const BLACK_STARTS_AT: usize = 50;
const RESULT_AT: usize = 51;
/// Each tag's offset, and the room for its length byte and its text.
const TAGS: [(&str, usize, usize); 11] = [
    ("Title", 80, 64),
    ("Event", 208, 64),
    ("Date", 272, 16),
    ("Site", 288, 16),
    ("Red", 304, 16),
    ("Black", 320, 16),
    ("TimeControl", 336, 64),
    ("RedTime", 400, 16),
    ("BlackTime", 416, 16),
    ("Annotator", 464, 16),
    ("Author", 480, 16),
];
/// What the format adds to a move's two points.
const MOVE_OFFSETS: [u8; 2] = [24, 32];
const ABSENT: u8 = 0xFF;

/// What a file's bytes were shifted by. Up to version 10 all are zero.
#[derive(Default)]
struct Keys {
    piece: u8,
    from: u8,
    to: u8,
    comment_length: usize,
    pad: [u8; 32],
}

impl Keys {
    fn of(heading: &[u8; HEADING_BYTES]) -> Self {
        const PAD: &[u8; 32] = b"[(C) Copyright Mr. Dong Shiwei.]";
        let [sum, piece, from, to] = [heading[12], heading[13], heading[14], heading[15]];
        let mix = |byte: u8, by: u8| byte.wrapping_mul(byte).wrapping_mul(54).wrapping_add(221).wrapping_mul(by);
        let piece_key = mix(piece, piece);
        let from_key = mix(from, piece_key);
        Self {
            piece: piece_key,
            from: from_key,
            to: mix(to, from_key),
            comment_length: (256 * usize::from(sum) + usize::from(piece)) % 32_000 + 767,
            pad: std::array::from_fn(|at| PAD[at] & ((heading[12 + at % 4] & heading[3]) | heading[8 + at % 4])),
        }
    }
}

fn point(byte: u8) -> Option<Point> {
    Point::at(byte / 10, byte % 10)
}

fn decode(bytes: &[u8]) -> String {
    GB18030.decode_without_bom_handling(bytes).0.replace('\0', "")
}

pub fn read(file: &[u8]) -> Result<ParsedTree<Xiangqi>, FormatError> {
    let (heading, body) =
        file.split_first_chunk::<HEADING_BYTES>().filter(|_| file.starts_with(SIGNATURE)).ok_or(DAMAGED)?;
    let version = heading[2];
    let keys = if version > PLAIN_VERSION { Keys::of(heading) } else { Keys::default() };

    let mut slots: Vec<u8> = heading[PIECES_AT..][..32].iter().map(|byte| byte.wrapping_sub(keys.piece)).collect();
    if version >= 12 {
        slots.rotate_right((usize::from(keys.piece) + 1) % 32);
    }
    let pieces = pieces::from_slots(slots.into_iter().map(point)).ok_or(DAMAGED)?;

    let body: Vec<u8> = body.iter().zip(keys.pad.iter().cycle()).map(|(byte, pad)| byte.wrapping_sub(*pad)).collect();
    let (builder, is_cut_short) = pieces::read_nodes(&body, |bytes| read_node(bytes, version, &keys))?;

    let turn = if heading[BLACK_STARTS_AT] == 1 { Colour::Black } else { Colour::Red };
    let mut parsed = builder.finish(is_cut_short, |spelt| pieces::play(&pieces, turn, [0, 1], spelt));
    parsed.tree.score = pieces::score_of(heading[RESULT_AT]);
    for (name, offset, room) in TAGS {
        let length = usize::from(heading[offset]).min(room - 1);
        parsed.tree.set_tag(name, &decode(&heading[offset + 1..][..length]));
    }
    Ok(parsed)
}

fn read_node(bytes: &mut Bytes, version: u8, keys: &Keys) -> Option<(Spelt, Links, String)> {
    let [from, to, flags, _] = bytes.array()?;
    let (links, has_comment) = if version > PLAIN_VERSION {
        (Links { has_child: flags & 0x80 != 0, has_sibling: flags & 0x40 != 0 }, flags & 0x20 != 0)
    } else {
        (Links { has_child: flags & 0xF0 != 0, has_sibling: flags & 0x0F != 0 }, true)
    };
    let length = if has_comment { bytes.number()?.checked_sub(keys.comment_length)? } else { 0 };
    let comment = decode(bytes.take(length)?);
    let from = point(from.wrapping_sub(MOVE_OFFSETS[0]).wrapping_sub(keys.from));
    let to = point(to.wrapping_sub(MOVE_OFFSETS[1]).wrapping_sub(keys.to));
    Some((from.zip(to).map(|(from, to)| Move { from, to }), links, comment))
}

pub fn write(trees: &[&GameTree<Xiangqi>]) -> Result<WrittenFile, FormatError> {
    let [tree] = trees else { return Err(FormatError::OneGameOnly(NAME)) };
    let byte_of = |point: Point| 10 * point.file() + point.rank();
    let mut file = vec![0; HEADING_BYTES];
    file[..2].copy_from_slice(SIGNATURE);
    file[2] = PLAIN_VERSION;
    let slots = pieces::to_slots(&tree.start).ok_or(FormatError::NoRoomForStart(NAME))?;
    for (byte, point) in file[PIECES_AT..].iter_mut().zip(slots) {
        *byte = point.map_or(ABSENT, byte_of);
    }
    file[BLACK_STARTS_AT] = u8::from(tree.start.turn() == Colour::Black);
    file[RESULT_AT] = (1..=3).find(|&code| pieces::score_of(code) == tree.score).unwrap_or(0);
    for (name, offset, room) in TAGS {
        let text = encode_within(tree.tag(name).unwrap_or_default().trim(), room - 1);
        file[offset] = text.len() as u8;
        file[offset + 1..][..text.len()].copy_from_slice(&text);
    }

    for node in tree.moves.nodes() {
        let [from, to] = tree.moves.value(node).map_or([0; 2], |mv| [byte_of(mv.from), byte_of(mv.to)]);
        let Links { has_child, has_sibling } = Links::of(&tree.moves, node);
        let flags = if has_child { 0xF0 } else { 0 } | if has_sibling { 0x0F } else { 0 };
        let comment = tree.moves.annotation(node).comment.trim().replace('\n', "\r\n");
        let comment = GB18030.encode(&comment).0;
        file.extend([from + MOVE_OFFSETS[0], to + MOVE_OFFSETS[1], flags, 0]);
        file.extend((comment.len() as u32).to_le_bytes());
        file.extend(comment.iter());
    }
    Ok(Content::Bytes(file).into())
}

/// As many whole characters as fit.
fn encode_within(text: &str, max_bytes: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    for mark in text.chars() {
        let encoded = GB18030.encode(mark.encode_utf8(&mut [0; 4])).0.into_owned();
        if bytes.len() + encoded.len() > max_bytes {
            break;
        }
        bytes.extend(encoded);
    }
    bytes
}
