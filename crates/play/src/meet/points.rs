//! A score that may hold halves and averages, and still compares exactly.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign};

/// Kept in hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(i64);

impl Points {
    pub fn whole(points: i64) -> Self {
        Self(points * 100)
    }

    /// One of `count` equal parts, to the nearest hundredth.
    pub fn divided(self, count: usize) -> Self {
        Self::nearest(self.as_f64() / count.max(1) as f64)
    }

    pub fn nearest(points: f64) -> Self {
        Self((points * 100.0).round() as i64)
    }

    pub fn as_f64(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), Add::add)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.as_f64().fmt(formatter)
    }
}
