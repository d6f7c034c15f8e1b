//! Making the puzzles: fights from the low steps' games, snapbacks, and groups that are built shut in. Each is proven.

use std::collections::HashSet;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use fastrand::Rng;
use rayon::prelude::*;
use shiziqi_ai::go::problems::{Capture, Life};
use shiziqi_ai::go::{Computer, Ownership};
use shiziqi_ai::{Opponent, Step, Stop};
use shiziqi_rules::go::{Go, Komi, Move, Point, Points, Position, Rules};
use shiziqi_rules::{Game, Side};

use crate::files::read_puzzles;
use crate::puzzles::grade;

const SIZE: u8 = 9;
const MAX_MOVES: u8 = 6;
/// A capture in fewer moves than this has its grade lowered in proportion.
const FULL_GRADE_MOVES: u8 = 4;
/// Each idea's tag, and how many puzzles of it are wanted.
const WANTED: [(&str, usize); 8] = [
    ("take", 8),
    ("chase", 14),
    ("double", 12),
    ("ladder", 12),
    ("net", 12),
    ("snapback", 12),
    ("live", 30),
    ("kill", 30),
];
/// With more points to play on, the window would pause while it judges a move.
const MAX_ROOM: usize = 10;
const MAX_TRIES: u64 = 200_000;
const MAX_SCATTERINGS: usize = 20_000;

struct Puzzle {
    game: Go,
    first: Point,
    goal: String,
    idea: &'static str,
}

#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// A file whose puzzles stay, since players' progress names them
    #[arg(long)]
    keep: Option<PathBuf>,
}

pub fn run(args: &PuzzleArgs, out: &mut dyn Write) -> Result<()> {
    let mut puzzles = args.keep.as_deref().map_or(Ok(Vec::new()), |file| read_puzzles(file, read))?;
    let mut shapes: HashSet<_> = puzzles.iter().map(shape).collect();
    for seed in 0..MAX_TRIES {
        let lacks = |puzzles: &[Puzzle], idea: &str| {
            WANTED
                .iter()
                .any(|&(tag, count)| tag == idea && puzzles.iter().filter(|puzzle| puzzle.idea == tag).count() < count)
        };
        let wants = |ideas: &[&str]| ideas.iter().any(|idea| lacks(&puzzles, idea));
        if !wants(&WANTED.map(|(idea, _)| idea)) {
            break;
        }
        let mut rng = Rng::with_seed(seed);
        // The long fights are the slowest to solve and the first to be found.
        let most_moves = if wants(&["ladder"]) { MAX_MOVES } else { 3 };
        let wants_fights = wants(&["take", "chase", "double", "ladder", "net"]);
        let mut found = if wants_fights { fights(most_moves, &mut rng)? } else { Vec::new() };
        found.retain(|puzzle| wants(&[puzzle.idea]));
        // A game gives one puzzle at most, so that no two are the same fight.
        let fight = rng.choice(0..found.len()).map(|at| without_distant_chains(found.swap_remove(at)));
        let snapback = wants(&["snapback"]).then(|| snapback_puzzle(&mut rng)).flatten();
        let group = wants(&["live", "kill"]).then(|| group_puzzle(&mut rng)).flatten();
        for puzzle in [fight, snapback, group].into_iter().flatten() {
            if lacks(&puzzles, puzzle.idea) && shapes.insert(shape(&puzzle)) {
                eprintln!("{}: {} after {seed} tries", puzzles.len() + 1, puzzle.idea);
                puzzles.push(puzzle);
            }
        }
    }
    let mut graded: Vec<(u8, &Puzzle)> = puzzles.par_iter().map(|puzzle| (grade_of(puzzle), puzzle)).collect();
    graded.sort_by_key(|&(grade, puzzle)| (grade, WANTED.iter().position(|(tag, _)| *tag == puzzle.idea)));
    writeln!(out, "# Written by `shiziqi-tuning go puzzles`: position, goal, idea and grade.")?;
    writeln!(out, "# In each, exactly one first move works, and it needs no ko.")?;
    for (grade, Puzzle { game, goal, idea, .. }) in graded {
        writeln!(out, "{game}\t{goal}\t{idea}\t{grade}")?;
    }
    Ok(())
}

fn read(line: &str) -> Result<Puzzle> {
    let [position, goal, tag, _] = line.split('\t').collect::<Vec<_>>()[..] else {
        bail!("it does not have four fields")
    };
    let game: Go = position.parse()?;
    let first = match Life::new(&game) {
        Some(mut solver) => solver.best(&game),
        None => Capture::new(&game).quickest(&game, MAX_MOVES).map(|(first, _)| first),
    };
    let (idea, _) = WANTED.into_iter().find(|&(idea, _)| idea == tag).context("there is no such idea")?;
    Ok(Puzzle { first: first.context("it has no solution")?, game, goal: goal.into(), idea })
}

