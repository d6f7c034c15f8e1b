//! Master's second thoughts: it deals the unseen cards at random, again and again, and plays each such deal out.

use std::time::Instant;

use fastrand::Rng;
use shiziqi_rules::doudizhu::{Play, Rank, Ranks, Seat, SeatView};

use super::instinct::Instinct;
use super::plan::Planner;
use super::trial::Trial;
use crate::Stop;

const MOST_SAMPLES: usize = 1500;
/// Another play replaces instinct's only once it is ahead by so many standard errors.
const DOUBT: f32 = 1.3;

pub struct Sampler<'a> {
    pub view: &'a SeatView,
    pub rng: Rng,
    pub deadline: Instant,
    pub stop: &'a Stop,
}

impl Sampler<'_> {
    /// The play that wins most often. `plays` begin with instinct's own choice.
    pub fn best(&mut self, plays: &[Option<Play>], landlord: (Seat, Ranks), planner: &mut Planner) -> Option<Play> {
        // For each play, the samples that it won where the first lost, and the other way round.
        let mut records: Vec<(Option<Play>, [f32; 2])> = plays.iter().skip(1).map(|&play| (play, [0.0; 2])).collect();
        let lead = |[better, worse]: [f32; 2], doubt: f32| better - worse - doubt * (better + worse + 1.0).sqrt();
        for _ in 0..MOST_SAMPLES {
            if records.is_empty() || !self.has_time() {
                break;
            }
            let (trial, is_landlord) = (self.sample(landlord), self.view.seat == landlord.0);
            let mut wins = |play| {
                let mut trial = trial;
                trial.act(play).unwrap_or_else(|| trial.play_out(Instinct::practised(), planner)) == is_landlord
            };
            let first_wins = wins(plays[0]);
            for (play, record) in &mut records {
                record[usize::from(first_wins)] += f32::from(u8::from(wins(*play) != first_wins));
            }
            records.retain(|&(_, record)| lead(record, -2.0) > 0.0);
        }
        let leads = records.into_iter().map(|(play, record)| (lead(record, DOUBT), play));
        leads.fold((0.0, plays[0]), |best, other| if other.0 > best.0 { other } else { best }).1
    }

    /// How often it would win as the landlord.
    pub fn landlords_chances(&mut self, planner: &mut Planner) -> f32 {
        let (mut wins, mut samples) = (0_u16, 0_u16);
        while samples < 12 || (samples < 400 && self.has_time()) {
            let trial = self.sample((self.view.seat, Ranks::NONE));
            (wins, samples) = (wins + u16::from(trial.play_out(Instinct::practised(), planner)), samples + 1);
        }
        f32::from(wins) / f32::from(samples)
    }

    fn has_time(&self) -> bool {
        !self.stop.is_raised() && Instant::now() < self.deadline
    }

    /// The landlord still holds whichever kept cards it has not been seen to play. In the bidding, the eight that are
    /// left over go to this seat.
    fn sample(&mut self, (landlord, kept): (Seat, Ranks)) -> Trial {
        let (view, mut hands) = (self.view, [Ranks::NONE; 4]);
        let unplayed = |(rank, count): (Rank, u8)| {
            Ranks::of(rank, count.saturating_sub(view.played[landlord.index()].count(rank)))
        };
        let known = kept
            .groups()
            .filter(|_| landlord != view.seat)
            .map(unplayed)
            .fold(Ranks::NONE, |known, cards| known + cards);
        hands[landlord.index()] = known;
        let mut pack: Vec<Rank> = (view.unseen() - known)
            .groups()
            .flat_map(|(rank, count)| std::iter::repeat_n(rank, count.into()))
            .collect();
        self.rng.shuffle(&mut pack);
        hands[view.seat.index()] = view.hand.ranks();
        for seat in (1..=4).map(|on| view.seat.after(on)) {
            let (hand, size) =
                (&mut hands[seat.index()], if seat == view.seat { usize::MAX } else { view.cards_left[seat.index()] });
            while let Some(rank) = pack.pop_if(|_| hand.len() < size) {
                *hand = *hand + Ranks::of(rank, 1);
            }
        }
        Trial { hands, landlord, turn: view.seat, to_beat: view.to_beat }
    }
}
