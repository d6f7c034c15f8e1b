//! The short scene over the board when a game ends or a puzzle is solved.

use egui::emath::easing::{back_out, cubic_out};
use egui::{
    Align, Align2, Area, Button, Context, Frame, Id, Key, Layout, Order, Rect, Sense, Ui, UiBuilder, Vec2, vec2,
};
use shiziqi_ai::Step;

use super::celebration::{paint_confetti, paint_rays, paint_stairs, paint_star};
use super::character::Character;
use super::face::{Mood, paint_face};
use super::icon::Icon;
use super::palette::{BLUE_DEEP, EARTH, GOLD, GREEN, PAPER, PAPER_EDGE};
use super::paragraph::Paragraph;
use super::{menus, motion, page};

const WIDTH: f32 = 390.0;
/// On a narrower board the card has only its headline and its first button.
const MIN_FULL_WIDTH: f32 = 330.0;
/// The last move is seen before the card comes. The tunes wait as long.
const DELAY: f64 = 0.5;
const DROP_SECONDS: f64 = 0.3;
/// The confetti flies for this long. After that the scene needs no more frames.
const SECONDS: f64 = 2.0;

pub struct Moment<C> {
    /// Who reacts, if anyone.
    pub face: Option<(Character, Mood)>,
    pub headline: String,
    pub sentence: String,
    pub is_festive: bool,
    pub reward: Option<Reward>,
    /// What to do next, the most natural first.
    pub buttons: Vec<(C, String)>,
    /// The name of the button that puts the card away.
    pub dismiss: String,
}

pub enum Reward {
    /// So many of three.
    Stars(u8),
    /// A higher step than ever before, and a sentence about it.
    Step(Step, String),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum MomentState {
    #[default]
    None,
    Due,
    /// It began then, and its card has not come yet.
    Begun(f64),
    Shown(f64),
}

impl MomentState {
    pub fn age(self, ctx: &Context) -> f64 {
        if let Self::Begun(since) | Self::Shown(since) = self { ctx.input(|input| input.time) - since } else { 0.0 }
    }
}

impl<C> Moment<C> {
    /// Shows the card on the half of `board` that `subject` is not in. It blocks nothing, and Enter presses its first button.
    pub fn show(self, ui: &Ui, board: Rect, subject: Option<f32>, state: &mut MomentState) -> Option<C> {
        let ctx = ui.ctx();
        let now = ctx.input(|input| input.time);
        if *state == MomentState::Due {
            *state = MomentState::Begun(now);
        }
        let (MomentState::Begun(since) | MomentState::Shown(since)) = *state else { return None };
        if now < since + DELAY {
            ctx.request_repaint_after_secs((since + DELAY - now) as f32);
            return None;
        }
        let progress = motion::progress(ctx, since + DELAY, SECONDS);
        let (align, inward) = match subject.is_some_and(|height| height < board.center().y) {
            true => (Align2::CENTER_BOTTOM, Vec2::UP),
            false => (Align2::CENTER_TOP, Vec2::DOWN),
        };
        let drop = 14.0 * back_out(motion::progress(ctx, since + DELAY, DROP_SECONDS)) - 6.0;
        let area = Area::new(Id::unique("moment")).order(Order::Middle).pivot(align).sense(Sense::CLICK);
        if self.is_festive && progress < 1.0 {
            paint_confetti(&ui.painter().with_clip_rect(board), board, progress);
        }
        let shown = area.fixed_pos(align.pos_in_rect(&board) + inward * drop).show(ctx, |ui| {
            let edge = if self.is_festive { GOLD } else { PAPER_EDGE };
            let frame = Frame::window(ui.style()).fill(PAPER).stroke((3.0, edge)).corner_radius(18).inner_margin(10);
            let card = frame.show(ui, |ui| {
                ui.set_width(WIDTH.min(board.width() - 12.0) - 26.0);
                let is_new = !ui.is_sizing_pass()
                    && std::mem::replace(state, MomentState::Shown(since)) != MomentState::Shown(since);
                let takes_focus = is_new && menus::shortcuts_are_live(ui) && !ctx.any_popup_open();
                self.fill(ui, board.width() >= MIN_FULL_WIDTH, takes_focus, cubic_out(progress))
            });
            card.inner
        });
        let (chosen, is_dismissed) = shown.inner;
        if is_dismissed || (!ctx.any_popup_open() && menus::pressed(ui, Key::Escape)) {
            *state = MomentState::None;
            ctx.request_repaint();
        }
        chosen
    }

