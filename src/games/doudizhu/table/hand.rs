//! The player's own cards, and picking from them by click, by sweeping and by keyboard.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use egui::accesskit::Role;
use egui::{CursorIcon, Event, Id, Key, Rect, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2};
use shiziqi_rules::doudizhu::{Card, Cards, Rank};

use super::card::{paint_card, paint_corner};
use crate::games::doudizhu::texts;
use crate::services::Translator;
use crate::widgets::menus;
use crate::widgets::palette::BLUE_DEEP;
use crate::widgets::playing_card::SHAPE;

/// With less of each card showing than this, in points, they go into two rows.
const NARROWEST: f32 = 23.0;

#[derive(Default)]
pub struct HandView {
    /// The cards from the left, each with whether it is picked.
    cards: Vec<(Card, bool)>,
    /// The card that a sweep began on, and the one that it has reached.
    sweep: Option<(usize, usize)>,
    /// The keyboard's card, once an arrow has been pressed.
    cursor: Option<usize>,
}

impl HandView {
    pub fn picked(&self) -> Cards {
        self.cards.iter().filter(|(_, is_picked)| *is_picked).map(|&(card, _)| card).collect()
    }

    /// Picks the `wanted` cards, and no others.
    pub fn pick(&mut self, mut wanted: Cards) {
        for (card, is_picked) in &mut self.cards {
            let rest = wanted.without(&Cards::from_iter([*card]));
            *is_picked = rest.is_some();
            wanted = rest.unwrap_or(wanted);
        }
    }

    /// Sorts `hand` from the highest, or with the largest groups first. Sorting again keeps what is picked.
    pub fn take(&mut self, hand: &Cards, is_by_count: bool, is_live: bool) {
        let mut sorted: Vec<Card> = hand.iter().rev().collect();
        if is_by_count {
            let ranks = hand.ranks();
            sorted.sort_by_key(|card| Reverse(ranks.count(card.rank())));
        }
        if is_live && self.cards.iter().map(|(card, _)| card).eq(&sorted) {
            return;
        }
        let is_same_hand = is_live && self.cards.iter().map(|&(card, _)| card).collect::<Cards>() == *hand;
        let picked = if is_same_hand { self.picked() } else { Cards::NONE };
        *self = Self { cards: sorted.into_iter().map(|card| (card, false)).collect(), ..Self::default() };
        self.pick(picked);
    }

    /// Cards can be picked while it `is_live`.
    pub fn show(&mut self, ui: &Ui, rect: Rect, is_live: bool, translator: &Translator) {
        let (places, strip) = self.lay_out(rect);
        self.read_pointer(ui, &places, is_live, translator);
        if is_live && menus::shortcuts_are_live(ui) && ui.memory(|memory| memory.focused().is_none()) {
            self.read_keys(ui);
        }
        for (at, (&(card, is_picked), place)) in self.cards.iter().zip(&places).enumerate() {
            let is_picked = is_picked != self.swept().is_some_and(|swept| swept.contains(&at));
            let place = place.translate(vec2(0.0, if is_picked { -0.13 * place.height() } else { 0.0 }));
            paint_card(ui.painter(), card, place, strip, is_picked, translator);
            if at + 1 == places.len() {
                paint_corner(ui.painter(), card, place);
            }
            if self.cursor == Some(at) {
                ui.painter().rect_stroke(place, place.height() * 0.075, (3.0, BLUE_DEEP), StrokeKind::Inside);
            }
        }
    }

    /// Each card's place, and how much of it shows. Two rows part between ranks.
    fn lay_out(&self, rect: Rect) -> (Vec<Rect>, f32) {
        let size = vec2(SHAPE, 1.0) * rect.height() * 0.56;
        let count = self.cards.len();
        let pitch_for = |cards: usize| ((rect.width() - size.x) / (cards.max(2) - 1) as f32).min(size.x * 0.52);
        let splits = (1..count).filter(|&at| self.cards[at - 1].0.rank() != self.cards[at].0.rank());
        let split = splits
            .min_by_key(|&at| at.max(count - at))
            .filter(|_| pitch_for(count) < NARROWEST.min(size.x * 0.5))
            .unwrap_or(0);
        let pitch = pitch_for(split.max(count - split));
        let place = |at: usize| {
            let (along, length, up) = if at < split { (at, split, 0.64) } else { (at - split, count - split, 0.0) };
            let left = rect.center().x - size.x / 2.0 + pitch * (along as f32 - (length - 1) as f32 / 2.0);
            Rect::from_min_size(pos2(left, rect.bottom() - size.y * (1.0 + up)), size)
        };
        ((0..count).map(place).collect(), pitch)
    }

