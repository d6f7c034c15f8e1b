//! A computer playing one network game.

use std::io::Write;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use shiziqi_ai::{NoChoice, Opponent, Stop};
use shiziqi_play::lan::{
    CloseReason, Code, Identity, Presence, Proposal, Room, RoomCommand, RoomSettings, RoomStore, Ticket, resolve,
};
use shiziqi_play::{Folders, Opened, Task, Wake};

use crate::arguments::NetworkOptions;
use crate::cli_game::{CliGame, write_result};
use crate::match_runner::MAX_PLIES;

/// How long a host that has yet to start is called.
const JOIN_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a finished game waits for a guest that a computer has stood in for.
const ABSENT_GUEST_TIMEOUT: Duration = Duration::from_secs(5);

pub fn host<G: CliGame>(
    start: &G,
    bind: SocketAddr,
    (minutes, guests): (u16, usize),
    options: &NetworkOptions,
    out: &mut impl Write,
) -> Result<()> {
    let opponent = G::opponent(&options.level, &options.search)?;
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
        eprintln!("listening at {address}");
    }
    if G::SEATS.len() > 2 {
        room.stand_in(G::opponent(&options.level, &options.search)?.into(), Duration::ZERO);
    }
    play_in(room, (opponent, guests), options, out)
}

/// The seat that an earlier run left at this host, if `may_resume`, or else a new one.
pub fn ticket(address: &str, games: &[&str], options: &NetworkOptions, may_resume: bool) -> Result<Ticket> {
    let context = || format!("cannot join {}", address.escape_debug());
    let addresses = resolve(address).with_context(context)?;
    let is_same = |ticket: &Ticket| {
        may_resume && !ticket.is_host() && ticket.addresses().iter().any(|known| addresses.contains(known))
    };
    let ask =
        || Ticket::ask(&addresses, &options.code, Identity::called(&options.name), games, JOIN_TIMEOUT, &Stop::new());
    left_open(&options.code, is_same).map_or_else(ask, Ok).with_context(context)
}

pub fn join<G: CliGame>(ticket: Ticket, options: &NetworkOptions, out: &mut impl Write) -> Result<()> {
    let opponent = G::opponent(&options.level, &options.search)?;
    play_in(Room::<G>::enter(ticket, Some(room_store()), wake())?, (opponent, usize::MAX), options, out)
}

/// A seat from an earlier run, in a room that has gone since.
#[derive(Debug, thiserror::Error)]
#[error("the room is no longer there")]
struct Stale;

pub fn was_stale(joined: &Result<()>) -> bool {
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
            eprintln!("taking up the game that was left open in {}", file.display());
            Some(ticket)
        }
        Opened::SetAside { cause, .. } | Opened::LeftAlone(cause) => {
            eprintln!("warning: cannot use {}: {cause}", file.display());
            None
        }
        Opened::Found(_) | Opened::Missing => None,
    })
}

/// Prints the game as far as it got, unless there was no room to play it in.
fn play_in<G: CliGame>(
    room: Room<G>,
    (opponent, guests): (Box<dyn Opponent<G>>, usize),
    options: &NetworkOptions,
    out: &mut impl Write,
) -> Result<()> {
    let rng = Rng::with_seed(options.search.seed());
    let mut player = NetworkPlayer {
        room,
        opponent: opponent.into(),
        guests,
        rng,
        search: None,
        lines_read: 0,
        was_complete: false,
        has_met: false,
        has_warned: false,
    };
    let played = player.play(Duration::from_secs(options.patience.into()));
    let record = player.room.view().record().clone();
    player.room.leave().wait();
    if !was_stale(&played) {
        write_result(&record, out)?;
    }
    played
}

struct NetworkPlayer<G: CliGame> {
    room: Room<G>,
    opponent: Arc<dyn Opponent<G>>,
    /// Once so many have come, a host gives the other seats to its computer.
    guests: usize,
    rng: Rng,
    search: Option<Search<G>>,
    lines_read: u64,
    was_complete: bool,
    has_met: bool,
    has_warned: bool,
}

