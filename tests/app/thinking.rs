//! What the player can do while the computer thinks.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use shiziqi_ai::{NoChoice, Opponent, Stop};
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Move, Shiziqi, Side};

use crate::harness::{Player, START};

/// Thinks until it is stopped, and then answers anyway.
#[derive(Default)]
struct BlockedOpponent {
    began: AtomicUsize,
    answered: AtomicUsize,
}

impl Opponent<Shiziqi> for BlockedOpponent {
    fn choose(&self, game: &Shiziqi, _: u64, stop: &Stop) -> Result<Move, NoChoice> {
        self.began.fetch_add(1, Ordering::SeqCst);
        while !stop.is_raised() {
            std::thread::park_timeout(std::time::Duration::from_millis(1));
        }
        self.answered.fetch_add(1, Ordering::SeqCst);
        Ok(game.actions()[0])
    }

    fn accepts_draw(&self, _: &Shiziqi, _: Side, _: &Stop) -> bool {
        false
    }
}

fn kept_waiting() -> (Player, Arc<BlockedOpponent>) {
    let ponderer = Arc::new(BlockedOpponent::default());
    let mut player = Player::against(ponderer.clone());
    player.touch("c1 c2");
    player.wait_until(|_| ponderer.began.load(Ordering::SeqCst) == 1);
    assert!(player.sees("Thinking...") && player.sees("White's lamp, lit"));
    (player, ponderer)
}

#[test]
fn undo_and_restart_stop_the_search_and_its_late_answer_is_never_played() {
    for clicks in [&["Undo"][..], &["Restart", "New game"]] {
        let (mut player, ponderer) = kept_waiting();
        for label in clicks.iter() {
            player.click(label);
        }
        // The same move again makes the old answer a legal one.
        player.touch("c1 c2");
        player.wait_until(|_| ponderer.answered.load(Ordering::SeqCst) == 1);
        player.wait(3.0);
        assert_eq!(player.board(), "wwwww/...../...../..b../bb.bb");
    }
}

#[test]
fn closing_the_app_stops_the_search() {
    let (player, ponderer) = kept_waiting();
    drop(player);
    Player::new().wait_until(|_| ponderer.answered.load(Ordering::SeqCst) == 1);
}

#[test]
fn no_stone_can_be_moved_meanwhile() {
    let (mut player, _) = kept_waiting();
    player.touch("a1 a2 a5 a4");
    assert_eq!(player.board(), "wwwww/...../...../..b../bb.bb");
}

#[test]
fn a_computer_that_is_to_move_first_waits_for_start() {
    let mut player = Player::new();
    player.choose("Game settings", "Flip board");
    player.choose("Game settings", "Play White");
    player.wait(3.0);
    assert_eq!(player.board(), START);
    assert!(player.place("c5").y > player.place("c1").y);
    player.click("Start");
    player.wait_for("Your turn");
    assert!(player.board().starts_with("wwwww") && player.board() != START);
}

struct Faulty;

impl Opponent<Shiziqi> for Faulty {
    fn choose(&self, _: &Shiziqi, _: u64, _: &Stop) -> Result<Move, NoChoice> {
        panic!("a planted fault")
    }

    fn accepts_draw(&self, _: &Shiziqi, _: Side, _: &Stop) -> bool {
        false
    }
}

#[test]
fn a_computer_that_panics_says_where_the_log_is_and_leaves_the_game_playable() {
    let mut player = Player::against(Arc::new(Faulty));
    player.touch("c1 c2");
    player.wait_for("The computer could not move");
    assert!(player.sees("shiziqi.log") && player.is_enabled("Start") && player.is_enabled("Undo"));
}
