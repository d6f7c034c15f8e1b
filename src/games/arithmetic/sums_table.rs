//! The table on which a number is made with one card or two.

use egui::accesskit::Role;
use egui::emath::easing::cubic_out;
use egui::{Align, Align2, CursorIcon, Id, Key, Rect, Sense, StrokeKind, Ui, WidgetInfo, vec2};
use shiziqi_rules::arithmetic::{Event, Input, Mistake, Mode, Play, Sign, Sums};
use shiziqi_rules::plain_text;

use super::card::{CardState, paint_back, places, show_card};
use super::keypad::{KeyStyle, PadKey, bands, show_keys};
use super::sums_texts::{self, Remark};
use crate::screens::solo::Presence;
use crate::services::{Translator, say};
use crate::widgets::palette::{BLUE, BLUE_DEEP, EARTH, GOLD, GREEN, INK, NAVY, PAPER, PAPER_EDGE, WHITE};
use crate::widgets::panel::describe;
use crate::widgets::playing_card::{SHAPE, paint_backs, write};
use crate::widgets::{menus, motion, paint_badge, paint_fitted};

const WRITTEN_SECONDS: f64 = 2.0;

#[derive(Default)]
pub struct SumsTable {
    /// At most two places in the hand.
    picked: Vec<usize>,
    sign: Option<Sign>,
    pub remark: Option<Remark>,
    /// Whose sum is still written out, which is the computer's if true, and since when.
    written: Option<(bool, f64)>,
    /// What was picked before a 1 was typed, since a second digit may follow.
    before_a_one: Option<(Vec<usize>, Option<Sign>)>,
    drew_at: Option<f64>,
}

#[derive(Clone, Copy)]
enum Action {
    Pick(usize),
    Sign(Sign),
    Check,
    Draw,
}

impl SumsTable {
    pub fn show(
        &mut self,
        ui: &Ui,
        table: Rect,
        game: &Sums,
        presence: Presence,
        translator: &Translator,
    ) -> Option<Input> {
        let has_rival = game.options().mode == Mode::AgainstComputer;
        let [rival, middle, line, keys, hand] = bands(table, [if has_rival { 1.2 } else { 0.0 }, 2.7, 1.3, 1.1, 3.6]);
        let is_live = presence == Presence::Live && !game.is_computers_turn();
        if has_rival {
            let count = game.hand(true).len();
            let pitch = ((rival.width() - rival.height()) / count.max(1) as f32).min(rival.height() * 0.5);
            paint_backs(ui.painter(), count, rival, pitch, Align::Center);
        }
        let stock = Rect::from_center_size(middle.lerp_inside([0.14, 0.5]), vec2(SHAPE, 1.0) * middle.height() * 0.78);
        let mut action = show_stock(ui, stock, game, is_live, translator).then_some(Action::Draw);
        if presence == Presence::Covered {
            places(game.hand(false).len(), hand).into_iter().for_each(|place| paint_back(ui.painter(), place));
            return None;
        }
        show_target(ui, middle, game, translator);
        self.show_line(ui, line, game, translator);
        action = action.or(show_keys(ui, keys, self.keys(game, translator), is_live));

        let hinted = sums_texts::hinted_places(game);
        let cards = game.hand(false);
        let arrival = self.drew_at.map_or(1.0, |since| cubic_out(motion::progress(ui.ctx(), since, 0.3)));
        for (place, rect) in places(cards.len(), hand).into_iter().enumerate() {
            let rect = if place + 1 == cards.len() { stock.lerp_towards(&rect, arrival) } else { rect };
            let state =
                CardState { is_picked: self.picked.contains(&place), is_hinted: hinted.contains(&place), is_live };
            if show_card(ui, cards[place], place, rect, state, translator) {
                action = Some(Action::Pick(place));
            }
        }
        if !is_live {
            return None;
        }
        let has_enter = ui.memory(|memory| memory.focused().is_none());
        let action = action.or((has_enter && menus::pressed(ui, Key::Enter)).then_some(Action::Check));
        let text = |event: &egui::Event| if let egui::Event::Text(text) = event { Some(text.clone()) } else { None };
        let typed: String = ui.input(|input| input.events.iter().filter_map(text).collect());
        let mut input = None;
        for letter in typed.chars().filter(|_| menus::shortcuts_are_live(ui)) {
            input = self.type_letter(letter, game).or(input);
        }
        if action.is_some() || !typed.is_empty() {
            ui.ctx().request_repaint();
        }
        action.and_then(|action| self.act(action, game)).or(input).or(menus::pressed(ui, Key::H).then_some(Input::Hint))
    }

