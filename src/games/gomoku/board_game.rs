//! Five in a row's opponents and colours.

use std::path::Path;
use std::sync::Arc;

use shiziqi_ai::gomoku::{Computer, ExternalEngine};
use shiziqi_ai::{Ladder, Opponent, Stop, Strength};
use shiziqi_play::Player;
use shiziqi_rules::gomoku::{Action, Gomoku, Seat, Stage};
use shiziqi_rules::{Game, Spot};

use super::board::View;
use super::options::Options;
use super::preferences::Preferences;
use super::{hints, opening_texts, refutation};
use crate::screens::board::analysis::{Explanation, all_cores};
use crate::screens::board::{BoardGame, ENGINE_TIME, ExternalOpponent};
use crate::services::{Services, Sound, Translator};
use crate::widgets::SideColour;

impl BoardGame for Gomoku {
    type Options = Options;
    type View = View;

    const COLOURS: [SideColour; 2] = [SideColour::BLACK, SideColour::WHITE];
    const OPENING_PLIES: usize = 10;
    const PONDERS: bool = true;
    const LADDER: Ladder = shiziqi_ai::gomoku::LADDER;

    fn computer(strength: Strength) -> Arc<dyn Opponent<Self>> {
        Arc::new(Computer::of(strength).with_threads(all_cores()))
    }

    /// An opening rule's swaps and offers are not moves.
    fn is_in_opening(&self, actions: usize) -> bool {
        actions.min(self.stones().len()) < Self::OPENING_PLIES
    }

    fn colour(&self, seat: Seat) -> SideColour {
        self.colour_of(seat).into()
    }

    fn colour_to_move(&self) -> SideColour {
        if self.stage() == Stage::Declaring { self.colour(self.turn()) } else { self.position().turn().into() }
    }

    fn sound(&self, action: Action) -> Sound {
        if action.stone().is_some() { Sound::Move } else { Sound::Select }
    }

    fn wants_foul_signs(services: &Services) -> bool {
        Preferences::of(services).foul_signs
    }

    fn agrees_to_foul_signs(player: &Player, services: &Services) -> bool {
        let preferences = Preferences::of(services);
        preferences.foul_signs && preferences.agrees(player)
    }

    fn explain_by_rules(&self, action: Action, stop: &Stop) -> Option<Explanation<Action>> {
        refutation::find(self, action, stop)
    }

    fn hint_idea(&self, action: Action) -> &'static str {
        hints::idea_key(self, action)
    }

    fn hint_spots(&self, action: Action) -> Vec<Spot> {
        hints::spots(self, action)
    }

    fn button_actions(&self, translator: &Translator) -> Vec<(Action, String)> {
        self.choices().into_iter().map(|choice| (choice, opening_texts::button(self, choice, translator))).collect()
    }

    fn is_negotiating(&self) -> bool {
        self.stage() != Stage::Play
    }
}

impl ExternalOpponent for Gomoku {
    const ENGINE_KIND: &'static str = "kind-engine";

    fn external_opponent(program: &Path, arguments: Vec<String>) -> Arc<dyn Opponent<Self>> {
        Arc::new(ExternalEngine::new(program, arguments, ENGINE_TIME))
    }
}

#[cfg(test)]
mod tests {
    use shiziqi_rules::gomoku::{Board, OpeningRule, Rule};

    use super::*;

    #[test]
    fn the_number_of_fifths_is_listed_under_the_colour_that_declares_it() {
        for (rule, colour) in [(OpeningRule::Chinese, SideColour::BLACK), (OpeningRule::Soosyrv8, SideColour::WHITE)] {
            let mut game = Gomoku::with_opening_rule(Rule::Renju, Board::Standard, rule);
            while game.stage() != Stage::Declaring {
                let stone = game.actions().into_iter().find(|action| action.stone().is_some()).unwrap();
                game.apply(stone).unwrap();
            }
            assert!(game.colour_to_move() == colour, "{rule}");
        }
    }

    #[test]
    fn under_every_opening_rule_the_opening_lasts_ten_stones() {
        for &rule in OpeningRule::ALL {
            let mut game = Gomoku::with_opening_rule(Rule::Freestyle, Board::Standard, rule);
            let mut actions = 0;
            while game.is_in_opening(actions) {
                // The last choice is the one that leads to the most actions, such as ten fifth moves.
                let action = game.choices().pop().unwrap_or_else(|| game.actions()[0]);
                game.apply(action).unwrap();
                actions += 1;
            }
            assert!(game.stones().len() == 10 && actions > 10, "{rule}");
        }
    }
}
