//! What a seat knows on its turn, and the plays that are worth considering there.

use shiziqi_rules::doudizhu::{Kind, Play, Rank, Ranks, Seat, SeatView};

use super::plan::Planner;

pub struct Observation {
    pub seat: Seat,
    pub landlord: Seat,
    pub hand: Ranks,
    pub unseen: Ranks,
    pub cards_left: [usize; 4],
    pub to_beat: Option<(Seat, Play)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TurnKind {
    Lead,
    FollowARival,
    /// A partner made the play to beat, and the landlord has yet to answer it.
    CoverAPartner,
    /// A partner made the play to beat, and the landlord has passed.
    OvertakeAPartner,
}

/// The number of turns from one seat to another, from 0 to 3.
pub fn turns(from: Seat, to: Seat) -> usize {
    (to.index() + 4 - from.index()) % 4
}

/// How near a hand is to going out: 1 with one card left, and falling towards 0 with more.
pub fn nearness(cards: usize) -> f32 {
    4.0 / (cards as f32 + 3.0)
}

/// A rank as a number from 0 for the 3 to 1 for the big joker.
pub fn height(rank: Rank) -> f32 {
    rank.index() as f32 / 14.0
}

/// Counts the ranks that pass a test of the rank and its count. Going through all 15 is quicker than branching.
#[inline]
pub fn ranks_where(cards: Ranks, passes: impl Fn(Rank, u8) -> bool) -> usize {
    Rank::all().map(|rank| usize::from(passes(rank, cards.count(rank)))).sum()
}

/// How many ranks are held in fewer cards than make a bomb.
pub fn loose_groups(hand: Ranks) -> usize {
    ranks_where(hand, |_, count| (1..4).contains(&count))
}

impl Observation {
    /// Returns what the seat of `view` knows, or `None` during the bidding.
    pub fn of(view: &SeatView) -> Option<Self> {
        let &SeatView { seat, cards_left, to_beat, .. } = view;
        let (landlord, _) = view.landlord?;
        Some(Self { seat, landlord, hand: view.hand.ranks(), unseen: view.unseen(), cards_left, to_beat })
    }

    pub fn is_rival(&self, seat: Seat) -> bool {
        (seat == self.landlord) != (self.seat == self.landlord)
    }

    pub fn turn_kind(&self) -> TurnKind {
        match self.to_beat {
            None => TurnKind::Lead,
            Some((player, _)) if self.is_rival(player) => TurnKind::FollowARival,
            Some((player, _)) if turns(self.seat, player) < turns(self.seat, self.landlord) => {
                TurnKind::OvertakeAPartner
            }
            Some(_) => TurnKind::CoverAPartner,
        }
    }

    /// The cards left to the rival who is nearest to going out.
    pub fn nearest_rival(&self) -> usize {
        let rivals = Seat::ALL.into_iter().filter(|&seat| self.is_rival(seat));
        rivals.map(|seat| self.cards_left[seat.index()]).min().unwrap_or(0)
    }

    /// Chooses the pairs to go with triples: the lowest that stand alone, and then the lowest of any.
    fn pairs_to_attach(&self, (spare, needed): (Ranks, u8)) -> Option<Ranks> {
        let of_size = |sizes: std::ops::Range<u8>| {
            spare.groups().filter(move |&(rank, _)| sizes.contains(&self.hand.count(rank)))
        };
        let chosen = of_size(2..3).chain(of_size(3..4)).chain(of_size(4..9)).take(needed.into());
        Some(chosen.fold(Ranks::NONE, |pairs, (rank, count)| pairs + Ranks::of(rank, count)))
    }

    /// Lists the plays worth considering, with `None` for a pass. A play that goes out is the only option. No play
    /// breaks up a bomb, unless the bomb is of 2s or a rival is nearly out.
    pub fn options(&self) -> Vec<Option<Play>> {
        let mut options = Vec::with_capacity(16);
        let is_a_crisis = self.nearest_rival() <= 2;
        if self.to_beat.is_some() {
            options.push(None);
        }
        let consider = |play: Play| {
            let rest = self.hand - play.ranks();
            let spoils =
                |(rank, _)| rank < Rank::TWO && self.hand.count(rank) >= 4 && (1..4).contains(&rest.count(rank));
            let is_part_of_a_bomb = play.kind() == Kind::Bomb && rest.count(play.rank()) > 0;
            if !is_part_of_a_bomb && (is_a_crisis || !play.ranks().groups().any(spoils)) {
                options.push(Some(play));
            }
        };
        Play::each_in(self.hand, self.to_beat.map(|(_, play)| play), |pairs| self.pairs_to_attach(pairs), consider);
        let going_out = options.iter().find(|play| play.is_some_and(|play| play.ranks() == self.hand));
        match going_out {
            Some(&play) => vec![play],
            None => options,
        }
    }

    /// Medium's score for a play, where a pass scores 0. It follows the plan, leaves partners' plays alone, and bombs
    /// when a rival or the seat itself is nearly out. It does not count cards.
    pub fn heuristic_score(&self, play: Play, planner: &mut Planner) -> f32 {
        let rest = self.hand - play.ranks();
        let size = play.ranks().len();
        let rival = self.nearest_rival();
        let for_the_turn = match self.turn_kind() {
            TurnKind::Lead if play.is_a_bomb() => 0.0,
            TurnKind::Lead => {
                size.min(10) as f32 / 5.0 - 2.0 * height(play.rank()) - if size == rival { 3.0 } else { 0.0 }
            }
            TurnKind::FollowARival => 1.5 + 5.0 * nearness(rival),
            TurnKind::CoverAPartner | TurnKind::OvertakeAPartner => -6.0,
        };
        let for_going_out = if loose_groups(rest) <= 1 { 3.0 } else { 0.0 };
        3.0 * (planner.cost(self.hand) - planner.cost(rest)) + for_the_turn + for_going_out
    }
}
