//! Playouts: a game played to its end by quick rules of thumb, and counted.

pub mod patterns;
mod replies;

use fastrand::Rng;
use shiziqi_rules::Side;
use shiziqi_rules::go::{Go, RuleSet};

use super::board::{At, Board, CELLS, Cell, PASS, neighbours};
use super::parameters::Parameters;

/// A playout that is caught in a cycle ends after this many moves for each point.
const MAX_MOVES_PER_POINT: usize = 3;

/// How a playout is won.
#[derive(Clone, Copy)]
pub struct Scoring {
    /// What is taken from Black's lead in area.
    pub komi: f32,
    captures_to_win: Option<u16>,
}

impl Scoring {
    pub fn of(game: &Go) -> Self {
        let rules = game.rules();
        let position = game.position();
        let mut komi = rules.komi.points() + f32::from(rules.compensation());
        if rules.set == RuleSet::Japanese {
            // The area counts each stone that was played, which territory does not. The side to move may get one more.
            let played = |side: Side| position.stones(side).len() as f32 + f32::from(game.captures(!side));
            komi += played(Side::Black) - played(Side::White) + 0.5 * Cell::of(position.turn()).sign();
        }
        Self { komi, captures_to_win: rules.set.captures_to_win() }
    }

    pub fn is_for_captures(&self) -> bool {
        self.captures_to_win.is_some()
    }

    /// Whether a side has captured enough to win Capture Go.
    pub fn is_decided(&self, board: &Board) -> bool {
        self.captures_to_win.is_some_and(|enough| board.captures.iter().any(|&count| count >= enough))
    }

    /// Black's lead at the end of a playout. `owned` is given each point that a side has, with 1 for Black's and -1
    /// for White's.
    pub fn lead(&self, board: &Board, mut owned: impl FnMut(At, i32)) -> f32 {
        let mut area = 0;
        for at in board.points() {
            let touches = |stone: Cell| i32::from(neighbours(at).into_iter().any(|beside| board.cell(beside) == stone));
            let owner = match board.cell(at) {
                Cell::Black => 1,
                Cell::White => -1,
                _ => touches(Cell::Black) - touches(Cell::White),
            };
            owned(at, owner);
            area += owner;
        }
        let [black, white] = board.captures.map(f32::from);
        if self.is_for_captures() && black != white {
            (black - white).signum() * CELLS as f32
        } else {
            area as f32 - self.komi
        }
    }
}

/// Plays until both sides pass, and shows each move to `record`.
pub fn play_out(board: &mut Board, scoring: &Scoring, parameters: &Parameters, rng: &mut Rng, record: impl FnMut(At)) {
    if scoring.is_for_captures() {
        run(
            board,
            |board| if scoring.is_decided(board) { PASS } else { replies::choose_for_captures(board, rng) },
            record,
        );
    } else {
        run(board, |board| replies::choose(board, parameters, rng), record);
    }
}

/// A playout of uniformly random moves that fill no eye, which is how boards' speeds are compared.
#[cfg(feature = "tuning")]
pub fn play_out_lightly(board: &mut Board, rng: &mut Rng, record: impl FnMut(At)) {
    run(board, |board| replies::any_move(board, rng, |_, at| Some(at)), record);
}

fn run(board: &mut Board, mut choose: impl FnMut(&mut Board) -> At, mut record: impl FnMut(At)) {
    let mut passes = 0;
    for _ in 0..MAX_MOVES_PER_POINT * board.size * board.size {
        let at = choose(board);
        board.play(at);
        record(at);
        passes = if at == PASS { passes + 1 } else { 0 };
        if passes == 2 {
            break;
        }
    }
}
