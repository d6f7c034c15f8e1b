//! The bar below the board: the Pass button and word of a pass, or a count's sums with its two answers.

use egui::accesskit::Role;
use egui::{Align2, Color32, CursorIcon, Id, Rect, Sense, StrokeKind, Ui, WidgetInfo, vec2};
use shiziqi_rules::go::{Count, Go, Move};
use shiziqi_rules::{Game, Side};

use crate::games::go::sums;
use crate::services::Translator;
use crate::widgets::paint_fitted;
use crate::widgets::palette::{EARTH, GOLD, GOLD_LIGHT, INK, NAVY, PAPER, PAPER_EDGE, WHITE};
use crate::widgets::panel::describe;

const PLAYING_HEIGHT: f32 = 38.0;
const COUNTING_HEIGHT: f32 = 76.0;
const MAX_WIDTH: f32 = 560.0;
/// In less than this, a sum has only its numbers.
const WORDED_SUM_WIDTH: f32 = 250.0;
const GAP: f32 = 6.0;

pub struct Bar<'a> {
    pub game: &'a Go,
    pub count: Option<&'a Count>,
    /// The move that accepts the count, once there is one.
    pub acceptance: Option<Move>,
    pub is_playable: bool,
    pub translator: &'a Translator,
}

/// Splits the yellow area into the board's part and the bar's.
pub fn split(area: Rect, game: &Go) -> (Rect, Rect) {
    let height = if game.is_counting() || game.dead().is_some() { COUNTING_HEIGHT } else { PLAYING_HEIGHT };
    let (board, bar) = area.split_top_bottom_at_y(area.bottom() - height);
    let size = vec2((bar.width() - 2.0 * GAP).min(MAX_WIDTH), height - GAP);
    (board, Align2::CENTER_TOP.align_size_within_rect(size, bar))
}

impl Bar<'_> {
    /// Returns the move whose button was pressed.
    pub fn show(&self, ui: &Ui, rect: Rect) -> Option<Move> {
        if self.game.is_counting() || self.count.is_some() {
            self.show_count(ui, rect)
        } else if self.game.outcome().is_none() && self.game.marked().is_empty() {
            self.show_pass(ui, rect)
        } else {
            None
        }
    }

    fn show_pass(&self, ui: &Ui, rect: Rect) -> Option<Move> {
        let (notice, place) = rect.split_left_right_at_x(rect.right() - button_width(rect));
        let has_passed = self.game.follows_a_pass();
        if has_passed {
            let notice = notice.with_max_x(notice.right() - GAP);
            ui.painter().rect(notice, 8.0, PAPER, (1.5, INK), StrokeKind::Inside);
            let text = self.translator.text_for_side("go-passed", !self.game.turn());
            show_line(ui, notice, Align2::CENTER_CENTER, &text, 15.0);
        }
        let fill = if has_passed { GOLD } else { PAPER };
        show_button(ui, place, &self.translator.text("go-pass"), fill, self.is_playable).then_some(Move::Pass)
    }

    /// Many points that count for no one are a sign of an open border or a wrong mark.
    fn verdict(&self, count: &Count) -> String {
        let margin = sums::margin(count, self.translator);
        let neutral = count.neutral.len();
        match self.game.is_counting() && neutral > self.game.position().points().len() / 6 {
            true => self.translator.format("go-many-neutral", [("margin", margin.into()), ("count", neutral.into())]),
            false => margin,
        }
    }

    fn show_count(&self, ui: &Ui, rect: Rect) -> Option<Move> {
        let translator = self.translator;
        ui.painter().rect(rect, 8.0, PAPER, (1.0, PAPER_EDGE), StrokeKind::Inside);
        let inside = rect.shrink(4.0);
        let buttons_width = if self.game.is_counting() { button_width(rect) } else { 0.0 };
        let (words, buttons) = inside.split_left_right_at_x(inside.right() - buttons_width);
        let has_room = words.width() >= WORDED_SUM_WIDTH;
        let lines = match self.count {
            Some(count) => [
                sums::sum(count, Side::Black, has_room, translator),
                sums::sum(count, Side::White, has_room, translator),
                self.verdict(count),
            ],
            None => [String::new(), translator.text("go-counting"), String::new()],
        };
        for ((line, size), row) in
            lines.iter().zip([14.0, 14.0, 15.0]).zip(0_u8..).filter(|((line, _), _)| !line.is_empty())
        {
            let height = words.height() / 3.0;
            let place =
                Rect::from_min_size(words.min + vec2(0.0, height * f32::from(row)), vec2(words.width(), height));
            show_line(ui, place, Align2::LEFT_CENTER, line, size);
        }
        if !self.game.is_counting() {
            return None;
        }
        let (top, bottom) = buttons.split_top_bottom_at_fraction(0.5);
        let accept = translator.text_for_side("go-accept", self.game.turn());
        let accepts = show_button(ui, top.shrink(1.5), &accept, GOLD, self.is_playable && self.acceptance.is_some());
        let resumes = show_button(ui, bottom.shrink(1.5), &translator.text("go-play-on"), WHITE, self.is_playable);
        self.acceptance.filter(|_| accepts).or(resumes.then_some(Move::Resume))
    }
}

fn button_width(bar: Rect) -> f32 {
    (bar.width() * 0.25).clamp(84.0, 130.0)
}

fn show_line(ui: &Ui, place: Rect, align: Align2, text: &str, size: f32) {
    paint_fitted(ui, place.shrink2(vec2(5.0, 0.0)), align, text, size, INK);
    describe(ui, place, Id::unique(("go bar", text)), Role::Label, text);
}

fn show_button(ui: &Ui, rect: Rect, label: &str, fill: Color32, is_enabled: bool) -> bool {
    let response =
        ui.interact(rect, Id::unique(("go button", label)), if is_enabled { Sense::click() } else { Sense::hover() });
    response.widget_info(|| WidgetInfo::labeled(Role::Button, is_enabled, label));
    let (fill, ink) = match (is_enabled, response.hovered()) {
        (false, _) => (PAPER.gamma_multiply(0.4), EARTH.gamma_multiply(0.6)),
        (true, true) => (GOLD_LIGHT, INK),
        (true, false) => (fill, INK),
    };
    let edge = if response.has_focus() { (3.0, NAVY) } else { (1.2, ink) };
    ui.painter().rect(rect, 8.0, fill, edge, StrokeKind::Inside);
    paint_fitted(ui, rect.shrink2(vec2(4.0, 0.0)), Align2::CENTER_CENTER, label, 15.0, ink);
    // A double click on Pass would also press whatever takes its place.
    let is_repeated = response.double_clicked() || response.triple_clicked();
    is_enabled && response.on_hover_cursor(CursorIcon::PointingHand).clicked() && !is_repeated
}
