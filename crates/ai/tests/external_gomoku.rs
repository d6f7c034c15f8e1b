//! The Gomocup host, with shell scripts for engines.
#![cfg(test)]
#![cfg(unix)]

use std::time::Duration;

use shiziqi_ai::gomoku::{Estimate, ExternalEngine};
use shiziqi_ai::{ClockReading, Evaluation, Forfeit, NoChoice, Opponent, Stop};
use shiziqi_rules::Game;
use shiziqi_rules::gomoku::Gomoku;

/// A time for a move that no load on the machine uses up.
const AMPLE: Duration = Duration::from_secs(60);

/// An engine made of the arms of a shell's `case`. `$rest` is a command's arguments, and `move` is any request for one.
fn engine(arms: &str, time: Duration) -> ExternalEngine {
    let script = format!(
        r#"cr=$(printf '\r'); n=0
        while read -r line; do
            line=${{line%$cr}}; command=${{line%% *}}; rest=${{line#* }}
            case $command in BEGIN|TURN|DONE) command=move; n=$((n + 1));; esac
            case $command in {arms};; START) echo OK;; END) exit;; esac
        done"#
    );
    ExternalEngine::new("sh", ["-c", &script], time)
}

/// The engine's first two moves as Black, or its forfeit and last output.
fn two_moves(engine: &ExternalEngine) -> Result<String, (Forfeit, String)> {
    let mut game: Gomoku = "h8 h9".parse().unwrap();
    let mut moves = Vec::new();
    for reply in ["o1", "o3"] {
        match engine.choose(&game, 0, &Stop::new()) {
            Ok(action) => {
                moves.push(action.to_string());
                game.apply(action).unwrap();
            }
            Err(NoChoice::Forfeit(forfeit)) => return Err((forfeit, engine.last_output().unwrap())),
            Err(other) => panic!("{other}"),
        }
        game.apply(game.read_action(reply).unwrap()).unwrap();
    }
    Ok(moves.join(" "))
}

#[test]
fn lines_may_end_in_cr_alone() {
    let engine = engine(r"START) printf 'OK\r';; move) printf 'MESSAGE hello\r%s,0\r' $n", AMPLE);
    assert_eq!(two_moves(&engine).unwrap(), "b15 c15");
}

#[test]
fn a_suggestion_is_answered_with_play() {
    let suggests = "move) [ $waits ] && exit; waits=1; echo SUGGEST $n,0";
    assert_eq!(two_moves(&engine(&format!("{suggests};; PLAY) waits=; echo $rest"), AMPLE)).unwrap(), "b15 c15");
    assert_eq!(two_moves(&engine(&format!("{suggests};; PLAY) waits=; echo $n,1"), AMPLE)).unwrap(), "b14 c14");
}

#[test]
fn an_engine_that_fails_at_play_keeps_its_move_and_is_told_the_whole_board() {
    let engine = engine("*,*,*) stones=$((stones + 1));; move) echo SUGGEST $stones,0;; PLAY) exit", AMPLE);
    assert_eq!(two_moves(&engine).unwrap(), "c15 e15");
}

#[test]
fn warnings_and_chatter_are_no_forfeit() {
    for chatter in [
        "START) echo ERROR no weights, so using the built-in ones; echo OK - ready",
        "INFO) echo UNKNOWN $rest",
        "INFO) echo ERROR Max memory too small",
        "INFO) echo '--- thinking ---'; echo 12 plies, 3 nodes; echo DEBUG 5,5",
    ] {
        assert_eq!(two_moves(&engine(&format!("{chatter};; move) echo $n,0"), AMPLE)).unwrap(), "b15 c15", "{chatter}");
    }
}

#[test]
fn a_refusal_or_an_illegal_move_forfeits_and_is_quoted() {
    for (arms, forfeit, quote) in [
        ("START) echo ERROR Size 20 only; exit", Forfeit::DidNotStart, "ERROR Size 20 only"),
        ("move) echo ERROR No Renju; exit", Forfeit::IllegalMove, "ERROR No Renju"),
        ("move) echo 7,7; echo MESSAGE later", Forfeit::IllegalMove, "7,7"),
        ("move) echo -1,-1", Forfeit::IllegalMove, "-1,-1"),
        ("move) echo SUGGEST 15,0", Forfeit::IllegalMove, "SUGGEST 15,0"),
        ("move) echo SUGGEST 0,0;; PLAY) echo 300,0", Forfeit::IllegalMove, "300,0"),
    ] {
        assert_eq!(two_moves(&engine(arms, AMPLE)), Err((forfeit, quote.into())), "{arms}");
    }
}