    pub fn react(&mut self, event: Event, game: &Sums, time: f64) {
        match event {
            Event::Refused(Mistake::PlayExists) => self.remark = Some(Remark::PlayExists),
            Event::Refused(_) => self.remark = self.play().and_then(|play| game.sum(play)).map(Remark::Wrong),
            Event::Hinted if matches!(self.remark, Some(Remark::Wrong(_))) => *self = Self::default(),
            Event::Hinted => self.remark = None,
            Event::Drew if game.is_computers_turn() => {}
            Event::Drew => *self = Self { drew_at: Some(time), ..Self::default() },
            Event::Made(is_computer) => *self = Self { written: Some((is_computer, time)), ..Self::default() },
            _ => *self = Self::default(),
        }
    }

    fn play(&self) -> Option<Play> {
        match (&self.picked[..], self.sign) {
            (&[place], None) => Some(Play::Single(place)),
            (&[one, other], Some(sign)) => Some(Play::Pair(one, sign, other)),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, game: &Sums) -> Option<Input> {
        let was_wrong = matches!(self.remark.take(), Some(Remark::Wrong(_)));
        self.written = None;
        self.before_a_one = None;
        match action {
            Action::Pick(place) if self.picked.contains(&place) && !was_wrong => {
                self.picked.retain(|&other| other != place)
            }
            // After a wrong sum or a whole one, a card begins the next.
            Action::Pick(place) if was_wrong || self.picked.len() == 2 => {
                *self = Self { picked: vec![place], ..Self::default() }
            }
            Action::Pick(place) => self.picked.push(place),
            Action::Sign(sign) if game.options().signs.iter().any(|chosen| chosen == sign) => {
                self.sign = Some(sign).filter(|_| self.sign != Some(sign));
            }
            Action::Sign(_) => {}
            Action::Check if self.play().is_some() => return self.play().map(Input::Play),
            Action::Check => {
                self.remark = Some(if self.picked.len() == 2 { Remark::NeedsSign } else { Remark::NeedsCard })
            }
            Action::Draw => return Some(Input::Draw),
        }
        None
    }

    fn type_letter(&mut self, letter: char, game: &Sums) -> Option<Input> {
        let plain = plain_text(&letter.to_string());
        let mut rank = "1234567890jqk".find(if plain == "a" { "1" } else { &plain }).map(|at| at as u8 + 1);
        let second_digit = plain.parse::<u8>().ok().filter(|&digit| digit <= 3);
        let before = (self.picked.clone(), self.sign);
        if let Some(((picked, sign), digit)) = self.before_a_one.take().zip(second_digit) {
            (self.picked, self.sign) = (picked, sign);
            rank = Some(10 + digit);
        }
        let places = (0..game.hand(false).len()).filter(|&place| Some(game.hand(false)[place].rank) == rank);
        let action = match plain.as_str() {
            "=" => Some(Action::Check),
            "d" => Some(Action::Draw),
            _ => Sign::typed(letter)
                .map(Action::Sign)
                .or(places.min_by_key(|place| self.picked.contains(place)).map(Action::Pick)),
        };
        let input = action.and_then(|action| self.act(action, game));
        self.before_a_one = (plain == "1" && rank == Some(1)).then_some(before);
        input
    }

    fn keys(&self, game: &Sums, translator: &Translator) -> Vec<PadKey<Action>> {
        let key = |sign| {
            let style = if self.sign == Some(sign) { KeyStyle::Picked } else { KeyStyle::Plain };
            PadKey { style, ..PadKey::sign(Action::Sign(sign), sign, translator) }
        };
        let check = PadKey {
            face: "＝".into(),
            ..PadKey::word(Action::Check, translator.text("sums-check"), KeyStyle::Primary)
        };
        game.options().signs.iter().map(key).chain([check]).collect()
    }

    /// The sum as far as it has been picked, or else the last one that was made.
    fn show_line(&self, ui: &Ui, rect: Rect, game: &Sums, translator: &Translator) {
        let rank = |at: usize| {
            self.picked.get(at).and_then(|&place| game.hand(false).get(place)).map(|card| card.rank.to_string())
        };
        // It gives way to the next number, which is in the circle already.
        let shown_for = |since: f64| WRITTEN_SECONDS - (ui.input(|input| input.time) - since);
        let written = self.written.filter(|&(_, since)| shown_for(since) > 0.0 || game.outcome().is_some());
        if let Some((_, since)) = written.filter(|_| game.outcome().is_none()) {
            ui.ctx().request_repaint_after_secs(shown_for(since) as f32);
        }
        let made = written.and_then(|(is_computer, _)| game.last_turn(is_computer)?);
        let (text, colour) = match (self.remark, made, self.play().and_then(|play| game.sum(play))) {
            (Some(Remark::Wrong(sum)), ..) => (sums_texts::worked_out(sum, translator), BLUE_DEEP),
            (_, Some(sum), _) if matches!(written, Some((true, _))) => {
                (say!(translator, "sums-computers-sum", sum = sums_texts::worked_out(sum, translator)), EARTH)
            }
            (_, Some(sum), _) => {
                (say!(translator, "sums-right-sum", sum = sums_texts::worked_out(sum, translator)), GREEN)
            }
            (.., Some(sum)) if sum.rest.is_some() || sum.first == game.target() => {
                (format!("{sum} = {} ?", game.target()), INK)
            }
            _ => {
                let [first, second] = [0, 1].map(|at| rank(at).unwrap_or("□".into()));
                (format!("{first} {} {second} = {}", self.sign.map_or('○', Sign::symbol), game.target()), INK)
            }
        };
        ui.painter().rect(rect, rect.height() * 0.2, PAPER, (1.5, PAPER_EDGE), StrokeKind::Inside);
        let size = (rect.height() * 0.52).min(rect.width() / 13.0).round();
        paint_fitted(ui, rect, Align2::CENTER_CENTER, &text, size, colour);
        describe(ui, rect, Id::unique("sum"), Role::Label, &text);
    }
}

/// Returns whether it was clicked.
fn show_stock(ui: &Ui, rect: Rect, game: &Sums, is_live: bool, translator: &Translator) -> bool {
    let response = ui.interact(rect, Id::unique("stock"), if is_live { Sense::click() } else { Sense::hover() });
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, is_live, say!(translator, "sums-stock", count = game.stock()))
    });
    ui.painter().rect_stroke(rect, 6.0, (1.0, EARTH), StrokeKind::Inside);
    for layer in 0..game.stock().min(3) {
        paint_back(ui.painter(), rect.translate(vec2(-2.0, -2.0) * layer as f32));
    }
    if response.has_focus() {
        ui.painter().rect_stroke(rect.expand(5.0), 9.0, (3.0, NAVY), StrokeKind::Outside);
    }
    paint_badge(ui.painter(), rect.center(), &game.stock().to_string(), NAVY, (rect.height() / 90.0).clamp(0.75, 1.4));
    is_live && response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

fn show_target(ui: &Ui, band: Rect, game: &Sums, translator: &Translator) {
    let radius = (band.height() / 2.0).min(band.width() * 0.2);
    let fill = if game.is_computers_turn() { EARTH } else { BLUE };
    ui.painter().circle(band.center(), radius, fill, (radius * 0.07, GOLD));
    write(ui.painter(), &game.target().to_string(), band.center() - vec2(0.0, radius * 0.05), radius * 1.1, WHITE);
    describe(ui, band, Id::unique("target"), Role::Image, &say!(translator, "sums-target", number = game.target()));
}
