//! Which moves have done well, and how far the evaluation has been off, elsewhere in the search.

use shiziqi_rules::xiangqi::{Colour, Kind, Move, Point, Position};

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

/// The last two moves, the later first.
pub type Continuation = [Option<PieceTo>; 2];

pub struct History {
    butterfly: Vec<i16>,
    continuations: Vec<i16>,
    captures: Vec<i16>,
    corrections: Vec<i16>,
}

impl Default for History {
    fn default() -> Self {
        Self {
            butterfly: vec![0; 2 * Point::COUNT * Point::COUNT],
            continuations: vec![0; PIECE_TO_COUNT * PIECE_TO_COUNT],
            captures: vec![0; PIECE_TO_COUNT * 7],
            corrections: vec![0; 3 * CORRECTIONS],
        }
    }
}

/// Adds a bonus or a penalty. The nearer an entry is to its limit, the less it moves that way.
fn apply_bonus(entry: &mut i16, bonus: i32) {
    *entry += (bonus - i32::from(*entry) * bonus.abs() / MAX_HISTORY) as i16;
}

impl History {
    #[inline]
    pub fn of_quiet(&self, position: &Position, mv: Move, continuation: Continuation) -> i32 {
        let piece_to = PieceTo::of(position, mv).0;
        let after = |earlier: Option<PieceTo>| {
            earlier.map_or(0, |earlier| self.continuations[earlier.0 * PIECE_TO_COUNT + piece_to])
        };
        i32::from(self.butterfly[butterfly_index(position, mv)])
            + i32::from(after(continuation[0]))
            + i32::from(after(continuation[1]))
    }

    #[inline]
    pub fn of_capture(&self, position: &Position, mv: Move) -> i32 {
        self.captures[capture_index(position, mv)].into()
    }

    pub fn update(&mut self, position: &Position, mv: Move, continuation: Continuation, bonus: i32) {
        if position.kind_at(mv.to).is_some() {
            apply_bonus(&mut self.captures[capture_index(position, mv)], bonus);
            return;
        }
        apply_bonus(&mut self.butterfly[butterfly_index(position, mv)], bonus);
        for earlier in continuation.into_iter().flatten() {
            apply_bonus(&mut self.continuations[earlier.0 * PIECE_TO_COUNT + PieceTo::of(position, mv).0], bonus);
        }
    }

    /// What to add to the static evaluation of a position with these keys.
    #[inline]
    pub fn correction(&self, correction_keys: CorrectionKeys) -> i32 {
        correction_keys.0.iter().map(|&at| i32::from(self.corrections[at])).sum::<i32>() / 320
    }

    pub fn update_correction(&mut self, correction_keys: CorrectionKeys, error: i32, depth: i32) {
        for at in correction_keys.0 {
            apply_bonus(&mut self.corrections[at], (error * depth * 2).clamp(-MAX_HISTORY / 4, MAX_HISTORY / 4));
        }
    }
}

/// A position's places among the corrections: by its soldiers and guards, and by each side's attackers.
#[derive(Clone, Copy)]
pub struct CorrectionKeys([usize; 3]);

impl CorrectionKeys {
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
fn butterfly_index(position: &Position, mv: Move) -> usize {
    (position.turn() as usize * Point::COUNT + mv.from.index()) * Point::COUNT + mv.to.index()
}

#[inline]
fn capture_index(position: &Position, mv: Move) -> usize {
    PieceTo::of(position, mv).0 * 7 + position.kind_at(mv.to).map_or(0, |kind| kind as usize)
}
