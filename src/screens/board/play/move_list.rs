//! The list of moves beside the board. Looking back through it changes nothing in the game.

use egui::{Align, Button, Frame, Key, Margin, Panel, RichText, ScrollArea, Ui, vec2};
use shiziqi_play::Record;

use crate::screens::board::board_game::BoardGame;
use crate::screens::replay::{Autoplay, Navigation, game_after};
use crate::services::Services;
use crate::widgets::Paragraph;
use crate::widgets::palette::{EARTH, INK, PAPER};
use crate::widgets::{Icon, SideColour, menus, room};

const WIDTH: f32 = 176.0;
const ROW_HEIGHT: f32 = 26.0;
const COMMENT_HEIGHT: f32 = 94.0;
/// More of a comment would be slow to lay out. The rest is still kept and saved.
const MAX_COMMENT_CHARS: usize = 5000;

#[derive(Default)]
pub struct MoveList {
    /// How many moves the board shows, while that is not where the game stands.
    pub viewing: Option<usize>,
    autoplay: Autoplay,
    /// The row that was last scrolled to.
    followed: Option<usize>,
}

impl MoveList {
    /// Lists undone moves too. `current` is how many stand, and `arrows_free` whether the board has no use for the arrows.
    pub fn show<G: BoardGame>(
        &mut self,
        ui: &mut Ui,
        record: &Record<G>,
        current: usize,
        arrows_free: bool,
        services: &Services,
    ) {
        let last = record.actions().count();
        let shown = self.viewing.unwrap_or(current).min(last);
        let mut keys = vec![
            (Key::Home, Navigation::GoTo(0)),
            (Key::PageUp, Navigation::GoTo(shown.saturating_sub(1))),
            (Key::PageDown, Navigation::GoTo(shown + 1)),
            (Key::End, Navigation::GoTo(last)),
            (Key::P, Navigation::TogglePlay),
        ];
        if arrows_free && services.settings.show_moves {
            keys.extend([(Key::ArrowLeft, keys[1].1), (Key::ArrowRight, keys[2].1)]);
        }
        let mut command = keys.into_iter().find(|&(key, _)| menus::pressed(ui, key)).map(|(_, command)| command);
        if services.settings.show_moves && room::is_narrow(ui) {
            // There is no room for a list beside the board. The panel names the move that is viewed.
            let frame = Frame::NONE.fill(PAPER).inner_margin(Margin::symmetric(8, 3));
            Panel::bottom("move controls").resizable(false).frame(frame).show(ui, |ui| {
                command = self.controls(ui, shown, last, services).or(command);
            });
        } else if services.settings.show_moves {
            let frame = Frame::NONE.fill(PAPER).inner_margin(Margin::same(8));
            Panel::right("moves").exact_size(WIDTH).resizable(false).frame(frame).show(ui, |ui| {
                command = self.controls(ui, shown, last, services).or(command);
                command = self.rows(ui, &entries(record, services), current, services).or(command);
            });
        }
        if !record.notes().comments.is_empty() {
            show_comment(ui, record.notes().comment(shown), shown, services);
        }

        let ply = self.autoplay.advance(ui, command, shown, last);
        self.viewing = (ply != current).then_some(ply);
        if ply == shown + 1
            && let Some(action) = record.actions().nth(shown)
        {
            services.play(game_after(record, ply).sound(action));
        }
    }

