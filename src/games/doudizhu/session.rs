//! The deal in progress and its series, on top of the shared session.

use std::sync::Arc;

use egui::Context;
use shiziqi_ai::Level;
use shiziqi_ai::doudizhu::Computer;
use shiziqi_play::lan::Presence;
use shiziqi_play::{Intent, Occupant, Phase, Player, Record, SessionEvent, Terms};
use shiziqi_rules::Game;
use shiziqi_rules::doudizhu::{Action, Cards, Deal, Play, Seat, Series};

use super::setup::Setup;
use super::table::{FEW, Faces, Scene, effect};
use super::texts;
use crate::services::network::room_status;
use crate::services::{ActiveSession, GamePlan, HistoryPolicy, Services, SetupAccess, Sound, Translator};
use crate::widgets::MomentState;

const ME: Seat = Seat::ALL[0];

pub struct CardSession {
    pub active: ActiveSession<Deal, Setup>,
    /// The play that was made last, and when, in seconds.
    pub latest_play: Option<(Play, f64)>,
    pub moment: MomentState,
}

impl CardSession {
    /// Takes up the series that was left, or else begins a new one.
    pub fn open(services: &mut Services) -> Self {
        let active = ActiveSession::open(HistoryPolicy::OnlyWithWinner, services, |left, services| {
            let is_whole = |record: &Record<Deal>| Seat::ALL.iter().all(|&seat| record.start().hand(seat).is_some());
            match left.filter(|record| is_whole(record) && has_begun(record)) {
                Some(record) => resumed(record, services),
                None => new_series(services.game_settings.get(), services),
            }
        });
        let mut session = Self { active, latest_play: None, moment: MomentState::None };
        session.go_on_with_series(services);
        session
    }

    pub fn record(&self) -> &Record<Deal> {
        self.active.record()
    }

    pub fn deal(&self) -> &Deal {
        self.record().game()
    }

    pub fn seat(&self) -> Seat {
        self.active.my_seat()
    }

    /// The players' names, by seat.
    pub fn names(&self, translator: &Translator) -> [String; 4] {
        Seat::ALL.map(|seat| match self.is_computer(seat) {
            true => texts::position(seat, self.seat(), translator),
            false => texts::player(self.record(), seat, self.seat(), translator),
        })
    }

