//! A room's state, in words.

use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

use shiziqi_play::lan::{JoinError, PORT, Parting, Presence, Room, View, Wish};
use shiziqi_rules::Notation;

use crate::services::translator::Words;

/// Someone who has been away this long may not be coming back.
pub const LONG_AWAY: Duration = Duration::from_secs(60);

pub fn name(given: &str, words: &Words) -> String {
    if given.is_empty() { words.say("guest") } else { given.into() }
}

/// The key of a sentence.
pub fn join_error(error: &JoinError) -> &'static str {
    match error {
        JoinError::BadAddress => "lan-bad-address",
        JoinError::WrongCode => "lan-wrong-code",
        JoinError::Busy => "lan-busy",
        JoinError::Full => "lan-full",
        JoinError::OtherVersion | JoinError::OtherGame => "lan-other-version",
        _ => "lan-unreachable",
    }
}

/// What to say at a seat whose player is not there.
pub fn absence<G: Notation>(view: &View<G>, seat: G::Seat, words: &Words) -> Option<String> {
    match view.presence(seat) {
        Presence::Present | Presence::Computer => None,
        Presence::Vacant => Some(words.say("lan-seat-vacant")),
        Presence::Away if view.parting().is_none() => Some(words.say("lan-seat-away")),
        _ => Some(words.say("lan-seat-gone")),
    }
}

/// A headline and a sentence, if the game is waiting for someone or the room has closed.
pub fn hold_up<G: Notation>(room: &Room<G>, words: &Words) -> Option<[String; 2]> {
    let view = room.view();
    let first = |presence| G::SEATS.iter().copied().find(|&seat| view.presence(seat) == presence);
    let missing = first(Presence::Gone).or(first(Presence::Away)).map(|seat| view.name(seat));
    let keys = match view.parting() {
        Some(Parting::Left) => ["lan-left", "lan-kept"],
        Some(Parting::Closed) => ["lan-closed", "lan-kept"],
        Some(Parting::OtherVersion) => ["lan-closed", "lan-other-version"],
        Some(_) => ["lan-closed", "lan-disagreement"],
        None if first(Presence::Vacant).is_some() && view.is_host() => return Some(invitation(room, words)),
        None if first(Presence::Vacant).is_some() => ["lan-gathering", "lan-gathering-body"],
        None if view.waited(Instant::now())? >= LONG_AWAY => ["lan-dropped", "lan-long-away"],
        None => ["lan-dropped", "lan-waiting"],
    };
    Some(keys.map(|key| words.fill(key, [("name", name(missing.unwrap_or_default(), words).into())])))
}

fn invitation<G: Notation>(room: &Room<G>, words: &Words) -> [String; 2] {
    let typed = |address: &SocketAddr| match address.ip() {
        ip @ IpAddr::V4(_) if address.port() == PORT => ip.to_string(),
        _ => address.to_string(),
    };
    let address = room.addresses().first().map(typed).unwrap_or_default();
    [
        words.fill("lan-your-code", [("code", room.code().to_string().into())]),
        words.fill("lan-invitation", [("address", address.into())]),
    ]
}

/// A sentence about the open request, or about this member's last one.
pub fn request<G: Notation>(view: &View<G>, words: &Words) -> Option<String> {
    let Some(request) = view.request() else {
        return view.declined().filter(|declined| declined.by == view.seat()).map(|_| words.say("lan-declined"));
    };
    let key = match request.wish {
        _ if request.is_agreed => "lan-asked",
        Wish::Undo => "lan-asks-undo",
        Wish::Draw => "lan-asks-draw",
        _ => "lan-asks-rematch",
    };
    Some(words.fill(key, [("name", name(view.name(request.by), words).into())]))
}
