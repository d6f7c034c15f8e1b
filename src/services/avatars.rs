//! Each player's picture. Release 1 would take a roster with more fields for damaged, so they have a file of their own.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use shiziqi_play::Stored;

use super::context::Services;
use super::game_settings::GameSettings;
use crate::widgets::Avatar;

/// The content of `settings-pictures.ron`.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Pictures {
    /// By the id of the profile.
    players: BTreeMap<u64, Avatar>,
}

impl Stored for Pictures {
    const VERSION: u32 = 1;
}

impl GameSettings for Pictures {
    const NAME: &'static str = "pictures";
}

/// The picture of a profile, or of the guests.
pub fn of(player: Option<u64>, services: &Services) -> Avatar {
    let Some(id) = player else { return Avatar::Guest };
    services.game_settings.get::<Pictures>().players.get(&id).copied().unwrap_or(Avatar::of_id(id))
}

pub fn choose(id: u64, avatar: Avatar, services: &mut Services) {
    services.game_settings.update(|pictures: &mut Pictures| _ = pictures.players.insert(id, avatar));
}

/// Gives a new player the animal that the fewest others have.
pub fn assign(id: u64, services: &mut Services) {
    let others = services.profiles.roster.profiles().iter().filter(|profile| profile.id != id);
    let taken: Vec<Avatar> = others.map(|profile| of(Some(profile.id), services)).collect();
    let uses = |avatar: &Avatar| taken.iter().filter(|&other| other == avatar).count();
    if let Some(rarest) = Avatar::ANIMALS.map(|(avatar, _)| avatar).into_iter().min_by_key(uses) {
        choose(id, rarest, services);
    }
}
