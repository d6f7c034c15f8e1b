use shiziqi_play::{Intent, Record};
use shiziqi_rules::TreeGame;

use crate::screens::board::mode::Destination;
use crate::screens::screen::MeetPairing;
use crate::services::Settings;

/// What the player can ask of the game in progress.
pub enum Command<G: TreeGame> {
    Play(Intent<G::Action>),
    Restart,
    PlayFrom(Box<G>),
    /// Plays from a position against the computer, even if the settings name a second person.
    PlayComputerFrom(Box<G>),
    Open(Box<Record<G>>),
    PlayPairing(MeetPairing),
    Hint,
    /// Shows the estimate of the score, or puts it away.
    Estimate(bool),
    /// Plays again with a larger handicap.
    TakeHandicap,
    /// Turns on a setting that helps the player.
    TurnOn(fn(&mut Settings)),
    StopViewing,
    GoTo(Destination<G>),
    /// Goes somewhere that could help the player.
    GoToHelp(Destination<G>),
}

impl<G: TreeGame> Command<G> {
    /// Whether it would help the player, in a way that a rated game does not allow.
    pub fn is_help(&self) -> bool {
        matches!(
            self,
            Self::Play(Intent::Undo | Intent::Seek(_))
                | Self::Hint
                | Self::Estimate(true)
                | Self::TurnOn(_)
                | Self::GoToHelp(_)
        )
    }

    pub fn replaces_game(&self) -> bool {
        matches!(
            self,
            Self::Restart
                | Self::TakeHandicap
                | Self::PlayFrom(_)
                | Self::PlayComputerFrom(_)
                | Self::Open(_)
                | Self::PlayPairing(_)
        )
    }
}
