//! CCBridge's XML.

use super::GameTextError;
use super::pieces;
use crate::draft::Played;
use crate::formats::depth_first::{DepthFirst, Links};
use crate::formats::xml::{self, attribute, child_text, children};
use crate::text::narrow_text;
use crate::xiangqi::{Position, Xiangqi, fen};
use crate::{FormatError, GameError, NodeId};

const NAME: &str = "CBF";
/// Each tag, and its element in the `Head`.
const TAGS: [(&str, &str); 15] = [
    ("Title", "Name"),
    ("Event", "Contest"),
    ("Round", "Round"),
    ("Date", "Date"),
    ("Site", "Site"),
    ("TimeControl", "TimeRule"),
    ("Red", "Red"),
    ("RedTeam", "RedTeam"),
    ("RedTime", "RedTime"),
    ("Black", "Black"),
    ("BlackTeam", "BlackTeam"),
    ("BlackTime", "BlackTime"),
    ("Annotator", "Commentator"),
    ("Author", "Creator"),
    ("ECCO", "ECCO"),
];

pub fn start_of(text: &str) -> Option<usize> {
    xml::start_of(text, "<chinesechessrecord")
}

pub fn read(text: &str, start: usize) -> Played<Xiangqi> {
    let refused = |cause: FormatError| GameError::with_no_line(GameTextError::from(cause));
    let document = xml::parse(text, start, NAME)?;
    let record = document.root_element();
    let head = children(record, "Head").next().ok_or(refused(FormatError::Damaged(NAME)))?;
    let usual_start = Position::start().to_string();
    let fen = Some(child_text(head, "FEN")).filter(|fen| !fen.is_empty()).unwrap_or(&usual_start);
    let (pieces, turn, counts) = fen::read_fields(fen).map_err(|cause| GameError::with_no_line(cause.into()))?;

    let mut moves = children(record, "MoveList").flat_map(|list| children(list, "Move")).peekable();
    let links = |element| Links {
        has_child: attribute(element, "end") != "1",
        has_sibling: attribute(element, "branch") == "1",
    };
    let root = moves.next_if(|&first| attribute(first, "value") == "00-00");
    let mut builder = DepthFirst::new(moves.peek().is_some());
    builder.tree.add_comment(NodeId::ROOT, root.and_then(|root| root.text()).unwrap_or_default());
    while let Some(element) = moves.next_if(|_| builder.parent().is_some()) {
        let digits = narrow_text(attribute(element, "value")).replace('-', "");
        let node = builder.add(Some(pieces::move_from_digits(digits.as_bytes())), links(element)).map_err(refused)?;
        builder.tree.add_comment(node, element.text().unwrap_or_default());
    }

    let mut parsed = builder.finish(moves.peek().is_some(), |spelt| pieces::play(&pieces, turn, counts, spelt));
    parsed.tree.score = child_text(head, "RecordResult").parse().ok().and_then(pieces::score_of);
    for (name, element) in TAGS {
        parsed.tree.set_tag(name, child_text(head, element));
    }
    Ok(parsed)
}
