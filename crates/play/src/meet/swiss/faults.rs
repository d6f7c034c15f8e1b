//! The criteria of a Swiss pairing, and the one number that a matching weighs them by.

/// A pair's faults, the gravest first. A pairing's are the sums of its pairs'.
#[derive(Clone, Copy, Default)]
pub struct Faults {
    /// A second meeting, a second bye, or players who are kept apart.
    pub forbidden: i64,
    /// One side three times running, or three more times than the other.
    pub wrong_sides: i64,
    pub byes_points: i64,
    pub gaps: i64,
    /// Two small gaps are better than one large one.
    pub squared_gaps: i64,
    /// A gap matters less among the lower scores.
    pub floaters_points: i64,
    pub byes_missed_games: i64,
    /// Wrong sides that the last round allows.
    pub exempt_wrong_sides: i64,
    pub denied_sides: i64,
    pub denied_strong_sides: i64,
    pub classmates: i64,
    /// After a float down in the round before.
    pub floats_down_again: i64,
    pub other_repeated_floats: i64,
}

pub const TIERS: usize = 13;

impl Faults {
    pub fn tiers(self) -> [i64; TIERS] {
        [
            self.forbidden,
            self.wrong_sides,
            self.byes_points,
            self.gaps,
            self.squared_gaps,
            self.floaters_points,
            self.byes_missed_games,
            self.exempt_wrong_sides,
            self.denied_sides,
            self.denied_strong_sides,
            self.classmates,
            self.floats_down_again,
            self.other_repeated_floats,
        ]
    }

    /// Orders pairings as their tiers do, unless one tier's sum must move by `2^bits` to save a fault in the one above.
    pub fn weight(self, bits: u32) -> i128 {
        self.tiers().into_iter().fold(0, |weight, count| (weight << bits) + i128::from(count))
    }
}
