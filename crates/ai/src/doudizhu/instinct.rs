//! Judging each play at a glance, by a weighted sum of a few facts about it. Each seat at the table has its own weights
//! for leading, for following a rival, and for following a partner.

use std::sync::LazyLock;

use shiziqi_rules::doudizhu::{Kind, Play, Rank, Ranks, Seat};

use super::plan::Planner;

pub const FEATURES: usize = 24;
/// By the seat's place after the landlord, by whose play is to be beaten, and by whether the play is a bomb.
pub type Weights = [[f32; FEATURES]; 4 * 4 * 2];

/// All that instinct goes by.
pub struct Situation {
    pub seat: Seat,
    pub landlord: Seat,
    pub hand: Ranks,
    pub unseen: Ranks,
    pub cards_left: [usize; 4],
    pub to_beat: Option<(Seat, Play)>,
}

/// A play, with its row of the weights and its facts. A pass is worth 0.
pub struct Candidate {
    pub play: Play,
    pub row: usize,
    pub facts: [f32; FEATURES],
}

pub struct Instinct(pub Weights);

impl Situation {
    fn turns_to(&self, seat: Seat) -> usize {
        (seat.index() + 4 - self.seat.index()) % 4
    }

    fn is_rival(&self, seat: Seat) -> bool {
        (seat == self.landlord) != (self.seat == self.landlord)
    }

    /// The cards left to the rival, and to the partner, who is nearest to going out.
    fn nearest(&self) -> [usize; 2] {
        let others = || (1..4).map(|on| self.seat.after(on));
        [true, false].map(|rival| {
            others()
                .filter(|&seat| self.is_rival(seat) == rival)
                .map(|seat| self.cards_left[seat.index()])
                .min()
                .unwrap_or(33)
        })
    }

    /// How many ranks in the unseen cards could top a play with its own kind, or with a bomb if it is one.
    fn toppers(&self, play: Play) -> usize {
        let tops = |&(rank, count): &(Rank, u8)| match play.kind().shape() {
            Some((width, 1)) => count >= width && rank > play.rank(),
            Some((width, _)) => {
                count > width && rank > play.rank() && rank.index() + play.ranks().len() / 3 <= Rank::ACE.index()
            }
            // A rank is seldom all in one hand, so only one to spare counts.
            None => play.kind() == Kind::Bomb && (usize::from(count), rank) > (play.ranks().len() + 1, play.rank()),
        };
        self.unseen.groups().filter(tops).count()
    }

    /// The lowest pairs that stand alone, and then the lowest of any.
    fn pairs_to_attach(&self, (spare, needed): (Ranks, u8)) -> Option<Ranks> {
        let of_size = |sizes: std::ops::Range<u8>| {
            spare.groups().filter(move |&(rank, _)| sizes.contains(&self.hand.count(rank)))
        };
        let chosen = of_size(2..3).chain(of_size(3..4)).chain(of_size(4..9)).take(needed.into());
        Some(chosen.fold(Ranks::NONE, |pairs, (rank, count)| pairs + Ranks::of(rank, count)))
    }

