//! Offering the computer a draw.

use std::sync::Arc;

use egui::Event;
use shiziqi_ai::{NoChoice, Opponent, Stop};
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Move, Shiziqi, Side};

use crate::harness::{Player, START};

/// Answers every offer that reaches it alike.
struct Answering(bool);

impl Opponent<Shiziqi> for Answering {
    fn choose(&self, game: &Shiziqi, _: u64, _: &Stop) -> Result<Move, NoChoice> {
        Ok(game.actions()[0])
    }

    fn accepts_draw(&self, _: &Shiziqi, _: Side, _: &Stop) -> bool {
        self.0
    }
}

/// Opens a game against the computer after some moves without a capture, and offers a draw.
fn offer_after(board: &str, plies: usize, would_accept: bool) -> Player {
    let start = format!("{board} b");
    let mut game: Shiziqi = start.parse().unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..plies {
        let is_quiet =
            |mv: &Move| mv.captures().is_empty() && game.occurrences(&game.position().after(*mv).unwrap()) == 0;
        let quiet: Vec<Move> = game.actions().into_iter().filter(is_quiet).collect();
        game.apply(rng.choice(quiet).unwrap()).unwrap();
    }
    let moves = game.moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
    let content = format!(r#"game: "shiziqi", players: [guest, computer(easy)], start: "{start}", moves: "{moves}""#);
    let mut player = Player::against(Arc::new(Answering(would_accept)));
    player.harness.event(Event::Paste(format!("(version: 1, content: ({content}))")));
    player.click("Offer draw");
    player
}

#[test]
fn the_computer_declines_in_the_opening_and_while_it_has_play_left() {
    assert!(offer_after(START, 18, true).sees("too early for a draw"));
    for plies in [20, 58] {
        assert!(offer_after(START, plies, true).sees("it is trying to win"), "{plies}");
    }
}

#[test]
fn after_a_long_run_without_a_capture_its_own_judgement_decides() {
    offer_after(START, 60, true).wait_for("Both sides agreed");
    offer_after(START, 60, false).wait_for("it thinks it can still win");
}

#[test]
fn a_set_up_ending_has_no_opening() {
    offer_after("w...w/...../...../...../b...b", 2, true).wait_for("Both sides agreed");
}
