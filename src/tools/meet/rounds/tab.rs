//! The tab on which a group is played.

use egui::{Align2, Context, RichText, Ui};
use shiziqi_play::meet::{Clock, System};

use super::cursor::Cursor;
use super::games::GameList;
use super::next_round::{NextRound, set_cut_short};
use super::swap::{self, Swap};
use super::tables::{self, TableList};
use crate::services::{minutes_and_seconds, say};
use crate::tools::meet::papers::Paper;
use crate::tools::meet::texts::{GroupTexts, joined, unix_time};
use crate::tools::meet::view::{MeetView, RoundIndex};
use crate::tools::meet::{controls, format_form};
use crate::widgets::dialog::{self, Question};
use crate::widgets::palette::{BLUE_DEEP, INK, RED};
use crate::widgets::{Icon, Paragraph, menus, page, paint_fitted};

/// It is made anew when another group is chosen.
#[derive(Default)]
pub struct RoundsTab {
    /// The latest round as it was last seen. When that changes, it is the one shown.
    latest: Option<RoundIndex>,
    shown: Option<RoundIndex>,
    cursor: Cursor,
    swap: Swap,
    pub next_round: NextRound,
    dialog: Option<Dialog>,
}

#[derive(Clone, Copy)]
enum Dialog {
    Format,
    TakeBack,
}

impl RoundsTab {
    pub fn show(&mut self, ui: &mut Ui, view: &mut MeetView, texts: &GroupTexts) {
        let is_gone = self.shown.is_some_and(|shown| RoundIndex::all(texts.group).all(|round| round != shown));
        if is_gone || self.latest != RoundIndex::latest(texts.group) {
            self.latest = RoundIndex::latest(texts.group);
            self.turn_to(self.latest);
            ui.scroll_with_delta(egui::vec2(0.0, f32::from(u16::MAX)));
        }
        page::card(ui, |ui| match self.shown {
            None => {
                page::section(ui, joined([texts.title(), view.text("meet-format")]));
                format_form::show(ui, view, texts);
            }
            Some(at) => {
                self.show_heading(ui, view, texts, at);
                self.show_notes(ui, view, texts, at);
                self.show_round(ui, view, texts, at);
            }
        });
    }

    fn turn_to(&mut self, round: Option<RoundIndex>) {
        self.shown = round;
        self.cursor = Cursor::default();
        self.swap = Swap::Off;
    }

    fn show_heading(&mut self, ui: &mut Ui, view: &mut MeetView, texts: &GroupTexts, at: RoundIndex) {
        let count = say!(view.translator, "meet-round-count", rounds = texts.group.round_count(at.stage));
        let count = (texts.group.system(at.stage) != System::Knockout).then_some(count);
        page::section(ui, joined([texts.title(), texts.round_title(at.stage, at.round)].into_iter().chain(count)));
        if RoundIndex::all(texts.group).nth(1).is_some() {
            controls::row(ui, |ui| {
                for round in RoundIndex::all(texts.group) {
                    if controls::choice(ui, texts.round_title(round.stage, round.round), round == at).clicked() {
                        self.turn_to(Some(round));
                    }
                }
            });
        }
        controls::row(ui, |ui| {
            if Some(at) == self.latest {
                show_clock(ui, view, texts);
                if controls::choice(ui, view.text("meet-swap"), self.swap.is_on()).clicked() {
                    self.swap = if self.swap.is_on() { Swap::Off } else { Swap::Picking(None) };
                }
            }
            egui::Popup::menu(&controls::button(ui, view.text("meet-print"))).show(|ui| {
                for paper in [Paper::ByTable, Paper::ByName, Paper::Slips] {
                    if menus::item(ui, view.text(paper.keys()[0]), "", true) {
                        paper.save(view, std::slice::from_ref(texts.group), Some(at));
                    }
                }
            });
            egui::Popup::menu(&controls::button(ui, view.text("meet-more-actions")))
                .show(|ui| self.show_menu(ui, view, texts));
        });
    }

    fn show_menu(&mut self, ui: &mut Ui, view: &mut MeetView, texts: &GroupTexts) {
        let Some(latest) = self.latest else { return };
        if menus::item(ui, view.text("meet-change-format"), "", true) {
            self.dialog = Some(Dialog::Format);
        }
        if menus::item(ui, take_back_label(texts, latest), "", true) {
            self.dialog = Some(Dialog::TakeBack);
        }
        let is_cut_short = texts.group.stages[latest.stage].is_cut_short;
        let has_rounds_left = latest.round + 1 < texts.group.round_count(latest.stage);
        if menus::item(
            ui,
            view.text(if is_cut_short { "meet-play-on" } else { "meet-end-here" }),
            "",
            is_cut_short || has_rounds_left,
        ) {
            set_cut_short(view, !is_cut_short);
        }
    }

