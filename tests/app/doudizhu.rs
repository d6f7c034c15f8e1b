//! Dou Dizhu in the window.

use egui::accesskit::{Role, Toggled};
use egui::{Event, Key};
use egui_kittest::kittest::{NodeT, Queryable};
use shiziqi::Sound;
use shiziqi_rules::doudizhu::Cards;

use crate::harness::{Player, button_at};
use crate::network::{all_see, call, fill, host};
use crate::settings::with_file;

const SETTINGS: &str = "(version: 1, content: (game: \"doudizhu\"))";

/// The player has bid 2, and is the landlord with all the 3s, 4s and 5s, a 6, four 2s and the jokers.
pub fn stacked(series: &str, moves: &str) -> Player {
    let pack: Vec<String> = Cards::DECKS.iter().map(|card| card.to_string()).collect();
    let hands = pack.chunks(25).map(<[_]>::concat).collect::<Vec<_>>().join(" ");
    let player = with_file("settings.ron", SETTINGS);
    let computer = "computer(beginner)";
    let saved = format!(
        "(version: 1, content: (game: \"doudizhu\", id: 5, players: [guest, {computer}, {computer}, {computer}], \
         start: \"{series} passed:0 first:0 totals:0,0,0,0 {hands}\", moves: \"bid:2 pass pass pass {moves}\"))"
    );
    std::fs::write(player.file("autosave-doudizhu-1.ron"), saved).unwrap();
    player.restart_app()
}

pub fn picked(player: &Player) -> Vec<String> {
    let picked = player
        .harness
        .query_all_by_role(Role::Button)
        .filter(|node| node.accesskit_node().toggled() == Some(Toggled::True));
    let cards = picked
        .filter_map(|node| node.accesskit_node().label())
        .filter(|name| name.contains(" of ") || name.ends_with("joker"));
    cards.map(|name| name.split(' ').next().unwrap().into()).collect()
}

pub fn type_in(player: &mut Player, ranks: &str) {
    player.harness.event(Event::Text(ranks.into()));
    player.wait(0.1);
}

/// Bids 3 if it can, and otherwise takes the first hint or passes.
fn take_a_turn(player: &mut Player) {
    match ["Bid 3", "Hint", "Pass"]
        .into_iter()
        .find(|label| player.texts().contains(&label.to_string()) && player.is_enabled(label))
    {
        Some("Hint") => player.press(&[Key::H, Key::Enter]),
        Some(label) => player.click(label),
        None => player.skip(1.0),
    }
}

#[test]
fn a_sweep_and_a_click_between_two_frames_pick_their_cards() {
    let mut player = stacked("stakes 0/8", "");
    let buttons = [("5 of clubs", true), ("4 of spades", false), ("6 of diamonds", true), ("6 of diamonds", false)];
    player.send_in_one_frame(
        buttons.map(|(card, is_down)| button_at(player.node(card).rect().center(), is_down)).concat(),
    );
    assert_eq!(picked(&player).concat(), "655544");
}

#[test]
fn cards_are_picked_by_click_by_sweeping_and_by_keyboard() {
    let mut player = stacked("stakes 0/8", "");
    assert!(
        player.sees("Landlord · You, cards left: 33")
            && player.sees("Kept cards: big joker big joker small joker small joker 2 2 2 2")
    );
    player.click("6 of diamonds");
    let [from, to] = ["5 of clubs", "4 of spades"].map(|card| player.node(card).rect().center());
    player.hold(from, true);
    player.harness.hover_at(from.lerp(to, 0.5));
    player.hold(to, false);
    player.wait(0.1);
    assert_eq!(picked(&player).concat(), "655544");
    player.click("Play");
    assert!(player.sees("Those cards are not a valid play") && player.heard().ends_with(&[Some(Sound::Refusal)]));

    player.press(&[Key::ArrowDown, Key::ArrowLeft, Key::ArrowUp, Key::Space]);
    assert!(player.sees("Picked: bomb (7 cards)"));
    type_in(&mut player, "3");
    player.press(&[Key::Enter]);
    assert!(player.sees("Multiplier ×3") && player.heard().ends_with(&[Some(Sound::Bomb)]));
    player.click("Game settings");
    assert!(!player.is_enabled("Match points"));
}

