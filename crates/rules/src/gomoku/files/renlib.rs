//! RenLib's `.lib`, a tree of games on the 15×15 board.
//!
//! RenLib keeps a label or a mark with a move, and shows it on that move's point before the move is made. So here it is
//! a mark of the position before.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK};

use super::stones;
use crate::formats::bytes::Bytes;
use crate::formats::depth_first::{DepthFirst, Links};
use crate::gomoku::diagram::by_turns;
use crate::gomoku::{Action, Board, Gomoku, MoveError, Point, Rule};
use crate::{Content, FormatError, GameTree, Loss, Mark, MoveTree, NodeId, ParsedTree, Side, Spot, WrittenFile};

pub const NAME: &str = "RenLib";
pub const SIGNATURE: &[u8] = b"\xFFRenLib\xFF";
const HEADING_BYTES: usize = 20;
const VERSION: [u8; 2] = [3, 4];
/// The oldest files have no heading, and open with this move, h8.
const CENTRE: u8 = 0x78;
/// The point of a pass, and of a root.
const NO_POINT: u8 = 0;
/// What parts a comment's first line from the rest.
const FIRST_LINE_END: char = '\u{8}';

const HAS_SIBLING: u8 = 0x80;
const HAS_NO_CHILD: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
const IS_NO_MOVE: u8 = 0x02;
const HAS_EXTENSION: u8 = 0x01;
/// This one is in the extension's second byte.
const HAS_LABEL: u8 = 0x01;

struct FileNode<'a> {
    point: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

/// A comment, or a label with its point, that waits until the whole file has shown its encoding.
type PendingText<'a> = (NodeId, Option<Spot>, &'a [u8]);

fn point_of(byte: u8) -> Option<Point> {
    let index = byte.checked_sub(1)?;
    Board::Standard.from_top_left((index % 16).into(), (index / 16).into())
}

fn byte_of(point: Point) -> u8 {
    let (across, down) = Board::Standard.to_top_left(point);
    16 * down + across + 1
}

fn encoding_of<'a>(texts: impl Iterator<Item = &'a [u8]>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for text in texts.filter(|text| !text.is_ascii()) {
        detector.feed(text, false);
        detector.feed(b"\n", false);
    }
    // Most libraries that our players have are Chinese.
    detector.guess(Some(b"cn"), Utf8Detection::Allow)
}

pub fn read(file: &[u8], rule: Rule) -> Result<ParsedTree<Gomoku>, FormatError> {
    let body = match file.first() {
        Some(&CENTRE) => file,
        _ => file.get(HEADING_BYTES..).filter(|_| file.starts_with(SIGNATURE)).ok_or(FormatError::Damaged(NAME))?,
    };
    let mut bytes = Bytes(body);
    let mut builder = DepthFirst::new(true);
    let mut texts: Vec<PendingText> = Vec::new();
    let mut is_cut_short = false;
    while let Some(parent) = builder.parent().filter(|_| !bytes.0.is_empty()) {
        let is_first = bytes.0.len() == body.len();
        let Some(FileNode { point, flags, comment, label }) = read_node(&mut bytes) else {
            is_cut_short = true;
            break;
        };
        let is_a_move = flags & IS_NO_MOVE == 0 && !(is_first && point == NO_POINT);
        let links = Links { has_child: flags & HAS_NO_CHILD == 0, has_sibling: flags & HAS_SIBLING != 0 };
        let node = builder.add(is_a_move.then_some(point), links)?;
        let spot = point_of(point).map(|point| [point.column(), point.row()]);
        if let Some(spot) = spot.filter(|_| flags & IS_MARKED != 0) {
            builder.tree.annotation_mut(parent).add_mark(Mark::Circle(spot));
        }
        let labelled = if spot.is_some() { parent } else { node };
        texts
            .extend([(node, None, comment), (labelled, spot, label)].into_iter().filter(|(.., text)| !text.is_empty()));
    }

    let encoding = encoding_of(texts.iter().map(|&(.., text)| text));
    for (node, spot, text) in texts {
        let text = encoding.decode_without_bom_handling(text).0;
        match spot {
            Some(spot) => builder.tree.annotation_mut(node).add_mark(Mark::Label(spot, text.into())),
            None => builder.tree.add_comment(node, &text.replace(FIRST_LINE_END, "\n")),
        }
    }
    let has_bytes_left = is_cut_short || bytes.0.iter().any(|&byte| byte != 0);
    Ok(builder.finish(has_bytes_left, |spelt| {
        stones::play(Gomoku::new(rule, Board::Standard), spelt, |&byte, _, number| match point_of(byte) {
            Some(point) => Ok(Action::Place(point)),
            None if byte == NO_POINT => Ok(Action::Pass),
            None => Err(stones::refusal(number, &format!("0x{byte:02X}"), MoveError::OffBoard)),
        })
    }))
}

