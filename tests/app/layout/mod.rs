//! Every screen in every language, down to the smallest window with the largest text.
//!
//! With `SHIZIQI_SCREENSHOTS` naming a folder, a picture of each is written there.

mod faults;
mod meet;
mod screenshot;
mod solo;
mod visitor;

use egui::{Event, Key};

use crate::doudizhu::stacked;
use crate::harness::Player;
use crate::network::together;
use crate::whole_games::{play_out, well};
use visitor::Visitor;

/// The window's room in points: 640 by 480 pixels with text at 200%, 150% and 100%.
const ROOMS: [[f32; 2]; 3] = [[400.0, 300.0], [533.0, 400.0], [800.0, 600.0]];

/// Every language has the least room. English, whose words are the longest, has each of the others too.
const VIEWS: [(&str, [f32; 2]); 6] = [
    ("en", ROOMS[0]),
    ("zh-CN", ROOMS[0]),
    ("zh-TW", ROOMS[0]),
    ("en", ROOMS[1]),
    ("en", ROOMS[2]),
    ("zh-TW", ROOMS[2]),
];

fn in_each_language_and_room(tour: fn(&mut Visitor)) {
    let mut faults = Vec::new();
    for (language, room) in VIEWS {
        let mut visitor = Visitor::new(language, room);
        tour(&mut visitor);
        faults.append(&mut visitor.faults);
    }
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn the_first_screen_its_menus_and_the_pages_fit() {
    in_each_language_and_room(|visitor| {
        visitor.look("first");
        for menu in ["menu-records", "menu-learn", "menu-network", "menu-display", "menu-help"] {
            visitor.visit(&[menu]);
        }
        visitor.visit(&["menu-games"]);
        for page in [
            ["menu-records", "history"],
            ["menu-records", "players"],
            ["menu-learn", "my-studies"],
            ["menu-learn", "table-build"],
            ["menu-network", "lan-host"],
            ["menu-network", "lan-join"],
            ["menu-display", "look"],
            ["menu-help", "origin"],
            ["menu-help", "about"],
        ] {
            visitor.visit(&page);
        }

        visitor.start_on_release_1s_files();
        visitor.look("used");
        for page in [
            &["menu-games"][..],
            &["menu-records", "history"],
            &["menu-records", "players"],
            &["players-more", "players-remove"],
        ] {
            visitor.visit(page);
        }
        let history = visitor.player.file("history.ron");
        visitor.restart(|platform| platform.file = Some(history));
        visitor.wait_for_a_dialog();
        visitor.look("list-of-games");
        std::fs::write(visitor.player.file("settings-shiziqi.ron"), "(").unwrap();
        visitor.restart(|_| ());
        visitor.look("notice");
    });
}

fn tour_a_board_game(visitor: &mut Visitor, game: &str, first_move: &str, has_course: bool) {
    visitor.choose_game(game);
    visitor.visit(&["menu-help", "rules"]);
    for menu in
        [&["menu-settings"][..], &["menu-settings", "steps"], &["menu-settings", "clocks-more"], &["menu-display"]]
    {
        visitor.visit(menu);
    }
    if has_course {
        visitor.visit(&["menu-settings", "handicap"]);
    }
    visitor.go(&["menu-learn", "editor"]);
    visitor.click("back-to-game");
    visitor.player.touch(first_move);
    visitor.wait_for_button("hint");
    visitor.go(&["hint"]);
    visitor.visit(&["restart"]);
    visitor.go(&["menu-records", "move-list"]);
    visitor.player.press(&[Key::L]);
    visitor.go(&["resign", "resign-yes"]);
    visitor.click("moment-dismiss");
    visitor.go(&["menu-learn", "review-game"]);
    visitor.click("back-to-game");
    visitor.go(&["menu-learn", "analyse-here"]);
    visitor.visit(&["study-details"]);
    visitor.go(&["practise"]);
    visitor.click("back-to-study");
    visitor.click("back-to-game");
    visitor.visit(&["menu-records", "history"]);
    if has_course {
        visitor.go(&["menu-learn", "path"]);
        visitor.go(&["teacher"]);
        visitor.visit(&["teacher-sheet"]);
        visitor.go(&["path-start"]);
        visitor.go(&["menu-learn", "puzzles"]);
        visitor.visit(&["puzzle-list"]);
    }
}

#[test]
fn shiziqis_screens_fit() {
    in_each_language_and_room(|visitor| {
        // The small board's table is made at once, so the coach has something to say.
        visitor.write("settings-shiziqi.ron", "(version: 1, content: (options: (board: small), clock_minutes: 10))");
        tour_a_board_game(visitor, "shiziqi", "b1-b2", true);
        visitor.click("back-to-game");
        for mode in ["why-menu", "story"] {
            visitor.go(&["menu-learn", mode]);
            visitor.click("back-to-game");
        }
        visitor.go(&["menu-learn", "path", "path-start", "lesson-next-page"]);
        visitor.player.touch("c1-c2");
        visitor.look("lesson-done");
    });
}

#[test]
fn five_in_a_rows_screens_fit() {
    in_each_language_and_room(|visitor| tour_a_board_game(visitor, "gomoku", "h8", true));
}

#[test]
fn an_opening_rules_buttons_and_a_forced_win_fit() {
    let mut visitor = Visitor::new("en", ROOMS[0]);
    visitor.write("settings-gomoku.ron", "(version: 1, content: (opponent: person, options: (opening: chinese)))");
    visitor.choose_game("gomoku");
    visitor.player.touch("h8 h9 i9");
    visitor.look("declaring");
    visitor.player.harness.event(Event::Paste("setup-f8g8h6h7-a1-black".into()));
    visitor.click("open-yes");
    visitor.go(&["menu-learn", "analyse-here"]);
    visitor.click("win-find");
    visitor.wait_for_button("win-hide");
    visitor.look("forced-win");
    assert!(visitor.faults.is_empty(), "{}", visitor.faults.join("\n"));
}

#[test]
fn xiangqis_screens_fit() {
    in_each_language_and_room(|visitor| tour_a_board_game(visitor, "xiangqi", "h2-e2", true));
}

#[test]
fn gos_screens_fit() {
    in_each_language_and_room(|visitor| tour_a_board_game(visitor, "go", "E5", true));
}

#[test]
fn reversis_screens_fit() {
    in_each_language_and_room(|visitor| tour_a_board_game(visitor, "reversi", "f5", true));
}

#[test]
fn tic_tac_toes_screens_fit() {
    in_each_language_and_room(|visitor| tour_a_board_game(visitor, "tictactoe", "b2", false));
}

#[test]
fn dou_dizhus_screens_fit() {
    in_each_language_and_room(|visitor| {
        visitor.choose_game("doudizhu");
        for page in [&["menu-settings"][..], &["menu-display"], &["menu-help", "rules"], &["menu-deals", "score-sheet"]]
        {
            visitor.visit(page);
        }
        visitor.take_over(stacked("stakes 0/8", ""));
        visitor.visit(&["menu-display", "counter"]);
        visitor.player.harness.event(Event::Text("33333333".into()));
        visitor.look("picked");
        visitor.go(&["play-cards"]);
        visitor.go(&["autopilot"]);
        let next_deal = visitor.text("next-deal");
        visitor.player.jump_until(|player| player.sees(&next_deal));
        visitor.look("deal-over");
        visitor.visit(&["menu-deals", "score-sheet"]);
        visitor.visit(&["menu-deals", "history"]);
        visitor.go(&["menu-deals", "replay-deal"]);
    });
}

#[test]
fn a_step_up_and_a_network_game_fit() {
    let mut faults = Vec::new();
    let mut winner = Visitor::new("en", ROOMS[2]);
    play_out(&mut winner.player, well);
    winner.player.wait_for("Step 3!");
    let mut host = Visitor::new("en", ROOMS[2]);
    let both = together(host.player, Player::new());
    let [player, _guest] = both;
    host.player = player;
    for (visitor, name) in [(&mut winner, "step-up"), (&mut host, "room")] {
        for language in ["en", "zh-CN", "zh-TW"] {
            visitor.switch_to(language);
            for room in ROOMS {
                visitor.resize(room);
                visitor.look(name);
            }
        }
        faults.append(&mut visitor.faults);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_check_finds_text_that_has_no_room() {
    let mut visitor = Visitor::new("en", [170.0, 120.0]);
    visitor.look("tiny");
    assert!(visitor.faults.iter().any(|fault| fault.contains("is cut")), "{:?}", visitor.faults);
}
