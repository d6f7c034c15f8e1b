use std::cmp::Ordering;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use fastrand::Rng;
use shiziqi_ai::{NoChoice, Opponent};
use shiziqi_rules::{Game, Notation};

use crate::record::seat_number;
use crate::{Event, EventKind, Intent, Occupant, Phase, Player, Record, Refused, Session, SessionEvent, Task, Wake};

/// The computer answers no sooner than this, so that the move before is seen to end and its own to begin.
/// Its clock stops when its answer is ready.
const PAUSE: Duration = Duration::from_millis(800);

/// The most that a computer is charged between two polls. A running clock is polled every second, so a longer gap
/// means that the whole machine slept.
const MAX_COMPUTER_TICK: Duration = Duration::from_millis(1100);

/// One game at one screen: a record, and the computers that take some of its seats. People take the rest.
pub struct LocalSession<G: Game> {
    record: Record<G>,
    computers: Vec<(G::Seat, Arc<dyn Opponent<G>>)>,
    computer_state: ComputerState<G>,
    /// When the clock was last read, if it was running then.
    last_tick: Option<Duration>,
    paused: bool,
    answer_delay: Duration,
    /// Whether the clock and the computers wait for a person to go on.
    is_held: bool,
    /// What the engine that forfeited printed last.
    forfeit_output: Option<String>,
    rng: Rng,
    wake: Wake,
}

/// A computer's action, or `None` if it resigns.
type Answer<G> = Result<Option<<G as Game>::Action>, NoChoice>;

enum ComputerState<G: Game> {
    /// A computer that is to move stays still until Start.
    Held,
    Idle,
    Searching {
        /// Gives the answer, and how long it took.
        task: Task<(Answer<G>, Duration)>,
        /// What the clock has been charged for this search so far.
        charged: Duration,
        not_before: Duration,
    },
    Ready {
        answer: Answer<G>,
        not_before: Duration,
    },
    DrawAnswer(Task<bool>),
}

impl<G: Notation> LocalSession<G> {
    /// Continues a record with people at every seat, until [`Self::seat`] gives one to a computer.
    pub fn new(record: Record<G>, wake: Wake) -> Self {
        // Before the first move the computer waits, or the settings would lock before anyone could reach them.
        let computer_state = if record.is_locked() { ComputerState::Idle } else { ComputerState::Held };
        Self {
            record,
            computers: Vec::new(),
            computer_state,
            last_tick: None,
            paused: false,
            answer_delay: PAUSE,
            is_held: false,
            forfeit_output: None,
            rng: Rng::new(),
            wake,
        }
    }

    /// Makes the computers' play repeatable.
    pub fn seed(&mut self, seed: u64) {
        self.rng.seed(seed);
    }

    /// Sets the least time before a computer's move is made, which is 800 ms at first. It costs no time on the clock.
    pub fn set_answer_delay(&mut self, delay: Duration) {
        self.answer_delay = delay;
    }

    /// Gives a seat to a computer, in place of whoever had it.
    pub fn seat(&mut self, seat: G::Seat, computer: Arc<dyn Opponent<G>>) {
        self.computers.retain(|&(taken, _)| taken != seat);
        self.computers.push((seat, computer));
        if matches!(self.computer_state, ComputerState::Searching { .. } | ComputerState::Ready { .. }) {
            self.computer_state = ComputerState::Idle;
        }
    }

    /// The game's record.
    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    /// Marks the game as [aided](Record::mark_aided). Going back in the game does this by itself.
    pub fn mark_aided(&mut self) {
        self.record.mark_aided();
    }

    /// Changes whom the record names at a seat, as when one computer stands in for another.
    pub fn set_player(&mut self, seat: G::Seat, player: Player) {
        self.record.set_player(seat, player);
    }

