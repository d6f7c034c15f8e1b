//! Choosing who is playing, with one click on a picture.

use egui::accesskit::Role;
use egui::{Align, CursorIcon, Layout, Response, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::services::{Services, avatars, names};
use crate::widgets::palette::{BLUE, GOLD, WHITE};
use crate::widgets::tile::{self, Tile};
use crate::widgets::{Icon, room};

/// Nobody can take both seats, so the second player changes places with the first.
fn play_as(player: Option<u64>, services: &mut Services) {
    if player.is_some() && services.settings.second_player == player {
        services.settings.second_player = services.my_id();
    }
    services.settings.me = player;
}

fn name(player: Option<u64>, services: &Services) -> String {
    names::name(&services.profiles.player(player), &services.translator)
}

/// A tile for each player.
pub fn show_tiles(ui: &mut Ui, services: &mut Services) {
    let players = services.profiles.everyone();
    let side = if room::is_narrow(ui) { 34.0 } else { 46.0 };
    let tiles: Vec<Tile> =
        players.iter().map(|&id| Tile::new(side, name(id, services)).chosen(id == services.my_id())).collect();
    if let Some(clicked) =
        tile::grid(ui, &tiles, 165.0, |ui, at, rect| avatars::of(players[at], services).paint(ui.painter(), rect))
    {
        play_as(players[clicked], services);
    }
}

/// Fills the end of the menu bar with as many pictures as fit. Returns whether the page of players was asked for.
pub fn show_in_bar(ui: &mut Ui, services: &mut Services) -> bool {
    let side = ui.spacing().interact_size.y;
    let pitch = side + ui.spacing().item_spacing.x;
    let width = ui.available_size_before_wrap().x.max(2.0 * pitch);
    let places = ((width / pitch) as usize).max(2) - 1;
    let mut players = services.profiles.everyone();
    if !players.iter().take(places).any(|&id| id == services.my_id()) {
        players[places - 1] = services.my_id();
    }
    players.truncate(places);
    let shown = ui.allocate_ui_with_layout(vec2(width, side), Layout::left_to_right(Align::Center), |ui| {
        ui.add_space((width - pitch * (players.len() + 1) as f32).max(0.0));
        for id in players {
            let is_me = id == services.my_id();
            let label = services.translator.format("players-play-as", [("name", name(id, services).into())]);
            let button = round_button(ui, side, &label, Some(is_me));
            avatars::of(id, services).paint(ui.painter(), button.rect.shrink(if is_me { 2.5 } else { 4.0 }));
            if button.clicked() {
                play_as(id, services);
            }
        }
        let more = round_button(ui, side, &services.translator.text("players-more"), None);
        ui.painter().circle_filled(more.rect.center(), side / 2.0 - 3.0, BLUE);
        Icon::Plus.paint(ui.painter(), more.rect.center(), WHITE);
        more.clicked()
    });
    shown.inner
}

fn round_button(ui: &mut Ui, side: f32, name: &str, is_chosen: Option<bool>) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
    response.widget_info(|| WidgetInfo { selected: is_chosen, ..WidgetInfo::labeled(Role::Button, true, name) });
    if response.has_focus() || response.hovered() {
        ui.painter().rect_filled(rect, 6.0, if response.has_focus() { WHITE } else { BLUE });
    }
    if is_chosen == Some(true) {
        ui.painter().circle_filled(rect.center(), side / 2.0, GOLD);
    }
    response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(name)
}
