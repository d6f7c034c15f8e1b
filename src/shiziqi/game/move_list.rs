//! The list of moves beside the board. Looking back through it changes nothing in the game.

use egui::{Align, Button, Frame, Key, Margin, Panel, ScrollArea, Ui, vec2};
use shiziqi_rules::shiziqi::{Move, Position, Shiziqi, Side};

use crate::look::Icon;
use crate::look::palette::{EARTH, INK, PAPER, WHITE};
use crate::shell::{Shell, menus};
use crate::shiziqi::sound_of;

const WIDTH: f32 = 176.0;
const ROW_HEIGHT: f32 = 26.0;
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
    /// `whole` includes undone moves, and `current` is how many of its moves stand. `arrows_free` is whether the left
    /// and right keys are not needed on the board.
    pub fn show(&mut self, ui: &mut Ui, whole: &Shiziqi, current: usize, arrows_free: bool, shell: &Shell) {
        let (now, last, shown) = (
            ui.input(|input| input.time),
            whole.moves().len(),
            self.viewing.unwrap_or(current).min(whole.moves().len()),
        );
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
                order = self.rows(ui, whole, current, shell).or(order);
            });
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
            shell.play(sound_of(whole.moves()[shown]));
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
    fn rows(&mut self, ui: &mut Ui, whole: &Shiziqi, current: usize, shell: &Shell) -> Option<Order> {
        let (shown, mut chosen) = (self.viewing.unwrap_or(current), None);
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (0.0, ROW_HEIGHT);
        ui.spacing_mut().button_padding = vec2(24.0, 0.0);
        ScrollArea::vertical().auto_shrink(false).animated(false).show_rows(
            ui,
            ROW_HEIGHT,
            whole.positions().len(),
            |ui, rows| {
                if self.followed.replace(shown) != Some(shown) {
                    let top = ui.cursor().min + vec2(0.0, (shown as f32 - rows.start as f32) * ROW_HEIGHT);
                    ui.scroll_to_rect(egui::Rect::from_min_size(top, vec2(1.0, ROW_HEIGHT)), Some(Align::Center));
                }
                for ply in rows {
                    let made = ply.checked_sub(1).map(|before| (whole.positions()[before], whole.moves()[before]));
                    if row(ui, ply, made, [ply == shown, ply > current], shell) {
                        chosen = Some(Order::Show(ply));
                    }
                }
            },
        );
        chosen
    }
}

/// Returns whether it was clicked. An undone move is in brackets.
fn row(ui: &mut Ui, ply: usize, made: Option<(Position, Move)>, [shown, undone]: [bool; 2], shell: &Shell) -> bool {
    let text = match made {
        Some((_, step)) if undone => format!("({ply}. {step})"),
        Some((_, step)) => format!("{ply}. {step}"),
        None => shell.words.say("list-start"),
    };
    let text = egui::RichText::new(text).size(14.0).color(if undone { EARTH } else { INK });
    let button = Button::selectable(shown, text).wrap_mode(egui::TextWrapMode::Extend).right_text(());
    let response = ui.add(button.min_size(vec2(ui.available_width(), ROW_HEIGHT)));
    if let Some((before, _)) = made {
        let stone = if before.turn() == Side::Black { INK } else { WHITE };
        ui.painter().circle(response.rect.left_center() + vec2(12.0, 0.0), 5.5, stone, (1.0, INK));
    }
    if shown {
        ui.painter().rect_stroke(response.rect, 6.0, (1.5, INK), egui::StrokeKind::Inside);
    }
    response.clicked()
}