/// A game's id and moves, and the search for the next.
type Search<G> = ((u64, String), Task<Result<<G as shiziqi_rules::Game>::Action, NoChoice>>);

impl<G: CliGame> NetworkPlayer<G> {
    fn play(&mut self, patience: Duration) -> Result<()> {
        let mut finished_at = None;
        loop {
            self.room.refresh();
            self.report();
            let view = self.room.view();
            let now = Instant::now();
            if view.record().finish().is_some() {
                finished_at.get_or_insert(now);
            } else {
                finished_at = None;
            }
            if let Some(finished_at) = finished_at {
                let needs_redeal = view.record().game().needs_redeal();
                let wait =
                    if G::SEATS.len() > 2 && !needs_redeal { patience.min(ABSENT_GUEST_TIMEOUT) } else { patience };
                if (view.is_settled() && !needs_redeal) || view.parting().is_some() || now >= finished_at + wait {
                    return Ok(());
                }
                if needs_redeal {
                    self.room.order(&RoomCommand::Ask(Proposal::Rematch));
                }
            } else if view.parting() == Some(CloseReason::Closed) && !self.has_met {
                bail!(Stale);
            } else if let Some(reason) = view.parting() {
                return Err(reason).context("the game was not finished");
            } else if view.waited(now).is_some_and(|waited| waited >= patience) {
                bail!("the other player has not been there for {} seconds", patience.as_secs());
            } else {
                self.fill_seats();
                self.answer();
                self.act()?;
            }
            std::thread::park_timeout(Duration::from_millis(200));
        }
    }

    fn fill_seats(&mut self) {
        let seated = G::SEATS.iter().filter(|&&seat| self.room.view().presence(seat) != Presence::Vacant).count();
        if seated > self.guests {
            self.guests = usize::MAX;
            self.room.fill_seats();
        }
    }

    /// It lets a move be taken back, and takes a draw when it would at the board or when a match would end.
    fn answer(&mut self) {
        let view = self.room.view();
        let game = view.record().game();
        let is_long = view.record().done().len() >= MAX_PLIES;
        match view.request() {
            Some(request) if !request.is_agreed && view.allows(&RoomCommand::Answer(true)) => {
                let takes_a_draw = || is_long || self.opponent.accepts_draw(game, view.seat(), &Stop::new());
                let yes = request.wish == Proposal::Undo || (request.wish == Proposal::Draw && takes_a_draw());
                self.room.order(&RoomCommand::Answer(yes));
            }
            None if is_long && view.may_act() && view.record().done().len() % MAX_PLIES < 2 => {
                self.room.order(&RoomCommand::Ask(Proposal::Draw));
            }
            _ => {}
        }
    }

    fn act(&mut self) -> Result<()> {
        let view = self.room.view();
        if !view.may_act() {
            return Ok(());
        }
        let about = (view.record().terms().id, view.record().move_list());
        match &mut self.search {
            Some((topic, task)) if *topic == about => {
                if let Some(choice) = task.take() {
                    self.search = None;
                    self.room.order(&RoomCommand::Act(choice?));
                }
            }
            _ => {
                let game = view.record().game().clone();
                let opponent = self.opponent.clone();
                let seed = self.rng.u64(..);
                self.search = Some((about, Task::start(&wake(), move |stop| opponent.choose(&game, seed, stop))));
            }
        }
        Ok(())
    }

    fn report(&mut self) {
        if let Some((file, cause)) = self.room.take_failure()
            && !self.has_warned
        {
            eprintln!("warning: cannot save {}: {cause}", file.display());
            self.has_warned = true;
        }
        let view = self.room.view();
        let is_complete = view.is_complete();
        self.has_met |= is_complete;
        if is_complete != self.was_complete && view.parting().is_none() {
            eprintln!("{}", if is_complete { "everyone is here" } else { "the link is down; waiting" });
        }
        self.was_complete = is_complete;
        for line in view.chat() {
            if line.number > self.lines_read {
                eprintln!("chat from {}: {}", line.name, line.text);
                self.lines_read = line.number;
            }
        }
    }
}
