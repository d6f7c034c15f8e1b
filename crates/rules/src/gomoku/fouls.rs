//! What Renju forbids to Black.

use super::point::DIRECTIONS;
use super::{Point, Position, Rule};
use crate::Side;

/// A move that Renju forbids to Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Foul {
    /// Two open threes at once.
    DoubleThree,
    /// Two fours at once.
    DoubleFour,
    /// Six or more in a row.
    Overline,
}

type Direction = (i32, i32);

impl Position {
    /// The foul that a black stone on `point` would be, whoever is to move. Only Renju has fouls.
    pub fn foul(&self, point: Point) -> Option<Foul> {
        if self.rule() != Rule::Renju || self.check_empty(point).is_err() || self.five(point, Side::Black).is_some() {
            return None;
        }
        if DIRECTIONS.into_iter().any(|direction| self.length(point, direction) > 5) {
            return Some(Foul::Overline);
        }
        let after = self.with(point, Side::Black);
        if DIRECTIONS.into_iter().map(|direction| after.fours(point, direction)).sum::<usize>() > 1 {
            return Some(Foul::DoubleFour);
        }
        // Most points are cleared here, before anything recursive is asked.
        let directions =
            DIRECTIONS.into_iter().filter(|&direction| after.straight_four_points(point, direction).next().is_some());
        let is_legal = |next: Point| after.five(next, Side::Black).is_none() && after.foul(next).is_none();
        let is_three = |&direction: &Direction| after.straight_four_points(point, direction).any(is_legal);
        (directions.clone().count() > 1 && directions.filter(is_three).nth(1).is_some()).then_some(Foul::DoubleThree)
    }

    /// Every point that is forbidden to Black, column by column.
    pub fn fouls(&self) -> impl Iterator<Item = (Point, Foul)> {
        self.board().points().filter_map(|point| Some((point, self.foul(point)?)))
    }

    /// The length of the black row through `point`, counting `point` as black.
    fn length(&self, point: Point, direction: Direction) -> i32 {
        let (back, ahead) = self.run(point, Side::Black, direction);
        ahead - back + 1
    }

    /// The empty points at the ends of the black row through `point`.
    fn open_ends(&self, point: Point, direction @ (right, up): Direction) -> impl Iterator<Item = Point> {
        let (back, ahead) = self.run(point, Side::Black, direction);
        let ends = [back - 1, ahead + 1].into_iter().filter_map(move |step| point.moved(step * right, step * up));
        ends.filter(|&end| self.check_empty(end).is_ok())
    }

    fn five_points(&self, stone: Point, direction: Direction) -> usize {
        self.open_ends(stone, direction).filter(|&end| self.length(end, direction) == 5).count()
    }

    fn is_straight_four(&self, stone: Point, direction: Direction) -> bool {
        self.length(stone, direction) == 4 && self.five_points(stone, direction) == 2
    }

    fn fours(&self, stone: Point, direction: Direction) -> usize {
        self.five_points(stone, direction) - usize::from(self.is_straight_four(stone, direction))
    }

    fn straight_four_points(&self, stone: Point, direction: Direction) -> impl Iterator<Item = Point> {
        self.open_ends(stone, direction).filter(move |&end| {
            self.length(end, direction) == 4 && self.with(end, Side::Black).is_straight_four(end, direction)
        })
    }
}
