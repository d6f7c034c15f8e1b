use crate::shell::Entry;
use crate::{doudizhu, gomoku, shiziqi, xiangqi};

/// In the order of the menu. The app first opens on the first.
pub const GAMES: &[Entry] = &[shiziqi::ENTRY, gomoku::ENTRY, xiangqi::ENTRY, doudizhu::ENTRY];
