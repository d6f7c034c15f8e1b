//! A computer at one seat of a room.

use std::io::Write;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use fastrand::Rng;
use shiziqi_ai::{NoChoice, Opponent, Stop};
use shiziqi_play::Task;
use shiziqi_play::lan::{CloseReason, Presence, Proposal, Room, RoomCommand};

use super::{Stale, wake, was_stale};
use crate::arguments::NetworkOptions;
use crate::cli_game::{CliGame, write_result};
use crate::stderr::report;

/// How long a finished game waits for a guest that a computer has stood in for.
const ABSENT_GUEST_TIMEOUT: Duration = Duration::from_secs(5);

/// Plays one game, and prints it as far as it got, unless the room turned out to be gone.
pub fn play_in<G: CliGame>(
    room: Room<G>,
    opponent: Box<dyn Opponent<G>>,
    awaited_guests: Option<usize>,
    options: &NetworkOptions,
    out: &mut dyn Write,
) -> Result<()> {
    let rng = Rng::with_seed(options.search.seed());
    let mut player = NetworkPlayer {
        room,
        opponent: opponent.into(),
        awaited_guests,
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
    /// How many guests a host waits for before it gives the other seats to its computer. `None` once it has.
    awaited_guests: Option<usize>,
    rng: Rng,
    search: Option<Search<G>>,
    lines_read: u64,
    was_complete: bool,
    has_met: bool,
    has_warned: bool,
}

/// A search for the next move of one game.
struct Search<G: CliGame> {
    game_id: u64,
    moves: String,
    task: Task<Result<Option<G::Action>, NoChoice>>,
}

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
        if self.awaited_guests.is_some_and(|guests| seated > guests) {
            self.awaited_guests = None;
            self.room.fill_seats();
        }
    }

    /// Allows any undo. Takes a draw when the computer would at the board, or when a match would call the game one.
    fn answer(&mut self) {
        let view = self.room.view();
        let game = view.record().game();
        let is_long = view.record().done().len() >= G::MAX_PLIES;
        match view.request() {
            Some(request) if !request.is_agreed && view.allows(&RoomCommand::Answer(true)) => {
                let takes_a_draw = || is_long || self.opponent.accepts_draw(game, view.seat(), &Stop::new());
                let yes = request.wish == Proposal::Undo || (request.wish == Proposal::Draw && takes_a_draw());
                self.room.order(&RoomCommand::Answer(yes));
            }
            None if is_long && view.may_act() && view.record().done().len() % G::MAX_PLIES < 2 => {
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
        let game_id = view.record().terms().id;
        let moves = view.record().move_list();
        match &mut self.search {
            Some(search) if search.game_id == game_id && search.moves == moves => {
                if let Some(choice) = search.task.take() {
                    self.search = None;
                    self.room.order(&choice?.map_or(RoomCommand::Resign, RoomCommand::Act));
                }
            }
            _ => {
                let game = view.record().game().clone();
                let opponent = self.opponent.clone();
                let seed = self.rng.u64(..);
                let clock = view.record().clock_reading(view.seat());
                let task = Task::start(&wake(), move |stop| opponent.choose_or_resign(&game, clock, seed, stop));
                self.search = Some(Search { game_id, moves, task });
            }
        }
        Ok(())
    }

    fn report(&mut self) {
        if let Some((file, cause)) = self.room.take_failure()
            && !self.has_warned
        {
            report!("warning: cannot save {}: {cause}", file.display());
            self.has_warned = true;
        }
        let view = self.room.view();
        let is_complete = view.is_complete();
        self.has_met |= is_complete;
        if is_complete != self.was_complete && view.parting().is_none() {
            report!("{}", if is_complete { "everyone is here" } else { "the link is down; waiting" });
        }
        self.was_complete = is_complete;
        for line in view.chat() {
            if line.number > self.lines_read {
                report!("chat from {}: {}", line.name, line.text);
                self.lines_read = line.number;
            }
        }
    }
}
