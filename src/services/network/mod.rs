//! Hosting and joining, whatever the game. The game's own screen then takes the seat.

mod chat;
mod lobby;
pub mod room_status;

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::time::Instant;

use egui::{Context, Ui};
use shiziqi_play::lan::{Arrangement, Closing, Code, Identity, Room, RoomError, Shelf, Ticket, View};
use shiziqi_play::{Folders, Player};
use shiziqi_rules::Notation;

use super::notices::{Notices, Trouble};
use super::sound::Sound;
use super::{Shell, menus};
use crate::games::GAMES;
use crate::widgets::dialog;
pub use chat::Chat;
use lobby::Lobby;

pub struct Network {
    /// Kept up by the game's screen.
    pub is_in_a_room: bool,
    call: Option<Call>,
    lobby: Option<Lobby>,
    complaint: Option<String>,
    /// The last room that was left, which may still be saying so.
    closing: Option<Closing>,
    shelf: Shelf,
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
        let shelf = Shelf::new(folders.data(), "room");
        let mut left_open = shelf.left_open().filter_map(|(file, opened)| notices.opened(&file, opened));
        let ticket = left_open.find(|ticket| GAMES.iter().any(|game| game.name == ticket.game()));
        drop(left_open);
        let (game, call) = (ticket.as_ref().map(|ticket| ticket.game().into()), ticket.map(Box::new).map(Call::Enter));
        (Self { is_in_a_room: false, call, lobby: None, complaint: None, closing: None, shelf }, game)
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

pub fn menu(ui: &mut Ui, shell: &mut Shell) {
    menus::menu(ui, shell.words.say("menu-network"), |ui| {
        let is_free = !shell.network.is_in_a_room;
        if menus::item(ui, shell.words.say("lan-host"), "", is_free) {
            match shell.club.player(shell.settings.me) {
                Player::Named(_) => shell.network.call = Some(Call::Host),
                _ => shell.network.lobby = Some(Lobby::for_a_host(shell)),
            }
        }
        if menus::item(ui, shell.words.say("lan-join"), "", is_free) {
            shell.network.lobby = Some(Lobby::for_a_guest(shell));
        }
        if menus::item(ui, shell.words.say("lan-leave"), "", !is_free) {
            shell.network.call = Some(Call::Leave);
        }
    });
}

/// Shows the lobby or a complaint, if there is one.
pub fn show(ctx: &Context, shell: &mut Shell) {
    if let Some(mut lobby) = shell.network.lobby.take() {
        let (is_open, call) = lobby.show(ctx, shell);
        if let Some(Call::Enter(ticket)) = &call {
            shell.settings.game = ticket.game().into();
        }
        (shell.network.lobby, shell.network.call) = (Some(lobby).filter(|_| is_open), call);
    }
    let (Network { complaint, call, .. }, words) = (&mut shell.network, &shell.words);
    complaint.take_if(|text| {
        !dialog::page(ctx, &words.say("lan-not-opened"), 440.0, &words.say("got-it"), |ui| _ = ui.label(&*text))
    });
    if call.is_some() {
        ctx.request_repaint();
    }
}

/// If the usual port is taken, as by a second window, any other will do.
pub fn host<G: Notation>(arrangement: &Arrangement<G>, shell: &mut Shell) -> Option<Room<G>> {
    let open = |address| {
        let (shelf, wake) = (Some(shell.network.shelf.clone()), shell.wake.clone());
        Room::host(address, &Code::random()?, identity(shell), arrangement.clone(), shelf, wake)
    };
    let usual = shell.surroundings.listen_at;
    let opened = open(usual).or_else(|_| open(SocketAddr::new(usual.ip(), 0)));
    complain_unless(opened, shell)
}

pub fn enter<G: Notation>(ticket: Ticket, shell: &mut Shell) -> Option<Room<G>> {
    complain_unless(Room::enter(ticket, Some(shell.network.shelf.clone()), shell.wake.clone()), shell)
}

/// Takes in a room's news, and returns whether there is any. A request, an arrival and a drop are sounded.
pub fn listen<G: Notation>(room: &mut Room<G>, ui: &Ui, shell: &mut Shell) -> bool {
    let state = |view: &View<G>| (view.request().is_some_and(|request| !request.is_agreed), view.is_complete());
    let (before, has_news) = (state(room.view()), room.refresh());
    match (before, state(room.view())) {
        ((false, _), (true, _)) | ((_, false), (_, true)) => shell.play(Sound::Select),
        ((_, true), (_, false)) => shell.play(Sound::Refusal),
        _ => {}
    }
    if let Some((file, cause)) = room.take_failure() {
        shell.notices.add(&file, Trouble::NotSaved, cause);
    }
    let until_long_away =
        room.view().waited(Instant::now()).and_then(|waited| room_status::LONG_AWAY.checked_sub(waited));
    until_long_away.into_iter().for_each(|left| ui.ctx().request_repaint_after(left));
    has_news
}

fn identity(shell: &Shell) -> Identity {
    match shell.club.player(shell.settings.me) {
        Player::Named(profile) => Identity::of(profile),
        _ => Identity::called(&shell.settings.nickname),
    }
}

fn complain_unless<T>(opened: Result<T, RoomError>, shell: &mut Shell) -> Option<T> {
    shell.network.complaint = opened.as_ref().err().map(|error| match error {
        RoomError::Network(cause) if cause.kind() == ErrorKind::PermissionDenied => shell.words.say("lan-forbidden"),
        RoomError::Network(cause) => shell.words.fill("lan-no-network", [("detail", cause.to_string().into())]),
        _ => shell.words.say("lan-nonsense"),
    });
    opened.ok()
}
