//! Stones on their way from one arrangement to the next, whether by a move, an undo or a restart.
//!
//! Places are on the board and not on the screen, so a flip does not disturb them.

use std::f32::consts::PI;

use egui::emath::ease_in_ease_out;
use egui::emath::easing::cubic_out;
use shiziqi_rules::shiziqi::{Move, Point, Points, Side};

use super::geometry::{Spot, spot};

/// Seconds for a stone to slide. The sound of a move is made to land with the stone.
const SLIDE: f64 = 0.19;
const FADE: f64 = 0.3;
/// Seconds for the dust of a landing to settle.
const DUST: f64 = 0.3;
/// How far a captured stone is knocked, in cells.
const KNOCK: f32 = 0.45;

#[derive(Default)]
pub struct Motion(Vec<Stone>);

pub struct Stone {
    pub side: Side,
    pub shape: u8,
    pub point: Point,
    from: Spot,
    since: f64,
    fate: Fate,
    /// Where a captured stone flies, away from the stone that takes it.
    knocked: Spot,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Stays,
    Appears,
    Vanishes,
}

impl Stone {
    pub fn spot(&self, now: f64) -> Spot {
        let slid = self.from + (spot(self.point) - self.from) * ease_in_ease_out(self.part(now, 0.0, SLIDE));
        slid + self.knocked * cubic_out(self.part(now, SLIDE, FADE))
    }

    /// A stone rises as it slides, and a captured one hops as it leaves.
    pub fn lift(&self, now: f64) -> f32 {
        let part = match self.fate {
            Fate::Vanishes if self.knocked != Spot::ZERO => self.part(now, SLIDE, FADE),
            Fate::Stays if self.from != spot(self.point) => self.part(now, 0.0, SLIDE),
            _ => 0.0,
        };
        if part < 1.0 { (PI * part).sin() } else { 0.0 }
    }

    /// How far the dust of its landing has spread, from 0 to 1, while there is any.
    pub fn dust(&self, now: f64) -> Option<f32> {
        let part = self.part(now, SLIDE, DUST);
        (self.fate == Fate::Stays && part < 1.0).then_some(part)
    }

    /// How much has gone by of the `seconds` that begin `delay` after it set out.
    fn part(&self, now: f64, delay: f64, seconds: f64) -> f32 {
        ((now - self.since - delay) / seconds).clamp(0.0, 1.0) as f32
    }

    /// A captured stone fades once the stone that takes it has landed.
    pub fn opacity(&self, now: f64) -> f32 {
        match self.fate {
            Fate::Stays => 1.0,
            Fate::Appears => ease_in_ease_out(((now - self.since) / SLIDE) as f32),
            Fate::Vanishes => 1.0 - ease_in_ease_out(((now - self.since - SLIDE) / FADE) as f32),
        }
    }

    fn is_still(&self, now: f64) -> bool {
        now - self.since >= if self.fate == Fate::Vanishes { SLIDE + FADE } else { SLIDE }
    }
}

impl Motion {
    /// Sends each stone of `side` that is out of place to the nearest point of `wanted` that has none.
    pub fn follow(&mut self, side: Side, wanted: Points, last: Option<Move>, now: f64) {
        self.0.retain(|stone| stone.fate != Fate::Vanishes || !stone.is_still(now));
        let is_ours = |stone: &Stone| stone.side == side && stone.fate != Fate::Vanishes;
        let is_stray = |stone: &Stone| is_ours(stone) && !wanted.contains(stone.point);
        let held: Points = self.0.iter().filter(|stone| is_ours(stone)).map(|stone| stone.point).collect();
        let mut vacant = wanted - held;
        loop {
            let strays = self.0.iter().enumerate().filter(|(_, stone)| is_stray(stone));
            let trips = strays.flat_map(|(at, stone)| vacant.iter().map(move |to| (at, stone.point, to)));
            let shortest = trips.min_by_key(|&(_, from, to)| (spot(from) - spot(to)).length_sq() as u32);
            let Some((at, _, to)) = shortest else { break };
            let stone = &mut self.0[at];
            stone.from = stone.spot(now);
            stone.point = to;
            stone.since = now;
            stone.fate = Fate::Stays;
            vacant = vacant - to;
        }
        for stone in self.0.iter_mut().filter(|stone| is_stray(stone)) {
            stone.from = spot(stone.point);
            stone.since = now;
            stone.fate = Fate::Vanishes;
            if let Some(capture) = last.filter(|mv| mv.captures().contains(stone.point)) {
                stone.knocked = (stone.from - spot(capture.to())).normalized() * KNOCK;
            }
        }
        for point in vacant.iter() {
            let shape = (0..5).find(|&shape| !self.0.iter().any(|s| is_ours(s) && s.shape == shape)).unwrap_or(0);
            let since = if held.is_empty() { f64::NEG_INFINITY } else { now };
            self.0.push(Stone {
                side,
                shape,
                point,
                from: spot(point),
                since,
                fate: Fate::Appears,
                knocked: Spot::ZERO,
            });
        }
    }

    /// The stone of `point` was dropped at `from`, and slides on from there.
    pub fn let_go(&mut self, point: Point, from: Spot, now: f64) {
        for stone in self.0.iter_mut().filter(|stone| stone.point == point && stone.fate != Fate::Vanishes) {
            stone.from = from;
            stone.since = now;
            stone.fate = Fate::Stays;
        }
    }

    /// Puts every stone where it is going.
    pub fn finish(&mut self) {
        for stone in &mut self.0 {
            stone.since = f64::NEG_INFINITY;
        }
    }

    /// Whether even the dust has come to rest.
    pub fn is_settled(&self, now: f64) -> bool {
        self.is_still(now) && self.0.iter().all(|stone| stone.dust(now).is_none())
    }

    pub fn stones(&self) -> &[Stone] {
        &self.0
    }

    pub fn is_still(&self, now: f64) -> bool {
        self.0.iter().all(|stone| stone.is_still(now))
    }
}
