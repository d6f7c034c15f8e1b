//! Choosing a group's format and its times. Each change takes effect at once.

use egui::Ui;
use shiziqi_play::meet::{Format, Group, Heats, MAX_ROUND_ROBIN, MAX_ROUNDS, Plan, System, rounds_for_one_winner};

use super::controls;
use super::texts::{GroupTexts, system_key};
use super::view::MeetView;
use crate::services::{Translator, say};
use crate::widgets::palette::{BLUE_DEEP, RED};
use crate::widgets::{Paragraph, page};

const SYSTEMS: [System; 4] = [System::Swiss, System::RoundRobin, System::Knockout, System::Tables];
const MAX_HEATS: usize = 26;
/// The size that heats are first given.
const USUAL_HEAT: usize = 6;

pub fn show(ui: &mut Ui, view: &mut MeetView, texts: &GroupTexts) {
    let group = texts.group;
    show_times(ui, view, group);
    let suggested = group.suggested_format(view.meet.minutes);
    if !group.has_begun() {
        let sentence = say!(
            view.translator,
            "meet-suggestion",
            count = group.present().count(),
            format = texts.format(&suggested)
        );
        ui.add(Paragraph::new(sentence).size(16.0).colour(BLUE_DEEP));
        if controls::button_if(ui, group.format != suggested, view.text("meet-take-suggestion")).clicked() {
            view.edit_group(view.text("meet-format"), |group, _| group.is_format_chosen = false);
        }
    }
    ui.separator();
    let mut form = FormatForm {
        format: group.format.clone(),
        group,
        rounds_at_hand: group.rounds_in(view.meet.minutes),
        translator: view.translator,
    };
    form.show(ui);
    form.show_warnings(ui, view.meet.minutes);
    let format = form.format;
    if format != group.format {
        view.edit_group(view.text("meet-format"), move |group, _| {
            group.format = format;
            group.is_format_chosen = true;
        });
    }
}

fn show_times(ui: &mut Ui, view: &mut MeetView, group: &Group) {
    let mut minutes = view.meet.minutes as usize;
    let label = view.text("meet-minutes-at-hand");
    if controls::number_in_steps(ui, &label, &mut minutes, 10..=6000, 10, view.translator) {
        view.edit(label, move |meet, _| meet.minutes = minutes as u32);
    }
    let mut minutes = group.round_minutes as usize;
    let label = view.text("meet-round-minutes");
    if controls::number_in_steps(ui, &label, &mut minutes, 1..=600, 5, view.translator) {
        view.edit_group(label, move |group, _| group.round_minutes = minutes as u32);
    }
}

struct FormatForm<'a> {
    format: Format,
    group: &'a Group,
    rounds_at_hand: usize,
    translator: &'a Translator,
}

