//! What is particular to GGF, the format of the Generic Game Server. `sgf` reads the rest.

use sgf_parse::unknown_game::Prop;

use super::{GameTextError, score_of};
use crate::draft::shortened;
use crate::formats::sgf::letter;
use crate::reversi::{Position, Reversi, Square};
use crate::{Content, FormatError, Game, GameTree, NodeId, Score, Side, WrittenFile};

pub const NAME: &str = "GGF";
/// Each tag that is written, and its property.
const TAGS: [(&str, &str); 6] =
    [("Site", "PC"), ("Date", "DT"), ("Black", "PB"), ("White", "PW"), ("BlackRank", "RB"), ("WhiteRank", "RW")];

/// The name and the value of a tag that SGF lacks.
pub fn read_tag(property: &Prop) -> Option<(&'static str, &str)> {
    let Prop::Unknown(identifier, values) = property else { return None };
    let (name, _) = TAGS.into_iter().find(|(_, own)| own == identifier)?;
    Some((name, values.first()?))
}

/// Whether a game's type, such as `8a`, is the one in which fewer discs win.
pub fn is_anti(kind: &str) -> bool {
    kind.contains(['a', 'A'])
}

/// Reads a board's size, its rows and the side to move.
pub fn read_board(value: &str) -> Result<Position, GameTextError> {
    let position = value.trim().trim_start_matches(|mark: char| mark.is_ascii_digit());
    match value.trim().strip_suffix(position) {
        Some("8") => position.parse(),
        Some("") | None => Err(GameTextError::Malformed),
        Some(size) => Err(GameTextError::Size(format!("{0}x{0}", shortened(size)))),
    }
}

/// Black's result, from its lead in discs and any reason after a colon, as in `-64.000:r`.
pub fn read_result(value: &str) -> Option<Score> {
    let lead = value
        .split_once(':')
        .filter(|(_, reason)| reason.starts_with(char::is_alphabetic))
        .map_or(value, |(lead, _)| lead);
    lead.parse::<f32>().ok()?.partial_cmp(&0.0).map(score_of)
}

/// Black's lead at the end of the main line, if that is what decided the game.
pub fn final_margin(tree: &GameTree<Reversi>) -> Option<i32> {
    let end = tree.game_at(tree.moves.line_end(NodeId::ROOT));
    (tree.result_at(&end)? == tree.result()?).then(|| 2 * i32::from(end.position().score(Side::Black)) - 64)
}

/// Writes each game's main line.
pub fn write(trees: &[&GameTree<Reversi>]) -> Result<WrittenFile, FormatError> {
    Ok(Content::Text(trees.iter().map(|tree| write_game(tree)).collect()).into())
}

fn write_game(tree: &GameTree<Reversi>) -> String {
    let mut text = String::from("(;GM[Othello]");
    for (name, property) in TAGS {
        // The format has no escapes.
        let is_unsafe = |mark: char| mark.is_control() || "[]\\;".contains(mark);
        text.extend(tree.tag(name).map(|value| format!("{property}[{}]", value.replace(is_unsafe, " "))));
    }
    let result = match (final_margin(tree), tree.score) {
        (Some(margin), _) => format!("{margin:+}.000"),
        (None, Some(Score::FirstMoverWon)) => "+64.000:r".into(),
        (None, Some(Score::FirstMoverLost)) => "-64.000:r".into(),
        (None, Some(Score::Drawn)) => "+0.000:s".into(),
        (None, None) => "?".into(),
    };
    text += &format!("TY[8]RE[{result}]BO[8");
    let disc = |side| if side == Side::Black { '*' } else { 'O' };
    for square in Square::all() {
        text.extend((square.column() == 0).then_some(' '));
        text.push(tree.start.position().disc_at(square).map_or('-', disc));
    }
    text += &format!(" {}]", disc(tree.start.turn()));
    let sides = [tree.start.turn(), !tree.start.turn()].into_iter().cycle();
    for (mv, side) in tree.moves.values_to(tree.moves.line_end(NodeId::ROOT)).into_iter().zip(sides) {
        let name = mv.square().map_or("PA".into(), |square| square.to_string().to_uppercase());
        text += &format!("{}[{name}]", letter(side));
    }
    text + ";)\n"
}
