//! Guan Yu's five passes: a side-scrolling fight in one lane.
//!
//! Places are whole units, with x to the right and y up from the ground. A figure is about 200 tall.

mod blows;
mod data;
mod enemy;
mod hero;
mod input;
mod journey;
mod missiles;
mod stage;
mod threats;
mod waves;

pub use data::{Defence, Difficulty, Lesson, Motion, PASS_COUNT, Puppet, Tactic};
pub use enemy::{Enemy, EnemyAction};
pub use hero::{HEARTS, Hero, HeroAction};
pub use input::{Button, Input};
pub use journey::{Journey, Options, PassResult, Phase};
pub use missiles::{Arrow, Bun, Fire, Flight};
pub use stage::{CARRIAGE_STRENGTH, Carriage, Event, GATE_PLACE, Stage};
pub use threats::{Answer, Threat};

/// How much of the road is in sight.
pub const STAGE_WIDTH: i32 = 800;
