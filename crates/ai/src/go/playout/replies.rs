//! The move that a playout makes: an answer to the last move if there is a plain one, and otherwise any.

use arrayvec::ArrayVec;
use fastrand::Rng;

use super::patterns;
use crate::go::board::{At, Board, Cell, PASS, neighbours};
use crate::go::parameters::Parameters;

#[derive(Default)]
struct Candidates(ArrayVec<At, 16>);

impl Candidates {
    fn add(&mut self, at: At) {
        if !self.0.contains(&at) {
            self.0.try_push(at).ok();
        }
    }

    fn pick(&self, rng: &mut Rng) -> Option<At> {
        match self.0[..] {
            [] => None,
            [only] => Some(only),
            _ => Some(self.0[rng.usize(..self.0.len())]),
        }
    }
}

/// The rules in their order, each tried with its own chance.
pub fn choose(board: &mut Board, parameters: &Parameters, rng: &mut Rng) -> At {
    // One random number gives each rule a byte.
    let dice = rng.u64(..).to_le_bytes();
    let tries = |die: usize, percent: i32| i32::from(dice[die]) * 100 < percent * 256;
    let last = board.last[0];
    let mut found = Candidates::default();
    if last != PASS && board.cell(last) == board.turn.other() {
        if tries(0, parameters.atari_percent) {
            answer_atari(board, last, &mut found);
        }
        if found.0.is_empty() && tries(1, parameters.vital_point_percent) {
            take_vital_point(board, last, &mut found);
        }
        if found.0.is_empty() && tries(2, parameters.two_liberties_percent) {
            fight_for_liberties(board, last, tries(3, parameters.race_percent), &mut found);
        }
        if found.0.is_empty() && tries(4, parameters.pattern_percent) {
            make_shape(board, last, &mut found);
            if board.last[1] != PASS && tries(5, parameters.earlier_pattern_percent) {
                make_shape(board, board.last[1], &mut found);
            }
        }
    }
    if found.0.is_empty() && tries(6, parameters.capture_percent) {
        capture_anywhere(board, &mut found);
    }
    found.pick(rng).unwrap_or_else(|| any_move(board, rng, sensible))
}

/// In Capture Go every atari is urgent, and no stone is given up.
pub fn choose_for_captures(board: &mut Board, rng: &mut Rng) -> At {
    let mut found = Candidates::default();
    board.forget_old_ataris();
    for colour in [board.turn.other(), board.turn] {
        let stones = board.ataris.iter().map(|&stone| At::from(stone)).filter(|&stone| board.cell(stone) == colour);
        for liberty in stones.map(|stone| board.chain(stone).last_liberty()).filter(|&liberty| board.is_legal(liberty))
        {
            found.add(liberty);
        }
        if let Some(at) = found.pick(rng) {
            return at;
        }
    }
    let last = board.last[0];
    if board.cell(last) == board.turn.other() && rng.bool() {
        fight_for_liberties(board, last, true, &mut found);
        make_shape(board, last, &mut found);
    }
    found.pick(rng).unwrap_or_else(|| any_move(board, rng, |board, at| board.self_atari(at).is_none().then_some(at)))
}

/// Goes through the legal moves that fill no eye, from a random one, until `accept` makes a move of one.
#[inline]
pub fn any_move(board: &Board, rng: &mut Rng, accept: impl Fn(&Board, At) -> Option<At>) -> At {
    let empties = board.empties();
    let (before, after) = empties.split_at(rng.usize(..empties.len().max(1)));
    let mut points = after.iter().chain(before).map(|&at| At::from(at));
    points
        .find_map(|at| if board.is_legal(at) && !board.is_own_eye(at) { accept(board, at) } else { None })
        .unwrap_or(PASS)
}

/// A self-atari gives way to the approach move on its last liberty, and is otherwise played only as a sacrifice.
fn sensible(board: &Board, at: At) -> Option<At> {
    match board.self_atari(at) {
        Some(liberty) if board.cell(liberty) == Cell::Empty => {
            let can_approach = board.is_safe(liberty) && !board.is_own_eye(liberty);
            let is_throw_in = !board.joins_a_chain(at)
                && board.chains_beside(at).iter().any(|&head| board.chain(head).liberties == 2);
            if can_approach && !is_throw_in { Some(liberty) } else { board.is_sacrifice(at, liberty).then_some(at) }
        }
        _ => Some(at),
    }
}

