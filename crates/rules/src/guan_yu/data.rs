//! The passes, the enemies and the difficulties, as `data/guan_yu` has them. Times are in ticks.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub const PASS_COUNT: usize = 5;

pub(super) static PASSES: LazyLock<[Pass; PASS_COUNT]> = LazyLock::new(|| {
    [
        include_str!("../../data/guan_yu/1-dongling.ron"),
        include_str!("../../data/guan_yu/2-luoyang.ron"),
        include_str!("../../data/guan_yu/3-sishui.ron"),
        include_str!("../../data/guan_yu/4-xingyang.ron"),
        include_str!("../../data/guan_yu/5-ferry.ron"),
    ]
    .map(parse)
});

pub(super) static ENEMIES: LazyLock<BTreeMap<String, EnemyKind>> =
    LazyLock::new(|| parse(include_str!("../../data/guan_yu/enemies.ron")));

static DIFFICULTIES: LazyLock<[Tuning; 3]> =
    LazyLock::new(|| parse(include_str!("../../data/guan_yu/difficulties.ron")));

#[expect(clippy::expect_used, reason = "the files are part of the program, and the tests read them all")]
fn parse<T: DeserializeOwned>(text: &str) -> T {
    let options = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    options.from_str(text).expect("a built-in file is wrong")
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    #[default]
    Easy,
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub(super) fn tuning(self) -> &'static Tuning {
        &DIFFICULTIES[self as usize]
    }
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tuning {
    /// The last part of every wind-up, in which the blow is signalled.
    pub cue: u32,
    pub parry: u32,
    pub parries_to_charge: u8,
    pub max_attackers: usize,
    pub rest_percent: u32,
    pub general_health_percent: u32,
    pub blaze_speed: i32,
    pub checkpoints: Checkpoints,
    /// What a bun restores.
    pub bun_hearts: u8,
    /// How often in one attempt the ladies throw a bun in mid-fight, when he is down to his last heart.
    pub rescue_buns: u8,
}

/// Where he may try again after a fall, besides the start of the pass.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Checkpoints {
    EachFight,
    General,
    None,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pass {
    #[serde(default)]
    pub is_mounted: bool,
    /// The last is the general's.
    pub waves: Vec<Wave>,
}

#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Wave {
    /// The length of the road that leads to it.
    pub road: i32,
    /// Whether a blaze follows Guan Yu along that road.
    pub is_on_fire: bool,
    pub lesson: Option<Lesson>,
    pub entries: Vec<Entry>,
    /// Whether the ladies throw a bun when it is over.
    pub gives_bun: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lesson {
    Cut,
    Heavy,
    Jump,
    Parry,
    Arrows,
}

#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Entry {
    /// One of these kinds comes.
    pub who: Vec<String>,
    pub from: Entrance,
    /// The wait since the entry before. It is cut short when the stage is empty.
    pub after: u32,
    /// Whether he makes for the carriage.
    pub raids: bool,
    /// The least difficulty at which he comes.
    pub only_from: Difficulty,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Entrance {
    Left,
    #[default]
    Right,
    Above,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct EnemyKind {
    pub puppet: Puppet,
    pub health: u32,
    pub speed: i32,
    pub tactic: Tactic,
    /// How far from Guan Yu he likes to stand.
    pub distance: i32,
    #[serde(default)]
    pub defence: Defence,
    /// How much further than others he keeps from the edges of the stage.
    #[serde(default)]
    pub margin: i32,
    /// Whether he leaps over Guan Yu when he is cornered.
    #[serde(default)]
    pub leaps: bool,
    /// The least and the most between two moves.
    pub rest: (u32, u32),
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Puppet {
    Swordsman,
    Spearman,
    Shieldman,
    Archer,
    KongXiu,
    MengTan,
    HanFu,
    BianXi,
    WangZhi,
    QinQi,
}

impl Puppet {
    pub fn is_general(self) -> bool {
        !matches!(self, Self::Swordsman | Self::Spearman | Self::Shieldman | Self::Archer)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tactic {
    Advance,
    /// He also backs away.
    KeepAway,
    /// He turns his back and runs.
    Lure,
    /// He rides to the far end of the stage, to charge from there.
    Joust,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Defence {
    #[default]
    None,
    /// It stops cuts from the front, until a heavy one breaks it.
    Shield,
    /// It stops cuts, except after his own blow.
    Guard,
}

/// Attacks that follow each other.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Move {
    /// The distances from Guan Yu at which it may begin.
    pub range: (i32, i32),
    /// Whether it waits until he has lost half his health.
    #[serde(default)]
    pub when_hurt: bool,
    pub attacks: Vec<Attack>,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Attack {
    pub motion: Motion,
    /// The part of the wind-up that comes before the cue.
    #[serde(default)]
    pub delay: u32,
    pub strike: u32,
    pub recovery: u32,
    #[serde(default)]
    pub reach: i32,
    /// His speed during the strike.
    #[serde(default)]
    pub dash: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Motion {
    Slash,
    Thrust,
    /// It cannot be parried, only jumped.
    Sweep,
    Shoot,
    /// He throws a torch.
    Throw,
    /// He strikes the carriage.
    Raid,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_names_known_enemies_and_every_enemy_is_used() {
        let entries = || PASSES.iter().flat_map(|pass| &pass.waves).flat_map(|wave| &wave.entries);
        assert!(entries().all(|entry| !entry.who.is_empty()));
        let named: std::collections::BTreeSet<&String> = entries().flat_map(|entry| &entry.who).collect();
        assert!(named.into_iter().eq(ENEMIES.keys()));
    }

    #[test]
    fn each_pass_ends_with_its_generals_and_has_them_nowhere_else() {
        let generals = |wave: &Wave| {
            let puppets = wave.entries.iter().flat_map(|entry| &entry.who).map(|name| ENEMIES[name].puppet);
            puppets.filter(|puppet| puppet.is_general()).collect::<Vec<_>>()
        };
        use Puppet::*;
        let expected = [&[KongXiu][..], &[MengTan, HanFu], &[BianXi], &[WangZhi], &[QinQi]];
        for (pass, expected) in PASSES.iter().zip(expected) {
            let (last, others) = pass.waves.split_last().unwrap();
            assert_eq!(generals(last), expected);
            assert!(others.iter().all(|wave| generals(wave).is_empty()));
        }
    }

    #[test]
    fn every_enemy_has_a_move_at_his_own_distance_and_at_arms_length() {
        for (name, kind) in ENEMIES.iter() {
            let usual = || kind.moves.iter().filter(|mv| !mv.when_hurt && !mv.attacks.is_empty());
            for distance in [0, kind.distance] {
                assert!(usual().any(|mv| (mv.range.0..=mv.range.1).contains(&distance)), "{name} at {distance}");
            }
        }
    }
}
