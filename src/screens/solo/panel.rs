//! The blue panel of a game for one.

use egui::accesskit::Role;
use egui::{Align2, Id, Ui, vec2};
use shiziqi_rules::solo::TICKS_PER_SECOND;

use super::command::Command;
use super::content::{Presence, SoloContent, SoloView, Status, ToolEntry};
use super::scores::BestGame;
use super::session::{Phase, Session};
use crate::services::{Services, Translator, minutes_and_seconds, say};
use crate::widgets::palette::{GOLD_LIGHT, MIST, NAVY, RED, WHITE};
use crate::widgets::panel::{self, End, PanelButton, PanelColumn, describe};
use crate::widgets::{Icon, paint_fitted, room};

type ViewCommand<G> = <<G as SoloContent>::View as SoloView<G>>::Command;

pub fn show<G: SoloContent>(
    ui: &mut Ui,
    session: &Session<G>,
    services: &Services,
) -> (Option<Command<G::Options>>, Option<ViewCommand<G>>) {
    let translator = &services.translator;
    let mut status = session.view.status(session.run.game(), services);
    match session.phase {
        Phase::Over => {
            let ending = session.run.game().ending(translator);
            status.headline = ending.headline;
            status.body = ending.sentence;
        }
        _ if session.presence() == Presence::Covered => {
            status = Status {
                seats: status.seats,
                figures: status.figures,
                countdown: status.countdown,
                summary: status.summary,
                ..Status::default()
            };
        }
        _ => {}
    }
    panel::show(ui, |mut column| {
        column.titles(&G::name(session.options(), translator), &subtitle(session, translator));
        show_figures(&mut column, &status, session.run.record().ticks(), translator);
        if let Some(best) = session.scores.table(&session.table()).first().filter(|_| !room::is_short(column.ui)) {
            column.note(&say!(translator, "solo-best", score = best_text(best, translator)));
        }
        let command = column.buttons(buttons(session, translator));
        let of_the_view = if status.buttons.is_empty() { None } else { column.buttons(status.buttons) };
        // These are on top, so that no other button moves when they go.
        let tool = |(at, tool): (usize, &ToolEntry)| {
            PanelButton::new(Command::OpenTool(at), translator.text(tool.title), None)
        };
        let has_tools = matches!(session.phase, Phase::Ready | Phase::Paused) && !G::TOOLS.is_empty();
        let tool = has_tools.then(|| column.buttons(vec![G::TOOLS.iter().enumerate().map(tool).collect()])).flatten();
        column.message(&status.headline, [status.body, status.summary].join("\n").trim());
        (command.or(tool), of_the_view)
    })
}

fn subtitle<G: SoloContent>(session: &Session<G>, translator: &Translator) -> String {
    let which = match &session.daily {
        Some(day) => say!(translator, "solo-daily-of", day = day.as_str()),
        None if G::HAS_SEED => say!(translator, "solo-number", number = session.run.record().seed.to_string()),
        None => String::new(),
    };
    let parts = [G::details(session.options(), translator), which].into_iter().filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join("\u{a0}· ")
}

fn buttons<G: SoloContent>(
    session: &Session<G>,
    translator: &Translator,
) -> Vec<Vec<PanelButton<Command<G::Options>>>> {
    let button = |command, key, icon: Option<Icon>| PanelButton::new(command, translator.text(key), icon);
    let chooser = button(Command::ShowChooser, G::CHOOSER, None);
    match session.phase {
        Phase::Playing => vec![vec![button(Command::Pause, "solo-pause", Some(Icon::Pause)), chooser]],
        Phase::Paused => vec![vec![button(Command::PlayOn, "go-on", Some(Icon::Play)), chooser]],
        Phase::Ready => vec![vec![button(Command::ShowScores, "solo-scores", None), chooser]],
        Phase::Over => vec![
            vec![button(again(session), "play-again", Some(Icon::Again)).primary()],
            vec![button(Command::Replay, "solo-replay", Some(Icon::Play)), chooser],
        ],
    }
}

/// The day's challenge may be tried as often as the player likes.
pub fn again<G: SoloContent>(session: &Session<G>) -> Command<G::Options> {
    if session.daily.is_some() { Command::Repeat } else { Command::Choose(session.options()) }
}

/// The seats, and then each figure and the time in a box of its own.
pub fn show_figures<C>(column: &mut PanelColumn, status: &Status<C>, ticks: u32, translator: &Translator) {
    let is_short = room::is_short(column.ui);
    let mut figures = Vec::new();
    for seat in &status.seats {
        if is_short { figures.push((seat.name.clone(), seat.clock.clone())) } else { column.scored_seat(seat) }
    }
    let time = match status.countdown {
        Some(left) => ("solo-time-left", clock_text(left.next_multiple_of(TICKS_PER_SECOND))),
        None => ("solo-time", clock_text(ticks)),
    };
    figures.extend(status.figures.iter().chain([&time]).map(|(key, value)| (translator.text(key), value.clone())));
    let urgent = status.countdown.filter(|&left| left < 10 * TICKS_PER_SECOND).map(|_| translator.text(time.0));
    let per_row = if figures.len() == 3 && !room::is_narrow(column.ui) { 3 } else { 2 };
    for row in figures.chunks(per_row) {
        let whole = column.take(End::Top, if is_short { 38.0 } else { 54.0 });
        let pitch = (whole.width() + 6.0) / row.len() as f32;
        for (at, (name, value)) in row.iter().enumerate() {
            let rect = whole.with_max_x(whole.left() + pitch - 6.0).translate(vec2(pitch * at as f32, 0.0));
            let (upper, lower) = rect.shrink2(vec2(3.0, 2.0)).split_top_bottom_at_fraction(0.42);
            let is_urgent = urgent.as_ref() == Some(name);
            let fill = if is_urgent { RED } else { NAVY };
            column.ui.painter().rect_filled(rect, 9.0, fill);
            paint_fitted(column.ui, upper, Align2::CENTER_CENTER, name, 13.5, if is_urgent { WHITE } else { MIST });
            let colour = if is_urgent { WHITE } else { GOLD_LIGHT };
            paint_fitted(column.ui, lower, Align2::CENTER_CENTER, value, if is_short { 17.0 } else { 23.0 }, colour);
            describe(column.ui, rect, Id::unique(("figure", name)), Role::Label, &format!("{name} {value}"));
        }
    }
}

/// Minutes and whole seconds.
pub fn clock_text(ticks: u32) -> String {
    minutes_and_seconds(ticks / TICKS_PER_SECOND)
}

/// A score and its time, to a tenth of a second.
pub fn best_text<G: SoloContent>(best: &BestGame<G>, translator: &Translator) -> String {
    let ticks = best.record.ticks();
    let time = format!("{}.{}", clock_text(ticks), ticks % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND);
    let text = format!("{}\u{a0}· {time}", G::score_text(best.record.options, best.score, translator));
    if best.score.is_helped { say!(translator, "solo-with-hints", score = text) } else { text }
}
