//! The textbook retrograde solver: one position at a time, with the board's symmetries.

use shiziqi_rules::shiziqi::{Bitboards, Board, Points, Value};

use super::numbering::{Material, Numbering};
use super::solution::{Code, DRAWN, Solution, decided_in};
use super::symmetry::SYMMETRIES;

pub fn solve(board: Board) -> Solution {
    let numbering = Numbering::of(board);
    let mut solution = Solution::empty(board);
    for stage in numbering.stages() {
        for &material in &stage {
            *solution.section_mut(material) = vec![DRAWN; numbering.section_length(material)];
        }
        let mut frontier: Vec<Bitboards> = Vec::new();
        for (ply, due) in due_by_ply(numbering, &stage, &solution).into_iter().enumerate() {
            let mut decided = Vec::new();
            let mut consider = |stones: Bitboards| {
                if solution.value_of(stones) == Value::Draw && (ply % 2 == 1 || is_lost_by(ply, stones, &solution)) {
                    record(numbering, stones, decided_in(ply), &mut solution);
                    decided.push(stones);
                }
            };
            for stones in due {
                consider(stones);
            }
            for &stones in &frontier {
                each_predecessor(board, stones, &mut consider);
            }
            frontier = decided;
        }
    }
    solution
}

/// For each ply, the positions that a blockade or their best capture may decide then.
fn due_by_ply(numbering: &Numbering, stage: &[Material], solution: &Solution) -> Vec<Vec<Bitboards>> {
    let mut due = vec![Vec::new(); Code::MAX.into()];
    for &material in stage {
        for number in 0..numbering.section_length(material) {
            let stones = numbering.position(material, number);
            let mut best = stones.targets(numbering.board).is_empty().then_some(Value::Loss(0));
            stones.each_capture(numbering.board, |mv| {
                best = best.max(Some(solution.value_of(stones.after(mv)).one_ply_earlier()));
            });
            if let Some(Value::Win(plies) | Value::Loss(plies)) = best {
                due[usize::from(plies)].push(stones);
            }
        }
    }
    due
}

fn is_lost_by(ply: usize, stones: Bitboards, solution: &Solution) -> bool {
    let mut lost = true;
    stones.each_move(solution.board(), |mv| {
        lost = lost && matches!(solution.value_of(stones.after(mv)), Value::Win(plies) if usize::from(plies) < ply);
    });
    lost
}

/// Visits each position from which a move without a capture leads to `stones`.
pub fn each_predecessor(board: Board, stones: Bitboards, mut visit: impl FnMut(Bitboards)) {
    let empty = board.points() - stones.mover - stones.other;
    for to in stones.other.iter() {
        for from in (Points::from(to).neighbours() & empty).iter() {
            let before = Bitboards { mover: (stones.other - to) | from, other: stones.mover };
            if before.step(from, to).captures().is_empty() {
                visit(before);
            }
        }
    }
}

/// Writes a position's code to each of its entries. It has several where the waiting side is symmetric.
fn record(numbering: &Numbering, stones: Bitboards, code: Code, solution: &mut Solution) {
    for symmetry in 0..SYMMETRIES {
        if numbering.symmetries.image(symmetry, stones.other) == stones.other {
            let twin = Bitboards { mover: numbering.symmetries.image(symmetry, stones.mover), ..stones };
            solution.section_mut(Material::of(stones))[numbering.number(twin)] = code;
        }
    }
}
