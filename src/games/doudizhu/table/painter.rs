use egui::accesskit::Role;
use egui::{Align, Align2, CentralPanel, FontId, Id, Painter, Rect, StrokeKind, Ui, pos2, vec2};
use shiziqi_rules::Game;
use shiziqi_rules::doudizhu::{Action, Card, Cards, Deal, Play, Seat};

use super::card::{self, SHAPE, paint_backs, paint_fan, paint_row};
use super::hand::HandView;
use crate::games::doudizhu::texts;
use crate::services::{Services, Translator};
use crate::widgets::paint_ground;
use crate::widgets::palette::{EARTH, GOLD, INK, NAVY, PAPER, PAPER_EDGE, RED, WHITE};
use crate::widgets::panel::describe;

/// The height that the layout is drawn for, in points. In less it shrinks.
const HEIGHT: f32 = 566.0;
/// With so few cards left, a seat's count turns red.
const FEW: usize = 3;
/// The most characters of a name that a seat shows.
const MAX_NAME_CHARS: usize = 11;

pub struct Scene<'a> {
    pub deal: &'a Deal,
    /// The one at the bottom.
    pub seat: Seat,
    pub names: [String; 4],
    pub faces: Faces,
}

/// Whose cards are face up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Faces {
    /// While a room fills, so that its host cannot shop for a hand.
    None,
    Own,
    /// No card can then be picked.
    All,
}

/// Fills what is left of the window. Returns whether the player right-clicked, which plays the picked cards.
pub fn show(ui: &mut Ui, scene: &Scene, hand: &mut HandView, services: &mut Services) -> bool {
    services.notices.show(ui, &services.translator);
    let shown = CentralPanel::no_frame().show(ui, |ui| {
        let whole = ui.max_rect();
        let translator = &services.translator;
        let scale = (whole.height() / HEIGHT).min(1.0);
        let rect = whole.shrink2(vec2(10.0, 0.0));
        let band = |top: f32, bottom: f32| {
            let at = |line: f32| rect.top() + line * rect.height() / HEIGHT;
            Rect::from_x_y_ranges(rect.x_range(), at(top)..=at(top) + (bottom - top) * scale)
        };
        paint_ground(ui.painter(), whole);
        let table = TablePainter { ui, scene, scale, translator };
        ui.painter().rect_filled(whole.with_max_y(band(0.0, 50.0).bottom()), 0.0, PAPER);
        table.stake(band(4.0, 46.0));
        let (left, right) = band(194.0, 330.0).split_left_right_at_fraction(0.5);
        table.other(scene.seat.after(2), band(58.0, 194.0).shrink2(vec2(rect.width() * 0.16, 0.0)), Align::Center);
        table.other(scene.seat.after(3), left.with_max_x(left.right() - 4.0), Align::Min);
        table.other(scene.seat.after(1), right.with_min_x(right.left() + 4.0), Align::Max);
        table.last_action(scene.seat, band(326.0, 380.0), Align::Center);
        table.tag(scene.seat, band(380.0, 408.0), Align::Min);
        let own = scene.deal.hand(scene.seat).filter(|_| scene.faces != Faces::None).unwrap_or(Cards::NONE);
        if scene.faces == Faces::None {
            paint_backs(ui.painter(), scene.deal.cards_left(scene.seat), band(473.0, 558.0), 12.0, Align::Center);
        }
        let is_live = scene.faces == Faces::Own && scene.deal.landlord().is_some();
        hand.show(ui, &own, band(406.0, 558.0), is_live, translator);
        ui.rect_contains_pointer(whole) && ui.input(|input| input.pointer.secondary_clicked())
    });
    shown.inner
}

struct TablePainter<'a> {
    ui: &'a Ui,
    scene: &'a Scene<'a>,
    scale: f32,
    translator: &'a Translator,
}