/// Captures the last stone if it is in atari, or saves a chain that it has put in atari.
fn answer_atari(board: &Board, last: At, found: &mut Candidates) {
    let chain = board.chain(last);
    if chain.liberties == 1 && board.is_legal(chain.last_liberty()) && !board.is_snapback(chain.last_liberty()) {
        return found.add(chain.last_liberty());
    }
    let is_in_atari = |&stone: &At| board.cell(stone) == board.turn && board.chain(stone).liberties == 1;
    let Some(stone) = neighbours(last).into_iter().filter(is_in_atari).max_by_key(|&stone| board.chain(stone).size)
    else {
        return;
    };
    for liberty in board.attackers(stone, 1).map(|attacker| board.chain(attacker).last_liberty()) {
        if board.is_legal(liberty) && !board.is_snapback(liberty) {
            found.add(liberty);
        }
    }
    if found.0.is_empty() && board.escapes_by_extending(stone) {
        found.add(board.chain(stone).last_liberty());
    }
}

fn take_vital_point(board: &Board, last: At, found: &mut Candidates) {
    for beside in neighbours(last).into_iter().filter(|&beside| board.cell(beside) == Cell::Empty) {
        // A larger space mostly comes from a capture, and looking for one after every move is slow.
        let vital = match board.last_captured {
            ..=3 => board.vital_point_within::<3>(beside, board.turn.other()),
            _ => board.vital_point(beside, board.turn.other()),
        };
        if let Some(vital) = vital {
            found.add(vital);
        }
    }
}

/// Plays where a chain with two liberties, at or beside the last stone, would gain more. A chain of the mover's that
/// cannot gain any `races` to capture a neighbour first.
fn fight_for_liberties(board: &Board, last: At, races: bool, found: &mut Candidates) {
    let own = neighbours(last).into_iter().filter(|&stone| board.cell(stone) == board.turn);
    for stone in own.chain([last]).filter(|&stone| board.chain(stone).liberties == 2) {
        let owner = board.cell(stone);
        let liberties = board.chain(stone).both_liberties();
        let gains = liberties.map(|liberty| board.liberties_after::<3>(liberty, owner).is_full());
        let connects = |liberty: &At| {
            neighbours(*liberty)
                .into_iter()
                .any(|beside| board.cell(beside) == owner && board.head(beside) != board.head(stone))
        };
        // With two ways to connect, neither is urgent.
        if gains == [true; 2] && liberties.iter().all(connects) {
            continue;
        }
        for (liberty, gains) in liberties.into_iter().zip(gains) {
            if gains && board.is_safe(liberty) {
                found.add(liberty);
            }
        }
        if races && owner == board.turn && gains == [false; 2] {
            let ataris = board.attackers(stone, 2).flat_map(|attacker| board.chain(attacker).both_liberties());
            for atari in ataris.filter(|&atari| board.is_safe(atari)) {
                found.add(atari);
            }
        }
    }
}

fn make_shape(board: &Board, near: At, found: &mut Candidates) {
    for at in patterns::round(near) {
        if board.cell(at) == Cell::Empty && patterns::matches(board, at) && board.is_safe(at) && !board.is_own_eye(at) {
            found.add(at);
        }
    }
}

fn capture_anywhere(board: &mut Board, found: &mut Candidates) {
    board.forget_old_ataris();
    for stone in board.ataris.iter().map(|&stone| At::from(stone)) {
        let liberty = board.chain(stone).last_liberty();
        if board.cell(stone) != board.turn && board.is_legal(liberty) && !board.is_snapback(liberty) {
            found.add(liberty);
        }
    }
}

impl Board {
    /// Whether a capture leaves several stones to be captured back.
    fn is_snapback(&self, at: At) -> bool {
        self.joins_a_chain(at) && self.self_atari(at).is_some()
    }
}
