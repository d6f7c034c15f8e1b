//! What flies across the stage: arrows, fire and buns.

/// How near to a figure's middle an arrow strikes.
pub(super) const ARROW_REACH: i32 = 45;
pub(super) const FIRE_REACH: i32 = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flight {
    AtHero,
    /// It has missed him.
    Past,
    /// It was parried, and now hurts enemies.
    Returned,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrow {
    /// That of the attack which loosed it.
    pub id: (u32, u32),
    pub x: i32,
    pub direction: i32,
    pub flight: Flight,
}

impl Arrow {
    pub(super) fn speed(&self) -> i32 {
        if self.flight == Flight::Returned { 16 } else { 9 }
    }
}

/// A torch or a burning beam. It is seen to fall, and then burns where it lands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fire {
    pub x: i32,
    /// Where a torch was thrown. A beam falls straight down.
    pub thrown_from: Option<i32>,
    pub age: u32,
    pub lifetime: u32,
}

impl Fire {
    pub const FALL_TICKS: u32 = 60;

    pub(super) fn torch(x: i32, from: i32) -> Self {
        Self { x, thrown_from: Some(from), age: 0, lifetime: Self::FALL_TICKS + 110 }
    }

    pub(super) fn beam(x: i32) -> Self {
        Self { x, thrown_from: None, age: 0, lifetime: Self::FALL_TICKS + 420 }
    }

    pub fn is_burning(&self) -> bool {
        self.age >= Self::FALL_TICKS
    }
}

/// The ladies throw it from the carriage, and it restores hearts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bun {
    /// Where it lands.
    pub x: i32,
    pub age: u32,
}

impl Bun {
    pub const FLIGHT_TICKS: u32 = 35;
}
