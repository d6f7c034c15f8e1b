//! The host's computer, playing the seats that nobody is at.

use std::sync::Arc;
use std::time::{Duration, Instant};

use shiziqi_ai::{NoChoice, Opponent};
use shiziqi_rules::{Game, Notation};

use super::ledger::Ledger;
use super::table::Presence;
use crate::{Task, Wake};

/// A guest whose link has dropped has this long to come back for its turn.
const GRACE: Duration = Duration::from_secs(5);

pub struct StandIn<G: Game> {
    computer: Arc<dyn Opponent<G>>,
    pause: Duration,
    thought: Option<Thought<G>>,
}

struct Thought<G: Game> {
    /// The game's id and ply.
    topic: (u64, usize),
    since: Instant,
    task: Task<Result<G::Action, NoChoice>>,
}

impl<G: Notation> StandIn<G> {
    pub fn new(computer: Arc<dyn Opponent<G>>, pause: Duration) -> Self {
        Self { computer, pause, thought: None }
    }

    pub fn is_thinking(&self) -> bool {
        self.thought.is_some()
    }

    /// A member whose turn it is, with the action to take for it, once that is due. `away_since` says when a member's link dropped.
    pub fn poll(
        &mut self,
        ledger: &Ledger<G>,
        away_since: impl Fn(usize) -> Instant,
        now: Instant,
    ) -> Option<(usize, G::Action)> {
        let (Ledger { table, record, .. }, game) = (ledger, ledger.record.game());
        let member = (0..G::SEATS.len()).find(|&member| ledger.seat_of(member) == game.turn())?;
        let (presence, topic) = (table.members[member].presence, (table.game.id, record.done().len()));
        let is_needed = presence != Presence::Present && ledger.is_complete() && record.finish().is_none();
        self.thought.take_if(|thought| !is_needed || thought.topic != topic);
        if !is_needed {
            return None;
        }
        let thought = self.thought.get_or_insert_with(|| {
            let (game, computer) = (game.clone(), self.computer.clone());
            Thought {
                topic,
                since: now,
                task: Task::start(&Wake::never(), move |stop| computer.choose(&game, fastrand::u64(..), stop)),
            }
        });
        let is_due =
            now >= thought.since + self.pause && (presence == Presence::Computer || now >= away_since(member) + GRACE);
        let choice = if is_due { thought.task.take()? } else { return None };
        self.thought = None;
        choice.ok().map(|action| (member, action))
    }
}
