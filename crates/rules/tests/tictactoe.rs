//! Tic-tac-toe's rules and notation.
#![cfg(test)]

use std::collections::{HashMap, HashSet};

use shiziqi_rules::tictactoe::{GameTextError, Mark, MoveError, Square, TicTacToe};
use shiziqi_rules::{Game, Notation, Score};

fn visit_every_game(game: TicTacToe, visit: &mut impl FnMut(&TicTacToe)) {
    visit(&game);
    for square in game.actions() {
        let mut next = game;
        next.apply(square).unwrap();
        visit_every_game(next, visit);
    }
}

/// Each game's start and moves, as Copy writes them.
fn read(text: &str) -> Result<Vec<String>, GameTextError> {
    Ok(TicTacToe::read_list(text)?.iter().map(|game| game.start.write_list(&game.actions)).collect())
}

#[test]
fn there_are_255_168_complete_games() {
    let mut results = HashMap::new();
    visit_every_game(TicTacToe::default(), &mut |game| {
        if let Some(outcome) = game.outcome() {
            *results.entry(outcome.winner).or_insert(0) += 1;
        }
    });
    assert_eq!([Some(Mark::X), Some(Mark::O), None].map(|winner| results[&winner]), [131_184, 77_904, 46_080]);
    assert_eq!(results.values().sum::<u32>(), 255_168);
}

#[test]
fn the_positions_that_can_be_read_are_those_that_a_game_can_reach() {
    let mut reached = HashSet::new();
    visit_every_game(TicTacToe::default(), &mut |game| {
        reached.insert(*game);
    });
    assert_eq!(reached.len(), 5478);
    visit_every_game(".../.../... o".parse().unwrap(), &mut |game| {
        reached.insert(*game);
    });

    let mut read = HashSet::new();
    for number in 0..3_usize.pow(9) {
        let rank = |rank: u32| {
            (0..3).map(|file| ["x", "o", "."][number / 3_usize.pow(3 * rank + file) % 3]).collect::<String>()
        };
        for turn in ["x", "o"] {
            let text = format!("{}/{}/{} {turn}", rank(0), rank(1), rank(2));
            if let Ok(game) = text.parse::<TicTacToe>() {
                assert_eq!(game.to_string(), text);
                read.insert(game);
            }
        }
    }
    assert!(read == reached, "{} read, {} reached", read.len(), reached.len());
}

#[test]
fn a1_is_at_the_bottom_left() {
    let game: TicTacToe = "..o/.../x.. x".parse().unwrap();
    let [a1, c3] = [0, 2].map(|at| Square::new(at, at).unwrap());
    assert_eq!((game.mark_at(a1), game.mark_at(c3)), (Some(Mark::X), Some(Mark::O)));
    assert_eq!(game.read_action("a1"), Err(MoveError::Occupied(a1)));
    assert_eq!(game.read_action("Ｂ1").unwrap(), Square::new(1, 0).unwrap());
}

#[test]
fn a_refused_move_changes_nothing() {
    let c1 = Square::new(2, 0).unwrap();
    for (position, error) in [(".../.../..x o", MoveError::Occupied(c1)), ("xxx/oo./... o", MoveError::GameOver)] {
        let mut game: TicTacToe = position.parse().unwrap();
        assert_eq!(game.apply(c1), Err(error));
        assert_eq!(game.to_string(), position);
    }
}

#[test]
fn a_game_is_read_however_it_is_typed() {
    for text in [
        ".../.../... x moves b2 a1 c3",
        "b2 a1 c3",
        "b2a1c3",
        "b2-a1-c3",
        "\u{feff}Grandpa's game, 2026/03/01\r\n1. B2 A1\r\n2. C3!  # corner\r\n",
        "爷爷的棋\n\n１．ｂ２，ａ１；２．ｃ３",
        "1) b2\r2) a1\r3) c3",
        "b2\ta1\n\nc3",
    ] {
        assert_eq!(read(text).unwrap(), [".../.../... x moves b2 a1 c3"], "{text:?}");
    }
}

#[test]
fn a_result_a_position_or_a_title_starts_another_game() {
    let text = "b2 a1 0-1 c3\nx../.../... o b2\n\nThird\na1";
    let games =
        [".../.../... x moves b2 a1", ".../.../... x moves c3", "x../.../... o moves b2", ".../.../... x moves a1"];
    assert_eq!(read(text).unwrap(), games);
    assert_eq!(read("b2\n\n2026-12-29\na1").unwrap(), [".../.../... x moves b2", ".../.../... x moves a1"]);
    assert_eq!(TicTacToe::read_list(text).unwrap()[0].score, Some(Score::FirstMoverLost));
}

#[test]
fn a_slip_is_reported_and_never_skipped() {
    for (text, error) in [
        ("b2 d4", "move 2, \"d4\", cannot be played: it is not a square from a1 to c3"),
        ("b22 a1", "move 1, \"b22\", cannot be played: it is not a square from a1 to c3"),
        ("b2\noops\na1", "move 2, \"oops\", cannot be played: it is not a square from a1 to c3"),
        ("b2 b2", "move 2, \"b2\", cannot be played: b2 is taken"),
        ("a1 b1 a2 b2 a3 b3", "move 6, \"b3\", cannot be played: the game is over"),
        ("x../.o./.. x", "a position is written like x../.o./... x"),
        ("x../.o./...", "a position is written like x../.o./... x"),
        ("xx./.../... o", "no game can reach that position"),
        ("A title alone", "it holds no position and no move"),
        (&"b2 *\n".repeat(200_001), "it holds more than 200000 games"),
    ] {
        assert_eq!(read(text).unwrap_err().to_string(), error);
    }
}
