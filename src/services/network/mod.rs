//! Hosting and joining, whatever the game. The game's own screen then takes the seat.

mod chat;
mod lobby;
pub mod room_status;

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::time::Instant;

use egui::{Context, Ui};
use shiziqi_play::lan::{Closing, Code, Identity, Room, RoomError, RoomSettings, RoomStore, Ticket, View};
use shiziqi_play::{Folders, Player};
use shiziqi_rules::Notation;

use super::notices::{NoticeKind, Notices};
use super::sound::Sound;
use super::{Services, menus};
use crate::games::GAMES;
use crate::widgets::dialog;
pub use chat::Chat;
use lobby::Lobby;

pub struct Network {
    /// Kept up by the game's screen.
    pub is_in_a_room: bool,
    call: Option<Call>,
    lobby: Option<Lobby>,
    error: Option<String>,
    /// The last room that was left, which may still be saying so.
    closing: Option<Closing>,
    store: RoomStore,
}

/// What the game's screen is to do.
pub enum Call {
    Host,
    Enter(Box<Ticket>),
    Leave,
}

impl Network {
    /// Also names the game of a room that was left open, and that is now entered again.
    pub fn open(folders: &Folders, notices: &mut Notices) -> (Self, Option<String>) {
        let store = RoomStore::new(folders.data(), "room");
        let mut left_open = store.left_open().filter_map(|(file, opened)| notices.opened(&file, opened));
        let ticket = left_open.find(|ticket| GAMES.iter().any(|game| game.name == ticket.game()));
        drop(left_open);
        let (game, call) = (ticket.as_ref().map(|ticket| ticket.game().into()), ticket.map(Box::new).map(Call::Enter));
        (Self { is_in_a_room: false, call, lobby: None, error: None, closing: None, store }, game)
    }

    pub fn is_called(&self) -> bool {
        self.call.is_some()
    }

    pub fn call_for(&mut self, game: &str) -> Option<Call> {
        self.call.take_if(|call| !matches!(call, Call::Enter(ticket) if ticket.game() != game))
    }

    pub fn leave<G: Notation>(&mut self, room: Room<G>) {
        self.closing = Some(room.leave());
    }

    /// Before the program ends, so that the other player hears of it.
    pub fn finish_leaving(&mut self) {
        self.closing.take().into_iter().for_each(Closing::wait);
    }
}

pub fn menu(ui: &mut Ui, services: &mut Services) {
    menus::menu(ui, services.translator.text("menu-network"), |ui| {
        let is_free = !services.network.is_in_a_room;
        if menus::item(ui, services.translator.text("lan-host"), "", is_free) {
            match services.profiles.player(services.settings.me) {
                Player::Named(_) => services.network.call = Some(Call::Host),
                _ => services.network.lobby = Some(Lobby::for_a_host(services)),
            }
        }
        if menus::item(ui, services.translator.text("lan-join"), "", is_free) {
            services.network.lobby = Some(Lobby::for_a_guest(services));
        }
        if menus::item(ui, services.translator.text("lan-leave"), "", !is_free) {
            services.network.call = Some(Call::Leave);
        }
    });
}

/// Shows the lobby or a complaint, if there is one.
pub fn show(ctx: &Context, services: &mut Services) {
    if let Some(mut lobby) = services.network.lobby.take() {
        let (is_open, call) = lobby.show(ctx, services);
        if let Some(Call::Enter(ticket)) = &call {
            services.settings.game = ticket.game().into();
        }
        (services.network.lobby, services.network.call) = (Some(lobby).filter(|_| is_open), call);
    }
    let (Network { error, call, .. }, translator) = (&mut services.network, &services.translator);
    error.take_if(|text| {
        !dialog::page(ctx, &translator.text("lan-not-opened"), 440.0, &translator.text("got-it"), |ui| {
            _ = ui.label(&*text)
        })
    });
    if call.is_some() {
        ctx.request_repaint();
    }
}

/// If the usual port is taken, as by a second window, any other will do.
pub fn host<G: Notation>(settings: &RoomSettings<G>, services: &mut Services) -> Option<Room<G>> {
    let open = |address| {
        let (store, wake) = (Some(services.network.store.clone()), services.wake.clone());
        Room::host(address, &Code::random()?, identity(services), settings.clone(), store, wake)
    };
    let usual = services.platform.listen_at;
    let opened = open(usual).or_else(|_| open(SocketAddr::new(usual.ip(), 0)));
    report_error(opened, services)
}

pub fn enter<G: Notation>(ticket: Ticket, services: &mut Services) -> Option<Room<G>> {
    report_error(Room::enter(ticket, Some(services.network.store.clone()), services.wake.clone()), services)
}

/// Takes in a room's news, and returns whether there is any. A request, an arrival and a drop are sounded.
pub fn listen<G: Notation>(room: &mut Room<G>, ui: &Ui, services: &mut Services) -> bool {
    let state = |view: &View<G>| (view.request().is_some_and(|request| !request.is_agreed), view.is_complete());
    let (before, has_news) = (state(room.view()), room.refresh());
    match (before, state(room.view())) {
        ((false, _), (true, _)) | ((_, false), (_, true)) => services.play(Sound::Select),
        ((_, true), (_, false)) => services.play(Sound::Refusal),
        _ => {}
    }
    if let Some((file, cause)) = room.take_failure() {
        services.notices.add(&file, NoticeKind::NotSaved, cause);
    }
    let until_long_away =
        room.view().waited(Instant::now()).and_then(|waited| room_status::LONG_AWAY.checked_sub(waited));
    until_long_away.into_iter().for_each(|left| ui.ctx().request_repaint_after(left));
    has_news
}

fn identity(services: &Services) -> Identity {
    match services.profiles.player(services.settings.me) {
        Player::Named(profile) => Identity::of(profile),
        _ => Identity::called(&services.settings.nickname),
    }
}

fn report_error<T>(opened: Result<T, RoomError>, services: &mut Services) -> Option<T> {
    services.network.error = opened.as_ref().err().map(|error| match error {
        RoomError::Network(cause) if cause.kind() == ErrorKind::PermissionDenied => {
            services.translator.text("lan-forbidden")
        }
        RoomError::Network(cause) => {
            services.translator.format("lan-no-network", [("detail", cause.to_string().into())])
        }
        _ => services.translator.text("lan-nonsense"),
    });
    opened.ok()
}
