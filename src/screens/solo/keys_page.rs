//! The page on which a game's keys are set.

use egui::{Align2, FontId, Key, Painter, Rect, StrokeKind, Ui, vec2};

use super::content::{SoloTool, ToolEntry};
use super::keys::{KeyBindings, is_free, key_name};
use crate::services::{Services, Translator, say};
use crate::widgets::palette::{BUTTON, GROUND, NAVY, RED};
use crate::widgets::{Paragraph, RawKeys, dialog, page};

/// An action has at most so many keys.
const SLOTS: usize = 2;

pub const fn keys_tool<B: KeyBindings>() -> ToolEntry {
    ToolEntry {
        title: "solo-keys",
        blurb: B::BLURB,
        paint: paint_keys,
        open: |_| Box::new(KeysPage::<B> { asking: None, refused: None, changed_too: None }),
    }
}

struct KeysPage<B: KeyBindings> {
    /// The action and the slot that wait for a key.
    asking: Option<(B::Button, usize)>,
    refused: Option<Key>,
    /// The action that the last key was taken from.
    changed_too: Option<B::Button>,
}

impl<B: KeyBindings> SoloTool for KeysPage<B> {
    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> bool {
        let before = services.game_settings.get::<B>();
        let mut bindings = before.clone();
        let translator = &services.translator;
        let is_open = page::show(ui.ctx(), &translator.text("solo-keys"), &translator.text("close"), |ui| {
            page::card(ui, |ui| self.show_keys(ui, &bindings, translator));
            bindings.show_more(ui, translator);
            if page::button(ui, &translator.text("solo-reset"), false) {
                bindings.reset();
            }
        });
        self.ask(ui, &mut bindings, translator);
        if bindings != before {
            services.game_settings.set(bindings);
        }
        is_open
    }
}

impl<B: KeyBindings> KeysPage<B> {
    fn show_keys(&mut self, ui: &mut Ui, bindings: &B, translator: &Translator) {
        ui.spacing_mut().item_spacing.y = 2.0;
        for &(button, name) in B::ACTIONS {
            let action = translator.text(name);
            ui.columns(SLOTS + 1, |columns| {
                columns[0].add_space(7.0);
                columns[0].add(Paragraph::new(&action));
                let keys = bindings.keys(button);
                for (slot, ui) in columns[1..].iter_mut().enumerate().take(keys.len() + 1) {
                    let label =
                        keys.get(slot).map_or(translator.text("solo-add-key"), |&key| key_name(key, translator));
                    let name = say!(translator, "solo-control", action = action.as_str(), keys = label.as_str());
                    if page::wide_button(ui, &label, false).accessible_name(name).clicked() {
                        *self = Self { asking: Some((button, slot)), refused: None, changed_too: None };
                    }
                }
            });
        }
        if let Some(button) = self.changed_too {
            let action = B::action_name(button, translator);
            let keys = bindings.key_names(button, translator);
            ui.add(Paragraph::new(say!(translator, "solo-key-moved", action = action, keys = keys)).colour(RED));
        }
    }

    fn ask(&mut self, ui: &Ui, bindings: &mut B, translator: &Translator) {
        let Some((button, slot)) = self.asking else { return };
        let offered = Key::ALL.iter().copied().filter(|&key| key != Key::Escape).collect();
        let pressed =
            RawKeys::take(ui.ctx(), offered).into_iter().find(|change| change.is_down).map(|change| change.key);
        let (is_cancelled, is_dismissed) = dialog::modal(ui.ctx(), &B::action_name(button, translator), 340.0, |ui| {
            ui.add(Paragraph::new(translator.text("solo-press-key")));
            if let Some(key) = self.refused {
                ui.add(Paragraph::new(say!(translator, "solo-key-taken", key = key.name())).colour(RED));
            }
            dialog::footer(ui, |ui| dialog::button(ui, &translator.text("cancel"), false))
        });
        self.refused = pressed.or(self.refused);
        let key = pressed.filter(|&key| is_free(key));
        if let Some(key) = key {
            self.changed_too = bindings.button(key).filter(|&other| other != button);
            bindings.bind(button, slot, key);
        }
        if key.is_some() || is_cancelled || is_dismissed {
            self.asking = None;
        }
        if pressed.is_some() {
            ui.ctx().request_repaint();
        }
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
