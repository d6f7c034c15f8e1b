//! Clicks, drags and keys on the board, turned into moves.

use egui::Ui;
use shiziqi_rules::shiziqi::{Move, MoveError, Point, Position};

use super::geometry::{Geometry, Spot};
use crate::widgets::{Crossing, DragEvent, DragInput};

/// What the player did to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Selected,
    Moved(Move),
    Refused(MoveError),
    /// A point was pressed while no stone may move.
    Touched(Point),
}

/// A [`DragInput`] that speaks in the game's points and moves.
#[derive(Default)]
pub struct MoveInput {
    input: DragInput,
    movable: Option<Position>,
}

fn crossing(point: Point) -> Crossing {
    [point.file(), point.rank()]
}

fn point_at([file, rank]: Crossing) -> Option<Point> {
    Point::new(file, rank)
}

impl MoveInput {
    pub fn selected(&self) -> Option<Point> {
        self.input.selected.and_then(point_at)
    }

    /// Where the selected stone is, while it is being dragged.
    pub fn dragged_to(&self) -> Option<Spot> {
        self.input.dragged_to
    }

    pub fn hovered(&self) -> Option<Point> {
        self.input.hovered.and_then(point_at)
    }

    /// The keyboard's point, while the board has the focus.
    pub fn focused(&self) -> Option<Point> {
        self.input.focused.and_then(point_at)
    }

    /// Sets the position that moves are made in, if any may be. A change puts the stone down.
    pub fn offer(&mut self, movable: Option<Position>) {
        if std::mem::replace(&mut self.movable, movable) != movable {
            self.input.put_down();
        }
    }

    /// The selected stone's moves.
    pub fn moves(&self) -> Vec<Move> {
        let all =
            self.movable.filter(|_| self.selected().is_some()).map(|position| position.moves()).unwrap_or_default();
        all.into_iter().filter(|mv| Some(mv.from()) == self.selected()).collect()
    }

    /// Makes a widget of each point of the board , and reads them.
    pub fn read(&mut self, ui: &Ui, geometry: Geometry, label: impl Fn(Point) -> String) -> Option<Gesture> {
        let own: Vec<Crossing> =
            self.movable.iter().flat_map(|position| position.stones(position.turn()).iter()).map(crossing).collect();
        let targets: Vec<Crossing> = self.moves().iter().map(|mv| crossing(mv.to())).collect();
        let label = |at| point_at(at).map(&label).unwrap_or_default();
        Some(match (self.input.read(ui, &geometry, [&own, &targets], label)?, self.movable) {
            (DragEvent::Picked(_), _) => Gesture::Selected,
            (DragEvent::Touched(at), None) => Gesture::Touched(point_at(at)?),
            (DragEvent::Touched(at), Some(position)) => {
                Gesture::Refused(MoveError::NotOwnStone(point_at(at)?, position.turn()))
            }
            (DragEvent::Moved(from, to), position) => {
                let from = point_at(from)?;
                let position = position?;
                let mv = to.and_then(point_at).ok_or(MoveError::NotOneStep).and_then(|to| position.step(from, to));
                mv.map_or_else(Gesture::Refused, Gesture::Moved)
            }
        })
    }
}