    /// Returns what was chosen, and whether the card was put away.
    fn fill(mut self, ui: &mut Ui, is_full: bool, takes_focus: bool, progress: f32) -> (Option<C>, bool) {
        ui.spacing_mut().item_spacing.y = 3.0;
        let corner = Rect::from_min_size(ui.max_rect().right_top() - vec2(26.0, 2.0), Vec2::splat(28.0));
        ui.horizontal_top(|ui| {
            if let Some((character, mood)) = self.face {
                let (_, rect) = ui.allocate_space(Vec2::splat(if is_full { 88.0 } else { 34.0 }));
                if self.is_festive && is_full {
                    paint_rays(ui.painter(), rect.center(), 46.0, progress);
                }
                paint_face(ui.painter(), rect.shrink(if is_full { 9.0 } else { 0.0 }), character, mood);
            }
            ui.vertical(|ui| self.show_words(ui, is_full, progress));
        });

        self.buttons.truncate(if is_full { 2 } else { 1 });
        ui.add_space(3.0);
        let chosen = ui.columns(self.buttons.len().max(1), |columns| {
            let mut chosen = None;
            for (at, ((command, label), ui)) in self.buttons.into_iter().zip(columns).enumerate() {
                let button = page::wide_button(ui, &label, at == 0);
                if takes_focus && at == 0 {
                    button.request_focus();
                }
                if button.clicked() {
                    chosen = Some(command);
                }
            }
            chosen
        });
        let mut corner_ui = ui.new_child(UiBuilder::new().max_rect(corner).layout(Layout::top_down(Align::Min)));
        corner_ui.spacing_mut().button_padding = Vec2::ZERO;
        let close = corner_ui
            .add(Button::new(()).frame_when_inactive(false).min_size(corner.size()))
            .accessible_name(&self.dismiss);
        Icon::Cross.paint(ui.painter(), close.rect.center(), EARTH);
        (chosen, close.on_hover_text(&self.dismiss).clicked())
    }

    fn show_words(&self, ui: &mut Ui, is_full: bool, progress: f32) {
        ui.scope(|ui| {
            ui.set_max_width(ui.available_width() - 26.0);
            ui.add(Paragraph::new(&self.headline).size(if is_full { 27.0 } else { 17.0 }).colour(BLUE_DEEP));
        });
        if is_full && !self.sentence.is_empty() {
            ui.add(Paragraph::new(&self.sentence).size(16.0));
        }
        match &self.reward {
            Some(Reward::Stars(stars)) => {
                let side = if is_full { 38.0 } else { 22.0 };
                let (_, row) = ui.allocate_space(vec2(3.0 * side, side));
                for star in 0..3_u8 {
                    let grown = back_out((progress * 3.5 - f32::from(star)).clamp(0.0, 1.0));
                    let centre = row.left_center() + vec2(side * (f32::from(star) + 0.5), 0.0);
                    paint_star(ui.painter(), centre, side * 0.48, false);
                    if star < *stars && grown > 0.1 {
                        paint_star(ui.painter(), centre, side * 0.48 * grown, true);
                    }
                }
            }
            Some(Reward::Step(step, sentence)) => {
                ui.add(Paragraph::new(sentence).size(if is_full { 16.0 } else { 14.0 }).colour(GREEN));
                let (_, row) = ui.allocate_space(vec2(ui.available_width(), if is_full { 30.0 } else { 14.0 }));
                paint_stairs(ui.painter(), row, progress * f32::from(step.number()));
            }
            None => {}
        }
    }
}
