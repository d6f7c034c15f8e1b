//! Mines `assets/puzzles.txt` from the solved game: `cargo run --release -p shiziqi-ai --example mine_puzzles`.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::Write;

use fastrand::Rng;
use shiziqi_ai::shiziqi::{Computer, Solution};
use shiziqi_ai::{Level, Opponent, Stop};
use shiziqi_rules::shiziqi::{Board, Move, Point, Position, Shiziqi, Side, Value};

/// Any longer, and the defence, which plays without the table, takes seconds to reply.
const LONGEST: u16 = 9;
const OF_EACH_LENGTH: usize = 12;
/// Kept for each one chosen.
const CANDIDATES: usize = 8;

struct Puzzle {
    position: Position,
    key: Move,
    /// Rises with the choice of moves, a quiet key, a key that is the only win at all, and each level that misses it.
    difficulty: usize,
}

fn main() -> Result<(), Box<dyn Error>> {
    let solution = Solution::solve(Board::Standard, &Stop::new(), &|_| ()).ok_or("the solver stopped")?;
    let (mut rng, mut seen) = (Rng::with_seed(1), HashSet::new());
    let mut text = String::from(
        "# Made by the mine_puzzles example. Each line is a position, and the moves that Black has to win in.\n",
    );
    for moves in 1..=LONGEST {
        let found = std::iter::repeat_with(|| puzzle(&solution, random_position(&mut rng, moves)?, moves)).flatten();
        let mut found: Vec<Puzzle> =
            found.filter(|puzzle| seen.insert(likeness(puzzle.position))).take(OF_EACH_LENGTH * CANDIDATES).collect();
        found.sort_by_key(|puzzle| puzzle.difficulty);
        // Short puzzles are taken from the whole range, and long ones more and more from its hard end.
        let easiest = found.len() * usize::from(moves - 1) / usize::from(LONGEST + 1);
        for at in 0..OF_EACH_LENGTH {
            let puzzle = &found[easiest + at * (found.len() - 1 - easiest) / (OF_EACH_LENGTH - 1)];
            eprintln!("win in {moves}: {} by {}, difficulty {}", puzzle.position, puzzle.key, puzzle.difficulty);
            writeln!(text, "{}\t{moves}", puzzle.position)?;
        }
    }
    Ok(std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/puzzles.txt"), text)?)
}

/// Black is at most one stone ahead, or two in the shortest puzzles, so that the win is earned. Longer puzzles
/// give White more stones.
fn random_position(rng: &mut Rng, moves: u16) -> Option<Position> {
    let white = rng.usize(if moves < 7 { 2..=3 } else { 3..=4 });
    let black = rng.usize(3..=white + if moves < 5 { 2 } else { 1 });
    let mut points: Vec<Point> = Board::Standard.points().iter().collect();
    rng.shuffle(&mut points);
    let mut take = |stones| points.drain(..stones).collect();
    Position::new(Board::Standard, take(black), take(white), Side::Black).ok()
}

fn puzzle(solution: &Solution, position: Position, moves: u16) -> Option<Puzzle> {
    let in_time = Value::Win(2 * moves - 1);
    solution.value(&position).filter(|&value| value == in_time)?;
    let value = |mv: Move| Some(solution.value(&position.after(mv).ok()?)?.one_ply_earlier());
    let winning: Vec<Move> = position.moves().into_iter().filter(|&mv| value(mv) > Some(Value::Draw)).collect();
    let [key] = winning.iter().copied().filter(|&mv| value(mv) == Some(in_time)).collect::<Vec<_>>()[..] else {
        return None;
    };
    // From three moves on, a capture as the key gives too much away.
    if moves > 2 && !key.captures().is_empty() {
        return None;
    }
    let misses = |level| Computer::new(level).choose(&Shiziqi::new(position), 1, &Stop::new()).ok() != Some(key);
    let missed = [Level::Easy, Level::Medium, Level::Hard].into_iter().filter(|&level| misses(level)).count();
    let surprise = usize::from(key.captures().len() != 1) + usize::from(winning.len() == 1) + missed;
    Some(Puzzle { position, key, difficulty: position.moves().len() + 5 * surprise })
}

/// The same for all turns and mirror images of a position.
fn likeness(position: Position) -> Option<Vec<Option<bool>>> {
    let image = |symmetry: u8| {
        let stone = |point: Point| {
            let flip = |line: u8, bit: u8| if symmetry & bit == 0 { line } else { 4 - line };
            let (file, rank) = (flip(point.file(), 1), flip(point.rank(), 2));
            let source = if symmetry & 4 == 0 { Point::new(file, rank) } else { Point::new(rank, file) };
            Some(position.stone_at(source?)? == Side::Black)
        };
        Board::Standard.points().iter().map(stone).collect()
    };
    (0..8).map(image).min()
}
