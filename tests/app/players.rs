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

fn resign(player: &mut Player) {
    player.touch("c1-c2");
    player.click("Resign");
    player.click("Yes, resign");
}

#[test]
fn a_named_player_gains_points_and_keeps_them() {
    let mut player = Player::new();
    enrol(&mut player, "婷鑫喆");
    assert!(player.sees("婷鑫喆 (1000)") && player.sees("Rated game"));
    play_out(&mut player, well);
    player.wait_for("婷鑫喆 +10");

    let mut player = player.restart_app();
    player.wait_for("婷鑫喆 (1010)");
    player.choose("Records", "Players and ratings...");
    assert!(player.sees("Rating 1010, after 1 rated game") && player.sees("The rating after each game"));
}

#[test]
fn the_app_suggests_moving_up() {
    let mut player = Player::new();
    player.choose("Game settings", "Beginner");
    enrol(&mut player, "Ting");
    play_out(&mut player, well);
    player.wait_for("You are ready for Easy");
}

#[test]
fn every_kind_of_help_asks_before_it_makes_a_game_unrated() {
    let mut player = Player::new();
    player.choose("Game settings", "Small 4×4");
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
    assert!(player.sees("Ting (1000)"));
}

#[test]
fn two_copies_add_to_one_rating_and_past_games_can_be_searched_and_reopened() {
    let mut first = Player::new();
    enrol(&mut first, "Ting \"(x)\"");
    let mut second = Player::start(first.folder.clone(), |_| ());
    second.choose("Game settings", "Medium");
    resign(&mut first);
    resign(&mut second);
    second.wait_for("Ting \"(x)\" (989)");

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
    assert!(player.sees("TING (1000)"));
    player.click("Remove");
    player.click("Delete");
    assert!(player.sees("Black (you)") && player.sees("play as a guest"));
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