impl FormatForm<'_> {
    fn players(&self) -> usize {
        self.group.present().count()
    }

    /// The most players that meet in one pool of the stage with this index.
    fn pool_size(&self, stage: usize) -> usize {
        match &self.format.heats {
            Some(heats) if stage == 0 => self.players().div_ceil(heats.count),
            Some(heats) => self.players().min(heats.count * heats.qualifiers),
            None => self.players(),
        }
    }

    fn show(&mut self, ui: &mut Ui) {
        let players = self.players();
        let mut has_heats = self.format.heats.is_some();
        let may_change = !self.group.has_begun() && (has_heats || players >= 4);
        if ui
            .add_enabled(may_change, egui::Checkbox::new(&mut has_heats, self.translator.text("meet-with-heats")))
            .changed()
        {
            self.format = if has_heats { self.with_heats() } else { self.without_heats() };
        }
        if let Some(heats) = &mut self.format.heats {
            page::section(ui, self.translator.text("meet-heats"));
            ui.add_enabled_ui(!self.group.has_begun(), |ui| {
                let most = (players / heats.plan.system.min_players()).clamp(1, MAX_HEATS);
                controls::number(
                    ui,
                    &self.translator.text("meet-heat-count"),
                    &mut heats.count,
                    1..=most,
                    self.translator,
                );
            });
            ui.add_enabled_ui(self.group.stages.len() < 2, |ui| {
                let most = players.div_ceil(heats.count).max(1);
                controls::number(
                    ui,
                    &self.translator.text("meet-qualifiers"),
                    &mut heats.qualifiers,
                    1..=most,
                    self.translator,
                );
            });
            ui.push_id("heats", |ui| self.show_plan(ui, 0));
            page::section(ui, self.translator.text("meet-final-stage"));
        }
        self.show_plan(ui, self.format.stage_count() - 1);
    }

    fn with_heats(&self) -> Format {
        let is_for_four = self.format.main.system == System::Tables;
        let count = if is_for_four { 1 } else { self.players().div_ceil(USUAL_HEAT).clamp(2, MAX_HEATS) };
        let (first, last) =
            if is_for_four { (System::Tables, System::Tables) } else { (System::RoundRobin, System::Knockout) };
        let plan = Plan::suited(first, self.players().div_ceil(count), self.rounds_at_hand.saturating_sub(1));
        Format {
            heats: Some(Heats { count, qualifiers: if is_for_four { 4 } else { 2 }, plan }),
            main: Plan::new(last, 1),
        }
    }

    fn without_heats(&self) -> Format {
        let system = if self.format.main.system == System::Tables { System::Tables } else { System::Swiss };
        Format { heats: None, main: Plan::suited(system, self.players(), self.rounds_at_hand) }
    }

    fn show_plan(&mut self, ui: &mut Ui, stage: usize) {
        let size = self.pool_size(stage);
        let played = self.group.stages.get(stage).map_or(0, |stage| stage.rounds.len());
        let is_heats = stage + 1 < self.format.stage_count();
        let is_over = stage + 1 < self.group.stages.len();
        let plan = self.format.plan_mut(stage);
        controls::row(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 18.0;
            for system in SYSTEMS.into_iter().filter(|&system| !is_heats || system != System::Knockout) {
                let fits = system != System::RoundRobin || size <= MAX_ROUND_ROBIN;
                let button = egui::RadioButton::new(plan.system == system, self.translator.text(system_key(system)));
                if ui.add_enabled(played == 0 && fits, button).clicked() && plan.system != system {
                    *plan = Plan::suited(system, size, self.rounds_at_hand);
                }
            }
        });
        ui.add(Paragraph::note(self.translator.text(match plan.system {
            System::Swiss => "meet-swiss-is",
            System::RoundRobin => "meet-round-robin-is",
            System::Knockout => "meet-knockout-is",
            System::Tables => "meet-tables-is",
        })));
        if plan.system.has_chosen_rounds() && !is_over {
            controls::number(
                ui,
                &self.translator.text("meet-rounds"),
                &mut plan.rounds,
                played.max(1)..=MAX_ROUNDS,
                self.translator,
            );
        }
    }

    fn show_warnings(&self, ui: &mut Ui, minutes: u32) {
        let rounds = self.format.rounds_for(self.players());
        let needed = self.group.minutes_for(rounds);
        let length = say!(self.translator, "meet-length", rounds = rounds, minutes = needed);
        let mut warnings = Vec::from_iter((needed > minutes).then(|| self.translator.text("meet-too-long")));
        let last = self.format.stage_count() - 1;
        let (plan, size) = (self.format.plan(last), self.pool_size(last));
        if plan.system == System::Swiss && plan.rounds < rounds_for_one_winner(size) {
            warnings.push(say!(self.translator, "meet-too-few-rounds", rounds = rounds_for_one_winner(size)));
        } else if plan.system == System::Swiss && plan.rounds > (size / 2).max(rounds_for_one_winner(size)).max(1) {
            warnings.push(self.translator.text("meet-too-many-rounds"));
        }
        ui.add(Paragraph::new(length));
        for warning in warnings {
            ui.add(Paragraph::new(warning).colour(RED));
        }
    }
}
