//! The games for one.

use egui::Key;
use shiziqi_ai::guan_yu::Style;
use shiziqi_rules::guan_yu::{Journey, Options, Phase, Puppet};

use super::in_each_language_and_room;
use super::visitor::Visitor;
use crate::solo::guan_yu::journey_until;
use crate::solo::save_game;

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

#[test]
fn guan_yus_screens_fit() {
    in_each_language_and_room(|visitor| {
        visitor.choose_game("guan-yu");
        visitor.visit(&["solo-keys"]);
        visitor.look("ready");
        tour_the_menus(visitor);
        let at = |style, is_there: fn(&Journey) -> bool| journey_until(Options::default(), style, is_there);
        let runs = [
            ("grade", at(Style::LEARNER, |game| game.phase() == Phase::Grade)),
            ("story", at(Style::EXPERT, |game| game.phase() == Phase::Story && game.stage().pass == 3)),
            ("fall", at(Style::CUTTER, |game| game.is_waiting() && game.stage().is_lost())),
            ("fight", at(Style::EXPERT, |game| game.stage().opponents().any(|enemy| enemy.puppet() == Puppet::HanFu))),
            ("end", at(Style::EXPERT, |game| game.results().len() == 5 && game.phase() == Phase::Victory(175))),
        ];
        for (name, run) in &runs {
            save_game(&visitor.player.file(""), run);
            visitor.restart(|_| ());
            visitor.click("go-on");
            visitor.look(name);
            // A running game would go on saving itself.
            visitor.player.press(&[Key::P]);
        }
    });
}