#[test]
fn an_error_with_no_move_after_it_forfeits_when_the_time_is_up() {
    let engine = engine("move) if [ $n = 1 ]; then echo 0,0; else echo ERROR Too Hard; fi", Duration::from_secs(2));
    assert_eq!(two_moves(&engine), Err((Forfeit::IllegalMove, "ERROR Too Hard".into())));
}

#[test]
fn an_engine_gets_a_pause_after_its_move() {
    let engine = engine("move) echo $n,0", AMPLE);
    let first: Gomoku = "h8 h9".parse().unwrap();
    let began = std::time::Instant::now();
    engine.choose(&first, 0, &Stop::new()).unwrap();
    engine.choose(&"h8 h9 b15 o1".parse().unwrap(), 0, &Stop::new()).unwrap();
    assert!(began.elapsed() >= Duration::from_millis(50));
}

#[test]
fn the_first_move_waits_for_an_engine_that_is_slow_to_take_its_settings() {
    let engine = engine("INFO) case $rest in max_memory*) sleep 2;; esac;; move) echo 0,0", Duration::from_millis(1));
    assert_eq!(engine.choose(&"h8 h9".parse().unwrap(), 0, &Stop::new()).unwrap().to_string(), "a15");
}

/// The numbers that the engine has been given for `timeout_turn`, `timeout_match` and `time_left`, in whole hours.
fn hours_told(clock: ClockReading) -> Vec<u64> {
    let arms = "INFO) eval \"${rest% *}=${rest#* }\";; move) echo $timeout_turn $timeout_match $time_left >&2; exit";
    let engine = engine(arms, AMPLE);
    assert!(engine.choose_with_clock(&"h8".parse().unwrap(), clock, 0, &Stop::new()).is_err());
    let told = engine.last_output().unwrap();
    told.split(' ').map(|number| number.parse::<u64>().unwrap().div_ceil(3_600_000)).collect()
}

#[test]
fn an_engine_is_told_its_clock_and_in_byoyomi_a_time_for_the_move() {
    let hours = Duration::from_hours;
    assert_eq!(hours_told(ClockReading::new(hours(100), hours(2), hours(0))), [12, 100, 100]);
    assert_eq!(hours_told(ClockReading::new(hours(0), hours(0), hours(8))), [6, 0, 597]);
}

#[test]
fn extra_stones_are_sent_with_their_owner() {
    let arms = r#"*,*) rows="$rows $line";; move) echo $rows >&2; exit"#;
    for (game, rows) in [("extra-black-2", "7,7,1 9,5,1"), ("extra-white-1 a15", "0,0,2 7,7,1")] {
        let engine = engine(arms, AMPLE);
        assert!(engine.choose(&game.parse().unwrap(), 0, &Stop::new()).is_err());
        assert_eq!(engine.last_output().unwrap(), rows);
    }
}

/// An engine with the Yixin extension, and these further arms. `pv RANK EVAL WINRATE MOVES` prints a line.
fn yixin(arms: &str) -> ExternalEngine {
    let pv = r#"pv() { printf 'INFO %s\n' "PV $1" 'DEPTH 7' "EVAL $2" "WINRATE $3" "BESTLINE $4" 'PV DONE'; }"#;
    engine(&format!("YXSHOWFORBID) {pv}; echo FORBID .;; {arms}"), AMPLE)
}

/// The engine's move, and its last report.
fn lines(engine: &ExternalEngine, game: &str, count: usize) -> (String, Vec<Estimate>) {
    let mut last = Vec::new();
    let best = engine.analyse_lines(&game.parse().unwrap(), count, AMPLE, &Stop::new(), &mut |lines| last = lines);
    (best.unwrap().to_string(), last)
}