fn read_node<'a>(bytes: &mut Bytes<'a>) -> Option<FileNode<'a>> {
    let [point, flags] = bytes.array()?;
    let [_, extension] = if flags & HAS_EXTENSION != 0 { bytes.array()? } else { [0; 2] };
    let is_the_end = |byte: u8| byte == 0;
    let comment = match flags {
        _ if flags & HAS_COMMENT != 0 => read_text(bytes, is_the_end)?,
        _ if flags & HAS_OLD_COMMENT != 0 => read_text(bytes, |byte| byte > 127)?,
        _ => &[],
    };
    let label = if extension & HAS_LABEL != 0 { read_text(bytes, is_the_end)? } else { &[] };
    Some(FileNode { point, flags, comment, label })
}

/// A text is padded to an even length after the byte that ends it.
fn read_text<'a>(bytes: &mut Bytes<'a>, is_the_end: impl Fn(u8) -> bool) -> Option<&'a [u8]> {
    let length = bytes.0.iter().position(|&byte| is_the_end(byte))?;
    Some(&bytes.take((length + 1).next_multiple_of(2))?[..length])
}

/// Writes games as the variations of one tree. Stones that are set up become its first moves.
pub fn write(trees: &[&GameTree<Gomoku>]) -> Result<WrittenFile, FormatError> {
    let mut library = MoveTree::default();
    for tree in trees {
        let tree = stones::without_opening_rules(tree);
        let position = tree.start.position();
        if position.board() != Board::Standard {
            return Err(FormatError::NoRoomForStart(NAME));
        }
        let opening = if tree.start.has_other_stones() {
            let [black, white] = Side::ALL.map(|side| position.stones(side).collect::<Vec<_>>());
            by_turns([&black, &white], position.turn())
        } else {
            tree.start.past_actions()
        };
        let add = |parent, action| library.child_with(parent, &action).unwrap_or_else(|| library.push(parent, action));
        let start = opening.into_iter().fold(NodeId::ROOT, add);
        stones::graft(&mut library, start, &tree.moves, trees.len() > 1);
    }
    let has_another_rule = trees.iter().any(|tree| tree.start.position().rule() != Rule::Renju);
    Ok(WrittenFile {
        content: Content::Bytes(write_library(&library)),
        losses: Vec::from_iter(has_another_rule.then_some(Loss::Rule)),
    })
}

/// A node as it is written.
struct Entry<'a> {
    /// `None` for one that only holds a label or a mark.
    node: Option<NodeId>,
    point: u8,
    is_marked: bool,
    label: &'a str,
}

