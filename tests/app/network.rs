//! Two windows in a room, on loopback.

use std::rc::Rc;

use egui::{Event, Key};
use shiziqi::Sound;
use tempfile::TempDir;

use crate::harness::{Player, START, wait_together};
use crate::players::enrol;
use crate::settings::with_file;

pub fn fill(player: &mut Player, field: &str, text: &str) {
    player.click(field);
    player.harness.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
    player.harness.event(Event::Text(text.into()));
    player.wait(0.1);
}

/// Gives the room's code and address.
pub fn host(player: &mut Player) -> [String; 2] {
    player.choose("Network", "Host a game");
    if player.sees("Your name") {
        fill(player, "Your name", "奶奶");
        player.click("Open the room");
    }
    player.wait_for("Room code");
    let text = player.texts().into_iter().find(|text| text.starts_with("Room code")).unwrap();
    [text[10..14].into(), text.rsplit(' ').next().unwrap().into()]
}

pub fn call(player: &mut Player, [code, address]: &[String; 2]) {
    fill(player, "Room code", code);
    fill(player, "Address", address);
    player.press(&[Key::Enter]);
}

pub fn together(mut first: Player, mut second: Player) -> [Player; 2] {
    let room = host(&mut first);
    second.choose("Network", "Join a game...");
    if second.sees("Your name") {
        fill(&mut second, "Your name", "Tom");
    }
    call(&mut second, &room);
    let mut both = [first, second];
    all_see(&mut both, |player| player.sees("Phrases") && player.is_enabled("Phrases"));
    both
}

pub fn all_see(players: &mut [Player], is_so: impl Fn(&Player) -> bool) {
    wait_together(players, |players| players.iter().all(&is_so));
}

/// The player to move, if both windows agree on it.
fn mover(both: &[Player]) -> Option<usize> {
    (0..2).find(|&mover| both[mover].sees("Your turn") && both[1 - mover].sees("Thinking..."))
}

pub fn play(both: &mut [Player; 2], moves: &str) {
    wait_together(both, |both| mover(both).is_some());
    for mv in moves.split(' ') {
        let turn = mover(both).unwrap();
        both[turn].touch(mv);
        wait_together(both, |both| mover(both) == Some(1 - turn));
    }
}

#[test]
fn two_people_play_ask_and_answer() {
    let mut both = together(Player::new(), Player::new());
    assert!(both[0].sees("Opponent: Tom") && both[1].sees("Opponent: 奶奶"));
    both[1].touch("c1-c2");
    assert_eq!(both[1].board(), START);
    play(&mut both, "c1-c2 c5-c4");

    let [host, guest] = &mut both;
    guest.click("Ask to undo");
    host.wait_for("Tom asks to take back a move");
    host.click("Agree");
    guest.wait_for("Your turn");
    assert_eq!(guest.board(), "wwwww/...../...../..b../bb.bb");
    guest.click("Offer draw");
    host.wait_for("Tom offers a draw");
    host.click("Decline");
    guest.wait_for("The answer was no");

    guest.click("Resign");
    guest.click("Yes, resign");
    host.wait_for("You win!");
    guest.wait_for("奶奶 won");
    assert_eq!([host.heard().pop(), guest.heard().pop()], [Some(Some(Sound::Win)), Some(Some(Sound::Loss))]);
    guest.click("Play again");
    host.wait_for("Tom would like to play again");
    host.click("Agree");
    guest.wait_for("Black (you)");
    assert_eq!(guest.board(), START);
}

#[test]
fn the_hosts_game_and_settings_apply_and_lock() {
    let gomoku = with_file("settings.ron", "(version: 1, content: (game: \"gomoku\", gomoku: (rule: renju)))");
    let mut both = together(gomoku, Player::new());
    for entry in ["Loses", "3 minutes", "Play White"] {
        both[0].choose("Game settings", entry);
    }
    both[1].wait_for("Black (you)");
    both[1].click("Game settings");
    for entry in ["Loses", "3 minutes", "Play Black"] {
        assert!(both[1].is_on(entry) && !both[1].is_enabled(entry), "{entry}");
    }
    both[1].press(&[Key::Escape]);
    play(&mut both, "h8");
    both[0].click("Game settings");
    assert!(!both[0].is_enabled("Freestyle") && !both[0].sees("Beginner"));
}

