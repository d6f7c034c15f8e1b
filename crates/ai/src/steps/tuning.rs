//! The skills behind the steps, for `shiziqi-tuning` alone. This module may change in any release.

use shiziqi_rules::Game;
use shiziqi_rules::go::Go;
use shiziqi_rules::gomoku::Gomoku;
use shiziqi_rules::reversi::Reversi;
use shiziqi_rules::shiziqi::Shiziqi;
use shiziqi_rules::tictactoe::TicTacToe;
use shiziqi_rules::xiangqi::Xiangqi;

use super::{Ladder, Skill};
pub use crate::driver::Parameter;
use crate::{Opponent, Step, Strength, go, gomoku, reversi, shiziqi, tictactoe, xiangqi};

/// A game whose computer has steps.
pub trait HasSteps: Game + Sync {
    /// The ladder that is built in.
    const LADDER: Ladder;
    /// The skill of the last style.
    const MAX_SKILL: u16;

    /// The computer at a skill, whether or not a step has it.
    fn at_skill(skill: u16) -> Box<dyn Opponent<Self>>;

    /// The computer at a step or a level.
    fn computer(strength: Strength) -> Box<dyn Opponent<Self>>;

    /// The skill of each step of the ladder that is built in.
    fn skills() -> [u16; Step::COUNT] {
        Self::LADDER.skills
    }
}

macro_rules! has_steps {
    ($game:ty, $module:ident) => {
        impl HasSteps for $game {
            const LADDER: Ladder = $module::LADDER;
            const MAX_SKILL: u16 = $module::STYLES.max_skill();

            fn at_skill(skill: u16) -> Box<dyn Opponent<Self>> {
                Box::new($module::Computer::with_skill(Skill(skill)))
            }

            fn computer(strength: Strength) -> Box<dyn Opponent<Self>> {
                Box::new($module::Computer::of(strength))
            }
        }
    };
}

has_steps!(Shiziqi, shiziqi);
has_steps!(Gomoku, gomoku);
has_steps!(Xiangqi, xiangqi);
has_steps!(TicTacToe, tictactoe);
has_steps!(Reversi, reversi);
has_steps!(Go, go);
