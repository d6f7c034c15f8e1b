//! Games as people write them: perhaps a title, perhaps the rule and board, moves, and perhaps a result.

use super::{GameBuilder, GameTextError, add, board_named, result_in_chinese, rule_named};
use crate::gomoku::{Action, Board, Gomoku, MoveError, Rule};
use crate::{ParsedGame, Score};

enum Word<'a> {
    /// The rule, the board or the opening.
    Heading(&'a str),
    Move(&'a str),
    Result(Option<Score>),
    /// A result that names a colour, as Black's score. After a swap, Black is not the first mover.
    ResultOfBlack(Score),
    Other(&'a str),
}

pub fn read(text: &str, like: &Gomoku) -> Result<Vec<ParsedGame<Gomoku>>, GameTextError> {
    let mut games = Vec::new();
    let mut open = Vec::new();
    let mut after_a_gap = false;
    let mut close = |open: &mut Vec<Word>, result: Option<Word>| {
        if open.is_empty() {
            return Ok(());
        }
        let builder = build(&std::mem::take(open), like)?;
        let score = match result {
            Some(Word::Result(score)) => score,
            Some(Word::ResultOfBlack(Score::FirstMoverWon)) if builder.now.was_swapped() => Some(Score::FirstMoverLost),
            Some(Word::ResultOfBlack(Score::FirstMoverLost)) if builder.now.was_swapped() => Some(Score::FirstMoverWon),
            Some(Word::ResultOfBlack(score)) => Some(score),
            _ => None,
        };
        add(&mut games, builder.finish(score))
    };
    let has_moves = |open: &[Word]| matches!(open.last(), Some(Word::Move(_) | Word::Other(_)));
    for line in text.lines() {
        let follows_a_gap = std::mem::replace(&mut after_a_gap, line.trim().is_empty());
        let line = words(line);
        if is_title(&line) && (follows_a_gap || !has_moves(&open)) {
            if has_moves(&open) {
                close(&mut open, None)?;
            }
            continue;
        }
        for word in line {
            match word {
                Word::Result(_) | Word::ResultOfBlack(_) => close(&mut open, Some(word))?,
                Word::Heading(_) if has_moves(&open) => {
                    close(&mut open, None)?;
                    open.push(word);
                }
                _ => open.push(word),
            }
        }
    }
    close(&mut open, None)?;
    Ok(games)
}

pub fn read_one(text: &str, like: &Gomoku) -> Result<GameBuilder, GameTextError> {
    match text.lines().flat_map(words).collect::<Vec<_>>() {
        words if words.is_empty() && text.contains(|c: char| c.is_ascii_digit()) => Err(GameTextError::Empty),
        words => build(&words, like),
    }
}

fn build(words: &[Word], like: &Gomoku) -> Result<GameBuilder, GameTextError> {
    let mut rule = like.position().rule();
    let mut stated_board = None;
    let mut swaps = false;
    let mut board = like.position().board();
    for word in words {
        match *word {
            Word::Heading("rif") => swaps = true,
            Word::Heading(name) => match rule_named(name) {
                Some(named) => rule = named,
                None => stated_board = Some(board_named(name)?),
            },
            Word::Move(text) => match text.parse() {
                Ok(Action::Place(point)) if !board.contains(point) && rule != Rule::Renju => board = Board::Large,
                Ok(Action::Swap | Action::Offer(_)) => swaps = true,
                _ => {}
            },
            Word::Result(_) | Word::ResultOfBlack(_) | Word::Other(_) => {}
        }
    }
    let start = if swaps { Gomoku::with_swap } else { Gomoku::new };
    let mut builder = GameBuilder::new(start(rule, stated_board.unwrap_or(board)));
    for word in words {
        match *word {
            Word::Move(text) => builder.play(text, text.parse())?,
            Word::Other(text) => builder.play(text, Err(MoveError::Syntax))?,
            Word::Heading(_) | Word::Result(_) | Word::ResultOfBlack(_) => {}
        }
    }
    Ok(builder)
}

/// What a line says, without its comment, labels, move numbers, and marks of praise or blame.
fn words(line: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let pieces = line.split('#').next().unwrap_or_default().split(|c: char| c.is_whitespace() || ",;".contains(c));
    for piece in pieces {
        let is_size =
            piece.split_once('x').is_some_and(|sides| [sides.0, sides.1].iter().all(|side| side.parse::<u8>().is_ok()));
        if let Some(score) = Score::stated_by(piece) {
            words.push(Word::Result(score));
        } else if let Some(score) = result_in_chinese(piece) {
            words.push(Word::ResultOfBlack(score));
        } else if is_size || piece == "rif" || rule_named(piece).is_some() {
            words.push(Word::Heading(piece));
        } else if piece.parse::<Action>().is_ok() {
            words.push(Word::Move(piece));
        } else {
            add_points(piece.rsplit(':').next().unwrap_or_default(), &mut words);
        }
    }
    words
}

/// Takes `1.h8i9` apart.
fn add_points<'a>(mut rest: &'a str, words: &mut Vec<Word<'a>>) {
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_ascii_digit() || ".()[]\"'->…!?黑白方●○".contains(c));
        let digits = rest.bytes().skip(1).take_while(u8::is_ascii_digit).count();
        match rest.bytes().next() {
            _ if ["", "moves", "black", "white"].contains(&rest) => return,
            Some(b'a'..=b'z') if digits > 0 => words.push(Word::Move(&rest[..=digits])),
            _ => return words.push(Word::Other(rest)),
        }
        rest = &rest[digits + 1..];
    }
}

/// A title may mention a move, but a line that is largely moves is read as moves, so that a slip in it is reported.
fn is_title(line: &[Word]) -> bool {
    let is_move = |word: &Word| matches!(word, Word::Move(text) if text.parse::<Action>().is_ok());
    let moves = line.iter().filter(|word| is_move(word)).count();
    let others = line.iter().filter(|word| matches!(word, Word::Other(_) | Word::Move(_))).count() - moves;
    let is_prose = |text: &str| match text.find(|c: char| c.is_ascii_digit()) {
        Some(letters) => letters > 3 || text.len() > 5,
        None => text.len() > 1,
    };
    let has_prose = line.iter().any(|word| matches!(word, Word::Other(text) if is_prose(text)));
    has_prose && !line.first().is_some_and(is_move) && moves < 2 && moves <= others
}
