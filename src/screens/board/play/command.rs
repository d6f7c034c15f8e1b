use shiziqi_play::{Intent, Record};
use shiziqi_rules::Game;

use crate::screens::board::mode::Destination;
use crate::services::Settings;

/// What the player can ask of the game in progress.
pub enum Command<G: Game> {
    Play(Intent<G::Action>),
    Restart,
    PlayFrom(Box<G>),
    Open(Box<Record<G>>),
    Hint,
    /// Turns on a setting that helps the player.
    TurnOn(fn(&mut Settings)),
    StopViewing,
    GoTo(Destination<G>),
    /// Goes somewhere that could help the player.
    GoToHelp(Destination<G>),
}

impl<G: Game> Command<G> {
    /// Whether it would help the player, in a way that a rated game does not allow.
    pub fn is_help(&self) -> bool {
        matches!(self, Self::Play(Intent::Undo | Intent::Seek(_)) | Self::Hint | Self::TurnOn(_) | Self::GoToHelp(_))
    }

    pub fn replaces_game(&self) -> bool {
        matches!(self, Self::Restart | Self::PlayFrom(_) | Self::Open(_))
    }
}
