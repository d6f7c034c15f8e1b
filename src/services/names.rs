//! Players' names as they are shown.

use std::collections::HashSet;
use std::sync::LazyLock;

use shiziqi_ai::{Level, Step};
use shiziqi_play::{Player, Profile};
use shiziqi_rules::plain_text;

use super::locale::Locale;
use super::translator::Translator;
use crate::widgets::Character;

/// What the lists call the guest, the computer and its levels, in any language.
static RESERVED: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let mut reserved = HashSet::from(["computer".into(), "电脑".into(), "電腦".into()]);
    for locale in Locale::ALL {
        let translator = Translator::new(locale, []);
        reserved.insert(folded(&name(&Player::Guest, &translator)));
        for computer in
            Level::ALL.map(Player::Computer).into_iter().chain([Player::Perfect]).chain(Step::all().map(Player::Step))
        {
            let level = name(&computer, &translator);
            reserved.insert(folded(&level));
            reserved.insert(folded(&translator.format("history-computer", [("level", level.into())])));
        }
    }
    reserved
});

fn folded(name: &str) -> String {
    plain_text(name).split_whitespace().collect()
}

/// Whether a name is the guest's or a level's.
pub fn is_reserved(name: &str) -> bool {
    RESERVED.contains(&folded(name))
}

/// Text from a file, fit to show on one line.
pub fn one_line(text: &str) -> String {
    text.trim().chars().take(80).collect::<String>().replace(char::is_control, " ")
}

/// A player's name on one line. A reserved name that someone already has is marked as a person's.
pub fn name(player: &Player, translator: &Translator) -> String {
    translator.text(match player {
        Player::Named(Profile { name, .. }) | Player::Remote { name, .. } if is_reserved(name) => {
            return translator.format("name-of-person", [("name", one_line(name).into())]);
        }
        Player::Named(Profile { name, .. }) | Player::Engine(name) | Player::Entrant(name) => return one_line(name),
        Player::Remote { name, .. } if !name.is_empty() => return one_line(name),
        Player::Step(step) => return translator.format("level-step", [("step", step.number().into())]),
        Player::Computer(Level::Beginner) => "level-beginner",
        Player::Computer(Level::Easy) => "level-easy",
        Player::Computer(Level::Medium) => "level-medium",
        Player::Computer(Level::Hard) => "level-hard",
        Player::Computer(Level::Master) => "level-master",
        Player::Perfect => "level-perfect",
        _ => "guest",
    })
}

pub fn character(character: Character, translator: &Translator) -> String {
    translator.format("character", [("who", character.id().into())])
}
