//! From a command to its effect, with any question that comes first.

use egui::Context;
use shiziqi_play::{Intent, SavedGame};

use super::command::Command;
use super::move_list::MoveList;
use super::state::Play;
use crate::screens::board::board_game::BoardGame;
use crate::screens::board::coach::Hint;
use crate::screens::board::mode::Destination;
use crate::services::Services;
use crate::services::network::room_status;
use crate::widgets::dialog::Question;

impl<G: BoardGame> Play<G> {
    /// Carries out a command, or first asks if it would cost the game or its rating. Returns where it leads.
    pub fn request(&mut self, command: Command<G>, services: &mut Services) -> Option<Destination<G>> {
        let command = match self.resolve(command) {
            Ok(command) => command,
            Err(refusal) => {
                self.say(refusal);
                return None;
            }
        };
        match command {
            Command::Play(intent) if !self.allows(intent) => {}
            Command::Hint if !self.is_persons_turn() => {}
            _ if self.question(&command, services).is_some() => self.state.asking = Some(command),
            _ => return self.execute(command, services),
        }
        None
    }

    /// Shows the open question, if there is one. Returns where a yes leads.
    pub fn show_question(&mut self, ctx: &Context, services: &mut Services) -> Option<Destination<G>> {
        let is_yes = match self.question(self.state.asking.as_ref()?, services) {
            Some(question) => question.ask(ctx)?,
            None => false,
        };
        ctx.request_repaint();
        let command = self.state.asking.take()?;
        if is_yes { self.execute(command, services) } else { None }
    }

