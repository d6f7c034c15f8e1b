//! The table of 24: four cards, the expression, and the keys that write it.

use egui::text::{CCursor, CCursorRange};
use egui::{Align, Align2, FontId, Id, Key, Layout, Rect, ScrollArea, TextEdit, Ui, UiBuilder, vec2};
use shiziqi_rules::arithmetic::{Event, Expression, Input, MAX_CHARS, Make24, Sign};
use shiziqi_rules::plain_text;

use super::card::{CardState, paint_back, places, show_card};
use super::keypad::{KeyStyle, PadKey, bands, show_keys};
use super::make24_texts::{self, Remark};
use super::solutions_page;
use crate::screens::solo::Presence;
use crate::services::{Translator, say};
use crate::widgets::palette::{EARTH, GREEN, PAPER};
use crate::widgets::{dialog, menus, paint_fitted, scroll};

/// The keys with which two friends claim a hand, at the two ends of the keyboard.
const CLAIM_KEYS: [Key; 2] = [Key::Z, Key::M];

#[derive(Default)]
pub struct Make24Table {
    text: String,
    pub remark: Option<Remark>,
}

enum Action {
    Write(String),
    Erase,
    Clear,
    Check,
}

impl Make24Table {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        table: Rect,
        game: &Make24,
        presence: Presence,
        translator: &Translator,
    ) -> Option<Input> {
        let [cards, field, value, signs, last] = bands(table, [4.2, 1.4, 0.7, 1.3, 1.3]);
        let is_live = presence == Presence::Live;
        if presence == Presence::Covered {
            places(4, cards).into_iter().for_each(|place| paint_back(ui.painter(), place));
            return None;
        }
        let may_answer = is_live && game.may_answer();
        let picked = self.show_cards(ui, cards, game, may_answer, translator);
        if let Some(result) = game.result() {
            let sheet = if is_live { field.union(signs) } else { field.union(last) };
            ui.painter().rect_filled(sheet, 12.0, PAPER);
            let mut inner =
                ui.new_child(UiBuilder::new().max_rect(sheet.shrink(8.0)).layout(Layout::top_down(Align::Min)));
            scroll::show(ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false), &mut inner, |ui| {
                solutions_page::show_hand(ui, result, game.solutions(), translator);
            });
            let next = PadKey::word(Input::NextHand, translator.text("make24-next"), KeyStyle::Primary);
            let is_keyed = is_live && ui.memory(|memory| memory.focused().is_none()) && menus::pressed(ui, Key::Enter);
            return is_live
                .then(|| show_keys(ui, last, vec![next], true))
                .flatten()
                .or(is_keyed.then_some(Input::NextHand));
        }
        if !game.may_answer() {
            return show_claims(ui, field.union(value), is_live, translator);
        }
        let hint = (may_answer && take_letter_keys(ui)).then_some(Input::Hint);
        let is_entered = self.show_field(ui, field, may_answer, translator);
        self.show_value(ui, value);
        let clicked = show_keys(ui, signs, sign_keys(translator), may_answer);
        let words = [(Action::Erase, "make24-erase"), (Action::Clear, "make24-clear"), (Action::Check, "sums-check")];
        let words = words.map(|(action, key)| {
            let style = if matches!(action, Action::Check) { KeyStyle::Primary } else { KeyStyle::Plain };
            PadKey::word(action, translator.text(key), style)
        });
        let action = show_keys(ui, last, words.into(), may_answer).or(clicked).or(picked);
        let Some(action) = action.or(is_entered.then_some(Action::Check)) else { return hint };
        ui.ctx().request_repaint();
        self.act(ui, action)
    }

    pub fn react(&mut self, event: Event, game: &Make24) {
        match event {
            Event::Refused(mistake) => self.remark = Some(Remark::Mistake(mistake)),
            Event::Hinted => self.remark = None,
            // Against the clock the next hand is there at once.
            Event::Made(_) | Event::Skipped if game.result().is_none() => {
                *self = Self { text: String::new(), remark: Some(Remark::LastHand) };
            }
            _ => *self = Self::default(),
        }
    }

    fn act(&mut self, ui: &Ui, action: Action) -> Option<Input> {
        self.remark = None;
        self.text.truncate(self.text.trim_end().len());
        match action {
            Action::Write(text) => {
                // Two cards in a row must not read as one number.
                let is_apart = !self.text.is_empty() && !self.text.ends_with('(') && text != ")";
                self.text = format!("{}{}{text}", self.text, if is_apart { " " } else { "" });
            }
            Action::Erase if self.text.ends_with(|last: char| last.is_numeric()) => {
                self.text.truncate(self.text.trim_end_matches(char::is_numeric).trim_end().len());
            }
            Action::Erase => _ = self.text.pop(),
            Action::Clear => self.text.clear(),
            Action::Check => match self.text.parse() {
                Ok(answer) => return Some(Input::Answer(answer)),
                Err(error) => self.remark = Some(Remark::Syntax(error)),
            },
        }
        if let Some(mut state) = TextEdit::load_state(ui.ctx(), field_id()) {
            state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(self.text.chars().count()))));
            state.store(ui.ctx(), field_id());
        }
        None
    }

    /// A card that the expression has used is marked, and cannot be picked again.
    fn show_cards(&self, ui: &Ui, band: Rect, game: &Make24, is_live: bool, translator: &Translator) -> Option<Action> {
        let mut numbers = Expression::numbers_in(&self.text);
        let mut unused = Vec::new();
        let mut picked = None;
        for (place, (card, rect)) in game.cards().into_iter().zip(places(4, band)).enumerate() {
            let used = numbers.iter().position(|&number| number == u32::from(card.rank)).map(|at| numbers.remove(at));
            unused.extend(used.is_none().then_some(card.rank));
            let state = CardState { is_picked: used.is_some(), is_hinted: false, is_live };
            if show_card(ui, card, place, rect, state, translator) {
                picked = Some(card.rank);
            }
        }
        // Of two equal cards the first is marked first, so a click on either takes the one that is left.
        picked.filter(|rank| unused.contains(rank)).map(|rank| Action::Write(rank.to_string()))
    }

    /// Returns whether Enter was pressed.
    fn show_field(&mut self, ui: &mut Ui, rect: Rect, is_live: bool, translator: &Translator) -> bool {
        let font = FontId::proportional((rect.height() * 0.46).min(rect.width() / 13.0).round());
        let name = translator.text("make24-field");
        let edit =
            TextEdit::singleline(&mut self.text).id(field_id()).font(font).char_limit(MAX_CHARS).interactive(is_live);
        let edit = edit.align(Align2::CENTER_CENTER).margin(vec2(8.0, 0.0)).return_key(None).min_size(rect.size());
        let field = ui.place(rect, edit).accessible_name(name);
        if field.changed() {
            self.remark = None;
        }
        if is_live
            && ui.memory(|memory| memory.focused().is_none())
            && !dialog::is_open(ui)
            && !ui.ctx().any_popup_open()
        {
            field.request_focus();
        }
        field.has_focus() && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter))
    }

    fn show_value(&self, ui: &Ui, rect: Rect) {
        let expression = self.text.parse::<Expression>().ok().filter(|read| read.numbers().len() > 1);
        if let Some(value) = expression.and_then(|expression| expression.value()) {
            let colour = if value == 24.into() { GREEN } else { EARTH };
            paint_fitted(
                ui,
                rect,
                Align2::CENTER_CENTER,
                &format!("= {value}"),
                (rect.height() * 0.7).round().max(11.0),
                colour,
            );
        }
    }
}

