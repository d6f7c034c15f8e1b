//! The deal in progress and who is at it: the player with three computers, or a room on the network.

use std::sync::Arc;
use std::time::Duration;

use egui::Ui;
use shiziqi_ai::Level;
use shiziqi_ai::doudizhu::Computer;
use shiziqi_play::lan::{Presence, Proposal, Room, RoomCommand, RoomSettings, View};
use shiziqi_play::{Autosave, Intent, LocalSession, Phase, Player, Record, SavedGame, SessionEvent, Terms};
use shiziqi_rules::doudizhu::{Action, Deal, Play, Seat, Series};
use shiziqi_rules::{Game, Notation};

use super::setup::Setup;
use super::texts;
use crate::services::network::{self, Call, Chat};
use crate::services::{NoticeKind, Services, Sound, Translator};

const ME: Seat = Seat::ALL[0];
/// A room's computers take this long, so that each play can be seen.
const PAUSE: Duration = Duration::from_millis(800);

pub struct CardSession {
    /// It waits behind a room as it was.
    sitting: LocalSession<Deal>,
    setup: Setup,
    autosave: Option<Autosave<Deal>>,
    visit: Option<NetworkSession>,
}

struct NetworkSession {
    room: Room<Deal>,
    chat: Chat,
    /// The deal and the ply that were last sounded.
    heard: (u64, usize),
    is_left_deal_filed: bool,
}

impl CardSession {
    /// With the series that was left, or else a new one.
    pub fn open(services: &mut Services) -> Self {
        let (folder, stored) = (services.platform.folders.data(), services.settings.doudizhu);
        let autosave = Autosave::<Deal>::claim(folder)
            .map_err(|cause| services.notices.add(folder, NoticeKind::NotSaved, cause.into()))
            .ok();
        let left = autosave.as_ref().and_then(|autosave| services.notices.opened(autosave.path(), autosave.open()));
        let is_whole = |record: &Record<Deal>| Seat::ALL.iter().all(|&seat| record.start().hand(seat).is_some());
        let record = left
            .filter(|record| is_whole(record) && has_begun(record))
            .unwrap_or_else(|| record_of(first_deal(stored, services), stored, services));
        let level = if let Player::Computer(level) = record.player(ME.after(1)) { *level } else { stored.level };
        let setup = Setup { level, ..setup_of(record.start(), stored) };
        Self { sitting: seated(record, setup, services), setup, autosave, visit: None }
    }

    pub fn view(&self) -> Option<&View<Deal>> {
        self.room().map(Room::view)
    }

    pub fn room(&self) -> Option<&Room<Deal>> {
        self.visit.as_ref().map(|visit| &visit.room)
    }

    pub fn record(&self) -> &Record<Deal> {
        self.view().map_or(self.sitting.record(), View::record)
    }

    pub fn deal(&self) -> &Deal {
        self.record().game()
    }

    pub fn seat(&self) -> Seat {
        self.view().map_or(ME, View::seat)
    }

    /// By seat.
    pub fn names(&self, translator: &Translator) -> [String; 4] {
        let name = |seat| match self.view() {
            Some(view) if view.presence(seat) == Presence::Computer => texts::position(seat, self.seat(), translator),
            _ => texts::player(self.record(), seat, self.seat(), translator),
        };
        Seat::ALL.map(name)
    }

    pub fn setup(&self) -> Setup {
        setup_of(self.record().start(), self.setup)
    }

    pub fn settings_are_locked(&self) -> bool {
        has_begun(self.record()) || self.view().is_some_and(|view| !view.is_host() || view.parting().is_some())
    }

    /// Whether there is a series that would be cut short.
    pub fn is_under_way(&self) -> bool {
        has_begun(self.record())
            && !self.deal().series().is_over()
            && self.view().is_none_or(|view| view.parting().is_none())
    }

    pub fn may_act(&self) -> bool {
        self.view().map_or(self.sitting.phase() == Phase::PersonToMove(ME), View::may_act)
    }

