//! The state of a game's other players, as text.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use shiziqi_play::lan::{CloseReason, JoinError, PORT, Presence, Proposal};
use shiziqi_play::{Interruption, Occupant, Session};
use shiziqi_rules::Game;

use crate::services::translator::Translator;

/// Someone who has been away this long may not be coming back.
pub const LONG_AWAY: Duration = Duration::from_secs(60);

pub fn name(given: &str, translator: &Translator) -> String {
    if given.is_empty() { translator.text("guest") } else { given.into() }
}

/// The key of a sentence that says why a room could not be joined.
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

pub fn is_closed<G: Game>(session: &dyn Session<G>) -> bool {
    matches!(session.interruption(), Some(Interruption::Closed { .. }))
}

/// What to say at a seat whose player is not there.
pub fn absence<G: Game>(session: &dyn Session<G>, seat: G::Seat, translator: &Translator) -> Option<String> {
    let Occupant::Remote { presence, .. } = session.occupant(seat) else { return None };
    match presence {
        Presence::Present | Presence::Computer => None,
        Presence::Vacant => Some(translator.text("lan-seat-vacant")),
        Presence::Away if !is_closed(session) => Some(translator.text("lan-seat-away")),
        _ => Some(translator.text("lan-seat-gone")),
    }
}

/// A headline and a sentence, if the game is waiting for someone or the room has closed.
pub fn interruption<G: Game>(session: &dyn Session<G>, translator: &Translator) -> Option<[String; 2]> {
    let (keys, missing) = match session.interruption()? {
        Interruption::Inviting { code, address } => {
            let address = address.map(as_typed).unwrap_or_default();
            return Some([
                translator.format("lan-your-code", [("code", code.to_string().into())]),
                translator.format("lan-invitation", [("address", address.into())]),
            ]);
        }
        Interruption::Closed { name, reason: CloseReason::Left } => (["lan-left", "lan-kept"], name),
        Interruption::Closed { name, reason: CloseReason::Closed } => (["lan-closed", "lan-kept"], name),
        Interruption::Closed { name, reason: CloseReason::OtherVersion } => (["lan-closed", "lan-other-version"], name),
        Interruption::Closed { name, .. } => (["lan-closed", "lan-disagreement"], name),
        Interruption::Disconnected { name, waited } if waited >= LONG_AWAY => (["lan-dropped", "lan-long-away"], name),
        Interruption::Disconnected { name, .. } => (["lan-dropped", "lan-waiting"], name),
        _ => (["lan-gathering", "lan-gathering-body"], String::new()),
    };
    Some(keys.map(|key| translator.format(key, [("name", name(&missing, translator).into())])))
}

/// An address as a guest would type it.
fn as_typed(address: SocketAddr) -> String {
    match address.ip() {
        ip @ IpAddr::V4(_) if address.port() == PORT => ip.to_string(),
        _ => address.to_string(),
    }
}

/// A sentence about the open request, or about this player's last one if it was declined.
pub fn request<G: Game>(session: &dyn Session<G>, translator: &Translator) -> Option<String> {
    let Some(request) = session.request() else {
        let is_own = session.occupant(session.declined()?.by) == Occupant::Person;
        return is_own.then(|| translator.text("lan-declined"));
    };
    let asker = match session.occupant(request.by) {
        Occupant::Remote { name, .. } => name,
        _ => "",
    };
    let key = match request.wish {
        _ if request.is_agreed => "lan-asked",
        Proposal::Undo => "lan-asks-undo",
        Proposal::Draw => "lan-asks-draw",
        _ => "lan-asks-rematch",
    };
    Some(translator.format(key, [("name", name(asker, translator).into())]))
}