#[test]
fn no_help_is_given_and_no_other_game_is_opened() {
    let coached = with_file("settings.ron", "(version: 1, content: (mark_moves: true, shiziqi: (board: small)))");
    let [mut host, _guest] = together(coached, Player::new());
    host.wait(1.0);
    assert!(!host.sees("best play") && !host.sees("Hint"));
    host.press(&[Key::H]);
    assert!(host.sees("are off during a network game"));
    host.choose("Learn", "Set up a position");
    assert!(host.sees("Opponent: Tom"));
    for pasted in ["c1-c2", "h8i9j10"] {
        host.touch("a1");
        host.harness.event(Event::Paste(pasted.into()));
        host.wait_for("First choose Network > Leave the room");
    }
    host.press(&[Key::F2, Key::F2]);
    host.click("Games");
    assert!(!host.is_enabled("Gomoku and Renju 五子棋"));
}

#[test]
fn ratings_change_on_both_computers() {
    let [mut ann, mut bo] = [Player::new(), Player::new()];
    enrol(&mut ann, "Ann");
    enrol(&mut bo, "Bo");
    let mut both = together(ann, bo);
    both[0].wait_for("Ann (1000)");
    both[1].wait_for("Bo (1000)");
    all_see(&mut both, |player| player.sees("Rated game"));
    play(&mut both, "c1-c2");
    both[0].click("Resign");
    both[0].click("Yes, resign");
    both[0].wait_for("Ann -10");
    both[1].wait_for("Bo +10");
    both[0].click("Play again");
    both[1].wait_for("would like to play again");
    both[1].click("Agree");
    all_see(&mut both, |player| player.sees("Ann (990)") && player.sees("Bo (1010)") && player.sees("Rated game"));
}

#[test]
fn chat_arrives_as_text_and_typing_is_no_shortcut() {
    let [mut host, mut guest] = together(Player::new(), Player::new());
    fill(&mut guest, "Chat", "{ $name } <b>你好</b>");
    guest.press(&[Key::M, Key::Enter]);
    host.wait_for("Tom:{ $name } <b>你好</b>");
    assert!(!guest.heard().contains(&None));
    host.choose("Phrases", "Well played!");
    guest.wait_for("奶奶:Well played!");
}

#[test]
fn a_mistake_in_the_lobby_is_named_and_can_be_put_right() {
    let mut first = Player::new();
    let mut second = Player::new();
    let [code, address] = host(&mut first);
    second.choose("Network", "Join a game...");
    second.click("Join");
    assert!(second.sees("Pick a room first"));
    for (typed, answer) in [
        ([code.clone(), "192.168.1".into()], "That is not an address"),
        ([" ".into(), address.clone()], "Type the room code"),
        (["12345".into(), address.clone()], "That code is wrong"),
        ([code, address], "Opponent: 奶奶"),
    ] {
        call(&mut second, &typed);
        second.wait_for(answer);
    }
    first.wait_for("Opponent: Guest");
}

#[test]
fn leaving_asks_first_tells_the_other_and_brings_back_the_game_at_home() {
    let mut at_home = Player::with_a_friend();
    at_home.touch("a1-a2");
    let mut both = together(at_home, Player::new());
    play(&mut both, "c1-c2 c5-c4");
    let [host, guest] = &mut both;
    guest.choose("Network", "Leave the room");
    guest.click("Leave");
    host.wait_for("Tom has left");
    assert_eq!(host.board(), "ww.ww/..w../...../..b../bb.bb");
    host.click("Leave the room");
    assert_eq!([host.board(), guest.board()], ["wwwww/...../...../b..../.bbbb", START]);
    for player in [host, guest] {
        player.choose("Records", "Past games...");
        player.wait_for("Unfinished, 5 stones a side, 2 moves");
        assert!(player.sees("1 of 1"));
    }
}

#[test]
fn a_move_made_in_the_moment_of_leaving_is_in_both_records() {
    let [mut host, mut guest] = together(Player::new(), Player::new());
    host.touch("c1");
    // The app is closed in the frame of the move, before any answer can have been taken in.
    for is_down in [true, false] {
        host.hold(host.place("c2"), is_down);
    }
    eframe::App::on_exit(host.harness.state_mut(), None);
    guest.wait_for("奶奶 has left");
    for mut player in [host.restart_app(), guest] {
        player.choose("Records", "Past games...");
        player.wait_for("Unfinished, 5 stones a side, 1 move");
    }
}

#[test]
fn a_guest_who_restarts_the_app_is_back_in_the_game() {
    let mut both = together(Player::new(), Player::new());
    play(&mut both, "c1-c2");
    let [mut host, guest] = both;
    let folder: Rc<TempDir> = guest.folder.clone();
    drop(guest);
    host.wait_for("The link to Tom is down");
    assert!(host.is_enabled("Leave the room"));
    let mut both = [host, Player::start(folder, |_| ())];
    both[1].wait_for("Your turn");
    both[0].wait_for("Thinking...");
    play(&mut both, "c5-c4");
}
