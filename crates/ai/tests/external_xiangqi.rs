//! The UCCI and UCI host, with shell scripts for engines.
#![cfg(test)]
#![cfg(unix)]

use std::time::Duration;

use shiziqi_ai::xiangqi::{Estimate, ExternalEngine};
use shiziqi_ai::{ClockReading, Evaluation, Forfeit, NoChoice, Opponent, Stop};
use shiziqi_rules::xiangqi::Xiangqi;

/// A time for a move that no load on the machine uses up.
const AMPLE: Duration = Duration::from_secs(60);
/// A time for an engine that thinks until it is stopped.
const SHORT: Duration = Duration::from_millis(800);

/// A UCCI engine, but for these arms of a shell's `case`. `$rest` is a command's arguments.
fn engine(arms: &str, time: Duration) -> ExternalEngine {
    let usual = "ucci) echo option usemillisec; echo ucciok;; isready) echo readyok;; quit) echo bye; exit";
    let script = format!("while read -r command rest; do case $command in {arms};; {usual};; esac; done");
    ExternalEngine::new("sh", ["-c", &script], time)
}

fn choice(engine: &ExternalEngine, game: &str) -> Result<String, Forfeit> {
    match engine.choose(&game.parse().unwrap(), 0, &Stop::new()) {
        Ok(mv) => Ok(mv.to_string()),
        Err(NoChoice::Forfeit(forfeit)) => Err(forfeit),
        Err(other) => panic!("{other}"),
    }
}

#[test]
fn each_dialect_is_understood() {
    let unknown = "echo \"Unknown command: 'ucci'\"";
    for [ucci, uci, go] in [
        ["echo ucciok", "exit", "echo info depth 7 score 30 pv h2e2 h9g7 a0a9; echo bestmove h2e2 ponder h9g7"],
        [unknown, "echo uciok", "echo info depth 7 multipv 1 score cp 30 pv h2e2 h9g7; echo bestmove h2e2"],
        [
            ":",
            "echo option name UCI_Variant; echo uciok",
            "echo info depth 7 score cp 30 pv h3e3 h10g8; echo bestmove h3e3",
        ],
    ] {
        let mut reported = Vec::new();
        let mut report = |found: Estimate| reported.push(format!("{} {} {:?}", found.depth, found.score, found.line));
        let engine = engine(&format!("ucci) {ucci};; uci) {uci};; go) {go}"), AMPLE);
        let mv = engine.analyse(&Xiangqi::default(), AMPLE, &Stop::new(), &mut report);
        assert_eq!((mv.unwrap().to_string(), reported), ("h2e2".into(), vec!["7 30 [h2e2, h9g7]".into()]));
    }
}

#[test]
fn an_engine_that_misbehaves_forfeits_and_is_quoted() {
    for (go, time, forfeit, quote) in [
        ("echo Out of Memory >&2; exit", AMPLE, Forfeit::Crashed, "Out of Memory"),
        ("echo info depth 1", SHORT, Forfeit::Hung, "info depth 1"),
        ("echo BestMove a0a5", AMPLE, Forfeit::IllegalMove, "BestMove a0a5"),
        ("echo nobestmove", AMPLE, Forfeit::IllegalMove, "nobestmove"),
        ("echo bestmove 炮二平五", AMPLE, Forfeit::IllegalMove, "bestmove 炮二平五"),
    ] {
        let engine = engine(&format!("go) {go}"), time);
        assert_eq!((choice(&engine, "startpos"), engine.last_output()), (Err(forfeit), Some(quote.into())));
    }
}

#[test]
fn a_slow_engine_that_knows_both_protocols_is_not_turned_to_chess() {
    let arms = "ucci) sleep 2; move=h2e2; echo ucciok;; uci) move=e2e4; echo uciok;; go) echo bestmove $move";
    assert_eq!(choice(&engine(arms, AMPLE), "startpos").unwrap(), "h2e2");
}

