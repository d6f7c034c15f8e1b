use crate::xiangqi::{Colour, Position, Xiangqi};
use crate::{Game, ParsedGame};

/// A game as PGN, which [`Notation::read_list`](crate::Notation::read_list) reads back the same.
///
/// The moves are in ICCS under a `Format` tag, since Chinese programs read Chinese moves only in GBK.
pub fn write_pgn(parsed: &ParsedGame<Xiangqi>) -> String {
    let ParsedGame { start, actions, score, notes } = parsed;
    let result = score.map_or("*".into(), |score| score.to_string());
    let is_usual = *start.position() == Position::start() && (start.quiet_plies(), start.move_number()) == (0, 1);
    let mut text = tag("Game", "Chinese Chess");
    text.extend(notes.tags.iter().map(|(name, value)| tag(name, value)));
    text += &tag("Result", &result);
    if !is_usual {
        text += &tag("FEN", &start.to_string());
    }
    text += &tag("Format", "ICCS");
    let comment = |ply| notes.comment(ply).map(|comment| format!("\n{{{}}}", comment.replace('}', "｝")));
    text += &comment(0).unwrap_or_default();
    let mut game = start.clone();
    for (&mv, ply) in actions.iter().zip(1..) {
        text += &match game.turn() {
            Colour::Red => format!("\n{}. ", game.move_number()),
            Colour::Black if ply == 1 || comment(ply - 1).is_some() => format!("\n{}... ", game.move_number()),
            Colour::Black => " ".into(),
        };
        text += &format!("{}-{}", mv.from, mv.to).to_ascii_uppercase();
        text += &comment(ply).unwrap_or_default();
        game.play_on(mv).ok();
    }
    format!("{text}\n{result}\n")
}

/// Writes a tag, escaped so that it stays one tag whatever its name and value hold.
fn tag(name: &str, value: &str) -> String {
    let name = name.replace(|mark: char| !mark.is_alphanumeric(), "_");
    let value = value.replace(char::is_control, " ").replace('\\', "\\\\").replace('"', "\\\"");
    format!("[{name} \"{value}\"]\n")
}
