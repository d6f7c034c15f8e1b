//! A game against the computer, a second person, or someone on the network.

mod commands;
mod move_list;
mod network;
mod seating;
mod status;

use std::time::Duration;

use egui::{Key, Modifiers, Ui};
use shiziqi_play::lan::View;
use shiziqi_play::{EventKind, Intent, LocalSession, Phase, Record, SavedGame, SessionEvent};

use super::board_game::{BoardGame, Seating};
use crate::services::{Services, Sound, menus};
pub use commands::Command;
use move_list::MoveList;
use network::NetworkSession;
pub use status::Prompt;

pub struct GameScreen<G: BoardGame> {
    setup: G::Setup,
    pub sitting: LocalSession<G>,
    status: Option<StatusMessage<G>>,
    /// A command that waits for a yes.
    asking: Option<Command<G>>,
    /// Whether a hint was asked for in this position.
    pub hinting: bool,
    /// A move that waits for the coach to say whether it loses.
    pub unchecked: Option<G::Action>,
    pub coaching: G::Coaching,
    moves: MoveList,
    /// Whether the record has changed since it was last saved.
    pub(super) unsaved: bool,
    visit: Option<NetworkSession<G>>,
}

/// Something that the panel says until the player next does anything.
enum StatusMessage<G: BoardGame> {
    Refused(G::MoveRejection),
    /// The key of a sentence.
    Said(&'static str),
}

impl<G: BoardGame> GameScreen<G> {
    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    pub fn record(&self) -> &Record<G> {
        self.sitting.record()
    }

    pub fn game(&self) -> &G {
        self.record().game()
    }

    /// The game as the board shows it, which is an earlier or later one while the player looks through the moves.
    pub fn shown(&self) -> G {
        let mut shown = self.moves.viewing.map_or_else(|| self.game().clone(), |ply| self.after(ply));
        // A stone that was put down stays down while the host is being told.
        self.view().and_then(View::sent).filter(|_| !self.is_viewing()).map(|action| shown.apply(action));
        shown
    }

    /// Someone on the network is thinking, as a computer would be.
    pub fn phase(&self) -> Phase<G::Seat, G::Ending> {
        match self.sitting.phase() {
            Phase::PersonToMove(seat) if self.view().is_some_and(|view| !view.may_act()) => Phase::Thinking(seat),
            phase => phase,
        }
    }

    /// The game after so many of its actions, undone or not.
    pub fn after(&self, actions: usize) -> G {
        let mut game = self.record().start().clone();
        self.record().actions().take(actions).try_for_each(|action| game.replay(action)).ok();
        game
    }

    /// The game after each number of the actions that stand.
    pub fn course(&self) -> Vec<G> {
        let mut games = vec![self.record().start().clone()];
        for action in self.record().actions().take(self.actions_made()) {
            let mut next = games[games.len() - 1].clone();
            games.extend(next.replay(action).ok().map(|()| next));
        }
        games
    }

    /// The actions that stand.
    pub fn actions_made(&self) -> usize {
        self.record().done().iter().filter(|event| matches!(event.deed, EventKind::Act(_))).count()
    }

    pub fn is_viewing(&self) -> bool {
        self.moves.viewing.is_some()
    }

    /// Whether a person may move on the board that is shown.
    pub fn awaits_a_person(&self) -> bool {
        !self.is_viewing() && matches!(self.phase(), Phase::PersonToMove(_))
    }

    pub fn is_locked(&self) -> bool {
        self.record().is_locked()
    }

    pub fn settings_are_locked(&self) -> bool {
        self.is_locked() || self.view().is_some_and(|view| !view.is_host() || view.parting().is_some())
    }

    pub fn is_over(&self) -> bool {
        self.record().finish().is_some()
    }

    pub fn say(&mut self, key: &'static str) {
        self.status = Some(StatusMessage::Said(key));
    }

