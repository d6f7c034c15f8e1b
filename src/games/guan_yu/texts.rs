//! The keys of the names and the stories.

use shiziqi_rules::guan_yu::{Difficulty, PASS_COUNT, PassResult, Puppet};

use crate::screens::solo::clock_text;
use crate::services::{Translator, say};

pub struct PassTexts {
    pub name: &'static str,
    pub goal: &'static str,
    pub story: &'static str,
    /// On its gate.
    pub plaque: &'static str,
}

pub const PASSES: [PassTexts; PASS_COUNT] = [
    PassTexts { name: "guan-pass-1", goal: "guan-goal-1", story: "guan-story-1", plaque: "guan-plaque-1" },
    PassTexts { name: "guan-pass-2", goal: "guan-goal-2", story: "guan-story-2", plaque: "guan-plaque-2" },
    PassTexts { name: "guan-pass-3", goal: "guan-goal-3", story: "guan-story-3", plaque: "guan-plaque-3" },
    PassTexts { name: "guan-pass-4", goal: "guan-goal-4", story: "guan-story-4", plaque: "guan-plaque-4" },
    PassTexts { name: "guan-pass-5", goal: "guan-goal-5", story: "guan-story-5", plaque: "guan-plaque-5" },
];

/// Each with the keys of its name and of what it is like.
pub const DIFFICULTIES: [(Difficulty, &str, &str); 3] = [
    (Difficulty::Easy, "guan-easy", "guan-easy-goal"),
    (Difficulty::Normal, "guan-normal", "guan-normal-goal"),
    (Difficulty::Hard, "guan-hard", "guan-hard-goal"),
];

/// The keys of a general's name, and of how to beat him.
pub fn general(puppet: Puppet) -> Option<[&'static str; 2]> {
    match puppet {
        Puppet::KongXiu => Some(["guan-kong-xiu", "guan-lesson-parry"]),
        Puppet::MengTan => Some(["guan-meng-tan", "guan-tip-meng-tan"]),
        Puppet::HanFu => Some(["guan-han-fu", "guan-tip-han-fu"]),
        Puppet::BianXi => Some(["guan-bian-xi", "guan-tip-bian-xi"]),
        Puppet::WangZhi => Some(["guan-wang-zhi", "guan-tip-wang-zhi"]),
        Puppet::QinQi => Some(["guan-qin-qi", "guan-tip-qin-qi"]),
        _ => None,
    }
}

pub fn pass_title(pass: usize, translator: &Translator) -> String {
    say!(translator, "guan-pass-title", number = pass + 1, name = translator.text(PASSES[pass].name))
}

/// A line for each pass, with its stars and its time.
pub fn result_lines(results: &[PassResult], translator: &Translator) -> String {
    let line = |result: &PassResult| {
        let stars = "★".repeat(result.stars().into()) + &"☆".repeat(3 - usize::from(result.stars()));
        format!("{} {stars} {}", translator.text(PASSES[result.pass].name), clock_text(result.ticks))
    };
    results.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// What a pass took, and how to earn any stars that it lacks.
pub fn grade_text(result: &PassResult, translator: &Translator) -> String {
    let time = clock_text(result.ticks);
    let figures = say!(translator, "guan-grade", time = time, hits = result.hits_taken, retries = result.falls);
    if result.stars() == 3 { figures } else { format!("{figures}\n{}", translator.text("guan-stars")) }
}
