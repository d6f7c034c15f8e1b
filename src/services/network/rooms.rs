//! Opening and entering rooms.

use std::io::ErrorKind;
use std::net::SocketAddr;

use shiziqi_play::Player;
use shiziqi_play::lan::{Code, Identity, Room, RoomError, RoomSettings, Ticket};
use shiziqi_rules::Notation;

use crate::services::context::Services;

/// The seat in a room that was left open when the app last closed.
pub fn left_open(services: &mut Services) -> Option<Ticket> {
    let Services { network, notices, games, .. } = services;
    let mut tickets = network.store.left_open().filter_map(|(file, opened)| notices.opened(&file, opened));
    tickets.find(|ticket| games.iter().any(|game| game.name == ticket.game()))
}

/// Opens a room. If the usual port is taken, as by a second window, any other will do.
pub fn host<G: Notation>(settings: &RoomSettings<G>, services: &mut Services) -> Option<Room<G>> {
    let open = |address| {
        let store = Some(services.network.store.clone());
        Room::host(address, &Code::random()?, identity(services), settings.clone(), store, services.wake.clone())
    };
    let usual = services.platform.listen_at;
    let opened = open(usual).or_else(|_| open(SocketAddr::new(usual.ip(), 0)));
    report_error(opened, services)
}

pub fn enter<G: Notation>(ticket: Ticket, services: &mut Services) -> Option<Room<G>> {
    report_error(Room::enter(ticket, Some(services.network.store.clone()), services.wake.clone()), services)
}

pub fn identity(services: &Services) -> Identity {
    match services.me() {
        Player::Named(profile) => Identity::of(profile),
        _ => Identity::called(&services.settings.nickname),
    }
}

fn report_error<T>(opened: Result<T, RoomError>, services: &mut Services) -> Option<T> {
    let translator = &services.translator;
    services.network.error = opened.as_ref().err().map(|error| match error {
        RoomError::Network(cause) if cause.kind() == ErrorKind::PermissionDenied => translator.text("lan-forbidden"),
        RoomError::Network(cause) => translator.format("lan-no-network", [("detail", cause.to_string().into())]),
        _ => translator.text("lan-nonsense"),
    });
    opened.ok()
}