    /// Says why a move was refused, or with `None` takes back whatever was said.
    pub fn object(&mut self, objection: Option<G::MoveRejection>) {
        self.status = objection.map(StatusMessage::Refused);
    }

    pub fn mark_aided(&mut self) {
        self.unsaved |= !self.record().is_aided();
        self.sitting.mark_aided();
    }

    /// `arrows_free` is whether the left and right keys are not needed on the board.
    pub fn show_moves(&mut self, ui: &mut Ui, arrows_free: bool, services: &Services) {
        self.moves.show(ui, self.sitting.record(), self.actions_made(), arrows_free, services);
    }

    /// Takes the computer's move, if it is ready. Returns whether it has just failed to give one.
    pub fn hear_the_computer(&mut self, ui: &Ui, services: &mut Services) -> bool {
        // While a question is open, the game stays as it was when it was asked.
        if self.asking.is_some() || self.is_in_a_room() {
            return false;
        }
        let now = Duration::from_secs_f64(ui.input(|input| input.time));
        let news = self.sitting.poll(now);
        match news {
            Some(SessionEvent::Recorded) => {
                (self.unsaved, self.status) = (true, None);
                self.announce(true, services);
                ui.ctx().request_repaint();
            }
            Some(SessionEvent::DrawDeclined) => self.say("draw-declined"),
            Some(SessionEvent::Stuck(_)) => self.say("computer-stuck"),
            _ => {}
        }
        if let Some(wait) = self.sitting.next_poll(now) {
            ui.ctx().request_repaint_after(wait);
        }
        matches!(news, Some(SessionEvent::Stuck(_)))
    }

    /// Whether now is a time for `intent`, under the game's settings.
    fn allows(&self, intent: Intent<G::Action>) -> bool {
        let takes_back = intent == Intent::Undo || (matches!(intent, Intent::Seek(_)) && !self.is_over());
        self.sitting.allows(intent) && (!takes_back || G::takes_moves_back(&self.setup))
    }

    fn seating(&self) -> Seating<G::Seat> {
        G::seating(&self.setup)
    }

    fn is_between_people(&self) -> bool {
        self.seating().rival.is_none() && !self.is_in_a_room()
    }

    /// Whether a seat is a computer's, or that of someone on the network.
    fn is_rivals(&self, seat: G::Seat) -> bool {
        !self.is_between_people() && seat != self.seating().me
    }

    fn is_rated(&self, services: &Services) -> bool {
        let [first, second] = [0, 1].map(|seat| self.record().player(G::SEATS[seat]));
        let is_helped = !self.is_in_a_room() && G::is_helped(self, services);
        !self.record().is_aided() && !is_helped && services.profiles.ratings.would_rate(first, second)
    }

    /// Sounds the last event. If it `is_new` and ends the game, the game goes to the history.
    fn announce(&mut self, is_new: bool, services: &mut Services) {
        G::after_event(self, is_new);
        if let Some(EventKind::Act(action)) = self.record().done().last().map(|event| event.deed) {
            services.play(self.game().sound(action));
        }
        if self.is_over() {
            services.play(match self.record().winner() {
                Some(seat) if self.is_rivals(seat) => Sound::Loss,
                Some(_) => Sound::Win,
                None => Sound::Draw,
            });
            if is_new {
                services.profiles.add_game(SavedGame::of(self.record()), &mut services.notices);
            }
        }
    }
}

fn shortcut<G: BoardGame>(ui: &Ui) -> Option<Command<G>> {
    // With Shift first, since a shortcut without it also matches when it is held.
    let shortcuts = [
        (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, Command::Play(Intent::Redo)),
        (Modifiers::COMMAND, Key::Y, Command::Play(Intent::Redo)),
        (Modifiers::COMMAND, Key::Z, Command::Play(Intent::Undo)),
        (Modifiers::NONE, Key::H, Command::Hint),
    ];
    let pressed = shortcuts.into_iter().find(|(modifiers, key, _)| menus::pressed_with(ui, *modifiers, *key));
    pressed.map(|(.., command)| command)
}
