use std::sync::Arc;

use shiziqi_ai::Opponent;
use shiziqi_play::Record;
use shiziqi_rules::Game;

/// A game to begin or to take up. `S` is the game's locking settings.
pub struct GamePlan<G: Game, S> {
    pub record: Record<G>,
    pub setup: S,
    pub my_seat: G::Seat,
    /// Takes every other seat. Without one, people at this screen do.
    pub computer: Option<Arc<dyn Opponent<G>>>,
}
