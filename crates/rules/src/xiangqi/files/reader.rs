//! Plays a draft's moves, and works out what their text leaves open.

use super::GameTextError;
use crate::draft::{Draft, GameText, MAX_TAGS, Played, Word, shortened};
use crate::notation::{MAX_GAMES, MAX_MOVES};
use crate::xiangqi::notation::Ranks;
use crate::xiangqi::{Move, MoveError, Position, Xiangqi};
use crate::{GameError, ParsedGame};

/// Tags that say how a file is written, and nothing of its game.
const IGNORED_TAGS: [&str; 4] = ["game", "format", "variant", "setup"];
/// The most readings of one game that are followed at once.
const MAX_READINGS: usize = 16;

impl GameText for Xiangqi {
    const EMPTY: GameTextError = GameTextError::Empty;
    const TOO_MANY_GAMES: GameTextError = GameTextError::TooManyGames { most: MAX_GAMES };
    const TAGS_MAKE_A_GAME: bool = true;

    fn stray_move(text: String) -> GameTextError {
        GameTextError::StrayMove { text }
    }

    fn misnumbered(number: usize) -> GameTextError {
        GameTextError::Misnumbered { number }
    }
}

/// The numberings of the ranks that a draft may have, likeliest first.
pub fn numberings(draft: &Draft) -> &'static [Ranks] {
    let tag = |name| draft.notes.tag(name).unwrap_or_default().to_ascii_lowercase();
    if tag("Format") == "iccs" {
        &[Ranks::FromZero]
    } else if ["pychess", "elephantchess"].iter().any(|site| tag("Site").contains(site)) {
        &[Ranks::FromOne, Ranks::FromZero]
    } else {
        &[Ranks::FromZero, Ranks::FromOne]
    }
}

/// Plays a draft with the first numbering that fits. If none does, the fault is that of the one that got furthest.
pub fn play_draft(mut draft: Draft, numberings: &[Ranks]) -> Played<Xiangqi> {
    draft.notes.tags.retain(|(name, _)| !IGNORED_TAGS.contains(&name.to_ascii_lowercase().as_str()));
    if draft.notes.tags.len() > MAX_TAGS {
        return Err(GameError { line: draft.line, cause: GameTextError::TooManyTags { most: MAX_TAGS } });
    }
    let mut parsed = ParsedGame::new(match draft.setup.first() {
        Some(fen) => Xiangqi::from_fen(&fen.text).map_err(|cause| fen.error(cause.into()))?,
        None => Xiangqi::default(),
    });
    parsed.score = draft.result.and_then(|result| result.score(false));
    parsed.notes = draft.notes;
    let mut furthest: Option<Fault> = None;
    for &ranks in numberings {
        match play(parsed.start.position(), &draft.moves, ranks, MAX_MOVES) {
            Ok(actions) => return Ok(ParsedGame { actions, ..parsed }),
            Err(fault) if furthest.as_ref().is_some_and(|furthest| furthest.played >= fault.played) => {}
            Err(fault) => furthest = Some(fault),
        }
    }
    furthest.map_or(Ok(parsed), |fault| Err(fault.error))
}

/// Why moves could not be played.
pub struct Fault {
    /// How many were played first.
    played: usize,
    pub error: GameError<GameTextError>,
}

/// Plays at most `limit` moves. A word that names two legal moves is followed both ways, since XieXie names two
/// soldiers on a file by the file alone. Just one reading must last to the end.
pub fn play(start: &Position, words: &[Word], ranks: Ranks, limit: usize) -> Result<Vec<Move>, Fault> {
    let refusal = |at: usize, reason| {
        words[at].error(GameTextError::Move { number: at + 1, text: shortened(&words[at].text), reason })
    };
    let ambiguity = |readings: &[(Position, Vec<Move>)]| {
        let [first, second] = [&readings[0].1, &readings[1].1];
        let fork = first.iter().zip(second).take_while(|(a, b)| a == b).count();
        Fault { played: first.len(), error: refusal(fork, MoveError::Ambiguous) }
    };
    let mut readings = vec![(*start, Vec::new())];
    for (played, word) in words.iter().enumerate() {
        if played == limit {
            return Err(Fault { played, error: word.error(GameTextError::TooLong { most: limit }) });
        }
        let mut first_error = None;
        for (position, mut moves) in std::mem::take(&mut readings) {
            let named = position.moves_named(&word.text, ranks).unwrap_or_else(|reason| {
                first_error.get_or_insert(reason);
                Vec::new()
            });
            let Some((&last, others)) = named.split_last() else { continue };
            readings.extend(others.iter().map(|&mv| (position.after(mv), [&moves[..], &[mv]].concat())));
            moves.push(last);
            readings.push((position.after(last), moves));
        }
        if readings.is_empty() {
            return Err(Fault { played, error: refusal(played, first_error.unwrap_or(MoveError::Syntax)) });
        }
        if readings.len() > MAX_READINGS {
            return Err(ambiguity(&readings));
        }
    }
    if readings.len() > 1 { Err(ambiguity(&readings)) } else { Ok(readings.swap_remove(0).1) }
}
