//! Move lists as people write them, such as `f5d6c3`.

use super::position_text::read_letter;
use super::{GameTextError, lines, play_written};
use crate::draft::{Draft, Token};
use crate::formats::brackets;
use crate::move_list::{self, MoveList, PlayWord, play_draft};
use crate::reversi::{Move, Reversi};
use crate::{
    Annotation, Content, FormatError, Game, GameTree, NodeId, Notation, TreeCollection, TreeGame, WrittenFile,
};

/// A word with this many letters of a board is taken for one, so that a slip in it is reported.
const FEWEST_BOARD_LETTERS: usize = 48;

pub fn read(text: &str) -> Result<TreeCollection<Reversi>, GameTextError> {
    move_list::read(&lines::tidied(text), |draft| play_draft(draft, Reversi::default()))
}

/// Games with nothing but their moves are a line each, as other programs take them. Any notes need the long form.
pub fn write(trees: &[&GameTree<Reversi>]) -> Result<WrittenFile, FormatError> {
    let is_bare = |tree: &&GameTree<Reversi>| {
        !tree.moves.has_variations()
            && tree.moves.nodes().all(|node| *tree.moves.annotation(node) == Annotation::default())
    };
    if !trees.iter().all(is_bare) {
        return (brackets::list_writer().write)(trees);
    }
    let line = |tree: &&GameTree<Reversi>| {
        let last = tree.moves.line_end(NodeId::ROOT);
        let end = tree.game_at(last);
        let result = match tree.score {
            Some(score) if Some(score) != tree.result_at(&end) => format!(" {score}"),
            // The next line must not be taken for more of this game.
            None if trees.len() > 1 && end.outcome().is_none() => " *".into(),
            _ => String::new(),
        };
        format!("{}{result}\n", tree.start.write_list(&tree.moves.values_to(last)))
    };
    Ok(Content::Text(trees.iter().map(line).collect()).into())
}

/// Whether a side passes in a draft's main line. Lists number the moves after that in several ways.
pub fn has_a_pass(draft: &Draft) -> bool {
    let mut game: Reversi = draft.setup.first().and_then(|position| position.text.parse().ok()).unwrap_or_default();
    let mut moves = draft.moves.iter().map_while(|word| word.text.parse().ok());
    moves.any(|mv| game.position().must_pass() || game.follow(mv).is_err() && mv == Move::Pass)
}

/// The words of plain text, with each move a word of its own.
pub fn words(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    for word in text.split(|c: char| c.is_whitespace() || c == ',' || c == ';') {
        if is_a_board(word) {
            words.push(word);
        } else {
            words.extend(word.split(['.', ')']).flat_map(|part| unjoined(part.trim_end_matches(['!', '?']))));
        }
    }
    words.retain(|word| *word != "moves" && !word.bytes().all(|byte| byte.is_ascii_digit()));
    words.into_iter().map(String::from).collect()
}

pub fn is_a_board(word: &str) -> bool {
    let letters = || word.chars().filter_map(read_letter);
    letters().count() >= FEWEST_BOARD_LETTERS
        && letters().any(|disc| disc.is_some())
        && !word.contains(['3', '4', '5', '6'])
}

fn is_like_a_move(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'z', b'0'..=b'9'])
}

/// Splits moves that are written with no spaces, such as `f5d6`, `f5-d6-c3` and `+f5-d6`. What follows a slip stays one word.
fn unjoined(word: &str) -> Vec<&str> {
    // With one dash it is Shiziqi's move.
    let has_dashes = word.matches('-').count() > 1 || word.starts_with('+');
    let mut parts = Vec::new();
    // The order of the moves says whose they are.
    let mut rest = word.strip_prefix(['+', '黑', '白']).unwrap_or(word);
    while let Some(length) = [4, 2].into_iter().find(|&length| is_a_part(rest.get(..length), parts.is_empty())) {
        parts.push(&rest[..length]);
        rest = &rest[length..];
        rest = rest
            .strip_prefix(['-', '+', '>', '/'])
            .filter(|after| has_dashes && !after.starts_with('-'))
            .unwrap_or(rest);
    }
    match parts.len() {
        0 => vec![word],
        1 if !rest.is_empty() => vec![word],
        _ => parts.into_iter().chain([rest]).collect(),
    }
}

fn is_a_part(text: Option<&str>, is_first: bool) -> bool {
    text.is_some_and(|text| is_like_a_move(text) || (!is_first && text.parse() == Ok(Move::Pass)))
}

impl MoveList for Reversi {
    fn words(text: &str) -> Vec<String> {
        words(text)
    }

    /// A line that holds a board, opens like a move or is largely moves is read as play, so that a slip in it is reported.
    fn is_prose(words: &[String]) -> bool {
        let opens_like_a_move = |word: &String| word.get(..2).is_some_and(is_like_a_move);
        let moves = words.iter().filter(|word| opens_like_a_move(word) || word.parse() == Ok(Move::Pass)).count();
        !words.iter().any(|word| is_a_board(word))
            && !words.first().is_some_and(opens_like_a_move)
            && 2 * moves < words.len()
    }

    fn moves_in_prose(words: &[String]) -> Vec<String> {
        let pieces = words.iter().flat_map(|word| word.split(|c: char| !c.is_ascii_alphanumeric())).flat_map(unjoined);
        pieces.filter(|piece| is_like_a_move(piece)).map(Into::into).collect()
    }

    fn setup_token(word: &str, rest: &mut impl Iterator<Item = String>) -> Option<Token<GameTextError>> {
        let has_turn = word.chars().count() == 65;
        is_a_board(word).then(|| {
            Token::Position(format!("{word} {}", if has_turn { None } else { rest.next() }.unwrap_or_default()))
        })
    }
}

impl PlayWord for Reversi {
    /// Black is the first mover of every result.
    fn is_black_to_move(&self) -> bool {
        true
    }

    /// The board fills long before any limit.
    fn play_word(&mut self, word: &str, number: usize, _: usize) -> Result<Move, GameTextError> {
        play_written(self, word, number)
    }
}
