//! A deal in play with no suits and no checks, for trying things out quickly.

use shiziqi_rules::doudizhu::{Play, Ranks, Seat};

use super::observation::Observation;

#[derive(Clone, Copy)]
pub struct Rollout {
    pub hands: [Ranks; 4],
    pub landlord: Seat,
    pub turn: Seat,
    pub to_beat: Option<(Seat, Play)>,
}

impl Rollout {
    /// What the seat to move knows.
    pub fn observation(&self) -> Observation {
        let seat = self.turn;
        let cards_left = self.hands.map(Ranks::len);
        let unseen = (1..4).fold(Ranks::NONE, |unseen, on| unseen + self.hands[seat.after(on).index()]);
        Observation {
            seat,
            landlord: self.landlord,
            hand: self.hands[seat.index()],
            unseen,
            cards_left,
            to_beat: self.to_beat,
        }
    }

    /// `None` is a pass. Gives whether the landlord has won, once someone has gone out.
    pub fn apply(&mut self, play: Option<Play>) -> Option<bool> {
        let seat = self.turn;
        let hand = &mut self.hands[self.turn.index()];
        *hand = *hand - play.map_or(Ranks::NONE, Play::ranks);
        self.turn = seat.after(1);
        if let Some(play) = play {
            self.to_beat = Some((seat, play));
        }
        // After three passes the last player leads.
        self.to_beat.take_if(|(player, _)| *player == self.turn);
        hand.is_empty().then_some(seat == self.landlord)
    }
}
