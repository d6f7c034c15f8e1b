//! New games: from the settings to a record's terms, and back.

use shiziqi_play::{Player, Record, Terms};

use super::state::{GameState, Play};
use crate::screens::board::board_game::{BoardGame, other_seat};
use crate::screens::board::opponent_choice::{OpponentChoice, Opponents};
use crate::screens::board::options::GameOptions;
use crate::screens::board::setup::Setup;
use crate::screens::screen::MeetPairing;
use crate::services::{ActiveSession, GamePlan, HistoryPolicy, Services};

impl<G: BoardGame> Play<G> {
    /// Takes up the game that was left, or else begins one with the stored settings.
    pub fn open(opponents: Opponents<G>, services: &mut Services) -> Self {
        let mut stored: Setup<G> = services.game_settings.get();
        let is_from_release_1 = std::mem::take(&mut stored.migrates_release_1_autosave);
        if is_from_release_1 {
            services.game_settings.set(stored.clone());
        }
        let mut session = ActiveSession::open(HistoryPolicy::All, services, |left, services| {
            match left.filter(|record| record.is_locked() || G::Options::is_set_up(record.start())) {
                Some(record) if is_from_release_1 => {
                    resumed(with_rule_settings_of(&stored, record), &opponents, services)
                }
                Some(record) => resumed(record, &opponents, services),
                None => fresh(stored.options.start(&mut services.rng), stored, &opponents, services),
            }
        });
        if is_from_release_1 {
            session.mark_unsaved();
        }
        Self { session, opponents, state: GameState::default(), was_replaced: false, has_ended: false }
    }

    /// Starts again with other settings. The position stays, unless they call for another.
    pub fn change_setup(&mut self, setup: Setup<G>, services: &mut Services) {
        if let Some(pairing) = self.meet_pairing() {
            // The meet's next games are played under the same rules, and the player's own opponent stays.
            let Setup { options, clock_minutes, clocks, .. } = setup;
            services
                .game_settings
                .update(|own: &mut Setup<G>| *own = Setup { options, clock_minutes, clocks, ..own.clone() });
            return self.seat_pairing(pairing, services.game_settings.get(), services);
        }
        // Choosing a colour puts it at the bottom, however the board was turned.
        if setup.my_seat != self.setup().my_seat {
            services.settings.flipped = false;
        }
        let start = match setup.options.starts_like(&self.setup().options) {
            true => self.record().start().clone(),
            false => setup.options.start(&mut services.rng),
        };
        self.session.change_setup(fresh(start, setup, &self.opponents, services), services);
        self.state = GameState::default();
    }

    /// Opens a room with the position on the board, or with a new game if this one has begun.
    pub fn host(&mut self, services: &mut Services) {
        let (start, setup) = if self.is_locked() {
            let start = self.setup().options.start(&mut services.rng);
            let setup = self.setup_for_new_game(&start, services);
            (start, setup)
        } else {
            (self.record().start().clone(), self.setup().clone())
        };
        self.session.host(&fresh(start, setup, &self.opponents, services), services);
    }

    /// A change of profile, or of the step that Match me would choose, takes effect until the first move.
    pub(super) fn follow_profiles(&mut self, services: &mut Services) {
        let is_open = !self.is_locked() && !self.is_over() && self.session.may_replace_game();
        if is_open
            && self.meet_pairing().is_none()
            && self.record().terms().players != players(self.setup(), &self.opponents, services)
        {
            self.begin(self.game().clone(), self.setup().clone(), services);
        }
    }

    pub(super) fn restart(&mut self, services: &mut Services) {
        let setup: Setup<G> = services.game_settings.get();
        self.begin(setup.options.start(&mut services.rng), setup, services);
    }

