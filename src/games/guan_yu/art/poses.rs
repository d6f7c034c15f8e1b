//! Poses, as lists of angles, and the pose for each action.

use shiziqi_rules::guan_yu::{Enemy, EnemyAction, Hero, HeroAction, Motion, Phase, Tactic};

use super::costumes::costume_of;
use super::weapons::Weapon;

/// In order: the lean and the nod; the near arm's two parts; the weapon's angle and reach; the far arm; the near leg;
/// the far leg; and a shift forwards. A limb hangs at 0 and points ahead at 90. A weapon points ahead at 0 and up at 90.
#[derive(Clone, Copy, PartialEq)]
pub struct Pose([f32; 13]);

const fn pose(body: [i16; 2], near_arm: [i16; 2], weapon: [i16; 2], far_arm: [i16; 2], legs: [i16; 5]) -> Pose {
    let whole = [
        body[0],
        body[1],
        near_arm[0],
        near_arm[1],
        weapon[0],
        weapon[1],
        far_arm[0],
        far_arm[1],
        legs[0],
        legs[1],
        legs[2],
        legs[3],
        legs[4],
    ];
    let mut angles = [0.0; 13];
    let mut at = 0;
    while at < whole.len() {
        angles[at] = whole[at] as f32;
        at += 1;
    }
    Pose(angles)
}

const UPRIGHT: [i16; 5] = [16, 2, -14, -16, 0];
const READY: [i16; 5] = [34, 0, -20, -32, 0];
const COILED: [i16; 5] = [36, 24, 8, -48, -14];
const LUNGING: [i16; 5] = [66, 4, -42, -56, 16];
const CROUCHING: [i16; 5] = [78, 50, 36, -72, 4];
const TUCKED: [i16; 4] = [70, -20, 20, -70];

impl Pose {
    /// The blade upright before him.
    pub const STANDING: Self = pose([0, 0], [42, 96], [84, -12], [-28, 10], UPRIGHT);
    /// A bystander's greeting.
    pub const GREETING: Self = pose([8, 4], [40, 100], [-90, 0], [30, 130], UPRIGHT);
    pub const CUTTING: Self = pose([18, -6], [72, 84], [-8, -8], [-60, -30], LUNGING);
    pub const RAISED: Self = pose([-14, 0], [-140, -160], [135, 0], [70, 100], COILED);
    pub const PARRYING: Self = pose([-6, 6], [74, 98], [104, -28], [60, 130], READY);
    pub const JUMPING: Self = pose([6, -4], [60, 110], [58, 0], [-80, -50], [70, -20, 20, -70, 0]);
    pub const SWEEPING: Self = pose([34, -10], [52, 66], [-12, 40], [-70, -40], CROUCHING);
    pub const THRUSTING: Self = pose([16, -4], [80, 88], [-3, 42], [-56, -20], LUNGING);

    const LIFTED: Self = pose([-8, 0], [150, 190], [112, 0], [-20, 30], READY);
    const LOWERED: Self = pose([14, -4], [-20, 10], [-50, -10], [-50, -10], READY);
    const UPSWING: Self = pose([-4, -8], [100, 112], [26, 0], [-70, -50], LUNGING);
    const CHOPPING: Self = pose([32, -10], [76, 76], [-20, 6], [-90, -70], [74, 6, -54, -66, 22]);
    const DEFLECTING: Self = pose([8, -8], [110, 126], [58, -10], [-50, -20], LUNGING);
    /// He runs with the blade trailing on the ground.
    const DRAGGING: Self = pose([24, -10], [-50, -60], [206, 10], [50, 110], LUNGING);
    const REELING: Self = pose([-30, -14], [20, -20], [-40, -20], [-70, -110], [40, 30, 0, -30, -8]);
    const KNEELING: Self = pose([26, 24], [70, 110], [86, 22], [0, 20], [84, -4, 0, -90, 0]);
    const TRIUMPHANT: Self = pose([-8, -10], [112, 150], [72, -20], [-50, 20], READY);
    const FOLDED: Self = pose([105, 30], [0, -10], [-80, -20], [8, 12], [60, -60, 45, -70, 0]);