    /// The plays that are worth a thought: none takes cards from a bomb, unless it ends the deal or there is a crisis.
    pub fn each_candidate(&self, planner: &mut Planner, mut take: impl FnMut(&Candidate)) {
        let ([rival, partner], last, mut cost) = (self.nearest(), self.to_beat.map(|(_, play)| play), None);
        // 0 on a lead, 1 over a rival, and over a partner 2 if the landlord has yet to answer and 3 if it has passed.
        let following = self.to_beat.map_or(0, |(player, _)| match self.is_rival(player) {
            true => 1,
            false => 2 + usize::from(self.turns_to(player) < self.turns_to(self.landlord)),
        });
        let (row, near) =
            (((4 - self.turns_to(self.landlord)) % 4 * 4 + following) * 2, |cards: usize| 4.0 / (cards as f32 + 3.0));
        let player = self.to_beat.map_or(self.seat.after(1), |(player, _)| player);
        Play::each_in(
            self.hand,
            last,
            |pairs| self.pairs_to_attach(pairs),
            |play| {
                let (size, rest) = (play.ranks().len(), self.hand - play.ranks());
                let breaks_a_bomb = play
                    .ranks()
                    .groups()
                    .any(|(rank, _)| self.hand.count(rank) >= 4 && (1..4).contains(&rest.count(rank)));
                if (breaks_a_bomb && rival > 2) || (play.kind() == Kind::Bomb && rest.count(play.rank()) > 0) {
                    return;
                }
                let (before, after) = (*cost.get_or_insert_with(|| planner.cost(self.hand)), planner.cost(rest));
                let (height, safety) = (play.rank().index() as f32 / 14.0, 1.0 / (1.0 + self.toppers(play) as f32));
                let is = |condition: bool| f32::from(u8::from(condition));
                let (loose, bombs) = rest.groups().fold((0, 0), |(loose, bombs), (_, count)| {
                    (loose + u8::from(count < 4), bombs + u8::from(count >= 4))
                });
                let (is_nearly_out, strength) = (is(loose <= 1), (-after / 3.0).clamp(-1.5, 1.5));
                let facts = [
                    1.0,
                    before - after,
                    height,
                    safety,
                    size.min(10) as f32 / 5.0,
                    is(play.kind() == Kind::Single),
                    is(play.kind() == Kind::Pair),
                    near(rival),
                    near(rival) * (before - after),
                    near(self.cards_left[player.index()]),
                    near(partner),
                    near(rest.len()),
                    strength,
                    strength * safety,
                    is_nearly_out,
                    is_nearly_out * safety,
                    f32::from(bombs.min(3)) / 2.0,
                    2.0 / (1.0 + f32::from(loose)),
                    is(size == rival && !play.is_a_bomb()),
                    is(size == rival && !play.is_a_bomb()) * height,
                    is(size == partner) * (1.0 - height),
                    last.map_or(is(size == self.cards_left[player.index()]), |last| last.rank().index() as f32 / 14.0),
                    last.map_or(height * height, |last| is(last.is_a_bomb())),
                    is(rest.is_empty()),
                ];
                take(&Candidate { play, row: row + usize::from(play.is_a_bomb()), facts });
            },
        );
    }
}

impl Instinct {
    /// It follows its plan, leaves its partners' plays alone, and bombs when a rival or it itself is nearly out. It does
    /// not count cards.
    pub fn plain() -> Self {
        Self(std::array::from_fn(|row| {
            let (mut weights, following, is_a_bomb) = ([0.0; FEATURES], row / 2 % 4, row % 2 == 1);
            (weights[0], weights[1], weights[23]) = ([0.0, 1.5, -6.0, -6.0][following], 3.0, 40.0);
            (weights[7], weights[14], weights[18]) =
                (if following == 1 { 5.0 } else { 0.0 }, 3.0, if following == 0 { -3.0 } else { 0.0 });
            (weights[2], weights[4]) = if following == 0 && !is_a_bomb { (-2.0, 1.0) } else { (0.0, 0.0) };
            weights
        }))
    }

    /// The weights that self-play has taught it.
    pub fn practised() -> &'static Self {
        static PRACTISED: LazyLock<Instinct> =
            LazyLock::new(|| Instinct::read(include_bytes!("../../weights/doudizhu.bin")));
        &PRACTISED
    }

    /// From little-endian 32-bit floats, row by row.
    pub fn read(file: &[u8]) -> Self {
        let mut numbers = file.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
        Self(std::array::from_fn(|_| std::array::from_fn(|_| numbers.next().unwrap_or(0.0))))
    }

    pub fn worth(&self, candidate: &Candidate) -> f32 {
        self.0[candidate.row].iter().zip(candidate.facts).map(|(weight, fact)| weight * fact).sum()
    }

    /// Best first, with their worths. `None` is a pass.
    pub fn ranked(&self, situation: &Situation, planner: &mut Planner) -> Vec<(f32, Option<Play>)> {
        let mut ranked = Vec::from_iter(situation.to_beat.map(|_| (0.0, None)));
        situation.each_candidate(planner, |candidate| ranked.push((self.worth(candidate), Some(candidate.play))));
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked
    }

    pub fn choose(&self, situation: &Situation, planner: &mut Planner) -> Option<Play> {
        let mut best = (if situation.to_beat.is_some() { 0.0 } else { f32::MIN }, None);
        situation.each_candidate(planner, |candidate| {
            let worth = self.worth(candidate);
            best = if worth > best.0 { (worth, Some(candidate.play)) } else { best };
        });
        best.1
    }
}
