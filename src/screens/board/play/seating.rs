//! Who sits where: from the settings to a record's terms, and back.

use shiziqi_play::{LocalSession, Player, Record, Terms};

use super::GameScreen;
use crate::screens::board::board_game::{BoardGame, Seating, other};
use crate::services::Services;

impl<G: BoardGame> GameScreen<G> {
    /// With the stored settings.
    pub fn new(services: &mut Services) -> Self {
        let setup = G::stored_setup(&mut services.settings).clone();
        Self::starting_at(G::start(&setup, &mut services.rng), setup, services)
    }

    pub(super) fn starting_at(start: G, setup: G::Setup, services: &mut Services) -> Self {
        let seating = G::seating(&setup);
        let terms = Terms::new(
            services.fresh_id(),
            (services.platform.now)(),
            players::<G>(&seating, services),
            seating.minutes,
        );
        let mut record = Record::new(start).with_terms(terms);
        if record.start().is_set_up() {
            record.mark_aided();
        }
        Self::seated(setup, record, services)
    }

    /// Takes up a stored game, with the settings that it began with.
    pub fn resume(record: Record<G>, services: &mut Services) -> Self {
        let stored = G::stored_setup(&mut services.settings);
        let computer = G::SEATS.iter().copied().rfind(|&seat| !record.player(seat).is_person());
        let remote = G::SEATS.iter().copied().find(|&seat| matches!(record.player(seat), Player::Remote { .. }));
        let seating = Seating {
            rival: computer.map(|seat| record.player(seat).clone()),
            me: computer.or(remote).map_or(G::seating(stored).me, other::<G>),
            minutes: record.terms().minutes,
        };
        Self::seated(record.start().setup_for(seating, stored), record, services)
    }

    /// Starts again with other settings. The position stays, unless they call for another.
    pub fn change_setup(&mut self, setup: G::Setup, services: &mut Services) {
        // Choosing a colour puts it at the bottom, however the board was turned.
        services.settings.flipped &= G::seating(&setup).me == self.seating().me;
        if self.is_in_a_room() {
            return self.rearrange(setup, services);
        }
        *G::stored_setup(&mut services.settings) = setup.clone();
        *self = match G::start_alike(&setup, &self.setup) {
            true => Self::starting_at(self.game().clone(), setup, services),
            false => Self::new(services),
        };
        self.unsaved = true;
    }

    /// A change of profile takes effect until the first move.
    pub fn follow_the_players(&mut self, services: &mut Services) {
        let is_open = !self.is_locked() && !self.is_over() && !self.is_in_a_room();
        if is_open && self.record().terms().players != players::<G>(&self.seating(), services) {
            *self = Self::starting_at(self.game().clone(), self.setup.clone(), services);
        }
    }

    fn seated(setup: G::Setup, record: Record<G>, services: &mut Services) -> Self {
        let mut screen = Self::seated_with_nobody(setup, record, services);
        if let Some(computer) = G::computer(&screen.setup, services) {
            screen.sitting.seat(other::<G>(screen.seating().me), computer);
        }
        screen
    }

    pub(super) fn seated_with_nobody(setup: G::Setup, record: Record<G>, services: &mut Services) -> Self {
        let mut sitting = LocalSession::new(record, services.wake.clone());
        sitting.seed(services.rng.u64(..));
        Self {
            setup,
            sitting,
            status: None,
            asking: None,
            hinting: false,
            unchecked: None,
            coaching: Default::default(),
            moves: Default::default(),
            unsaved: false,
            visit: None,
        }
    }
}

/// By seat.
fn players<G: BoardGame>(seating: &Seating<G::Seat>, services: &Services) -> Vec<Player> {
    let rival = seating.rival.clone().unwrap_or_else(|| services.profiles.player(services.settings.second_player));
    let me = services.profiles.player(services.settings.me);
    if seating.me == G::SEATS[0] { vec![me, rival] } else { vec![rival, me] }
}
