//! Master's Monte Carlo search: it samples the hidden hands again and again, and rolls its plays out on each sample.

use fastrand::Rng;
use shiziqi_rules::doudizhu::{Play, SeatView};

use super::determinise::Determiniser;
use super::model::Model;
use super::plan::Planner;
use super::rollout::Rollout;
use crate::Stop;
use crate::driver::{Limits, TimeManager};

const MAX_SAMPLES: u64 = 3000;
const MIN_SAMPLES: u64 = 16;
/// At most this many of the policy's plays are tried, and only those whose score is within the margin of its best.
const SHORTLIST: usize = 6;
const SHORTLIST_MARGIN: f32 = 9.0;
/// The choices that the policy makes in a rollout before the value is asked. Both 3 and 20 did worse in matches.
const ROLLOUT_DEPTH: usize = 8;
/// The chance of winning that a play must gain for each unit by which the policy scores it lower.
const POLICY_WEIGHT: f32 = 0.003;
/// In standard errors, the lead at which a challenger is dropped, is played, and ends the sampling at once.
const HOPELESS: f32 = -2.0;
const BETTER: f32 = 0.5;
const CERTAIN: f32 = 4.0;

pub struct Sampler<'a> {
    determiniser: Determiniser,
    model: &'a Model,
    planner: Planner,
    /// A sample counts as a node.
    limits: Limits,
}

/// How a play has fared against the policy's own choice, on the same samples.
struct Challenger {
    play: Option<Play>,
    /// The policy's doubt about the play, as a chance of winning.
    handicap: f32,
    samples: f32,
    gains: f32,
    squares: f32,
}

impl Challenger {
    /// The play's mean gain, less its handicap and `errors` standard errors.
    fn lead(&self, errors: f32) -> f32 {
        // The extra 0.1 keeps a few samples that happen to agree from seeming certain.
        let samples = self.samples.max(1.0);
        let mean = self.gains / self.samples.max(1.0);
        let variance = (self.squares + 0.1) / samples - mean * mean;
        mean - self.handicap - errors * (variance / samples).sqrt()
    }
}

impl<'a> Sampler<'a> {
    pub fn new(view: &SeatView, model: &'a Model, rng: Rng, clock: TimeManager, stop: &Stop) -> Self {
        Self {
            determiniser: Determiniser::new(view, &model.hand_inference, rng),
            model,
            planner: Planner::large(),
            limits: clock.limit(Limits { nodes: MAX_SAMPLES, ..Limits::until(stop) }),
        }
    }

    /// Returns the play with the best chances. `ranked` holds the policy's options with their scores, best first.
    pub fn best(&mut self, ranked: &[(f32, Option<Play>)]) -> Option<Play> {
        let &(top, policy_choice) = ranked.first()?;
        let shortlist = ranked.iter().take(SHORTLIST).skip(1).take_while(|(score, _)| score + SHORTLIST_MARGIN > top);
        let mut challengers: Vec<Challenger> = shortlist
            .map(|&(score, play)| Challenger {
                play,
                handicap: POLICY_WEIGHT * (top - score),
                samples: 0.0,
                gains: 0.0,
                squares: 0.0,
            })
            .collect();
        for sample in 1.. {
            if challengers.is_empty() || self.limits.are_reached(sample - 1) {
                break;
            }
            let rollout = self.determiniser.sample();
            let usual = self.win_chance_after(rollout, policy_choice);
            for challenger in &mut challengers {
                let gain = self.win_chance_after(rollout, challenger.play) - usual;
                challenger.samples += 1.0;
                challenger.gains += gain;
                challenger.squares += gain * gain;
            }
            challengers.retain(|challenger| sample < MIN_SAMPLES || challenger.lead(HOPELESS) > 0.0);
            if matches!(&challengers[..], [only] if sample >= MIN_SAMPLES && only.lead(CERTAIN) > 0.0) {
                break;
            }
        }
        let leads = challengers.iter().map(|challenger| (challenger.lead(BETTER), challenger.play));
        leads.fold((0.0, policy_choice), |best, other| if other.0 > best.0 { other } else { best }).1
    }

    /// Estimates how often the seat would win as the landlord.
    pub fn landlord_win_chance(&mut self) -> f32 {
        let mut total = 0.0;
        let mut samples = 0;
        while samples < MIN_SAMPLES || !self.limits.are_reached(samples) {
            total += self.model.value.landlord_win_chance(&self.determiniser.sample(), &mut self.planner);
            samples += 1;
        }
        total / samples as f32
    }

    /// Estimates the mover's chance of winning after `play`. Each seat follows the policy for a while, seeing only its
    /// own hand, and then the value is asked.
    fn win_chance_after(&mut self, mut rollout: Rollout, mut play: Option<Play>) -> f32 {
        let is_landlord = rollout.turn == rollout.landlord;
        let mut choices = 0;
        let landlords = loop {
            if let Some(has_landlord_won) = rollout.apply(play) {
                break f32::from(has_landlord_won);
            }
            let observation = rollout.observation();
            play = match &observation.options()[..] {
                [only] => *only,
                _ if choices == ROLLOUT_DEPTH => {
                    break self.model.value.landlord_win_chance(&rollout, &mut self.planner);
                }
                options => {
                    choices += 1;
                    self.model.policy.choose(&observation, options, &mut self.planner)
                }
            };
        };
        if is_landlord { landlords } else { 1.0 - landlords }
    }
}
