//! The dialog that renames a group, merges it into another, or removes it.

use egui::{Context, Ui};
use shiziqi_play::meet::Group;
use shiziqi_play::meet::entries::tidy;

use crate::services::say;
use crate::tools::meet::controls;
use crate::tools::meet::texts::group_title;
use crate::tools::meet::view::{MeetView, Request};
use crate::widgets::Paragraph;
use crate::widgets::dialog::{self, Question};

pub struct GroupForm {
    game: String,
    age: String,
    is_removing: bool,
}

impl GroupForm {
    pub fn of(group: &Group) -> Self {
        Self { game: group.game.clone(), age: group.age.clone(), is_removing: false }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, view: &mut MeetView) -> bool {
        let Some(texts) = view.texts() else { return false };
        let index = view.selected;
        if self.is_removing {
            let keys = ["meet-ask-remove-group", "meet-ask-remove-group-body", "meet-remove-group", "cancel"];
            let question = Question::from(keys.map(|key| say!(view.translator, key, group = texts.title())));
            let answer = question.defaulting_to_no().ask(ctx);
            if answer == Some(true) {
                view.edit_group(view.text("meet-remove-group"), |group, _| group.entrants.clear());
            }
            return answer.is_none();
        }
        let (game, age) = (tidy(&self.game), tidy(&self.age));
        let other = view.meet.find_group(&game, &age).filter(|&other| other != index);
        let is_refused = other.is_some() && texts.group.has_begun();
        let title = view.text("meet-edit-group-title");
        let (answer, is_dismissed) = dialog::modal(ctx, &title, 420.0, |ui| {
            let first = controls::field(ui, &mut self.game, ["meet-game", "meet-game-hint"].map(|key| view.text(key)));
            controls::field(ui, &mut self.age, ["meet-age", "meet-age-hint"].map(|key| view.text(key)));
            ui.add(Paragraph::note(view.text(if is_refused { "meet-cannot-merge" } else { "meet-merge-note" })));
            show_groups(ui, view, Some(index), &mut self.game, &mut self.age);
            self.is_removing = controls::button(ui, view.text("meet-remove-group")).clicked();
            let yes = if other.is_some() { "meet-merge" } else { "meet-save" };
            let answer = controls::save_or_cancel(ui, view.translator, yes, !game.is_empty() && !is_refused);
            dialog::focus_first(ui, &first);
            answer
        });
        match (answer, other) {
            (Some(true), Some(other)) => {
                view.edit(view.text("meet-merge"), move |meet, _| {
                    for entrant in std::mem::take(&mut meet.groups[index].entrants) {
                        meet.groups[other].add_entrant(entrant);
                    }
                });
                view.request(Request::Select(other - usize::from(index < other)));
                view.request(Request::Say(say!(view.translator, "meet-merged", group = texts.title())));
            }
            (Some(true), None) => view.edit_group(title, move |group, _| {
                group.game = game;
                group.age = age;
            }),
            _ => {}
        }
        answer.is_none() && !is_dismissed
    }
}

/// A button for each group but `except`, which fills in its game and its age.
pub fn show_groups(ui: &mut Ui, view: &MeetView, except: Option<usize>, game: &mut String, age: &mut String) {
    let chosen = view.meet.find_group(&tidy(game), &tidy(age));
    controls::row(ui, |ui| {
        for (index, group) in view.meet.groups.iter().enumerate().filter(|&(index, _)| Some(index) != except) {
            if controls::choice(ui, group_title(&group.game, &group.age, view.translator), chosen == Some(index))
                .clicked()
            {
                game.clone_from(&group.game);
                age.clone_from(&group.age);
            }
        }
    });
}
