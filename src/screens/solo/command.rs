/// What the player asks of the solo screen. `O` is the game's options.
#[derive(Clone, Copy, PartialEq)]
pub enum Command<O> {
    /// Starts the game, or ends its pause.
    PlayOn,
    Pause,
    /// A new game with the chosen options.
    Restart,
    /// The same options and seed.
    Repeat,
    Choose(O),
    Daily,
    Numbered(u64),
    AskNumber,
    ShowChooser,
    ShowScores,
    Replay,
    /// By its place in the game's tools.
    OpenTool(usize),
}

impl<O> Command<O> {
    pub fn replaces_the_game(&self) -> bool {
        matches!(self, Self::Restart | Self::Repeat | Self::Choose(_) | Self::Daily | Self::Numbered(_))
    }
}
