//! Instinct and the judge learn together. A play is made likelier if the judge, who sees every hand, then thinks better
//! of its side's chances. The judge learns from what it says later, and in the end from the result.

use shiziqi_ai::doudizhu::tuning::*;

use crate::descent::{Desk, add, pull_lower, pull_upper};
use crate::{draw, odds, trial};

/// How much of the outlook after a choice comes from the choices after the next, and not from the judge at the next.
const HINDSIGHT: f32 = 0.85;
/// A steady pull towards even odds. It keeps instinct trying other plays, where a bonus for entropy would fade away.
const CURIOSITY: f32 = 0.0015;

struct Choice {
    side: usize,
    situation: Facts,
    /// Each option's facts, and the sums that it came to.
    options: Vec<(Facts, Sums)>,
    odds: Vec<f32>,
    taken: usize,
    table: (Facts, Sums),
    landlords_chances: f32,
}

/// Returns its choices, and whether the landlord won.
fn play(skill: &Skill, Desk { rng, planner, .. }: &mut Desk) -> Option<(Vec<Choice>, bool)> {
    let (mut trial, mut choices) = (trial(rng, planner)?, Vec::with_capacity(64));
    loop {
        let (situation, mut taken) = (trial.situation(), 0);
        let plays = situation.options();
        if plays.len() > 1 {
            let (side, facts) = (Instinct::side(&situation), situation_facts(&situation, planner));
            let network = &skill.instinct.0[side];
            let shared = network.add(&[0.0; WIDE], &facts);
            let judge = |&play| {
                let (facts, plain) = option_facts(&situation, play, planner);
                let sums = network.add(&shared, &facts);
                ((facts, sums), plain + network.answer(&sums, &Facts::default()))
            };
            let (options, worths): (Vec<_>, Vec<_>) = plays.iter().map(judge).unzip();
            let (odds, table) = (odds(&worths), Judge::facts(&trial, planner));
            let sums = skill.judge.0.add(&[0.0; WIDE], &table);
            let landlords_chances = sigmoid(skill.judge.0.answer(&sums, &Facts::default()));
            taken = draw(&odds, rng);
            choices.push(Choice {
                side,
                situation: facts,
                options,
                odds,
                taken,
                table: (table, sums),
                landlords_chances,
            });
        }
        if let Some(has_landlord_won) = trial.act(plays[taken]) {
            return Some((choices, has_landlord_won));
        }
    }
}

pub fn lesson(skill: &Skill, desk: &mut Desk) {
    let Some((choices, has_landlord_won)) = play(skill, desk) else { return };
    let (mut outlook, Skill { instinct, judge, .. }) = (f32::from(has_landlord_won), &mut desk.slopes);
    for choice in choices.iter().rev() {
        let surprise = outlook - choice.landlords_chances;
        pull_lower(&choice.table.0, &pull_upper(&skill.judge.0, &choice.table.1, surprise, &mut judge.0), &mut judge.0);
        let gain = if choice.side == 0 { surprise } else { -surprise };
        reinforce(&skill.instinct.0[choice.side], choice, gain, &mut instinct.0[choice.side]);
        outlook = choice.landlords_chances + HINDSIGHT * surprise;
        desk.loss.0 += f64::from(f32::from(has_landlord_won) - choice.landlords_chances).powi(2);
        desk.loss.1 += 1.0;
    }
}

fn reinforce(network: &Network, choice: &Choice, gain: f32, slopes: &mut Network) {
    let (mut shared, even) = ([0.0; WIDE], 1.0 / choice.odds.len() as f32);
    for (at, ((facts, sums), odds)) in choice.options.iter().zip(&choice.odds).enumerate() {
        let pull = gain * (f32::from(at == choice.taken) - odds) + CURIOSITY * (even - odds);
        let pulls = pull_upper(network, sums, pull, slopes);
        pull_lower(facts, &pulls, slopes);
        add(&mut shared, &pulls, 1.0);
    }
    pull_lower(&choice.situation, &shared, slopes);
}
