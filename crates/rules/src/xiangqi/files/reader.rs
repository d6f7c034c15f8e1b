//! Plays a draft's moves, and works out what their text leaves open.

use super::GameTextError;
use crate::draft::{Draft, GameText, MAX_NESTING, MAX_TAGS, MainLine, Played, Word, build_tree, shortened};
use crate::formats::MAX_CUTS;
use crate::notation::{MAX_GAMES, MAX_MOVES};
use crate::xiangqi::diagram::Diagram;
use crate::xiangqi::notation::{Ranks, read_iccs};
use crate::xiangqi::{Move, MoveError, Position, Xiangqi};
use crate::{GameError, TreeGame};

/// Tags that say how a file is written, and nothing of its game.
const IGNORED_TAGS: [&str; 4] = ["game", "format", "variant", "setup"];
/// The most readings of one game that are followed at once.
const MAX_READINGS: usize = 16;

impl GameText for Xiangqi {
    const EMPTY: GameTextError = GameTextError::Empty;
    const TOO_MANY_GAMES: GameTextError = GameTextError::TooManyGames { most: MAX_GAMES };
    const BRACKETS: GameTextError = GameTextError::Brackets;
    const TOO_DEEP: GameTextError = GameTextError::TooDeep { most: MAX_NESTING };
    const FIRST_ROW: u8 = 0;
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
    // A record may hold a book's diagram. A position on its own is meant to be played from.
    let start = match draft.setup.first() {
        Some(fen) if draft.has_tags => Xiangqi::read_start(&fen.text).map_err(|cause| fen.error(cause))?,
        Some(fen) => Xiangqi::from_fen(&fen.text).map_err(|cause| fen.error(cause.into()))?,
        None => Xiangqi::default(),
    };
    let diagram = start.diagram();
    let mut furthest: Option<(Ranks, PlayedLine)> = None;
    for &ranks in numberings {
        let line = match diagram.flaw {
            Some(_) => play_in_diagram(diagram, &draft.moves, ranks),
            None => play(&diagram.position, &draft.moves, ranks, MAX_MOVES),
        };
        let is_whole = line.1.is_none();
        if is_whole || furthest.as_ref().is_none_or(|(_, (actions, _))| actions.len() < line.0.len()) {
            furthest = Some((ranks, line));
        }
        if is_whole {
            break;
        }
    }
    let (ranks, (actions, fault)) = furthest.unwrap_or((Ranks::FromZero, (Vec::new(), None)));
    let score = draft.result.and_then(|result| result.score(false));
    let mut irregular_moves = Vec::new();
    let follow = |diagram: &mut Diagram, mv| _ = diagram.play(mv, true);
    let mut parsed = build_tree(draft, MainLine { start, actions, fault }, diagram, follow, |diagram, word, number| {
        let mv = read_word(&diagram.position, &word.text, ranks, number, MAX_MOVES)?;
        let exposure = diagram.play(mv, true).map_err(|reason| refusal(number, &word.text, reason))?;
        if irregular_moves.len() < MAX_CUTS {
            irregular_moves.extend(exposure.map(|reason| word.error(refusal(number, &word.text, reason))));
        }
        Ok(mv)
    });
    parsed.irregular_moves = irregular_moves;
    parsed.tree.score = score;
    Ok(parsed)
}

/// The moves that could be played, and why the next could not.
type PlayedLine = (Vec<Move>, Option<GameError<GameTextError>>);

pub fn refusal(number: usize, word: &str, reason: MoveError) -> GameTextError {
    GameTextError::Move { number, text: shortened(word), reason }
}

/// The one move that a word names, which in ICCS need not be legal. `number` is its place in its line, from 1, and is
/// at most `limit`.
pub fn read_word(
    position: &Position,
    word: &str,
    ranks: Ranks,
    number: usize,
    limit: usize,
) -> Result<Move, GameTextError> {
    if number > limit {
        return Err(GameTextError::TooLong { most: limit });
    }
    if let Some(mv) = read_iccs(word, ranks) {
        return Ok(mv);
    }
    match position.moves_named(word, ranks).map_err(|reason| refusal(number, word, reason))?[..] {
        [only] => Ok(only),
        _ => Err(refusal(number, word, MoveError::Ambiguous)),
    }
}

fn play_in_diagram(mut diagram: Diagram, words: &[Word], ranks: Ranks) -> PlayedLine {
    let mut moves = Vec::new();
    for (word, number) in words.iter().zip(1..) {
        let played = read_word(&diagram.position, &word.text, ranks, number, MAX_MOVES)
            .and_then(|mv| diagram.play(mv, false).map(|_| mv).map_err(|reason| refusal(number, &word.text, reason)));
        match played {
            Ok(mv) => moves.push(mv),
            Err(cause) => return (moves, Some(word.error(cause))),
        }
    }
    (moves, None)
}

/// Plays at most `limit` moves. A word that names two legal moves is followed both ways, since XieXie names two
/// soldiers on a file by the file alone. Just one reading must last to the end.
pub fn play(start: &Position, words: &[Word], ranks: Ranks, limit: usize) -> PlayedLine {
    let refused = |at: usize, reason| words[at].error(refusal(at + 1, &words[at].text, reason));
    let ambiguity = |readings: &[(Position, Vec<Move>)]| {
        let [first, second] = [&readings[0].1, &readings[1].1];
        let fork = first.iter().zip(second).take_while(|(a, b)| a == b).count();
        (first[..fork].to_vec(), Some(refused(fork, MoveError::Ambiguous)))
    };
    let mut readings = vec![(*start, Vec::with_capacity(words.len()))];
    for (played, word) in words.iter().enumerate() {
        if played == limit {
            return (readings.swap_remove(0).1, Some(word.error(GameTextError::TooLong { most: limit })));
        }
        let named: Vec<_> = readings.iter().map(|(position, _)| position.moves_named(&word.text, ranks)).collect();
        if let [Err(reason), others @ ..] = &named[..]
            && others.iter().all(Result::is_err)
        {
            return (readings.swap_remove(0).1, Some(refused(played, *reason)));
        }
        if let ([(position, moves)], [Ok(named)]) = (&mut readings[..], &named[..])
            && let [only] = named[..]
        {
            *position = position.after(only);
            moves.push(only);
            continue;
        }
        let extended = readings.iter().zip(&named).flat_map(|((position, moves), named)| {
            named.iter().flatten().map(|&mv| (position.after(mv), [&moves[..], &[mv]].concat()))
        });
        readings = extended.collect();
        if readings.len() > MAX_READINGS {
            return ambiguity(&readings);
        }
    }
    if readings.len() > 1 { ambiguity(&readings) } else { (readings.swap_remove(0).1, None) }
}