    fn show_notes(&mut self, ui: &mut Ui, view: &mut MeetView, texts: &GroupTexts, at: RoundIndex) {
        let is_latest = Some(at) == self.latest;
        let (key, colour) = match texts.group.system(at.stage) {
            _ if self.swap.is_on() => ("meet-swap-how", RED),
            System::Knockout if !is_latest => ("meet-earlier-knockout-round", RED),
            _ if !is_latest => ("meet-earlier-round", RED),
            System::Tables => ("meet-tables-how", INK),
            _ => ("meet-games-how", INK),
        };
        ui.add(Paragraph::note(view.text(key)).colour(colour));
        if !is_latest {
            return;
        }
        let latecomers = texts.group.latecomers();
        if !latecomers.is_empty() {
            let key = if texts.group.system(at.stage) == System::RoundRobin {
                "meet-latecomers-all-play"
            } else {
                "meet-latecomers"
            };
            ui.add(Paragraph::note(say!(view.translator, key, names = texts.names(latecomers))));
        }
        let label = view.text("meet-reseat");
        if at.of(texts.group).open_count() > 0
            && let Some(round) = texts.group.reseated_round()
            && controls::button(ui, &label).on_hover_ui(Paragraph::tooltip(view.text("meet-reseat-is"))).clicked()
        {
            view.edit_group(label, move |group, _| *at.of_mut(group) = round);
        }
    }

    fn show_round(&mut self, ui: &mut Ui, view: &mut MeetView, texts: &GroupTexts, at: RoundIndex) {
        let Self { cursor, swap, .. } = self;
        let system = texts.group.system(at.stage);
        if system == System::Tables {
            controls::at_least_as_wide_as(ui, tables::MIN_WIDTH, "tables", |ui| {
                egui::Frame::NONE.inner_margin(4).show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 5.0;
                    TableList { texts, at, cursor, swap }.show(ui, view);
                });
            });
        } else {
            GameList { texts, at, points: at.points_before(texts.group), cursor, swap }.show(ui, view);
        }
        for &bye in &at.of(texts.group).byes {
            controls::lazy_row(ui, usize::MAX - 1 - bye.player, controls::HEIGHT, |ui, row| {
                let [_, name, what] = controls::cells(row, [38.0, 0.0, 0.0]);
                swap.button(ui, name, texts, bye.player);
                paint_fitted(ui, name.shrink(8.0), Align2::LEFT_CENTER, &texts.name(bye.player), 16.0, INK);
                controls::cell(ui, what, Align2::LEFT_CENTER, &texts.bye(bye, system), BLUE_DEEP);
            });
        }
        for breach in texts.group.breaches(at.stage, at.round).into_iter().filter(|breach| breach.is_absolute()) {
            ui.add(Paragraph::note(swap::describe(breach, texts)).colour(RED));
        }
    }

    pub fn show_dialogs(&mut self, ctx: &Context, view: &mut MeetView, texts: &GroupTexts) {
        self.next_round.update(ctx, view, texts);
        self.swap.finish(ctx, view, texts);
        self.dialog.take_if(|dialog| match (*dialog, RoundIndex::latest(texts.group)) {
            (Dialog::Format, _) => !show_format(ctx, view, texts),
            (Dialog::TakeBack, Some(latest)) => !ask_to_take_back(ctx, view, texts, latest),
            (Dialog::TakeBack, None) => true,
        });
    }
}

fn show_clock(ui: &mut Ui, view: &mut MeetView, texts: &GroupTexts) {
    let now = unix_time();
    let left = texts.group.seconds_left(now);
    let is_running = matches!(texts.group.clock, Clock::RunsUntil(_));
    ui.label(RichText::new(minutes_and_seconds(left)).size(20.0).color(if left == 0 { RED } else { BLUE_DEEP }));
    let label = view.text(if is_running { "meet-pause-clock" } else { "meet-start-clock" });
    if controls::button_if(ui, left > 0, &label).clicked() {
        view.edit_group(label, move |group, _| group.switch_clock(now));
    }
    let label = view.text("meet-reset-clock");
    if controls::icon_button(ui, Icon::Again, &label, texts.group.clock != Clock::Ready) {
        view.edit_group(label, |group, _| group.clock = Clock::Ready);
    }
    if is_running && left > 0 {
        ui.ctx().request_repaint_after_secs(0.5);
    }
    ui.add_space(10.0);
}

fn take_back_label(texts: &GroupTexts, latest: RoundIndex) -> String {
    say!(texts.translator, "meet-take-back", round = texts.round_title(latest.stage, latest.round))
}

/// Returns whether the question stays open.
fn ask_to_take_back(ctx: &Context, view: &mut MeetView, texts: &GroupTexts, latest: RoundIndex) -> bool {
    let label = take_back_label(texts, latest);
    let question = Question::from([
        label.clone(),
        view.text("meet-take-back-body"),
        view.text("meet-take-back-yes"),
        view.text("cancel"),
    ]);
    let answer = if latest.of(texts.group).has_results() { question.defaulting_to_no().ask(ctx) } else { Some(true) };
    if answer == Some(true) {
        view.edit_group(label, |group, _| group.take_back_round());
    }
    answer.is_none()
}

/// Returns whether it stays open.
fn show_format(ctx: &Context, view: &mut MeetView, texts: &GroupTexts) -> bool {
    let (is_closed, is_dismissed) = dialog::modal(ctx, &view.text("meet-format"), 520.0, |ui| {
        format_form::show(ui, view, texts);
        dialog::footer(ui, |ui| dialog::button(ui, &view.text("close"), true))
    });
    !is_closed && !is_dismissed
}
