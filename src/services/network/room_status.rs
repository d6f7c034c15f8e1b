//! A room's state, in words.

use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

use shiziqi_play::lan::{CloseReason, JoinError, PORT, Presence, Proposal, Room, View};
use shiziqi_rules::Notation;

use crate::services::translator::Translator;

/// Someone who has been away this long may not be coming back.
pub const LONG_AWAY: Duration = Duration::from_secs(60);

pub fn name(given: &str, translator: &Translator) -> String {
    if given.is_empty() { translator.text("guest") } else { given.into() }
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
pub fn absence<G: Notation>(view: &View<G>, seat: G::Seat, translator: &Translator) -> Option<String> {
    match view.presence(seat) {
        Presence::Present | Presence::Computer => None,
        Presence::Vacant => Some(translator.text("lan-seat-vacant")),
        Presence::Away if view.parting().is_none() => Some(translator.text("lan-seat-away")),
        _ => Some(translator.text("lan-seat-gone")),
    }
}

/// A headline and a sentence, if the game is waiting for someone or the room has closed.
pub fn hold_up<G: Notation>(room: &Room<G>, translator: &Translator) -> Option<[String; 2]> {
    let view = room.view();
    let first = |presence| G::SEATS.iter().copied().find(|&seat| view.presence(seat) == presence);
    let missing = first(Presence::Gone).or(first(Presence::Away)).map(|seat| view.name(seat));
    let keys = match view.parting() {
        Some(CloseReason::Left) => ["lan-left", "lan-kept"],
        Some(CloseReason::Closed) => ["lan-closed", "lan-kept"],
        Some(CloseReason::OtherVersion) => ["lan-closed", "lan-other-version"],
        Some(_) => ["lan-closed", "lan-disagreement"],
        None if first(Presence::Vacant).is_some() && view.is_host() => return Some(invitation(room, translator)),
        None if first(Presence::Vacant).is_some() => ["lan-gathering", "lan-gathering-body"],
        None if view.waited(Instant::now())? >= LONG_AWAY => ["lan-dropped", "lan-long-away"],
        None => ["lan-dropped", "lan-waiting"],
    };
    Some(keys.map(|key| translator.format(key, [("name", name(missing.unwrap_or_default(), translator).into())])))
}

fn invitation<G: Notation>(room: &Room<G>, translator: &Translator) -> [String; 2] {
    let typed = |address: &SocketAddr| match address.ip() {
        ip @ IpAddr::V4(_) if address.port() == PORT => ip.to_string(),
        _ => address.to_string(),
    };
    let address = room.addresses().first().map(typed).unwrap_or_default();
    [
        translator.format("lan-your-code", [("code", room.code().to_string().into())]),
        translator.format("lan-invitation", [("address", address.into())]),
    ]
}

/// A sentence about the open request, or about this member's last one.
pub fn request<G: Notation>(view: &View<G>, translator: &Translator) -> Option<String> {
    let Some(request) = view.request() else {
        return view.declined().filter(|declined| declined.by == view.seat()).map(|_| translator.text("lan-declined"));
    };
    let key = match request.wish {
        _ if request.is_agreed => "lan-asked",
        Proposal::Undo => "lan-asks-undo",
        Proposal::Draw => "lan-asks-draw",
        _ => "lan-asks-rematch",
    };
    Some(translator.format(key, [("name", name(view.name(request.by), translator).into())]))
}
