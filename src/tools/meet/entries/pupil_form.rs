//! The dialog that adds a pupil, or corrects one.

use egui::{Context, Ui};
use shiziqi_play::meet::entries::{ClassSpellings, Doubt, review, tidy, tidy_class};
use shiziqi_play::meet::{Entry, Group, Meet};

use super::group_form::show_groups;
use super::remarks;
use crate::services::say;
use crate::tools::meet::view::{MeetView, Request};
use crate::tools::meet::{controls, errors};
use crate::widgets::palette::{GREEN, RED};
use crate::widgets::{Paragraph, dialog};

pub struct PupilForm {
    typed: Entry,
    /// The player of the chosen group who is being corrected.
    pub player: Option<usize>,
    start_number: usize,
    /// The dialog stays open for the next pupil, and says who was last added.
    added: Option<String>,
}

impl PupilForm {
    pub fn for_a_new_pupil(group: Option<&Group>) -> Self {
        let typed = group.map(|group| Entry { game: group.game.clone(), age: group.age.clone(), ..Entry::default() });
        Self { typed: typed.unwrap_or_default(), player: None, start_number: 0, added: None }
    }

    pub fn of(group: &Group, player: usize) -> Self {
        let mut form = Self { player: Some(player), start_number: player + 1, ..Self::for_a_new_pupil(Some(group)) };
        form.typed.name = group.entrants[player].name.clone();
        form.typed.class = group.entrants[player].class.clone();
        form
    }

    /// The meet's entries, without the one that is being corrected.
    fn others(&self, view: &MeetView) -> Vec<Entry> {
        let mut entered: Vec<Entry> = view.meet.entries().collect();
        if let Some(player) = self.player {
            let earlier: usize = view.meet.groups[..view.selected].iter().map(|group| group.entrants.len()).sum();
            entered.remove(earlier + player);
        }
        entered
    }

    fn entry(&self, view: &MeetView) -> Entry {
        let Entry { name, class, game, age } = &self.typed;
        let class = ClassSpellings::of(&self.others(view)).respell(tidy_class(class));
        Entry { name: tidy(name), class, game: tidy(game), age: tidy(age) }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, view: &mut MeetView) -> bool {
        let edited = self.player.zip(view.meet.groups.get(view.selected));
        let title = view.text(if edited.is_some() { "meet-edit-pupil" } else { "meet-add-pupil-title" });
        let may_move = edited.is_none_or(|(player, group)| !group.was_paired(player));
        let mut is_removed = false;
        let (answer, is_dismissed) = dialog::modal(ctx, &title, 440.0, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            let name = self.show_fields(ui, view, may_move);
            if let Some((_, group)) = edited.filter(|(_, group)| !group.has_begun()) {
                let numbers = 1..=group.entrants.len();
                controls::number(ui, &view.text("meet-start-number"), &mut self.start_number, numbers, view.translator);
            }
            self.show_remarks(ui, view, may_move);
            is_removed = edited.is_some() && may_move && controls::button(ui, view.text("meet-remove-pupil")).clicked();
            let entry = self.entry(view);
            let is_complete = !entry.name.is_empty() && (!entry.game.is_empty() || edited.is_some());
            let answer = controls::save_or_cancel(
                ui,
                view.translator,
                if edited.is_some() { "meet-save" } else { "meet-add" },
                is_complete,
            );
            if answer == Some(true) {
                name.request_focus();
            }
            dialog::focus_first(ui, &name);
            answer
        });
        match (self.player, answer) {
            (Some(player), _) if is_removed => {
                let label = say!(view.translator, "meet-removed-pupil", name = &self.typed.name);
                view.edit_group(label, move |group, _| _ = group.remove_entrant(player));
            }
            (Some(player), Some(true)) => self.correct(view, player),
            (None, Some(true)) => {
                self.add(view);
                return true;
            }
            _ => {}
        }
        answer.is_none() && !is_dismissed && !is_removed
    }

    /// Returns the field of the name.
    fn show_fields(&mut self, ui: &mut Ui, view: &MeetView, may_move: bool) -> egui::Response {
        let words = |keys: [&str; 2]| keys.map(|key| view.text(key));
        let name = ui.columns_const(|[left, right]| {
            let name = controls::field(left, &mut self.typed.name, [view.text("meet-name"), String::new()]);
            controls::field(right, &mut self.typed.class, words(["meet-class", "meet-class-hint"]));
            name
        });
        if may_move {
            ui.columns_const(|[left, right]| {
                controls::field(left, &mut self.typed.game, words(["meet-game", "meet-game-hint"]));
                controls::field(right, &mut self.typed.age, words(["meet-age", "meet-age-hint"]));
            });
            ui.add_space(3.0);
            show_groups(ui, view, None, &mut self.typed.game, &mut self.typed.age);
        }
        name
    }

    fn show_remarks(&self, ui: &mut Ui, view: &MeetView, may_move: bool) {
        let entry = self.entry(view);
        let is_told =
            |doubt: &Doubt| matches!(doubt, Doubt::AlreadyEntered | Doubt::Clash(_) | Doubt::LikeAnotherGame(_));
        let doubts = review(std::slice::from_ref(&entry), &self.others(view)).concat();
        let doubts = doubts.iter().filter(|doubt| is_told(doubt)).map(|doubt| errors::of_doubt(doubt, view.translator));
        for remark in doubts.chain(remarks::of_entry(&entry, view.meet, view.translator)).filter(|_| may_move) {
            ui.add(Paragraph::note(remark).colour(RED));
        }
        if let Some(added) = &self.added {
            ui.add(Paragraph::note(added).colour(GREEN));
        }
        if !may_move {
            ui.add(Paragraph::note(view.text("meet-pupil-has-played")));
        }
    }

    fn add(&mut self, view: &mut MeetView) {
        let entry = self.entry(view);
        let label = say!(view.translator, "meet-added-pupil", name = &entry.name);
        let group = view.meet.find_group(&entry.game, &entry.age).unwrap_or(view.meet.groups.len());
        view.edit(label.clone(), move |meet, _| _ = meet.enter(entry));
        view.request(Request::Select(group));
        self.added = Some(label);
        self.typed.name.clear();
    }

    fn correct(&self, view: &mut MeetView, player: usize) {
        let (group, entry, place) = (view.selected, self.entry(view), self.start_number - 1);
        let own = &view.meet.groups[group];
        let is_moved = (&self.typed.game, &self.typed.age) != (&own.game, &own.age)
            && view.meet.find_group(&entry.game, &entry.age) != Some(group);
        let label = say!(view.translator, "meet-edited-pupil", name = &entry.name);
        view.edit(label, move |meet: &mut Meet, _| {
            meet.rename(group, player, &entry.name, &entry.class);
            if is_moved && meet.groups[group].remove_entrant(player).is_some() {
                meet.enter(entry);
            } else if !meet.groups[group].has_begun() {
                meet.groups[group].move_entrant(player, place);
            }
        });
    }
}
