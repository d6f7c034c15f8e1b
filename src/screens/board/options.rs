//! The rows of the settings menu that are a game's own.

use fastrand::Rng;
use serde::Serialize;
use serde::de::DeserializeOwned;
use shiziqi_play::Record;
use shiziqi_rules::Notation;

use crate::screens::settings_form::SettingsForm;
use crate::services::Translator;

/// The settings that only the game `G` has. They lock once play starts.
pub trait GameOptions<G>: Clone + Default + PartialEq + Serialize + DeserializeOwned + 'static {
    /// The name of every rule setting that the game has.
    const RULE_SETTINGS: &'static [&'static str] = &[];

    /// The first position of a game with these options.
    fn start(&self, rng: &mut Rng) -> G;

    /// Whether no options without a handicap start at `game`, so that a game from there is unrated.
    fn is_set_up(game: &G) -> bool;

    /// Whether `other` differs only in what leaves the first position as it is.
    fn starts_like(&self, other: &Self) -> bool {
        self == other
    }

    /// These options, changed to agree with a game that starts at `start`.
    fn for_start(self, _start: &G) -> Self {
        self
    }

    /// These options, changed to agree with a record's start and handicap.
    fn for_record(self, record: &Record<G>) -> Self
    where
        G: Notation,
    {
        self.for_start(record.start())
    }

    /// Whether the first position is odds that one side gives the other.
    fn has_handicap(&self) -> bool {
        false
    }

    /// These options with more odds for the first seat, in a game where Match me offers that after a loss.
    fn with_larger_handicap(self) -> Option<Self> {
        None
    }

    /// What the panel says of the handicap before the first move.
    fn describe_handicap(&self, _translator: &Translator) -> Option<String> {
        None
    }

    /// The names of the settings that bear on the rules and that the first position does not hold. The record keeps them.
    fn rule_settings(&self) -> Vec<String> {
        Vec::new()
    }

    /// These options, changed to agree with a record's rule settings.
    fn with_rule_settings(self, _names: &[String]) -> Self {
        self
    }

    /// Whether a move may be taken back under a record's rule settings.
    fn allows_undo(_rule_settings: &[String]) -> bool {
        true
    }

    /// The keys of the two seats' entries in the menu, if a seat is not simply a colour.
    fn seat_labels(&self) -> Option<[&'static str; 2]> {
        None
    }

    /// Adds the game's rows, between the colour and the clock.
    fn show_rows(&mut self, _form: &mut SettingsForm) {}

    /// Adds the cell of the game's handicaps, if it has any.
    fn show_handicaps(&mut self, _form: &mut SettingsForm) {}
}

/// A game with no options always starts from its default position.
impl<G: Default + PartialEq> GameOptions<G> for () {
    fn start(&self, _: &mut Rng) -> G {
        G::default()
    }

    fn is_set_up(game: &G) -> bool {
        *game != G::default()
    }
}

pub fn has_rule_setting(rule_settings: &[String], name: &str) -> bool {
    rule_settings.iter().any(|setting| setting == name)
}
