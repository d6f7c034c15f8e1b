use std::time::Duration;

use shiziqi_ai::{ClockReading, Forfeit};
use shiziqi_rules::{Game, GameTree, Notation, Notes, Outcome, ParsedGame, Score, TreeGame};

use crate::clock::{Clock, are_unequal};
use crate::{Player, Terms, TimeControl};

/// All that is known of a game: its terms, its start, a log of events, and a cursor that undo moves back.
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    terms: Terms,
    start: G,
    log: Vec<Event<G>>,
    cursor: usize,
    /// The start with the events before the cursor applied.
    now: G,
    aided: bool,
    pub(crate) notes: Notes,
    /// One for each seat. Undo does not turn them back.
    pub(crate) clocks: Vec<Clock>,
}

/// Something that a seat did.
#[derive(Clone, Debug)]
pub struct Event<G: Game> {
    /// The seat that did it.
    pub seat: G::Seat,
    /// What the seat did.
    pub deed: EventKind<G::Action>,
}

/// The things that a seat can do in a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind<Action> {
    /// Took an action by the rules, such as a move.
    Act(Action),
    /// Resigned.
    Resign,
    /// Offered a draw that the others took.
    AgreeDraw,
    /// Ran out of time.
    RunOutOfTime,
    /// Lost through a fault of its outside engine.
    Forfeit(Forfeit),
    /// Won, according to an imported record that does not say how.
    WinAsStated,
    /// Drew, according to an imported record that does not say how.
    DrawAsStated,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finish<Seat, Ending> {
    /// The rules ended the game.
    ByRules(Outcome<Seat, Ending>),
    /// This seat resigned.
    ResignedBy(Seat),
    /// The players agreed to a draw.
    DrawAgreed,
    /// This seat ran out of time.
    OutOfTime(Seat),
    /// This seat's outside engine forfeited the game.
    ForfeitedBy(Seat, Forfeit),
    /// The winner that an imported record names, or `None` for its draw.
    Stated(Option<Seat>),
}

/// Why an event or an intent was refused. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refused<Rule> {
    /// The rules refuse the action.
    #[error(transparent)]
    ByRules(Rule),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The event is out of turn, or makes no sense at this point of the game.
    #[error("that cannot be done now")]
    NotNow,
}

pub(crate) fn seat_number<G: Game>(seat: G::Seat) -> usize {
    G::SEATS.iter().position(|&other| other == seat).unwrap_or(0)
}

fn other_seat<G: Game>(seat: G::Seat) -> Option<G::Seat> {
    G::SEATS.iter().copied().find(|&other| other != seat)
}

impl<G: Notation> Record<G> {
    /// A game between guests, with no clock.
    pub fn new(start: G) -> Self {
        let clocks = vec![Clock::default(); G::SEATS.len()];
        Self {
            terms: Terms::default(),
            now: start.clone(),
            start,
            log: Vec::new(),
            cursor: 0,
            aided: false,
            notes: Notes::default(),
            clocks,
        }
    }

    /// A record of a parsed game, with the cursor at its end. The result that the text states is kept.
    pub fn imported(parsed: ParsedGame<G>) -> Self {
        let first = parsed.start.first_mover();
        let mut record = Self::new(parsed.start);
        for action in parsed.actions {
            let seat = record.now.turn();
            if record.now.replay(action).is_err() {
                break;
            }
            record.append(Event { seat, deed: EventKind::Act(action) });
        }
        match parsed.score {
            Some(Score::FirstMoverWon) => record.state_result(Some(first)),
            Some(Score::FirstMoverLost) => record.state_result(other_seat::<G>(first)),
            Some(Score::Drawn) => record.state_result(None),
            None => {}
        }
        Self { notes: parsed.notes, ..record }
    }

    /// Replaces the record's terms.
    pub fn with_terms(self, terms: Terms) -> Self {
        Self { terms, ..self }
    }

    /// The game's id, date, players and clock.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// Who has a seat.
    pub fn player(&self, seat: G::Seat) -> &Player {
        self.terms.players.get(seat_number::<G>(seat)).unwrap_or(&Player::Guest)
    }

