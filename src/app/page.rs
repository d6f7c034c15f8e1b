//! The pages that the app shows over any screen.

use egui::Context;

use super::{about, look, origin};
use crate::screens::{Screen, ScreenRequest};
use crate::services::Services;
use crate::services::network::{Lobby, LobbyResult};
use crate::tools::{Gallery, GalleryChoice, PastGamesPage, PlayersPage};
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

/// What a page asks of the app.
pub enum PageResult {
    Send(ScreenRequest),
    SwitchTo(GalleryChoice),
}

impl Page {
    /// `shown` says which `screen` is. Returns whether the page stays open, and what it asks.
    pub fn show(
        &mut self,
        ctx: &Context,
        screen: &dyn Screen,
        shown: GalleryChoice,
        services: &mut Services,
    ) -> (bool, Option<PageResult>) {
        match self {
            Self::Rules => (screen.show_rules(ctx, services), None),
            Self::About => (about::show(ctx, &services.translator), None),
            Self::Origin => (origin::show(ctx, &services.translator), None),
            Self::Look => (look::show(ctx, services), None),
            Self::Gallery(gallery) => {
                let (is_open, chosen) = gallery.show(ctx, shown, services);
                (is_open, chosen.map(PageResult::SwitchTo))
            }
            Self::Players(page) => (page.show(ctx, services), None),
            Self::PastGames(page) => {
                let (is_open, chosen) = page.show(ctx, services);
                (is_open, chosen.map(|saved| PageResult::Send(ScreenRequest::OpenPastGame(Box::new(saved)))))
            }
            Self::Lobby(lobby) => match lobby.show(ctx, services) {
                (is_open, None) => (is_open, None),
                (is_open, Some(LobbyResult::Host)) => (is_open, Some(PageResult::Send(ScreenRequest::Host))),
                (is_open, Some(LobbyResult::Join(ticket))) => {
                    (is_open, Some(PageResult::Send(ScreenRequest::Join(ticket))))
                }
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
