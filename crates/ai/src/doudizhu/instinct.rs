//! Judging each play at a glance, from what the seat itself can see. A network corrects the play's plain worth.

use shiziqi_rules::doudizhu::{Kind, Play, Rank, Ranks};

use super::network::{Facts, Network, WIDE};
use super::plan::Planner;
use super::situation::{Situation, Task, height, loose_groups, nearness, ranks_where, turns};

/// The landlord's network, and the farmers'.
#[derive(Clone)]
pub struct Instinct(pub [Network; 2]);

impl Instinct {
    pub const INPUTS: usize = SITUATION_INPUTS + OPTION_INPUTS;

    pub fn side(situation: &Situation) -> usize {
        usize::from(situation.seat != situation.landlord)
    }

    /// A worth for each option. One that is higher by 1 is e times as likely to be the best.
    pub fn worths(&self, situation: &Situation, options: &[Option<Play>], planner: &mut Planner) -> Vec<f32> {
        let network = &self.0[Self::side(situation)];
        let shared = network.add(&[0.0; WIDE], &situation_facts(situation, planner));
        let worth = |&option| {
            let (facts, plain) = option_facts(situation, option, planner);
            plain + network.answer(&shared, &facts)
        };
        options.iter().map(worth).collect()
    }

    /// The options with their worths, best first.
    pub fn ranked(&self, situation: &Situation, planner: &mut Planner) -> Vec<(f32, Option<Play>)> {
        let options = situation.options();
        let mut ranked: Vec<_> = self.worths(situation, &options, planner).into_iter().zip(options).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked
    }

    pub fn choose(&self, situation: &Situation, options: &[Option<Play>], planner: &mut Planner) -> Option<Play> {
        let judged = self.worths(situation, options, planner).into_iter().zip(options);
        judged.max_by(|a, b| a.0.total_cmp(&b.0)).and_then(|(_, &option)| option)
    }
}

const SITUATION_INPUTS: usize = 16 + 4 * 13 + 2 * HAND_INPUTS + 1 + PLAY_INPUTS + 1;

pub fn situation_facts(situation: &Situation, planner: &mut Planner) -> Facts {
    let (&Situation { seat, landlord, hand, unseen, cards_left, to_beat }, mut facts) = (situation, Facts::default());
    facts.one_of(16, 4 * turns(landlord, seat) + to_beat.map_or(0, |(player, _)| turns(seat, player)));
    // The landlord comes before the other two, so that a farmer always finds its rival in the same place.
    let mut seats = [0, 1, 2, 3].map(|on| seat.after(on));
    seats[1..].sort_by_key(|&other| other != landlord);
    for cards in seats.map(|seat| cards_left[seat.index()]) {
        facts.cards_left(cards);
        facts.amount(nearness(cards));
    }
    tell_of_cards(&mut facts, hand);
    tell_of_cards(&mut facts, unseen);
    facts.amount(planner.cost(hand) / 3.0);
    tell_of_a_play(&mut facts, to_beat.map(|(_, play)| play));
    facts.amount(to_beat.map_or(0.0, |(player, _)| nearness(cards_left[player.index()])));
    debug_assert_eq!(facts.end(), SITUATION_INPUTS);
    facts
}

const OPTION_INPUTS: usize = 4 + PLAY_INPUTS + 6 + 4 + 6 + 4 + 3 + 6;

/// With the part of its worth that does not come from the network.
pub fn option_facts(situation: &Situation, option: Option<Play>, planner: &mut Planner) -> (Facts, f32) {
    let (&Situation { seat, hand, unseen, cards_left, .. }, mut facts) = (situation, Facts::from(SITUATION_INPUTS));
    let task = situation.task();
    facts
        .one_of(4, option.map_or(0, |_| 1 + usize::from(task != Task::Lead) + usize::from(task == Task::FollowARival)));
    let Some(play) = option else { return (facts, 0.0) };
    let (rest, size) = (hand - play.ranks(), play.ranks().len());
    tell_of_a_play(&mut facts, option);
    facts.one_of(6, toppers(play, unseen));
    facts.one_of(4, usize::from(rest.count(play.rank())));
    facts.one_of(6, loose_groups(rest));
    let highest = [1, 2, 3].map(|width| Rank::all().rfind(|&rank| unseen.count(rank) >= width));
    let can_be_topped =
        |rank, count| highest.get(usize::from(count).wrapping_sub(1)).is_some_and(|&top| top > Some(rank));
    facts.one_of(4, ranks_where(rest, can_be_topped));
    (1..4).for_each(|on| facts.flag(size == cards_left[seat.after(on).index()] && !play.is_a_bomb()));
    facts.amount(ranks_where(rest, |rank, count| (rank < play.rank()) & (usize::from(count) == size)) as f32 / 2.0);
    facts.amount(ranks_where(rest, |rank, count| (rank > play.rank()) & (usize::from(count) == size)) as f32 / 2.0);
    facts.amount(planner.cost(hand) - planner.cost(rest));
    facts.amount(nearness(rest.len()));
    facts.amount(size.min(12) as f32 / 5.0);
    facts.flag(rest.len() <= 12 && Play::of(rest).is_some());
    debug_assert_eq!(facts.end(), Instinct::INPUTS);
    (facts, situation.plain_worth(play, planner) / 2.0)
}

pub const HAND_INPUTS: usize = 8 * Rank::COUNT + 8;

/// How many there are of each rank, and how many ranks there are of each such number.
pub fn tell_of_cards(facts: &mut Facts, cards: Ranks) {
    let mut groups = [0.0; 8];
    for count in Rank::all().map(|rank| usize::from(cards.count(rank)).checked_sub(1)) {
        facts.one_of(8, count);
        count.into_iter().for_each(|count| groups[count.min(7)] += 0.4);
    }
    groups.into_iter().for_each(|amount| facts.amount(amount));
}

pub const PLAY_INPUTS: usize = 14 + Rank::COUNT + 1;

pub fn tell_of_a_play(facts: &mut Facts, play: Option<Play>) {
    let kind = |play: Play| match play.kind() {
        Kind::Bomb => Kind::KingBomb as usize + play.ranks().len() - 4,
        Kind::KingBomb => Kind::Bomb as usize,
        kind => kind as usize,
    };
    facts.one_of(14, play.map(kind));
    facts.one_of(Rank::COUNT, play.map(|play| play.rank().index()));
    facts.amount(play.map_or(0.0, |play| height(play.rank())));
}

/// How many ranks among some cards could top a play with its own kind, or with a bomb if it is one.
fn toppers(play: Play, cards: Ranks) -> usize {
    let (size, lowest) = (play.ranks().len(), play.rank());
    match play.kind().shape() {
        Some((width, 1)) => ranks_where(cards, |rank, count| (count >= width) & (rank > lowest)),
        Some((width, _)) => ranks_where(cards, |rank, count| {
            count > width && rank > lowest && rank.index() + size / 3 <= Rank::ACE.index()
        }),
        None if play.kind() == Kind::KingBomb => 0,
        None => ranks_where(cards, |rank, count| (usize::from(count), rank) > (size, lowest)),
    }
}
