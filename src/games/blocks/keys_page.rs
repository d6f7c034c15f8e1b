//! The page on which the keys and their repeat are set.

use egui::{Align2, FontId, Key, Painter, Rect, Slider, StrokeKind, Ui, vec2};
use shiziqi_rules::blocks::Button;
use shiziqi_rules::solo::TICKS_PER_SECOND;

use super::preferences::{Preferences, SLOTS, action_key, is_free, key_name};
use crate::screens::solo::{SoloTool, ToolEntry};
use crate::services::{Services, Translator, say};
use crate::widgets::palette::{BUTTON, GROUND, NAVY, RED};
use crate::widgets::{Paragraph, RawKeys, dialog, page};

pub const TOOL: ToolEntry = ToolEntry {
    title: "blocks-keys",
    blurb: "blocks-keys-blurb",
    paint: paint_keys,
    open: |_| Box::new(KeysPage::default()),
};

#[derive(Default)]
struct KeysPage {
    /// The action and the slot that wait for a key.
    asking: Option<(Button, usize)>,
    refused: Option<Key>,
    /// The action that the last key was taken from.
    changed_too: Option<Button>,
}

impl SoloTool for KeysPage {
    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> bool {
        let before = Preferences::of(services);
        let mut preferences = before.clone();
        let translator = &services.translator;
        let is_open = page::show(ui.ctx(), &translator.text("blocks-keys"), &translator.text("close"), |ui| {
            page::card(ui, |ui| self.show_keys(ui, &preferences, translator));
            page::card(ui, |ui| show_repeat(ui, &mut preferences, translator));
            if page::button(ui, &translator.text("blocks-reset"), false) {
                let Preferences { preview, ghost, always_hint, .. } = preferences;
                preferences = Preferences::default();
                (preferences.preview, preferences.ghost, preferences.always_hint) = (preview, ghost, always_hint);
            }
        });
        self.ask(ui, &mut preferences, translator);
        if preferences != before {
            services.game_settings.set(preferences);
        }
        is_open
    }
}

impl KeysPage {
    fn show_keys(&mut self, ui: &mut Ui, preferences: &Preferences, translator: &Translator) {
        ui.spacing_mut().item_spacing.y = 2.0;
        for button in Button::ALL {
            let action = translator.text(action_key(button));
            ui.columns(SLOTS + 1, |columns| {
                columns[0].add_space(7.0);
                columns[0].add(Paragraph::new(&action));
                let keys: Vec<Key> = preferences.keys(button).collect();
                for (slot, ui) in columns[1..].iter_mut().enumerate().take(keys.len() + 1) {
                    let label =
                        keys.get(slot).map_or(translator.text("blocks-add-key"), |&key| key_name(key, translator));
                    let name = say!(translator, "blocks-control", action = action.as_str(), keys = label.as_str());
                    if page::wide_button(ui, &label, false).accessible_name(name).clicked() {
                        *self = Self { asking: Some((button, slot)), ..Self::default() };
                    }
                }
            });
        }
        if let Some(button) = self.changed_too {
            let action = translator.text(action_key(button));
            let keys = preferences.key_names(button, translator);
            ui.add(Paragraph::new(say!(translator, "blocks-key-moved", action = action, keys = keys)).colour(RED));
        }
    }

    fn ask(&mut self, ui: &Ui, preferences: &mut Preferences, translator: &Translator) {
        let Some((button, slot)) = self.asking else { return };
        let offered = Key::ALL.iter().copied().filter(|&key| key != Key::Escape).collect();
        let pressed =
            RawKeys::take(ui.ctx(), offered).into_iter().find(|change| change.is_down).map(|change| change.key);
        let (is_cancelled, is_dismissed) = dialog::modal(ui.ctx(), &translator.text(action_key(button)), 340.0, |ui| {
            ui.add(Paragraph::new(translator.text("blocks-press-key")));
            if let Some(key) = self.refused {
                ui.add(Paragraph::new(say!(translator, "blocks-key-taken", key = key.name())).colour(RED));
            }
            dialog::footer(ui, |ui| dialog::button(ui, &translator.text("cancel"), false))
        });
        self.refused = pressed.or(self.refused);
        let key = pressed.filter(|&key| is_free(key));
        if let Some(key) = key {
            self.changed_too = preferences.button(key).filter(|&other| other != button);
            preferences.bind(button, slot, key);
        }
        if key.is_some() || is_cancelled || is_dismissed {
            self.asking = None;
        }
        if pressed.is_some() {
            ui.ctx().request_repaint();
        }
    }
}

fn show_repeat(ui: &mut Ui, preferences: &mut Preferences, translator: &Translator) {
    let repeat = &mut preferences.repeat;
    for (key, ticks, range) in
        [("blocks-delay", &mut repeat.delay, 3..=30), ("blocks-interval", &mut repeat.interval, 0..=12)]
    {
        let milliseconds = (f64::from(*ticks) * 1000.0 / f64::from(TICKS_PER_SECOND)).round();
        let label = say!(translator, key, ms = milliseconds);
        ui.add(Paragraph::new(&label));
        ui.spacing_mut().slider_width = ui.available_width().min(420.0);
        ui.add(Slider::new(ticks, range).show_value(false).trailing_fill(true)).accessible_name(label);
    }
}

fn paint_keys(painter: &Painter, rect: Rect) {
    painter.rect_filled(rect, 10.0, GROUND);
    let side = rect.width() * 0.3;
    for (arrow, across, down) in [("↑", 0.0, -0.5), ("←", -1.0, 0.5), ("↓", 0.0, 0.5), ("→", 1.0, 0.5)] {
        let key = Rect::from_center_size(rect.center() + vec2(across, down) * side, vec2(side, side) * 0.92);
        painter.rect(key, 4.0, BUTTON, (1.0, NAVY), StrokeKind::Inside);
        painter.text(key.center(), Align2::CENTER_CENTER, arrow, FontId::proportional((side * 0.66).round()), NAVY);
    }
}
