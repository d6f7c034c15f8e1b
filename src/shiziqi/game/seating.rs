//! Who sits where: from the settings to a record's terms, and back.

use shiziqi_ai::Level;
use shiziqi_play::{Player, Record, Sitting, Terms};
use shiziqi_rules::shiziqi::{Position, Shiziqi, Side};

use super::GameScreen;
use crate::shell::Shell;
use crate::shiziqi::setup::{Rival, Setup};

impl GameScreen {
    pub fn new(setup: Setup, shell: &mut Shell) -> Self {
        Self::starting_at(Position::start(setup.board, setup.first), setup, shell)
    }

    pub(super) fn starting_at(start: Position, setup: Setup, shell: &mut Shell) -> Self {
        let terms =
            Terms::new(shell.fresh_id(), (shell.surroundings.now)(), players(setup, shell), setup.clock_minutes);
        let mut record = Record::new(Shiziqi::new(start)).with_terms(terms);
        if is_set_up(start) {
            record.mark_aided();
        }
        Self::seated(setup, record, shell)
    }

    /// Takes up a stored game, with the settings that it began with.
    pub fn resume(record: Record<Shiziqi>, shell: &mut Shell) -> Self {
        let rival = |side: Side| match record.player(side) {
            Player::Computer(level) => Some((Rival::Computer(*level), !side)),
            Player::Perfect => Some((Rival::Perfect, !side)),
            _ => None,
        };
        let two_people = (Rival::Person, shell.settings.shiziqi.my_colour);
        let (opponent, my_colour) = rival(Side::White).or(rival(Side::Black)).unwrap_or(two_people);
        let (start, clock_minutes) = (record.start().position(), record.terms().minutes);
        Self::seated(
            Setup { opponent, my_colour, first: start.turn(), board: start.board(), clock_minutes },
            record,
            shell,
        )
    }

    /// Starts again with other settings. A set-up position stays, unless the board or the first mover is changed.
    pub fn change_setup(&mut self, setup: Setup, shell: &mut Shell) {
        // Choosing a colour puts it at the bottom, however the board was turned.
        shell.settings.flipped &= setup.my_colour == self.setup.my_colour;
        shell.settings.shiziqi = setup;
        *self = match (setup.board, setup.first) == (self.setup.board, self.setup.first) {
            true => Self::starting_at(self.game().position(), setup, shell),
            false => Self::new(setup, shell),
        };
        self.unsaved = true;
    }

    /// A change of profile takes effect until the first move.
    pub fn follow_the_players(&mut self, shell: &mut Shell) {
        if !self.is_locked() && !self.is_over() && self.record().terms().players != players(self.setup, shell) {
            *self = Self::starting_at(self.game().position(), self.setup, shell);
        }
    }

    fn seated(setup: Setup, record: Record<Shiziqi>, shell: &mut Shell) -> Self {
        let mut sitting = Sitting::new(record, shell.wake.clone());
        sitting.seed(shell.rng.u64(..));
        match setup.opponent {
            Rival::Computer(level) => sitting.seat(!setup.my_colour, (shell.surroundings.computer)(level)),
            Rival::Perfect => sitting.seat(!setup.my_colour, (shell.surroundings.computer)(Level::Master)),
            Rival::Person => {}
        }
        Self {
            setup,
            sitting,
            remark: None,
            asking: None,
            draw_mentioned: false,
            perfect_is_seated: false,
            coach: Default::default(),
            hinting: false,
            unchecked: None,
            moves: Default::default(),
            unsaved: false,
        }
    }
}

pub fn is_set_up(start: Position) -> bool {
    start != Position::start(start.board(), start.turn())
}

/// Black's, then White's.
fn players(setup: Setup, shell: &Shell) -> Vec<Player> {
    let rival = setup.opponent.computer().unwrap_or_else(|| shell.club.player(shell.settings.second_player));
    let me = shell.club.player(shell.settings.me);
    if setup.my_colour == Side::Black { vec![me, rival] } else { vec![rival, me] }
}
