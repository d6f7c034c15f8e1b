//! Which moves have done well, and how far the evaluation has been off, elsewhere in the search.

use shiziqi_rules::xiangqi::{Colour, Kind, Move, Point, Position};

const MOST: i32 = 16_384;
/// A piece and where it goes.
const ARRIVALS: usize = 14 * Point::COUNT;
const CORRECTIONS: usize = 1 << 13;

/// A piece of one colour and kind, coming to a point.
#[derive(Clone, Copy)]
pub struct Arrival(usize);

impl Arrival {
    #[inline]
    pub fn of(position: &Position, step: Move) -> Self {
        let piece = position.turn() as usize * 7 + position.kind_at(step.from).map_or(0, |kind| kind as usize);
        Self(piece * Point::COUNT + step.to.index())
    }
}

/// The last two moves, the later first.
pub type Context = [Option<Arrival>; 2];

pub struct History {
    by_points: Vec<i16>,
    by_sequence: Vec<i16>,
    by_victim: Vec<i16>,
    corrections: Vec<i16>,
}

impl Default for History {
    fn default() -> Self {
        Self {
            by_points: vec![0; 2 * Point::COUNT * Point::COUNT],
            by_sequence: vec![0; ARRIVALS * ARRIVALS],
            by_victim: vec![0; ARRIVALS * 7],
            corrections: vec![0; 3 * CORRECTIONS],
        }
    }
}

/// The nearer an entry is to its limit, the less it moves that way.
fn nudge(entry: &mut i16, bonus: i32) {
    *entry += (bonus - i32::from(*entry) * bonus.abs() / MOST) as i16;
}

impl History {
    #[inline]
    pub fn of_quiet(&self, position: &Position, step: Move, context: Context) -> i32 {
        let arrival = Arrival::of(position, step).0;
        let after =
            |earlier: Option<Arrival>| earlier.map_or(0, |earlier| self.by_sequence[earlier.0 * ARRIVALS + arrival]);
        i32::from(self.by_points[points_index(position, step)])
            + i32::from(after(context[0]))
            + i32::from(after(context[1]))
    }

    #[inline]
    pub fn of_capture(&self, position: &Position, step: Move) -> i32 {
        self.by_victim[victim_index(position, step)].into()
    }

    pub fn reward(&mut self, position: &Position, step: Move, context: Context, bonus: i32) {
        if position.kind_at(step.to).is_some() {
            return nudge(&mut self.by_victim[victim_index(position, step)], bonus);
        }
        nudge(&mut self.by_points[points_index(position, step)], bonus);
        for earlier in context.into_iter().flatten() {
            nudge(&mut self.by_sequence[earlier.0 * ARRIVALS + Arrival::of(position, step).0], bonus);
        }
    }

    /// What to add to the evaluation of a position like this.
    #[inline]
    pub fn correction(&self, likeness: Likeness) -> i32 {
        likeness.0.iter().map(|&at| i32::from(self.corrections[at])).sum::<i32>() / 320
    }

    pub fn correct(&mut self, likeness: Likeness, error: i32, depth: i32) {
        for at in likeness.0 {
            nudge(&mut self.corrections[at], (error * depth * 2).clamp(-MOST / 4, MOST / 4));
        }
    }
}

/// A position's places among the corrections: by its soldiers and guards, and by each side's attackers.
#[derive(Clone, Copy)]
pub struct Likeness([usize; 3]);

impl Likeness {
    #[inline]
    pub fn of(position: &Position) -> Self {
        let attackers = Colour::ALL.map(|colour| {
            position.pieces(colour, Kind::Horse)
                | position.pieces(colour, Kind::Cannon)
                | position.pieces(colour, Kind::Chariot)
        });
        let rest = position.occupancy().points() & !(attackers[0] | attackers[1]);
        let slot = |table: usize, points| {
            let hash = std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, points) as usize;
            table * CORRECTIONS + (hash << 1 | position.turn() as usize) % CORRECTIONS
        };
        Self([slot(0, rest), slot(1, attackers[0]), slot(2, attackers[1])])
    }
}

#[inline]
fn points_index(position: &Position, step: Move) -> usize {
    (position.turn() as usize * Point::COUNT + step.from.index()) * Point::COUNT + step.to.index()
}

#[inline]
fn victim_index(position: &Position, step: Move) -> usize {
    Arrival::of(position, step).0 * 7 + position.kind_at(step.to).map_or(0, |kind| kind as usize)
}