#[test]
fn ucci_counts_in_seconds_unless_the_engine_has_usemillisec() {
    for (greeting, milliseconds, stated) in [
        ("echo ucciok", 60_500, "60"),
        ("echo ucciok", 900, "1"),
        ("echo option usemillisec; echo ucciok", 60_500, "60500"),
    ] {
        let arms = format!("ucci) {greeting};; go) echo bestmove h2e2 $rest");
        let engine = engine(&arms, Duration::from_millis(milliseconds));
        choice(&engine, "startpos").unwrap();
        assert_eq!(engine.last_output().unwrap(), format!("bestmove h2e2 time {stated} movestogo 1"));
    }
}

/// Each `stop` finds the search just ended, so the engine prints its move and then `idle_reply`.
fn answers_stop_twice(idle_reply: &str, isready: &str) -> [Result<String, Forfeit>; 3] {
    let arms = format!(
        "position) case $rest in *h9g7) move=h0g2;; *h2e2) move=h9g7;; *) move=h2e2;; esac;; \
         stop) echo bestmove $move; sleep 0.1; echo {idle_reply};; isready) {isready};; \
         go) [ $move = \"$asked\" ] && exit; asked=$move"
    );
    let engine = engine(&arms, SHORT);
    ["", "moves h2e2", "moves h2e2 h9g7"].map(|moves| choice(&engine, &format!("startpos {moves}")))
}

#[test]
fn the_answer_to_an_idle_stop_is_not_taken_for_the_next_move() {
    for idle_reply in ["nobestmove", "bestmove $move"] {
        assert_eq!(answers_stop_twice(idle_reply, "echo readyok").map(Result::unwrap), ["h2e2", "h9g7", "h0g2"]);
    }
}

#[test]
fn nor_is_it_when_the_engine_never_says_readyok() {
    for idle_reply in ["nobestmove", "bestmove $move"] {
        assert_eq!(answers_stop_twice(idle_reply, ":").map(Result::unwrap), ["h2e2", "h9g7", "h0g2"]);
    }
}

#[test]
fn an_engine_that_never_says_readyok_is_asked_only_once() {
    let engine = engine("isready) asked=$((asked + 1));; stop) echo bestmove h2e2 $asked", SHORT);
    for _ in 0..3 {
        choice(&engine, "startpos").unwrap();
        assert_eq!(engine.last_output().unwrap(), "bestmove h2e2 1");
    }
}

#[test]
fn an_engine_that_loads_at_isready_has_time_for_its_first_move() {
    let engine = engine("isready) sleep 5; echo readyok;; go) echo bestmove h2e2", SHORT);
    assert_eq!(choice(&engine, "startpos").unwrap(), "h2e2");
}

#[test]
fn an_engine_that_counts_fifty_moves_as_a_draw_plays_on() {
    let game = include_str!("samples/xiangqi-100-quiet-plies.txt");
    let without_moves = game.parse::<Xiangqi>().unwrap().to_string();
    for no_move in ["nobestmove", "bestmove", "'bestmove (none)'", "bestmove 0000", "bestmove a0a0"] {
        // The count is the FEN's fifth field, plus the moves that follow it.
        let arms = format!(
            "position) set -- $rest; quiet=$(($6 + ($# > 7 ? $# - 8 : 0)));; \
             go) if [ $quiet -ge 100 ]; then echo {no_move}; else echo bestmove h1h2; fi"
        );
        let engine = engine(&arms, AMPLE);
        assert_eq!([game, &without_moves].map(|game| choice(&engine, game).unwrap()), ["h1h2"; 2], "{no_move}");
    }
}

#[test]
fn an_engine_that_ends_the_game_at_a_repetition_plays_on_and_is_kept_from_a_perpetual_check() {
    // A further a8a9 would be the third occurrence, and would lose.
    let game = "R2k5/9/9/9/9/9/9/6rr1/9/5K3 b moves d9d8 a9a8 d8d9 a8a9 d9d8 a9a8 d8d9";
    let refuses_repetitions = "position) told=$rest;; banmoves) told=\"banned $rest\";; \
        go) case $told in *moves*) echo nobestmove;; *) echo bestmove a8a7 $told $rest;; esac";
    let ucci = engine(refuses_repetitions, AMPLE);
    assert_eq!(choice(&ucci, game).unwrap(), "a8a7");
    assert!(ucci.last_output().unwrap().starts_with("bestmove a8a7 banned a8a9 time"));

    let arms = "ucci) echo Unknown;; uci) echo uciok;; position) told=$rest;; \
        go) case \"$told $rest\" in *a8a9*) echo bestmove 0000;; *searchmoves*a8a7*) echo bestmove a8a7;; *) exit;; esac";
    assert_eq!(choice(&engine(arms, AMPLE), game).unwrap(), "a8a7");
}

