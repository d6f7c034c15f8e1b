//! Every claim of the lessons, and every puzzle, against the rules and the table.

use std::collections::{BTreeSet, HashSet};

use shiziqi_ai::Stop;
use shiziqi_ai::shiziqi::coach::{Coach, Reason, StoneProver};
use shiziqi_ai::shiziqi::{CensusRow, Solution, Tablebase};
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Board, Ending, Move, Point, Position, Shiziqi, Side, Value};

use crate::screens::board::course::{Goal, Puzzle, checks};

fn captures(position: Position) -> impl Iterator<Item = Move> {
    position.moves().into_iter().filter(|mv| !mv.captures().is_empty())
}

/// The stones of the side to move that could be taken if it passed.
fn attacked(position: Position) -> BTreeSet<Point> {
    let [black, white] = Side::ALL.map(|side| position.stones(side));
    let passed = Position::new(position.board(), black, white, !position.turn()).unwrap();
    captures(passed).flat_map(|mv| mv.captures().iter()).collect()
}

fn points(words: &[&str]) -> BTreeSet<Point> {
    words.iter().filter(|&&word| word != "nothing").map(|word| Point::named(word).unwrap()).collect()
}

/// Whether the words name just the moves that are `such`.
fn lists(game: &Shiziqi, words: &[&str], such: impl Fn(Move, Position) -> bool) -> bool {
    let listed: HashSet<Move> = words.iter().map(|word| game.read_action(word).unwrap()).collect();
    listed == game.actions().into_iter().filter(|&mv| such(mv, game.position().after(mv).unwrap())).collect()
}

/// A fact that the rules decide, or `None` for one that needs the table.
fn by_rules(game: &Shiziqi, fact: &[&str]) -> Option<bool> {
    let position = game.position();
    let count = |side| position.stones(side).len().to_string();
    Some(match fact {
        ["took", victims @ ..] => game.moves().last()?.captures().iter().collect::<BTreeSet<_>>() == points(victims),
        ["attacks", victims @ ..] => attacked(position) == points(victims),
        ["can", "take", victims @ ..] => {
            captures(position).flat_map(|mv| mv.captures().iter()).collect::<BTreeSet<_>>() == points(victims)
        }
        ["safe"] => captures(position).next().is_none(),
        ["count", black, white] => [count(Side::Black), count(Side::White)] == [*black, *white],
        ["black", "has", "won"] => game.outcome().is_some_and(|outcome| outcome.winner == Some(Side::Black)),
        ["drawn"] => game.outcome().is_some_and(|outcome| outcome.ending == Ending::Repetition),
        ["captures", "are", moves @ ..] => lists(game, moves, |mv, _| !mv.captures().is_empty()),
        ["safe", "moves", "are", moves @ ..] => lists(game, moves, |_, after| captures(after).next().is_none()),
        ["attacking", "moves", "are", moves @ ..] => lists(game, moves, |_, after| !attacked(after).is_empty()),
        ["a", "stone", "falls", "in", moves] => {
            let stop = Stop::new();
            let before = game.rewound(game.moves().len() - 1);
            StoneProver::new(&before, &stop).defence(game, moves.parse().unwrap())?.1
        }
        _ => return None,
    })
}

fn by_table(game: &Shiziqi, fact: &[&str], table: &Tablebase, census: &[CensusRow]) -> bool {
    let analysis = table.analyse(game, &Stop::new()).unwrap();
    let winner = |side| analysis.value.sign() == if game.turn() == side { 1 } else { -1 };
    match fact {
        ["black", "wins"] => winner(Side::Black),
        ["white", "wins"] => winner(Side::White),
        ["draw"] => analysis.value == Value::Draw,
        ["every", "move", "draws"] => analysis.moves.iter().all(|&(_, value)| value == Value::Draw),
        ["right", "moves", "are", moves @ ..] => lists(game, moves, |mv, _| !analysis.is_mistake(mv)),
        ["idea", mv, tag] => idea(game, game.read_action(mv).unwrap(), table) == *tag,
        // Of all the positions with these counts and the first to move, at least this share.
        [mover, "against", other, result, "in", percent] => {
            let row = census
                .iter()
                .find(|row| [row.mover, row.other].map(|count| count.to_string()) == [*mover, *other])
                .unwrap();
            let such = if *result == "wins" { row.wins } else { row.draws };
            100 * such >= percent.trim_end_matches('%').parse::<u64>().unwrap() * (row.wins + row.draws + row.losses)
        }
        _ => panic!("{fact:?} means nothing"),
    }
}

fn idea(game: &Shiziqi, mv: Move, table: &Tablebase) -> &'static str {
    Coach::new(table, &Stop::new()).explain(game, mv).unwrap().unwrap().idea().tag
}

fn solve(board: Board) -> Solution {
    Solution::solve(board, &Stop::new(), &|_| ()).unwrap()
}

#[test]
fn the_lessons_are_whole_and_true_to_the_rules() {
    let pages =
        checks::lessons::<Shiziqi>(|game, fact| by_rules(game, &fact.split(' ').collect::<Vec<_>>()) != Some(false));
    assert!(pages.iter().map(|page| &page.lesson).collect::<HashSet<_>>().len() >= 30);
    assert!(pages.iter().all(|page| !page.claims.is_empty()));
}

