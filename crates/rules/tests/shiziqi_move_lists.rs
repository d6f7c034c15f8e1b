#![cfg(test)]

use shiziqi_rules::shiziqi::*;
use shiziqi_rules::{Notation, Score};

const START: &str = "wwwww/...../...../...../bbbbb b";

/// Each game's start, moves and stated result.
fn read(text: &str) -> Result<Vec<(String, String, Option<Score>)>, GameTextError> {
    let spelt = |moves: Vec<Move>| moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
    Ok(Shiziqi::read_list(text)?
        .into_iter()
        .map(|game| (game.start.write_position(), spelt(game.actions), game.score))
        .collect())
}

#[test]
fn what_people_paste_reads_like_clean_text() {
    let clean = "c1-c2 c5-c4 c2-c3 c4-d4 b1-b2 d4-d3 b2-b3xd3";
    for messy in [
        "\u{feff}C1-C2 C5-C4\r\n\r\nC2-C3 C4-D4\r\nB1-B2 D4-D3 B2-B3XD3\r\n",
        "A title\rc1-c2 c5-c4 # a remark\rc2-c3 c4-d4 b1-b2 d4-d3 b2-b3",
        "c1c2,c5c4,c2c3,c4d4,b1b2,d4d3,b2b3",
        "1. c1–c2 c5—c4 2.c2-c3! 2... c4-d4?! (3) b1 - b2 3) d4->d3 4: b2-b3 x d3.",
        "１．ｃ１－ｃ２　ｃ５－ｃ４，２、ｃ２－ｃ３；ｃ４－ｄ４　３．ｂ１－ｂ２　ｄ４－ｄ３　ｂ２－ｂ３×ｄ３。",
        "Grandpa's best game, with c1-c2 as the opening\n2026/03/01\n[Event \"x\"]\n\nc1-c2 c5-c4 # nice\nc2-c3 c4-d4 b1-b2 d4-d3 b2-b3",
        "爷爷的对局\nWWWWW/...../...../...../BBBBB B moves c1-c2 c5-c4 c2-c3 c4-d4 b1-b2 d4-d3 b2-b3 *",
        "我的棋谱：c1——c2\n白：c5-c4。c2-c3。\n2 - c4-d4\n3. 黑 b1-b2 白方d4-d3\n4. Black b2-b3",
        "Position: wwwww/...../...../...../bbbbb b\nMoves:\n1 c1-c2\n2 c5-c4\n3 c2-c3\n4 c4-d4\n5 b1-b2\n6 d4-d3\n7 b2-b3",
    ] {
        assert_eq!(read(messy), Ok(vec![(START.into(), clean.into(), None)]), "{messy}");
    }
}

#[test]
fn a_result_or_a_position_ends_one_game_and_the_next_begins() {
    let small = "wwww/..../..../bbbb w";
    assert_eq!(
        read(&format!("a1-a2 1-0\nSecond game\nb1-b2\n½-½\nc1-c2\n{small} a4-a3 0-1")).unwrap(),
        [
            (START.into(), "a1-a2".into(), Some(Score::FirstMoverWon)),
            (START.into(), "b1-b2".into(), Some(Score::Drawn)),
            (START.into(), "c1-c2".into(), None),
            (small.into(), "a4-a3".into(), Some(Score::FirstMoverLost)),
        ]
    );
}

#[test]
fn an_illegal_move_is_named_with_its_number_and_the_reason() {
    let fault = |number, text: &str, reason| Err(GameTextError::Move { number, text: text.into(), reason });
    assert_eq!(read("1. c1-c2 c5-c4 2. c2-c4"), fault(3, "c2-c4", MoveError::NotOneStep));
    assert_eq!(read("c1-c c5-c4"), fault(1, "c1-c", MoveError::Syntax));
    assert_eq!(read("c1-c2\noops"), fault(2, "oops", MoveError::Syntax));
    assert_eq!(read("1. cl-c2\n2. a1-a2"), fault(1, "cl-c2", MoveError::Syntax));
    assert_eq!(read("1. c1-2\n2. c5-c4"), fault(1, "c1-2", MoveError::Syntax));
    assert_eq!(read(&"c1c2 *\n".repeat(200_001)).err(), Some(GameTextError::TooManyGames { most: 200_000 }));
    assert_eq!(read(&("c1c2 *\n".repeat(200_000) + "c1c2")), Err(GameTextError::TooManyGames { most: 200_000 }));
    assert_eq!(read("c1-c9"), fault(1, "c1-c9", MoveError::Syntax));
    assert_eq!(read("just a title\n\n"), Err(GameTextError::Empty));
    assert_eq!(read(&"a1a2 a5a4 a2a1 a4a5 ".repeat(2501)), Err(GameTextError::TooLong { most: 10_000 }));
}

#[test]
fn any_text_gives_an_error_or_legal_games() {
    let pieces = [
        "c1-c2", "c5c4", "a", "5", "-", "x", "/", ".", " ", " ", "\n", START, "moves", "1-0", "*", "婷", "…", "ｂ",
        "#", "(",
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..20_000 {
        let text: String = (0..rng.usize(..12)).map(|_| rng.choice(pieces).unwrap()).collect();
        for mut game in Shiziqi::read_list(&text).unwrap_or_default() {
            assert!(game.actions.iter().all(|&mv| game.start.replay(mv).is_ok()), "{text}");
        }
    }
}

#[test]
fn a_title_after_a_blank_line_begins_another_game() {
    let games = read("Game 1\nc1-c2 c5-c4\n\nGame 2\na1-a2").unwrap();
    assert_eq!(games.iter().map(|game| &game.1).collect::<Vec<_>>(), ["c1-c2 c5-c4", "a1-a2"]);
}
