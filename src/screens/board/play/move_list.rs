//! The list of moves beside the board. Looking back through it changes nothing in the game.

use egui::{Align, Button, Frame, Key, Margin, Panel, RichText, ScrollArea, Ui, vec2};
use shiziqi_play::Record;

use crate::screens::board::board_game::BoardGame;
use crate::services::{Shell, menus};
use crate::widgets::palette::{EARTH, INK, PAPER};
use crate::widgets::{Hue, Icon};

const WIDTH: f32 = 176.0;
const ROW_HEIGHT: f32 = 26.0;
const COMMENT_HEIGHT: f32 = 94.0;
/// Any more would be slow to lay out. It is still kept and saved.
const LONGEST_COMMENT: usize = 5000;
/// Seconds from one move to the next in autoplay.
const BEAT: f64 = 0.9;

#[derive(Default)]
pub struct MoveList {
    /// How many moves the board shows, while that is not where the game stands.
    pub viewing: Option<usize>,
    /// When autoplay next steps.
    next_beat: Option<f64>,
    /// The row that was last scrolled to.
    followed: Option<usize>,
}

#[derive(Clone, Copy)]
enum Order {
    Show(usize),
    Autoplay,
}

impl MoveList {
    /// Undone moves are listed too, and `current` is how many stand.
    pub fn show<G: BoardGame>(
        &mut self,
        ui: &mut Ui,
        record: &Record<G>,
        current: usize,
        arrows_free: bool,
        shell: &Shell,
    ) {
        let (now, last) = (ui.input(|input| input.time), record.actions().count());
        let shown = self.viewing.unwrap_or(current).min(last);
        let mut keys = vec![
            (Key::Home, Order::Show(0)),
            (Key::PageUp, Order::Show(shown.saturating_sub(1))),
            (Key::PageDown, Order::Show(shown + 1)),
            (Key::End, Order::Show(last)),
            (Key::P, Order::Autoplay),
        ];
        if arrows_free && shell.settings.show_moves {
            keys.extend([(Key::ArrowLeft, keys[1].1), (Key::ArrowRight, keys[2].1)]);
        }
        let mut order = keys.into_iter().find(|&(key, _)| menus::pressed(ui, key)).map(|(_, order)| order);
        if shell.settings.show_moves {
            let frame = Frame::NONE.fill(PAPER).inner_margin(Margin::same(8));
            Panel::right("moves").exact_size(WIDTH).resizable(false).frame(frame).show(ui, |ui| {
                order = self.controls(ui, shown, last, shell).or(order);
                order = self.rows(ui, &entries(record, shell), current, shell).or(order);
            });
        }
        if !record.notes().comments.is_empty() {
            show_comment(ui, record.notes().comment(shown), shown, shell);
        }

        let next = match order {
            Some(Order::Show(ply)) => (ply.min(last), None),
            Some(Order::Autoplay) if self.next_beat.is_some() => (shown, None),
            Some(Order::Autoplay) => (if shown == last { 0 } else { shown }, Some(now + BEAT)),
            None if self.next_beat.is_some_and(|beat| now >= beat) => ((shown + 1).min(last), Some(now + BEAT)),
            None => (shown, self.next_beat),
        };
        (self.viewing, self.next_beat) = (Some(next.0).filter(|&ply| ply != current), next.1.filter(|_| next.0 < last));
        if next.0 == shown + 1 {
            let mut game = record.start().clone();
            let last = record.actions().take(next.0).filter(|&action| game.replay(action).is_ok()).last();
            last.into_iter().for_each(|action| shell.play(game.sound(action)));
        }
        if next.0 != shown || order.is_some() {
            ui.ctx().request_repaint();
        }
        self.next_beat.into_iter().for_each(|beat| ui.ctx().request_repaint_after_secs((beat - now) as f32));
    }

    fn controls(&self, ui: &mut Ui, shown: usize, last: usize, shell: &Shell) -> Option<Order> {
        let play = if self.next_beat.is_some() { ("autoplay-stop", Icon::Pause) } else { ("autoplay", Icon::Play) };
        let mut chosen = None;
        ui.horizontal(|ui| {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (3.0, 0.0);
            for ((key, icon), order, enabled) in [
                (("step-first", Icon::First), Order::Show(0), shown > 0),
                (("step-back", Icon::Back), Order::Show(shown.saturating_sub(1)), shown > 0),
                (play, Order::Autoplay, last > 0),
                (("step-forward", Icon::Forward), Order::Show(shown + 1), shown < last),
                (("step-last", Icon::Last), Order::Show(last), shown < last),
            ] {
                let label = shell.words.say(key);
                let button =
                    ui.add_enabled(enabled, Button::new(()).min_size(vec2(29.0, 30.0))).accessible_name(&label);
                icon.paint(ui.painter(), button.rect.center(), INK.gamma_multiply(if enabled { 1.0 } else { 0.35 }));
                chosen = button.on_hover_text(label).clicked().then_some(order).or(chosen);
            }
        });
        chosen
    }

    /// Row 0 is the start, and each other is the position after that move.
    fn rows(&mut self, ui: &mut Ui, entries: &[(Hue, String)], current: usize, shell: &Shell) -> Option<Order> {
        let (shown, mut chosen) = (self.viewing.unwrap_or(current), None);
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (0.0, ROW_HEIGHT);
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
                    if row(ui, made, [ply == shown, ply > current], shell) {
                        chosen = Some(Order::Show(ply));
                    }
                }
            },
        );
        chosen
    }
}

/// The strip is there for the whole of a record that has comments, so that the board keeps its size.
fn show_comment(ui: &mut Ui, comment: Option<&str>, ply: usize, shell: &Shell) {
    let frame = Frame::NONE.fill(PAPER).inner_margin(Margin::symmetric(10, 6));
    Panel::bottom("comment").exact_size(COMMENT_HEIGHT).resizable(false).frame(frame).show(ui, |ui| {
        let text = match comment {
            Some(comment) => RichText::new(comment.chars().take(LONGEST_COMMENT).collect::<String>()).size(14.0),
            None => RichText::new(shell.words.say("no-comment")).size(14.0).weak(),
        };
        ScrollArea::vertical().id_salt(ply).auto_shrink(false).show(ui, |ui| ui.label(text));
    });
}

fn entries<G: BoardGame>(record: &Record<G>, shell: &Shell) -> Vec<(Hue, String)> {
    let mut game = record.start().clone();
    let entry = |action| Some(game.list_entry(action, shell)).filter(|_| game.replay(action).is_ok());
    record.actions().map_while(entry).collect()
}

/// Returns whether it was clicked. An undone move is in brackets.
fn row(ui: &mut Ui, made: Option<&(Hue, String)>, [shown, undone]: [bool; 2], shell: &Shell) -> bool {
    let text = match made {
        Some((_, text)) if undone => format!("({text})"),
        Some((_, text)) => text.clone(),
        None => shell.words.say("list-start"),
    };
    let text = RichText::new(text).size(14.0).color(if undone { EARTH } else { INK });
    let button = Button::selectable(shown, text).wrap_mode(egui::TextWrapMode::Extend).right_text(());
    let response = ui.add(button.min_size(vec2(ui.available_width(), ROW_HEIGHT)));
    if let Some((colour, _)) = made {
        ui.painter().circle(response.rect.left_center() + vec2(12.0, 0.0), 5.5, colour.paint(), (1.0, INK));
    }
    if shown {
        ui.painter().rect_stroke(response.rect, 6.0, (1.5, INK), egui::StrokeKind::Inside);
    }
    response.clicked()
}
