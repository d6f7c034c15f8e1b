//! Profiles, ratings and past games.

use egui::{Event, ImeEvent, Key};

use crate::harness::Player;
use crate::whole_games::{play_out, well};

const UNRATED: &str = "Play on unrated?";

pub fn enrol(player: &mut Player, name: &str) {
    player.choose("Records", "Players and ratings...");
    player.wait(0.2);
    player.harness.event(Event::Ime(ImeEvent::Commit(name.into())));
    player.press(&[Key::Enter]);
    player.click("Close");
}

/// Waits until the page of players shows these points, and closes it.
pub fn see_points(player: &mut Player, points: u32) {
    player.choose("Records", "Players and ratings...");
    player.wait_for(&format!("Points: {points}"));
    player.click("Close");
}

fn resign(player: &mut Player) {
    player.touch("c1-c2");
    player.click("Resign");
    player.click("Yes, resign");
}

#[test]
fn a_win_against_a_level_moves_the_step_and_not_the_points() {
    let mut player = Player::new();
    player.choose("Game settings", "Easy");
    enrol(&mut player, "婷鑫喆");
    assert!(player.sees("婷鑫喆 (step 2)") && player.sees("Rated game"));
    play_out(&mut player, well);
    player.wait_for("Your step: 2 → ");

    let mut player = player.restart_app();
    player.choose("Records", "Players and ratings...");
    player.wait_for(", after 1 game");
    player.click("Points: 1000");
    assert!(player.sees("1000 points, after 0 rated games") && player.sees("The points after each game"));
}

#[test]
fn the_app_suggests_moving_up() {
    let mut player = Player::new();
    player.choose_setting("Steps", "Step 1");
    play_out(&mut player, well);
    player.wait_for("You are ready for step 3");
}

#[test]
fn every_kind_of_help_asks_before_it_makes_a_game_unrated() {
    let mut player = Player::new();
    player.choose("Game settings", "Easy");
    player.choose("Game settings", "Four stones (small)");
    enrol(&mut player, "Ting");
    player.touch("c1-c2");
    player.wait_for("Your turn");
    for clicks in
        [&["Undo"][..], &["Hint"], &["Learn", "Mark each move: win, draw or loss"], &["Learn", "Set up a position"]]
    {
        for label in clicks.iter() {
            player.click(label);
        }
        assert!(player.sees(UNRATED), "{clicks:?}");
        player.click("Stay rated");
        assert!(player.sees("Rated game"));
    }
    player.click("Hint");
    player.click("Go on unrated");
    let mut player = player.restart_app();
    player.click("Undo");
    assert!(!player.sees(UNRATED) && player.sees("Unrated game"));
    resign(&mut player);
    player.choose("Records", "Past games...");
    player.wait_for("1 of 1");
    assert!(player.sees("Ting (step 2)"));
}

#[test]
fn two_copies_add_to_one_rating_and_past_games_can_be_searched_and_reopened() {
    let mut first = Player::new();
    first.choose("Game settings", "Easy");
    enrol(&mut first, "Ting \"(x)\"");
    let mut second = Player::start(first.folder.clone(), |_| ());
    second.choose("Game settings", "Medium");
    resign(&mut first);
    resign(&mut second);
    second.choose("Records", "Players and ratings...");
    second.wait_for(", after 2 games");
    second.click("Close");

    second.choose("Records", "Past games...");
    second.wait_for("2 of 2");
    second.harness.event(Event::Text("ＥASY ting".into()));
    second.wait_for("1 of 2");
    let row = second.texts().into_iter().find(|text| text.contains("(Easy) won")).unwrap();
    second.click(&row);
    assert!(second.sees("(Easy)") && second.sees("Black resigned") && second.sees("1. c1-c2"));
}

#[test]
fn a_profile_can_be_renamed_and_removed_and_a_bad_name_is_explained() {
    let mut player = Player::new();
    enrol(&mut player, "Ting");
    player.choose("Records", "Players and ratings...");
    player.click("Add player");
    assert!(player.sees("Type a name first"));
    player.harness.event(Event::Text("TING".into()));
    player.click("Add player");
    assert!(player.sees("Another player has that name"));
    player.click("Rename");
    assert!(player.sees("TING (step 2)"));
    player.click("Remove");
    player.click("Delete");
    assert!(player.sees("Black (you)") && player.sees("Guests share theirs"));
}

#[test]
fn a_loss_counts_even_if_it_is_undone_in_the_frame_that_it_happens() {
    let mut player = Player::with_a_friend();
    player.choose("Game settings", "3 minutes");
    player.touch("c1-c2");
    player.harness.input_mut().time = Some(player.harness.ctx.input(|input| input.time) + 200.0);
    let undo = Event::Key {
        key: Key::Z,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: egui::Modifiers::COMMAND,
    };
    player.send_in_one_frame([undo]);
    assert!(!player.sees("ran out of time"));
    player.choose("Records", "Past games...");
    player.wait_for("1 of 1");
    let saved = &shiziqi_play::History::new(player.folder.path()).read().unwrap().sheets[0];
    assert!(!saved.is_aided() && player.sees("Black won"));
}
