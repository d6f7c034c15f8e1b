//! What Chinese notation and WXF have in common. Each side counts the files from its own right, and from 1.

use crate::xiangqi::{Kind, Move, Point, Position};

#[derive(Clone, Copy)]
pub struct Relative {
    pub kind: Kind,
    pub file: Option<u8>,
    pub place: Option<Place>,
    pub direction: Direction,
    /// The steps of a piece that goes straight ahead or back, and otherwise the file that it comes to.
    pub number: u8,
}

/// A piece's place among those of its kind on one file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Front,
    Middle,
    Rear,
    /// From 1 at the front. With no file, it counts through all the files that have several, from the right.
    Numbered(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Ahead,
    Back,
    Sideways,
}

fn goes_straight(kind: Kind) -> bool {
    !matches!(kind, Kind::Horse | Kind::Elephant | Kind::Advisor)
}

fn file_of(position: &Position, point: Point) -> u8 {
    9 - point.as_for(position.turn()).file()
}

/// The mover's pieces of one kind: a list for each file that has any, from the right, and each from the front.
fn stacks(position: &Position, kind: Kind) -> Vec<Vec<Point>> {
    let mut points: Vec<Point> = position.pieces(position.turn(), kind).iter().collect();
    points.sort_by_key(|&point| (file_of(position, point), 9 - point.as_for(position.turn()).rank()));
    points.chunk_by(|a, b| a.file() == b.file()).map(Into::into).collect()
}

/// Where a piece stands among those of its kind that share a file.
pub struct Stacking {
    /// The piece's index on its file from the front, and the number of such pieces there.
    pub on_file: (usize, usize),
    /// The piece's index among all of its kind that share a file with another, and their number.
    pub among_stacked: (usize, usize),
}

impl Stacking {
    /// `None` if the piece's file tells it apart. An advisor's or an elephant's direction always does.
    pub fn of(position: &Position, kind: Kind, from: Point) -> Option<Self> {
        if matches!(kind, Kind::Advisor | Kind::Elephant) {
            return None;
        }
        let stacked: Vec<Vec<Point>> = stacks(position, kind).into_iter().filter(|stack| stack.len() > 1).collect();
        let within = |points: &[Point]| Some((points.iter().position(|&point| point == from)?, points.len()));
        let on_file = stacked.iter().find_map(|stack| within(stack))?;
        Some(Self { on_file, among_stacked: within(&stacked.concat())? })
    }
}

impl Relative {
    /// Describes a move by its piece's file, with no place.
    pub fn of(position: &Position, kind: Kind, Move { from, to }: Move) -> Self {
        let [start, end] = [from, to].map(|point| point.as_for(position.turn()).rank());
        let direction = if end == start {
            Direction::Sideways
        } else if end > start {
            Direction::Ahead
        } else {
            Direction::Back
        };
        let number = if goes_straight(kind) && end != start { end.abs_diff(start) } else { file_of(position, to) };
        Self { kind, file: Some(file_of(position, from)), place: None, direction, number }
    }

    /// The moves that this text could mean, legal or not.
    pub fn candidates(&self, position: &Position) -> Vec<Move> {
        let move_from = |from| Some(Move { from, to: self.destination(position, from)? });
        // Nearly every move names a file with one such piece on it, and so needs no sorting.
        if let (Some(file), None) = (self.file, self.place) {
            let own = position.pieces(position.turn(), self.kind);
            let mut on_file = own.iter().filter(|&point| file_of(position, point) == file);
            if let (Some(only), None) = (on_file.next(), on_file.next()) {
                return Vec::from_iter(move_from(only));
            }
        }
        let mut stacks = stacks(position, self.kind);
        stacks.retain(|stack| self.file.is_none_or(|file| file == file_of(position, stack[0])));
        stacks.retain(|stack| self.place.is_none() || stack.len() > 1);
        if matches!(self.place, Some(Place::Numbered(_))) {
            stacks = vec![stacks.concat()];
        }
        let picked = stacks.iter().flat_map(|stack| match self.place {
            None => &stack[..],
            Some(Place::Front) => &stack[..1],
            Some(Place::Middle) if stack.len() % 2 == 1 => &stack[stack.len() / 2..][..1],
            Some(Place::Middle) => &[],
            Some(Place::Rear) => &stack[stack.len() - 1..],
            Some(Place::Numbered(number)) => stack.get(number - 1..number).unwrap_or_default(),
        });
        picked.copied().filter_map(move_from).collect()
    }

    fn destination(&self, position: &Position, from: Point) -> Option<Point> {
        let own = from.as_for(position.turn());
        let across = 9 - self.number as i8 - own.file() as i8;
        let sign = if self.direction == Direction::Back { -1 } else { 1 };
        let to = match (self.direction, self.kind) {
            (Direction::Sideways, _) => own.step(across, 0),
            (_, kind) if goes_straight(kind) => own.step(0, sign * self.number as i8),
            (_, Kind::Horse) => own.step(across, sign * if across.abs() == 1 { 2 } else { 1 }),
            _ => own.step(across, sign * across.abs()),
        };
        to.map(|to| to.as_for(position.turn()))
    }
}
