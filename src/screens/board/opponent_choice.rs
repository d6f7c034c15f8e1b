//! Who takes the other seat.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use shiziqi_ai::{Level, Opponent, Step, Strength};
use shiziqi_play::{Player, StepRating};
use shiziqi_rules::Game;

use super::board_game::BoardGame;
use super::engines::{EngineAbility, engine_name};
use super::{engine_arguments, step_menu};
use crate::screens::settings_form::SettingsForm;
use crate::services::{Services, names};
use crate::widgets::Paragraph;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OpponentChoice {
    /// The player's own step, as it stands when a game begins.
    #[default]
    MatchMe,
    Step(Step),
    Computer(Level),
    Perfect,
    Engine,
    Person,
}

/// The opponents that one game has. `program` is always the outside engine that the player has chosen, if any.
pub struct Opponents<G: Game> {
    pub has_perfect: bool,
    pub engine: Option<EngineAbility<G>>,
}

impl<G: BoardGame> Opponents<G> {
    /// The opponents that have a name of their own, in the order of the menu.
    fn named(&self, program: Option<&Path>) -> Vec<(OpponentChoice, Player)> {
        let levels = Level::ALL.map(|level| (OpponentChoice::Computer(level), Player::Computer(level)));
        let perfect = self.has_perfect.then_some((OpponentChoice::Perfect, Player::Perfect));
        let program = program.filter(|_| self.engine.is_some());
        let engine = program.map(|program| (OpponentChoice::Engine, Player::Engine(engine_name(program))));
        levels.into_iter().chain(perfect).chain(engine).collect()
    }

    /// The named levels, weakest first.
    pub fn levels(&self) -> Vec<Player> {
        self.named(None).into_iter().map(|(_, player)| player).collect()
    }

    /// The opponent of a new game. `None` is a second person, who also takes the place of one that is not to be had.
    pub fn player(&self, choice: OpponentChoice, program: Option<&Path>, services: &Services) -> Option<Player> {
        match choice {
            OpponentChoice::MatchMe => {
                services.profiles.step_rating(&services.me()).map(StepRating::step).map(Player::Step)
            }
            OpponentChoice::Step(step) => Some(Player::Step(step)),
            _ => self.named(program).into_iter().find(|&(named, _)| named == choice).map(|(_, player)| player),
        }
    }

    /// A file from elsewhere must not be what starts a program, so only the chosen engine's own games do.
    pub fn choice_for(&self, player: Option<&Player>, program: Option<&Path>) -> OpponentChoice {
        if let Some(&Player::Step(step)) = player {
            return OpponentChoice::Step(step);
        }
        let found = self.named(program).into_iter().find(|(_, named)| Some(named) == player);
        found.map_or(OpponentChoice::Person, |(choice, _)| choice)
    }

    /// Master keeps Perfect's seat until the tablebase is ready. Match me must first be made a step.
    pub fn computer(
        &self,
        choice: OpponentChoice,
        program: Option<&Path>,
        services: &Services,
    ) -> Option<Arc<dyn Opponent<G>>> {
        let strength: Strength = match choice {
            OpponentChoice::Step(step) => step.into(),
            OpponentChoice::Computer(level) => level.into(),
            OpponentChoice::Perfect if self.has_perfect => Level::Master.into(),
            OpponentChoice::Engine => {
                return Some((self.engine.as_ref()?.opponent)(program?, engine_arguments::of(program?, services)));
            }
            _ => return None,
        };
        Some(services.platform.overridden_computer(strength).unwrap_or_else(|| G::computer(strength)))
    }

    /// Adds the rows of opponents to the settings menu.
    pub fn show_rows(&self, form: &mut SettingsForm, chosen: &mut OpponentChoice, program: Option<&Path>) {
        if !form.access.has_opponent_choice {
            return;
        }
        form.heading("setting-opponent");
        form.radio(chosen, OpponentChoice::MatchMe, &form.translator.text("match-me"))
            .on_hover_ui(Paragraph::tooltip(form.translator.text("match-me-note")));
        let mut step = if let OpponentChoice::Step(step) = *chosen { Some(step) } else { None };
        step_menu::show(form, &mut step, &G::LADDER);
        *chosen = step.map_or(*chosen, OpponentChoice::Step);
        form.radio(chosen, OpponentChoice::Person, &form.translator.text("second-person"));
        for (choice, player) in self.named(program) {
            form.radio(chosen, choice, &names::name(&player, form.translator));
        }
    }
}
