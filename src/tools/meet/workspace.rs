//! The layout of an open meet: its tabs, its list of groups, and the tab that is chosen.

use egui::accesskit::Role;
use egui::{
    Align2, CentralPanel, ComboBox, CornerRadius, CursorIcon, Frame, Margin, Panel, Rect, ScrollArea, Sense,
    StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::details::DetailsForm;
use super::entries::{EntriesTab, Preview};
use super::news::News;
use super::papers::PapersTab;
use super::rounds::RoundsTab;
use super::standings::StandingsTab;
use super::texts::GroupTexts;
use super::view::{MeetView, Request, Tab};
use super::{class_totals, controls};
use crate::widgets::palette::{BLUE, BLUE_DEEP, EARTH, INK, NAVY, SAND, SAND_EDGE, WHITE};
use crate::widgets::{page, paint_fitted, paint_sand, room, scroll};

const TABS: [(Tab, &str); 5] = [
    (Tab::Entries, "meet-tab-entries"),
    (Tab::Rounds, "meet-tab-rounds"),
    (Tab::Standings, "meet-tab-standings"),
    (Tab::ClassTotals, "meet-tab-classes"),
    (Tab::Papers, "meet-tab-papers"),
];
const GROUPS_WIDTH: f32 = 196.0;

#[derive(Default)]
pub struct Workspace {
    pub tab: Tab,
    pub preview: Option<Preview>,
    pub news: Option<News>,
    pub details: Option<DetailsForm>,
    had_menu: bool,
    entries: EntriesTab,
    rounds: RoundsTab,
    standings: StandingsTab,
    papers: PapersTab,
}

impl Workspace {
    /// Drops all that belonged to the group that was chosen.
    pub fn forget_group(&mut self) {
        self.entries.forget_group();
        self.rounds = RoundsTab::default();
        self.standings = StandingsTab::default();
    }

    pub fn turn_to(&mut self, tab: Tab) {
        self.tab = tab;
        self.news = None;
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut MeetView) {
        view.had_menu = self.had_menu;
        let texts = view.texts();
        let height = if room::is_very_short(ui) { 30.0 } else { 42.0 };
        Panel::top("meet tabs")
            .exact_size(height)
            .resizable(false)
            .show_separator_line(false)
            .frame(Frame::NONE.fill(BLUE))
            .show(ui, |ui| show_tabs(ui, view, self.tab));
        if texts.is_some() && !room::is_narrow(ui) {
            let frame = Frame::NONE.fill(SAND_EDGE).inner_margin(Margin { left: 8, right: 2, top: 8, bottom: 0 });
            Panel::left("meet groups")
                .exact_size(GROUPS_WIDTH)
                .resizable(false)
                .show_separator_line(false)
                .frame(frame)
                .show(ui, |ui| {
                    scroll::show(ScrollArea::vertical().auto_shrink(false), ui, |ui| show_groups(ui, view));
                });
        }
        if let Some(texts) = texts.as_ref().filter(|_| self.tab == Tab::Rounds) {
            let frame = Frame::NONE.fill(SAND_EDGE).inner_margin(Margin::symmetric(12, 0));
            let bar = Panel::bottom("meet next step").exact_size(height + 14.0).resizable(false).frame(frame);
            bar.show_separator_line(false).show(ui, |ui| self.rounds.next_round.show_bar(ui, view, texts));
        }
        self.news.take_if(|news| !news.show(ui, view));
        on_sand(ui, (self.tab as u8, view.selected), |ui| {
            if let Some(texts) = texts.as_ref().filter(|_| room::is_narrow(ui)) {
                show_group_choice(ui, view, texts);
            }
            self.show_content(ui, view, texts.as_ref());
        });

        let ctx = ui.ctx();
        self.had_menu = ctx.any_popup_open();
        self.entries.show_dialogs(ctx, view);
        if let Some(texts) = &texts {
            self.rounds.show_dialogs(ctx, view, texts);
            self.standings.show_dialogs(ctx, view, texts);
        }
        self.details.take_if(|form| !form.show(ctx, view));
        self.preview.take_if(|preview| !preview.show(ctx, view));
    }

    fn show_content(&mut self, ui: &mut Ui, view: &mut MeetView, texts: Option<&GroupTexts>) {
        match (self.tab, texts) {
            (Tab::Papers, _) => self.papers.show(ui, view, &mut self.details),
            (Tab::Entries, _) | (_, None) => self.entries.show(ui, view),
            (Tab::Rounds, Some(texts)) => self.rounds.show(ui, view, texts),
            (Tab::Standings, Some(texts)) => self.standings.show(ui, view, texts),
            (Tab::ClassTotals, Some(texts)) => class_totals::show(ui, view, texts),
        }
    }
}

/// The rest of the window, as a page that scrolls. Each `place` keeps its own position.
pub fn on_sand(ui: &mut Ui, place: (u8, usize), content: impl FnOnce(&mut Ui)) {
    CentralPanel::default().frame(Frame::NONE).show(ui, |ui| {
        paint_sand(ui.painter(), ui.max_rect(), [SAND, SAND_EDGE]);
        scroll::show(ScrollArea::vertical().id_salt(place).auto_shrink(false), ui, |ui| {
            Frame::NONE.inner_margin(if room::is_narrow(ui) { 6 } else { 10 }).show(ui, |ui| {
                ui.spacing_mut().item_spacing = Vec2::splat(page::GAP);
                content(ui);
            });
        });
    });
}

fn show_tabs(ui: &mut Ui, view: &mut MeetView, chosen: Tab) {
    let mut row = ui.max_rect().shrink2(vec2(4.0, 0.0));
    if !room::is_narrow(ui) {
        let (name, rest) = row.split_left_right_at_x(row.left() + GROUPS_WIDTH + 6.0);
        paint_fitted(ui, name.shrink(8.0), Align2::LEFT_CENTER, &view.meet.name, 17.0, WHITE);
        row = rest;
    }
    let row = row.with_min_y(row.top() + 5.0).with_max_x(row.right().min(row.left() + 600.0));
    for ((tab, key), rect) in TABS.into_iter().zip(controls::cells(row, [0.0; 5])) {
        let is_enabled = !view.meet.groups.is_empty() || matches!(tab, Tab::Entries | Tab::Papers);
        ui.add_enabled_ui(is_enabled, |ui| {
            if show_tab_button(ui, rect, &view.text(key), tab == chosen) {
                view.request(Request::ShowTab(tab));
            }
        });
    }
}

fn show_tab_button(ui: &mut Ui, rect: Rect, label: &str, is_chosen: bool) -> bool {
    let response = ui.interact(rect, ui.scope_id().with(label), Sense::click());
    response.widget_info(|| WidgetInfo {
        selected: Some(is_chosen),
        ..WidgetInfo::labeled(Role::Button, ui.is_enabled(), label)
    });
    let (fill, ink) = match (is_chosen, response.hovered()) {
        (true, _) => (SAND, INK),
        (false, true) => (NAVY, WHITE),
        (false, false) => (BLUE_DEEP, WHITE),
    };
    let corners = CornerRadius { nw: 9, ne: 9, sw: 0, se: 0 };
    ui.painter().rect(rect, corners, fill, (if response.has_focus() { 2.0 } else { 0.0 }, ink), StrokeKind::Inside);
    paint_fitted(
        ui,
        rect.shrink(2.0),
        Align2::CENTER_CENTER,
        label,
        if room::is_narrow(ui) { 14.0 } else { 17.0 },
        ink,
    );
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

fn show_groups(ui: &mut Ui, view: &mut MeetView) {
    for (index, group) in view.meet.groups.iter().enumerate() {
        controls::lazy_row(ui, index, 48.0, |ui, row| {
            let texts = GroupTexts::new(group, view.translator);
            let row = row.with_max_x(row.left() + GROUPS_WIDTH - 18.0);
            if controls::blank_button(ui, row, &texts.title(), Some(index == view.selected))
                .on_hover_text(texts.status())
                .clicked()
            {
                view.request(Request::Select(index));
            }
            let (top, bottom) = row.shrink2(vec2(9.0, 4.0)).split_top_bottom_at_fraction(0.56);
            paint_fitted(ui, top, Align2::LEFT_CENTER, &texts.title(), 16.0, INK);
            paint_fitted(ui, bottom, Align2::LEFT_CENTER, &texts.status(), 13.0, EARTH);
        });
    }
}

/// In place of the list, where there is no room for it.
fn show_group_choice(ui: &mut Ui, view: &mut MeetView, chosen: &GroupTexts) {
    let list =
        ComboBox::from_id_salt("meet groups").width(ui.available_width()).truncate().selected_text(chosen.title());
    let shown = list.show_ui(ui, |ui| {
        for (index, group) in view.meet.groups.iter().enumerate() {
            if ui.selectable_label(index == view.selected, GroupTexts::new(group, view.translator).title()).clicked() {
                view.request(Request::Select(index));
            }
        }
    });
    shown.response.accessible_name(view.text("meet-age"));
}
