//! The pages that the app shows over any screen.

use egui::Context;

use super::{about, look, origin};
use crate::games::chosen_game;
use crate::screens::{Screen, ScreenRequest};
use crate::services::Services;
use crate::services::network::{Lobby, LobbyResult};
use crate::tools::{Gallery, PastGamesPage, PlayersPage};
use crate::widgets::dialog;

pub enum Page {
    Rules,
    Origin,
    About,
    Look,
    Gallery(Gallery),
    PastGames(PastGamesPage),
    Players(PlayersPage),
    Lobby(Box<Lobby>),
}

impl Page {
    /// Returns whether the page stays open, and what it asks of the screen.
    pub fn show(
        &mut self,
        ctx: &Context,
        screen: &dyn Screen,
        services: &mut Services,
    ) -> (bool, Option<ScreenRequest>) {
        match self {
            Self::Rules => (screen.show_rules(ctx, services), None),
            Self::About => (about::show(ctx, &services.translator), None),
            Self::Origin => (origin::show(ctx, &services.translator), None),
            Self::Look => (look::show(ctx, services), None),
            Self::Gallery(gallery) => (gallery.show(ctx, chosen_game(&services.settings), services), None),
            Self::Players(page) => (page.show(ctx, services), None),
            Self::PastGames(page) => {
                let (is_open, chosen) = page.show(ctx, services);
                (is_open, chosen.map(|saved| ScreenRequest::OpenPastGame(Box::new(saved))))
            }
            Self::Lobby(lobby) => match lobby.show(ctx, services) {
                (is_open, None) => (is_open, None),
                (is_open, Some(LobbyResult::Host)) => (is_open, Some(ScreenRequest::Host)),
                (is_open, Some(LobbyResult::Join(ticket))) => (is_open, Some(ScreenRequest::Join(ticket))),
            },
        }
    }
}

/// Says why a room could not be opened, if one could not.
pub fn show_network_error(ctx: &Context, services: &mut Services) {
    let Some(error) = &services.network.error else { return };
    let translator = &services.translator;
    if !dialog::message(ctx, &translator.text("lan-not-opened"), error, &translator.text("got-it")) {
        services.network.error = None;
    }
}
