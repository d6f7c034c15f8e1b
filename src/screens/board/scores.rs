//! Stated results by colour. A record states the first mover's, who may have either.

use shiziqi_rules::Score;

use super::board_game::BoardGame;
use crate::services::Translator;

/// A record's result as the first colour's, in a game that went from `start` to `end`.
pub fn by_colour<G: BoardGame>(score: Score, start: &G, end: &G) -> Score {
    if start.first_mover() == end.tagged_seats()[0] { score } else { score.reversed() }
}

/// The first colour's result in words.
pub fn text<G: BoardGame>(score: Option<Score>, translator: &Translator) -> String {
    match score {
        Some(Score::FirstMoverWon) => translator.text_for_side("result-won", G::COLOURS[0]),
        Some(Score::FirstMoverLost) => translator.text_for_side("result-won", G::COLOURS[1]),
        Some(Score::Drawn) => translator.text("result-drawn"),
        None => translator.text("result-unknown"),
    }
}

/// The result of a study that begins at `start` in words. A study has no swap.
pub fn text_from<G: BoardGame>(start: &G, score: Option<Score>, translator: &Translator) -> String {
    text::<G>(score.map(|score| by_colour(score, start, start)), translator)
}
