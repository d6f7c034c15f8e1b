//! Which moves have done well, and how far the evaluation has been off, elsewhere in the search.

use shiziqi_rules::xiangqi::{Colour, Move, Point, Points, Position};

use crate::xiangqi::network::move_features::long_range;

const MAX_HISTORY: i32 = 16_384;
/// The number of pairs of a piece and a destination.
const PIECE_TO_COUNT: usize = 14 * Point::COUNT;
const CORRECTIONS: usize = 1 << 13;

/// A piece of one colour and kind, coming to a point.
#[derive(Clone, Copy)]
pub struct PieceTo(usize);

impl PieceTo {
    #[inline]
    pub fn of(position: &Position, mv: Move) -> Self {
        let piece = position.turn() as usize * 7 + position.kind_at(mv.from).map_or(0, |kind| kind as usize);
        Self(piece * Point::COUNT + mv.to.index())
    }
}

/// What a quiet move's history depends on, besides the move.
#[derive(Clone, Copy, Default)]
pub struct Context {
    /// The moves that were made one, two and four plies before.
    pub earlier: [Option<PieceTo>; 3],
    /// The points that the other side attacks.
    pub attacked: Points,
}

/// A quiet move's places in the tables.
#[derive(Clone, Copy)]
pub struct QuietKeys {
    butterfly: usize,
    continuations: [usize; 3],
}

impl QuietKeys {
    #[inline(always)]
    pub fn of(position: &Position, mv: Move, context: &Context) -> Self {
        let is_attacked = |point| usize::from(context.attacked.contains(point));
        let table = (position.turn() as usize * 2 + is_attacked(mv.from)) * 2 + is_attacked(mv.to);
        let piece_to = PieceTo::of(position, mv).0;
        // A pass, or a move from before the root, has the row after the last.
        let after = |back: usize| context.earlier[back].map_or(PIECE_TO_COUNT, |mv| mv.0) * PIECE_TO_COUNT + piece_to;
        Self {
            butterfly: (table * Point::COUNT + mv.from.index()) * Point::COUNT + mv.to.index(),
            continuations: [after(0), after(1), after(2)],
        }
    }
}

pub struct History {
    butterfly: Vec<i16>,
    continuations: Vec<i16>,
    captures: Vec<i16>,
    corrections: Vec<i16>,
}

impl Default for History {
    fn default() -> Self {
        Self {
            butterfly: vec![0; 8 * Point::COUNT * Point::COUNT],
            continuations: vec![0; (PIECE_TO_COUNT + 1) * PIECE_TO_COUNT],
            captures: vec![0; PIECE_TO_COUNT * 7],
            corrections: vec![0; 4 * CORRECTIONS],
        }
    }
}

/// Adds a bonus or a penalty. The nearer an entry is to its limit, the less it moves that way.
fn apply_bonus(entry: &mut i16, bonus: i32) {
    let bonus = bonus.clamp(-MAX_HISTORY / 4, MAX_HISTORY / 4);
    *entry += (bonus - i32::from(*entry) * bonus.abs() / MAX_HISTORY) as i16;
}

impl History {
    #[inline(always)]
    pub fn of_quiet(&self, keys: QuietKeys) -> i32 {
        let after = |back: usize| i32::from(self.continuations[keys.continuations[back]]);
        i32::from(self.butterfly[keys.butterfly]) + after(0) + after(1) + after(2) / 2
    }

    #[inline]
    pub fn of_capture(&self, position: &Position, mv: Move) -> i32 {
        self.captures[capture_index(position, mv)].into()
    }

    #[inline]
    pub fn update_quiet(&mut self, keys: QuietKeys, bonus: i32) {
        apply_bonus(&mut self.butterfly[keys.butterfly], bonus);
        for at in keys.continuations {
            apply_bonus(&mut self.continuations[at], bonus);
        }
    }

    pub fn update(&mut self, position: &Position, mv: Move, context: &Context, bonus: i32) {
        match position.kind_at(mv.to) {
            Some(_) => apply_bonus(&mut self.captures[capture_index(position, mv)], bonus),
            None => self.update_quiet(QuietKeys::of(position, mv, context), bonus),
        }
    }

    /// How far the static evaluation of positions with these keys has been too low, in units of its own.
    #[inline]
    pub fn correction(&self, correction_keys: CorrectionKeys) -> i32 {
        correction_keys.0.iter().map(|&at| i32::from(self.corrections[at])).sum()
    }

    pub fn update_correction(&mut self, correction_keys: CorrectionKeys, error: i32, depth: i32) {
        for at in correction_keys.0 {
            apply_bonus(&mut self.corrections[at], error * depth * 2);
        }
    }
}

/// A position's places among the corrections: by its soldiers and guards, by each side's attackers, and by the last two
/// moves.
#[derive(Clone, Copy)]
pub struct CorrectionKeys([usize; 4]);

impl CorrectionKeys {
    #[inline(always)]
    pub fn of(position: &Position, earlier: [Option<PieceTo>; 3]) -> Self {
        let attackers = Colour::ALL.map(|colour| long_range(position, colour));
        let rest = position.occupancy().points() & !(attackers[0] | attackers[1]);
        let slot = |table: usize, points| {
            let hash = std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, points) as usize;
            table * CORRECTIONS + (hash << 1 | position.turn() as usize) % CORRECTIONS
        };
        let number = |back: usize| earlier[back].map_or(0, |mv| mv.0);
        let by_moves = 3 * CORRECTIONS + (number(0) * PIECE_TO_COUNT + number(1)) % (CORRECTIONS - 1);
        Self([slot(0, rest), slot(1, attackers[0]), slot(2, attackers[1]), by_moves])
    }
}

#[inline]
fn capture_index(position: &Position, mv: Move) -> usize {
    PieceTo::of(position, mv).0 * 7 + position.kind_at(mv.to).map_or(0, |kind| kind as usize)
}
