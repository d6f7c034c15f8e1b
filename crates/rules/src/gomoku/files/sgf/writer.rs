//! Writing SGF.

use crate::formats::sgf::{letter, write_nodes, write_tags};
use crate::gomoku::files::stones::without_opening_rules;
use crate::gomoku::{Action, Board, Gomoku, Point};
use crate::{Content, FormatError, GameTree, NodeId, Score, Side, Spot, WrittenFile};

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

fn write_game(tree: &GameTree<Gomoku>) -> String {
    let position = tree.start.position();
    let board = position.board();
    let mut text = format!("(;GM[4]FF[4]CA[UTF-8]SZ[{}]RU[{}]", board.size(), position.rule());
    text += &write_tags(tree);
    text += match tree.score {
        Some(Score::FirstMoverWon) => "RE[B+]",
        Some(Score::FirstMoverLost) => "RE[W+]",
        Some(Score::Drawn) => "RE[0]",
        None => "",
    };
    text += &write_start(&tree.start);
    let write_move = |action: Action| action.stone().map(|point| write_point(board, point)).unwrap_or_default();
    let write_spot = |[column, row]: Spot| {
        Point::new(column, row).filter(|&point| board.contains(point)).map(|point| write_point(board, point))
    };
    text + &write_nodes(tree, position.turn(), write_move, write_spot)
}

fn write_point(board: Board, point: Point) -> String {
    let (across, down) = board.to_top_left(point);
    [across, down].into_iter().map(|steps| char::from(b'a' + steps)).collect()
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