/// Keeps the letters of the claims, the pause and the hint out of the field. Returns whether the hint's was typed.
fn take_letter_keys(ui: &Ui) -> bool {
    let is_typed = |event: &egui::Event, letters: &[&str]| matches!(event, egui::Event::Text(text) if letters.contains(&plain_text(text).as_str()));
    !dialog::is_open(ui)
        && ui.input_mut(|input| {
            let wants_hint = input.events.iter().any(|event| is_typed(event, &["h"]));
            input.events.retain(|event| !is_typed(event, &["z", "m", "p", "h"]));
            wants_hint
        })
}

fn field_id() -> Id {
    Id::unique("expression")
}

fn sign_keys(translator: &Translator) -> Vec<PadKey<Action>> {
    let signs = Sign::ALL.map(|sign| PadKey::sign(Action::Write(sign.symbol().into()), sign, translator));
    let brackets = [("(", "make24-open"), (")", "make24-close")].map(|(face, key)| PadKey {
        face: face.into(),
        ..PadKey::word(Action::Write(face.into()), translator.text(key), KeyStyle::Plain)
    });
    signs.into_iter().chain(brackets).collect()
}

fn show_claims(ui: &Ui, band: Rect, is_live: bool, translator: &Translator) -> Option<Input> {
    let halves = band.split_left_right_at_fraction(0.5);
    let mut claim = None;
    for (is_second, half) in [(false, halves.0), (true, halves.1)] {
        let key = CLAIM_KEYS[usize::from(is_second)];
        let name =
            say!(translator, "make24-claim", name = make24_texts::friend(is_second, translator), key = key.name());
        let button = PadKey { face: key.name().into(), name, command: (), style: KeyStyle::Primary };
        if show_keys(ui, half, vec![button], is_live).is_some() || (is_live && menus::pressed(ui, key)) {
            claim = Some(Input::Claim(is_second));
        }
    }
    claim
}