#[test]
fn hint_steps_through_what_would_beat_the_last_play_and_a_refusal_says_why() {
    let mut player = stacked("stakes 0/8", "3d3d pass pass AdAd");
    let mut hints = Vec::new();
    while hints.len() < 2 || hints.first() != hints.last() {
        player.click("Hint");
        hints.push(picked(&player).concat());
    }
    assert!(
        ["22", "smallsmall", "bigbig", "4444", "55555555"].iter().all(|play| hints.contains(&play.to_string())),
        "{hints:?}"
    );
    for (ranks, why) in
        [("55", "Not high enough: to beat that pair, start above A"), ("2", "Only a higher pair, or a bomb")]
    {
        player.press(&[Key::Escape]);
        type_in(&mut player, ranks);
        player.click("Play");
        assert!(player.sees(why), "{why}");
    }
}

#[test]
fn the_end_shows_the_hands_and_the_reckoning_and_is_kept_and_replayed() {
    let bombs = ["3", "4", "5"]
        .map(|rank| "ddcchhss".chars().map(|suit| format!("{rank}{suit}")).collect::<String>() + " pass pass pass");
    let mut player =
        stacked("stakes 3/4", &format!("{} 2h2h2s2s pass pass pass sjsjbjbj pass pass pass", bombs.join(" ")));
    assert!(!player.sees("Right holds"));
    type_in(&mut player, "6");
    player.click("Play");
    for text in [
        "× 3 (king bomb) × 2 (no farmer played) = 324",
        "The landlord wins 3 × 324, and each farmer loses 324",
        "Landlord  +972  ★",
        "Computers: Beginner",
        "Right holds 9 9 8",
        "Series winner: You",
    ] {
        assert!(player.sees(text), "{text} in {:#?}", player.texts());
    }
    player.click("New series");
    assert!(player.sees("Deal 1 of 4") && !player.sees("972"));

    player.choose("Records", "Past games...");
    player.wait_for("The landlord wins, Won +972");
    player.click(&player.texts().into_iter().find(|text| text.contains("Won +972")).unwrap());
    player.press(&[Key::ArrowRight]);
    assert!(player.sees("Replay: 1 of 25") && player.sees("You: Bid 2") && player.sees("Left holds"));
}

#[test]
fn a_whole_deal_is_played_through_a_restart_and_its_score_is_carried_on() {
    let mut player = Player::new();
    player.choose("Games", "Dou Dizhu for four 四人斗地主");
    player.choose("Game settings", "Match points");
    player.press(&[Key::Enter]);
    while !player.sees("Kept cards") {
        take_a_turn(&mut player);
    }
    let kept = player.texts().into_iter().find(|text| text.starts_with("Kept cards")).unwrap();
    let mut player = player.restart_app();
    assert!(player.sees(&kept));
    while !player.sees("Next deal") {
        take_a_turn(&mut player);
    }
    player.click("Next deal");
    assert!(player.sees("Deal 2 of 8") && ["10", "3"].iter().all(|total| player.texts().contains(&total.to_string())));
    player.click("Restart");
    assert!(player.sees("Its scores will be lost"));
}

#[test]
fn a_host_fills_the_table_with_computers_and_one_stands_in_for_a_guest_who_leaves() {
    let mut both = [with_file("settings.ron", SETTINGS), Player::new()];
    let room = host(&mut both[0]);
    both[1].choose("Network", "Join a game...");
    fill(&mut both[1], "Your name", "Tom");
    call(&mut both[1], &room);
    both[1].wait_for("You have a seat");
    both[0].wait_until(|host| host.texts().iter().filter(|text| *text == "Not here yet").count() == 2);
    assert!(both.iter().all(|player| !player.sees(" of spades")));
    both[0].click("Fill with computers");
    while !both.iter().all(|player| player.sees("Kept cards")) {
        for player in &mut both {
            take_a_turn(player);
        }
    }
    assert!(both[1].sees("奶奶, cards left") && both[1].sees(" of spades") && !both[1].sees("holds"));
    while !both[1].sees("Waiting for 奶奶...") {
        take_a_turn(&mut both[1]);
        both[0].wait(0.1);
    }

    both[1].choose("Network", "Leave the room");
    both[1].click("Leave");
    all_see(&mut both[..1], |host| host.sees("has left"));
    both[1].choose("Records", "Past games...");
    both[1].wait_for("Not played out");
    while !both[0].sees("Right: ") {
        take_a_turn(&mut both[0]);
    }
}

#[test]
fn settings_that_a_host_chooses_in_the_room_are_kept() {
    let mut player = with_file("settings.ron", SETTINGS);
    host(&mut player);
    player.choose("Game settings", "4 deals");
    player.wait_for("Deal 1 of 4");
    player.click("Leave the room");
    assert!(player.restart_app().sees("Deal 1 of 4"));
}
