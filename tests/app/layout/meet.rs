use egui::Event;

use super::in_each_language_and_room;
use super::visitor::Visitor;
use crate::meet::teacher::{meet_of, school, store};

fn open(visitor: &mut Visitor, rounds: usize, group: usize) {
    let mut groups = school(rounds);
    groups.swap(0, group);
    groups.truncate(if rounds == 0 { 4 } else { 1 });
    store(visitor.player.folder.path(), &meet_of(groups));
    visitor.restart(|_| ());
}

#[test]
fn the_school_meets_screens_fit() {
    in_each_language_and_room(|visitor| {
        visitor.go(&["menu-games", "meet-title"]);
        visitor.go(&["meet-new", "meet-save"]);
        visitor.visit(&["menu-help", "meet-guide"]);
        visitor
            .player
            .harness
            .event(Event::Paste("张三\t七(1)班\t象棋\n张三\t七(1)班\t象棋、围棋\n\t八(1)班\t象棋".into()));
        visitor.look("preview");

        open(visitor, 0, 3);
        visitor.look("entries");
        for dialog in [
            &["meet-menu"][..],
            &["meet-projector"],
            &["meet-add-pupil"],
            &["meet-edit-group"],
            &["meet-menu", "meet-details"],
        ] {
            visitor.visit(dialog);
        }
        visitor.go(&["meet-tab-rounds", "meet-with-heats"]);
        visitor.go(&["meet-tab-papers"]);

        for (group, name) in [(3, "games"), (1, "tables")] {
            open(visitor, 2, group);
            visitor.look(name);
        }
        visitor.go(&["meet-tab-classes"]);
        open(visitor, 5, 2);
        visitor.go(&["meet-tab-standings"]);
        visitor.visit(&["meet-tie-breaks"]);
    });
}