impl TablePainter<'_> {
    fn painter(&self) -> &Painter {
        self.ui.painter()
    }

    fn font(&self, size: f32) -> FontId {
        FontId::proportional((size * self.scale.max(0.9)).round())
    }

    fn describe(&self, rect: Rect, what: &str, seat: Seat, text: &str) {
        describe(self.ui, rect, Id::unique((what, seat)), Role::Label, text);
    }

    fn to_text(&self, cards: &Cards) -> String {
        card::in_order(cards)
            .into_iter()
            .map(|card| texts::rank(card.rank(), self.translator))
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// Which deal it is, the kept cards, and the bid with its multiplier.
    fn stake(&self, rect: Rect) {
        let deal = self.scene.deal;
        let translator = self.translator;
        let series = self.scene.deal.series();
        let number = series.played + u16::from(deal.settlement().is_none());
        let which = translator.format("deal-number", [("number", number.into()), ("count", series.length.into())]);
        let stake =
            translator.format("deal-stake", [("bid", deal.bid().into()), ("multiplier", deal.multiplier().into())]);
        for (text, align) in [(which, Align2::LEFT_CENTER), (stake, Align2::RIGHT_CENTER)] {
            let place = self.painter().text(align.pos_in_rect(&rect), align, &text, self.font(15.0), INK);
            self.describe(place, &text, self.scene.seat, &text);
        }
        let size = vec2(SHAPE, 1.0) * rect.height();
        let pitch = rect.height() * SHAPE * 0.5;
        let row = Rect::from_center_size(rect.center(), size + vec2(7.0 * pitch, 0.0));
        match deal.kept() {
            Some(kept) => {
                paint_fan(self.painter(), &kept.iter().rev().collect::<Vec<_>>(), row, Align::Center, translator);
                self.describe(
                    row,
                    "kept",
                    self.scene.seat,
                    &translator.format("kept-cards", [("cards", self.to_text(&kept).into())]),
                );
            }
            None => paint_backs(self.painter(), 8, rect, pitch, Align::Center),
        }
    }

    fn other(&self, seat: Seat, rect: Rect, align: Align) {
        let part = |top: f32, bottom: f32| {
            Rect::from_x_y_ranges(rect.x_range(), rect.top() + top * self.scale..=rect.top() + bottom * self.scale)
        };
        self.tag(seat, part(0.0, 28.0), align);
        let is_open = self.scene.faces == Faces::All;
        let open: Vec<Card> =
            self.scene.deal.hand(seat).filter(|_| is_open).iter().flat_map(|hand| hand.iter().rev()).collect();
        let (behind, in_front) = open.split_at(if open.len() > 14 { open.len() / 2 } else { open.len() });
        for (row, down) in [(behind, 0.0), (in_front, 25.0)] {
            paint_fan(self.painter(), row, part(31.0 + down, 73.0 + down), align, self.translator);
        }
        if !is_open {
            paint_backs(self.painter(), self.scene.deal.cards_left(seat), part(33.0, 57.0), 4.0, align);
        }
        if !open.is_empty() {
            let args = [
                ("name", self.scene.names[seat.index()].as_str().into()),
                ("cards", self.to_text(&open.into_iter().collect()).into()),
            ];
            self.describe(part(31.0, 98.0), "hand", seat, &self.translator.format("open-hand", args));
        }
        self.last_action(seat, if is_open { part(100.0, 135.0) } else { part(62.0, 126.0) }, align);
    }

    /// A seat's role, name and cards left.
    fn tag(&self, seat: Seat, rect: Rect, align: Align) {
        let deal = self.scene.deal;
        let painter = self.painter();
        let count = deal.cards_left(seat);
        let is_landlord = deal.landlord() == Some(seat);
        let whole = &self.scene.names[seat.index()];
        let name =
            whole.char_indices().nth(MAX_NAME_CHARS).map_or(whole.clone(), |(cut, _)| format!("{}…", &whole[..cut]));
        let text = texts::role(deal, seat, self.translator).into_iter().chain([name]).collect::<Vec<_>>().join(" · ");
        let label = painter.layout_no_wrap(text.clone(), self.font(14.0), if is_landlord { WHITE } else { INK });
        let badge = vec2(34.0, rect.height() - 6.0);
        let width = (label.size().x + 54.0).min(rect.width());
        let pill = Rect::from_x_y_ranges(align.align_size_within_range(width, rect.x_range()), rect.y_range());
        let edge = if deal.turn() == seat && deal.outcome().is_none() { (2.5, NAVY) } else { (1.0, PAPER_EDGE) };
        painter.rect(pill, 14.0, if is_landlord { RED } else { PAPER }, edge, StrokeKind::Outside);
        painter.with_clip_rect(pill).galley(
            pos2(pill.left() + 11.0, pill.center().y - label.size().y / 2.0),
            label,
            INK,
        );
        let badge = Align2::RIGHT_CENTER.align_size_within_rect(badge, pill.shrink(3.0));
        painter.rect_filled(badge, 11.0, if count <= FEW { GOLD } else { NAVY });
        painter.text(
            badge.center(),
            Align2::CENTER_CENTER,
            count,
            self.font(15.0),
            if count <= FEW { INK } else { WHITE },
        );
        self.describe(
            pill,
            "tag",
            seat,
            &self.translator.format("cards-left", [("seat", text.into()), ("count", count.into())]),
        );
    }

    /// Shows a seat's last action, which stays until the seat's turn comes round again.
    fn last_action(&self, seat: Seat, rect: Rect, align: Align) {
        let deal = self.scene.deal;
        let translator = self.translator;
        let log = if deal.play_log().is_empty() { deal.log() } else { deal.play_log() };
        let is_cleared = deal.turn() == seat && deal.outcome().is_none();
        let Some(&(_, action)) = log.iter().rfind(|(actor, _)| *actor == seat).filter(|_| !is_cleared) else { return };
        let text = match action {
            Action::Pass => translator.text(if deal.play_log().is_empty() { "no-bid" } else { "pass" }),
            Action::Bid(bid) => translator.format("bid-made", [("bid", bid.into())]),
            Action::Play(cards) => {
                // A play that has been beaten fades, so that the one to beat stands out.
                let is_standing =
                    log.iter().rfind(|(_, action)| *action != Action::Pass).is_some_and(|&(actor, _)| actor == seat);
                paint_row(self.painter(), &cards, rect, align, translator);
                if !is_standing {
                    self.painter().rect_filled(
                        card::extent(cards.len(), rect, align),
                        rect.height() * 0.075,
                        GOLD.gamma_multiply(0.55),
                    );
                }
                let kind = Play::of(cards.ranks()).map(|play| texts::play(play, translator)).unwrap_or_default();
                return self.describe(
                    rect,
                    "last",
                    seat,
                    &format!("{}: {kind} {}", self.scene.names[seat.index()], self.to_text(&cards)),
                );
            }
        };
        let align = Align2([align, Align::Center]);
        let place = self.painter().text(
            align.pos_in_rect(&rect.shrink2(vec2(12.0, 0.0))),
            align,
            &text,
            self.font(20.0),
            EARTH,
        );
        self.describe(place, "last", seat, &format!("{}: {text}", self.scene.names[seat.index()]));
    }
}