    fn swept(&self) -> Option<RangeInclusive<usize>> {
        self.sweep.map(|(from, to)| from.min(to)..=from.max(to))
    }

    fn read_pointer(&mut self, ui: &Ui, places: &[Rect], is_live: bool, translator: &Translator) {
        let showing = |at: usize| {
            let mut part = places[at];
            let next = places.get(at + 1).filter(|next| next.top() == places[at].top());
            part.max.x = next.map_or(part.right(), Rect::left);
            let front =
                places.iter().filter(|front| front.top() > part.top() && front.x_range().contains(part.center().x));
            part.max.y = front.fold(part.bottom(), |bottom, front| bottom.min(front.top()));
            part.min.y -= if self.cards[at].1 { 0.13 * places[at].height() } else { 0.0 };
            part
        };
        let parts: Vec<Rect> = (0..places.len()).map(showing).collect();
        for (at, &part) in parts.iter().enumerate() {
            let response = ui.interact(
                part,
                Id::unique(("card", at)),
                if is_live { Sense::CLICK | Sense::DRAG } else { Sense::hover() },
            );
            response.widget_info(|| {
                WidgetInfo::selected(Role::Button, is_live, self.cards[at].1, texts::card(self.cards[at].0, translator))
            });
            if let Some(pointer) =
                response.interact_pointer_pos().filter(|_| response.dragged_by(egui::PointerButton::Primary))
            {
                let distance = |other: &usize| parts[*other].distance_sq_to_pos(pointer);
                self.sweep =
                    Some((at, (0..parts.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(at)));
            }
            let toggled = if response.drag_stopped() { self.swept() } else { response.clicked().then_some(at..=at) };
            if let Some(toggled) = toggled {
                for (_, is_picked) in &mut self.cards[toggled] {
                    *is_picked ^= true;
                }
                self.sweep = None;
                self.cursor = None;
            }
            if is_live {
                response.on_hover_cursor(CursorIcon::PointingHand);
            }
        }
    }

    fn read_keys(&mut self, ui: &Ui) {
        let last = self.cards.len().saturating_sub(1);
        for event in ui.input(|input| input.events.clone()) {
            let here = self.cursor.and_then(|at| self.cards.get(at)).map(|&(card, _)| card.rank());
            match event {
                Event::Key { key, pressed: true, modifiers, .. } if modifiers.is_none() => match key {
                    Key::ArrowLeft => self.cursor = Some(self.cursor.map_or(last, |at| at.saturating_sub(1))),
                    Key::ArrowRight => self.cursor = Some(self.cursor.map_or(0, |at| (at + 1).min(last))),
                    Key::Space => {
                        if let Some((_, is_picked)) = self.cursor.and_then(|at| self.cards.get_mut(at)) {
                            *is_picked ^= true;
                        }
                    }
                    Key::ArrowUp => {
                        for (card, is_picked) in &mut self.cards {
                            *is_picked |= Some(card.rank()) == here;
                        }
                    }
                    Key::ArrowDown | Key::Escape | Key::Backspace => self.pick(Cards::NONE),
                    _ => {}
                },
                // Typing a rank picks one more of it. A ten is T or 0.
                Event::Text(text) => {
                    for rank in shiziqi_rules::plain_text(&text).replace('0', "t").chars().filter_map(Rank::lettered) {
                        let next = self.cards.iter_mut().find(|(card, is_picked)| card.rank() == rank && !is_picked);
                        if let Some((_, is_picked)) = next {
                            *is_picked = true;
                        }
                    }
                }
                _ => {}
            }
        }
    }
}