    /// What a command comes to in this session, or the key of a sentence that says why it comes to nothing.
    fn resolve(&self, command: Command<G>) -> Result<Command<G>, &'static str> {
        let session = &*self.session;
        let awaits_rematch = session.supports(Intent::Rematch) && self.is_over() && session.interruption().is_none();
        let [no_undo, no_help] = match self.meet_pairing() {
            Some(_) => ["no-help-in-meet"; 2],
            None => ["touch-no-undo", "lan-no-help"],
        };
        match command {
            Command::Restart if session.allows(Intent::Rematch) => Ok(Command::Play(Intent::Rematch)),
            Command::Restart if room_status::is_closed(session) => Ok(Command::Play(Intent::Leave)),
            Command::Restart if awaits_rematch => Err("lan-asked"),
            _ if command.replaces_game() && !self.session.may_replace_game() => Err("lan-leave-first"),
            Command::Play(Intent::Undo) if !self.allows_undo() => Err(no_undo),
            Command::Play(Intent::OfferDraw) if let Some(reason) = self.draw_refusal() => Err(reason),
            Command::Play(intent) if !session.supports(intent) => Err("lan-leave-first"),
            Command::Hint | Command::Estimate(_) | Command::TurnOn(_) if !self.allows_help() => Err(no_help),
            Command::GoTo(_) | Command::GoToHelp(_) if !self.allows_help() && !self.is_over() => Err(no_help),
            command => Ok(command),
        }
    }

    fn question(&self, command: &Command<G>, services: &Services) -> Option<Question> {
        let two_people = self.is_between_people();
        let keys = match command {
            Command::Play(Intent::Act(action)) => return self.losing_move_warning(*action, services),
            Command::Play(Intent::Leave) if self.would_forfeit(services) => {
                ["ask-leave", "ask-forfeit-body", "forfeit-leave", "keep-playing"]
            }
            Command::Restart | Command::PlayFrom(_) | Command::PlayComputerFrom(_) if self.would_forfeit(services) => {
                ["ask-restart", self.forfeit_warning(), "forfeit-restart", "keep-playing"]
            }
            Command::Open(_) | Command::PlayPairing(_) if self.would_forfeit(services) => {
                ["ask-open", self.forfeit_warning(), "forfeit-open", "keep-playing"]
            }
            Command::Play(Intent::Leave) if self.would_abandon() && self.is_over() => {
                ["ask-leave", "ask-leave-unheard", "leave-yes", "cancel"]
            }
            Command::Play(Intent::Leave) if self.would_abandon() => {
                ["ask-leave", "ask-leave-body", "leave-yes", "keep-playing"]
            }
            _ if self.is_over() => return None,
            _ if command.replaces_game() && self.is_locked() && self.meet_pairing().is_some() => {
                ["ask-drop-pairing", "ask-drop-pairing-body", "drop-pairing-yes", "keep-playing"]
            }
            // Before the first move there is nothing to give away.
            Command::GoToHelp(_) if !self.is_locked() => return None,
            _ if command.is_help() && self.allows_help() && self.is_rated(services) => {
                let body = if self.is_matched() { "ask-unrated-matched-body" } else { "ask-unrated-body" };
                ["ask-unrated", body, "unrated-yes", "stay-rated"]
            }
            _ if !self.is_locked() => return None,
            Command::PlayComputerFrom(_) => ["ask-play-from", "ask-play-from-body", "play-from-yes", "cancel"],
            Command::Restart | Command::PlayFrom(_) => {
                ["ask-restart", "ask-restart-body", "restart-yes", "keep-playing"]
            }
            Command::Open(_) | Command::PlayPairing(_) => ["ask-open", "ask-open-body", "open-yes", "keep-playing"],
            Command::Play(Intent::Resign) => ["ask-resign", "ask-resign-body", "resign-yes", "keep-playing"],
            Command::Play(Intent::OfferDraw) if two_people => ["ask-draw", "ask-draw-body", "draw-yes", "keep-playing"],
            _ => return None,
        };
        let asker = self.game().colour(if two_people { self.game().turn() } else { self.session.my_seat() });
        let question = Question::from(keys.map(|key| services.translator.text_for_side(key, asker)));
        let gives_up = command.replaces_game() || matches!(command, Command::Play(Intent::Leave));
        let counts = self.would_forfeit(services) || self.meet_pairing().is_some();
        let loses = matches!(command, Command::Play(Intent::Resign)) || (gives_up && counts);
        Some(if loses { question.defaulting_to_no() } else { question })
    }

    fn forfeit_warning(&self) -> &'static str {
        if self.is_against_the_ladder() { "ask-forfeit-step-body" } else { "ask-forfeit-body" }
    }

    fn execute(&mut self, command: Command<G>, services: &mut Services) -> Option<Destination<G>> {
        self.state.status = None;
        self.state.unchecked = None;
        self.state.moves = MoveList::default();
        if command.is_help()
            && !self.is_over()
            && (self.is_locked() || matches!(command, Command::Hint | Command::Estimate(_)))
        {
            self.session.submit(Intent::UseHelp, services);
        }
        let forfeits = self.would_forfeit(services);
        if command.replaces_game() && forfeits {
            self.session.submit(Intent::Resign, services);
        } else if command.replaces_game() && self.is_locked() && !self.is_over() {
            services.profiles.add_game(SavedGame::of(self.record()), &mut services.notices);
        }
        match command {
            Command::Play(Intent::Leave) if forfeits => {
                self.state.is_leaving = true;
                self.submit(Intent::Resign, services);
            }
            Command::Play(intent) => {
                self.state.hint = Hint::default();
                self.state.hinted = None;
                self.submit(intent, services);
            }
            Command::Restart => self.restart(services),
            Command::PlayFrom(start) => self.play_from(*start, services),
            Command::PlayComputerFrom(start) => self.play_computer_from(*start, services),
            Command::Open(record) => self.open_record(*record, services),
            Command::PlayPairing(pairing) => self.begin_pairing(pairing, services),
            Command::Hint => self.state.hint.ask(),
            Command::Estimate(is_shown) => self.state.shows_estimate = is_shown,
            Command::TakeHandicap => self.take_handicap(services),
            Command::StopViewing => {}
            Command::TurnOn(turn_on) => {
                turn_on(&mut services.settings);
                return None;
            }
            Command::GoTo(destination) | Command::GoToHelp(destination) => {
                self.put_card_away();
                return Some(destination);
            }
        }
        Some(Destination::Game)
    }
}
