//! What was understood of a list, for the teacher to check and correct before it is taken.

use std::collections::BTreeSet;

use egui::{Align2, Context, Rect, ScrollArea, Ui, UiBuilder, vec2};
use shiziqi_play::meet::entries::{ClassSpellings, Doubt, EntryList, Skipped, review, school_year, tidy, tidy_class};
use shiziqi_play::meet::{Entry, MAX_ENTRIES, MAX_GROUPS, Meet};

use super::preview_row::Row;
use super::remarks;
use crate::services::{Translator, say};
use crate::tools::meet::texts::{group_title, list};
use crate::tools::meet::view::{MeetView, Request, Tab};
use crate::tools::meet::{controls, errors};
use crate::widgets::palette::{BLUE_DEEP, RED};
use crate::widgets::{Paragraph, page, scroll};

/// A list is split by school year at first only if each group would have this many pupils.
const MIN_YEAR_GROUP: usize = 6;
const MAX_LISTED: usize = 30;

pub struct Preview {
    /// Those with doubts are first.
    rows: Vec<Row>,
    skipped: Vec<Skipped>,
    is_split_by_year: bool,
    /// For the entries that name none.
    usual_game: String,
    /// The rows that are taken, as a meet of their own.
    taken: Meet,
}

impl Preview {
    pub fn new(list: EntryList, view: &MeetView) -> Self {
        let row = |(number, read)| Row {
            number,
            read,
            is_taken: true,
            doubts: Vec::new(),
            remarks: Vec::new(),
            height: controls::HEIGHT,
        };
        let has_games = list.rows.iter().any(|row| !row.entry.game.is_empty());
        let mut preview = Self {
            rows: list.rows.into_iter().enumerate().map(row).collect(),
            skipped: list.skipped,
            is_split_by_year: true,
            usual_game: view.texts().filter(|_| !has_games).map(|texts| texts.group.game.clone()).unwrap_or_default(),
            taken: Meet::new(String::new(), String::new()),
        };
        preview.review(view);
        let groups = &preview.taken.groups;
        let has_several_years = groups.iter().any(|group| group.age != groups[0].age);
        preview.is_split_by_year = match view.meet.groups.is_empty() {
            true => has_several_years && groups.iter().all(|group| group.entrants.len() >= MIN_YEAR_GROUP),
            false => groups
                .iter()
                .any(|group| !group.age.is_empty() && view.meet.groups.iter().any(|own| own.age == group.age)),
        };
        for row in &mut preview.rows {
            row.is_taken = !row.doubts.iter().any(|doubt| matches!(doubt, Doubt::Repeat | Doubt::AlreadyEntered));
        }
        preview.rows.sort_by_key(|row| (!row.is_doubtful(), row.is_entered()));
        preview.review(view);
        preview
    }

    fn entry(&self, row: &Row, spellings: &ClassSpellings, translator: &Translator) -> Entry {
        let Entry { name, class, game, age } = &row.read.entry;
        let class = spellings.respell(tidy_class(class));
        let year = school_year(&class).filter(|_| self.is_split_by_year && age.is_empty());
        let age = year.map_or(age.clone(), |year| match year.parse::<u32>() {
            Ok(number) => say!(translator, "meet-year", year = number),
            Err(_) => year,
        });
        Entry { name: tidy(name), class, game: tidy(if game.trim().is_empty() { &self.usual_game } else { game }), age }
    }

