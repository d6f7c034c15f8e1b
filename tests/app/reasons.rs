//! The coach's reasons in the window: Why, Show me, and the story of a game.

use crate::coach::{on_the_small_board, set_up};
use crate::lessons::on_another_day;
use crate::whole_games::{badly, play_out};

#[test]
fn why_explains_the_last_move_shows_it_and_puts_the_stones_back() {
    let mut player = on_the_small_board("Two players");
    player.touch("b1-b2 b4-b3 d1-d2");
    player.choose("Learn", "Ask the coach why");
    player.wait_for("Move 3: Black played d1-d2");
    player.click("Back");
    player.wait_for("The stone is not safe on b3: Black can move a1 to b1, which takes the stone on b3.");
    assert!(player.node("Marked b1").rect().contains(player.place("b1")));
    assert!(player.sees("Hanging stone") && !player.sees("loses in"));
    player.click("Numbers");
    assert!(player.sees("White loses in"));

    let explained = player.board();
    player.click("Show me");
    player.wait_until(|player| player.board().matches('w').count() == 3);
    player.wait_for("Show me");
    assert_eq!(player.board(), explained);

    player.click("Try another");
    player.touch("d4-d3");
    player.wait_for("if White plays d4-d3");
    player.click("Back to game");
    assert_eq!(player.board(), "w.ww/.w../.b.b/b.b.");
}

#[test]
fn of_two_captures_why_shows_the_one_that_was_played() {
    for (capture, named) in [("a1-b1", "move a1 to b1"), ("c1-b1", "move c1 to b1")] {
        let mut player = on_the_small_board("Two players");
        player.touch(&format!("b1-b2 b4-b3 {capture}"));
        player.choose("Learn", "Ask the coach why");
        player.click("Back");
        player.wait_for("not safe on b3");
        assert!(player.sees(named), "{capture}");
    }
}

#[test]
fn a_hint_in_a_game_comes_in_stages_and_can_be_played_through() {
    let mut player = on_the_small_board("Easy");
    set_up(&mut player, ".ww./.w../..bb/.b..");
    player.click("Play it out");
    player.click("Hint");
    player.wait_for("press Hint again");
    assert!(!player.sees("Circled") && !player.sees("Show me"));
    player.click("Hint");
    player.wait_for("Circled");
    player.click("Hint");
    player.wait_for("at once, so a stone must fall");
    player.click("Show me");
    player.wait_until(|player| player.board().matches('w').count() == 2);
}

#[test]
fn a_lost_game_has_a_story_whose_mistake_is_a_puzzle_the_next_day() {
    let mut player = on_the_small_board("Hard");
    play_out(&mut player, badly);
    player.click("What happened?");
    player.wait_for("Where it turned");
    assert!(player.sees("White can move") && player.sees("come back tomorrow") && !player.sees("loses in"));
    player.click("Play from here");
    let before_the_mistake = player.board();
    assert!(player.sees("Your turn"));

    let mut player = on_another_day(player, || "2026-03-02 08:00".into());
    player.choose("Learn", "Puzzles");
    assert!(player.sees("From one of your own games"));
    assert_eq!(player.board(), before_the_mistake);
}

#[test]
fn a_game_that_was_only_opened_has_a_story_and_makes_no_puzzle() {
    let mut player = on_the_small_board("Two players");
    player.harness.event(egui::Event::Paste("wwww/..../..../bbbb b moves a1-a2 b4-b3 a2-a3 b3-b2 0-1".into()));
    player.click("What happened?");
    player.wait_until(|player| player.sees("Show me") || player.sees("You missed nothing"));
    assert!(!player.sees("tomorrow") && !player.file("progress").exists());
}
