//! Moves that name the point that they go to: ICCS's `h2e2`, and WinBoard's chess-like `Che2` and `ixi5`.

use crate::xiangqi::{Kind, Move, Point, Position};

#[derive(Clone, Copy)]
pub struct Algebraic {
    /// The piece that the text names. ICCS names none.
    kind: Option<Kind>,
    file: Option<u8>,
    rank: Option<u8>,
    to: Point,
    /// Whether a soldier that is not named by its file may come from the side, as in pychess.org's `Pxg6`.
    may_step_aside: bool,
}

/// Every reading of a text, likeliest first. A capital is a piece and a small letter a file, unless the text has only
/// one case.
pub fn parse(text: &str) -> Vec<Algebraic> {
    let marks = text.trim_end_matches(['+', '#']).replace(['x', 'X', '-'], "");
    let small = marks.to_ascii_lowercase();
    let Some((before, to)) = small.split_at_checked(small.len().wrapping_sub(2)) else { return Vec::new() };
    let reading = |kind: Option<Kind>, origin: &[u8]| {
        let (file, rank) = match *origin {
            [] => (None, None),
            [file @ b'a'..=b'i'] => (Some(file - b'a'), None),
            [rank @ b'0'..=b'9'] => (None, Some(rank - b'0')),
            [file @ b'a'..=b'i', rank @ b'0'..=b'9'] => (Some(file - b'a'), Some(rank - b'0')),
            _ => return None,
        };
        let names_a_point = file.is_some() && rank.is_some();
        Some(Algebraic {
            kind: if kind.is_none() && !names_a_point { Some(Kind::Soldier) } else { kind },
            file,
            rank,
            to: Point::named(to)?,
            may_step_aside: false,
        })
    };
    let plain = reading(None, before.as_bytes()).filter(|plain| plain.file.is_some() || plain.rank.is_none());
    let lettered =
        before.chars().next().and_then(Kind::lettered).and_then(|kind| reading(Some(kind), &before.as_bytes()[1..]));
    let is_iccs = plain.as_ref().is_some_and(|plain| plain.kind.is_none());
    let has_a_capital = marks.starts_with(char::is_uppercase);
    let readings = match (has_a_capital, marks.contains(char::is_lowercase)) {
        (true, true) => [lettered, plain],
        _ if is_iccs => [plain, None],
        (true, false) => [lettered, plain],
        (false, _) => [plain, lettered],
    };
    let soldier = lettered.filter(|lettered| lettered.kind == Some(Kind::Soldier));
    let from_the_side = soldier.map(|soldier| Algebraic { may_step_aside: true, ..soldier });
    readings.into_iter().chain([from_the_side]).flatten().collect()
}

/// Turns ranks that are numbered 1 to 10 into ranks from 0. Returns `None` if the text has any other number.
pub fn renumber(text: &str) -> Option<String> {
    let mut renumbered = String::new();
    let mut marks = text.chars().peekable();
    while let Some(mark) = marks.next() {
        renumbered.push(match mark {
            '1' if marks.next_if_eq(&'0').is_some() => '9',
            '0' => return None,
            '1'..='9' => char::from(mark as u8 - 1),
            other => other,
        });
    }
    Some(renumbered)
}

impl Algebraic {
    /// The moves that this text could mean, legal or not.
    pub fn candidates(&self, position: &Position) -> Vec<Move> {
        let pieces = self.kind.map_or(position.army(position.turn()), |kind| position.pieces(position.turn(), kind));
        // A soldier that is not named by its file goes straight ahead.
        let goes_straight = self.kind == Some(Kind::Soldier) && self.file.is_none() && self.rank.is_none();
        let file = if goes_straight && !self.may_step_aside { Some(self.to.file()) } else { self.file };
        let fits = |from: &Point| {
            file.is_none_or(|file| file == from.file()) && self.rank.is_none_or(|rank| rank == from.rank())
        };
        pieces.iter().filter(fits).map(|from| Move { from, to: self.to }).collect()
    }
}

pub fn write(position: &Position, kind: Kind, Move { from, to }: Move) -> String {
    let colour = position.turn();
    let twin = position
        .pieces(colour, kind)
        .iter()
        .find(|&other| other != from && position.check(Move { from: other, to }).is_ok());
    let name = from.to_string();
    let takes = if position.kind_at(to).is_some() { "x" } else { "" };
    let who = match twin {
        _ if kind == Kind::Soldier && takes.is_empty() && from.file() == to.file() => String::new(),
        _ if kind == Kind::Soldier => name[..1].into(),
        None => kind.letter().into(),
        Some(twin) => {
            format!("{}{}", kind.letter(), if twin.file() == from.file() { &name[1..] } else { &name[..1] })
        }
    };
    format!("{who}{takes}{to}{}", if position.gives_check(Move { from, to }) { "+" } else { "" })
}