    /// Stops the clock, or lets it run again.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
        if paused {
            self.last_tick = None;
        }
    }

    /// Stops the clock and the computers until [`Intent::Start`], or until a person does anything else in the game.
    pub fn hold(&mut self) {
        self.is_held = true;
        self.last_tick = None;
        self.computer_state = ComputerState::Held;
    }

    /// Whether a computer has this seat.
    pub fn is_computer(&self, seat: G::Seat) -> bool {
        self.computer(seat).is_some()
    }

    /// What the game is waiting for.
    pub fn phase(&self) -> Phase<G::Seat, G::Ending> {
        let turn = self.record.game().turn();
        match (self.record.finish(), &self.computer_state) {
            (Some(finish), _) => Phase::Over(finish),
            (None, ComputerState::DrawAnswer(_)) => Phase::Thinking(turn),
            (None, _) if !self.is_computer(turn) => Phase::PersonToMove(turn),
            (None, ComputerState::Held) => Phase::AwaitingStart(turn),
            (None, _) => Phase::Thinking(turn),
        }
    }

    /// Whether `intent` makes sense now. The rules may still refuse an action.
    pub fn allows(&self, intent: Intent<G::Action>) -> bool {
        let phase = self.phase();
        let begun = !self.record.done().is_empty();
        match intent {
            Intent::Act(_) => matches!(phase, Phase::PersonToMove(_)),
            Intent::Start => self.is_held || matches!(phase, Phase::AwaitingStart(_)),
            Intent::Undo => self.undo_point().is_some(),
            Intent::Redo => !self.record.undone().is_empty(),
            Intent::Seek(events) => events <= self.record.done().len() + self.record.undone().len(),
            Intent::Resign => begun && !matches!(phase, Phase::Over(_)),
            Intent::OfferDraw => begun && matches!(phase, Phase::PersonToMove(_)),
            Intent::UseHelp => true,
            Intent::Rematch | Intent::Answer(_) | Intent::Leave => false,
        }
    }

    /// Carries out an intent, and drops whatever the computers were working on. A refused intent changes nothing.
    pub fn handle(&mut self, intent: Intent<G::Action>) -> Result<(), Refused<G::Refusal>> {
        if !self.allows(intent) {
            return Err(Refused::NotNow);
        }
        let seat = self.acting_person().ok_or(Refused::NotNow)?;
        match intent {
            Intent::Act(action) => self.record.push(Event { seat, deed: EventKind::Act(action) })?,
            Intent::Start => {}
            Intent::Undo => self.record.seek(self.undo_point().unwrap_or(0)),
            Intent::Redo => self.record.seek(self.redo_point()),
            Intent::Seek(events) => self.record.seek(events),
            Intent::Resign => self.record.push(Event { seat, deed: EventKind::Resign })?,
            Intent::OfferDraw if self.computers.is_empty() => {
                self.record.push(Event { seat, deed: EventKind::AgreeDraw })?
            }
            Intent::OfferDraw => {
                self.is_held = false;
                self.ask_for_a_draw();
                return Ok(());
            }
            Intent::UseHelp => {
                self.record.mark_aided();
                return Ok(());
            }
            Intent::Rematch | Intent::Answer(_) | Intent::Leave => return Err(Refused::NotNow),
        }
        if !self.record.undone().is_empty() {
            self.record.mark_aided();
            self.record.grant_grace_time();
        }
        self.is_held = false;
        self.computer_state = ComputerState::Idle;
        Ok(())
    }

    /// Runs the clock, starts a computer's search if it is to move, and takes an answer that is ready. Never blocks.
    ///
    /// `now` is any steady clock. Poll again when woken, and at [`Self::next_poll`].
    pub fn poll(&mut self, now: Duration) -> Option<SessionEvent> {
        let seat = self.record.game().turn();
        let answer = match &mut self.computer_state {
            ComputerState::Searching { task, .. } => task.take(),
            _ => None,
        };
        if self.tick(now, answer.as_ref().map(|&(_, took)| took)) {
            self.computer_state = ComputerState::Idle;
            self.record.push(Event { seat, deed: EventKind::RunOutOfTime }).ok()?;
            return Some(SessionEvent::Recorded);
        }
        if let Some((answer, _)) = answer
            && let ComputerState::Searching { not_before, .. } = self.computer_state
        {
            self.computer_state = ComputerState::Ready { answer, not_before };
            self.last_tick = None;
        }
        let deed = match &mut self.computer_state {
            ComputerState::Held | ComputerState::Searching { .. } => return None,
            ComputerState::Idle => {
                self.ask_for_a_move(now);
                return None;
            }
            ComputerState::Ready { not_before, .. } if now < *not_before => return None,
            ComputerState::Ready { answer, .. } => match std::mem::replace(answer, Err(NoChoice::GameOver)) {
                Err(NoChoice::Forfeit(fault)) => Ok(Some(EventKind::Forfeit(fault))),
                chosen => chosen.map(|action| Some(action.map_or(EventKind::Resign, EventKind::Act))),
            },
            ComputerState::DrawAnswer(task) => Ok(task.take()?.then_some(EventKind::AgreeDraw)),
        };
        if matches!(deed, Ok(Some(EventKind::Forfeit(_)))) {
            self.forfeit_output = self.computer(seat).and_then(|engine| engine.last_output());
        }
        let event = match deed {
            Ok(Some(deed)) => match self.record.push(Event { seat, deed }) {
                Ok(()) => SessionEvent::Recorded,
                Err(refusal) => SessionEvent::Stuck(NoChoice::Failed(refusal.into())),
            },
            Ok(None) => SessionEvent::DrawDeclined,
            Err(cause) => SessionEvent::Stuck(cause),
        };
        self.computer_state =
            if matches!(event, SessionEvent::Stuck(_)) { ComputerState::Held } else { ComputerState::Idle };
        self.last_tick = self.running_clock().map(|_| now);
        Some(event)
    }

    /// How long after `now` the computer's pause ends or the clock shows another second, if either will.
    pub fn next_poll(&self, now: Duration) -> Option<Duration> {
        let pause = match self.computer_state {
            ComputerState::Searching { not_before, .. } | ComputerState::Ready { not_before, .. }
                if now < not_before =>
            {
                Some(not_before - now)
            }
            _ => None,
        };
        let second = self.running_clock().map(|left| Duration::new(0, left.subsec_nanos()) + Duration::from_millis(20));
        pause.into_iter().chain(second).min()
    }

    /// The mover's time left, if the clock is running. The clock starts with the first move, and a computer's runs
    /// only while it searches.
    fn running_clock(&self) -> Option<Duration> {
        if self.paused || self.is_held || !self.record.is_on_the_clock() {
            return None;
        }
        let mover = self.record.game().turn();
        let is_searching = matches!(self.computer_state, ComputerState::Searching { .. });
        self.record.time_left(mover).filter(|_| is_searching || !self.is_computer(mover))
    }

    /// Charges the mover for the time since the last poll. Returns whether that was all it had.
    ///
    /// `search_took` is the length of a search that has just ended. A late poll is not the computer's fault.
    fn tick(&mut self, now: Duration, search_took: Option<Duration>) -> bool {
        let Some(left) = self.running_clock() else {
            self.last_tick = None;
            return false;
        };
        let Some(since) = self.last_tick.replace(now) else { return false };
        let mover = self.record.game().turn();
        let mut used = now.saturating_sub(since).min(left);
        if let ComputerState::Searching { charged, .. } = &mut self.computer_state {
            let uncharged = search_took.map_or(Duration::MAX, |took| took.saturating_sub(*charged));
            used = used.min(uncharged).min(MAX_COMPUTER_TICK);
            *charged += used;
        }
        self.record.clocks[seat_number::<G>(mover)].spent += used;
        used == left
    }

    fn ask_for_a_move(&mut self, now: Duration) {
        let game = self.record.game();
        if self.record.finish().is_none()
            && let Some(computer) = self.computer(game.turn()).cloned()
        {
            let game = game.clone();
            let seed = self.rng.u64(..);
            let clock = self.record.clock_reading(game.turn());
            let began = Instant::now();
            // If a panic were passed on, the saved game would crash the program again at every start.
            let task = Task::start(&self.wake, move |stop| {
                let choose = || computer.choose_or_resign(&game, clock, seed, stop);
                let answer = catch_unwind(AssertUnwindSafe(choose))
                    .unwrap_or_else(|_| Err(NoChoice::Failed("the computer panicked".into())));
                (answer, began.elapsed())
            });
            let not_before = now.saturating_add(self.answer_delay);
            self.computer_state = ComputerState::Searching { task, charged: Duration::ZERO, not_before };
            self.last_tick = self.running_clock().map(|_| now);
        }
    }

    fn ask_for_a_draw(&mut self) {
        let game = self.record.game().clone();
        let computers = self.computers.clone();
        self.computer_state = ComputerState::DrawAnswer(Task::start(&self.wake, move |stop| {
            computers.iter().all(|(seat, computer)| computer.accepts_draw(&game, *seat, stop))
        }));
    }

    fn computer(&self, seat: G::Seat) -> Option<&Arc<dyn Opponent<G>>> {
        self.computers.iter().find(|&&(taken, _)| taken == seat).map(|(_, computer)| computer)
    }

    /// The person to move, or else the first seat that a person has.
    fn acting_person(&self) -> Option<G::Seat> {
        [self.record.game().turn()].iter().chain(G::SEATS).copied().find(|&seat| !self.is_computer(seat))
    }

    fn undo_point(&self) -> Option<usize> {
        self.record.done().iter().rposition(|event| !self.is_computer(event.seat))
    }

    /// The cursor after one more event and the computers' replies to it.
    fn redo_point(&self) -> usize {
        let replies = self.record.undone().iter().skip(1).take_while(|event| self.is_computer(event.seat));
        self.record.done().len() + 1 + replies.count()
    }
}

