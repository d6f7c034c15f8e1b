//! The way in for the fuzz targets. No socket is opened.

use std::time::Instant;

use shiziqi_rules::Notation;

use super::authority::Authority;
use super::replica::Replica;
use super::room_store::SavedRoom;
use super::settings::RoomSettings;
use super::state::{Person, Presence};
use super::validate;
use super::wire::{ToGuest, ToHost, decode, encode};
use crate::decode_text;
use crate::files::versioned;

/// Gives each line to the host and to a guest of a full room, whose first game has the id 1.
///
/// # Panics
///
/// If a message changes on being sent again, or the host comes to a state that a guest would not read.
pub fn receive<G: Notation>(lines: &[u8], start: &G) {
    let Ok(mut authority) = Authority::new(Person::default(), RoomSettings::new(start.clone(), G::SEATS[0])) else {
        return;
    };
    authority.replica.state.game.id = 1;
    for member in &mut authority.replica.state.members {
        member.presence = Presence::Present;
    }
    for line in lines.split(|&byte| byte == b'\n') {
        if let Ok(message) = decode::<ToHost>(line) {
            assert_eq!(decode(encode(&message).trim_ascii_end()).as_ref(), Ok(&message));
            if let ToHost::Command { number, command } = message {
                authority.apply(number as usize % G::SEATS.len(), command, Instant::now());
                assert!(Replica::<G>::read(authority.replica.shown_to(1)).is_some());
            }
        }
        if let Ok(ToGuest::State(state) | ToGuest::Admitted { state, .. }) = decode(line)
            && let Some(replica) = Replica::read(*state)
        {
            validate::follows(&authority.replica, &replica, 1, &[]);
            validate::follows(&replica, &authority.replica, 1, &[]);
        }
    }
}

/// Reads the file of an open room, and returns whether its game can be played on.
pub fn read_room<G: Notation>(bytes: &[u8]) -> bool {
    let saved = decode_text(bytes).and_then(|text| versioned::read::<SavedRoom>(&text));
    saved.is_ok_and(|saved| Replica::<G>::read(saved.state).is_some())
}