    const ON_GUARD: Self = pose([6, 0], [30, 96], [50, 0], [-30, 30], READY);
    const LEVELLED: Self = pose([4, 0], [0, 74], [14, -10], [-34, 40], READY);
    const DRAWN_BACK: Self = pose([-14, 8], [-74, 10], [4, -44], [60, 96], COILED);
    const WOUND_LOW: Self = pose([26, -12], [-70, -80], [196, 10], [50, 90], CROUCHING);
    const BOW_DOWN: Self = pose([2, 0], [30, 60], [-25, 0], [-24, 20], UPRIGHT);
    const AIMING: Self = pose([-4, 0], [84, 84], [0, 44], [-80, 88], READY);
    const LOOSED: Self = pose([-8, 0], [88, 88], [0, 0], [-90, -120], READY);
    const TORCH_BACK: Self = pose([-18, 4], [40, 80], [20, 0], [-130, -170], COILED);
    const TORCH_THROWN: Self = pose([20, -8], [-30, 10], [-20, 0], [120, 110], LUNGING);

    pub fn lean(&self) -> f32 {
        self.0[0]
    }

    pub fn nod(&self) -> f32 {
        self.0[1]
    }

    pub fn near_arm(&self) -> [f32; 2] {
        [self.0[2], self.0[3]]
    }

    pub fn weapon(&self) -> f32 {
        self.0[4]
    }

    pub fn reach(&self) -> f32 {
        self.0[5]
    }

    pub fn far_arm(&self) -> [f32; 2] {
        [self.0[6], self.0[7]]
    }

    pub fn near_leg(&self) -> [f32; 2] {
        [self.0[8], self.0[9]]
    }

    pub fn far_leg(&self) -> [f32; 2] {
        [self.0[10], self.0[11]]
    }

    pub fn shift(&self) -> f32 {
        self.0[12]
    }

    /// A `part` of the way to `other`. An arm goes over the head rather than round by the feet.
    pub fn towards(self, other: Self, part: f32) -> Self {
        Self(std::array::from_fn(|at| {
            let mut from = self.0[at];
            if at != 5 && (other.0[at] - from).abs() > 180.0 {
                from += 360.0 * (other.0[at] - from).signum();
            }
            from + (other.0[at] - from) * part
        }))
    }

    pub fn with_weapon(mut self, angle: f32, reach: f32) -> Self {
        self.0[4..6].copy_from_slice(&[angle, reach]);
        self
    }

    fn with_legs(mut self, legs: [f32; 4]) -> Self {
        self.0[8..12].copy_from_slice(&legs);
        self
    }

    fn walking(mut self, age: u32) -> Self {
        let phase = age as f32 * 0.22;
        let leg = |phase: f32| [34.0 * phase.sin() + 6.0, 34.0 * phase.sin() - 6.0 - 44.0 * phase.cos().max(0.0)];
        let ([near_thigh, near_shin], [far_thigh, far_shin]) = (leg(phase), leg(phase + std::f32::consts::PI));
        self.0[0] += 6.0;
        self.0[6] += 22.0 * phase.sin();
        self.with_legs([near_thigh, near_shin, far_thigh, far_shin])
    }

    /// The puppeteer's hand is never quite still.
    fn breathing(mut self, time: u32) -> Self {
        let breath = (time as f32 * 0.06).sin();
        self.0[0] += 1.5 * breath;
        self.0[4] += 2.0 * breath;
        self
    }
}

pub fn hero_pose(hero: &Hero, phase: Phase, time: u32) -> Pose {
    // The blade is on its way a little before it lands.
    let is_winding_up = Some(hero.age + 2) < hero.action.lands_at();
    let pose = match (phase, hero.action) {
        (Phase::Fallen(_), _) => return Pose::KNEELING,
        (Phase::Victory(20..) | Phase::Grade | Phase::Over, action) if action != HeroAction::Walk => {
            return Pose::TRIUMPHANT;
        }
        (_, HeroAction::Stand | HeroAction::Walk) if hero.y > 0 => Pose::JUMPING,
        (_, HeroAction::Stand) => Pose::STANDING.breathing(time),
        (_, HeroAction::Walk) => Pose::STANDING.with_weapon(62.0, -8.0).walking(hero.age),
        (_, HeroAction::Cut(0)) if is_winding_up => Pose::LIFTED,
        (_, HeroAction::Cut(0)) => Pose::CUTTING,
        (_, HeroAction::Cut(1)) if is_winding_up => Pose::LOWERED,
        (_, HeroAction::Cut(1)) => Pose::UPSWING,
        (_, HeroAction::Raise) => Pose::RAISED,
        (_, HeroAction::Cut(_) | HeroAction::Heavy) if is_winding_up => Pose::LIFTED,
        (_, HeroAction::Counter) if is_winding_up => Pose::DRAGGING.walking(hero.age * 2),
        (_, HeroAction::Cut(_) | HeroAction::Heavy | HeroAction::Counter) => Pose::CHOPPING,
        (_, HeroAction::Parry) if hero.is_parrying() => Pose::PARRYING,
        (_, HeroAction::Parry) => Pose::STANDING,
        (_, HeroAction::Deflect) => Pose::DEFLECTING,
        (_, HeroAction::Hurt) => Pose::REELING,
    };
    if hero.y > 0 { pose.with_legs(TUCKED.map(f32::from)) } else { pose }
}

