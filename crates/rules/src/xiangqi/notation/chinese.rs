//! 炮二平五, in simplified or traditional characters.

use super::relative::{Direction, Place, Relative, Stacking};
use crate::xiangqi::{Colour, Kind, Move, Piece, Position};

const NUMERALS: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];
const DIGITS: [char; 9] = ['１', '２', '３', '４', '５', '６', '７', '８', '９'];

fn kind(mark: char) -> Option<Kind> {
    match mark {
        '兵' | '卒' => Some(Kind::Soldier),
        '仕' | '士' => Some(Kind::Advisor),
        '相' | '象' => Some(Kind::Elephant),
        '马' | '馬' | '傌' | '㐷' => Some(Kind::Horse),
        '炮' | '砲' | '包' => Some(Kind::Cannon),
        '车' | '車' | '俥' | '伡' => Some(Kind::Chariot),
        '帅' | '帥' | '将' | '將' => Some(Kind::General),
        _ => None,
    }
}

fn direction(mark: char) -> Option<Direction> {
    match mark {
        '进' | '進' => Some(Direction::Ahead),
        '退' => Some(Direction::Back),
        '平' => Some(Direction::Sideways),
        _ => None,
    }
}

fn number(mark: char) -> Option<u8> {
    (1..=9)
        .zip(NUMERALS)
        .find(|&(number, numeral)| mark == numeral || mark == char::from(b'0' + number))
        .map(|found| found.0)
}

fn place(mark: char) -> Option<Place> {
    match mark {
        '前' => Some(Place::Front),
        '中' => Some(Place::Middle),
        '后' | '後' => Some(Place::Rear),
        _ => number(mark).map(|number| Place::Numbered(number.into())),
    }
}

/// Parses a move whose full-width digits have already been narrowed.
pub fn parse(text: &str) -> Option<Relative> {
    let mut marks = text.chars();
    let [to, going] = [marks.next_back()?, marks.next_back()?];
    let (kind, file, place) = match std::array::from_fn(|_| marks.next()) {
        [Some(first), Some(second), None, _] => match (kind(first), kind(second)) {
            (Some(kind), None) => (kind, Some(number(second)?), None),
            (None, Some(kind)) => (kind, None, Some(place(first)?)),
            _ => (Kind::Soldier, Some(number(second)?), Some(place(first)?)),
        },
        [Some(first), Some(piece), Some(file), None] => (kind(piece)?, Some(number(file)?), Some(place(first)?)),
        _ => return None,
    };
    Some(Relative { kind, file, place, direction: direction(going)?, number: number(to)? })
}

/// Cuts a word after each move, for records with no space between Red's and Black's.
pub fn split_moves(word: &str) -> impl Iterator<Item = &str> {
    let mut follows_a_direction = false;
    word.split_inclusive(move |mark| std::mem::replace(&mut follows_a_direction, direction(mark).is_some()))
}

/// Takes the spaces out of moves that are written like `炮 二 平 五`.
pub fn close_up(text: &str) -> String {
    let mut closed = String::new();
    let mut rest = text;
    let mut is_at_a_word = true;
    while let Some(first) = rest.chars().next() {
        let spaced_move = if is_at_a_word && !first.is_ascii() { move_at_start(rest) } else { None };
        is_at_a_word = spaced_move.is_some() || first.is_ascii();
        let (taken, length) = spaced_move.unwrap_or_else(|| (first.into(), first.len_utf8()));
        closed += &taken;
        rest = &rest[length..];
    }
    closed
}

/// The move that a text opens with, spaces aside, and the number of bytes that it takes up.
fn move_at_start(text: &str) -> Option<(String, usize)> {
    let mut marks = String::new();
    for (at, mark) in text.char_indices().filter(|(_, mark)| !mark.is_whitespace()).take(5) {
        marks.push(mark);
        if parse(&marks).is_some() {
            return Some((marks, at + mark.len_utf8()));
        }
    }
    None
}

/// The moves that are buried in prose. Openings' names, such as 中炮进七兵 and 五七炮进三兵, hold none.
pub fn moves_within(text: &str) -> Vec<String> {
    let starts = text.char_indices().filter(|&(_, mark)| kind(mark).is_some() || "前后後".contains(mark));
    starts.filter_map(|(at, _)| move_at_start(&text[at..])).map(|(found, _)| found).collect()
}

/// Whether a word is a move with one character wrong, missing or doubled.
pub fn is_mistyped(word: &str) -> bool {
    let marks: Vec<char> = word.chars().take(6).collect();
    let names_a_piece = |mark| kind(mark).is_some() || place(mark).is_some();
    match marks[..] {
        [first, second, going, to] => {
            let fits = [names_a_piece(first), names_a_piece(second), direction(going).is_some(), number(to).is_some()];
            let has_a_piece_or_a_direction = kind(first).or(kind(second)).is_some() || fits[2];
            has_a_piece_or_a_direction && fits.into_iter().filter(|&fits| fits).count() >= 3
        }
        [_, _, last] | [_, _, _, _, last] => {
            let has_only_move_marks = marks.iter().all(|&mark| names_a_piece(mark) || direction(mark).is_some());
            let is_more_than_numbers = marks.iter().any(|&mark| kind(mark).is_some() || direction(mark).is_some());
            has_only_move_marks && is_more_than_numbers && kind(last).is_none()
        }
        _ => false,
    }
}

pub fn write(position: &Position, kind: Kind, mv: Move) -> String {
    let colour = position.turn();
    let Relative { file, direction, number, .. } = Relative::of(position, kind, mv);
    let numeral = |number: u8| if colour == Colour::Red { NUMERALS } else { DIGITS }[usize::from(number) - 1];
    let piece = Piece { colour, kind }.character();
    let who = match Stacking::of(position, kind, mv.from) {
        None => [piece, numeral(file.unwrap_or(1))],
        Some(Stacking { among_stacked: (at, 4..), .. }) => [NUMERALS[at], piece],
        Some(Stacking { on_file: (0, _), .. }) => ['前', piece],
        Some(Stacking { on_file: (1, 3), .. }) => ['中', piece],
        Some(_) => ['后', piece],
    };
    who.into_iter().chain([['进', '退', '平'][direction as usize], numeral(number)]).collect()
}
