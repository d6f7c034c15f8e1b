//! The Smart Game Format. Of each game, the main line is read.

use std::str::Chars;

use super::{GameBuilder, GameTextError, add, board_named, result_in_chinese, rule_named};
use crate::gomoku::{Action, Board, Gomoku, MoveError, Rule};
use crate::{ParsedGame, Score, Side, plain_text};

/// Some programs open a variation at every move, and the large board has 400.
const MAX_NESTING: usize = 500;

/// A name and one of its values, both as plain text.
type Property = (String, String);

/// Where the first game opens, with `(;`. A wink such as `(;-)` opens none.
pub fn start_of(text: &str) -> Option<usize> {
    let opens = |&at: &usize| {
        let mut marks = text[at..].chars().skip(1).filter(|c| !c.is_whitespace());
        marks.next().is_some_and(|c| ";；".contains(c)) && marks.next().is_none_or(|c| !"-－_^".contains(c))
    };
    text.match_indices(['(', '（']).map(|(at, _)| at).find(opens)
}

pub fn read(text: &str, rule: Rule) -> Result<Vec<ParsedGame<Gomoku>>, GameTextError> {
    let (mut games, mut rest) = (Vec::new(), text);
    while let Some(start) = start_of(rest) {
        let mut tree = rest[start..].chars();
        add(&mut games, game(&main_line(&mut tree)?, rule)?)?;
        rest = tree.as_str();
    }
    Ok(games)
}

/// Reads to the end of one game's tree. Its main line is all that comes before the first closing bracket.
fn main_line(tree: &mut Chars) -> Result<Vec<Property>, GameTextError> {
    let (mut properties, mut depth, mut on_main_line) = (Vec::new(), 0, true);
    let (mut name, mut name_is_used) = (String::new(), false);
    while let Some(next) = tree.next() {
        let plain = if next.is_ascii() { Some(next) } else { plain_text(next.encode_utf8(&mut [0; 4])).chars().next() };
        match plain.unwrap_or(' ') {
            '(' if depth == MAX_NESTING => return Err(GameTextError::TooDeep { most: MAX_NESTING }),
            '(' => depth += 1,
            ')' if depth == 1 => return Ok(properties),
            ')' => (depth, on_main_line) = (depth - 1, false),
            '[' => {
                let value = value(tree, if next == '[' { ']' } else { '］' })?;
                properties.extend(on_main_line.then(|| (name.clone(), plain_text(&value).trim().into())));
                name_is_used = true;
            }
            letter if letter.is_ascii_alphabetic() => {
                if std::mem::take(&mut name_is_used) {
                    name.clear();
                }
                name.extend(Some(letter.to_ascii_lowercase()).filter(|_| name.len() < 16));
            }
            _ => {}
        }
    }
    Err(GameTextError::Brackets)
}

fn value(tree: &mut Chars, closing: char) -> Result<String, GameTextError> {
    let mut value = String::new();
    loop {
        match tree.next().ok_or(GameTextError::Brackets)? {
            '\\' => value.extend(tree.next()),
            next if next == closing => return Ok(value),
            next => value.push(next),
        }
    }
}

fn game(properties: &[Property], rule: Rule) -> Result<ParsedGame<Gomoku>, GameTextError> {
    let values =
        |wanted: &'static str| properties.iter().filter(move |(name, _)| name == wanted).map(|(_, value)| value);
    let board = values("sz").next().map_or(Ok(Board::Standard), |size| board_named(size))?;
    let rule = values("ru")
        .next()
        .and_then(|name| if name == "rif" { Some(Rule::Renju) } else { rule_named(name) })
        .unwrap_or(rule);

    // Stones that are set up are taken as the first moves, by turns.
    let set_up = |side, name| values(name).zip(0_usize..).map(move |(value, number)| (number, side, value));
    let mut set_up: Vec<_> = set_up(Side::Black, "ab").chain(set_up(Side::White, "aw")).collect();
    set_up.sort_by_key(|&(number, ..)| number);
    let moves = properties.iter().filter_map(|(name, value)| match name.as_str() {
        _ if value.is_empty() || (value == "tt" && board == Board::Standard) => None,
        "b" => Some((Side::Black, value)),
        "w" => Some((Side::White, value)),
        _ => None,
    });
    let mut builder = GameBuilder::new(Gomoku::new(rule, board));
    for (side, value) in set_up.into_iter().map(|(_, side, value)| (side, value)).chain(moves) {
        if side != builder.now.position().turn() {
            return Err(GameTextError::OutOfTurn { number: builder.now.stones().len() + 1 });
        }
        let point = match value.as_bytes() {
            &[across @ b'a'..=b'z', down @ b'a'..=b'z'] => {
                board.from_top_left((across - b'a').into(), (down - b'a').into()).ok_or(MoveError::OffBoard)
            }
            _ => Err(MoveError::Syntax),
        };
        builder.play(value, point.map(Action::Place))?;
    }
    let score = values("re").next().and_then(|result| match result.split('+').next().unwrap_or_default() {
        "b" => Some(Score::FirstMoverWon),
        "w" => Some(Score::FirstMoverLost),
        "0" | "draw" => Some(Score::Drawn),
        other => result_in_chinese(other),
    });
    Ok(builder.finish(score))
}

/// The stones as SGF. `score` is for Black, and `names` are Black's and White's.
pub fn write_sgf(game: &Gomoku, score: Option<Score>, names: [&str; 2]) -> String {
    let (board, rule) = (game.position().board(), game.position().rule());
    let mut text = format!("(;GM[4]FF[4]CA[UTF-8]SZ[{}]RU[{rule}]", board.size());
    for (property, name) in ["PB", "PW"].into_iter().zip(names).filter(|(_, name)| !name.is_empty()) {
        text +=
            &format!("{property}[{}]", name.replace('\\', "\\\\").replace(']', "\\]").replace(char::is_control, " "));
    }
    text += match score {
        Some(Score::FirstMoverWon) => "RE[B+]",
        Some(Score::FirstMoverLost) => "RE[W+]",
        Some(Score::Drawn) => "RE[0]",
        None => "",
    };
    text.push('\n');
    for (&stone, colour) in game.stones().iter().zip(['B', 'W'].into_iter().cycle()) {
        let (across, down) = board.to_top_left(stone);
        text += &format!(";{colour}[{}{}]", char::from(b'a' + across), char::from(b'a' + down));
    }
    text + ")\n"
}