pub fn enemy_pose(enemy: &Enemy, time: u32) -> Pose {
    let weapon = costume_of(enemy.puppet()).weapon;
    let at_ease = match weapon {
        Weapon::Spear => Pose::LEVELLED,
        Weapon::Bow => Pose::BOW_DOWN,
        Weapon::MeteorHammer => Pose::ON_GUARD.with_weapon(-90.0 + 25.0 * (time as f32 * 0.1).sin(), 10.0),
        _ => Pose::ON_GUARD,
    };
    let sway = (enemy.age as f32 * 0.2).sin();
    match (enemy.action, enemy.motion()) {
        (EnemyAction::Stand, _) if enemy.tactic() == Tactic::Lure => at_ease.towards(Pose::UPSWING, 0.25 + 0.25 * sway),
        (EnemyAction::Walk, _) => at_ease.walking(enemy.age),
        (EnemyAction::Flee, _) => Pose::DRAGGING.walking(enemy.age * 3 / 2),
        (EnemyAction::Drop | EnemyAction::Leap, _) => at_ease.with_legs(TUCKED.map(f32::from)),
        (EnemyAction::Stagger(_), _) => Pose::REELING.towards(at_ease, 0.15 + 0.15 * sway),
        (EnemyAction::Beaten, _) if enemy.age < 10 => Pose::REELING,
        (EnemyAction::Beaten, _) => Pose::FOLDED,
        (EnemyAction::Prepare, Some(motion)) => at_ease.towards(attack_poses(enemy, weapon, motion, time)[0], 0.55),
        (EnemyAction::Cue, Some(motion)) => attack_poses(enemy, weapon, motion, time)[0],
        (EnemyAction::Strike, Some(motion)) => {
            attack_poses(enemy, weapon, motion, time)[usize::from(enemy.has_struck())]
        }
        // He stays bent over his blow for as long as he is open.
        (EnemyAction::Recover, Some(motion)) => {
            attack_poses(enemy, weapon, motion, time)[1].towards(Pose::FOLDED, 0.15)
        }
        _ => at_ease.breathing(time + 40 * enemy.id),
    }
}

/// The wind-up, and the strike.
fn attack_poses(enemy: &Enemy, weapon: Weapon, motion: Motion, time: u32) -> [Pose; 2] {
    let whirl = (time % 18) as f32 * 20.0 - 180.0;
    let chain = enemy.reach() as f32 * 0.89 - 150.0;
    match (motion, weapon) {
        (Motion::Sweep, Weapon::MeteorHammer) => {
            [Pose::WOUND_LOW.with_weapon(whirl, 0.0), Pose::SWEEPING.with_weapon(-8.0, chain)]
        }
        (_, Weapon::MeteorHammer) => [Pose::LIFTED.with_weapon(whirl, 10.0), Pose::THRUSTING.with_weapon(0.0, chain)],
        (Motion::Sweep, _) if enemy.tactic() == Tactic::Joust => [Pose::SWEEPING.with_weapon(-48.0, 20.0); 2],
        (Motion::Sweep, _) => [Pose::WOUND_LOW, Pose::SWEEPING],
        (Motion::Thrust, _) => [Pose::DRAWN_BACK, Pose::THRUSTING],
        (Motion::Slash | Motion::Raid, _) => [Pose::RAISED, Pose::CUTTING],
        (Motion::Shoot, _) => [Pose::AIMING, Pose::LOOSED],
        (Motion::Throw, _) => [Pose::TORCH_BACK, Pose::TORCH_THROWN],
    }
}
