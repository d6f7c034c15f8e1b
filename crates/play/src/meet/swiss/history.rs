//! What the rounds so far mean for a player's next game.

use std::cmp::Ordering;

use crate::meet::round::{ByeKind, Round};

/// A side is a seat: 0 moves first.
#[derive(Clone, Debug, Default)]
pub struct History {
    pub points: usize,
    /// Only of games that were played, as `sides` is.
    pub opponents: Vec<usize>,
    sides: Vec<usize>,
    /// The games with the first move, less those without it.
    balance: isize,
    /// A bye, or a win by forfeit.
    pub has_won_unplayed: bool,
    /// In the last round, and in the one before it.
    pub floats: [Option<Float>; 2],
}

/// A game against someone of another score. Points without a game count as a float down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Float {
    Down,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DueSide {
    pub side: usize,
    pub strength: Strength,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// The sides are even, and should alternate.
    Mild,
    /// It would even the sides.
    Strong,
    /// The other side would break the rule on sides.
    Absolute,
}

impl History {
    /// One for each of `count` players.
    pub fn of_all(count: usize, rounds: &[Round]) -> Vec<Self> {
        let mut all = vec![Self::default(); count];
        for round in rounds {
            for history in &mut all {
                history.floats = [None, history.floats[0]];
            }
            for game in &round.games {
                let Some(outcome) = game.outcome else { continue };
                let before = game.players.map(|player| all[player].points);
                for (side, player) in game.players.into_iter().enumerate() {
                    let points = outcome.points()[side];
                    if outcome.is_forfeit() {
                        all[player].add_unplayed(points);
                    } else {
                        all[player].add_game(points, game.players[1 - side], side, before[1 - side]);
                    }
                }
            }
            for bye in &round.byes {
                all[bye.player].add_unplayed(bye.kind.points());
            }
        }
        all
    }

    fn add_game(&mut self, points: u8, opponent: usize, side: usize, opponents_points: usize) {
        self.floats[0] = match self.points.cmp(&opponents_points) {
            Ordering::Greater => Some(Float::Down),
            Ordering::Less => Some(Float::Up),
            Ordering::Equal => None,
        };
        self.points += usize::from(points);
        self.opponents.push(opponent);
        self.sides.push(side);
        self.balance += if side == 0 { 1 } else { -1 };
    }

    fn add_unplayed(&mut self, points: u8) {
        self.floats[0] = (points > 0).then_some(Float::Down);
        self.points += usize::from(points);
        self.has_won_unplayed |= points == ByeKind::Win.points();
    }

    /// How many more games the player has had on this side than on the other.
    pub fn excess(&self, side: usize) -> isize {
        if side == 0 { self.balance } else { -self.balance }
    }

    /// Nobody has one side three times running, or three more times than the other.
    pub fn may_take(&self, side: usize) -> bool {
        self.excess(side) < 2 && !self.sides.ends_with(&[side, side])
    }

    pub fn due_side(&self) -> Option<DueSide> {
        let last = *self.sides.last()?;
        let rarer = usize::from(self.balance > 0);
        let (side, strength) = match self.balance.abs() {
            2.. => (rarer, Strength::Absolute),
            _ if self.sides.ends_with(&[last, last]) => (1 - last, Strength::Absolute),
            1 => (rarer, Strength::Strong),
            _ => (1 - last, Strength::Mild),
        };
        Some(DueSide { side, strength })
    }

    /// This player's side in the latest of their games, counted back, in which the two had different sides.
    pub fn last_differing_side(&self, other: &Self) -> Option<usize> {
        self.sides.iter().rev().zip(other.sides.iter().rev()).find(|(own, others)| own != others).map(|(own, _)| *own)
    }
}
