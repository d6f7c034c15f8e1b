//! The games for one.

use egui::Key;

use super::in_each_language_and_room;
use super::visitor::Visitor;

fn tour_the_menus(visitor: &mut Visitor) {
    for page in [&["menu-settings"][..], &["solo-menu"], &["menu-display"], &["menu-help", "rules"]] {
        visitor.visit(page);
    }
}

#[test]
fn the_knights_tours_screens_fit() {
    in_each_language_and_room(|visitor| {
        visitor.choose_game("tour");
        visitor.go(&["watch"]);
        visitor.click("solo-back");
        tour_the_menus(visitor);
        visitor.player.touch("b3");
        visitor.wait_for_button("tour-start-again");
        visitor.look("dead-end");
        visitor.click("tour-start-again");
        visitor.player.touch("a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2");
        visitor.look("done");
        visitor.visit(&["solo-menu", "solo-scores"]);
    });
}

#[test]
fn card_arithmetics_screens_fit() {
    in_each_language_and_room(|visitor| {
        visitor.choose_game("arithmetic");
        visitor.go(&["sums-against", "hint"]);
        tour_the_menus(visitor);
        visitor.visit(&["solo-menu", "solo-numbered"]);
        visitor.go(&["solo-modes", "make24-computer", "restart-yes"]);
        visitor.go(&["start", "hint"]);
        visitor.go(&["make24-give-up"]);
        visitor.go(&["solo-modes", "make24-friend", "restart-yes", "start"]);
    });
}

#[test]
fn stone_walls_screens_fit() {
    in_each_language_and_room(|visitor| {
        visitor.choose_game("blocks");
        visitor.visit(&["solo-keys"]);
        visitor.look("ready");
        tour_the_menus(visitor);
        visitor.go(&["start"]);
        visitor.player.press(&[Key::Space; 16]);
        visitor.look("over");
        visitor.go(&["solo-replay"]);
    });
}
