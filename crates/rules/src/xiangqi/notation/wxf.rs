//! `C2=5`, the World Xiangqi Federation's form of Chinese notation.

use super::relative::{Direction, Place, Relative, Stacking};
use crate::xiangqi::{Kind, Move, Position};

fn number(mark: u8) -> Option<u8> {
    matches!(mark, b'1'..=b'9').then(|| mark - b'0')
}

fn place(mark: u8) -> Option<Place> {
    match mark {
        b'+' => Some(Place::Front),
        b'.' | b'=' => Some(Place::Middle),
        b'-' => Some(Place::Rear),
        _ => number(mark).map(|number| Place::Numbered(number.into())),
    }
}

/// A piece on a file with its like is `C+`, or `+C`. A soldier may also be its place and its file, as `17` or `+7`, or be
/// lettered `Pa` to `Pe`.
pub fn parse(text: &str) -> Option<Relative> {
    let &[first, second, going, to] = text.as_bytes() else { return None };
    let (kind, file, place) = match (Kind::lettered(first.into()), Kind::lettered(second.into())) {
        (Some(Kind::Soldier), _) if matches!(second.to_ascii_lowercase(), b'a'..=b'e') => {
            (Kind::Soldier, None, place(second.to_ascii_lowercase() - b'a' + b'1'))
        }
        (Some(kind), _) if number(second).is_some() => (kind, number(second), None),
        (Some(kind), _) => (kind, None, Some(place(second)?)),
        (None, Some(kind)) => (kind, None, Some(place(first)?)),
        (None, None) => (Kind::Soldier, Some(number(second)?), Some(place(first)?)),
    };
    let direction = match going {
        b'+' => Direction::Ahead,
        b'-' => Direction::Back,
        b'=' | b'.' => Direction::Sideways,
        _ => return None,
    };
    Some(Relative { kind, file, place, direction, number: number(to)? })
}

pub fn write(position: &Position, kind: Kind, mv: Move) -> String {
    let Relative { file, direction, number, .. } = Relative::of(position, kind, mv);
    let letter = kind.letter();
    let file = file.unwrap_or(1);
    let who = match Stacking::of(position, kind, mv.from) {
        None => format!("{letter}{file}"),
        Some(Stacking { on_file: (at, _), among_stacked: (_, 3..) }) => format!("{}{file}", at + 1),
        Some(Stacking { on_file: (at, _), .. }) => format!("{letter}{}", if at == 0 { '+' } else { '-' }),
    };
    format!("{who}{}{number}", ['+', '-', '='][direction as usize])
}
