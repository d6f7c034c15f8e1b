//! Go's GTP host, with shell scripts for engines.
#![cfg(test)]
#![cfg(unix)]

use std::time::Duration;

use shiziqi_ai::go::ExternalEngine;
use shiziqi_ai::{Forfeit, NoChoice, Opponent, Stop};
use shiziqi_rules::Game;
use shiziqi_rules::go::Go;

/// An engine made of the arms of a shell's `case`, which accepts any other command. `$told` holds the moves, the komi
/// and the board that it was last told.
fn engine(arms: &str) -> ExternalEngine {
    let script = format!(
        r#"while read -r line; do
            case $line in boardsize*) told=$line;; play*|komi*) told="$told; $line";; esac
            case $line in {arms};; quit) exit;; *) printf '=\n\n';; esac
        done"#
    );
    ExternalEngine::new("sh", ["-c", &script], Duration::from_secs(60))
}

fn after(start: &str, moves: &str) -> Go {
    let mut game: Go = start.parse().unwrap();
    for word in moves.split_whitespace() {
        game.apply(word.parse().unwrap()).unwrap();
    }
    game
}

fn answer(engine: &ExternalEngine, game: &Go) -> Result<String, Forfeit> {
    match engine.choose_or_resign(game, None, 0, &Stop::new()) {
        Ok(mv) => Ok(mv.map_or("resign".into(), |mv| mv.to_string())),
        Err(NoChoice::Forfeit(forfeit)) => Err(forfeit),
        Err(other) => panic!("{other}"),
    }
}

const WALLS: &str = "..bw./w.bw./..bw./w.bw./..bw. b komi 0.5";

#[test]
fn an_engine_may_move_pass_or_resign_in_any_case_and_forfeits_for_anything_else() {
    let game = after(WALLS, "B1");
    for (reply, expected) in [
        ("= e3", Ok("E3")),
        ("= PASS", Ok("pass")),
        ("= Resign", Ok("resign")),
        ("= C3", Err(Forfeit::IllegalMove)),
        ("= agree", Err(Forfeit::IllegalMove)),
        ("? no", Err(Forfeit::IllegalMove)),
    ] {
        assert_eq!(answer(&engine(&format!(r"genmove*) printf '{reply}\r\n\r\n'")), &game), expected.map(String::from));
    }
    assert_eq!(answer(&engine("genmove*) exit"), &game), Err(Forfeit::Crashed));
    assert_eq!(answer(&engine(r"boardsize*) printf '? no\n\n'"), &game), Err(Forfeit::DidNotStart));
    assert_eq!(
        answer(&engine(r"genmove*) printf '= A1\n\n'"), &after("../.. b capture1", "")),
        Err(Forfeit::DidNotStart)
    );
}

#[test]
fn it_is_told_the_handicap_with_its_compensation_and_is_set_up_again_after_an_undo() {
    let engine = engine(
        r#"genmove*) case $told in
            'boardsize 3; komi 2.5; play black A1; play black C3') printf '= B2\n\n';;
            *'play black C3; play black A2') printf '= B1\n\n';;
            *) printf '? lost\n\n';; esac"#,
    );
    let start = "..b/.../b.. w komi 0.5 handicap 2";
    for (moves, expected) in [("", "B2"), ("B2 A2", "B1"), ("", "B2")] {
        assert_eq!(answer(&engine, &after(start, moves)), Ok(expected.into()));
    }
}

#[test]
fn its_dead_stones_may_fill_several_lines_and_it_gives_way_after_one_dispute() {
    let engine = engine(r"final_status_list*) printf '= A4\nA2\n\n'");
    assert_eq!(answer(&engine, &after(WALLS, "pass pass")), Ok("dead:A2,A4".into()));
    assert_eq!(answer(&engine, &after(WALLS, "pass pass dead:A2,A4 dead:")), Ok("resume".into()));
    assert_eq!(
        answer(&engine, &after(WALLS, "pass pass dead:A2,A4 dead: resume pass pass dead:A2,A4 dead:")),
        Ok("agree".into())
    );
}

#[test]
fn katagos_reports_are_passed_on_and_another_engine_gives_only_its_move() {
    let report = "info move B2 visits 5 winrate 0.8 scoreLead 3 pv B2 A1 ownership 1 1 1 1 1 1 1 1 1";
    let katago = engine(&format!(r"known_command*) printf '= true\n\n';; kata-analyze*) printf '=\n{report}\n\n'"));
    for (engine, expected) in [(katago, (2, 5)), (engine(r"genmove*) printf '= B2\n\n'"), (1, 0))] {
        for _ in 0..2 {
            let mut lines = Vec::new();
            engine
                .analyse(&after(".../.../... b", ""), Duration::ZERO, &Stop::new(), &mut |found| lines = found.lines)
                .unwrap();
            assert_eq!((lines[0].moves.len(), lines[0].visits), expected);
        }
    }
}
