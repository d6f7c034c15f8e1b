//! Positions and repetitions from random play, with our answers, for `scripts/compare_pyffish.py`.
//!
//! A line is `moves | FEN | the legal moves`, or `repetition | FEN | four moves | winner | ending`.

use fastrand::Rng;
use shiziqi_rules::Game;
use shiziqi_rules::xiangqi::{Move, Position, Xiangqi};

const POSITIONS: usize = 12_000;
const REPETITIONS: usize = 6_000;

fn back(mv: Move) -> Move {
    Move { from: mv.to, to: mv.from }
}

/// Whether the piece that has come here attacks anything. Few cycles would be a check or a chase without that.
fn threatens(after: &Position, mv: Move) -> bool {
    after.piece_at(mv.to).is_some_and(|piece| !(after.reach(piece, mv.to) & after.army(after.turn())).is_empty())
}

/// Two moves, made and taken back twice.
fn repetition(start: Position, rng: &mut Rng) -> Option<String> {
    let first = rng.choice(start.moves())?;
    let reply = rng.choice(start.after(first).moves())?;
    let cycle = [first, reply, back(first), back(reply)];
    let mut game = Xiangqi::new(start);
    let is_sharp = |game: &Xiangqi, mv| threatens(game.position(), mv);
    let answers_a_threat = start.after(first).reach(start.piece_at(first.from)?, first.to).contains(reply.from);
    for (mv, ply) in cycle.repeat(2).into_iter().zip(0..) {
        game.apply(mv).ok()?;
        if game.last_capture().is_some() || (ply % 2 == 0 && !is_sharp(&game, mv)) {
            return None;
        }
    }
    let outcome = game.outcome()?;
    if !answers_a_threat && rng.u8(..20) != 0 {
        return None;
    }
    let moves = cycle.map(|mv| mv.to_string()).join(" ");
    Some(format!("repetition | {start} - - 0 1 | {moves} | {:?} | {:?}", outcome.winner, outcome.ending))
}

fn main() {
    let mut rng = Rng::with_seed(1);
    let mut game = Xiangqi::default();
    let mut positions = 0;
    let mut repetitions = 0;
    while positions < POSITIONS || repetitions < REPETITIONS {
        if rng.choice(game.actions()).is_none_or(|mv| game.apply(mv).is_err()) {
            game = Xiangqi::default();
        }
        let position = *game.position();
        if positions < POSITIONS && rng.u8(..5) == 0 {
            let named = position.moves().into_iter().map(|mv| mv.to_string());
            println!("moves | {position} - - 0 1 | {}", named.collect::<Vec<_>>().join(" "));
            positions += 1;
        }
        if repetitions < REPETITIONS
            && let Some(line) = (0..20).find_map(|_| repetition(position, &mut rng))
        {
            println!("{line}");
            repetitions += 1;
        }
    }
}
