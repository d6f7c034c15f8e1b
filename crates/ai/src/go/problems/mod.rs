//! Exact solvers for problems about a game's marked stones. This module may change in any release.
//!
//! A proof never relies on winning a ko: the side that is being proved right may not take one back, and the other may.
//! A group that is being killed may do so only twice.

mod capture;
mod life;

use shiziqi_rules::Side;
use shiziqi_rules::go::{Go, Point, Position};

pub use capture::Capture;
pub use life::Life;

/// A position, with the point where a ko may not be taken back.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    position: Position,
    ko: Option<Point>,
    /// How often a group that fights for its life has taken a ko back at once.
    retakes: u8,
}

impl State {
    fn of(game: &Go) -> Self {
        Self { position: game.position(), ko: game.ko(), retakes: 0 }
    }

    fn passed(self) -> Self {
        Self { position: self.position.with_turn(!self.position.turn()), ko: None, ..self }
    }

    /// The state after a stone on a vacant point, if that is legal. `ko_winner` may take any ko back at once.
    fn after(self, point: Point, ko_winner: Side) -> Option<Self> {
        let mover = self.position.turn();
        let position = self.position.after(point);
        if position.stone_at(point).is_none() || (self.ko == Some(point) && mover != ko_winner) {
            return None;
        }
        let taken = self.position.stones(!mover) - position.stones(!mover);
        let is_ko = taken.len() == 1
            && point.alone().grown() & (position.points() - position.stones(!mover)) == taken | point.alone();
        Some(Self { position, ko: taken.first().filter(|_| is_ko), ..self })
    }
}
