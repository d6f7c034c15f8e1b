//! DhtmlXQ, the text in which dpxq.com and Chinese forums show a game.

mod fields;

use std::collections::{BTreeMap, HashMap, VecDeque};

use super::GameTextError;
use super::pieces::{self, Spelt};
use crate::draft::Played;
use crate::formats::find_marker;
use crate::stated_result::StatedResult;
use crate::text::narrow_text;
use crate::xiangqi::diagram::Pieces;
use crate::xiangqi::{Colour, Point, Position, Xiangqi};
use crate::{Content, FormatError, GameError, GameTree, MoveTree, NodeId, Score, TreeCollection, WrittenFile};
use fields::{Field, split_games, unescape, write_field};

pub const NAME: &str = "DhtmlXQ";
/// Each tag, and its field.
const TAGS: [(&str, &str); 15] = [
    ("Title", "title"),
    ("Event", "event"),
    ("Round", "round"),
    ("Table", "table"),
    ("Date", "date"),
    ("Site", "place"),
    ("TimeControl", "timerule"),
    ("Red", "red"),
    ("RedTeam", "redteam"),
    ("Black", "black"),
    ("BlackTeam", "blackteam"),
    ("Opening", "open"),
    ("Annotator", "remark"),
    ("Author", "author"),
    ("Other", "other"),
];
/// Stand-ins for the players' names, in texts that have only these.
const OTHER_NAMES: [(&str, &str); 2] = [("Red", "redname"), ("Black", "blackname")];
const ABSENT: &str = "99";

/// A variation, as its field gives it.
struct Branch<'a> {
    number: usize,
    /// The ply that it replaces, counted from 1 from the start of the game.
    ply: usize,
    moves: &'a str,
}

/// A line that is in the tree.
struct Line {
    /// The moves of the game before its first.
    plies_before: usize,
    /// The node that it branches from, and then one for each of its moves.
    nodes: Vec<NodeId>,
}

impl Line {
    fn node_after(&self, plies: usize) -> Option<NodeId> {
        self.nodes.get(plies.checked_sub(self.plies_before)?).copied()
    }
}

pub fn is_dhtmlxq(text: &str) -> bool {
    find_marker(text, fields::OPENING).is_some()
}

pub fn read(text: &str) -> TreeCollection<Xiangqi> {
    split_games(text).iter().map(|fields| read_game(fields)).collect()
}

fn damaged() -> GameError<GameTextError> {
    GameError::with_no_line(FormatError::Damaged(NAME).into())
}

fn digits(value: &str) -> Vec<u8> {
    narrow_text(value).bytes().filter(|byte| !byte.is_ascii_whitespace()).collect()
}

fn read_game(fields: &[Field]) -> Played<Xiangqi> {
    let mut values = BTreeMap::new();
    for Field { name, value } in fields {
        // With a second value, there is no telling which one is meant.
        let value = value.ok_or_else(damaged)?;
        if values.insert(name.as_str(), value).is_some_and(|earlier| earlier != value) {
            return Err(damaged());
        }
    }
    let value = |name: &str| values.get(name).copied().unwrap_or_default();
    let pieces = read_pieces(&digits(value("binit"))).ok_or_else(damaged)?;

    let (mut spelt, lines, lost_branches) = read_lines(&values);
    let mut comments: Vec<_> = values.iter().filter_map(|(name, text)| Some((comment_place(name)?, text))).collect();
    comments.sort();
    for ((line, ply), text) in comments {
        // A comment with no move of its own is kept at the nearest one.
        let nearest = |line: &Line| line.node_after(ply.max(line.plies_before)).or(line.nodes.last().copied());
        spelt.add_comment(lines.get(&line).and_then(nearest).unwrap_or(NodeId::ROOT), &unescape(text));
    }

    let mut parsed = pieces::play(&pieces, Colour::Red, [0, 1], spelt);
    for _ in 0..lost_branches {
        parsed.add_cut(false, damaged());
    }
    parsed.tree.score = StatedResult::read_field(value("result")).and_then(|result| result.score(false));
    for (name, field) in TAGS.into_iter().chain(OTHER_NAMES) {
        if parsed.tree.tag(name).is_none() {
            parsed.tree.set_tag(name, &unescape(value(field)));
        }
    }
    Ok(parsed)
}

fn read_pieces(digits: &[u8]) -> Option<Pieces> {
    if digits.is_empty() {
        return Some(Position::start().pieces_by_point());
    }
    let point = |pair: &[u8]| pieces::point_from_top(pair[0] - b'0', pair[1] - b'0');
    let is_whole = digits.len() == 64 && digits.iter().all(u8::is_ascii_digit);
    is_whole.then(|| pieces::from_slots(digits.chunks(2).map(point)))?
}

