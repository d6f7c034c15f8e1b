//! The clocks in the settings menu.

use std::time::Duration;

use egui::{Grid, RadioButton};
use shiziqi_play::TimeControl;

use crate::screens::settings_form::SettingsForm;
use crate::services::Translator;
use crate::widgets::{SideColour, menus};

/// The clocks that have a row of their own, in minutes.
const PLAIN: [u16; 3] = [0, 3, 10];

fn presets() -> impl Iterator<Item = TimeControl> {
    let seconds = Duration::from_secs;
    let with_increment = [(3, 2), (5, 3), (10, 5), (15, 10)]
        .map(|(minutes, increment)| TimeControl::minutes(minutes).with_increment(seconds(increment)));
    let with_byoyomi =
        [(10, 30), (20, 60)].map(|(minutes, period)| TimeControl::minutes(minutes).with_byoyomi(3, seconds(period)));
    [0, 1, 3, 10].map(TimeControl::minutes).into_iter().chain(with_increment).chain(with_byoyomi)
}

/// Adds the row of plain clocks.
pub fn show_row(form: &mut SettingsForm, clocks: &mut [TimeControl; 2]) {
    let options = PLAIN.map(TimeControl::minutes).map(|clock| ([clock; 2], name(clock, form.translator)));
    form.choices("setting-clock", clocks, options.into());
}

/// Adds the cell of all clocks, each for both sides or for one of the `colours`.
pub fn show_more(form: &mut SettingsForm, clocks: &mut [TimeControl; 2], colours: [SideColour; 2]) {
    let label = match *clocks {
        [first, second] if first != second => form.translator.text("clocks-unequal"),
        [both, _] if !PLAIN.map(TimeControl::minutes).contains(&both) => name(both, form.translator),
        _ => form.translator.text("clocks-more"),
    };
    form.submenu(label, |SettingsForm { ui, translator, access, .. }| {
        ui.add_enabled_ui(access.has_extras, |ui| {
            Grid::new("clocks").show(ui, |ui| {
                ui.label(translator.text("clocks-both"));
                for colour in colours {
                    ui.label(translator.colour(colour));
                }
                ui.end_row();
                for preset in presets() {
                    let name = name(preset, translator);
                    ui.radio_value(clocks, [preset; 2], &name);
                    for (clock, colour) in clocks.iter_mut().zip(colours) {
                        let args = [("side", translator.colour(colour).into()), ("clock", name.as_str().into())];
                        let radio = ui.add(RadioButton::new(*clock == preset, ""));
                        if radio.accessible_name(translator.format("clock-of-side", args)).clicked() {
                            *clock = preset;
                        }
                    }
                    ui.end_row();
                }
            });
        });
        menus::note(ui, translator.text("clocks-note"));
    });
}

fn name(clock: TimeControl, translator: &Translator) -> String {
    let minutes = ("minutes", clock.main().as_secs().div_ceil(60).into());
    match clock.byoyomi() {
        Some((periods, period)) => translator
            .format("clock-byoyomi", [minutes, ("periods", periods.into()), ("seconds", period.as_secs().into())]),
        None if clock.increment().is_zero() => translator.format("clock-minutes", [minutes]),
        None => translator.format("clock-increment", [minutes, ("seconds", clock.increment().as_secs().into())]),
    }
}
