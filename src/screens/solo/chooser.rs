//! The page of ways to play, with the player's best at each.

use egui::{Align2, Context, FontId, Painter, Rect, StrokeKind};

use super::command::Command;
use super::content::SoloContent;
use super::menu::chosen;
use super::panel::best_text;
use super::scores::Table;
use super::session::Session;
use crate::services::{Services, say};
use crate::widgets::palette::{EARTH, GREEN, INK, RED, WHITE};
use crate::widgets::tile::{self, Tile};
use crate::widgets::{page, room};

/// Returns whether the page stays open, and what was chosen.
pub fn show<G: SoloContent>(
    ctx: &Context,
    session: &Session<G>,
    services: &Services,
) -> (bool, Option<Command<G::Options>>) {
    let translator = &services.translator;
    let choices = G::choices(chosen::<G>(services));
    let (side, width) = if choices.len() > 8 || room::is_narrow(ctx) { (56.0, 230.0) } else { (76.0, 330.0) };
    let best = |table: &Table<G::Options>| {
        let games = session.scores.table(table);
        let stars = games.iter().map(|game| game.stars.min(3)).max().unwrap_or(0);
        let text = games.first().map(|best| best_text(best, translator)).unwrap_or_default();
        format!("{} {text}", "★".repeat(stars.into())).trim().to_owned()
    };
    let mut entries = Vec::new();
    for options in choices {
        let table = Table::Of(G::table(options));
        let tile = Tile::new(side, G::name(options, translator)).line(G::goal(options, translator), INK);
        entries.push((tile.line(best(&table), GREEN).chosen(table == session.table()), Command::Choose(options)));
    }
    let today = services.today();
    let streak = session.scores.streak(&today);
    let daily = Tile::new(side, translator.text("solo-daily"))
        .line(translator.text("solo-daily-blurb"), INK)
        .line(best(&Table::Daily(today.clone())), GREEN)
        .line(if streak > 0 { say!(translator, "solo-streak", days = streak) } else { String::new() }, EARTH);
    entries.push((daily.chosen(session.daily.as_ref() == Some(&today)), Command::Daily));
    for (at, tool) in G::TOOLS.iter().enumerate() {
        let tile = Tile::new(side, translator.text(tool.title)).line(translator.text(tool.blurb), INK);
        entries.push((tile, Command::OpenTool(at)));
    }

    let (tiles, commands): (Vec<_>, Vec<_>) = entries.into_iter().unzip();
    let mut clicked = None;
    let is_open = page::show(ctx, &translator.text(G::TITLE), &translator.text("close"), |ui| {
        clicked = tile::grid(ui, &tiles, width, |ui, at, rect| match commands[at] {
            Command::Choose(options) => G::paint_picture(ui.painter(), rect, Some(options)),
            Command::OpenTool(tool) => (G::TOOLS[tool].paint)(ui.painter(), rect),
            _ => paint_calendar(ui.painter(), rect, &today),
        });
    });
    (is_open && clicked.is_none(), clicked.map(|at| commands[at]))
}

fn paint_calendar(painter: &Painter, rect: Rect, today: &str) {
    let (top, sheet) = rect.shrink(4.0).split_top_bottom_at_fraction(0.26);
    painter.rect(rect.shrink(4.0), 8.0, WHITE, (1.5, EARTH), StrokeKind::Inside);
    painter.rect_filled(top, egui::CornerRadius { nw: 8, ne: 8, sw: 0, se: 0 }, RED);
    let day = today.rsplit('-').next().unwrap_or_default().trim_start_matches('0');
    painter.text(sheet.center(), Align2::CENTER_CENTER, day, FontId::proportional((rect.height() * 0.45).round()), INK);
}
