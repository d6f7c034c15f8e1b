//! What a teacher should look at before entries are taken.

use std::collections::HashMap;

use super::games::{game_key, looks_like_a_game};
use super::text::is_chinese;
use crate::meet::event::Entry;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Doubt {
    #[error("it repeats an earlier entry")]
    Repeat,
    #[error("the meet has this entry already")]
    AlreadyEntered,
    /// The other game.
    #[error("the pupil has also entered {0}, which may be played at the same time")]
    Clash(String),
    /// The other class.
    #[error("a pupil of {0} has the same name, and is taken for another child")]
    Namesake(String),
    #[error("it has no class")]
    NoClass,
    #[error("it has no game")]
    NoGame,
    /// The game that more pupils have entered.
    #[error("the game may be a slip for {0}")]
    LikeAnotherGame(String),
    #[error("the name has digits or signs, or is one character")]
    OddName,
    #[error("a blank cell was filled from the row above")]
    FilledDown,
    #[error("the cell holds several names")]
    SharedCell,
    #[error("the row has more cells than the headings")]
    ExtraCells,
    /// As it was written.
    #[error("the class was written {0}")]
    ClassRespelt(String),
}

/// The doubts about each of `entries`, beside each other and beside those that the meet has.
pub fn review(entries: &[Entry], entered: &[Entry]) -> Vec<Vec<Doubt>> {
    let all: Vec<(&Entry, String)> =
        entered.iter().chain(entries).map(|entry| (entry, game_key(&entry.game))).collect();
    let mut by_name: HashMap<&str, Vec<usize>> = HashMap::new();
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for (index, (entry, _)) in all.iter().enumerate() {
        by_name.entry(&entry.name).or_default().push(index);
        *counts.entry(&entry.game).or_default() += 1;
    }
    let has_classes = all.iter().any(|(entry, _)| !entry.class.is_empty());
    let doubts_about = |index: usize| {
        let (entry, game) = &all[index];
        let same_name = || by_name[entry.name.as_str()].iter().map(|&other| (other, all[other].0, &all[other].1));
        let same_pupil = || same_name().filter(|(_, other, _)| other.class == entry.class);
        let earlier = same_pupil().find(|&(other, _, others_game)| other < index && others_game == game);
        let clash =
            same_pupil().find(|(.., others_game)| *others_game != game && !others_game.is_empty() && !game.is_empty());
        let namesake = same_name().find(|(_, other, _)| other.class != entry.class && !other.class.is_empty());
        let meant = counts
            .iter()
            .filter(|&(other, &count)| count > counts[entry.game.as_str()] && is_a_slip_for(&entry.game, other));
        let found = [
            earlier.map(|(other, ..)| if other < entered.len() { Doubt::AlreadyEntered } else { Doubt::Repeat }),
            entry.game.is_empty().then_some(Doubt::NoGame),
            meant.max().map(|(other, _)| Doubt::LikeAnotherGame(other.to_string())),
            (entry.class.is_empty() && has_classes).then_some(Doubt::NoClass),
            is_odd(&entry.name).then_some(Doubt::OddName),
            clash.map(|(_, other, _)| Doubt::Clash(other.game.clone())),
            namesake.map(|(_, other, _)| Doubt::Namesake(other.class.clone())),
        ];
        found.into_iter().flatten().collect()
    };
    (entered.len()..all.len()).map(doubts_about).collect()
}

/// Whether an unknown game's name is another's with one character changed or left off.
fn is_a_slip_for(game: &str, other: &str) -> bool {
    let (length, others_length) = (game.chars().count(), other.chars().count());
    let changed = game.chars().zip(other.chars()).filter(|(own, others)| own != others).count();
    let is_near = (length == others_length && changed == 1) || (length + 1 == others_length && changed == 0);
    is_near && length > 1 && !looks_like_a_game(game)
}

fn is_odd(name: &str) -> bool {
    let is_of_a_name = |mark: char| mark.is_alphabetic() || is_chinese(mark) || " ·•.,'’-".contains(mark);
    name.chars().count() < 2 || !name.chars().all(is_of_a_name)
}
