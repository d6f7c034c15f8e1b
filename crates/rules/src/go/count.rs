//! Counting a position, once the dead stones are known.

use super::{Points, Position, RuleSet, Rules};
use crate::Side;

/// The largest eye that a group in seki is taken to have.
const MAX_SEKI_EYE: usize = 3;

/// A position as it is counted. Each pair is Black's, and then White's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The rules that it is counted by.
    pub rules: Rules,
    /// The stones that were taken off first.
    pub dead: Points,
    /// The points that a side alone surrounds, with those of the dead stones.
    pub territory: [Points; 2],
    /// The stones that stay on the board.
    pub living: [Points; 2],
    /// The vacant points that are no one's territory.
    pub neutral: Points,
    /// The stones that a side has captured, with the other side's dead ones.
    pub prisoners: [u16; 2],
}

impl Count {
    pub(super) fn of(position: Position, dead: Points, rules: Rules, captures: [u16; 2]) -> Self {
        let cleared = position.with(dead, None);
        let vacant = cleared.vacant();
        let reached = Side::ALL.map(|side| vacant.joined_to(cleared.stones(side).grown()));
        let mut territory = [reached[0] - reached[1], reached[1] - reached[0]];
        if rules.set == RuleSet::Japanese {
            let eyes = eyes_in_seki(cleared, territory);
            territory = territory.map(|points| points - eyes);
        }
        let taken = |side: Side| captures[side as usize].saturating_add((dead & position.stones(!side)).len() as u16);
        Self {
            rules,
            dead,
            territory,
            living: Side::ALL.map(|side| cleared.stones(side)),
            neutral: vacant - territory[0] - territory[1],
            prisoners: Side::ALL.map(taken),
        }
    }

    /// A side's points, with the komi and any compensation for White. Neutral points count for no one.
    pub fn points(&self, side: Side) -> f32 {
        let at = side as usize;
        let stones = match self.rules.set {
            RuleSet::Japanese => self.prisoners[at].into(),
            _ => self.living[at].len(),
        };
        let given = self.rules.komi.points() + f32::from(self.rules.compensation());
        (self.territory[at].len() + stones) as f32 + if side == Side::White { given } else { 0.0 }
    }

    /// How many points a side leads by. One 子 is two of them.
    pub fn lead(&self, side: Side) -> f32 {
        self.points(side) - self.points(!side)
    }

    /// The side with more points, unless they are level.
    pub fn winner(&self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.lead(side) > 0.0)
    }

    /// The result as SGF and GTP write it: `B+1.5`, `W+7` or `0`.
    pub fn result(&self) -> String {
        match self.winner() {
            Some(Side::Black) => format!("B+{}", self.lead(Side::Black)),
            Some(Side::White) => format!("W+{}", self.lead(Side::White)),
            None => "0".into(),
        }
    }
}

/// The territory of the groups that have one small eye, and a liberty that neither side dares to fill.
fn eyes_in_seki(position: Position, territory: [Points; 2]) -> Points {
    let shared = unfillable(position, position.vacant() - territory[0] - territory[1]);
    let eyes_of = |side: Side| {
        let own = territory[side as usize];
        let groups = (position.stones(side) | own).parts().filter(move |group| group.meets(shared.grown()));
        groups.map(move |group| group & own).filter(|eye| eye.len() <= MAX_SEKI_EYE && eye.parts().count() == 1)
    };
    Side::ALL.into_iter().flat_map(eyes_of).collect()
}

/// Fills the `neutral` points, each time with the stone that keeps most liberties, and returns those that are left
/// because a stone of either colour would be in atari there.
fn unfillable(mut position: Position, mut neutral: Points) -> Points {
    // A point with room round it is safe to fill, and a board that is counted early has hundreds.
    let is_open = |point: &super::Point| (point.alone().grown() & neutral).len() > 3;
    neutral = neutral - neutral.joined_to(neutral.iter().filter(is_open).collect());
    loop {
        let fillings =
            neutral.iter().flat_map(|point| Side::ALL.map(|side| (point, position.with(point.alone(), Some(side)))));
        let rated = fillings.map(|(point, filled)| (filled.liberties(filled.chain(point)).len(), point, filled));
        match rated.max_by_key(|&(liberties, ..)| liberties) {
            Some((2.., point, filled)) => {
                position = filled;
                neutral = neutral - point.alone();
            }
            _ => return neutral,
        }
    }
}