    /// Whether a computer, or a room with empty seats, waits to be told to start.
    pub fn awaits_start(&self) -> bool {
        self.view().map_or(self.sitting.allows(Intent::Start), |view| view.is_host() && self.has_vacancies())
    }

    pub fn has_vacancies(&self) -> bool {
        self.view().is_some_and(|view| has(view, Presence::Vacant))
    }

    /// If there are computers at the table, and they are this app's.
    pub fn computers_level(&self) -> Option<Level> {
        self.view().is_none_or(|view| view.is_host() && has(view, Presence::Computer)).then_some(self.setup.level)
    }

    pub fn start(&mut self) {
        match &mut self.visit {
            Some(visit) => visit.room.fill_seats(),
            None => _ = self.sitting.handle(Intent::Start),
        }
    }

    pub fn act(&mut self, action: Action, services: &mut Services) {
        match &mut self.visit {
            Some(visit) => _ = visit.room.order(&RoomCommand::Act(action)),
            None if self.sitting.handle(Intent::Act(action)).is_ok() => self.announce(services),
            None => {}
        }
    }

    /// In a room, it comes once everyone who is there has asked for it.
    pub fn next_deal(&mut self, services: &mut Services) {
        if let Some(visit) = &mut self.visit {
            visit.room.order(&RoomCommand::Ask(Proposal::Rematch));
        } else if self.deal().outcome().is_some() {
            let deal = self.record().start().dealt_again(self.deal(), &mut || (services.platform.shuffle)());
            self.begin(deal, services);
        }
    }

    pub fn restart(&mut self, services: &mut Services) {
        self.change_setup(services.settings.doudizhu, services);
    }

    pub fn change_setup(&mut self, setup: Setup, services: &mut Services) {
        let deal = first_deal(setup, services);
        services.settings.doudizhu = setup;
        match &mut self.visit {
            Some(visit) => {
                self.setup.level = setup.level;
                visit.room.arrange(RoomSettings::new(deal, ME));
                visit.room.stand_in(Arc::new(Computer::new(setup.level)), PAUSE);
            }
            None => {
                self.setup = setup;
                self.begin(deal, services);
            }
        }
    }

    fn begin(&mut self, deal: Deal, services: &mut Services) {
        self.sitting = seated(record_of(deal, self.setup, services), self.setup, services);
        self.save(services);
    }

    /// Does what the Network menu asks, but for leaving, which the screen must first ask about.
    pub fn is_asked_to_leave(&mut self, services: &mut Services) -> bool {
        let room = match services.network.call_for(Deal::NAME) {
            Some(Call::Host) => network::host(&RoomSettings::new(first_deal(self.setup, services), ME), services),
            Some(Call::Enter(ticket)) => network::enter(*ticket, services),
            Some(Call::Leave) => return true,
            None => None,
        };
        if let Some(mut room) = room {
            room.stand_in(Arc::new(Computer::new(self.setup.level)), PAUSE);
            self.visit = Some(NetworkSession { room, chat: Chat::default(), heard: (0, 0), is_left_deal_filed: false });
        }
        services.network.is_in_a_room = self.visit.is_some();
        false
    }

    pub fn leave_the_room(&mut self, services: &mut Services) {
        self.file_the_left_deal(services);
        self.visit.take().into_iter().for_each(|visit| services.network.leave(visit.room));
    }

    /// As the app closes. A room whose series is under way is kept for the next start.
    pub fn close(&mut self, services: &mut Services) {
        if !self.is_under_way() {
            self.leave_the_room(services);
        }
    }

    pub fn show_chat(&mut self, ui: &mut Ui, services: &Services) {
        self.visit.iter_mut().for_each(|visit| visit.chat.show(ui, &mut visit.room, services));
    }

