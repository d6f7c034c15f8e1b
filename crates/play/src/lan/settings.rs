//! The settings that a host chooses for its room.

use shiziqi_rules::Game;

/// The settings that a host chooses for its room.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RoomSettings<G: Game> {
    /// The position that the game starts from.
    pub start: G,
    /// The host's seat. Guests take the following seats as they come.
    pub seat: G::Seat,
    /// Each seat's time for the whole game, or 0 for no clock. A game for more than two has none.
    pub minutes: u16,
    /// Whether the start is one that keeps the game from being rated.
    pub is_set_up: bool,
    /// Words for settings that the rules do not hold. The first 16 are passed on, unread.
    pub customs: Vec<String>,
}

impl<G: Game> RoomSettings<G> {
    /// Settings with this start and this seat for the host, and no clock.
    pub fn new(start: G, seat: G::Seat) -> Self {
        Self { start, seat, minutes: 0, is_set_up: false, customs: Vec::new() }
    }
}
