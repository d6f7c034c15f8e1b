//! A game in a room on the network. The room holds the record, and the screen shows a copy of it.

use std::cmp::Ordering;

use egui::Ui;
use shiziqi_play::lan::{Proposal, Room, RoomCommand, RoomSettings, View};
use shiziqi_play::{Intent, LocalSession, Player, SavedGame};

use super::GameScreen;
use super::commands::Command;
use crate::screens::board::board_game::{BoardGame, Seating};
use crate::services::network::{self, Call, Chat};
use crate::services::{Services, Sound, Translator};
use crate::widgets::Icon;
use crate::widgets::panel::PanelButton;

pub struct NetworkSession<G: BoardGame> {
    pub room: Room<G>,
    pub chat: Chat,
    /// The game that was on the board, which comes back when the room is left.
    at_home: Box<GameScreen<G>>,
    /// The id of the last game that went to the history.
    filed: Option<u64>,
}

impl<G: BoardGame> GameScreen<G> {
    pub fn is_in_a_room(&self) -> bool {
        self.visit.is_some()
    }

    pub(super) fn view(&self) -> Option<&View<G>> {
        self.visit.as_ref().map(|visit| visit.room.view())
    }

    /// Does what the Network menu asks, and takes in the room's news. Returns whether another game is now on the board.
    pub fn hear_the_network(&mut self, ui: &Ui, services: &mut Services) -> bool {
        let before = self.record().terms().id;
        let room = match services.network.call_for(G::NAME) {
            Some(Call::Host) => {
                let start = Some(self.record().start().clone()).filter(|_| !self.is_locked());
                let start = start.unwrap_or_else(|| G::start(&self.setup, &mut services.rng));
                network::host(&arrangement(start, &self.setup), services)
            }
            Some(Call::Enter(ticket)) => network::enter(*ticket, services),
            Some(Call::Leave) => self.request(Command::LeaveTheRoom, services).and(None),
            None => None,
        };
        if let Some(room) = room {
            self.sitting.set_paused(true);
            let visiting = Self::seated_with_nobody(self.setup.clone(), room.view().record().clone(), services);
            let at_home = Box::new(std::mem::replace(self, visiting));
            self.visit = Some(NetworkSession { room, chat: Chat::default(), at_home, filed: None });
            self.follow_the_room(services);
        }
        self.refresh(ui, services);
        services.network.is_in_a_room = self.is_in_a_room();
        self.record().terms().id != before
    }

    fn refresh(&mut self, ui: &Ui, services: &mut Services) {
        let Some(NetworkSession { room, .. }) = &mut self.visit else { return };
        let has_news = network::listen(room, ui, services);
        let rating = room.view().profile().and_then(|me| services.profiles.ratings.rating(&Player::Named(me.clone())));
        if let Some(rating) =
            rating.filter(|_| !services.profiles.is_reading()).and_then(|rating| rating.try_into().ok())
        {
            room.order(&RoomCommand::Rate(rating));
        }
        let is_pressing = room.view().request().is_some() || !room.view().is_complete();
        if has_news {
            // What the panel was saying must not hide a request, or a link that has dropped.
            self.status.take_if(|_| is_pressing);
            self.follow_the_room(services);
        }
    }

    fn follow_the_room(&mut self, services: &mut Services) {
        let Some(view) = self.view().cloned() else { return };
        let (record, mut terms) = (view.record(), view.record().terms().clone());
        let is_same = terms.id == self.record().terms().id;
        let progress = record.done().len().cmp(&if is_same { self.record().done().len() } else { 0 });
        let began = Some(self.record().terms().began.clone()).filter(|began| is_same && !began.is_empty());
        terms.began = began.unwrap_or_else(services.platform.now);

        self.setup =
            record.start().setup_for(Seating { rival: None, me: view.seat(), minutes: terms.minutes }, &self.setup);
        G::adopt_customs(&mut self.setup, view.customs());
        self.sitting = LocalSession::new(record.clone().with_terms(terms), services.wake.clone());
        if !is_same {
            (self.coaching, self.asking) = (Default::default(), None);
        }
        if !is_same || progress != Ordering::Equal {
            (self.status, self.moves) = (None, Default::default());
        }
        match progress {
            Ordering::Greater => self.announce(false, services),
            Ordering::Less => services.play(Sound::Move),
            Ordering::Equal => {}
        }
        if self.is_over() || view.parting().is_some() {
            self.file(services);
        }
    }

    fn file(&mut self, services: &mut Services) {
        let (id, is_locked) = (Some(self.record().terms().id), self.is_locked());
        if self.visit.as_mut().is_some_and(|visit| is_locked && std::mem::replace(&mut visit.filed, id) != id) {
            services.profiles.add_game(SavedGame::of(self.record()), &mut services.notices);
        }
    }

    pub(super) fn rearrange(&mut self, setup: G::Setup, services: &mut Services) {
        let start = match G::start_alike(&setup, &self.setup) {
            true => self.record().start().clone(),
            false => G::start(&setup, &mut services.rng),
        };
        self.visit.iter_mut().for_each(|visit| visit.room.arrange(arrangement(start.clone(), &setup)));
        self.setup = setup;
    }

