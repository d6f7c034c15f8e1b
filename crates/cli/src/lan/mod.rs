//! `host` and `join`: opening or finding a room, for a computer to play one game in.

mod player;

use std::io::Write;
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use shiziqi_ai::Stop;
use shiziqi_play::lan::{Code, Identity, Room, RoomSettings, RoomStore, Ticket, resolve};
use shiziqi_play::{Folders, Opened, Wake};

use crate::arguments::NetworkOptions;
use crate::cli_game::{CliGame, opponent};
use crate::game_entry::GameEntry;
use crate::stderr::report;
use player::play_in;

/// How long `join` keeps trying a host that has yet to start.
const JOIN_TIMEOUT: Duration = Duration::from_secs(10);

pub fn host<G: CliGame>(
    start: &G,
    bind: SocketAddr,
    minutes: u16,
    guests: usize,
    options: &NetworkOptions,
    out: &mut dyn Write,
) -> Result<()> {
    let computer = opponent::<G>(&options.level, &options.search)?;
    let code = &options.code;
    ensure!(minutes == 0 || G::SEATS.len() == 2, "--minutes is only for games for two");
    // A machine with no IPv6 binds `[::]` as `0.0.0.0`.
    let is_bound = |at: &SocketAddr| {
        (at.ip() == bind.ip() || (at.ip().is_unspecified() && bind.ip().is_unspecified()))
            && [0, at.port()].contains(&bind.port())
    };
    let is_same = |ticket: &Ticket| {
        let is_this_game = ticket.game() == G::NAME && start.has_same_rules_as(ticket.start());
        ticket.is_host() && is_this_game && ticket.addresses().iter().any(is_bound)
    };
    let mut settings = RoomSettings::new(start.clone(), start.first_mover());
    settings.minutes = minutes;
    let room = match left_open(code, is_same) {
        Some(ticket) => Room::enter(ticket, Some(room_store()), wake()),
        None => Room::host(bind, code, Identity::called(&options.name), settings, Some(room_store()), wake()),
    };
    let mut room = room.with_context(|| format!("cannot open a room at {bind}"))?;
    for address in room.addresses() {
        report!("listening at {address}");
    }
    if G::SEATS.len() > 2 {
        room.stand_in(opponent::<G>(&options.level, &options.search)?.into(), Duration::ZERO);
    }
    play_in(room, computer, Some(guests), options, out)
}

/// Joins the room at `address`, whichever of `games` the host plays.
pub fn join_any(games: &[GameEntry], address: &str, options: &NetworkOptions, out: &mut dyn Write) -> Result<()> {
    let mut names: Vec<&str> = games.iter().map(|game| game.commands.notation_name()).collect();
    names.dedup();
    let mut join = |may_resume| {
        let ticket = ticket(address, &names, options, may_resume)?;
        let Some(game) = games.iter().find(|game| game.commands.notation_name() == ticket.game()) else {
            bail!("this version has no game called {:?}", ticket.game());
        };
        game.commands.join(ticket, options, out)
    };
    let joined = join(true);
    if was_stale(&joined) { join(false) } else { joined }
}

/// The seat that an earlier run left at this host, if `may_resume`, or else a new one.
fn ticket(address: &str, games: &[&str], options: &NetworkOptions, may_resume: bool) -> Result<Ticket> {
    let context = || format!("cannot join {}", address.escape_debug());
    let addresses = resolve(address).with_context(context)?;
    let is_same = |ticket: &Ticket| {
        may_resume && !ticket.is_host() && ticket.addresses().iter().any(|known| addresses.contains(known))
    };
    let ask =
        || Ticket::ask(&addresses, &options.code, Identity::called(&options.name), games, JOIN_TIMEOUT, &Stop::new());
    left_open(&options.code, is_same).map_or_else(ask, Ok).with_context(context)
}

pub fn join<G: CliGame>(ticket: Ticket, options: &NetworkOptions, out: &mut dyn Write) -> Result<()> {
    let computer = opponent::<G>(&options.level, &options.search)?;
    play_in(Room::<G>::enter(ticket, Some(room_store()), wake())?, computer, None, options, out)
}

/// A seat from an earlier run, in a room that has gone since.
#[derive(Debug, thiserror::Error)]
#[error("the room is no longer there")]
struct Stale;

fn was_stale(joined: &Result<()>) -> bool {
    joined.as_ref().is_err_and(|error| error.is::<Stale>())
}

fn room_store() -> RoomStore {
    RoomStore::new(Folders::find().data(), "cli-room")
}

fn wake() -> Wake {
    let thread = std::thread::current();
    Wake::new(move || thread.unpark())
}

fn left_open(code: &Code, is_same: impl Fn(&Ticket) -> bool) -> Option<Ticket> {
    room_store().left_open().find_map(|(file, opened)| match opened {
        Opened::Found(ticket) if ticket.code() == code && is_same(&ticket) => {
            report!("taking up the game that was left open in {}", file.display());
            Some(ticket)
        }
        Opened::SetAside { cause, .. } | Opened::LeftAlone(cause) => {
            report!("warning: cannot use {}: {cause}", file.display());
            None
        }
        Opened::Found(_) | Opened::Missing => None,
    })
}