    /// Takes in the others' actions, and returns whether the deal has gone on. Only computers at home can be paused.
    pub fn update(&mut self, ui: &Ui, is_paused: bool, services: &mut Services) -> bool {
        let now = Duration::from_secs_f64(ui.input(|input| input.time));
        let has_gone_on = match &mut self.visit {
            Some(NetworkSession { room, heard, .. }) => {
                network::listen(room, ui, services);
                let place = (room.view().record().terms().id, room.view().record().done().len());
                std::mem::replace(heard, place) != place
            }
            None if is_paused => false,
            None => {
                let news = self.sitting.poll(now);
                self.sitting.next_poll(now).into_iter().for_each(|wait| ui.ctx().request_repaint_after(wait));
                matches!(news, Some(SessionEvent::Recorded))
            }
        };
        if self.view().is_some_and(|view| view.parting().is_some()) {
            self.file_the_left_deal(services);
        }
        if has_gone_on {
            self.announce(services);
            ui.ctx().request_repaint();
        }
        has_gone_on
    }

    /// Saves and sounds the last action. A deal that was played out goes to the history.
    fn announce(&self, services: &mut Services) {
        self.save(services);
        let deal = self.deal();
        deal.log().last().into_iter().for_each(|&(_, action)| {
            services.play(match action {
                Action::Play(cards) if Play::of(cards.ranks()).is_some_and(Play::is_a_bomb) => Sound::Bomb,
                Action::Play(_) => Sound::Cards,
                Action::Bid(_) | Action::Pass => Sound::Select,
            })
        });
        if self.record().winner().is_some() {
            services.play(if texts::has_won(self.record(), self.seat()) { Sound::Win } else { Sound::Loss });
            self.file(services);
        }
    }

    /// A room's deal that will never be finished is kept as far as it got.
    fn file_the_left_deal(&mut self, services: &mut Services) {
        let is_new = self.visit.as_mut().is_some_and(|visit| !std::mem::replace(&mut visit.is_left_deal_filed, true));
        if is_new && self.record().is_locked() && self.deal().outcome().is_none() {
            self.file(services);
        }
    }

    fn file(&self, services: &mut Services) {
        let (mut terms, record) = (self.record().terms().clone(), self.record().clone());
        terms.began = Some(terms.began).filter(|began| !began.is_empty()).unwrap_or_else(services.platform.now);
        services.profiles.add_game(SavedGame::of(&record.with_terms(terms)), &mut services.notices);
    }

    /// A room keeps its own file.
    fn save(&self, services: &mut Services) {
        if let Some(autosave) = self.autosave.as_ref().filter(|_| self.visit.is_none()) {
            services.notices.note_saving(autosave.path(), autosave.save(self.sitting.record()));
        }
    }
}

fn has(view: &View<Deal>, presence: Presence) -> bool {
    Seat::ALL.iter().any(|&seat| view.presence(seat) == presence)
}

fn has_begun(record: &Record<Deal>) -> bool {
    let series = record.start().series();
    record.is_locked() || series.played > 0 || series.passed > 0
}

fn setup_of(deal: &Deal, rest: Setup) -> Setup {
    Setup { scoring: deal.series().scoring, deals: deal.series().length, ..rest }
}

fn first_deal(setup: Setup, services: &mut Services) -> Deal {
    Deal::shuffled(Series::new(setup.scoring, setup.deals), &mut services.platform.shuffle)
}

fn record_of(deal: Deal, setup: Setup, services: &mut Services) -> Record<Deal> {
    let players = Seat::ALL.map(|seat| {
        if seat == ME { services.profiles.player(services.settings.me) } else { Player::Computer(setup.level) }
    });
    Record::new(deal).with_terms(Terms::new(services.fresh_id(), (services.platform.now)(), players.into(), 0))
}

/// Only a series' first bid waits for Start, so that the settings can be reached before they lock.
fn seated(record: Record<Deal>, setup: Setup, services: &mut Services) -> LocalSession<Deal> {
    let (has_begun, mut sitting) = (has_begun(&record), LocalSession::new(record, services.wake.clone()));
    sitting.seed(services.rng.u64(..));
    (1..4).for_each(|on| sitting.seat(ME.after(on), Arc::new(Computer::new(setup.level))));
    if has_begun {
        sitting.handle(Intent::Start).ok();
    }
    sitting
}