/// A node's moves with the marks that stand on their points, and then a holder for each other mark.
fn entries_under(library: &MoveTree<Action>, parent: NodeId) -> Vec<Entry<'_>> {
    let entry = |node, point| Entry { node, point, is_marked: false, label: "" };
    let point = |node| library.value(node).and_then(|action| action.stone()).map_or(NO_POINT, byte_of);
    let mut entries: Vec<Entry> = library.children(parent).map(|child| entry(Some(child), point(child))).collect();
    for mark in &library.annotation(parent).marks {
        let (&[column, row], label) = match mark {
            Mark::Circle(spot) => (spot, None),
            Mark::Label(spot, label) => (spot, Some(label)),
            Mark::Arrow(..) => continue,
        };
        let Some(point) = Point::new(column, row).filter(|&point| Board::Standard.contains(point)).map(byte_of) else {
            continue;
        };
        let has_room = |entry: &Entry| {
            entry.point == point && if label.is_some() { entry.label.is_empty() } else { !entry.is_marked }
        };
        let at = entries.iter().position(has_room).unwrap_or_else(|| {
            entries.push(entry(None, point));
            entries.len() - 1
        });
        match label {
            Some(label) => entries[at].label = label,
            None => entries[at].is_marked = true,
        }
    }
    entries
}

/// GBK is what RenLib shows on a Chinese computer. A text that would not come back from it is written as UTF-8.
fn encoding_for(library: &MoveTree<Action>) -> &'static Encoding {
    let texts = library.nodes().map(|node| library.annotation(node)).flat_map(|annotation| {
        let labels = annotation
            .marks
            .iter()
            .filter_map(|mark| if let Mark::Label(_, label) = mark { Some(label) } else { None });
        [&annotation.comment].into_iter().chain(labels)
    });
    let encoded: Vec<_> = texts.filter(|text| !text.is_ascii()).map(|text| GBK.encode(text)).collect();
    let is_whole = encoded.iter().all(|(.., is_lossy)| !is_lossy);
    if is_whole && encoding_of(encoded.iter().map(|(bytes, ..)| &**bytes)) == GBK { GBK } else { encoding_rs::UTF_8 }
}

fn write_library(library: &MoveTree<Action>) -> Vec<u8> {
    let encoding = encoding_for(library);
    let mut file = [SIGNATURE, &VERSION].concat();
    file.resize(HEADING_BYTES, 0xFF);
    // Each entry comes with whether a sibling follows it.
    let mut waiting = vec![(Entry { node: Some(NodeId::ROOT), point: NO_POINT, is_marked: false, label: "" }, false)];
    while let Some((entry, has_sibling)) = waiting.pop() {
        let children = entry.node.map(|node| entries_under(library, node)).unwrap_or_default();
        let comment = entry.node.map_or("", |node| library.annotation(node).comment.trim());
        let flags = [
            (has_sibling, HAS_SIBLING),
            (children.is_empty(), HAS_NO_CHILD),
            (entry.is_marked, IS_MARKED),
            (!comment.is_empty(), HAS_COMMENT),
            (entry.node.is_none(), IS_NO_MOVE),
            (!entry.label.is_empty(), HAS_EXTENSION),
        ];
        // Not every reader knows a root, so there is one only where it is needed.
        let starts_with_a_stone = children.first().is_some_and(|first| first.point != NO_POINT);
        if entry.node != Some(NodeId::ROOT) || !comment.is_empty() || !starts_with_a_stone {
            file.extend([entry.point, flags.into_iter().filter(|(is_set, _)| *is_set).map(|(_, flag)| flag).sum()]);
        }
        if !entry.label.is_empty() {
            file.extend([0, HAS_LABEL]);
        }
        let comment = comment.replacen('\n', &FIRST_LINE_END.to_string(), 1).replace('\n', "\r\n");
        for text in [&comment, entry.label].into_iter().filter(|text| !text.is_empty()) {
            file.extend(encoding.encode(&text.replace('\0', " ")).0.iter());
            file.resize((file.len() + 1).next_multiple_of(2), 0);
        }
        waiting.extend(children.into_iter().rev().enumerate().map(|(from_last, child)| (child, from_last > 0)));
    }
    file
}
