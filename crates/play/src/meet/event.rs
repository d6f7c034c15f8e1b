//! A whole meet, and the entries that make its groups.

use serde::{Deserialize, Serialize};

use super::entries::games::game_key;
use super::group::{Entrant, Group};
use crate::Stored;

/// In all the groups together.
pub const MAX_ENTRIES: usize = 3000;
pub const MAX_GROUPS: usize = 100;
/// For a name, a class, a game, an age, or the meet's own name.
pub const MAX_NAME_CHARS: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Meet {
    pub name: String,
    /// As certificates print it.
    pub date: String,
    /// Who signs the certificates.
    #[serde(default)]
    pub organiser: String,
    /// The time at hand for play.
    pub minutes: u32,
    /// How many pupils' places count for a class in one group.
    pub team_size: usize,
    /// The lowest place that gets a certificate of its place.
    pub certificate_places: usize,
    /// Whether they are printed on paper that has its own border and title.
    #[serde(default)]
    pub has_bought_certificates: bool,
    pub groups: Vec<Group>,
}

impl Stored for Meet {
    const VERSION: u32 = 1;
    const MAX_MEGABYTES: u64 = 32;
}

/// One pupil in one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub name: String,
    pub class: String,
    pub game: String,
    pub age: String,
}

impl Meet {
    pub fn new(name: String, date: String) -> Self {
        Self {
            name,
            date,
            organiser: String::new(),
            minutes: 180,
            team_size: 3,
            certificate_places: 6,
            has_bought_certificates: false,
            groups: Vec::new(),
        }
    }

    /// The index of the group for a game, under any of its names, and an age.
    pub fn find_group(&self, game: &str, age: &str) -> Option<usize> {
        let key = game_key(game);
        self.groups.iter().position(|group| group.age == age && game_key(&group.game) == key)
    }

    /// Adds a pupil to the group of that game and age, which is made if need be. Returns the group's index.
    pub fn enter(&mut self, Entry { name, class, game, age }: Entry) -> usize {
        let index = self.find_group(&game, &age).unwrap_or_else(|| {
            self.groups.push(Group::new(game, age));
            self.groups.len() - 1
        });
        self.groups[index].add_entrant(Entrant { name, class, is_away: false });
        index
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.groups.iter().flat_map(|group| {
            group.entrants.iter().map(|Entrant { name, class, .. }| Entry {
                name: name.clone(),
                class: class.clone(),
                game: group.game.clone(),
                age: group.age.clone(),
            })
        })
    }

    pub fn entry_count(&self) -> usize {
        self.groups.iter().map(|group| group.entrants.len()).sum()
    }

    /// Corrects a pupil's name and class in every game that the pupil has entered.
    pub fn rename(&mut self, group: usize, player: usize, name: &str, class: &str) {
        let old = self.groups[group].entrants[player].clone();
        let is_alike = |entrant: &Entrant| entrant.name == old.name && entrant.class == old.class;
        // Two in one group are two children, and then nothing says which of them plays another game.
        let has_a_double =
            self.groups.iter().any(|group| group.entrants.iter().filter(|entrant| is_alike(entrant)).count() > 1);
        for (group_index, each) in self.groups.iter_mut().enumerate() {
            for (index, entrant) in each.entrants.iter_mut().enumerate() {
                if (group_index, index) == (group, player) || (is_alike(entrant) && !has_a_double) {
                    entrant.name = name.into();
                    entrant.class = class.into();
                }
            }
        }
    }

    /// Drops the groups that nobody is left in. Each that has not begun gets the format that suits it now, unless the
    /// teacher has chosen one.
    pub fn tidy_groups(&mut self) {
        self.groups.retain(|group| !group.entrants.is_empty());
        for group in self.groups.iter_mut().filter(|group| !group.is_format_chosen && !group.has_begun()) {
            group.format = group.suggested_format(self.minutes);
        }
    }
}
