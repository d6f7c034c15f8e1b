//! The moves that bring a table's win nearer. A search alone may put the win off for ever, since it sees the same score
//! at the end of a quick line and a slow one.

use rustc_hash::FxHashMap;
use shiziqi_rules::xiangqi::{Move, Position};

use super::{PLIES_PER_GRADE, as_in_a_table, grade};
use crate::driver::Limits;

/// How far off a win is: the pieces that are left, and then the grade.
type Stage = (usize, u8);

/// The moves of `among` that force a lower grade, a winning capture or a mate soonest. There are none if no table has a
/// win for the side to move, or if `limits` are reached first.
pub fn quickest_moves(position: &Position, among: &[Move], limits: Limits) -> Vec<Move> {
    let Some(start) = stage(position) else { return Vec::new() };
    let mut search = ProgressSearch { start, limits, known: FxHashMap::default() };
    let within =
        |moves| among.iter().copied().filter(|&mv| search.is_progress(position, mv, moves)).collect::<Vec<_>>();
    (1..=PLIES_PER_GRADE / 2).map(within).find(|found| !found.is_empty()).unwrap_or_default()
}

/// The stage of the win for the side to move, if it has one.
fn stage(position: &Position) -> Option<Stage> {
    let probed = as_in_a_table(position, position.turn())?;
    Some((probed.occupancy().points().len(), grade(&probed, position.turn())?))
}

struct ProgressSearch {
    start: Stage,
    limits: Limits,
    /// By a position's key and a number of moves: whether the attacker gets beyond `start` in so many.
    known: FxHashMap<(u64, u8), bool>,
}

impl ProgressSearch {
    /// Whether `mv` begins a line that gets beyond `start` within so many moves, against every defence.
    fn is_progress(&mut self, position: &Position, mv: Move, moves: u8) -> bool {
        let after = position.after(mv);
        let mut unchanged = Vec::new();
        for next in after.moves().into_iter().map(|reply| after.after(reply)) {
            match stage(&next) {
                Some(stage) if stage < self.start => {}
                Some(stage) if stage == self.start && moves > 1 => unchanged.push(next),
                _ => return false,
            }
        }
        unchanged.iter().all(|next| self.has_progress(next, moves - 1))
    }

    fn has_progress(&mut self, position: &Position, moves: u8) -> bool {
        if let Some(&known) = self.known.get(&(position.key(), moves)) {
            return known;
        }
        if self.limits.are_reached(self.known.len() as u64) {
            return false;
        }
        let found = position.moves().into_iter().any(|mv| self.is_progress(position, mv, moves));
        self.known.insert((position.key(), moves), found);
        found
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use shiziqi_rules::xiangqi::Colour;

    use super::*;
    use crate::Stop;
    use crate::xiangqi::endings::Material;

    #[test]
    fn these_moves_alone_win_every_won_position_against_the_longest_defence() {
        let mut rng = Rng::with_seed(1);
        for name in ["H-A", "R-AAE", "CA-AA", "PP-EE"] {
            let material: Material = name.parse().unwrap();
            let drawn = std::iter::repeat_with(|| material.position(rng.usize(..material.size()), Colour::Red));
            for start in drawn.flatten().filter(|position| stage(position).is_some()).take(8) {
                let mut position = start;
                for number in 1.. {
                    assert!(number < 80, "{start}");
                    let quickest = quickest_moves(&position, &position.moves(), Limits::until(&Stop::new()));
                    let after = position.after(*quickest.last().unwrap_or_else(|| panic!("{position}")));
                    let Some(next) = after.moves().into_iter().map(|mv| after.after(mv)).max_by_key(stage) else {
                        break;
                    };
                    position = next;
                }
            }
        }
    }
}
