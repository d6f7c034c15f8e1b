//! Writing PGN.

use crate::formats::brackets::{Style, write_moves, write_tag, write_tags};
use crate::xiangqi::{Colour, Move, Position, Xiangqi};
use crate::{Content, FormatError, Game, GameTree, ParsedGame, WrittenFile};

/// A game as PGN, which [`Notation::read_list`](crate::Notation::read_list) reads back the same.
///
/// The moves are in ICCS under a `Format` tag, since Chinese programs read Chinese moves only in GBK.
pub fn write_pgn(parsed: &ParsedGame<Xiangqi>) -> String {
    write_game(&parsed.clone().into(), |comment| comment)
}

/// Writes games for Chinese programs.
pub fn write_file(trees: &[&GameTree<Xiangqi>]) -> Result<WrittenFile, FormatError> {
    let games: Vec<String> =
        trees.iter().map(|tree| write_game(tree, |comment| without_tags(without_open_brackets(comment)))).collect();
    Ok(Content::ChineseText(games.join("\n")).into())
}

fn write_game(tree: &GameTree<Xiangqi>, comment: fn(String) -> String) -> String {
    let start = &tree.start;
    let result = tree.score.map_or("*".into(), |score| score.to_string());
    let is_usual = *start.position() == Position::start() && (start.quiet_plies(), start.move_number()) == (0, 1);
    let mut text = write_tag("Game", "Chinese Chess") + &write_tags(tree) + &write_tag("Result", &result);
    if !is_usual {
        text += &write_tag("FEN", &start.to_string());
    }
    text += &write_tag("Format", "ICCS");
    let number = |ply: usize| {
        let half_rounds = ply + usize::from(start.turn() == Colour::Black);
        (start.move_number() as usize + half_rounds / 2, half_rounds % 2 == 1)
    };
    let name = |mv: Move| format!("{}-{}", mv.from, mv.to).to_ascii_uppercase();
    format!("{text}{}\n{result}\n", write_moves(tree, &Style { first_row: 0, number: &number, name, comment }))
}

/// Chinese programs count the brackets in a comment to find its end, so any that do not pair up become full-width.
fn without_open_brackets(comment: String) -> String {
    let depth = comment.chars().try_fold(0_usize, |depth, mark| match mark {
        '(' => Some(depth + 1),
        ')' => depth.checked_sub(1),
        _ => Some(depth),
    });
    let comment = comment.replace('{', "｛");
    if depth == Some(0) { comment } else { comment.replace('(', "（").replace(')', "）") }
}

/// Readers take a tag at the start of a line for the next game, and the comment for one that was never closed.
fn without_tags(comment: String) -> String {
    let opens_with_a_tag = |line: &str| line.starts_with('[') && crate::tags::read(line).is_some();
    let lines = comment.split('\n').enumerate();
    let lines = lines
        .map(|(at, line)| if at > 0 && opens_with_a_tag(line) { line.replacen('[', "［", 1) } else { line.into() });
    lines.collect::<Vec<String>>().join("\n")
}
