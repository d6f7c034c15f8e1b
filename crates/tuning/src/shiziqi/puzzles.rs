//! Puzzles: random positions that Black wins in an exact number of moves, with only one first move that does so.

use std::collections::HashSet;
use std::io::Write;

use anyhow::Result;
use fastrand::Rng;
use shiziqi_ai::shiziqi::{Computer, Solution};
use shiziqi_ai::{Level, Opponent, Stop};
use shiziqi_rules::shiziqi::{Board, Move, Point, Position, Shiziqi, Side, Value};

use super::random_position;

const PUZZLES_PER_LENGTH: usize = 12;
/// How many candidates are found for each puzzle that is chosen.
const CANDIDATES_PER_PUZZLE: usize = 8;

struct Puzzle {
    position: Position,
    key: Move,
    /// Rises with the choice of moves, a quiet key, a key that is the only win at all, and each level that misses it.
    difficulty: usize,
}

/// Writes a puzzle file with wins in 1 to `longest` moves.
pub fn mine(solution: &Solution, longest: u16, out: &mut impl Write) -> Result<()> {
    let mut rng = Rng::with_seed(1);
    let mut seen = HashSet::new();
    writeln!(out, "# Made by shiziqi-tuning. Each line is a position, and the moves that Black has to win in.")?;
    for moves in 1..=longest {
        let mut candidates = Vec::new();
        while candidates.len() < PUZZLES_PER_LENGTH * CANDIDATES_PER_PUZZLE {
            if let Some(position) = candidate_position(&mut rng, moves)
                && let Some(puzzle) = as_puzzle(solution, position, moves)
                && seen.insert(canonical_form(position))
            {
                candidates.push(puzzle);
            }
        }
        candidates.sort_by_key(|puzzle| puzzle.difficulty);
        // Short puzzles are taken from the whole range, and long ones more and more from its hard end.
        let easiest = candidates.len() * usize::from(moves - 1) / usize::from(longest + 1);
        for at in 0..PUZZLES_PER_LENGTH {
            let puzzle = &candidates[easiest + at * (candidates.len() - 1 - easiest) / (PUZZLES_PER_LENGTH - 1)];
            eprintln!("win in {moves}: {} by {}, difficulty {}", puzzle.position, puzzle.key, puzzle.difficulty);
            writeln!(out, "{}\t{moves}", puzzle.position)?;
        }
    }
    Ok(())
}

/// Black is at most one stone ahead, or two in the shortest puzzles, so that the win is earned. Longer puzzles
/// give White more stones.
fn candidate_position(rng: &mut Rng, moves: u16) -> Option<Position> {
    let white = rng.usize(if moves < 7 { 2..=3 } else { 3..=4 });
    let max_lead = if moves < 5 { 2 } else { 1 };
    let black = rng.usize(3..=white + max_lead);
    random_position(Board::Standard, black, white, rng)
}

fn as_puzzle(solution: &Solution, position: Position, moves: u16) -> Option<Puzzle> {
    let in_time = Some(Value::Win(2 * moves - 1));
    if solution.value(&position) != in_time {
        return None;
    }
    let value = |mv: Move| Some(solution.value(&position.after(mv).ok()?)?.one_ply_earlier());
    let winning: Vec<Move> = position.moves().into_iter().filter(|&mv| value(mv) > Some(Value::Draw)).collect();
    let quickest: Vec<Move> = winning.iter().copied().filter(|&mv| value(mv) == in_time).collect();
    let [key] = quickest[..] else { return None };
    // From three moves on, a capture as the key gives too much away.
    if moves > 2 && !key.captures().is_empty() {
        return None;
    }
    let misses = |level| Computer::new(level).choose(&Shiziqi::new(position), 1, &Stop::new()).ok() != Some(key);
    let missed = [Level::Easy, Level::Medium, Level::Hard].into_iter().filter(|&level| misses(level)).count();
    let surprise = usize::from(key.captures().len() != 1) + usize::from(winning.len() == 1) + missed;
    Some(Puzzle { position, key, difficulty: position.moves().len() + 5 * surprise })
}

/// A value that is the same for all rotations and reflections of a position.
fn canonical_form(position: Position) -> Option<Vec<Option<bool>>> {
    let image = |symmetry: u8| {
        let stone = |point: Point| {
            let flip = |line: u8, bit: u8| if symmetry & bit == 0 { line } else { 4 - line };
            let file = flip(point.file(), 1);
            let rank = flip(point.rank(), 2);
            let source = if symmetry & 4 == 0 { Point::new(file, rank) } else { Point::new(rank, file) };
            Some(position.stone_at(source?)? == Side::Black)
        };
        Board::Standard.points().iter().map(stone).collect()
    };
    (0..8).map(image).min()
}