/// The last estimate of an engine that prints these `info` lines and then plays h2e2.
fn last_estimate(lines: &[&str]) -> Option<Estimate> {
    let printed: String = lines.iter().map(|line| format!("echo info {line}; ")).collect();
    let engine = engine(&format!("go) {printed} echo bestmove h2e2"), AMPLE);
    let mut last = None;
    let chosen = engine.analyse(&Xiangqi::default(), AMPLE, &Stop::new(), &mut |estimate| last = Some(estimate));
    assert_eq!(chosen.unwrap().to_string(), "h2e2");
    last
}

#[test]
fn the_last_estimate_is_of_the_move_that_the_engine_chose() {
    for (lines, expected) in [
        (&["depth 4 score 9 pv h2e2 h9g7", "depth 5 score 12 pv b0c2 b9c7"][..], "5 12 h2e2 [h2e2]"),
        (&["depth 4 score 9 pv h2e2 h9g7", "depth 5 score 12"], "4 9 h2e2 [h2e2, h9g7]"),
        (&["depth 4 score 9", "depth 5 score 12"], "5 12 h2e2 [h2e2]"),
        (&["score 9 pv h2e2", "message my score 99 pv b0c2"], "1 9 h2e2 [h2e2]"),
    ] {
        let Estimate { depth, score, best, line, .. } = last_estimate(lines).unwrap();
        assert_eq!(format!("{depth} {score} {best} {line:?}"), expected);
    }
    assert_eq!(last_estimate(&["depth 3 score mate 2 pv h2e2"]).unwrap().prospect, Evaluation::Win(2));
    assert!(matches!(last_estimate(&["depth 3 score mate 2 pv b0c2"]).unwrap().prospect, Evaluation::Chance(_)));
}

#[test]
fn silence_and_the_weights_of_a_book_are_no_estimate() {
    assert_eq!(last_estimate(&[]), None);
    assert_eq!(last_estimate(&["depth 0 score 9000 pv h2e2", "depth 0 score 70 pv b0c2"]), None);
}

#[test]
fn a_ucci_score_of_100_is_a_clear_lead() {
    let share = last_estimate(&["depth 5 score 100 pv h2e2"]).unwrap().prospect.share();
    assert!((0.75..0.8).contains(&share), "{share}");
}

#[test]
fn no_number_in_an_info_line_is_too_large() {
    let huge = ["depth 2147483647 score mate -2147483648 nodes -1 pv h2e2 a255b0 é9", "score mate 2147483647 pv"];
    let estimate = last_estimate(&huge).unwrap();
    assert_eq!((estimate.depth, estimate.prospect, estimate.line.len()), (255, Evaluation::Loss(400), 1));
}

#[test]
fn each_dialect_is_told_its_clock() {
    let hours = Duration::from_hours;
    let with_increment = ClockReading::new(hours(10), hours(2), hours(0));
    let in_byoyomi = ClockReading::new(hours(0), hours(0), hours(8));
    let uci = "ucci) echo Unknown command;; uci) echo uciok";
    for (greeting, units_in_an_hour, clock, expected) in [
        ("none) :", 3_600_000, with_increment, "time 10 increment 2"),
        ("ucci) echo ucciok", 3600, with_increment, "time 10 increment 2"),
        (uci, 3_600_000, with_increment, "wtime 10 winc 2"),
        ("none) :", 3_600_000, in_byoyomi, "time 6 movestogo 1"),
        (uci, 3_600_000, in_byoyomi, "movetime 6"),
    ] {
        let engine = engine(&format!("{greeting};; go) echo $rest >&2; exit"), AMPLE);
        assert!(engine.choose_with_clock(&Xiangqi::default(), clock, 0, &Stop::new()).is_err());
        let in_hours = |word: &str| word.parse().map_or(word.into(), |n: u64| n.div_ceil(units_in_an_hour).to_string());
        let told: Vec<String> = engine.last_output().unwrap().split(' ').map(in_hours).collect();
        assert_eq!(told.join(" "), expected);
    }
}

