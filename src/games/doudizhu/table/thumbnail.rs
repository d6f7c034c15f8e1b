use egui::{Align, Rect, vec2};
use shiziqi_play::SavedGame;
use shiziqi_rules::doudizhu::{Action, Cards, Deal};

use super::card::{in_order, paint_fan};
use crate::screens::Picture;
use crate::widgets::palette::GROUND;
use crate::widgets::playing_card::paint_backs;

const SAMPLE: &str = "bjAs2h";
const MAX_CARDS: usize = 4;

/// The start of a deal's last play.
pub fn picture(saved: Option<&SavedGame>) -> Option<Picture> {
    let record = saved.and_then(|saved| saved.record::<Deal>().ok());
    let played = |(_, action): &(_, Action)| if let Action::Play(cards) = action { Some(*cards) } else { None };
    let last = record.and_then(|record| record.game().log().iter().rev().find_map(played));
    let mut cards = in_order(&last.or_else(|| SAMPLE.parse::<Cards>().ok())?);
    cards.truncate(MAX_CARDS);
    Some(Box::new(move |painter, rect, services| {
        let band =
            |top: f32, height: f32| Rect::from_min_size(rect.lerp_inside([0.05, top]), rect.size() * vec2(0.9, height));
        painter.rect_filled(rect, 10.0, GROUND);
        paint_backs(painter, 7, band(0.07, 0.26), rect.width() * 0.08, Align::Center);
        paint_fan(painter, &cards, band(0.38, 0.55), Align::Center, &services.translator);
    }))
}