/// The line and the ply of a field such as `comment7` or `comment2_7`.
fn comment_place(name: &str) -> Option<(usize, usize)> {
    let place = name.strip_prefix("comment")?;
    let (line, ply) = place.split_once('_').unwrap_or(("0", place));
    Some((line.parse().ok()?, ply.parse().ok()?))
}

/// Builds the tree. Returns it with each line by its number, and the count of the branches that fit nowhere.
fn read_lines(values: &BTreeMap<&str, &str>) -> (MoveTree<Spelt>, HashMap<usize, Line>, usize) {
    let mut branches: HashMap<usize, Vec<Branch>> = HashMap::new();
    let mut lost = 0;
    for (name, &moves) in values {
        let Some(numbers) = name.strip_prefix("move_") else { continue };
        lost += 1;
        if let [Ok(parent), Ok(ply), Ok(number)] = numbers.split('_').map(str::parse).collect::<Vec<_>>()[..] {
            branches.entry(parent).or_default().push(Branch { number, ply, moves });
        }
    }
    let mut tree = MoveTree::default();
    let mut add_line = |from: NodeId, plies_before: usize, moves: &str| {
        let nodes = tree.push_line(from, digits(moves).chunks(4).map(pieces::move_from_digits));
        Line { plies_before, nodes: [vec![from], nodes].concat() }
    };
    let mut lines =
        HashMap::from([(0, add_line(NodeId::ROOT, 0, values.get("movelist").copied().unwrap_or_default()))]);
    let mut waiting = VecDeque::from([0]);
    while let Some(parent) = waiting.pop_front() {
        let mut children = branches.remove(&parent).unwrap_or_default();
        children.sort_by_key(|branch| branch.number);
        for Branch { number, ply, moves } in children {
            let from = ply.checked_sub(1).and_then(|plies| lines[&parent].node_after(plies));
            if let Some(from) = from.filter(|_| !lines.contains_key(&number)) {
                lines.insert(number, add_line(from, ply - 1, moves));
                waiting.push_back(number);
                lost -= 1;
            }
        }
    }
    (tree, lines, lost)
}

pub fn write(trees: &[&GameTree<Xiangqi>]) -> Result<WrittenFile, FormatError> {
    let games: Result<Vec<String>, FormatError> = trees.iter().map(|tree| write_game(tree)).collect();
    Ok(Content::Text(games?.join("\n")).into())
}

fn write_point(point: Point) -> String {
    format!("{}{}", point.file(), 9 - point.rank())
}

fn write_game(tree: &GameTree<Xiangqi>) -> Result<String, FormatError> {
    let slots = pieces::to_slots(&tree.start).ok_or(FormatError::NoRoomForStart(NAME))?;
    let mut text = "[DhtmlXQ]\n".to_owned();
    text += &write_field(
        "binit",
        &slots.into_iter().map(|point| point.map_or(ABSENT.into(), write_point)).collect::<String>(),
    );
    for (name, field) in TAGS {
        text.extend(tree.tag(name).map(|value| write_field(field, value)));
    }
    text += &write_field(
        "result",
        match tree.score {
            Some(Score::FirstMoverWon) => "红胜",
            Some(Score::FirstMoverLost) => "黑胜",
            Some(Score::Drawn) => "和棋",
            None => "未知",
        },
    );

    let mut comments = String::new();
    // Each line's parent line, its first node, and that node's ply.
    let mut waiting = vec![(0, NodeId::ROOT, 0)];
    let mut number = 0;
    while let Some((parent, first, first_ply)) = waiting.pop() {
        let mut moves = String::new();
        for (node, ply) in tree.moves.line_from(first).zip(first_ply..) {
            moves.extend(tree.moves.value(node).map(|mv| write_point(mv.from) + &write_point(mv.to)));
            let comment = tree.moves.annotation(node).comment.trim();
            if !comment.is_empty() {
                let place = if number == 0 { ply.to_string() } else { format!("{number}_{ply}") };
                comments += &write_field(&format!("comment{place}"), comment);
            }
            let variations: Vec<NodeId> = tree.moves.children(node).skip(1).collect();
            waiting.extend(variations.into_iter().rev().map(|variation| (number, variation, ply + 1)));
        }
        let name = if number == 0 { "movelist".into() } else { format!("move_{parent}_{first_ply}_{number}") };
        text += &write_field(&name, &moves);
        number += 1;
    }
    Ok(text + &comments + "[/DhtmlXQ]\n")
}
