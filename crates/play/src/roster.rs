use serde::{Deserialize, Serialize};
use shiziqi_rules::plain_text;

use crate::{Profile, Stored};

/// The profiles on this computer: the content of `players.ron`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Roster {
    profiles: Vec<Profile>,
}

impl Stored for Roster {
    const VERSION: u32 = 1;
}

/// Why a name cannot be a profile's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadName {
    /// The name is empty, or only spaces.
    #[error("a name cannot be empty")]
    Empty,
    /// The name is over the length limit.
    #[error("a name has at most {most} characters")]
    TooLong {
        /// The limit, in characters.
        most: usize,
    },
    /// Another profile has the name.
    #[error("another player has that name")]
    Taken,
}

impl Roster {
    /// The most characters in a player's name.
    pub const LONGEST_NAME: usize = 24;

    /// Every profile, in the order that they were added.
    pub fn profiles(&self) -> &[Profile] {
        &self.profiles
    }

    /// The profile with this id.
    pub fn find(&self, id: u64) -> Option<&Profile> {
        self.profiles.iter().find(|profile| profile.id == id)
    }

    /// Adds a profile, or renames the one with its id. Names that differ only in case or width are the same.
    pub fn enrol(&mut self, profile: Profile) -> Result<(), BadName> {
        let normalise = |name: &str| plain_text(name).trim().to_lowercase();
        if normalise(&profile.name).is_empty() {
            return Err(BadName::Empty);
        }
        if profile.name.chars().count() > Self::LONGEST_NAME {
            return Err(BadName::TooLong { most: Self::LONGEST_NAME });
        }
        if self
            .profiles
            .iter()
            .any(|other| other.id != profile.id && normalise(&other.name) == normalise(&profile.name))
        {
            return Err(BadName::Taken);
        }
        match self.profiles.iter_mut().find(|other| other.id == profile.id) {
            Some(known) => *known = profile,
            None => self.profiles.push(profile),
        }
        Ok(())
    }

    /// Removes the profile with this id. The profile's games stay in the history.
    pub fn remove(&mut self, id: u64) {
        self.profiles.retain(|profile| profile.id != id);
    }
}
