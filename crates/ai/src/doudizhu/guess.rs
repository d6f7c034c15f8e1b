//! Dealing the unseen cards in ways that fit what the other seats have done.

use fastrand::Rng;
use shiziqi_rules::doudizhu::{Rank, Ranks, Seat, SeatView};

use super::tells::{Conduct, Tells};
use super::trial::Trial;

/// For each guess, so many swaps are tried for each unseen card. The first guess starts from a shuffle, and needs more.
const SWAPS: usize = 2;
const FIRST_SWAPS: usize = 20;

/// It swaps cards between the hidden hands at random, and keeps each swap by the odds that the tells give it.
pub struct Guesser {
    trial: Trial,
    /// The cards that could be in any hidden hand, each with the seat that has it now.
    loose: Vec<(Rank, usize)>,
    /// By seat, rank and count.
    credits: [[[f32; 9]; Rank::COUNT]; 4],
    rng: Rng,
}

impl Guesser {
    /// In the bidding, the seat is taken to be the landlord, and the eight kept cards are its too.
    pub fn new(view: &SeatView, tells: &Tells, mut rng: Rng) -> Self {
        let (landlord, kept) = view.landlord.unwrap_or((view.seat, Ranks::NONE));
        let mut hands = [Ranks::NONE; 4];
        // The landlord still holds whichever kept cards it has not been seen to play.
        let known = kept.groups().filter(|_| landlord != view.seat).fold(Ranks::NONE, |known, (rank, count)| {
            known + Ranks::of(rank, count.saturating_sub(view.played[landlord.index()].count(rank)))
        });
        (hands[landlord.index()], hands[view.seat.index()]) = (known, view.hand.ranks());

        let cards = (view.unseen() - known).groups().flat_map(|(rank, count)| std::iter::repeat_n(rank, count.into()));
        let mut pack: Vec<Rank> = cards.collect();
        rng.shuffle(&mut pack);
        let vacancies = |seat: Seat| {
            std::iter::repeat_n(seat.index(), view.cards_left[seat.index()].saturating_sub(hands[seat.index()].len()))
        };
        let holders = Seat::ALL.into_iter().flat_map(vacancies).chain(std::iter::repeat(view.seat.index()));
        let loose: Vec<(Rank, usize)> = pack.into_iter().zip(holders).collect();
        loose.iter().for_each(|&(rank, holder)| hands[holder] = hands[holder] + Ranks::of(rank, 1));

        let mut credits = [[[0.0; 9]; Rank::COUNT]; 4];
        for seat in (1..4).map(|on| view.seat.after(on)).filter(|_| !view.plays.is_empty()) {
            let conduct = Conduct::of(seat, landlord, &view.plays, view.cards_left[seat.index()]);
            for (rank, unseen) in view.unseen().groups() {
                for (count, credit) in (0..=unseen).zip(&mut credits[seat.index()][rank.index()]) {
                    *credit = tells.credit(&conduct, rank, count);
                }
            }
        }
        let trial = Trial { hands, landlord, turn: view.seat, to_beat: view.to_beat };
        let mut guesser = Self { trial, loose, credits, rng };
        guesser.stir(FIRST_SWAPS);
        guesser
    }

    pub fn guess(&mut self) -> Trial {
        self.stir(SWAPS);
        self.trial
    }

    fn stir(&mut self, swaps_a_card: usize) {
        for _ in 0..swaps_a_card * self.loose.len() {
            let [a, b] = [(); 2].map(|()| self.rng.usize(..self.loose.len()));
            let [(first, giver), (second, taker)] = [self.loose[a], self.loose[b]];
            if first == second || giver == taker {
                continue;
            }
            let (hands, [given, taken]) = (&mut self.trial.hands, [first, second].map(|rank| Ranks::of(rank, 1)));
            let after = [hands[giver] - given + taken, hands[taker] - taken + given];
            let credit = |seat: usize, hand: Ranks| -> f32 {
                [first, second]
                    .map(|rank| self.credits[seat][rank.index()][usize::from(hand.count(rank).min(8))])
                    .iter()
                    .sum()
            };
            let gain = credit(giver, after[0]) + credit(taker, after[1])
                - credit(giver, hands[giver])
                - credit(taker, hands[taker]);
            if gain >= 0.0 || self.rng.f32() < gain.exp() {
                [hands[giver], hands[taker]] = after;
                (self.loose[a].1, self.loose[b].1) = (taker, giver);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use shiziqi_rules::Game;
    use shiziqi_rules::doudizhu::{Action, Deal, Scoring, Series};

    use super::super::network::Network;
    use super::super::skill::Skill;
    use super::*;
    use crate::doudizhu::Computer;
    use crate::{Level, Opponent, Stop};

    /// Deals that a level has played until about half the cards are gone.
    fn half_played(level: Level) -> impl Iterator<Item = Deal> {
        (0..40).filter_map(move |seed| {
            let (mut rng, player) = (Rng::with_seed(seed), Computer::new(level).with_time(Duration::ZERO));
            let mut deal = Deal::shuffled(Series::new(Scoring::Stakes, 0), &mut || rng.u64(..));
            deal.apply(Action::Bid(3)).unwrap();
            while Seat::ALL.map(|seat| deal.cards_left(seat)).iter().sum::<usize>() > 56 {
                deal.apply(player.choose(&deal, 0, &Stop::new()).ok()?).unwrap();
            }
            Some(deal)
        })
    }

    /// How many cards it puts into wrong hands, in all.
    fn misplaced(level: Level, tells: &Tells) -> u32 {
        let mut misplaced = 0;
        for deal in half_played(level) {
            let view = deal.view(deal.turn()).unwrap();
            let mut guesser = Guesser::new(&view, tells, Rng::with_seed(1));
            for trial in std::iter::repeat_with(|| guesser.guess()).take(10) {
                assert_eq!((trial.situation().unseen, trial.situation().hand), (view.unseen(), view.hand.ranks()));
                assert_eq!(trial.hands.map(Ranks::len), view.cards_left);
                let (landlord, kept) = view.landlord.unwrap();
                assert!((trial.hands[landlord.index()] + view.played[landlord.index()]).contains(kept));
                for (guessed, seat) in trial.hands.into_iter().zip(Seat::ALL) {
                    let truth = deal.hand(seat).unwrap().ranks();
                    misplaced += guessed
                        .groups()
                        .map(|(rank, count)| u32::from(count.saturating_sub(truth.count(rank))))
                        .sum::<u32>();
                }
            }
        }
        misplaced
    }

    #[test]
    fn guesses_fit_all_that_is_known_and_are_better_than_a_shuffle_whoever_plays() {
        let no_tells = Tells(Network::take_from(&mut &[][..], Tells::INPUTS));
        for level in Computer::LEVELS {
            let [read, shuffled] = [&Skill::built_in().tells, &no_tells].map(|tells| misplaced(level, tells));
            println!("{level}: {read} cards misplaced, and {shuffled} by a shuffle");
            assert!(read * 10 < shuffled * 9, "{level}");
        }
    }
}
