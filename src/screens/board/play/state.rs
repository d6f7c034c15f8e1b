use shiziqi_ai::Level;
use shiziqi_play::{EventKind, Intent, Occupant, Phase, Player, Record, Task};

use super::clock_face::ClockFace;
use super::command::Command;
use super::move_list::MoveList;
use crate::screens::board::analysis::BackgroundAnalysis;
use crate::screens::board::board_game::{BoardGame, other_seat};
use crate::screens::board::coach::{Explainer, Hint};
use crate::screens::board::opponent_choice::{OpponentChoice, Opponents};
use crate::screens::board::options::GameOptions;
use crate::screens::board::setup::Setup;
use crate::screens::board::view::MoveRejection;
use crate::screens::replay::game_after;
use crate::screens::screen::MeetPairing;
use crate::services::{ActiveSession, Settings};
use crate::widgets::{MomentState, Mood};

pub struct Play<G: BoardGame> {
    pub session: ActiveSession<G, Setup<G>>,
    pub opponents: Opponents<G>,
    pub(super) state: GameState<G>,
    /// Whether the session has put another game on the board since this was last taken.
    pub was_replaced: bool,
    /// Whether a game has come to its end since this was last taken.
    pub has_ended: bool,
}

/// What the screen keeps for the length of one game.
pub struct GameState<G: BoardGame> {
    pub status: Option<StatusMessage>,
    /// A command that waits for a yes.
    pub asking: Option<Command<G>>,
    pub moves: MoveList,
    /// The hint in this position.
    pub hint: Hint<G>,
    /// The action that the hint is about, and whether the table chose it.
    pub hinted: Option<(G::Action, bool)>,
    /// Why the action that waits for a yes loses.
    pub warning: Explainer<G>,
    pub analysis: BackgroundAnalysis<G>,
    /// An action that waits for the analysis to say whether it loses.
    pub unchecked: Option<G::Action>,
    pub shows_estimate: bool,
    pub is_perfect_seated: bool,
    pub has_reminded: bool,
    /// The clock of the person to move, as it last stood.
    pub watched_clock: Option<(G::Seat, ClockFace)>,
    /// The last thing that the computer's character said of a move.
    pub remark: Option<Remark>,
    pub moment: MomentState,
    pub has_sounded_step_up: bool,
    /// Whether the player has resigned in order to leave the room, which follows once the game has ended.
    pub is_leaving: bool,
    /// Master's search on the player's time.
    pub pondering: Option<Task<()>>,
}

/// Something that the computer's character said during the game.
#[derive(Clone, Copy)]
pub struct Remark {
    pub key: &'static str,
    pub mood: Mood,
    /// The actions that had been made by then.
    pub made_at: usize,
}

/// Something that the panel says until the player next does anything.
#[derive(Clone, Copy)]
pub enum StatusMessage {
    Rejected(MoveRejection),
    /// The key of a sentence.
    Text(&'static str),
}

impl<G: BoardGame> Default for GameState<G> {
    fn default() -> Self {
        Self {
            status: None,
            asking: None,
            moves: MoveList::default(),
            hint: Hint::default(),
            hinted: None,
            warning: Explainer::default(),
            analysis: BackgroundAnalysis::default(),
            unchecked: None,
            shows_estimate: false,
            is_perfect_seated: false,
            has_reminded: false,
            watched_clock: None,
            remark: None,
            moment: MomentState::None,
            has_sounded_step_up: false,
            is_leaving: false,
            pondering: None,
        }
    }
}

impl<G: BoardGame> Play<G> {
    pub fn setup(&self) -> &Setup<G> {
        self.session.setup()
    }

    pub fn record(&self) -> &Record<G> {
        self.session.record()
    }

    pub fn game(&self) -> &G {
        self.record().game()
    }

    /// The game as the board shows it, which is an earlier or later one while the player looks through the moves.
    pub fn shown(&self) -> G {
        if let Some(ply) = self.state.moves.viewing {
            return game_after(self.record(), ply);
        }
        let mut shown = self.game().clone();
        // A piece that was put down stays down while the host is being told.
        if let Some(action) = self.session.pending_action() {
            shown.apply(action).ok();
        }
        shown
    }

