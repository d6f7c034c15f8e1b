//! What the provers of forced wins share.

/// What is known of how soon the side to move can win.
#[derive(Clone, Copy)]
pub struct Bounds {
    cannot_win_in: u8,
    wins_in: u8,
}

impl Bounds {
    pub const UNKNOWN: Self = Self { cannot_win_in: 0, wins_in: u8::MAX };

    /// Whether there is a win within `moves`, if that is known.
    pub fn wins_within(self, moves: u8) -> Option<bool> {
        (moves <= self.cannot_win_in || moves >= self.wins_in).then_some(moves > self.cannot_win_in)
    }

    pub fn with(self, moves: u8, wins: bool) -> Self {
        if wins { Self { wins_in: moves, ..self } } else { Self { cannot_win_in: moves, ..self } }
    }
}

/// The first of the `replies` that hold out longest, and whether it still loses within `moves`.
/// `loses` says whether a reply loses within so many.
pub fn longest_defence<M: Copy>(
    mut replies: &[M],
    moves: u8,
    mut loses: impl FnMut(M, u8) -> bool,
) -> Option<(M, bool)> {
    let mut longest = *replies.first()?;
    for limit in 1..=moves {
        // The first reply that survives is enough: the rest need looking at only if it falls.
        let Some(survivor) = replies.iter().position(|&reply| !loses(reply, limit)) else {
            return Some((longest, true));
        };
        replies = &replies[survivor..];
        longest = replies[0];
    }
    Some((longest, false))
}
