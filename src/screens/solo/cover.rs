//! The cards over the board: before the start, in a pause, and at the end.

use egui::{Align2, Area, Color32, Frame, Id, Key, Order, Rect, ScrollArea, Ui};

use super::command::Command;
use super::content::SoloContent;
use super::panel::again;
use super::session::{Phase, Session};
use crate::services::{Services, say};
use crate::widgets::palette::{BLUE_DEEP, EARTH};
use crate::widgets::{Character, Moment, Mood, Paragraph, Reward, menus, page, room, scroll};

/// Returns whether the player wants to play on.
pub fn show_waiting<G: SoloContent>(ui: &Ui, board: Rect, session: &Session<G>, services: &Services) -> bool {
    let translator = &services.translator;
    let (headline, button) = match session.phase {
        Phase::Ready => (G::name(session.options(), translator), "start"),
        _ => (translator.text("paused"), "go-on"),
    };
    ui.painter().rect_filled(board, 0.0, Color32::from_rgba_unmultiplied(30, 14, 0, 60));
    let is_short = room::is_short(ui);
    show_card(ui, board, Align2::CENTER_CENTER, 320.0, &translator.text(button), |ui| {
        ui.add(Paragraph::new(headline).size(if is_short { 19.0 } else { 26.0 }).colour(BLUE_DEEP).centred());
        ui.add(Paragraph::new(G::goal(session.options(), translator)).centred());
        let controls = G::controls(services);
        if !controls.is_empty() {
            ui.add(Paragraph::new(controls).colour(EARTH).centred());
        }
    })
}

/// A card over the board, with one button. Returns whether that was pressed, by a click, Enter or Space.
pub fn show_card(ui: &Ui, board: Rect, align: Align2, width: f32, button: &str, content: impl FnOnce(&mut Ui)) -> bool {
    let area = Area::new(Id::unique(("solo card", button))).order(Order::Middle).pivot(align).fade_in(false);
    let shown = area.fixed_pos(align.pos_in_rect(&board.shrink(6.0))).show(ui.ctx(), |ui| {
        let card = Frame::window(ui.style()).inner_margin(if room::is_short(ui) { 8 } else { 16 }).show(ui, |ui| {
            ui.set_width((board.width() - 44.0).min(width));
            let height = board.height() - 90.0;
            scroll::show(ScrollArea::vertical().max_height(height).min_scrolled_height(height), ui, content);
            page::wide_button(ui, button, true).clicked()
        });
        card.inner
    });
    // A button that has the focus takes these keys for itself.
    let has_keys = ui.memory(|memory| memory.focused().is_none()) && !ui.ctx().any_popup_open();
    shown.inner || (has_keys && (menus::pressed(ui, Key::Enter) || menus::pressed(ui, Key::Space)))
}

pub fn show_ending<G: SoloContent>(
    ui: &Ui,
    board: Rect,
    session: &mut Session<G>,
    services: &Services,
) -> Option<Command<G::Options>> {
    let translator = &services.translator;
    let ending = session.run.game().ending(translator);
    let mut lines = vec![ending.sentence];
    lines.extend(session.is_new_best.then(|| translator.text("solo-new-best")));
    if session.daily.as_ref().is_some_and(|day| session.scores.has_met(day)) {
        lines.push(say!(translator, "solo-streak", days = session.scores.streak(&services.today())));
    }
    let next = ending.next.filter(|_| session.daily.is_none()).map(|(options, key)| (Command::Choose(options), key));
    let buttons = next.into_iter().chain([(again(session), "play-again"), (Command::ShowScores, "solo-scores")]);
    let is_festive = ending.is_won || session.is_new_best;
    let moment = Moment {
        face: Some((Character::Teacher, if is_festive { Mood::Glad } else { Mood::Calm })),
        headline: ending.headline,
        sentence: lines.join("\n"),
        is_festive,
        reward: ending.stars.map(Reward::Stars),
        buttons: buttons.map(|(command, key)| (command, translator.text(key))).collect(),
        dismiss: translator.text("moment-dismiss"),
    };
    moment.show(ui, board, G::ENDS_BELOW.then_some(board.top()), &mut session.moment)
}