fn problem(position: Position, marked: Points) -> Go {
    Go::new(position.with_turn(Side::Black), Rules::default()).with_marked(marked)
}

/// The position with its colours swapped, if White is to move.
fn with_black_to_move(position: Position) -> Position {
    let mover = position.turn();
    position.with(position.stones(mover), Some(Side::Black)).with(position.stones(!mover), Some(Side::White))
}

/// The same for puzzles that differ only in where they stand or which way they face.
fn shape(puzzle: &Puzzle) -> (&'static str, Vec<(u8, u8, bool)>) {
    let position = puzzle.game.position();
    let offsets = position.occupied().iter().map(|stone| {
        let [x, y] = [stone.column().abs_diff(puzzle.first.column()), stone.row().abs_diff(puzzle.first.row())];
        (x.min(y), x.max(y), position.stone_at(stone) == Some(Side::Black))
    });
    let mut near: Vec<_> = offsets.filter(|&(_, far, _)| far <= 2).collect();
    near.sort_unstable();
    (puzzle.idea, near)
}

/// Every capture problem in the first 56 moves of a game between two low steps.
fn fights(most_moves: u8, rng: &mut Rng) -> Result<Vec<Puzzle>> {
    let computer = Computer::of(Step::nearest(rng.u8(2..=8).into()));
    let mut game = Go::new(Position::empty(SIZE), Rules::default());
    let mut found = Vec::new();
    while game.move_count() < 56 && !game.is_counting() {
        let position = with_black_to_move(game.position());
        let is_weak = |chain: &Points| position.liberties(*chain).len() <= 2;
        let weak: Vec<Points> = position.stones(Side::White).parts().filter(is_weak).collect();
        let pairs = weak.iter().enumerate().flat_map(|(at, &a)| weak[..at].iter().map(move |&b| a | b));
        let problems = weak.iter().copied().chain(pairs).map(|marked| problem(position, marked));
        found.extend(problems.filter_map(|game| capture_puzzle(game, most_moves)));
        game.apply(computer.choose(&game, rng.u64(..), &Stop::new())?)?;
    }
    Ok(found)
}

/// The stones must be able to escape if White moves first, and only one first move may catch them, however slowly.
fn capture_puzzle(game: Go, most_moves: u8) -> Option<Puzzle> {
    let position = game.position();
    // Stones that are shut in would be taken for a problem of life and death.
    let solver = Some(Capture::new(&game)).filter(|_| Life::new(&game).is_none())?;
    let (first, moves) = solver.quickest(&game, most_moves)?;
    let mut after = game.clone();
    after.apply(Move::Place(first)).ok()?;
    let marked: Vec<Points> = game.marked().parts().collect();
    let in_atari = marked.iter().filter(|&&chain| after.position().liberties(chain).len() == 1).count();
    let is_given_up = after.position().liberties(after.position().chain(first)).len() == 1;
    let each_is_safe =
        || marked.iter().all(|&chain| Capture::new(&problem(position, chain)).quickest(&game, 3).is_none());
    let idea = match (marked.len(), moves, in_atari) {
        (2, 2, 2) if !is_given_up && each_is_safe() => "double",
        (1, 1, _) if after.ko().is_none() && !is_given_up => "take",
        (1, 2, 1) if is_given_up && game.marked().len() > 1 => "snapback",
        (1, 3..=4, 0) if !is_given_up => "net",
        (1, 2..=3, 1) if !is_given_up => "chase",
        (1, 5.., 1) if !is_given_up => "ladder",
        _ => return None,
    };
    let mut waited = game.clone();
    waited.apply(Move::Pass).ok()?;
    let slowly = (moves + 1).min(MAX_MOVES);
    let is_alone = || position.vacant().iter().all(|other| other == first || !solver.works(&game, other, slowly));
    let has_other_ataris =
        (position.chains()).any(|chain| !chain.meets(game.marked()) && position.liberties(chain).len() == 1);
    (!has_other_ataris && !solver.defence(&waited, slowly).1 && is_alone()).then(|| Puzzle {
        game: game.clone(),
        first,
        goal: format!("gain {moves}"),
        idea,
    })
}

/// Takes off each of `stones` that the puzzle is the same without.
fn simplified(mut puzzle: Puzzle, stones: impl Iterator<Item = Points>, most_moves: u8) -> Puzzle {
    for stones in stones {
        let fewer = problem(puzzle.game.position().with(stones, None), puzzle.game.marked());
        let is_same =
            |fewer: &Puzzle| (fewer.first, &fewer.goal, fewer.idea) == (puzzle.first, &puzzle.goal, puzzle.idea);
        puzzle = capture_puzzle(fewer, most_moves).filter(is_same).unwrap_or(puzzle);
    }
    puzzle
}

