//! The GTP host, with shell scripts for engines.
#![cfg(test)]
#![cfg(unix)]

use std::time::Duration;

use shiziqi_ai::reversi::ExternalEngine;
use shiziqi_ai::{Forfeit, NoChoice, Opponent, Stop};
use shiziqi_rules::reversi::{Position, Reversi};
use shiziqi_rules::{Game, Side};

/// After these moves Black has none, so White moves again.
const UNTIL_A_PASS: &str = "d3 c3 b3 b2 f5 a3 a1 c1";

/// An engine made of the arms of a shell's `case`, which accepts any other command. `$n` counts the discs it was told.
fn engine(arms: &str) -> ExternalEngine {
    let script = format!(
        r#"while read -r line; do
            case $line in clear_board) n=0;; play*[1-8]) n=$((n + 1));; esac
            case $line in {arms};; quit) exit;; *) printf '=\n\n';; esac
        done"#
    );
    ExternalEngine::new("sh", ["-c", &script], Duration::from_secs(60))
}

fn after(moves: &str) -> Reversi {
    let mut game = Reversi::default();
    for word in moves.split_whitespace() {
        game.apply(word.parse().unwrap()).unwrap();
    }
    game
}

fn answer(engine: &ExternalEngine, game: &Reversi) -> Result<String, Forfeit> {
    match engine.choose(game, 0, &Stop::new()) {
        Ok(mv) => Ok(mv.to_string()),
        Err(NoChoice::Forfeit(forfeit)) => Err(forfeit),
        Err(other) => panic!("{other}"),
    }
}

#[test]
fn a_move_may_come_in_capitals_after_chatter_and_with_windows_line_ends() {
    let engine = engine(r"genmove*) printf 'thinking...\r\n= F5\r\n\r\n'");
    assert_eq!(answer(&engine, &Reversi::default()), Ok("f5".into()));
}

#[test]
fn a_pass_is_sent_only_to_an_engine_that_needs_it() {
    let game = after(&format!("{UNTIL_A_PASS} pass"));
    let dies_of_a_pass = engine(r"*pass) exit;; genmove*) printf '= e3\n\n'");
    let needs_a_pass = engine(
        r"'play black pass') told=1; printf '=\n\n';; genmove*) [ $told ] && printf '= e3\n\n' || printf '? wrong colour\n\n'",
    );
    for engine in [dies_of_a_pass, needs_a_pass] {
        assert_eq!(answer(&engine, &game), Ok("e3".into()));
    }
}

#[test]
fn an_engine_with_no_move_is_not_asked() {
    assert_eq!(answer(&engine("genmove*) exit"), &after(UNTIL_A_PASS)), Ok("pass".into()));
}

#[test]
fn after_an_undo_the_engines_board_is_set_up_again() {
    let engine = engine(r"genmove*) case $n in 1) printf '= d6\n\n';; 3) printf '= d3\n\n';; *) exit;; esac");
    for (moves, reply) in [("f5 d6 c3", "d3"), ("f5", "d6")] {
        assert_eq!(answer(&engine, &after(moves)), Ok(reply.into()));
    }
}

#[test]
fn an_illegal_move_a_needless_pass_and_nonsense_forfeit() {
    for reply in ["= a1", "= pass", "= hello", "? no"] {
        let engine = engine(&format!(r"genmove*) printf '{reply}\n\n'"));
        assert_eq!(answer(&engine, &Reversi::default()), Err(Forfeit::IllegalMove), "{reply}");
    }
}

#[test]
fn an_engine_for_another_board_and_a_handicap_game_do_not_start() {
    let for_go = engine(r"boardsize*) printf '? unacceptable size\n\n'");
    assert_eq!(answer(&for_go, &Reversi::default()), Err(Forfeit::DidNotStart));
    let handicap = Position::with_corners(Side::White, 2).into();
    assert_eq!(answer(&engine(r"genmove*) printf '= f5\n\n'"), &handicap), Err(Forfeit::DidNotStart));
}
