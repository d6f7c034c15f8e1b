//! What the board screen says about one game in particular.

use shiziqi_ai::Evaluation;
use shiziqi_play::SavedGame;
use shiziqi_rules::{Game, Notation};

use crate::screens::rules_page::RulesPage;
use crate::screens::summary::GameSummary;
use crate::services::{Services, Translator};
use crate::widgets::SideColour;

/// What the player can do on the board at this moment.
#[derive(Clone, Copy)]
pub struct Situation {
    pub may_move: bool,
    pub has_selection: bool,
    pub has_foul_signs: bool,
    /// Whether both players read this screen, so that "you" could mean either.
    pub is_screen_shared: bool,
}

pub trait GameTexts: Notation {
    /// The key of the window's title. It is given `$moves`.
    const WINDOW_TITLE: &'static str;
    /// The key of the window's title over the study board.
    const STUDY_TITLE: &'static str;
    /// The key of the line in the gallery that says what the game is.
    const BLURB: &'static str;
    /// The moves that lead to the game's picture in the gallery.
    const SAMPLE: &'static str;

    /// What the panel says in this position when there is nothing more pressing.
    fn guidance(&self, situation: Situation, translator: &Translator) -> String;

    /// The key of a sentence that says why a game ended. Its `$side` is the loser.
    fn reason(ending: Self::Ending) -> &'static str;

    /// The count that decided this finished game, in a game that is won on one.
    fn final_count(&self, _translator: &Translator) -> Option<String> {
        None
    }

    /// Why a file or a pasted text is not a game.
    fn unreadable(error: &Self::Unreadable, translator: &Translator) -> String;

    /// The same, for a fault among the moves of a game that starts in this position.
    fn unreadable_from_here(&self, error: &Self::Unreadable, translator: &Translator) -> String {
        Self::unreadable(error, translator)
    }

    fn rules_page(services: &Services) -> RulesPage<'_>;

    /// A small line under the opponent's name.
    fn note(&self, _rule_settings: &[String], _translator: &Translator) -> String {
        String::new()
    }

    /// The key of a sentence to say once in a game, the first time that there is one.
    fn reminder(&self) -> Option<&'static str> {
        None
    }

    /// What to say of a hint that is an estimate.
    fn estimated_hint(&self, _action: Self::Action, _evaluation: Evaluation, services: &Services) -> String {
        services.translator.text("hint-estimate")
    }

    /// Describes a past game. `colours` are the seats' usual ones.
    fn summarise(saved: &SavedGame, colours: [SideColour; 2], translator: &Translator) -> GameSummary {
        let count = saved.moves().split_whitespace().count();
        GameSummary::of_two(colours, translator.format("move-count", [("count", count.into())]))
    }
}

/// How moves are written and counted for the player. By default each action is one move, in the game's notation.
pub trait MoveNames: Game {
    /// Whether a move and its answer share a number.
    const COUNTS_ROUNDS: bool = false;

    /// An action taken in this position, in a few letters.
    fn move_name(&self, action: Self::Action, _services: &Services) -> String {
        action.to_string()
    }

    /// The names of actions that are taken one after another from this position.
    fn line_names(&self, actions: &[Self::Action], services: &Services) -> Vec<String> {
        let mut game = self.clone();
        let name = |&action: &Self::Action| {
            let name = game.move_name(action, services);
            game.apply(action).ok().map(|_| name)
        };
        actions.iter().map_while(name).collect()
    }

    /// The number of the next move in this position, which comes after `ply` actions.
    fn next_move_number(&self, ply: usize) -> usize {
        self.move_count(ply) + 1
    }

    /// Whether lists give this action a number.
    fn has_a_number(_action: Self::Action) -> bool {
        true
    }

    /// The move list's row for an action taken in this position, which comes after `ply` actions.
    fn list_entry(&self, action: Self::Action, ply: usize, services: &Services) -> String {
        let name = self.move_name(action, services);
        if Self::has_a_number(action) { format!("{}. {name}", self.next_move_number(ply)) } else { name }
    }

    /// The number of moves that have been made in this position, which comes after `ply` actions.
    fn move_count(&self, ply: usize) -> usize {
        ply
    }

    /// How many moves a line of `plies` actions from this position counts as.
    fn line_length(&self, plies: usize) -> usize {
        plies
    }

    /// A game's length, given its [count of moves](Self::move_count).
    fn length_text(count: usize, translator: &Translator) -> String {
        translator.format(if Self::COUNTS_ROUNDS { "round-count" } else { "move-count" }, [("count", count.into())])
    }
}
