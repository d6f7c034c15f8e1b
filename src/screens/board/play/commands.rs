//! What the player can ask of a game, and what is asked back first.

use std::cmp::Ordering;

use egui::{Context, Ui};
use shiziqi_play::lan::RoomCommand;
use shiziqi_play::{Intent, Phase, Record, SavedGame};

use super::GameScreen;
use crate::screens::board::board_game::{BoardGame, Seating};
use crate::screens::board::puzzles::Try;
use crate::services::{Services, Settings, Sound};
use crate::widgets::dialog::Question;

pub enum Command<G: BoardGame> {
    Play(Intent<G::Action>),
    Restart,
    PlayFrom(G),
    Open(Box<Record<G>>),
    Hint,
    /// Turns on a setting that helps the player.
    TurnOn(fn(&mut Settings)),
    StopViewing,
    Leave(G::Exit),
    /// Leaves for somewhere that could help the player.
    Consult(G::Exit),
    /// For the room that the game is in.
    RoomCommand(RoomCommand<G::Action>),
    LeaveTheRoom,
}

impl<G: BoardGame> Command<G> {
    /// Whether it would help the player, in a way that a rated game does not allow.
    fn is_aid(&self) -> bool {
        matches!(self, Self::Play(Intent::Undo | Intent::Seek(_)) | Self::Hint | Self::TurnOn(_) | Self::Consult(_))
    }
}

impl<G: BoardGame> GameScreen<G> {
    /// Does it, or first asks if it would cost the game or its rating. Returns where that leads.
    pub fn request(&mut self, command: Command<G>, services: &mut Services) -> Option<G::Exit> {
        let command = match self.view() {
            Some(view) => self.in_a_room(command, view).map_err(|excuse| self.say(excuse)).ok()?,
            None => command,
        };
        match command {
            Command::Play(intent) if !self.allows(intent) => {}
            Command::Hint if !matches!(self.phase(), Phase::PersonToMove(_)) => {}
            _ if self.question(&command, services).is_some() => self.asking = Some(command),
            _ => return self.obey(command, services),
        }
        None
    }

    /// Follows up what was `tried` on the board, or else what was `chosen` on the panel.
    pub fn pursue(
        &mut self,
        ui: &Ui,
        tried: Option<Try<G>>,
        chosen: Option<Command<G>>,
        services: &mut Services,
    ) -> Option<G::Exit> {
        let played = tried.and_then(|tried| tried.map_err(|objection| self.object(objection)).ok());
        let command = played.map(|action| Command::Play(Intent::Act(action))).or(chosen)?;
        ui.ctx().request_repaint();
        self.request(command, services)
    }

    /// Shows the open question, if there is one. Returns where a yes leads.
    pub fn ask(&mut self, ctx: &Context, services: &mut Services) -> Option<G::Exit> {
        let yes = self.question(self.asking.as_ref()?, services).map_or(Some(false), |question| question.ask(ctx))?;
        ctx.request_repaint();
        let command = self.asking.take().filter(|_| yes)?;
        self.obey(command, services)
    }

    fn question(&self, command: &Command<G>, services: &Services) -> Option<Question> {
        let two_people = self.is_between_people();
        let keys = match command {
            Command::Play(Intent::Act(action)) => return G::warning(self, *action, services),
            Command::LeaveTheRoom if self.would_abandon() && self.is_over() => {
                ["ask-leave", "ask-leave-unheard", "leave-yes", "cancel"]
            }
            Command::LeaveTheRoom if self.would_abandon() => {
                ["ask-leave", "ask-leave-body", "leave-yes", "keep-playing"]
            }
            _ if self.is_over() => return None,
            // Before the first move there is nothing to give away.
            Command::Consult(_) if !self.is_locked() => return None,
            _ if command.is_aid() && self.is_rated(services) => {
                ["ask-unrated", "ask-unrated-body", "unrated-yes", "stay-rated"]
            }
            _ if !self.is_locked() => return None,
            Command::Restart | Command::PlayFrom(_) => {
                ["ask-restart", "ask-restart-body", "restart-yes", "keep-playing"]
            }
            Command::Open(_) => ["ask-open", "ask-open-body", "open-yes", "keep-playing"],
            Command::Play(Intent::Resign) | Command::RoomCommand(RoomCommand::Resign) => {
                ["ask-resign", "ask-resign-body", "resign-yes", "keep-playing"]
            }
            Command::Play(Intent::OfferDraw) if two_people => ["ask-draw", "ask-draw-body", "draw-yes", "keep-playing"],
            _ => return None,
        };
        let asker = self.game().colour(if two_people { self.game().turn() } else { self.seating().me });
        Some(keys.map(|key| services.translator.text_for_side(key, asker)).into())
    }

    fn obey(&mut self, command: Command<G>, services: &mut Services) -> Option<G::Exit> {
        (self.status, self.unchecked, self.moves) = (None, None, Default::default());
        if command.is_aid() && !self.is_over() && (self.is_locked() || matches!(command, Command::Hint)) {
            self.mark_aided();
        }
        let is_switch = matches!(command, Command::TurnOn(_));
        if matches!(command, Command::Restart | Command::PlayFrom(_) | Command::Open(_))
            && self.is_locked()
            && !self.is_over()
        {
            services.profiles.add_game(SavedGame::of(self.record()), &mut services.notices);
        }
        match command {
            Command::Restart => *self = Self::new(services),
            Command::PlayFrom(start) => self.play_from(start, services),
            Command::Open(record) => self.open(*record, services),
            Command::Hint => self.hinting = true,
            Command::TurnOn(turn_on) => turn_on(&mut services.settings),
            Command::StopViewing => {}
            Command::Leave(exit) | Command::Consult(exit) => return Some(exit),
            Command::Play(intent) => self.play(intent, services),
            Command::RoomCommand(order) => self.visit.iter_mut().for_each(|visit| _ = visit.room.order(&order)),
            Command::LeaveTheRoom => self.leave_the_room(services),
        }
        self.unsaved = true;
        Some(G::BACK).filter(|_| !is_switch)
    }

    fn play(&mut self, intent: Intent<G::Action>, services: &mut Services) {
        let before = self.record().done().len();
        if self.sitting.handle(intent).is_ok() {
            self.hinting = false;
            match self.record().done().len().cmp(&before) {
                Ordering::Greater => self.announce(!matches!(intent, Intent::Redo | Intent::Seek(_)), services),
                Ordering::Less => services.play(Sound::Move),
                Ordering::Equal => {}
            }
        }
    }

    /// The player takes the side that is to move, against the same opponent.
    fn play_from(&mut self, start: G, services: &mut Services) {
        let setup = start.setup_for(Seating { me: start.turn(), ..self.seating() }, &self.setup);
        *self = Self::starting_at(start, setup, services);
    }

    fn open(&mut self, record: Record<G>, services: &mut Services) {
        if !record.is_locked() && record.finish().is_none() && record.terms().players.is_empty() {
            return self.play_from(record.start().clone(), services);
        }
        let mut terms = record.terms().clone();
        if terms.id == 0 {
            (terms.id, terms.began) = (services.fresh_id(), (services.platform.now)());
        }
        services.settings.show_moves |= record.is_locked();
        *self = Self::resume(record.with_terms(terms), services);
        self.mark_aided();
    }
}