    /// The settings for another game with more odds, if the player has just lost to Match me and can be given them.
    pub(super) fn easier_setup(&self) -> Option<Setup<G>> {
        let setup = self.setup().clone();
        let has_lost = self.record().winner().is_some_and(|winner| self.is_computer(winner));
        let gave_odds = setup.options.has_handicap() && setup.my_seat != G::SEATS[0];
        let options = setup.options.clone().with_larger_handicap()?;
        (has_lost && !gave_odds && setup.opponent == OpponentChoice::MatchMe).then_some(Setup {
            options,
            my_seat: G::SEATS[0],
            ..setup
        })
    }

    pub(super) fn take_handicap(&mut self, services: &mut Services) {
        if let Some(setup) = self.easier_setup() {
            self.begin(setup.options.start(&mut services.rng), setup, services);
        }
    }

    /// The player takes the side that is to move, against the same opponent.
    pub(super) fn play_from(&mut self, start: G, services: &mut Services) {
        let setup = Setup { my_seat: start.turn(), ..self.setup_for_new_game(&start, services) };
        self.begin(start, setup, services);
    }

    pub(super) fn play_computer_from(&mut self, start: G, services: &mut Services) {
        let mut setup = Setup { my_seat: start.turn(), ..self.setup_for_new_game(&start, services) };
        if setup.opponent == OpponentChoice::Person {
            setup.opponent = Setup::<G>::default().opponent;
        }
        self.begin(start, setup, services);
    }

    /// With the stored rules and clock, and no handicap.
    pub(super) fn begin_pairing(&mut self, pairing: MeetPairing, services: &mut Services) {
        let mut setup: Setup<G> = services.game_settings.get();
        if setup.options.has_handicap() {
            setup.options = G::Options::default();
        }
        self.seat_pairing(pairing, setup, services);
    }

    fn seat_pairing(&mut self, pairing: MeetPairing, setup: Setup<G>, services: &mut Services) {
        let setup = Setup { opponent: OpponentChoice::Person, my_seat: G::SEATS[0], ..setup };
        let mut plan = fresh(setup.options.start(&mut services.rng), setup, &self.opponents, services);
        let mut terms = plan.record.terms().clone();
        terms.id = pairing.id;
        terms.players = pairing.names.map(Player::Entrant).into();
        plan.record = plan.record.with_terms(terms);
        self.session.begin(plan, services);
        self.state = GameState::default();
    }

    /// Opens a saved or pasted game, unrated. A bare position is played from.
    pub(super) fn open_record(&mut self, mut record: Record<G>, services: &mut Services) {
        if !record.is_locked() && record.finish().is_none() && record.terms().players.is_empty() {
            return self.play_from(record.start().clone(), services);
        }
        // A game with no id is another program's, and has no settings of its own.
        if record.terms().id == 0 {
            let mut terms = record.terms().clone();
            terms.id = services.fresh_id();
            terms.began = (services.platform.now)();
            terms.handicap = G::Options::default().for_start(record.start()).has_handicap();
            record = with_rule_settings_of(&services.game_settings.get(), record.with_terms(terms));
        }
        let mut terms = record.terms().clone();
        terms.is_matched = false;
        record = record.with_terms(terms);
        record.mark_aided();
        services.settings.show_moves |= record.is_locked();
        self.session.begin(resumed(record, &self.opponents, services), services);
        self.state = GameState::default();
    }

    /// A game that was opened may have rule settings other than the player's own, and a new one does not inherit them.
    fn setup_for_new_game(&self, start: &G, services: &Services) -> Setup<G> {
        let own = services.game_settings.get::<Setup<G>>().options.for_start(start).rule_settings();
        let options = self.setup().options.clone().for_start(start).with_rule_settings(&own);
        Setup { options, ..self.setup().clone() }
    }

    fn begin(&mut self, start: G, setup: Setup<G>, services: &mut Services) {
        self.session.begin(fresh(start, setup, &self.opponents, services), services);
        self.state = GameState::default();
    }
}