    pub fn scene(&self, translator: &Translator) -> Scene<'_> {
        let faces = match self.deal().outcome() {
            Some(_) => Faces::All,
            None if self.has_vacancies() => Faces::None,
            None => Faces::Own,
        };
        Scene { record: self.record(), deal: self.deal(), seat: self.seat(), names: self.names(translator), faces }
    }

    pub fn setup(&self) -> Setup {
        setup_of(self.record().start(), self.active.setup().level)
    }

    pub fn setup_access(&self) -> SetupAccess {
        self.active.setup_access(has_begun(self.record()))
    }

    /// Whether there is a series that would be cut short.
    pub fn is_under_way(&self) -> bool {
        has_begun(self.record()) && !self.deal().series().is_over() && !room_status::is_closed(&*self.active)
    }

    pub fn may_act(&self) -> bool {
        self.active.phase() == Phase::PersonToMove(self.seat())
    }

    pub fn has_vacancies(&self) -> bool {
        Seat::ALL
            .iter()
            .any(|&seat| matches!(self.active.occupant(seat), Occupant::Remote { presence: Presence::Vacant, .. }))
    }

    /// Whether this screen runs the table's computers: true at a local table, and for a room's host.
    pub fn is_host(&self) -> bool {
        self.active.supports(Intent::Start)
    }

    /// The level of the computers at the table, if there are any and this screen runs them.
    pub fn computers_level(&self) -> Option<Level> {
        (self.is_host() && Seat::ALL.iter().any(|&seat| self.is_computer(seat))).then_some(self.active.setup().level)
    }

    pub fn submit(&mut self, intent: Intent<Action>, services: &mut Services) {
        if let Some(SessionEvent::Recorded) = self.active.submit(intent, services) {
            self.announce(services);
        }
    }

    /// With other people at the table, the next deal comes once they have all asked for it.
    pub fn next_deal(&mut self, services: &mut Services) {
        if self.active.supports(Intent::Rematch) {
            self.submit(Intent::Rematch, services);
        } else if self.deal().outcome().is_some() {
            let deal = self.record().start().dealt_again(self.deal(), &mut services.platform.shuffle);
            self.active.begin(new_deal(deal, self.setup(), services), services);
            self.go_on_with_series(services);
        }
    }

    pub fn restart(&mut self, services: &mut Services) {
        self.active.begin(new_series(services.game_settings.get(), services), services);
    }

    pub fn change_setup(&mut self, setup: Setup, services: &mut Services) {
        // A room's choices are stored too, since its computers take their level from them after a restart.
        services.game_settings.set(setup);
        self.active.begin(new_series(setup, services), services);
    }

    pub fn host(&mut self, services: &mut Services) {
        self.active.host(&new_series(self.setup(), services), services);
    }

    /// Takes in the others' actions, and returns whether the deal has gone on. Only local computers can be paused.
    pub fn update(&mut self, ctx: &Context, is_paused: bool, services: &mut Services) -> bool {
        let mut has_gone_on = false;
        while let Some(event) = self.active.poll(ctx, is_paused, services) {
            has_gone_on |= matches!(event, SessionEvent::Recorded | SessionEvent::NewGame);
            if matches!(event, SessionEvent::Recorded) {
                self.announce(services);
            }
        }
        has_gone_on
    }

    pub fn may_ask_for_next_deal(&self) -> bool {
        !self.active.supports(Intent::Rematch) || self.active.allows(Intent::Rematch)
    }

    /// Whether it is the player's turn, and no play would beat the last.
    pub fn is_stuck(&self) -> bool {
        let hand = self.deal().hand(self.seat()).unwrap_or(Cards::NONE);
        self.may_act()
            && self.deal().to_beat().is_some_and(|(_, last)| Play::all_in(hand.ranks(), Some(last)).is_empty())
    }

    /// Whether an unfinished record is one that the player can go on with against computers.
    pub fn can_resume(record: &Record<Deal>) -> bool {
        let is_ours =
            |&seat: &Seat| record.start().hand(seat).is_some() && record.player(seat).is_person() == (seat == ME);
        record.finish().is_none() && Seat::ALL.iter().all(is_ours)
    }

    pub fn resume(&mut self, record: Record<Deal>, services: &mut Services) {
        self.active.begin(resumed(record, services), services);
        self.go_on_with_series(services);
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        matches!(self.active.occupant(seat), Occupant::Computer | Occupant::Remote { presence: Presence::Computer, .. })
    }

    /// Only a series' first bid waits for Start, so that the settings can be reached before they lock.
    fn go_on_with_series(&mut self, services: &mut Services) {
        if has_begun(self.record()) {
            self.submit(Intent::Start, services);
        }
    }

    /// Sounds the last action, and the end of the deal.
    fn announce(&mut self, services: &Services) {
        if let Some(&(seat, action)) = self.deal().log().last() {
            let play = if let Action::Play(cards) = action { Play::of(cards.ranks()) } else { None };
            services.play(match play {
                Some(play) if play.is_a_bomb() => Sound::Bomb,
                Some(play) if effect::is_a_run(play) => Sound::Run,
                Some(_) => Sound::Cards,
                None => Sound::Select,
            });
            if play.is_some() && (1..=FEW).contains(&self.deal().cards_left(seat)) {
                services.play(Sound::FewCards);
            }
            self.latest_play = play.map(|play| (play, services.time.as_secs_f64())).or(self.latest_play);
        }
        if self.record().winner().is_some() {
            self.moment = MomentState::Due;
            services.play(if texts::has_won(self.record(), self.seat()) { Sound::Win } else { Sound::Loss });
        }
    }
}

fn has_begun(record: &Record<Deal>) -> bool {
    let series = record.start().series();
    record.is_locked() || series.played > 0 || series.passed > 0
}

fn setup_of(deal: &Deal, level: Level) -> Setup {
    Setup { level, scoring: deal.series().scoring, deals: deal.series().length }
}

fn resumed(record: Record<Deal>, services: &Services) -> GamePlan<Deal, Setup> {
    let level = match record.player(ME.after(1)) {
        Player::Computer(level) => *level,
        _ => services.game_settings.get::<Setup>().level,
    };
    let setup = setup_of(record.start(), level);
    plan(record, setup)
}

fn new_series(setup: Setup, services: &mut Services) -> GamePlan<Deal, Setup> {
    let deal = Deal::shuffled(Series::new(setup.scoring, setup.deals), &mut services.platform.shuffle);
    new_deal(deal, setup, services)
}

fn new_deal(deal: Deal, setup: Setup, services: &mut Services) -> GamePlan<Deal, Setup> {
    let players = Seat::ALL.map(|seat| if seat == ME { services.me() } else { Player::Computer(setup.level) });
    let terms = Terms::new(services.fresh_id(), (services.platform.now)(), players.into(), 0);
    plan(Record::new(deal).with_terms(terms), setup)
}

fn plan(record: Record<Deal>, setup: Setup) -> GamePlan<Deal, Setup> {
    GamePlan { record, setup, my_seat: ME, computer: Some(Arc::new(Computer::new(setup.level))) }
}