    /// What a command comes to in a room, or the key of a sentence that says why it comes to nothing.
    pub(super) fn in_a_room(&self, command: Command<G>, view: &View<G>) -> Result<Command<G>, &'static str> {
        let rematch = RoomCommand::Ask(Proposal::Rematch);
        Ok(match command {
            Command::Play(Intent::Act(action)) => Command::RoomCommand(RoomCommand::Act(action)),
            Command::Play(Intent::Undo) if !G::takes_moves_back(&self.setup) => return Err("touch-no-undo"),
            Command::Play(Intent::Undo) => Command::RoomCommand(RoomCommand::Ask(Proposal::Undo)),
            Command::Restart if view.allows(&rematch) => Command::RoomCommand(rematch),
            Command::Restart if view.parting().is_some() => Command::LeaveTheRoom,
            Command::Restart if self.is_over() && view.is_complete() => return Err("lan-asked"),
            Command::Restart | Command::Play(_) | Command::PlayFrom(_) | Command::Open(_) => {
                return Err("lan-leave-first");
            }
            Command::Hint | Command::TurnOn(_) => return Err("lan-no-help"),
            Command::Leave(_) | Command::Consult(_) if !self.is_over() => return Err("lan-no-help"),
            command => command,
        })
    }

    pub(super) fn leave_the_room(&mut self, services: &mut Services) {
        // A move that is on its way reaches the host before the leaving does, so it belongs in both records.
        if let Some(action) = self.view().filter(|view| view.is_complete()).and_then(View::sent) {
            self.sitting.handle(Intent::Act(action)).ok();
        }
        self.file(services);
        if let Some(NetworkSession { room, at_home, .. }) = self.visit.take() {
            services.network.leave(room);
            *self = *at_home;
        }
    }

    /// Whether to leave would cut short a game that could go on, or keep its end from the other player.
    pub(super) fn would_abandon(&self) -> bool {
        let is_open = |view: &View<G>| view.parting().is_none() && !(self.is_over() && view.is_settled());
        self.is_locked() && self.view().is_some_and(is_open)
    }

    /// As the app closes. Any other room is kept for the next start.
    pub fn close_the_room(&mut self, services: &mut Services) {
        if !self.would_abandon() {
            self.leave_the_room(services);
        }
    }

    /// `offer` is the game's own button.
    pub(super) fn room_choices(
        &self,
        view: &View<G>,
        offer: Option<PanelButton<Command<G>>>,
        translator: &Translator,
    ) -> Vec<Vec<PanelButton<Command<G>>>> {
        let choice = |command, key, icon| PanelButton::new(command, translator.text(key), icon);
        let order = |order: RoomCommand<G::Action>, key, icon| {
            choice(Command::RoomCommand(order.clone()), key, icon).enabled(view.allows(&order))
        };
        if self.is_viewing() {
            return vec![vec![choice(Command::StopViewing, "back-to-game", Icon::Last).primary()]];
        }
        let review = choice(Command::Leave(G::REVIEW), "review", Icon::Graph).enabled(self.is_over());
        let second_row = match (view.request(), offer) {
            _ if view.parting().is_some() => vec![choice(Command::LeaveTheRoom, "lan-leave", Icon::Cross).primary()],
            _ if !view.is_complete() => vec![choice(Command::LeaveTheRoom, "lan-leave", Icon::Cross)],
            (Some(request), _) if request.is_agreed => {
                vec![order(RoomCommand::Answer(false), "lan-withdraw", Icon::Cross)]
            }
            (Some(_), _) => vec![
                order(RoomCommand::Answer(true), "draw-yes", Icon::Tick).primary(),
                order(RoomCommand::Answer(false), "lan-decline", Icon::Cross),
            ],
            _ if self.is_over() => vec![
                order(RoomCommand::Ask(Proposal::Rematch), "play-again", Icon::Again).primary(),
                choice(Command::LeaveTheRoom, "lan-leave", Icon::Cross),
            ],
            (None, Some(offer)) => vec![offer],
            (None, None) => {
                vec![
                    order(RoomCommand::Ask(Proposal::Draw), "offer-draw", Icon::Equals),
                    order(RoomCommand::Resign, "resign", Icon::Flag),
                ]
            }
        };
        let undo = order(RoomCommand::Ask(Proposal::Undo), "lan-ask-undo", Icon::Undo);
        vec![vec![if G::takes_moves_back(&self.setup) { undo } else { undo.enabled(false) }, review], second_row]
    }
}

fn arrangement<G: BoardGame>(start: G, setup: &G::Setup) -> RoomSettings<G> {
    let (Seating { me, minutes, .. }, is_set_up) = (G::seating(setup), start.is_set_up());
    let mut arrangement = RoomSettings::new(start, me);
    (arrangement.minutes, arrangement.is_set_up, arrangement.customs) = (minutes, is_set_up, G::customs(setup));
    arrangement
}