#[test]
#[ignore = "solves the standard board"]
fn the_lessons_and_the_standard_boards_puzzles_are_true_to_the_table() {
    let solution = solve(Board::Standard);
    let census = solution.census();
    let table = Tablebase::from(solution);
    let pages = checks::lessons::<Shiziqi>(|game, fact| {
        let fact: Vec<&str> = fact.split(' ').collect();
        by_rules(game, &fact).unwrap_or_else(|| by_table(game, &fact, &table, &census))
    });
    // No lesson praises a move that throws the game away.
    let mut praised_mistakes = Vec::new();
    for page in pages {
        let Some(goal) = &page.goal else { continue };
        let analysis = table.analyse(&page.start, &Stop::new()).unwrap();
        let right =
            if let Goal::Play(right) = goal { right.clone() } else { vec![checks::prove(&page.start, goal)[0]] };
        praised_mistakes
            .extend(right.into_iter().filter(|&mv| analysis.is_mistake(mv)).map(|mv| format!("{} {mv}", page.lesson)));
    }
    assert_eq!(praised_mistakes, [""; 0]);
    check_puzzles(&table);
}

#[test]
fn the_small_boards_puzzles_are_true_to_the_table() {
    check_puzzles(&solve(Board::Small).into());
}

/// Each has one right first move, which keeps the table's result all along the line, and is tagged with its idea.
fn check_puzzles(table: &Tablebase) {
    let stop = Stop::new();
    for Puzzle { game, goal, idea: tagged, name, .. } in checks::puzzles::<Shiziqi>() {
        if game.position().board() != table.board() {
            continue;
        }
        let analysis = table.analyse(&game, &stop).unwrap();
        let line = checks::prove(&game, &goal);
        let right: Vec<Move> = match goal {
            Goal::Win(moves) => {
                assert_eq!(analysis.value, Value::Win(2 * u16::from(moves) - 1), "{name}");
                analysis.best_moves().collect()
            }
            _ => game.actions().into_iter().filter(|&mv| !analysis.is_mistake(mv)).collect(),
        };
        assert_eq!(right, line[..1], "{name}");
        let mut end = game.clone();
        line.iter().for_each(|&mv| end.apply(mv).unwrap());
        let result = table.value(&end.position()).unwrap().sign();
        assert_eq!(result, if matches!(goal, Goal::Play(_)) { 0 } else { -1 }, "{name}");
        if tagged.tag == "blockade" {
            assert_eq!(end.outcome().unwrap().ending, Ending::Blockade, "{name}");
        } else {
            assert_eq!(idea(&game, line[0], table), tagged.tag, "{name}");
        }
    }
}

#[test]
fn every_wrong_move_in_a_saving_puzzle_is_refuted_with_no_table() {
    let stop = Stop::new();
    for Puzzle { game, goal, name, .. } in checks::puzzles::<Shiziqi>() {
        let Goal::Play(right) = goal else { continue };
        for mv in game.actions().into_iter().filter(|mv| !right.contains(mv)) {
            let reason = Coach::by_rules(&stop).explain(&game, mv).unwrap().unwrap().reason;
            assert!(matches!(reason, Reason::Allows { .. }), "{name} {mv}");
        }
    }
}

#[test]
fn the_last_hint_of_a_blockade_puzzle_looks_no_further_than_the_puzzle() {
    let stop = Stop::new();
    for Puzzle { game, goal, name, .. } in
        checks::puzzles::<Shiziqi>().into_iter().filter(|puzzle| puzzle.idea.tag == "blockade")
    {
        let first = checks::prove(&game, &goal)[0];
        let reason = Coach::by_rules(&stop).explain(&game, first).unwrap().unwrap().reason;
        assert!(matches!(reason, Reason::Does(shown) if shown.moves == Some(goal.moves())), "{name}");
    }
}

#[test]
fn the_puzzles_have_every_kind_for_both_colours_and_boards() {
    let puzzles = checks::puzzles::<Shiziqi>();
    let kind = |puzzle: &Puzzle<Shiziqi>| {
        let kind = match puzzle.goal {
            Goal::Play(_) => "saving",
            _ if ["trap", "blockade"].contains(&puzzle.idea.tag) => puzzle.idea.tag,
            Goal::Gain(_) => "gaining",
            Goal::Win(_) | Goal::WinGame | Goal::GainInTheEnd => return None,
        };
        Some((kind, puzzle.game.turn(), puzzle.game.position().board()))
    };
    assert_eq!(puzzles.iter().filter_map(kind).collect::<HashSet<_>>().len(), 4 * 2 * 2);
    assert!(puzzles.len() >= 500);
}

#[test]
fn release_1s_puzzles_are_all_still_there() {
    let mut names: Vec<String> = checks::puzzles::<Shiziqi>()
        .into_iter()
        .filter(|puzzle| matches!(puzzle.goal, Goal::Win(_)))
        .map(|puzzle| puzzle.name)
        .collect();
    let released = include_str!("../../../tests/app/samples/release-1-puzzles.txt");
    names.retain(|name| released.contains(name.as_str()));
    assert_eq!(names.len(), 108);
}

#[test]
fn no_two_puzzles_are_alike_by_symmetry_or_colour() {
    let mut seen = HashSet::new();
    for puzzle in checks::puzzles::<Shiziqi>() {
        let position = puzzle.game.position();
        let size = usize::from(position.board().size());
        let is_movers = |file: usize, rank: usize| {
            position.stone_at(Point::new(file as u8, rank as u8).unwrap()).map(|side| side == position.turn())
        };
        let mut grid: Vec<Vec<_>> =
            (0..size).map(|rank| (0..size).map(|file| is_movers(file, rank)).collect()).collect();
        assert!(!seen.contains(&grid), "{position}");
        for _ in 0..4 {
            grid = (0..size).map(|rank| (0..size).map(|file| grid[file][rank]).collect()).collect();
            seen.insert(grid.clone());
            grid.reverse();
            seen.insert(grid.clone());
        }
    }
}
