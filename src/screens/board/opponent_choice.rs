//! Who takes the other seat.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use shiziqi_ai::{Level, Opponent};
use shiziqi_play::Player;
use shiziqi_rules::Game;

use super::board_game::BoardGame;
use super::engines::{EngineAbility, engine_name};
use crate::services::Services;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OpponentChoice {
    Computer(Level),
    Perfect,
    Engine,
    Person,
}

impl Default for OpponentChoice {
    fn default() -> Self {
        Self::Computer(Level::Easy)
    }
}

/// The opponents that one game has. `program` is always the outside engine that the player has chosen, if any.
pub struct Opponents<G: Game> {
    pub has_perfect: bool,
    pub engine: Option<EngineAbility<G>>,
}

impl<G: BoardGame> Opponents<G> {
    /// The choices in the order of the menu, each with its player.
    pub fn all(&self, program: Option<&Path>) -> Vec<(OpponentChoice, Option<Player>)> {
        let levels = Level::ALL.map(OpponentChoice::Computer).into_iter();
        let choices = levels.chain([OpponentChoice::Perfect, OpponentChoice::Person, OpponentChoice::Engine]);
        let with_players = choices.map(|choice| (choice, self.player(choice, program)));
        with_players.filter(|(choice, player)| player.is_some() || *choice == OpponentChoice::Person).collect()
    }

    /// The built-in computer players, weakest first.
    pub fn levels(&self) -> Vec<Player> {
        self.all(None).into_iter().filter_map(|(_, player)| player).collect()
    }

    /// `None` is a second person, who also takes the place of an opponent that is not to be had.
    pub fn player(&self, choice: OpponentChoice, program: Option<&Path>) -> Option<Player> {
        match choice {
            OpponentChoice::Computer(level) => Some(Player::Computer(level)),
            OpponentChoice::Perfect if self.has_perfect => Some(Player::Perfect),
            OpponentChoice::Engine if self.engine.is_some() => Some(Player::Engine(engine_name(program?))),
            _ => None,
        }
    }

    /// A file from elsewhere must not be what starts a program, so only the chosen engine's own games do.
    pub fn choice_for(&self, player: Option<&Player>, program: Option<&Path>) -> OpponentChoice {
        let found = self.all(program).into_iter().find(|(_, offered)| offered.as_ref() == player);
        found.map_or(OpponentChoice::Person, |(choice, _)| choice)
    }

    /// Master keeps Perfect's seat until the tablebase is ready.
    pub fn computer(
        &self,
        choice: OpponentChoice,
        program: Option<&Path>,
        services: &Services,
    ) -> Option<Arc<dyn Opponent<G>>> {
        let at_level = |level| services.platform.overridden_computer(level).unwrap_or_else(|| G::computer(level));
        match choice {
            OpponentChoice::Computer(level) => Some(at_level(level)),
            OpponentChoice::Perfect if self.has_perfect => Some(at_level(Level::Master)),
            OpponentChoice::Engine => Some((self.engine.as_ref()?.opponent)(program?)),
            _ => None,
        }
    }
}
