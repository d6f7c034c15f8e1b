//! The dialog that chooses a stage's tie-breaks and their order. Each change takes effect at once.

use egui::{Context, Ui};
use shiziqi_play::meet::{Plan, TieBreak};

use super::controls;
use super::texts::{GroupTexts, tie_break_keys};
use super::view::MeetView;
use crate::services::say;
use crate::widgets::{Icon, Paragraph, dialog};

/// Returns whether it stays open.
pub fn show(ctx: &Context, view: &mut MeetView, texts: &GroupTexts, stage: usize) -> bool {
    let plan = texts.group.format.plan(stage);
    let mut order = plan.tie_breaks.clone();
    let title = view.text("meet-tie-breaks-title");
    let (is_closed, is_dismissed) = dialog::modal(ctx, &title, 500.0, |ui| {
        ui.add(Paragraph::new(view.text("meet-tie-breaks-how")));
        let unused = plan.system.tie_breaks().iter().filter(|tie_break| !plan.tie_breaks.contains(tie_break));
        for &tie_break in plan.tie_breaks.iter().chain(unused) {
            ui.push_id(tie_break_keys(tie_break)[0], |ui| show_tie_break(ui, texts, tie_break, &mut order));
        }
        dialog::footer(ui, |ui| {
            let is_closed = dialog::button(ui, &view.text("close"), true);
            if dialog::button(ui, &view.text("meet-usual-order"), false) {
                order = Plan::new(plan.system, plan.rounds).tie_breaks;
            }
            is_closed
        })
    });
    if order != plan.tie_breaks {
        view.edit_group(title, move |group, _| group.format.plan_mut(stage).tie_breaks = order);
    }
    !is_closed && !is_dismissed
}

fn show_tie_break(ui: &mut Ui, texts: &GroupTexts, tie_break: TieBreak, order: &mut Vec<TieBreak>) {
    let [name, definition] = tie_break_keys(tie_break).map(|key| texts.text(key));
    let place = order.iter().position(|&other| other == tie_break);
    controls::row(ui, |ui| {
        let earlier = place.and_then(|place| place.checked_sub(1));
        let later = place.map(|place| place + 1).filter(|&later| later < order.len());
        for (icon, key, other) in [(Icon::Up, "meet-earlier", earlier), (Icon::Down, "meet-later", later)] {
            if controls::icon_button(ui, icon, &say!(texts.translator, key, what = &name), other.is_some())
                && let Some((place, other)) = place.zip(other)
            {
                order.swap(place, other);
            }
        }
        if ui.checkbox(&mut place.is_some(), &name).clicked() {
            order.retain(|&other| other != tie_break);
            order.extend(place.is_none().then_some(tie_break));
        }
    });
    ui.add_space(-4.0);
    ui.add(Paragraph::note(definition));
    ui.add_space(8.0);
}
