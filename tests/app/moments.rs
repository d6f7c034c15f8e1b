//! The scenes at the end of a game.

use egui::Key;
use shiziqi::Sound;

use crate::harness::{Player, START};
use crate::whole_games::{play_out, well};

const CARD: &str = "Look at the board";

#[test]
fn a_win_with_a_step_up_has_both_tunes_and_then_the_window_rests() {
    let mut player = Player::new();
    play_out(&mut player, well);
    player.wait_for("Step 3!");
    player.wait(3.0);
    assert!(player.heard().ends_with(&[Some(Sound::Win), Some(Sound::StepUp)]));
    assert!(player.sees(CARD));
    player.wait_until(|player| !player.harness.ctx.has_requested_repaint());
    player.press(&[Key::Enter]);
    assert!(player.board() == START && !player.sees(CARD));
}

#[test]
fn a_loss_is_kind_and_its_card_can_be_put_away_and_does_not_come_back() {
    let mut player = Player::new();
    player.touch("c1-c2");
    player.click("Resign");
    player.click("Yes, resign");
    player.wait_for("Good try!");
    player.press(&[Key::Escape]);
    assert!(!player.sees(CARD));
    let mut player = player.restart_app();
    player.wait(1.0);
    assert!(!player.sees(CARD));
}

#[test]
fn the_card_leaves_the_deciding_stones_in_sight() {
    for flips in [0, 1] {
        let mut player = Player::with_a_friend();
        player.press(&vec![Key::F; flips]);
        player.harness.event(egui::Event::Paste("..bw./.b.../...../...../w..b. b".into()));
        player.wait_for("b4, black");
        player.touch("b4-b5");
        player.wait(1.5);
        let [stone, card, middle] = [player.place("b5").y, player.node(CARD).rect().center().y, player.place("c3").y];
        assert!((stone < middle) != (card < middle), "{stone} {card}");
    }
}
