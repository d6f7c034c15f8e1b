use shiziqi_rules::doudizhu::{Action, Refusal};

/// What the player can ask of the deal in progress.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Act(Action),
    Hint,
    ToggleAutopilot,
    ScoreSheet,
    /// Goes on with the deal that was opened.
    Resume,
    /// Lets a computer bid first, or gives a room's empty seats to computers.
    Start,
    NextDeal,
    Replay,
    Restart,
    LeaveRoom,
}

/// Something that the panel says until the deal goes on.
#[derive(Clone, Copy)]
pub enum StatusMessage {
    Refused(Refusal),
    /// The key of a sentence.
    Text(&'static str),
}
