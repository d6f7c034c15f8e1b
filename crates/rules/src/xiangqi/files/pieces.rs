//! What the formats that give each move as two points share: their starts, their points and the playing of their moves.

use super::GameTextError;
use crate::formats::bytes::Bytes;
use crate::formats::check::check;
use crate::formats::depth_first::{DepthFirst, Links};
use crate::formats::{MAX_CUTS, MAX_DEPTH};
use crate::xiangqi::diagram::{Diagram, Pieces};
use crate::xiangqi::{Colour, Kind, Move, MoveError, Piece, Point, Xiangqi};
use crate::{FormatError, GameError, MoveTree, NodeId, ParsedTree, Score};

/// A move as a file gives it, or `None` if that is no pair of points.
pub type Spelt = Option<Move>;

/// The pieces of XQF's and DhtmlXQ's 32 slots, Red's and then Black's.
fn slots() -> impl Iterator<Item = Piece> {
    use Kind::*;
    let back = [Chariot, Horse, Elephant, Advisor, General, Advisor, Elephant, Horse, Chariot];
    let kinds = back.into_iter().chain([Cannon; 2]).chain([Soldier; 5]);
    Colour::ALL.into_iter().flat_map(move |colour| kinds.clone().map(move |kind| Piece { colour, kind }))
}

/// The pieces that stand on each slot's point, unless two share one.
pub fn from_slots(points: impl Iterator<Item = Option<Point>>) -> Option<Pieces> {
    let mut pieces = [None; Point::COUNT];
    for (piece, point) in slots().zip(points) {
        if point.is_some_and(|point| pieces[point.index()].replace(piece).is_some()) {
            return None;
        }
    }
    Some(pieces)
}

/// Each slot's point, unless there are more pieces of a kind than slots for it. Each side's go from its right.
pub fn to_slots(game: &Xiangqi) -> Option<Vec<Option<Point>>> {
    let mut pieces = game.position().pieces_by_point();
    let mut take = |piece: Piece| {
        let places = Point::all().filter(|point| pieces[point.index()] == Some(piece));
        let point = places.max_by_key(|point| point.as_for(piece.colour).file())?;
        pieces[point.index()] = None;
        Some(point)
    };
    let points = slots().map(&mut take).collect();
    pieces.iter().all(Option::is_none).then_some(points)
}

/// The point in a file from Red's left and a row from Black's side.
pub fn point_from_top(file: u8, row: u8) -> Option<Point> {
    Point::at(file, 9_u8.checked_sub(row)?)
}

/// The move that four digits give, each pair a file from Red's left and a row from Black's side.
pub fn move_from_digits(digits: &[u8]) -> Spelt {
    let [from_file, from_row, to_file, to_row] =
        <[u8; 4]>::try_from(digits).ok()?.map(|digit| digit.wrapping_sub(b'0'));
    Some(Move { from: point_from_top(from_file, from_row)?, to: point_from_top(to_file, to_row)? })
}

/// The result that XQF, CBR and CBF give this number.
pub fn score_of(code: u8) -> Option<Score> {
    match code {
        1 => Some(Score::FirstMoverWon),
        2 => Some(Score::FirstMoverLost),
        3 => Some(Score::Drawn),
        _ => None,
    }
}

/// Reads the root and the moves of a binary file, each with its comment. Also returns whether the last was cut short.
pub fn read_nodes(
    body: &[u8],
    read_node: impl Fn(&mut Bytes) -> Option<(Spelt, Links, String)>,
) -> Result<(DepthFirst<Spelt>, bool), FormatError> {
    let mut bytes = Bytes(body);
    let (_, root_links, preface) = read_node(&mut bytes).ok_or(FormatError::CutShort)?;
    let mut builder = DepthFirst::new(root_links.has_child);
    builder.tree.add_comment(NodeId::ROOT, &preface);
    while builder.parent().is_some() && !bytes.0.is_empty() {
        let Some((mv, links, comment)) = read_node(&mut bytes) else { return Ok((builder, true)) };
        let node = builder.add(Some(mv), links)?;
        builder.tree.add_comment(node, &comment);
    }
    Ok((builder, false))
}

/// Plays a tree of moves. Files often name the wrong side to start, so the first piece to move outranks `stated_turn`.
pub fn play(pieces: &Pieces, stated_turn: Colour, counts: [u32; 2], spelt: MoveTree<Spelt>) -> ParsedTree<Xiangqi> {
    let first_move = spelt.first_child(NodeId::ROOT).and_then(|first| *spelt.value(first)?);
    let turn = first_move.and_then(|mv| pieces[mv.from.index()]).map_or(stated_turn, |piece| piece.colour);
    let diagram = Diagram::of(pieces, turn);
    let is_analysis = spelt.has_variations();
    let mut irregular_moves = Vec::new();
    let mut parsed = check(Xiangqi::of_diagram(diagram, counts), diagram, spelt, |diagram, &mv, number| {
        let refused = |text, reason| GameError::with_no_line(GameTextError::Move { number, text, reason });
        if number > MAX_DEPTH {
            return Err(GameError::with_no_line(GameTextError::TooLong { most: MAX_DEPTH }));
        }
        let mv = mv.ok_or_else(|| refused("?".into(), MoveError::Syntax))?;
        let exposure = diagram.play(mv, is_analysis).map_err(|reason| refused(mv.to_string(), reason))?;
        if irregular_moves.len() < MAX_CUTS {
            irregular_moves.extend(exposure.map(|reason| refused(mv.to_string(), reason)));
        }
        Ok(mv)
    });
    parsed.irregular_moves = irregular_moves;
    parsed
}
