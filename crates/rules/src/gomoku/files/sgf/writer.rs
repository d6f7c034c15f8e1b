//! Writing SGF.

use super::properties::{TAGS, write_annotation, write_point, write_value};
use crate::gomoku::files::stones::without_opening_rules;
use crate::gomoku::{Gomoku, Point};
use crate::{Content, FormatError, GameTree, NodeId, Score, Side, WrittenFile};

/// The stones as SGF. `score` is for Black, and `names` are Black's and White's.
pub fn write_sgf(game: &Gomoku, score: Option<Score>, names: [&str; 2]) -> String {
    let game = game.without_swap();
    let mut tree = GameTree::new(game.before_first_stone());
    tree.moves.push_line(NodeId::ROOT, game.past_actions());
    tree.score = score;
    tree.set_tag("Black", names[0]);
    tree.set_tag("White", names[1]);
    write_game(&tree)
}

pub fn write_file(trees: &[&GameTree<Gomoku>]) -> Result<WrittenFile, FormatError> {
    Ok(Content::Text(trees.iter().map(|tree| write_game(&without_opening_rules(tree))).collect()).into())
}

/// What is left to write.
enum Step {
    /// A move, with the colour that makes it.
    Move(NodeId, Side),
    Text(&'static str),
}

fn write_game(tree: &GameTree<Gomoku>) -> String {
    let position = tree.start.position();
    let board = position.board();
    let mut text = format!("(;GM[4]FF[4]CA[UTF-8]SZ[{}]RU[{}]", board.size(), position.rule());
    for (name, property) in TAGS {
        text.extend(tree.tag(name).map(|value| property.to_owned() + &write_value(&value.replace('\n', " "))));
    }
    text += match tree.score {
        Some(Score::FirstMoverWon) => "RE[B+]",
        Some(Score::FirstMoverLost) => "RE[W+]",
        Some(Score::Drawn) => "RE[0]",
        None => "",
    };
    text += &write_start(&tree.start);
    text += &write_annotation(tree.moves.annotation(NodeId::ROOT), board);
    text.push('\n');

    let mut steps = steps_after(tree, NodeId::ROOT, position.turn());
    while let Some(step) = steps.pop() {
        match step {
            Step::Text(bracket) => text += bracket,
            Step::Move(node, side) => {
                let point = tree.moves.value(node).and_then(|action| action.stone());
                text +=
                    &format!(";{}[{}]", letter(side), point.map(|point| write_point(board, point)).unwrap_or_default());
                text += &write_annotation(tree.moves.annotation(node), board);
                steps.extend(steps_after(tree, node, !side));
            }
        }
    }
    text + ")\n"
}

/// The steps for a node's children, last first.
fn steps_after(tree: &GameTree<Gomoku>, node: NodeId, side: Side) -> Vec<Step> {
    match tree.moves.children(node).collect::<Vec<_>>()[..] {
        [only] => vec![Step::Move(only, side)],
        ref children => children
            .iter()
            .rev()
            .flat_map(|&child| [Step::Text(")"), Step::Move(child, side), Step::Text("\n(")])
            .collect(),
    }
}

fn letter(side: Side) -> char {
    if side == Side::Black { 'B' } else { 'W' }
}

/// Stones that were played keep their order, and a handicap on its own is marked as one.
fn write_start(start: &Gomoku) -> String {
    let position = start.position();
    let handicap = start.extra_stones().filter(|_| start.stones().is_empty());
    let mut text = handicap.map(|extra| format!("HA[{}]", extra.count())).unwrap_or_default();
    for side in Side::ALL {
        let mut stones: Vec<Point> = position.stones(side).collect();
        let laid: Vec<Point> = handicap.iter().flat_map(|extra| extra.points(position.board())).collect();
        stones.sort_by_key(|point| laid.iter().chain(start.stones()).position(|played| played == point));
        if !stones.is_empty() {
            text += &format!("A{}", letter(side));
            text.extend(stones.into_iter().map(|point| format!("[{}]", write_point(position.board(), point))));
        }
    }
    let is_empty = Side::ALL.into_iter().all(|side| position.stones(side).next().is_none());
    if handicap.is_none() && (!is_empty || position.turn() == Side::White) {
        text += &format!("PL[{}]", letter(position.turn()));
    }
    text
}
