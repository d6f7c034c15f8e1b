//! The table as it is usually laid out: the stake at the top, and a seat on each side.

use egui::accesskit::Role;
use egui::{Align, Align2, FontId, Id, Painter, Rect, StrokeKind, Ui, Vec2, pos2, vec2};
use shiziqi_rules::doudizhu::{Card, Seat};

use super::card::{self, paint_fan, paint_row};
use super::portrait;
use super::scene::{FEW, Faces, LastAction, Scene, ranks_of};
use crate::services::Services;
use crate::widgets::palette::{EARTH, GOLD, INK, NAVY, PAPER, PAPER_EDGE, RED, WHITE};
use crate::widgets::panel::describe;
use crate::widgets::playing_card::{SHAPE, paint_backs};
use crate::widgets::{fitted, paint_fitted};

/// The height that the layout is drawn for, in points. In less it shrinks.
const HEIGHT: f32 = 566.0;

pub struct TablePainter<'a> {
    pub ui: &'a Ui,
    pub scene: &'a Scene<'a>,
    pub services: &'a Services,
}

impl TablePainter<'_> {
    /// Paints all but the player's hand. Returns the place for that, and the one for the buttons above it.
    pub fn paint(&self) -> [Rect; 2] {
        let whole = self.ui.max_rect();
        let me = self.scene.seat;
        let rect = whole.shrink2(vec2(10.0, 0.0));
        let band = |top: f32, bottom: f32| {
            let top_edge = rect.top() + top * rect.height() / HEIGHT;
            Rect::from_x_y_ranges(rect.x_range(), top_edge..=top_edge + (bottom - top) * self.scale())
        };
        self.painter().rect_filled(whole.with_max_y(band(0.0, 50.0).bottom()), 0.0, PAPER);
        self.stake(band(4.0, 46.0));
        let (left, right) = band(194.0, 330.0).split_left_right_at_fraction(0.5);
        self.other(me.after(2), band(58.0, 194.0).shrink2(vec2(rect.width() * 0.16, 0.0)), Align::Center);
        self.other(me.after(3), left.with_max_x(left.right() - 4.0), Align::Min);
        self.other(me.after(1), right.with_min_x(right.left() + 4.0), Align::Max);
        self.last_action(me, band(324.0, 378.0), Align::Center);
        let (own, buttons) = band(380.0, 408.0).split_left_right_at_fraction(0.52);
        let face = Rect::from_min_size(own.min - vec2(0.0, 16.0), Vec2::splat(own.height() + 16.0));
        portrait::paint(self.painter(), face, me, self.scene, self.services);
        self.tag(me, own.with_min_x(face.right() + 6.0), Align::Min);
        [band(406.0, 558.0), buttons]
    }

    fn scale(&self) -> f32 {
        (self.ui.max_rect().height() / HEIGHT).min(1.0)
    }

    fn painter(&self) -> &Painter {
        self.ui.painter()
    }

    fn describe(&self, rect: Rect, what: &str, seat: Seat, text: &str) {
        describe(self.ui, rect, Id::unique((what, seat)), Role::Label, text);
    }

    /// Which deal it is, the kept cards, and the bid with its multiplier.
    fn stake(&self, rect: Rect) {
        for (text, align) in
            self.scene.stakes(&self.services.translator).iter().zip([Align2::LEFT_CENTER, Align2::RIGHT_CENTER])
        {
            let font = FontId::proportional((15.0 * self.scale()).round());
            let place = self.painter().text(align.pos_in_rect(&rect), align, text, font, INK);
            self.describe(place, text, self.scene.seat, text);
        }
        self.kept(Rect::from_center_size(rect.center(), vec2(SHAPE * 4.5, 1.0) * rect.height()));
    }

    pub fn kept(&self, row: Rect) {
        let translator = &self.services.translator;
        let Some(kept) = self.scene.deal.kept() else {
            return paint_backs(self.painter(), 8, row, row.height() * SHAPE * 0.5, Align::Center);
        };
        paint_fan(self.painter(), &kept.iter().rev().collect::<Vec<_>>(), row, Align::Center, translator);
        let spoken = translator.format("kept-cards", [("cards", ranks_of(&kept, translator).into())]);
        self.describe(row, "kept", self.scene.seat, &spoken);
    }

    fn other(&self, seat: Seat, rect: Rect, align: Align) {
        let scale = self.scale();
        let part = |top: f32, bottom: f32| {
            Rect::from_x_y_ranges(rect.x_range(), rect.top() + top * scale..=rect.top() + bottom * scale)
        };
        let is_open = self.scene.faces == Faces::All;
        // The seat across is laid out like the one on the left, in the middle of its place.
        let head = part(0.0, if is_open { 30.0 } else { 58.0 });
        let head =
            if align == Align::Center { head.shrink2(vec2((head.width() - 230.0).max(0.0) / 2.0, 0.0)) } else { head };
        let side = if align == Align::Max { Align::Max } else { Align::Min };
        let face = Align2([side, Align::Min]).align_size_within_rect(Vec2::splat(head.height()), head);
        let beside =
            if side == Align::Max { head.with_max_x(face.left() - 6.0) } else { head.with_min_x(face.right() + 6.0) };
        portrait::paint(self.painter(), face, seat, self.scene, self.services);
        self.tag(seat, beside.with_max_y(part(0.0, 28.0).bottom()), side);
        if is_open {
            self.open_hand(seat, [part(31.0, 73.0), part(56.0, 98.0)], align);
        } else {
            let backs = Rect::from_x_y_ranges(beside.x_range(), part(34.0, 57.0).y_range());
            paint_backs(self.painter(), self.scene.deal.cards_left(seat), backs, 4.0, side);
        }
        self.last_action(seat, if is_open { part(100.0, 135.0) } else { part(64.0, 126.0) }, align);
    }

    /// A long hand takes both `rows`.
    pub fn open_hand(&self, seat: Seat, rows: [Rect; 2], align: Align) {
        let translator = &self.services.translator;
        let hand = self.scene.open_hand(seat);
        let cards: Vec<Card> = hand.iter().rev().collect();
        let (behind, in_front) = cards.split_at(if cards.len() > 14 { cards.len() / 2 } else { cards.len() });
        for (cards, row) in [behind, in_front].into_iter().zip(rows) {
            paint_fan(self.painter(), cards, row, align, translator);
        }
        if !cards.is_empty() {
            let args = [
                ("name", self.scene.names[seat.index()].as_str().into()),
                ("cards", ranks_of(&hand, translator).into()),
            ];
            self.describe(rows[0].union(rows[1]), "hand", seat, &translator.format("open-hand", args));
        }
    }

    /// A seat's role, name and cards left.
    fn tag(&self, seat: Seat, rect: Rect, align: Align) {
        let is_landlord = self.scene.deal.landlord() == Some(seat);
        let label = fitted(self.ui, &self.scene.caption(seat, &self.services.translator), 14.0, rect.width() - 52.0);
        let pill =
            Rect::from_x_y_ranges(align.align_size_within_range(label.size().x + 52.0, rect.x_range()), rect.y_range());
        let edge = if self.scene.is_turn_of(seat) { (2.5, NAVY) } else { (1.0, PAPER_EDGE) };
        self.painter().rect(pill, 14.0, if is_landlord { RED } else { PAPER }, edge, StrokeKind::Outside);
        let corner = pos2(pill.left() + 10.0, pill.center().y - label.size().y / 2.0);
        self.painter().galley(corner, label, if is_landlord { WHITE } else { INK });
        self.count(seat, pill.shrink(3.0).with_min_x(pill.right() - 37.0));
    }

    /// How many cards a seat has left. It is gold and has an exclamation mark when they are few.
    pub fn count(&self, seat: Seat, badge: Rect) {
        let translator = &self.services.translator;
        let count = self.scene.deal.cards_left(seat);
        let (text, fill, ink) = if (1..=FEW).contains(&count) {
            (format!("{count}!"), GOLD, INK)
        } else {
            (count.to_string(), NAVY, WHITE)
        };
        self.painter().rect_filled(badge, badge.height() / 2.0, fill);
        paint_fitted(self.ui, badge, Align2::CENTER_CENTER, &text, (badge.height() * 0.72).round(), ink);
        let args = [("seat", self.scene.caption(seat, translator).into()), ("count", count.into())];
        self.describe(badge, "tag", seat, &translator.format("cards-left", args));
    }

    /// Returns whether there is one.
    pub fn last_action(&self, seat: Seat, rect: Rect, align: Align) -> bool {
        let translator = &self.services.translator;
        let Some(action) = self.scene.last_action(seat, translator) else { return false };
        match &action {
            LastAction::Said(text) => {
                let label = fitted(self.ui, text, (rect.height() * 0.55).clamp(14.0, 18.0), rect.width());
                let size = vec2(label.size().x + 24.0, (label.size().y + 6.0).min(rect.height()));
                let bubble = Align2([align, Align::Center]).align_size_within_rect(size, rect);
                self.painter().rect_filled(bubble, 12.0, PAPER.gamma_multiply(0.8));
                self.painter().galley(bubble.center() - label.size() / 2.0, label, EARTH);
            }
            LastAction::Played { cards, is_beaten } => {
                paint_row(self.painter(), cards, rect, align, translator);
                // A play that has been beaten fades, so that the one to beat stands out.
                if *is_beaten {
                    self.painter().rect_filled(
                        card::extent(cards.len(), rect, align),
                        rect.height() * 0.075,
                        GOLD.gamma_multiply(0.55),
                    );
                }
            }
        }
        self.describe(rect, "last", seat, &self.scene.spoken(seat, &action, translator));
        true
    }
}
