//! Writing games as SGF.

use super::RESULT_TAG;
use super::values::{SHAPES, write_point, write_points};
use crate::formats::sgf::{letter, score_for_black, write_annotation, write_tags, write_value};
use crate::go::{Count, Edit, Go, Move, Point, Points, RuleSet, Rules};
use crate::{
    Annotation, Content, FormatError, GameTree, Mark, NodeId, Score, Side, Spot, TreeGame, WrittenFile, plain_text,
};

/// What is left to write.
enum Step {
    /// A node, with the game before its move.
    Node(NodeId, Box<Go>),
    Text(&'static str),
}

pub fn write(trees: &[&GameTree<Go>]) -> Result<WrittenFile, FormatError> {
    Ok(Content::Text(trees.iter().map(|tree| write_root(tree) + &write_nodes(tree)).collect()).into())
}

fn write_root(tree: &GameTree<Go>) -> String {
    let position = tree.start.position();
    let size = position.size();
    let Rules { set, komi, handicap } = tree.start.rules();
    let rule = match set {
        RuleSet::Chinese => "Chinese".into(),
        RuleSet::Japanese => "Japanese".into(),
        other => other.to_string(),
    };
    // With its decimal point, no komi is taken for hundredths.
    let mut text = format!("(;GM[1]FF[4]CA[UTF-8]SZ[{size}]RU[{rule}]KM[{:.1}]", komi.points());
    if handicap > 0 {
        text += &format!("HA[{handicap}]");
    }
    text += &write_tags(tree);
    text.extend(result(tree).map(|result| format!("RE{}", write_value(&result))));
    text += &write_points("AB", position.stones(Side::Black), size);
    text += &write_points("AW", position.stones(Side::White), size);
    if !position.occupied().is_empty() || position.turn() == Side::White {
        text += &format!("PL[{}]", letter(position.turn()));
    }
    text + &write_notes(tree.moves.annotation(NodeId::ROOT), size) + "\n"
}

/// The stated result with its margin, or else the count's, as long as either names the game's winner.
fn result(tree: &GameTree<Go>) -> Option<String> {
    let end = tree.game_at(tree.moves.line_end(NodeId::ROOT));
    let score = tree.score.or_else(|| tree.result_at(&end));
    let counted = end.dead().map(|dead| end.count(dead).result());
    let mut known = tree.tag(RESULT_TAG).map(String::from).into_iter().chain(counted);
    let bare = score.map(|score| match score {
        Score::FirstMoverWon => "B+",
        Score::FirstMoverLost => "W+",
        Score::Drawn => "0",
    });
    known.find(|result| score_for_black(&plain_text(result)) == score).or(bare.map(String::from))
}

fn write_nodes(tree: &GameTree<Go>) -> String {
    let mut text = String::new();
    let mut steps = steps_after(tree, NodeId::ROOT, tree.start.clone());
    while let Some(step) = steps.pop() {
        match step {
            Step::Text(bracket) => text += bracket,
            Step::Node(node, mut game) => {
                let Some(&mv) = tree.moves.value(node) else { continue };
                let notes = write_notes(tree.moves.annotation(node), game.position().size());
                // Of a count, only the last proposal is kept.
                let is_final = tree.moves.first_child(node).is_none() || !notes.is_empty();
                let properties = write_move(&game, mv, is_final) + &notes;
                if !properties.is_empty() || text.ends_with('(') {
                    text += &format!(";{properties}");
                }
                game.follow(mv).ok();
                steps.extend(steps_after(tree, node, *game));
            }
        }
    }
    text + ")\n"
}

/// The steps for a node's children, last first.
fn steps_after(tree: &GameTree<Go>, node: NodeId, game: Go) -> Vec<Step> {
    match tree.moves.children(node).collect::<Vec<_>>()[..] {
        [only] => vec![Step::Node(only, game.into())],
        ref children => {
            let variation = |&child| [Step::Text(")"), Step::Node(child, game.clone().into()), Step::Text("\n(")];
            children.iter().rev().flat_map(variation).collect()
        }
    }
}

fn write_move(game: &Go, mv: Move, is_final: bool) -> String {
    let size = game.position().size();
    let mover = letter(game.position().turn());
    match mv {
        Move::Place(point) => format!("{mover}[{}]", write_point(point, size)),
        Move::Pass => format!("{mover}[]"),
        Move::Propose(dead) if is_final => write_territory(&game.count(dead), size),
        Move::Agree => write_territory(&game.count(game.dead().unwrap_or_default()), size),
        Move::Edit(Edit::Set(points, stone)) => write_points(&format!("A{}", stone.map_or('E', letter)), points, size),
        Move::Edit(Edit::Turn(side)) => format!("PL[{}]", letter(side)),
        Move::Propose(_) | Move::Resume | Move::Edit(Edit::Note) => String::new(),
    }
}

fn write_territory(count: &Count, size: u8) -> String {
    write_points("TB", count.territory[0], size) + &write_points("TW", count.territory[1], size)
}

/// Writes a node's marks and comment. A label that stands for a shape is written as that shape.
fn write_notes(annotation: &Annotation, size: u8) -> String {
    let point = |[column, row]: Spot| Point::new(column, row).filter(|_| column < size && row < size);
    let mut rest = annotation.clone();
    let mut text = String::new();
    for (name, shape) in SHAPES {
        let shaped = rest.marks.extract_if(.., |mark| matches!(mark, Mark::Label(_, label) if label == shape));
        let points: Points =
            shaped.filter_map(|mark| if let Mark::Label(at, _) = mark { point(at) } else { None }).collect();
        text += &write_points(name, points, size);
    }
    text + &write_annotation(&rest, |spot| Some(write_point(point(spot)?, size)))
}
