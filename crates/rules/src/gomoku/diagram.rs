//! Games that begin from stones which were set up, and the word that writes those stones.

use super::{Action, Board, Gomoku, MoveError, Point, Position, Rule};
use crate::Side;

const PREFIX: &str = "setup-";

impl Gomoku {
    /// A game that starts with these stones, Black's and then White's.
    ///
    /// If they can be played by turns in this order, they are its first [stones](Self::stones).
    pub fn set_up(rule: Rule, board: Board, stones: [&[Point]; 2], turn: Side) -> Result<Self, MoveError> {
        let position = Position::set_up(rule, board, stones, turn)?;
        let mut game = Self::new(rule, board);
        let is_played = by_turns(stones, turn).into_iter().all(|action| game.play_on(action).is_ok());
        Ok(if is_played { game } else { Self::of_diagram(position) })
    }

    /// The position as the start of another game: with no swap and no pass, and so one that can be stored.
    pub fn as_start(&self) -> Self {
        if self.passes().is_empty() { self.without_swap() } else { Self::of_diagram(*self.position()) }
    }
}

/// The actions that put these stones on an empty board and leave `turn` to move. A side that has run out passes.
pub fn by_turns([black, white]: [&[Point]; 2], turn: Side) -> Vec<Action> {
    let least = (2 * black.len()).saturating_sub(1).max(2 * white.len());
    let plies = least + usize::from((least % 2 == 1) != (turn == Side::White));
    let action = |ply: usize| [black, white][ply % 2].get(ply / 2).copied().map_or(Action::Pass, Action::Place);
    (0..plies).map(action).collect()
}

/// Writes a position as `setup-h8i9-j10-white`: Black's stones, White's, and the side to move.
pub fn write_word(position: &Position) -> String {
    let [black, white] = Side::ALL.map(|side| position.stones(side).map(|point| point.to_string()).collect::<String>());
    format!("{PREFIX}{black}-{white}-{}", position.turn().to_string().to_lowercase())
}

pub fn is_a_word(word: &str) -> bool {
    word.starts_with(PREFIX)
}

/// Reads what [`write_word`] writes.
pub fn read_word(word: &str, rule: Rule, board: Board) -> Result<Position, MoveError> {
    let fields: Vec<&str> = word.strip_prefix(PREFIX).unwrap_or_default().split('-').collect();
    let (black, white, turn) = match fields[..] {
        [black, white, "black"] => (black, white, Side::Black),
        [black, white, "white"] => (black, white, Side::White),
        _ => return Err(MoveError::Syntax),
    };
    let points = |text: &str| -> Result<Vec<Point>, MoveError> {
        let names = text.as_bytes().chunk_by(|_, next| next.is_ascii_digit());
        names.map(|name| String::from_utf8_lossy(name).parse()).collect()
    };
    Position::set_up(rule, board, [&points(black)?, &points(white)?], turn)
}
