use shiziqi_rules::{Game, Outcome};

/// All that is known of a game: its start, a log of events, and a cursor that undo moves back.
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    start: G,
    log: Vec<Event<G>>,
    cursor: usize,
    /// The start with the events before the cursor applied.
    now: G,
}

/// Something that a seat did.
#[derive(Clone, Debug)]
pub struct Event<G: Game> {
    pub seat: G::Seat,
    pub deed: Deed<G::Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deed<Action> {
    Act(Action),
    Resign,
    /// Offered a draw that the others took.
    AgreeDraw,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish<Seat, Ending> {
    ByRules(Outcome<Seat, Ending>),
    ResignedBy(Seat),
    DrawAgreed,
}

/// Why an event or an intent was refused. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refused<Rule> {
    #[error(transparent)]
    ByRules(Rule),
    #[error("the game is over")]
    GameOver,
    #[error("that cannot be done now")]
    NotNow,
}

impl<G: Game> Record<G> {
    pub fn new(start: G) -> Self {
        Self { now: start.clone(), start, log: Vec::new(), cursor: 0 }
    }

    /// The game at the cursor.
    pub fn game(&self) -> &G {
        &self.now
    }

    /// The events before the cursor.
    pub fn done(&self) -> &[Event<G>] {
        &self.log[..self.cursor]
    }

    /// The events that were undone and can be redone.
    pub fn undone(&self) -> &[Event<G>] {
        &self.log[self.cursor..]
    }

    /// Whether the settings are locked: the log holds a move, wherever the cursor is.
    pub fn is_locked(&self) -> bool {
        self.log.iter().any(|event| matches!(event.deed, Deed::Act(_)))
    }

    /// How the game at the cursor ended, if it has.
    pub fn finish(&self) -> Option<Finish<G::Seat, G::Ending>> {
        match self.done().last() {
            Some(&Event { seat, deed: Deed::Resign }) => Some(Finish::ResignedBy(seat)),
            Some(Event { deed: Deed::AgreeDraw, .. }) => Some(Finish::DrawAgreed),
            _ => self.now.outcome().map(Finish::ByRules),
        }
    }

    /// Adds an event at the cursor, in place of any that were undone.
    pub fn push(&mut self, event: Event<G>) -> Result<(), Refused<G::Refusal>> {
        match event.deed {
            _ if self.finish().is_some() => return Err(Refused::GameOver),
            Deed::Act(action) if event.seat == self.now.turn() => self.now.apply(action).map_err(Refused::ByRules)?,
            // At the very start it would replace the undone moves, and so lift the lock.
            Deed::Resign | Deed::AgreeDraw if self.cursor > 0 => {}
            _ => return Err(Refused::NotNow),
        }
        self.log.truncate(self.cursor);
        self.log.push(event);
        self.cursor += 1;
        Ok(())
    }

    /// Puts the cursor after so many events, or at the end if there are fewer.
    pub fn seek(&mut self, events: usize) {
        (self.now, self.cursor) = (self.start.clone(), 0);
        for event in self.log.iter().take(events) {
            if matches!(event.deed, Deed::Act(action) if self.now.apply(action).is_err()) {
                break;
            }
            self.cursor += 1;
        }
    }
}
