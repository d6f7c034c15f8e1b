//! The policy: a score for each play, from what the seat itself can see. A network corrects Medium's heuristic score.

use shiziqi_rules::doudizhu::{Kind, Play, Rank, Ranks};

use super::network::{Features, HIDDEN_1, Network};
use super::observation::{Observation, TurnKind, height, loose_groups, nearness, ranks_where, turns};
use super::plan::Planner;

/// The landlord's policy network, and the farmers'.
#[derive(Clone)]
pub struct Policy(pub [Network; 2]);

impl Policy {
    /// The number of inputs of each network.
    pub const INPUTS: usize = OBSERVATION_INPUTS + OPTION_INPUTS;

    /// The network that a seat uses: 0 for the landlord, and 1 for a farmer.
    pub fn side(observation: &Observation) -> usize {
        usize::from(observation.seat != observation.landlord)
    }

    /// Returns a logit for each option: one that is higher by 1 is e times as likely to be the best.
    pub fn scores(&self, observation: &Observation, options: &[Option<Play>], planner: &mut Planner) -> Vec<f32> {
        let network = &self.0[Self::side(observation)];
        let shared = network.add(&[0.0; HIDDEN_1], &observation_features(observation, planner));
        let score = |&option| {
            let (features, heuristic) = option_features(observation, option, planner);
            heuristic + network.output(&shared, &features)
        };
        options.iter().map(score).collect()
    }

    /// Returns the options with their scores, best first.
    pub fn ranked(&self, observation: &Observation, planner: &mut Planner) -> Vec<(f32, Option<Play>)> {
        let options = observation.options();
        let mut ranked: Vec<_> = self.scores(observation, &options, planner).into_iter().zip(options).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked
    }

    /// Returns the option with the highest score.
    pub fn choose(&self, observation: &Observation, options: &[Option<Play>], planner: &mut Planner) -> Option<Play> {
        let scored = self.scores(observation, options, planner).into_iter().zip(options);
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).and_then(|(_, &option)| option)
    }
}

const OBSERVATION_INPUTS: usize = 16 + 4 * 13 + 2 * HAND_INPUTS + 1 + PLAY_INPUTS + 1;

/// Returns the features that all of a turn's options share.
pub fn observation_features(observation: &Observation, planner: &mut Planner) -> Features {
    let &Observation { seat, landlord, hand, unseen, cards_left, to_beat } = observation;
    let mut features = Features::default();
    features.one_of(16, 4 * turns(landlord, seat) + to_beat.map_or(0, |(player, _)| turns(seat, player)));
    // The landlord comes before the other two, so that a farmer always finds its rival in the same place.
    let mut seats = [0, 1, 2, 3].map(|on| seat.after(on));
    seats[1..].sort_by_key(|&other| other != landlord);
    for cards in seats.map(|seat| cards_left[seat.index()]) {
        features.cards_left(cards);
        features.amount(nearness(cards));
    }
    encode_cards(&mut features, hand);
    encode_cards(&mut features, unseen);
    features.amount(planner.cost(hand) / 3.0);
    encode_play(&mut features, to_beat.map(|(_, play)| play));
    features.amount(to_beat.map_or(0.0, |(player, _)| nearness(cards_left[player.index()])));
    debug_assert_eq!(features.end(), OBSERVATION_INPUTS);
    features
}

const OPTION_INPUTS: usize = 4 + PLAY_INPUTS + 6 + 4 + 6 + 4 + 3 + 6;

/// Returns the features of one option, and the heuristic part of its score.
pub fn option_features(observation: &Observation, option: Option<Play>, planner: &mut Planner) -> (Features, f32) {
    let &Observation { seat, hand, unseen, cards_left, .. } = observation;
    let mut features = Features::starting_at(OBSERVATION_INPUTS);
    let purpose = match observation.turn_kind() {
        _ if option.is_none() => 0,
        TurnKind::Lead => 1,
        TurnKind::CoverAPartner | TurnKind::OvertakeAPartner => 2,
        TurnKind::FollowARival => 3,
    };
    features.one_of(4, purpose);
    let Some(play) = option else { return (features, 0.0) };
    let rest = hand - play.ranks();
    let size = play.ranks().len();
    encode_play(&mut features, option);
    features.one_of(6, ranks_that_beat(play, unseen));
    features.one_of(4, usize::from(rest.count(play.rank())));
    features.one_of(6, loose_groups(rest));
    let highest = [1, 2, 3].map(|width| Rank::all().rfind(|&rank| unseen.count(rank) >= width));
    let can_be_topped =
        |rank, count| highest.get(usize::from(count).wrapping_sub(1)).is_some_and(|&top| top > Some(rank));
    features.one_of(4, ranks_where(rest, can_be_topped));
    for on in 1..4 {
        features.flag(size == cards_left[seat.after(on).index()] && !play.is_a_bomb());
    }
    features.amount(ranks_where(rest, |rank, count| (rank < play.rank()) & (usize::from(count) == size)) as f32 / 2.0);
    features.amount(ranks_where(rest, |rank, count| (rank > play.rank()) & (usize::from(count) == size)) as f32 / 2.0);
    features.amount(planner.cost(hand) - planner.cost(rest));
    features.amount(nearness(rest.len()));
    features.amount(size.min(12) as f32 / 5.0);
    features.flag(rest.len() <= 12 && Play::of(rest).is_some());
    debug_assert_eq!(features.end(), Policy::INPUTS);
    (features, observation.heuristic_score(play, planner) / 2.0)
}

pub const HAND_INPUTS: usize = 8 * Rank::COUNT + 8;

/// Adds how many cards there are of each rank, and how many ranks there are of each such number.
pub fn encode_cards(features: &mut Features, cards: Ranks) {
    let mut groups = [0.0; 8];
    for count in Rank::all().map(|rank| usize::from(cards.count(rank)).checked_sub(1)) {
        features.one_of(8, count);
        if let Some(count) = count {
            groups[count.min(7)] += 0.4;
        }
    }
    for amount in groups {
        features.amount(amount);
    }
}

pub const PLAY_INPUTS: usize = 14 + Rank::COUNT + 1;

pub fn encode_play(features: &mut Features, play: Option<Play>) {
    let kind = |play: Play| match play.kind() {
        Kind::Bomb => Kind::KingBomb as usize + play.ranks().len() - 4,
        Kind::KingBomb => Kind::Bomb as usize,
        kind => kind as usize,
    };
    features.one_of(14, play.map(kind));
    features.one_of(Rank::COUNT, play.map(|play| play.rank().index()));
    features.amount(play.map_or(0.0, |play| height(play.rank())));
}

/// How many ranks among some cards could top a play with its own kind, or with a bomb if it is one.
fn ranks_that_beat(play: Play, cards: Ranks) -> usize {
    let size = play.ranks().len();
    let lowest = play.rank();
    match play.kind().shape() {
        Some((width, 1)) => ranks_where(cards, |rank, count| (count >= width) & (rank > lowest)),
        Some((width, _)) => ranks_where(cards, |rank, count| {
            count > width && rank > lowest && rank.index() + size / 3 <= Rank::ACE.index()
        }),
        None if play.kind() == Kind::KingBomb => 0,
        None => ranks_where(cards, |rank, count| (usize::from(count), rank) > (size, lowest)),
    }
}
