//! A whole figure: its pieces, pinned at the joints.

use egui::Color32;

use super::colours::*;
use super::costumes::Costume;
use super::heads::paint_head;
use super::horse::{Gait, paint_horse};
use super::pen::Pen;
use super::poses::Pose;
use super::weapons::{paint_second_weapon, paint_shield, paint_weapon};

const THIGH: f32 = 40.0;
const SHIN: f32 = 44.0;

#[derive(Clone, Copy)]
pub struct Figure {
    pub costume: Costume,
    pub pose: Pose,
    /// How far the beard and the ribbons trail, in degrees.
    pub sway: f32,
    pub has_shield: bool,
    pub horse: Option<(Color32, Gait)>,
    /// In ticks.
    pub time: f32,
}

impl Figure {
    pub fn new(costume: Costume, pose: Pose) -> Self {
        Self { costume, pose, sway: 0.0, has_shield: false, horse: None, time: 0.0 }
    }

    /// The pen is on the ground, and the figure faces along x.
    pub fn paint(&self, pen: Pen) {
        let Self { costume, pose, .. } = self;
        let hip = match self.horse {
            Some((coat, gait)) => paint_horse(pen, coat, costume.trim, gait).scaled(0.94),
            None => {
                let length =
                    |[thigh, shin]: [f32; 2]| THIGH * thigh.to_radians().cos() + SHIN * shin.to_radians().cos();
                let height = length(pose.near_leg()).max(length(pose.far_leg())).max(20.0);
                pen.scaled(costume.size).moved(pose.shift(), height)
            }
        };
        let torso = hip.turned(-pose.lean());
        let shoulder = hip.moved_to(torso.moved(0.0, 50.0));
        if costume.has_flags {
            self.paint_flags(torso.moved(-14.0, 44.0));
        }
        let far_hand = self.paint_arm(shoulder.moved(-4.0, 0.0).faded(0.85), pose.far_arm());
        paint_second_weapon(far_hand, costume.weapon, self.time);
        if self.horse.is_some() {
            self.paint_leg(hip, [62.0, -6.0]);
        } else {
            self.paint_leg(hip.moved(-4.0, 0.0).faded(0.85), pose.far_leg());
            self.paint_leg(hip.moved(4.0, 0.0), pose.near_leg());
        }
        self.paint_torso(torso);
        let hand = self.paint_arm(shoulder, pose.near_arm());
        let neck = torso.moved(2.0, 60.0);
        let head_turn = pose.lean() * 0.5 - pose.nod();
        paint_head(neck.turned(head_turn).scaled(1.08), costume, self.sway + head_turn - pose.lean());
        paint_weapon(hip.moved_to(hand).turned(pose.weapon()), costume.weapon, pose.reach());
        hand.disc((0, 0), 7, costume.face);
        if self.has_shield {
            paint_shield(hip.moved_to(torso.moved(44.0, 22.0)));
        }
        for (joint, slant) in [(neck, -0.28), (hand, 0.12), (far_hand, -0.1)] {
            joint.rod(slant);
        }
    }

    fn paint_flags(&self, back: Pen) {
        for angle in [18.0, 42.0, 66.0] {
            let pole = back.turned(angle + self.sway * 0.2);
            pole.line(&[(0, 0), (0, 84)], 2.2, INK);
            pole.piece(&[(0, 82), (-30, 56), (0, 46)], self.costume.trim);
        }
    }

    /// Returns a pen in the hand, whose x goes on from the forearm.
    fn paint_arm<'a>(&self, shoulder: Pen<'a>, [upper, fore]: [f32; 2]) -> Pen<'a> {
        let Costume { robe, trim, face, has_long_robe, .. } = self.costume;
        let arm = shoulder.turned(upper);
        let forearm = shoulder.moved_to(arm.moved(0.0, -30.0)).turned(fore);
        forearm.disc((0, -31), 6, face);
        let cuff = if has_long_robe { 13 } else { 7 };
        forearm.piece(&[(-9, 3), (0, 7), (9, 3), (8, -25), (-cuff, -25)], robe);
        forearm.piece(&[(8, -19), (8, -26), (-cuff, -26), (-cuff, -19)], trim);
        arm.piece(&[(-11, 4), (0, 11), (11, 4), (9, -32), (-9, -32)], robe);
        if has_long_robe {
            arm.piece(&[(-13, 3), (0, 12), (13, 3), (12, -10), (0, -15), (-12, -10)], trim);
        }
        arm.dot((0, 0), 2.4, INK);
        forearm.dot((0, 0), 2.4, INK);
        forearm.moved(0.0, -31.0).turned(-90.0)
    }

    fn paint_leg(&self, hip: Pen, [thigh, shin]: [f32; 2]) {
        let Costume { robe, trim, has_long_robe, .. } = self.costume;
        let upper = hip.turned(thigh);
        let lower = hip.moved_to(upper.moved(0.0, -THIGH)).turned(shin);
        lower.piece(&[(-9, 3), (0, 7), (9, 3), (7, -24), (-7, -24)], if has_long_robe { CRIMSON } else { SKIN });
        let boot = hip.moved_to(lower.moved(0.0, -32.0)).turned(shin * 0.4);
        lower.piece(&[(-8, -18), (8, -18), (7, -36), (-7, -36)], BLACK);
        boot.piece(&[(-8, 0), (8, 0), (22, -6), (21, -12), (-8, -12)], BLACK);
        boot.line(&[(-7, -10), (20, -10)], 2.0, LIGHT);
        if has_long_robe {
            upper.piece(&[(-16, 4), (16, 4), (22, -50), (-22, -50)], robe);
            upper.piece(&[(21, -43), (23, -53), (-23, -53), (-21, -43)], trim);
            upper.holes(&[(-11, -34), (0, -34), (11, -34), (-6, -24), (6, -24)]);
        } else {
            upper.piece(&[(-13, 4), (13, 4), (13, -34), (0, -46), (-12, -36)], robe);
            lower.dot((0, 0), 2.4, INK);
        }
    }

    fn paint_torso(&self, torso: Pen) {
        let Costume { robe, trim, has_long_robe, .. } = self.costume;
        let width = if has_long_robe { 25 } else { 20 };
        torso.piece(&[(-17, 0), (17, 0), (width, 36), (15, 60), (-14, 62), (-width, 38)], robe);
        torso.holes(&[(-13, 20), (-4, 17), (5, 17), (14, 20), (16, 31), (-16, 31)]);
        torso.piece(&[(-19, -2), (19, -2), (20, 9), (-20, 9)], trim);
        torso.piece(&[(-2, -1), (18, -1), (20, -20), (9, -30), (-2, -20)], trim);
        torso.piece(&[(-15, 63), (16, 61), (19, 51), (2, 47), (-18, 54)], trim);
    }
}
