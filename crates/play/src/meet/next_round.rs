//! What a group needs next, and the pairing of its next round in whichever system it plays.

use fastrand::Rng;

use super::format::{MAX_ROUNDS, System};
use super::group::{Clock, Group, Stage};
use super::round::Round;
use super::swiss::{self, Field, NoPairing, SideRule};
use super::{heats, knockout, round_robin, tables};

/// Stages and rounds are indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// So many tables of the earliest unfinished round have yet to report.
    Results {
        stage: usize,
        round: usize,
        open: usize,
    },
    Pair {
        stage: usize,
        round: usize,
    },
    /// The heats are over.
    ChooseFinalists,
    Finished,
}

impl Group {
    pub fn next_step(&self) -> NextStep {
        for (stage, Stage { rounds, .. }) in self.stages.iter().enumerate() {
            if let Some((round, open)) = rounds.iter().map(Round::open_count).enumerate().find(|&(_, open)| open > 0) {
                return NextStep::Results { stage, round, open };
            }
        }
        let Some((stage, round)) = self.latest_round() else { return NextStep::Pair { stage: 0, round: 0 } };
        if round + 1 < self.round_count(stage) {
            NextStep::Pair { stage, round: round + 1 }
        } else if stage + 1 < self.format.stage_count() {
            NextStep::ChooseFinalists
        } else {
            NextStep::Finished
        }
    }

    /// The rounds of a stage that has begun, played and to come.
    pub fn round_count(&self, stage: usize) -> usize {
        let Stage { pools, rounds, is_cut_short } = &self.stages[stage];
        let plan = self.format.plan(stage);
        let of_pool = |pool: &Vec<usize>| match plan.system {
            _ if *is_cut_short => 0,
            System::RoundRobin => rounds.len() + round_robin::rounds_left(self, pool, rounds),
            _ => plan.rounds_for(pool.len()),
        };
        pools.iter().map(of_pool).fold(rounds.len(), usize::max).min(MAX_ROUNDS)
    }

    /// Pairs the round that [`NextStep::Pair`] names. If it cannot, nothing changes.
    pub fn pair_round(&mut self, side_rule: SideRule, rng: &mut Rng) -> Result<(), NoPairing> {
        let Some(latest) = self.stages.len().checked_sub(1) else {
            return self.begin_stage(self.first_pools()?, rng);
        };
        let round = self.paired(latest, &self.stages[latest], side_rule, rng)?;
        self.stages[latest].rounds.push(round);
        self.clock = Clock::Ready;
        Ok(())
    }

    /// Pairs the first round after the heats.
    pub fn begin_final(&mut self, finalists: &[usize], rng: &mut Rng) -> Result<(), NoPairing> {
        self.begin_stage(vec![self.seed_finalists(finalists)], rng)
    }

    fn first_pools(&self) -> Result<Vec<Vec<usize>>, NoPairing> {
        let count = self.format.heats.as_ref().map_or(1, |heats| heats.count);
        let present: Vec<usize> = self.present().collect();
        if present.len() < count * self.system(0).min_players() {
            return Err(NoPairing::TooFew);
        }
        // In a Swiss, those who have not come yet keep their seeds and cost the others nothing.
        let is_one_swiss = count == 1 && self.system(0) == System::Swiss;
        Ok(if is_one_swiss { vec![(0..self.entrants.len()).collect()] } else { heats::deal(self, &present, count) })
    }

    fn begin_stage(&mut self, pools: Vec<Vec<usize>>, rng: &mut Rng) -> Result<(), NoPairing> {
        let mut stage = Stage { pools, ..Stage::default() };
        if stage.pools.iter().any(|pool| pool.len() < self.system(self.stages.len()).min_players()) {
            return Err(NoPairing::TooFew);
        }
        stage.rounds.push(self.paired(self.stages.len(), &stage, SideRule::Kept, rng)?);
        self.stages.push(stage);
        self.clock = Clock::Ready;
        Ok(())
    }

    /// The next round of `stage`, which has or will have this index.
    fn paired(&self, index: usize, stage: &Stage, side_rule: SideRule, rng: &mut Rng) -> Result<Round, NoPairing> {
        let plan = self.format.plan(index);
        let is_present = |player: usize| !self.entrants[player].is_away;
        let mut round = Round::default();
        for pool in &stage.pools {
            round.append(match plan.system {
                System::Swiss if pool.iter().filter(|&&player| is_present(player)).count() < 2 => Round::default(),
                System::Swiss => {
                    swiss::pair(&Field::new(self, pool, is_present, &stage.rounds, plan.rounds), side_rule)?
                }
                System::RoundRobin => round_robin::pair(self, pool, &stage.rounds),
                System::Knockout => knockout::pair(self, stage),
                System::Tables => {
                    let ranked = self.standings_of(plan, stage, pool).rows.into_iter().map(|row| row.player);
                    tables::pair(self, ranked.filter(|&player| is_present(player)).collect(), &stage.rounds, rng)
                }
            });
        }
        // A bracket goes on to its end even if everyone has forfeited.
        if round == Round::default() && plan.system != System::Knockout { Err(NoPairing::TooFew) } else { Ok(round) }
    }
}
