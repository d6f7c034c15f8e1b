//! Reversi's rules.
#![cfg(test)]

use shiziqi_rules::reversi::{Ending, Move, MoveError, Position, Reversi, Square};
use shiziqi_rules::{Game, Notation, Side};

const PERFT: [u64; 11] = [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800];

fn after(moves: &str) -> Reversi {
    let mut game = Reversi::default();
    for mv in Reversi::read_game(&game.write_position(), moves).unwrap().actions {
        game.apply(mv).unwrap();
    }
    game
}

fn square(name: &str) -> Square {
    Square::named(name).unwrap()
}

#[test]
fn perft_to_depth_9_has_the_published_counts() {
    assert_eq!((1..=9).map(|depth| Position::default().perft(depth)).collect::<Vec<_>>(), PERFT[..9]);
}

#[test]
#[ignore = "it counts 212 million lines"]
fn perft_to_depth_11_counts_finished_games_too() {
    assert_eq!([10, 11].map(|depth| Position::default().perft(depth)), PERFT[9..]);
}

#[test]
fn the_start_has_white_on_d4_and_four_moves_for_black() {
    let game = Reversi::default();
    assert_eq!(game.to_string(), "---------------------------OX------XO--------------------------- X");
    assert_eq!(game.actions().iter().map(Move::to_string).collect::<Vec<_>>(), ["d3", "c4", "f5", "e6"]);
}

#[test]
fn a_move_turns_over_every_enclosed_run_and_no_more() {
    // c3 encloses b2, c2 and d3. Turning d3 would enclose d4, and b3 has nothing behind it.
    let position: Position =
        "X-X----- -OO----- -O-OX--- ---O---- ---X---- -------- -------- -------- X".parse().unwrap();
    assert_eq!(position.flips(square("c3")).collect::<Vec<_>>(), ["b2", "c2", "d3"].map(square));
}

#[test]
fn no_run_goes_round_the_edge() {
    let position: Position =
        "-------O X------- -------- -------- -------- -------- -------- -------- X".parse().unwrap();
    assert!(position.is_over());
}

#[test]
fn a_side_passes_when_and_only_when_it_has_no_move() {
    let mut game = after("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8");
    assert_eq!((game.outcome(), game.actions()), (None, vec![Move::Pass]));
    game.apply(Move::Pass).unwrap();
    assert!(game.has_passed() && game.turn() == Side::White && game.played().len() == 16);
    assert_eq!(game.apply(Move::Pass), Err(MoveError::HasAMove));
}

#[test]
fn a_refused_move_names_its_cause_and_changes_nothing() {
    let mut game = Reversi::default();
    assert_eq!(game.apply(Move::Place(square("d4"))), Err(MoveError::Occupied(square("d4"))));
    assert_eq!(game.apply(Move::Place(square("c3"))), Err(MoveError::FlipsNothing(square("c3"))));
    assert_eq!(game.read_action("i9"), Err(MoveError::NoSquare));
    assert_eq!(game, Reversi::default());
}

#[test]
fn the_empty_squares_go_to_the_winner_and_a_draw_shares_them() {
    let mut wipeout = after("e6f4e3f6g5d6e7f5c5");
    let outcome = wipeout.outcome().unwrap();
    assert_eq!((outcome.winner, outcome.ending), (Some(Side::Black), Ending::Wipeout));
    assert_eq!(Side::ALL.map(|side| wipeout.position().score(side)), [64, 0]);
    assert_eq!((wipeout.actions(), wipeout.apply(Move::Pass)), (vec![], Err(MoveError::GameOver)));

    let apart: Reversi = format!("X{}O X", "-".repeat(62)).parse().unwrap();
    assert_eq!(apart.outcome().map(|outcome| (outcome.winner, outcome.ending)), Some((None, Ending::NoMoves)));
    assert_eq!(Side::ALL.map(|side| apart.position().score(side)), [32, 32]);
}

#[test]
fn a_handicap_gives_opposite_corners_first() {
    let position = Position::with_corners(Side::White, 2);
    assert_eq!(position.discs(Side::White).collect::<Vec<_>>(), ["a1", "d4", "e5", "h8"].map(square));
    assert_eq!(position.turn(), Side::Black);
}
