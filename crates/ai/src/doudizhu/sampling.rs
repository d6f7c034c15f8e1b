//! Master's second thoughts: it guesses the hidden hands again and again, and tries its plays out on each guess.

use std::time::Instant;

use fastrand::Rng;
use shiziqi_rules::doudizhu::{Play, SeatView};

use super::guess::Guesser;
use super::plan::Planner;
use super::skill::Skill;
use super::trial::Trial;
use crate::Stop;

const MAX_SAMPLES: usize = 3000;
const FEWEST_SAMPLES: usize = 16;
/// It tries out this many of instinct's plays, of those that are within this of its best.
const SHORTLIST: usize = 6;
const WITHIN: f32 = 9.0;
/// After a play, so many more choices are made by instinct before the judge is asked. Both 3 and 20 did worse in matches.
const DEPTH: usize = 8;
/// The chances that a play must gain for each unit of worth that instinct holds against it.
const TRUST: f32 = 0.003;
/// In standard errors, the lead at which a challenger is dropped, is played, and ends the sampling at once.
const HOPELESS: f32 = -2.0;
const BETTER: f32 = 0.5;
const CERTAIN: f32 = 4.0;

pub struct Sampler<'a> {
    guesser: Guesser,
    skill: &'a Skill,
    planner: Planner,
    deadline: Instant,
    stop: &'a Stop,
}

/// How a play has fared beside instinct's own choice, on the same guesses.
struct Challenger {
    play: Option<Play>,
    /// What instinct holds against it, as a part of the chances.
    handicap: f32,
    samples: f32,
    gains: f32,
    squares: f32,
}

impl Challenger {
    /// Its mean gain, less so many standard errors.
    fn lead(&self, errors: f32) -> f32 {
        // The extra 0.1 keeps a few samples that happen to agree from seeming certain.
        let (samples, mean) = (self.samples.max(1.0), self.gains / self.samples.max(1.0));
        let variance = (self.squares + 0.1) / samples - mean * mean;
        mean - self.handicap - errors * (variance / samples).sqrt()
    }
}

impl<'a> Sampler<'a> {
    pub fn new(view: &SeatView, skill: &'a Skill, rng: Rng, deadline: Instant, stop: &'a Stop) -> Self {
        Self { guesser: Guesser::new(view, &skill.tells, rng), skill, planner: Planner::large(), deadline, stop }
    }

    /// The play with the best chances. `ranked` are instinct's, best first.
    pub fn best(&mut self, ranked: &[(f32, Option<Play>)]) -> Option<Play> {
        let &(top, favourite) = ranked.first()?;
        let shortlist = ranked.iter().take(SHORTLIST).skip(1).take_while(|(worth, _)| worth + WITHIN > top);
        let mut challengers: Vec<Challenger> = shortlist
            .map(|&(worth, play)| Challenger {
                play,
                handicap: TRUST * (top - worth),
                samples: 0.0,
                gains: 0.0,
                squares: 0.0,
            })
            .collect();
        for sample in 1..=MAX_SAMPLES {
            if challengers.is_empty() || !self.has_time() {
                break;
            }
            let trial = self.guesser.guess();
            let usual = self.chances_after(trial, favourite);
            for challenger in &mut challengers {
                let gain = self.chances_after(trial, challenger.play) - usual;
                challenger.samples += 1.0;
                challenger.gains += gain;
                challenger.squares += gain * gain;
            }
            challengers.retain(|challenger| sample < FEWEST_SAMPLES || challenger.lead(HOPELESS) > 0.0);
            if matches!(&challengers[..], [only] if sample >= FEWEST_SAMPLES && only.lead(CERTAIN) > 0.0) {
                break;
            }
        }
        let leads = challengers.iter().map(|challenger| (challenger.lead(BETTER), challenger.play));
        leads.fold((0.0, favourite), |best, other| if other.0 > best.0 { other } else { best }).1
    }

    /// How often it would win as the landlord.
    pub fn landlords_chances(&mut self) -> f32 {
        let (mut total, mut samples) = (0.0, 0);
        while samples < FEWEST_SAMPLES || (samples < MAX_SAMPLES && self.has_time()) {
            total += self.skill.judge.landlords_chances(&self.guesser.guess(), &mut self.planner);
            samples += 1;
        }
        total / samples as f32
    }

    fn has_time(&self) -> bool {
        !self.stop.is_raised() && Instant::now() < self.deadline
    }

    /// Those of the mover's side. Every seat follows its instinct for a while, seeing only its own hand, and then the judge says.
    fn chances_after(&mut self, mut trial: Trial, mut play: Option<Play>) -> f32 {
        let (is_landlord, mut choices) = (trial.turn == trial.landlord, 0);
        let landlords = loop {
            if let Some(has_landlord_won) = trial.act(play) {
                break f32::from(has_landlord_won);
            }
            let situation = trial.situation();
            play = match &situation.options()[..] {
                [only] => *only,
                _ if choices == DEPTH => break self.skill.judge.landlords_chances(&trial, &mut self.planner),
                options => {
                    choices += 1;
                    self.skill.instinct.choose(&situation, options, &mut self.planner)
                }
            };
        };
        if is_landlord { landlords } else { 1.0 - landlords }
    }
}