    /// The number of actions that stand.
    pub fn actions_made(&self) -> usize {
        self.record().done().iter().filter(|event| matches!(event.deed, EventKind::Act(_))).count()
    }

    /// The number of actions before the position on the board.
    pub fn actions_shown(&self) -> usize {
        self.state.moves.viewing.unwrap_or_else(|| self.actions_made())
    }

    pub fn is_locked(&self) -> bool {
        self.record().is_locked()
    }

    pub fn is_over(&self) -> bool {
        self.record().finish().is_some()
    }

    /// Has the panel say a sentence until the player next does anything.
    pub fn say(&mut self, key: &'static str) {
        self.state.status = Some(StatusMessage::Text(key));
    }

    /// Whether leaving would cut short a game that others could go on with.
    pub fn would_abandon(&self) -> bool {
        self.is_locked() && self.session.leaving_abandons_game()
    }

    pub(super) fn is_viewing(&self) -> bool {
        self.state.moves.viewing.is_some()
    }

    pub(super) fn is_persons_turn(&self) -> bool {
        matches!(self.session.phase(), Phase::PersonToMove(_))
    }

    /// Whether a person may move on the board that is shown.
    pub(super) fn may_move(&self) -> bool {
        !self.is_viewing() && self.is_persons_turn()
    }

    /// Whether now is a time for `intent`, under the game's settings.
    pub(super) fn allows(&self, intent: Intent<G::Action>) -> bool {
        let takes_back = intent == Intent::Undo || (matches!(intent, Intent::Seek(_)) && !self.is_over());
        self.session.allows(intent) && (!takes_back || self.allows_undo())
    }

    pub(super) fn allows_undo(&self) -> bool {
        self.meet_pairing().is_none() && G::Options::allows_undo(&self.record().terms().rule_settings)
    }

    pub(super) fn allows_help(&self) -> bool {
        self.session.supports(Intent::UseHelp) && (self.meet_pairing().is_none() || self.is_over())
    }

    /// The school meet's pairing that this game is, if it is one.
    pub fn meet_pairing(&self) -> Option<MeetPairing> {
        let terms = self.record().terms();
        let [Player::Entrant(first), Player::Entrant(second)] = &terms.players[..] else { return None };
        Some(MeetPairing { id: terms.id, names: [first.clone(), second.clone()] })
    }

    pub(super) fn opponents_seat(&self) -> G::Seat {
        other_seat::<G>(self.session.my_seat())
    }

    /// Whether a person at this screen has the seat.
    pub fn is_played_here(&self, seat: G::Seat) -> bool {
        self.session.occupant(seat) == Occupant::Person
    }

    pub(super) fn is_computer(&self, seat: G::Seat) -> bool {
        self.session.occupant(seat) == Occupant::Computer
    }

    /// Whether both players are at this screen.
    pub fn is_between_people(&self) -> bool {
        self.is_played_here(self.opponents_seat())
    }

    /// Whether the marks on each move or the warning before a losing one are in force.
    pub(super) fn is_coached(&self, settings: &Settings) -> bool {
        self.opponents.has_perfect && self.allows_help() && (settings.mark_moves || settings.warn_of_losing)
    }

    pub(super) fn wants_perfect(&self) -> bool {
        self.setup().opponent == OpponentChoice::Perfect && self.is_computer(self.opponents_seat())
    }

    /// Whether Master is playing because Perfect's table is not ready.
    pub(super) fn has_stand_in(&self) -> bool {
        self.wants_perfect() && !self.state.is_perfect_seated
    }

    /// The program that has the other seat, if one has.
    pub(super) fn seated_computer(&self) -> Option<Player> {
        let seat = self.opponents_seat();
        match self.wants_perfect() {
            true if self.has_stand_in() => Some(Player::Computer(Level::Master)),
            true => Some(Player::Perfect),
            false => self.is_computer(seat).then(|| self.record().player(seat).clone()),
        }
    }
}