fn without_distant_chains(puzzle: Puzzle) -> Puzzle {
    let near = (puzzle.game.marked() | puzzle.first.alone()).grown().grown();
    let distant = puzzle.game.position().chains().filter(|chain| !chain.meets(near));
    simplified(puzzle, distant, MAX_MOVES)
}

/// Games seldom have a snapback, so it is looked for among stones that are scattered thickly over a small area.
fn snapback_puzzle(rng: &mut Rng) -> Option<Puzzle> {
    let [left, bottom] = [rng.u8(..3), rng.u8(..3)];
    let area: Points = (0..25).filter_map(|at| Point::new(left + at % 5, bottom + at / 5)).collect();
    let puzzle = (0..MAX_SCATTERINGS).find_map(|_| {
        let position = area.iter().fold(Position::empty(SIZE), |position, point| {
            position.with(point.alone(), [None, Some(Side::Black), Some(Side::White)][rng.usize(..3)])
        });
        let liberties = |chain: Points| position.liberties(chain).len();
        let marked = position.stones(Side::White).parts().find(|&chain| chain.len() > 1 && liberties(chain) == 2)?;
        let is_calm = position.chains().all(|chain| liberties(chain) > 1);
        is_calm.then(|| capture_puzzle(problem(position, marked), 2))?.filter(|puzzle| puzzle.idea == "snapback")
    })?;
    let others = puzzle.game.position().occupied() - puzzle.game.marked().grown();
    Some(simplified(puzzle, others.iter().map(Point::alone), 2))
}

/// Some points, with those beside them and on their diagonals.
fn thickened(points: Points) -> Points {
    let round = |point: Point| {
        let near = |line: u8| line.saturating_sub(1)..=(line + 1).min(SIZE - 1);
        near(point.row()).flat_map(move |row| near(point.column()).filter_map(move |column| Point::new(column, row)))
    };
    points.iter().flat_map(round).collect()
}

/// Builds a group round some space on the lower edge, walls it in, and then changes a few points.
fn group_puzzle(rng: &mut Rng) -> Option<Puzzle> {
    let is_to_live = rng.bool();
    let defender = if is_to_live { Side::Black } else { Side::White };
    let mut space = Point::new(if rng.bool() { 0 } else { 4 }, 0)?.alone();
    for _ in 0..rng.usize(2..=6) {
        let next = (space.grown() - space).iter().filter(|point| point.row() < 1 + rng.u8(..2) && point.column() < 7);
        let next: Vec<Point> = next.collect();
        space = space | rng.choice(next)?.alone();
    }
    let inside = thickened(space);
    let wall = thickened(inside) - inside;
    let mut position = Position::empty(SIZE).with(inside - space, Some(defender)).with(wall, Some(!defender));
    for _ in 0..rng.usize(..=4) {
        let point = rng.choice(inside.iter().collect::<Vec<_>>())?;
        position = position.with(point.alone(), [None, None, Some(defender), Some(!defender)][rng.usize(..4)]);
    }
    let marked = position.stones(defender).parts().max_by_key(|chain| chain.len())?;
    let game = problem(position, marked);
    let is_calm = position.chains().all(|chain| position.liberties(chain).len() > usize::from(chain.len() > 2));
    let mut solver = Life::new(&game).filter(|_| is_calm && wall.parts().count() == 1 && marked.len() > 3)?;
    if (solver.area() - marked).len() > MAX_ROOM {
        return None;
    }
    let [first] = solver.solutions(&game)[..] else { return None };
    let choices = (solver.area() & position.vacant()).len();
    // With White to move first, the result must be the opposite one, and need no ko either.
    let turned = Go::new(position.with_turn(Side::White), Rules::default()).with_marked(marked);
    let is_unsettled = !Life::new(&turned)?.solutions(&turned).is_empty();
    (is_unsettled && choices >= 3).then(|| Puzzle {
        game,
        first,
        goal: "gain".into(),
        idea: if is_to_live { "live" } else { "kill" },
    })
}

/// A step is asked for its move among the points near the marked stones, with a komi that makes the game even.
fn grade_of(puzzle: &Puzzle) -> u8 {
    let game = &puzzle.game;
    let near = match Life::new(game) {
        Some(solver) => solver.area(),
        None => game.marked().grown().grown(),
    };
    let mut rules = game.rules();
    let lead = Ownership::of(game, &Stop::new()).black_lead(game);
    rules.komi = Komi::new(rules.komi.points() + lead.round()).unwrap_or(rules.komi);
    let even = game.clone().with_rules(rules);
    let grade = grade(|step, seed| Computer::of(step).choose_among(&even, near, seed) == Move::Place(puzzle.first));
    // A step is not told the aim, and may see a short capture but prefer another move.
    let moves = puzzle.goal.strip_prefix("gain ").and_then(|moves| moves.parse().ok()).unwrap_or(FULL_GRADE_MOVES);
    1 + (grade - 1) * moves.min(FULL_GRADE_MOVES) / FULL_GRADE_MOVES
}
