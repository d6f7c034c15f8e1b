//! The strip under the board where the players talk.

use egui::containers::menu::MenuButton;
use egui::text::LayoutJob;
use egui::{
    Align, Button, FontId, Frame, Key, Layout, Margin, Modifiers, Panel, ScrollArea, TextEdit, TextFormat, Ui, vec2,
};
use shiziqi_play::lan::{MAX_CHAT_CHARS, Room, RoomCommand, View};
use shiziqi_rules::Notation;

use super::room_status;
use crate::services::context::Services;
use crate::services::sound::Sound;
use crate::services::translator::Translator;
use crate::widgets::palette::{BLUE_DEEP, EARTH, INK, PAPER};
use crate::widgets::{self, dialog, menus};

const HEIGHT: f32 = 104.0;
const SHORT_HEIGHT: f32 = 70.0;
/// Seconds from one line to the next. The host would drop lines that came faster for long.
const SEND_INTERVAL: f64 = 1.0;
/// Ready-made lines, for those who cannot type yet, or no longer care to.
const PHRASES: [&str; 5] = ["phrase-hello", "phrase-good-move", "phrase-wait", "phrase-oops", "phrase-thanks"];

#[derive(Default)]
pub struct Chat {
    typed: String,
    /// A line that waits for its turn.
    waiting: Option<String>,
    next_turn: f64,
    /// The number of the last line that was shown, once any frame has been.
    last_shown: Option<u64>,
}

impl Chat {
    pub fn show<G: Notation>(&mut self, ui: &mut Ui, room: &mut Room<G>, services: &Services) {
        let frame = Frame::NONE.fill(PAPER).inner_margin(Margin::symmetric(10, 6));
        let height = if widgets::room::is_very_short(ui) { SHORT_HEIGHT } else { HEIGHT };
        Panel::bottom("chat").exact_size(height).resizable(false).frame(frame).show(ui, |ui| {
            lines(ui, room.view(), &services.translator);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.compose(ui, room.view(), &services.translator)
            });
        });
        let last = room.view().chat().next_back();
        let number = last.map_or(0, |chat_line| chat_line.number);
        if self.last_shown.replace(number).is_some_and(|shown| shown < number) && last.is_some_and(|last| !last.is_own)
        {
            services.play(Sound::Select);
        }
        let now = ui.input(|input| input.time);
        let Some(line) = &self.waiting else { return };
        if now < self.next_turn {
            ui.ctx().request_repaint_after_secs((self.next_turn - now) as f32);
        } else if room.order(&RoomCommand::Say(line.clone())) {
            self.waiting = None;
            self.next_turn = now + SEND_INTERVAL;
        }
    }

    fn compose<G: Notation>(&mut self, ui: &mut Ui, view: &View<G>, translator: &Translator) {
        let may_say = |line: &str| self.waiting.is_none() && view.allows(&RoomCommand::Say(line.into()));
        let mut said = None;
        ui.add_enabled_ui(may_say("..."), |ui| {
            MenuButton::new(translator.text("chat-phrases")).ui(ui, |ui| {
                for phrase in PHRASES.map(|key| translator.text(key)) {
                    if menus::item(ui, phrase.clone(), "", true) {
                        said = Some(phrase);
                    }
                }
            })
        });
        let may_send = may_say(&self.typed);
        // Enter sends too, so the button gives way to the field.
        let is_clicked = ui.available_width() > 240.0
            && ui.add_enabled(may_send, Button::new(translator.text("chat-send"))).clicked();
        let hint = translator.text(if ui.available_width() > 150.0 { "chat-hint" } else { "chat" });
        let edit = TextEdit::singleline(&mut self.typed).char_limit(MAX_CHAT_CHARS).hint_text(dialog::hint(hint));
        let field =
            ui.add(edit.desired_width(f32::INFINITY).margin(vec2(8.0, 4.0))).accessible_name(translator.text("chat"));
        let is_entered = field.lost_focus() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        if is_entered && !self.typed.is_empty() {
            field.request_focus();
        }
        if may_send && (is_clicked || is_entered) {
            said = Some(std::mem::take(&mut self.typed));
        }
        self.waiting = self.waiting.take().or(said);
    }
}

fn lines<G: Notation>(ui: &mut Ui, view: &View<G>, translator: &Translator) {
    let height = ui.available_height() - 36.0;
    let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false);
    area.stick_to_bottom(true).animated(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for chat_line in view.chat() {
            let mut line = LayoutJob::default();
            let font = FontId::proportional(14.0);
            let speaker =
                translator.format("chat-speaker", [("name", room_status::name(chat_line.name, translator).into())]);
            line.append(
                &speaker,
                0.0,
                TextFormat::simple(font.clone(), if chat_line.is_own { EARTH } else { BLUE_DEEP }),
            );
            line.append(chat_line.text, 4.0, TextFormat::simple(font, INK));
            ui.label(line);
        }
    });
}
