//! Games as a position, or moves such as `D4 Q16 pass`, or both, perhaps with move numbers and a result.

use super::{GameTextError, position_text, refusal};
use crate::draft::{Played, Word};
use crate::go::{Go, Position, RuleSet};
use crate::notation::{MAX_GAMES, MAX_MOVES};
use crate::stated_result::StatedResult;
use crate::{GameTree, NodeId, Notation, ParsedTree, TreeCollection, plain_text};

/// A game ends with its result, or where a position begins the next. Reads one game more than the limit, at most.
pub fn read(text: &str, like: &Go) -> TreeCollection<Go> {
    let mut games = Vec::new();
    let mut words: Vec<Word> = Vec::new();
    for (line, number) in plain_text(text).lines().zip(1..) {
        let (line, result) = StatedResult::split_off(line.split('#').next().unwrap_or_default());
        if line.split_whitespace().next().is_some_and(is_a_board) && !words.is_empty() {
            games.push(read_game(&std::mem::take(&mut words), None, like));
        }
        words.extend(line.split_whitespace().map(|word| Word { line: number, text: word.into() }));
        if result.is_some() && !words.is_empty() {
            games.push(read_game(&std::mem::take(&mut words), result, like));
        }
        if games.len() > MAX_GAMES {
            return games;
        }
    }
    games.extend((!words.is_empty()).then(|| read_game(&words, None, like)));
    games
}

fn is_a_board(word: &str) -> bool {
    word.contains('/')
}

fn read_game(words: &[Word], result: Option<StatedResult>, like: &Go) -> Played<Go> {
    let texts: Vec<&str> = words.iter().map(|word| word.text.as_str()).collect();
    let (start, rest) = if is_a_board(texts[0]) {
        position_text::read_opening_words(&texts).ok_or_else(|| words[0].error(GameTextError::Malformed))?
    } else {
        // A bare list is a whole game, which a capture must not end.
        let set = Some(like.rules().set).filter(|set| set.captures_to_win().is_none());
        (Go::new(Position::empty(like.position().size()), set.unwrap_or(RuleSet::Chinese).into()), &texts[..])
    };
    if rest.len() > 2 * MAX_MOVES {
        return Err(words[0].error(GameTextError::TooManyMoves { most: MAX_MOVES }));
    }
    let mut tree = GameTree::new(start.clone());
    let mut game = start;
    let mut last = NodeId::ROOT;
    for word in &words[words.len() - rest.len()..] {
        let parts =
            if word.text.contains(':') { vec![word.text.as_str()] } else { word.text.split([',', ';', '.']).collect() };
        for part in parts.into_iter().filter(|part| !["", "moves"].contains(part)) {
            let next = game.move_count() + 1;
            match part.parse::<usize>() {
                Ok(number) if number == next => {}
                Ok(number) => return Err(word.error(GameTextError::Misnumbered { number })),
                Err(_) => {
                    let played = part.parse().and_then(|mv| game.replay(mv).map(|()| mv));
                    last = tree.moves.push(last, played.map_err(|reason| word.error(refusal(next, part, reason)))?);
                }
            }
        }
    }
    if last == NodeId::ROOT && !is_a_board(texts[0]) {
        return Err(words[0].error(GameTextError::Empty));
    }
    tree.score = result.and_then(|result| result.score(true));
    Ok(ParsedTree::new(tree))
}