#[test]
fn an_engine_on_the_clock_that_hangs_is_given_up_by_that_clock() {
    let clock = ClockReading::new(Duration::from_millis(200), Duration::ZERO, Duration::ZERO);
    let hung = engine("go) :", Duration::MAX).choose_with_clock(&Xiangqi::default(), clock, 0, &Stop::new());
    assert!(matches!(hung, Err(NoChoice::Forfeit(Forfeit::Hung))));
}

/// The engine's best move, and each line of its last report as its depth, its score and its moves.
fn lines(engine: &ExternalEngine, count: usize) -> (String, Vec<String>) {
    let mut last = Vec::new();
    let best = engine.analyse_lines(&Xiangqi::default(), count, AMPLE, &Stop::new(), &mut |lines| last = lines);
    let write = |found: &Estimate| format!("{} {} {:?}", found.depth, found.score, found.line);
    (best.unwrap().to_string(), last.iter().map(write).collect())
}

#[test]
fn multipv_gives_the_lines_and_is_set_back_for_the_next_move() {
    let option = "echo option name MultiPV type spin default 1 min 1 max 500";
    let go = "go) [ \"$set\" = \"$two\" ] || { echo bestmove a0a1 $set; continue; }; \
        echo info depth 1 multipv 1 score cp 9 pv b0c2; echo info depth 1 multipv 2 score cp 5 pv h2e2; \
        echo info depth 2 multipv 1 score cp 30 pv h2e2 h9g7; echo info depth 2 multipv 2 score cp 20 pv c3c4 a0a5 g6g5; \
        for rank in 3 0 -2147483648; do echo info depth 2 multipv $rank score cp 1 pv g3g4; done; \
        echo info depth 2 multipv 2 score cp 1 pv h2e2; echo bestmove h2e2";
    for (greeting, one) in [
        (format!("ucci) echo Unknown;; uci) two='name MultiPV value 2'; {option}; echo uciok"), "name MultiPV value 1"),
        ("ucci) two='MultiPV 2'; echo option MultiPV type spin; echo ucciok".into(), "MultiPV 1"),
    ] {
        let engine = engine(&format!("{greeting};; setoption) set=$rest;; {go}"), AMPLE);
        assert_eq!(lines(&engine, 2), ("h2e2".into(), vec!["2 30 [h2e2, h9g7]".into(), "2 20 [c3c4]".into()]));
        choice(&engine, "startpos").unwrap();
        assert_eq!(engine.last_output().unwrap(), format!("bestmove a0a1 {one}"));
    }
}

#[test]
fn banmoves_gives_a_line_for_each_share_of_the_time_without_the_book() {
    let arms = "ucci) echo option usemillisec; echo option usebook type check default true; echo ucciok;; \
        setoption) set=$rest;; position) banned=;; banmoves) banned=$rest;; \
        go) case \"$set,$rest,$banned\" in \
            'usebook false,time 20000 movestogo 1,') found='9 pv h2e2 h9g7';; \
            *,h2e2) found='3 pv b0c2';; *,'h2e2 b0c2') found='5 pv c3c4';; *) echo bestmove a0a1 $set; continue;; esac; \
            set -- $found; echo info depth 4 score $found; echo bestmove $3";
    let engine = engine(arms, AMPLE);
    assert_eq!(lines(&engine, 3).1, ["4 9 [h2e2, h9g7]", "4 5 [c3c4]", "4 3 [b0c2]"]);
    choice(&engine, "startpos").unwrap();
    assert_eq!(engine.last_output().unwrap(), "bestmove a0a1 usebook true");
}

#[test]
fn an_engine_with_neither_gives_one_line() {
    let go = "echo info depth 4 score 9 pv h2e2; echo bestmove h2e2";
    for arms in [
        format!("go) {go}"),
        format!("banmoves) confused=1;; go) if [ $confused ]; then echo nobestmove; else {go}; fi"),
        format!("ucci) echo Unknown;; uci) echo uciok;; banmoves) exit;; go) {go}"),
    ] {
        assert_eq!(lines(&engine(&arms, AMPLE), 3), ("h2e2".into(), vec!["4 9 [h2e2]".into()]));
    }
}