    /// The rows in the order of the list that they came from.
    fn in_order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.rows.len()).collect();
        order.sort_by_key(|&index| self.rows[index].number);
        order
    }

    fn review(&mut self, view: &MeetView) {
        let mut order = self.in_order();
        // A row that is left out must not make another look like a repeat.
        order.sort_by_key(|&index| !self.rows[index].is_taken);
        let entered: Vec<Entry> = view.meet.entries().collect();
        let spellings = ClassSpellings::of(&entered);
        let entries: Vec<Entry> =
            order.iter().map(|&index| self.entry(&self.rows[index], &spellings, view.translator)).collect();
        let doubts = review(&entries, &entered);
        self.taken.groups.clear();
        for ((index, entry), doubts) in order.into_iter().zip(entries).zip(doubts) {
            let row = &mut self.rows[index];
            row.doubts = doubts;
            row.remarks =
                if row.is_entered() { Vec::new() } else { remarks::of_entry(&entry, view.meet, view.translator) };
            if row.is_taken && !entry.name.is_empty() && self.taken.groups.len() <= MAX_GROUPS {
                self.taken.enter(entry);
            }
        }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, view: &mut MeetView) -> bool {
        let mut is_accepted = false;
        let is_open = page::show_fixed(ctx, &view.text("meet-preview"), &view.text("cancel"), |ui| {
            let (body, footer) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - 52.0);
            let mut is_changed = false;
            ui.scope_builder(UiBuilder::new().max_rect(body), |ui| {
                scroll::show(ScrollArea::vertical().auto_shrink(false), ui, |ui| {
                    scroll::read_page_keys(ui);
                    ui.add_space(page::margin(ui));
                    is_changed |= page::card(ui, |ui| self.show_summary(ui, view));
                    is_changed |= page::card(ui, |ui| self.show_rows(ui, view.translator));
                });
            });
            if is_changed {
                self.review(view);
                ctx.request_repaint();
            }
            ui.scope_builder(UiBuilder::new().max_rect(footer.shrink2(vec2(0.0, 6.0))), |ui| {
                let count = self.taken.entry_count();
                let label = say!(view.translator, "meet-take-entries", count = count);
                ui.add_enabled_ui(count > 0 && self.fits(view.meet) && !self.lacks_games(), |ui| {
                    is_accepted = page::wide_button(ui, &label, true).clicked()
                });
            });
        });
        if is_accepted {
            let entries: Vec<Entry> = self.taken.entries().collect();
            let label = say!(view.translator, "meet-took-entries", count = entries.len());
            view.edit(label.clone(), move |meet, _| {
                for entry in entries {
                    meet.enter(entry);
                }
            });
            view.request(Request::ShowTab(Tab::Entries));
            view.request(Request::Say(label));
        }
        is_open && !is_accepted
    }

    fn lacks_games(&self) -> bool {
        self.taken.groups.iter().any(|group| group.game.is_empty())
    }

    fn fits(&self, meet: &Meet) -> bool {
        let new_groups = self.taken.groups.iter().filter(|group| meet.find_group(&group.game, &group.age).is_none());
        meet.entry_count() + self.taken.entry_count() <= MAX_ENTRIES
            && meet.groups.len() + new_groups.count() <= MAX_GROUPS
    }

    /// Returns whether anything was changed.
    fn show_summary(&mut self, ui: &mut Ui, view: &MeetView) -> bool {
        let translator = view.translator;
        let groups = self.taken.groups.iter().map(|group| {
            let title = group_title(&group.game, &group.age, translator);
            say!(translator, "meet-group-with-count", group = title, count = group.entrants.len())
        });
        ui.add(Paragraph::new(list(groups, translator)).size(16.0).colour(BLUE_DEEP));
        if !self.fits(view.meet) {
            ui.add(
                Paragraph::new(say!(translator, "meet-preview-too-large", entries = MAX_ENTRIES, groups = MAX_GROUPS))
                    .colour(RED),
            );
        }
        let doubtful = self.rows.iter().filter(|row| row.is_doubtful()).count();
        let key = if doubtful == 0 { "meet-preview-clean" } else { "meet-preview-doubts" };
        ui.add(Paragraph::new(say!(translator, key, count = doubtful)));
        let entered = self.rows.iter().filter(|row| row.is_entered() && !row.is_taken).count();
        if entered > 0 {
            ui.add(Paragraph::new(say!(translator, "meet-preview-entered", count = entered)));
        }
        if self.lacks_games() {
            ui.add(Paragraph::new(view.text("meet-preview-no-game")).colour(RED));
        }
        let mut is_changed = self.offer_corrections(ui, translator);
        if self.rows.iter().any(|row| row.read.entry.age.is_empty() && school_year(&row.read.entry.class).is_some()) {
            is_changed |= ui.checkbox(&mut self.is_split_by_year, view.text("meet-split-by-year")).changed();
        }
        if self.rows.iter().any(|row| row.read.entry.game.trim().is_empty()) {
            let words = ["meet-usual-game", "meet-game-hint"].map(|key| view.text(key));
            is_changed |=
                ui.push_id("usual game", |ui| controls::field(ui, &mut self.usual_game, words)).inner.changed();
        }
        for skipped in self.skipped.iter().take(MAX_LISTED) {
            let place = errors::place(&skipped.source, translator);
            ui.add(Paragraph::note(say!(translator, "meet-skipped", place = place, text = &skipped.text)).colour(RED));
        }
        if self.skipped.len() > MAX_LISTED {
            ui.add(
                Paragraph::note(say!(translator, "meet-skipped-more", count = self.skipped.len() - MAX_LISTED))
                    .colour(RED),
            );
        }
        is_changed
    }

    /// A button for each game's name that looks like a slip. Returns whether one was pressed.
    fn offer_corrections(&mut self, ui: &mut Ui, translator: &Translator) -> bool {
        let slip = |row: &Row| {
            row.doubts.iter().find_map(|doubt| match doubt {
                Doubt::LikeAnotherGame(meant) => Some((row.read.entry.game.clone(), meant.clone())),
                _ => None,
            })
        };
        let slips: BTreeSet<(String, String)> = self.rows.iter().filter_map(slip).collect();
        let mut is_changed = false;
        for (typed, meant) in slips.into_iter().filter(|(typed, _)| !typed.is_empty()).take(MAX_LISTED) {
            if controls::button(ui, say!(translator, "meet-correct-game", typed = &typed, meant = &meant)).clicked() {
                for row in self.rows.iter_mut().filter(|row| row.read.entry.game == typed) {
                    row.read.entry.game = meant.clone();
                }
                is_changed = true;
            }
        }
        is_changed
    }

    /// Returns whether anything was changed.
    fn show_rows(&mut self, ui: &mut Ui, translator: &Translator) -> bool {
        let has_ages = self.rows.iter().any(|row| !row.read.entry.age.is_empty());
        let cut = |row: Rect| controls::cells(row, [24.0, 36.0, 0.0, 0.0, 0.0, if has_ages { 0.0 } else { 0.1 }]);
        let keys = ["meet-row", "meet-name", "meet-class", "meet-game", "meet-age"];
        let headings: Vec<String> =
            keys.iter().take(4 + usize::from(has_ages)).map(|key| translator.text(key)).collect();
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.spacing_mut().interact_size.y = controls::HEIGHT;
        ui.spacing_mut().button_padding = vec2(6.0, 2.0);
        controls::lazy_row(ui, usize::MAX, 20.0, |ui, row| {
            for (heading, rect) in headings.iter().zip(&cut(row)[1..]) {
                controls::cell(ui, *rect, Align2::LEFT_CENTER, heading, BLUE_DEEP);
            }
        });
        let mut is_changed = false;
        for row in &mut self.rows {
            controls::lazy_row(ui, row.number, row.height, |ui, rect| {
                is_changed |=
                    row.show(ui, cut(rect.with_max_y(rect.top() + controls::HEIGHT)), &headings[1..], translator);
            });
        }
        is_changed
    }
}
