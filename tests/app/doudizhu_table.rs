//! Dou Dizhu's sorting, counter, alarm, playing for the player, score sheet and files.

use std::fs;

use egui::Key;
use shiziqi::Sound;

use crate::doudizhu::{picked, stacked, type_in};
use crate::gomoku::with_dialogs;
use crate::harness::Player;

const PREFERENCES: &str = include_str!("samples/settings-doudizhu-preferences-1.ron");

fn play(player: &mut Player, ranks: &str) {
    type_in(player, ranks);
    player.press(&[Key::Enter]);
}

fn let_the_computer_finish(player: &mut Player) {
    player.click("Auto");
    player.jump_until(|player| player.sees("Next deal"));
    player.wait(1.0);
}

#[test]
fn sorting_by_count_puts_the_largest_groups_first_and_keeps_what_is_picked() {
    let mut player = stacked("stakes 0/8", "");
    let is_joker_first = |player: &Player| {
        player.node("big joker").rect().center().y <= player.node("3 of spades").rect().center().y
            && player.node("big joker").rect().left() < player.node("3 of spades").rect().left()
    };
    assert!(is_joker_first(&player));
    player.click("6 of diamonds");
    player.click("Sort by count");
    assert!(!is_joker_first(&player));
    assert_eq!(picked(&player), ["6"]);
}

#[test]
fn the_counter_leaves_out_the_players_own_cards_and_those_that_were_played() {
    let player = stacked("stakes 0/8", "6d 7d");
    fs::write(player.file("settings-doudizhu-preferences.ron"), PREFERENCES).unwrap();
    let player = player.restart_app();
    assert!(player.sees("big joker ×0, small joker ×0, 2 ×4, A ×8") && player.sees("7 ×7, 6 ×7, 5 ×0"));
}

#[test]
fn it_passes_by_itself_only_when_nothing_beats_the_play_and_only_if_that_is_on() {
    for (preferences, passes) in [("(version: 1, content: ())", true), (PREFERENCES, false)] {
        let threes = "3d3d3c3c3h3h3s3s";
        let bombs = ["sjsjbjbj", threes, &threes.replace('3', "4"), &threes.replace('3', "5")]
            .map(|bomb| format!("{bomb} pass pass pass"));
        let player = stacked("stakes 0/8", &format!("{} 6d {} pass pass", bombs.join(" "), threes.replace('3', "7")));
        fs::write(player.file("settings-doudizhu-preferences.ron"), preferences).unwrap();
        let mut player = player.restart_app();
        assert!(player.sees("nothing that beats it"));
        player.wait(1.4);
        if passes {
            player.wait_for("You: Pass");
        }
        assert_eq!(player.sees("nothing that beats it"), !passes);
    }
}

#[test]
fn an_alarm_sounds_when_a_hand_is_down_to_two_cards() {
    let threes = "3d3d3c3c3h3h3s3s";
    let bombs =
        [threes, &threes.replace('3', "4"), &threes.replace('3', "5")].map(|bomb| format!("{bomb} pass pass pass"));
    let mut player = stacked("stakes 0/8", &format!("{} sjsjbjbj pass pass pass", bombs.join(" ")));
    play(&mut player, "222");
    assert_eq!(player.heard(), [Some(Sound::Select), Some(Sound::Cards), Some(Sound::FewCards)]);
}

#[test]
fn the_computer_plays_one_deal_for_the_player_and_the_score_sheet_adds_up_the_series() {
    let mut player = stacked("stakes 0/8", "");
    let_the_computer_finish(&mut player);
    player.click("Next deal");
    assert!(!player.sees("Take my cards back"));
    let_the_computer_finish(&mut player);
    while player.sees("Nobody bid") {
        player.click("Next deal");
        let_the_computer_finish(&mut player);
    }
    let mut player = player.restart_app();
    player.choose("Records", "Score sheet");
    player.wait_until(|player| player.texts().iter().any(|text| text.starts_with("1, ")));
    let row = |start: &str| -> Vec<i64> {
        let text = player.texts().into_iter().find(|text| text.starts_with(start)).unwrap();
        text.split(", ").skip(1).map(|cell| cell.trim_end_matches(" ◆").parse().unwrap()).collect()
    };
    let sums: Vec<i64> = row("1, ").iter().zip(row("2, ")).map(|(first, second)| first + second).collect();
    assert_eq!(sums, row("Total, "));
    assert!(row("1, ")[0] != 0 && !player.sees("Earlier"));
}

#[test]
fn a_saved_deal_goes_on_where_it_was_and_a_spoilt_file_changes_nothing() {
    let (mut player, chosen) = with_dialogs(stacked("stakes 0/8", "sjsjbjbj pass pass pass"));
    *chosen.lock().unwrap() = player.file("deal");
    player.choose("Records", "Save...");
    player.wait_for("Saved.");
    play(&mut player, "33333333");
    let saved = fs::read_to_string(player.file("deal.shiziqi")).unwrap();

    for (text, cause) in [
        (saved.replace("sjsjbjbj pass", "AsAsAs pass"), "no deal of Dou Dizhu"),
        (saved[..80].into(), "deal.shiziqi: "),
    ] {
        fs::write(player.file("spoilt-deal.shiziqi"), text).unwrap();
        *chosen.lock().unwrap() = player.file("spoilt-deal.shiziqi");
        player.choose("Records", "Open...");
        player.wait_for(cause);
        player.click("Got it");
        assert!(player.sees("You, cards left: 21"));
    }
    *chosen.lock().unwrap() = player.file("deal.shiziqi");
    player.choose("Records", "Open...");
    player.wait_for("Open the other game?");
    player.press(&[Key::Enter]);
    assert!(player.sees("You, cards left: 29") && player.sees("Your lead"));
}
