//! The clocks in the panel, and their warning.

use super::clock_face::ClockFace;
use super::state::Play;
use crate::screens::board::board_game::BoardGame;
use crate::services::{Services, Sound, Translator, minutes_and_seconds};

impl<G: BoardGame> Play<G> {
    /// A seat's time, and a note on its increment or byo-yomi. Both are empty if it has no clock.
    pub(super) fn clock_texts(&self, seat: G::Seat, translator: &Translator) -> [String; 2] {
        let Some(face) = ClockFace::of(self.record(), seat) else { return Default::default() };
        let control = self.record().time_control(seat);
        let periods = ("periods", face.periods.into());
        let note = match control.byoyomi() {
            Some(_) if face.is_in_byoyomi || face.periods == 0 => translator.format("clock-in-byoyomi", [periods]),
            Some((_, period)) => {
                translator.format("clock-then-byoyomi", [periods, ("seconds", period.as_secs().into())])
            }
            None if control.increment().is_zero() => String::new(),
            None => translator.format("clock-adds", [("seconds", control.increment().as_secs().into())]),
        };
        [minutes_and_seconds(face.seconds), note]
    }

    /// Whether the side to move is about to lose the game or a period.
    pub(super) fn is_clock_low(&self) -> bool {
        !self.is_viewing() && ClockFace::of(self.record(), self.game().turn()).is_some_and(ClockFace::is_low)
    }

    /// Sounds a warning when the time of a person at this screen runs low.
    pub(super) fn warn_of_low_time(&mut self, services: &Services) {
        let mover = self.game().turn();
        let is_watched = self.is_played_here(mover) && !self.is_over();
        let face = ClockFace::of(self.record(), mover).filter(|_| is_watched);
        let before = std::mem::replace(&mut self.state.watched_clock, face.map(|face| (mover, face)));
        if let (Some(face), Some((seat, before))) = (face, before)
            && seat == mover
            && face.warns_after(before)
        {
            services.play(Sound::LowTime);
        }
    }
}