fn moves(lines: &[Estimate]) -> Vec<String> {
    lines.iter().map(|found| found.line.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn yixin_lines_are_read_and_cut_at_an_illegal_move() {
    let engine = yixin(
        "YXNBEST) [ $rest = 3 ] || exit; pv 0 +M5 1 '0,0 1,0 0,0 2,0'; pv 1 275 0.75 '1,1 15,0 2,2'; \
         pv 2 -M4 0 '2,2 x'; echo 0,0",
    );
    let (best, found) = lines(&engine, "h8 h9", 3);
    assert_eq!((best, moves(&found)), ("a15".into(), vec!["a15 b15".into(), "b14".into(), "c13".into()]));
    assert_eq!((found[0].prospect, found[0].depth, found[2].prospect), (Evaluation::Win(3), 7, Evaluation::Loss(2)));
    assert!((found[1].prospect.share() - 0.75).abs() < 0.005);
}

#[test]
fn nonsense_is_skipped_and_the_chosen_move_comes_first() {
    let engine = yixin(
        "YXNBEST) pv 0 50 nan '0,0 1,0'; pv 1 -2147483648 -3 '1,1 2,2'; pv 1 0 0.5 7,7; pv 1 0 0.5 0,0; \
         pv 18446744073709551615 0 0.5 3,3; pv 1 +M99999999999 inf 4,4; pv -1 0 0.5 5,5; pv 1 0 0.5 ''; echo 1,1",
    );
    assert_eq!(moves(&lines(&engine, "h8 h9", 3).1), ["b14 c13", "a15 b15"]);
}

#[test]
fn one_process_serves_unrelated_positions_and_interrupted_searches() {
    // The engine is either prompt to stop, or so slow that the next request has to skip its move.
    for delay in ["0", "0.5"] {
        let engine =
            yixin(&format!("YXNBEST) pv 0 0 0.5 $n,0; [ $n = 1 ] || echo $n,0;; YXSTOP) sleep {delay}; echo $n,0"));
        let stop = Stop::new();
        let first = engine.analyse_lines(&"h8".parse().unwrap(), 1, AMPLE, &stop, &mut |_| stop.raise());
        assert!(first.is_ok_and(|point| point.to_string() == "b15") || first == Err(Forfeit::Hung));
        assert_eq!(lines(&engine, "a1 a2 a3", 1).0, "c15");
    }
}

#[test]
fn passes_tell_a_yixin_engine_the_colours_and_the_turn() {
    let arms = r#"*,*) rows="$rows $line";; YXNBEST) echo $rows >&2; exit"#;
    for (game, rows) in [
        ("h8 h9", "7,7,1 7,6,2"),
        ("extra-black-2", "7,7,1 9,5,1 -1,-1,2"),
        ("extra-white-1", "-1,-1,1 7,7,2"),
        ("extra-white-1 a15", "0,0,2 7,7,1 -1,-1,2"),
    ] {
        let engine = yixin(arms);
        assert!(engine.analyse_lines(&game.parse().unwrap(), 1, AMPLE, &Stop::new(), &mut |_| ()).is_err());
        assert_eq!(engine.last_output().unwrap(), rows);
    }
}

#[test]
fn a_plain_engine_gives_its_move_and_is_kept_if_it_can_clear_its_board() {
    for (arms, second) in [
        ("YX*) echo UNKNOWN;; RESTART) echo OK", "c15"),
        ("YX*) exit;; RESTART) echo UNKNOWN", "b15"),
        ("YX*) :;; RESTART) exit", "b15"),
    ] {
        let engine = engine(&format!("{arms};; move) echo $n,0"), AMPLE);
        assert_eq!(lines(&engine, "h8 h9", 3), ("b15".into(), vec![]), "{arms}");
        assert_eq!(lines(&engine, "a1", 3), (second.into(), vec![]), "{arms}");
    }
}

#[test]
fn no_details_are_asked_for_when_the_only_block_is_a_foul() {
    let engine = yixin("INFO) case $rest in show_detail*) detail=${rest#* };; esac;; YXNBEST) echo $detail,0");
    assert_eq!(lines(&engine, "renju f8 i9 g8 j10 h6 k11 h7 a1 m13 l12", 3).0, "a15");
    assert_eq!(lines(&engine, "renju f8 i9 g8 j10 h6 k11 o1 a1 m13 l12", 3).0, "c15");
}
