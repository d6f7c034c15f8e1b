//! Games played to each kind of end.

use shiziqi::Sound;
use shiziqi_ai::shiziqi::Computer;
use shiziqi_ai::{Level, Opponent, Stop};
use shiziqi_rules::shiziqi::{Move, Position, Shiziqi};

use crate::harness::{Player, START};

/// Plays Black, as `strategy` says, until the game is over.
pub fn play_out(player: &mut Player, strategy: impl Fn(Position) -> Move) {
    while !player.sees("Play again") {
        let mv = strategy(format!("{} b", player.board()).parse().unwrap());
        player.touch(&mv.to_string());
        player.wait_until(|player| player.sees("Your turn") || player.sees("Play again"));
    }
}

pub fn well(position: Position) -> Move {
    Computer::new(Level::Hard).choose(&Shiziqi::new(position), 1, &Stop::new()).unwrap()
}

/// Leaves the other side the biggest capture.
pub fn badly(position: Position) -> Move {
    let gift = |mv: &Move| position.after(*mv).unwrap().moves().iter().map(|reply| reply.captures().len()).max();
    position.moves().into_iter().max_by_key(|mv| (gift(mv), mv.captures().is_empty(), mv.to().rank())).unwrap()
}

#[test]
fn a_good_player_beats_easy_and_plays_again() {
    let mut player = Player::new();
    player.choose("Game settings", "Easy");
    play_out(&mut player, well);
    assert!(player.sees("You win!") && player.sees("White has fewer than two stones"));
    assert!(player.heard().ends_with(&[Some(Sound::Capture), Some(Sound::Win)]));
    assert!(!player.sees("lamp, lit"));

    player.click("Play again");
    assert_eq!(player.board(), START);
    player.click("Game settings");
    assert!(player.is_enabled("Hard"));
}

#[test]
fn the_move_that_lost_can_be_undone_and_redone() {
    let mut player = Player::new();
    player.choose("Game settings", "Hard");
    player.choose("Game settings", "Four stones (small)");
    play_out(&mut player, badly);
    let end = player.board();
    assert!(player.sees("The computer wins"));
    assert_eq!(player.heard().pop(), Some(Some(Sound::Loss)));

    player.click("Undo");
    assert!(player.sees("Your turn") && player.board() != end);
    player.click("Redo");
    assert!(player.sees("The computer wins") && player.board() == end);
}

#[test]
fn the_third_repetition_is_a_draw() {
    let mut player = Player::with_a_friend();
    player.touch("a1-a2 a5-a4 a2-a1 a4-a5");
    assert!(player.sees("A third time is a draw"));
    player.touch("a1-a2 a5-a4 a2-a1 a4-a5");
    assert!(player.sees("came up three times"));
    assert_eq!(player.heard().pop(), Some(Some(Sound::Draw)));
}

#[test]
fn a_player_can_resign_or_agree_a_draw() {
    let mut player = Player::with_a_friend();
    player.touch("a1-a2");
    player.click("Resign");
    player.click("Yes, resign");
    assert!(player.sees("Black wins!") && player.sees("White resigned"));
    player.click("Undo");
    player.click("Offer draw");
    player.click("Agree");
    assert!(player.sees("Both sides agreed"));
}

#[test]
fn a_draw_is_mentioned_once_after_thirty_quiet_moves_each() {
    let mut game: Shiziqi = format!("{START} b").parse().unwrap();
    let mut player = Player::with_a_friend();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut mentioned = Vec::new();
    for ply in 1..=63 {
        let is_quiet =
            |mv: &Move| mv.captures().is_empty() && game.occurrences(&game.position().after(*mv).unwrap()) == 0;
        let mv = rng.choice(game.position().moves().into_iter().filter(is_quiet).collect::<Vec<_>>()).unwrap();
        game.replay(mv).unwrap();
        player.touch(&mv.to_string());
        mentioned.extend(player.sees("You can offer a draw").then_some(ply));
    }
    assert_eq!(mentioned, [60]);
}
