#![cfg(test)]

use fastrand::Rng;
use shiziqi_rules::gomoku::*;
use shiziqi_rules::{Game, Notation, Score};

/// Each game's heading and moves, and its stated result.
fn read(text: &str) -> Result<Vec<(String, Option<Score>)>, GameTextError> {
    Ok(Gomoku::read_list(text)?.into_iter().map(|game| (game.start.write_list(&game.actions), game.score)).collect())
}

fn random_game(rng: &mut Rng) -> Gomoku {
    let start = if rng.bool() { Gomoku::new } else { Gomoku::with_swap };
    let mut game = start(rng.choice(Rule::ALL).unwrap(), rng.choice([Board::Standard, Board::Large]).unwrap());
    for _ in 0..rng.usize(1..150) {
        let action = if rng.bool() { game.actions().pop() } else { rng.choice(game.actions()) };
        if let Some(action) = action {
            game.apply(action).unwrap();
        }
    }
    game
}

#[test]
fn every_way_to_write_the_same_moves_reads_alike() {
    for text in [
        "h8i9j10",
        "H8 I9 J10",
        "1. h8 2. i9 3. j10",
        "1.h8 i9\r\n2.j10!",
        "黑h8，白i9，黑j10",
        "\u{feff}Ｈ８Ｉ９Ｊ１０",
        "Grandpa's game, 2026\n\nh8,i9,j10 # a comment",
        "moves: h8-i9-j10",
        "Game1\nh8 i9 j10",
        "2024,10,1\nh8 i9 j10",
        "Game (;-) fun\nh8 i9 j10",
        "(;GM[4]FF[4]SZ[15];B[hh];W[ig];B[jf])",
        "我的棋谱\n( ;gm[1]C[a \\] b (c)]\n;B[hh](;W[ig];B[jf])(;W[aa];B[bb]))",
        "(;AB[hh][jf]AW[ig];W[])",
        "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,12\r\n10,6,3\r\na.exe\r\nb.exe\r\n-1\r\n",
        "title\n\nPISKVORKY 15X15, 11:11, 0\n\n8，8，0\n\n9,7,12\n10,6,3",
    ] {
        assert_eq!(read(text), Ok(vec![("freestyle 15x15 h8 i9 j10".into(), None)]), "{text}");
    }
}

#[test]
fn a_text_may_hold_several_games_and_name_their_rules_and_boards() {
    let games =
        [("renju 15x15 h8", Some(Score::FirstMoverLost)), ("freestyle 20x20 t20", None), ("standard 15x15 a1", None)];
    assert_eq!(read("renju h8 0-1\nt20\nstandard a1").unwrap(), games.map(|(game, score)| (game.into(), score)));
    assert_eq!(
        read("(;RU[Renju]RE[W+R];B[hh])(;SZ[20];B[ta])").unwrap(),
        games[..2].iter().map(|&(game, score)| (game.into(), score)).collect::<Vec<_>>()
    );
}

#[test]
fn a_result_in_chinese_goes_to_whoever_has_that_colour() {
    for (text, score) in [
        ("h8 h9 i9 黑胜", Score::FirstMoverWon),
        ("h8 h9 i9\n\n（白方胜）", Score::FirstMoverLost),
        ("h8 h9 i9 和棋", Score::Drawn),
        ("renju rif h8 h9 i9 swap j9 黑胜", Score::FirstMoverLost),
    ] {
        assert_eq!(read(text).unwrap().iter().map(|game| game.1).collect::<Vec<_>>(), [Some(score)], "{text}");
    }
}

#[test]
fn a_psq_result_that_the_board_does_not_show_goes_to_the_last_mover_whichever_seat_it_names() {
    for seat in [1, 2] {
        let text = format!("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\na\nb\n-1\n{seat},Renju");
        assert_eq!(read(&text).unwrap(), [("renju 15x15 h8 i9".into(), Some(Score::FirstMoverLost))]);
    }
}

#[test]
fn what_cannot_be_read_says_why() {
    for (text, cause) in [
        ("", "no game"),
        ("h8 i9 h8", "move 3, \"h8\", cannot be played: h8 is taken"),
        ("h8 i9 j", "move 3, \"j\""),
        ("h8 i9 z3", "not on the board"),
        ("hh8 i9\nj10 k11", "move 1, \"hh8\""),
        ("1. h8 i9\n\n2. jj9 k10\n\n3. a1 a2", "move 3, \"jj9\""),
        ("renju h8 h16", "not on the board"),
        ("15x15 h8 p1", "not on the board"),
        ("a1 a2 b1 b2 c1 c2 d1 d2 e1 e2", "already over"),
        ("(;SZ[19];B[aa])", "19x19"),
        ("(;B[hh];B[aa])", "move 2 has the same colour"),
        ("(;B[hh];W[ii]", "brackets"),
        (&"(;".repeat(1001), "nested"),
        ("Piskvorky 15x15, 1:1, 0\n8,8,0\n16,1,0", "not on the board"),
        ("Piskvorky 15x15, 1:1, 0\n8,8,0\n9,x,0\n7,7,0", "move 2"),
        (&"h8 *\n".repeat(200_001), "more than 200000 games"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text:.40}: {error}");
    }
}

#[test]
fn what_is_written_reads_back_the_same() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..100 {
        let game = random_game(&mut rng);
        let plain = game.without_swap().write_position();
        let drawn = game.outcome().is_none().then_some(Score::Drawn);
        assert_eq!(game.write_position().parse::<Gomoku>().unwrap(), game);
        assert_eq!(read(&write_sgf(&game, drawn, ["a];B[aa]\\", "(;王\n"])).unwrap(), [(plain.clone(), drawn)]);
        assert_eq!(read(&write_psq(&game, drawn)).unwrap(), [(plain, drawn)]);
    }
}

#[test]
fn no_damage_to_a_file_makes_the_reader_panic_or_pass_an_illegal_move() {
    let mut rng = Rng::with_seed(2);
    let mut accepted = 0;
    let noise: Vec<char> = "()[];\\,:-x#* \n0129ahtzBW黑（］é".chars().collect();
    for _ in 0..30 {
        let game = random_game(&mut rng);
        for text in
            [game.write_position(), write_sgf(&game, None, ["a", "b"]), write_psq(&game, None)].iter().cycle().take(120)
        {
            let mut text: Vec<char> = text.chars().collect();
            for _ in 0..rng.usize(1..4) {
                let at = rng.usize(..text.len());
                text.splice(at..at + rng.usize(..2), rng.choice(&noise).copied().filter(|_| rng.bool()));
            }
            for mut parsed in Gomoku::read_list(&String::from_iter(text)).unwrap_or_default() {
                for &action in &parsed.actions {
                    parsed.start.replay(action).unwrap();
                }
                accepted += 1;
            }
        }
    }
    assert!(accepted > 100, "{accepted}");
}