    /// The tags and comments of the file that the game came from. A comment is dropped when its move is replaced.
    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// The game up to the cursor, with its result and notes, for writing in a file format.
    pub fn written(&self) -> ParsedGame<G> {
        let mut parsed = ParsedGame::new(self.start.clone());
        parsed.actions = self.actions().take(self.cursor).collect();
        parsed.score = self.score();
        parsed.notes = self.notes.clone();
        parsed.notes.comments.retain(|(after, _)| *after <= self.cursor);
        parsed
    }

    /// The game up to the cursor as a tree. Unless it came with tags, it gets its date and what `name` calls its players.
    pub fn tree(&self, name: impl Fn(&Player) -> String) -> GameTree<G>
    where
        G: TreeGame,
    {
        let mut tree = GameTree::from(self.written());
        if tree.tags.is_empty() && !self.terms.players.is_empty() {
            tree.set_tag("Date", &self.terms.began.split(' ').next().unwrap_or_default().replace('-', "."));
            for (tag, seat) in G::PLAYER_TAGS.into_iter().zip(self.now.tagged_seats()) {
                tree.set_tag(tag, &name(self.player(seat)));
            }
        }
        tree
    }

    /// The position that the game began from.
    pub fn start(&self) -> &G {
        &self.start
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

    /// Every action in the log, undone or not.
    pub fn actions(&self) -> impl Iterator<Item = G::Action> {
        self.log.iter().filter_map(|event| if let EventKind::Act(action) = event.deed { Some(action) } else { None })
    }

    /// Whether the settings are locked: the log holds a move, wherever the cursor is.
    pub fn is_locked(&self) -> bool {
        self.actions().next().is_some()
    }

    /// Whether the game has had an undo, a hint, a set-up position or a handicap, and so is unrated.
    pub fn is_aided(&self) -> bool {
        self.aided || self.has_handicap()
    }

    /// Whether one player gives the other odds, on the board or on the clock.
    pub fn has_handicap(&self) -> bool {
        self.has_board_handicap() || are_unequal(&self.terms.clocks)
    }

    pub(crate) fn has_board_handicap(&self) -> bool {
        self.terms.handicap || self.start.fallback_start().is_some()
    }

    /// Marks the game as aided, and so unrated. The mark cannot be removed.
    pub fn mark_aided(&mut self) {
        self.aided = true;
    }

    /// The time that a seat began with.
    pub fn time_control(&self, seat: G::Seat) -> TimeControl {
        self.terms.time_control(seat_number::<G>(seat))
    }

    /// The time until a seat loses, with all its periods of byo-yomi, or `None` if it has no clock.
    pub fn time_left(&self, seat: G::Seat) -> Option<Duration> {
        self.clock(seat).map(|(clock, control)| clock.left(control))
    }

    /// A seat's clock as an opponent is told it, or `None` if it has none. In byo-yomi it has the rest of the period.
    pub fn clock_reading(&self, seat: G::Seat) -> Option<ClockReading> {
        self.clock(seat).map(|(clock, control)| clock.reading(control))
    }

    /// The periods of byo-yomi that a seat still has, counting one that is running.
    pub fn periods_left(&self, seat: G::Seat) -> u8 {
        self.clock(seat).map_or(0, |(clock, control)| clock.periods_left(control))
    }

    /// How the game at the cursor ended, if it has.
    pub fn finish(&self) -> Option<Finish<G::Seat, G::Ending>> {
        match self.done().last().map(|event| (event.deed, event.seat)) {
            Some((EventKind::Resign, seat)) => Some(Finish::ResignedBy(seat)),
            Some((EventKind::AgreeDraw, _)) => Some(Finish::DrawAgreed),
            Some((EventKind::RunOutOfTime, seat)) => Some(Finish::OutOfTime(seat)),
            Some((EventKind::Forfeit(fault), seat)) => Some(Finish::ForfeitedBy(seat, fault)),
            Some((EventKind::WinAsStated, seat)) => Some(Finish::Stated(Some(seat))),
            Some((EventKind::DrawAsStated, _)) => Some(Finish::Stated(None)),
            Some((EventKind::Act(_), _)) | None => self.now.outcome().map(Finish::ByRules),
        }
    }

    /// The winning seat, or `None` for a draw or an unfinished game.
    pub fn winner(&self) -> Option<G::Seat> {
        match self.finish()? {
            Finish::ByRules(Outcome { winner, .. }) | Finish::Stated(winner) => winner,
            Finish::ResignedBy(loser) | Finish::OutOfTime(loser) | Finish::ForfeitedBy(loser, _) => {
                other_seat::<G>(loser)
            }
            Finish::DrawAgreed => None,
        }
    }

    /// The result as records write it, or `None` for an unfinished game.
    pub fn score(&self) -> Option<Score> {
        self.finish()?;
        Some(match self.winner() {
            Some(seat) if self.now.are_allies(seat, self.start.first_mover()) => Score::FirstMoverWon,
            Some(_) => Score::FirstMoverLost,
            None => Score::Drawn,
        })
    }

    /// The game up to the cursor as text to paste: its start and moves, then its result if it has one.
    pub fn move_list(&self) -> String {
        let moves: Vec<_> = self.actions().take(self.cursor).collect();
        let score = self.score().map(|score| format!("\n{score}")).unwrap_or_default();
        self.start.write_list(&moves) + &score
    }

    /// Whether the game has begun and not ended, and its rules let the clocks run.
    pub(crate) fn is_on_the_clock(&self) -> bool {
        self.cursor > 0 && self.finish().is_none() && !self.now.stops_the_clock()
    }

    /// Adds an event at the cursor, in place of any that were undone.
    pub(crate) fn push(&mut self, event: Event<G>) -> Result<(), Refused<G::Refusal>> {
        if self.finish().is_some() {
            return Err(Refused::GameOver);
        }
        match event.deed {
            EventKind::Act(action) if event.seat == self.now.turn() => {
                // An action that was not timed, such as the first, earns nothing.
                let was_timed = self.is_on_the_clock();
                self.now.apply(action).map_err(Refused::ByRules)?;
                if was_timed {
                    let control = self.time_control(event.seat);
                    self.clocks[seat_number::<G>(event.seat)].finish_move(control);
                }
            }
            EventKind::Act(_) => return Err(Refused::NotNow),
            EventKind::Forfeit(_) => {}
            // At the very start an ending would replace the undone moves, and so lift the lock.
            _ if self.cursor == 0 => return Err(Refused::NotNow),
            _ => {}
        }
        self.append(event);
        Ok(())
    }

    pub(crate) fn append(&mut self, event: Event<G>) {
        self.notes.comments.retain(|(after, _)| *after <= self.cursor);
        self.log.truncate(self.cursor);
        self.log.push(event);
        self.cursor += 1;
    }

    /// Ends the game with this winner, unless it has ended so already.
    pub(crate) fn state_result(&mut self, winner: Option<G::Seat>) {
        if self.finish().is_none() || self.winner() != winner {
            let deed = if winner.is_some() { EventKind::WinAsStated } else { EventKind::DrawAsStated };
            self.append(Event { seat: winner.unwrap_or(self.now.turn()), deed });
        }
    }

    /// Puts the cursor after `events` events, or at the end if there are fewer.
    pub(crate) fn seek(&mut self, events: usize) {
        self.now = self.start.clone();
        self.cursor = 0;
        for event in self.log.iter().take(events) {
            if let EventKind::Act(action) = event.deed
                && self.now.replay(action).is_err()
            {
                break;
            }
            self.cursor += 1;
        }
    }

    /// Readies the clocks after an undo: a seat with no time gets a little, and a period of byo-yomi starts again.
    pub(crate) fn grant_grace_time(&mut self) {
        for (seat, clock) in self.clocks.iter_mut().enumerate() {
            clock.grant_grace(self.terms.time_control(seat));
            clock.restart_period(self.terms.time_control(seat));
        }
    }

    pub(crate) fn set_player(&mut self, seat: G::Seat, player: Player) {
        self.terms.players.resize(G::SEATS.len(), Player::Guest);
        self.terms.players[seat_number::<G>(seat)] = player;
    }

    fn clock(&self, seat: G::Seat) -> Option<(Clock, TimeControl)> {
        let control = self.time_control(seat);
        control.is_timed().then(|| (self.clocks[seat_number::<G>(seat)], control))
    }
}
