//! What a seat's plays and passes give away about the cards that it still holds.

use shiziqi_rules::doudizhu::{Play, Rank, Ranks, Seat};

use super::network::{Features, HIDDEN_1, Network};
use super::observation::{height, nearness, turns};

/// Everything that one seat has been seen to do.
pub struct SeatHistory {
    /// The seat's place in the order of play, with the landlord at 0.
    place: usize,
    cards_left: usize,
    played: Ranks,
    turns: Vec<Turn>,
}

struct Turn {
    /// The play that the seat had to beat, and whether it was a rival's.
    to_beat: Option<(Play, bool)>,
    play: Option<Play>,
}

impl SeatHistory {
    /// Collects one seat's turns from `plays`, which start at the landlord's first lead and have `None` for a pass.
    pub fn of(seat: Seat, landlord: Seat, plays: &[Option<Play>], cards_left: usize) -> Self {
        let place = turns(landlord, seat);
        let mut last: Option<(usize, Play)> = None;
        let mut history = Self { place, cards_left, played: Ranks::NONE, turns: Vec::new() };
        for (mover, &play) in (0..4).cycle().zip(plays) {
            if mover == place {
                let to_beat = last.filter(|&(player, _)| player != place);
                let to_beat = to_beat.map(|(player, last)| (last, player == 0 || place == 0));
                history.turns.push(Turn { to_beat, play });
                history.played = history.played + play.map_or(Ranks::NONE, Play::ranks);
            }
            if let Some(play) = play {
                last = Some((mover, play));
            }
        }
        history
    }

    /// The features of the hypothesis that the seat holds exactly `count` cards of `rank`.
    pub fn features(&self, rank: Rank, count: u8) -> Features {
        let mut features = Features::default();
        let group = Play::of(Ranks::of(rank, count));
        let times = |is_so: &dyn Fn(&Turn) -> bool| self.turns.iter().filter(|turn| is_so(turn)).count();
        features.one_of(4, self.place);
        features.cards_left(self.cards_left);
        features.amount(nearness(self.cards_left));
        features.one_of(Rank::COUNT, rank.index());
        features.amount(height(rank));
        features.one_of(9, usize::from(count));
        features.one_of(25, usize::from(5 * count.min(4) + self.played.count(rank).min(4)));
        features.one_of(5, times(&|turn| turn.to_beat.is_none()));
        features.amount(times(&|turn| turn.play.is_some_and(Play::is_a_bomb)) as f32 / 2.0);
        features.flag(times(&|turn| turn.play.is_some_and(|play| is_a_run(play) && play.ranks().count(rank) > 0)) > 0);
        // Count the turns on which the seat passed although it could have played those cards.
        for is_a_rivals in [true, false] {
            let is_declined = |turn: &Turn| match (turn.to_beat, turn.play, group) {
                (Some((last, whose)), None, Some(group)) => {
                    whose == is_a_rivals && is_same_shape(group, last) && outranks(group, last)
                }
                _ => false,
            };
            features.one_of(3, times(&is_declined).checked_sub(1));
        }
        for is_a_lead in [true, false] {
            let is_skipped = |turn: &Turn| match (turn.play, group) {
                (Some(play), Some(group)) if turn.to_beat.is_none() == is_a_lead && is_same_shape(group, play) => {
                    outranks(play, group) && turn.to_beat.is_none_or(|(last, _)| outranks(group, last))
                }
                _ => false,
            };
            features.one_of(3, times(&is_skipped).checked_sub(1));
        }
        let leads_higher = |turn: &Turn| turn.to_beat.is_none() && turn.play.is_some_and(|play| play.rank() > rank);
        features.one_of(3, times(&leads_higher).checked_sub(1));
        let attaches_higher = |play: Play| {
            play.kind().has_pairs_attached() && play.ranks().groups().any(|(other, count)| count == 2 && other > rank)
        };
        features.flag(times(&|turn| turn.play.is_some_and(attaches_higher)) > 0);
        debug_assert_eq!(features.end(), HandInference::INPUTS);
        features
    }
}

fn is_a_run(play: Play) -> bool {
    play.kind().shape().is_some_and(|(_, fewest)| fewest > 1)
}

/// Whether both are bombs, or both are built on one rank held as many times.
fn is_same_shape(a: Play, b: Play) -> bool {
    a.kind().shape() == b.kind().shape()
}

/// Whether `a` beats `b`, counting a triple the same with or without its pair.
fn outranks(a: Play, b: Play) -> bool {
    a.beats(b) || (!a.is_a_bomb() && is_same_shape(a, b) && a.rank() > b.rank())
}

#[derive(Clone)]
pub struct HandInference(pub Network);

impl HandInference {
    pub const INPUTS: usize = 4 + 13 + Rank::COUNT + 1 + 9 + 25 + 5 + 2 + 5 * 3 + 1;

    /// The logarithm of how much likelier than by chance the seat is to hold exactly `count` cards of `rank`.
    pub fn log_odds(&self, history: &SeatHistory, rank: Rank, count: u8) -> f32 {
        self.0.output(&[0.0; HIDDEN_1], &history.features(rank, count))
    }
}