fn fresh<G: BoardGame>(
    start: G,
    setup: Setup<G>,
    opponents: &Opponents<G>,
    services: &mut Services,
) -> GamePlan<G, Setup<G>> {
    let players = players(&setup, opponents, services);
    let mut terms = Terms::new(services.fresh_id(), (services.platform.now)(), players, setup.clock_minutes);
    terms.rule_settings = setup.options.rule_settings();
    terms.clocks = setup.clocks.map_or_else(Vec::new, |clocks| vec![clocks.first, clocks.second]);
    terms.handicap = setup.options.has_handicap();
    terms.earns_no_points = is_profile_against_a_level(&terms.players);
    let mut record = Record::new(start).with_terms(terms);
    if G::Options::is_set_up(record.start()) {
        record.mark_aided();
    }
    let mut terms = record.terms().clone();
    terms.is_matched = setup.opponent == OpponentChoice::MatchMe && !record.is_aided();
    plan(record.with_terms(terms), setup, opponents, services)
}

/// A stored game goes on with the settings that it began with.
fn resumed<G: BoardGame>(
    mut record: Record<G>,
    opponents: &Opponents<G>,
    services: &Services,
) -> GamePlan<G, Setup<G>> {
    if record.finish().is_none() {
        let mut terms = record.terms().clone();
        terms.earns_no_points = is_profile_against_a_level(&terms.players);
        record = record.with_terms(terms);
    }
    let mut setup: Setup<G> = services.game_settings.get();
    let computer = computers_seat(&record);
    let remote = G::SEATS.iter().copied().find(|&seat| matches!(record.player(seat), Player::Remote { .. }));
    setup.opponent = match opponents.choice_for(computer.map(|seat| record.player(seat)), setup.engine.as_deref()) {
        OpponentChoice::Step(_) if setup.opponent == OpponentChoice::MatchMe => OpponentChoice::MatchMe,
        choice => choice,
    };
    setup.my_seat = computer.or(remote).map_or(setup.my_seat, other_seat::<G>);
    setup.adopt(&record);
    plan(record, setup, opponents, services)
}

fn plan<G: BoardGame>(
    record: Record<G>,
    setup: Setup<G>,
    opponents: &Opponents<G>,
    services: &Services,
) -> GamePlan<G, Setup<G>> {
    // The record names the step that Match me chose, which stays for the whole game.
    let choice = match setup.opponent {
        OpponentChoice::MatchMe => opponents.choice_for(computers_seat(&record).map(|seat| record.player(seat)), None),
        choice => choice,
    };
    let computer = opponents.computer(choice, setup.engine.as_deref(), services);
    GamePlan { record, my_seat: setup.my_seat, setup, computer }
}

fn computers_seat<G: BoardGame>(record: &Record<G>) -> Option<G::Seat> {
    G::SEATS.iter().copied().rfind(|&seat| !record.player(seat).is_person())
}

/// Such a game counts for the player's step. Its record must say so, since in release 1 it earned points.
fn is_profile_against_a_level(players: &[Player]) -> bool {
    players.iter().any(|player| matches!(player, Player::Named(_)))
        && players.iter().any(|player| matches!(player, Player::Computer(_) | Player::Perfect))
}

/// A record that has rule settings keeps them.
fn with_rule_settings_of<G: BoardGame>(setup: &Setup<G>, record: Record<G>) -> Record<G> {
    let mut terms = record.terms().clone();
    if terms.rule_settings.is_empty() {
        terms.rule_settings = setup.options.clone().for_start(record.start()).rule_settings();
    }
    record.with_terms(terms)
}

/// The players of a new game, by seat.
fn players<G: BoardGame>(setup: &Setup<G>, opponents: &Opponents<G>, services: &Services) -> Vec<Player> {
    let computer = opponents.player(setup.opponent, setup.engine.as_deref(), services);
    let opponent = computer.unwrap_or_else(|| services.profiles.player(services.settings.second_player));
    if setup.my_seat == G::SEATS[0] { vec![services.me(), opponent] } else { vec![opponent, services.me()] }
}