impl<G: Notation> Session<G> for LocalSession<G> {
    fn record(&self) -> &Record<G> {
        &self.record
    }

    fn phase(&self) -> Phase<G::Seat, G::Ending> {
        Self::phase(self)
    }

    fn occupant(&self, seat: G::Seat) -> Occupant<'_> {
        if self.is_computer(seat) { Occupant::Computer } else { Occupant::Person }
    }

    fn supports(&self, intent: Intent<G::Action>) -> bool {
        !matches!(intent, Intent::Rematch | Intent::Answer(_) | Intent::Leave)
    }

    fn allows(&self, intent: Intent<G::Action>) -> bool {
        Self::allows(self, intent)
    }

    fn submit(&mut self, intent: Intent<G::Action>) -> Result<Option<SessionEvent>, Refused<G::Refusal>> {
        let before = self.record.done().len();
        self.handle(intent)?;
        Ok(match self.record.done().len().cmp(&before) {
            Ordering::Greater if matches!(intent, Intent::Redo | Intent::Seek(_)) => Some(SessionEvent::Redone),
            Ordering::Greater => Some(SessionEvent::Recorded),
            Ordering::Less => Some(SessionEvent::TakenBack),
            Ordering::Equal => None,
        })
    }

    fn poll(&mut self, now: Duration) -> Option<SessionEvent> {
        Self::poll(self, now)
    }

    fn next_poll(&self, now: Duration) -> Option<Duration> {
        Self::next_poll(self, now)
    }

    fn is_held(&self) -> bool {
        self.is_held
    }

    fn forfeit_output(&self) -> Option<&str> {
        self.forfeit_output.as_deref()
    }
}
