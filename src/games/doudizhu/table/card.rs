//! Cards, drawn from shapes and type so that they are sharp at any size.

use egui::{Align, Color32, Painter, Rect, Vec2, pos2, vec2};
use shiziqi_rules::doudizhu::{Card, Cards, Play, Rank, Suit};

use crate::games::doudizhu::texts;
use crate::services::Translator;
use crate::widgets::palette::{INK, RED};
use crate::widgets::playing_card::{SHAPE, paint_blank, paint_suit, write};

/// `strip` is how much of its left side is sure to show.
pub fn paint_card(painter: &Painter, card: Card, rect: Rect, strip: f32, is_picked: bool, translator: &Translator) {
    let strip = strip.min(rect.width() * 0.5);
    paint_blank(painter, rect, is_picked);
    let ink = ink_of(card);
    let top = pos2(rect.left() + strip * 0.53, rect.top());
    let name = match card.rank() {
        // In English, a star over the key that picks it.
        Rank::BIG_JOKER if !translator.is_chinese() => "★B".into(),
        Rank::SMALL_JOKER if !translator.is_chinese() => "☆S".into(),
        rank => texts::rank(rank, translator),
    };
    let Some(suit) = card.suit() else {
        for (letter, down) in name.chars().zip([0.58, 1.36]) {
            write(painter, &letter.to_string(), top + vec2(0.0, strip * down), strip * 0.72, ink);
        }
        return;
    };
    write(painter, &name, top + vec2(0.0, strip * 0.56), strip * if name.len() > 1 { 0.76 } else { 0.9 }, ink);
    paint_suit(painter, suit, top + vec2(0.0, strip * 1.4), strip * 0.3, ink);
}

/// The large mark of a card that nothing covers.
pub fn paint_corner(painter: &Painter, card: Card, rect: Rect) {
    let centre = rect.max - Vec2::splat(rect.width() * 0.29);
    let ink = ink_of(card);
    match card.suit() {
        Some(suit) => paint_suit(painter, suit, centre, rect.width() * 0.2, ink),
        None => write(painter, "★", centre, rect.width() * if ink == RED { 0.46 } else { 0.32 }, ink),
    }
}

fn ink_of(card: Card) -> Color32 {
    if matches!(card.suit(), Some(Suit::Diamonds | Suit::Hearts)) || card.rank() == Rank::BIG_JOKER { RED } else { INK }
}

/// The cards from the highest, with a play's body before its pairs.
pub fn in_order(cards: &Cards) -> Vec<Card> {
    let mut ordered: Vec<Card> = cards.iter().rev().collect();
    let ranks = cards.ranks();
    if Play::of(ranks).is_some() {
        ordered.sort_by_key(|card| std::cmp::Reverse(ranks.count(card.rank())));
    }
    ordered
}

/// Overlapping cards as tall as `rect`, as close together as they need to be to fit in it.
pub fn paint_row(painter: &Painter, cards: &Cards, rect: Rect, align: Align, translator: &Translator) {
    paint_fan(painter, &in_order(cards), rect, align, translator);
}

/// What a row of so many cards covers.
pub fn extent(count: usize, rect: Rect, align: Align) -> Rect {
    let width = rect.height() * SHAPE * (1.0 + 0.5 * count.saturating_sub(1) as f32);
    Rect::from_x_y_ranges(align.align_size_within_range(width.min(rect.width()), rect.x_range()), rect.y_range())
}

pub fn paint_fan(painter: &Painter, cards: &[Card], rect: Rect, align: Align, translator: &Translator) {
    let size = vec2(rect.height() * SHAPE, rect.height());
    let row = extent(cards.len(), rect, align);
    let left = row.left();
    let pitch = if cards.len() > 1 { (row.width() - size.x) / (cards.len() - 1) as f32 } else { size.x };
    for (at, &card) in cards.iter().enumerate() {
        let place = Rect::from_min_size(pos2(left + pitch * at as f32, rect.top()), size);
        paint_card(painter, card, place, pitch, false, translator);
        if at + 1 == cards.len() {
            paint_corner(painter, card, place);
        }
    }
}