    fn controls(&self, ui: &mut Ui, shown: usize, last: usize, services: &Services) -> Option<Navigation> {
        let play = self.autoplay.button();
        let mut chosen = None;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.spacing_mut().button_padding.x = 0.0;
            for ((key, icon), command, enabled) in [
                (("step-first", Icon::First), Navigation::GoTo(0), shown > 0),
                (("step-back", Icon::Back), Navigation::GoTo(shown.saturating_sub(1)), shown > 0),
                (play, Navigation::TogglePlay, last > 0),
                (("step-forward", Icon::Forward), Navigation::GoTo(shown + 1), shown < last),
                (("step-last", Icon::Last), Navigation::GoTo(last), shown < last),
            ] {
                let label = services.translator.text(key);
                let button =
                    ui.add_enabled(enabled, Button::new(()).min_size(vec2(29.0, 30.0))).accessible_name(&label);
                icon.paint(ui.painter(), button.rect.center(), INK.gamma_multiply(if enabled { 1.0 } else { 0.35 }));
                if button.on_hover_text(label).clicked() {
                    chosen = Some(command);
                }
            }
        });
        chosen
    }

    /// Row 0 is the start, and each other is the position after that move.
    fn rows(
        &mut self,
        ui: &mut Ui,
        entries: &[(SideColour, String)],
        current: usize,
        services: &Services,
    ) -> Option<Navigation> {
        let shown = self.viewing.unwrap_or(current);
        let mut chosen = None;
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = ROW_HEIGHT;
        ui.spacing_mut().button_padding = vec2(24.0, 0.0);
        ScrollArea::vertical().auto_shrink(false).animated(false).show_rows(
            ui,
            ROW_HEIGHT,
            entries.len() + 1,
            |ui, rows| {
                if self.followed.replace(shown) != Some(shown) {
                    let top = ui.cursor().min + vec2(0.0, (shown as f32 - rows.start as f32) * ROW_HEIGHT);
                    ui.scroll_to_rect(egui::Rect::from_min_size(top, vec2(1.0, ROW_HEIGHT)), Some(Align::Center));
                }
                for ply in rows {
                    let made = ply.checked_sub(1).map(|before| &entries[before]);
                    if row(ui, made, [ply == shown, ply > current], services) {
                        chosen = Some(Navigation::GoTo(ply));
                    }
                }
            },
        );
        chosen
    }
}

/// The strip is there for the whole of a record that has comments, so that the board keeps its size.
fn show_comment(ui: &mut Ui, comment: Option<&str>, ply: usize, services: &Services) {
    let frame = Frame::NONE.fill(PAPER).inner_margin(Margin::symmetric(10, 6));
    let height = COMMENT_HEIGHT.min(ui.available_height() * 0.25);
    Panel::bottom("comment").exact_size(height).resizable(false).frame(frame).show(ui, |ui| {
        let text = match comment {
            Some(comment) => Paragraph::new(comment.chars().take(MAX_COMMENT_CHARS).collect::<String>()).size(14.0),
            None => Paragraph::note(services.translator.text("no-comment")),
        };
        ScrollArea::vertical().id_salt(ply).min_scrolled_height(0.0).auto_shrink(false).show(ui, |ui| ui.add(text));
    });
}

/// Each action's colour and text.
fn entries<G: BoardGame>(record: &Record<G>, services: &Services) -> Vec<(SideColour, String)> {
    let mut game = record.start().clone();
    let mut entries = Vec::new();
    for (ply, action) in record.actions().enumerate() {
        let entry = (game.colour_to_move(), game.list_entry(action, ply, services));
        if game.replay(action).is_err() {
            break;
        }
        entries.push(entry);
    }
    entries
}

/// Returns whether it was clicked. An undone move is in brackets.
fn row(ui: &mut Ui, made: Option<&(SideColour, String)>, [shown, undone]: [bool; 2], services: &Services) -> bool {
    let text = match made {
        Some((_, text)) if undone => format!("({text})"),
        Some((_, text)) => text.clone(),
        None => services.translator.text("list-start"),
    };
    let text = RichText::new(text).size(14.0).color(if undone { EARTH } else { INK });
    let button = Button::selectable(shown, text).wrap_mode(egui::TextWrapMode::Extend).right_text(());
    let response = ui.add(button.min_size(vec2(ui.available_width(), ROW_HEIGHT)));
    if let Some((colour, _)) = made {
        ui.painter().circle(response.rect.left_center() + vec2(12.0, 0.0), 5.5, colour.colour, (1.0, INK));
    }
    if shown {
        ui.painter().rect_stroke(response.rect, 6.0, (1.5, INK), egui::StrokeKind::Inside);
    }
    response.clicked()
}
