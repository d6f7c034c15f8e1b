//! Tic-tac-toe's computer. The game is small enough to search to its end.

use fastrand::Rng;
use shiziqi_rules::tictactoe::{Mark, Square, TicTacToe};
use shiziqi_rules::{Game, Value};

use crate::{Level, NoChoice, Opponent, Stop};

const WHOLE_GAME: u8 = 9;

/// Plays at random among the moves that look best, as far ahead as its level sees.
#[derive(Clone, Copy, Debug)]
pub struct Computer {
    plies: u8,
}

impl Computer {
    /// Beginner sees nothing, Easy takes a win, Medium also blocks one, Hard sees double threats, and Master sees all.
    pub fn new(level: Level) -> Self {
        let plies = match level {
            Level::Beginner => 0,
            Level::Easy => 1,
            Level::Medium => 2,
            Level::Hard => 4,
            Level::Master => WHOLE_GAME,
        };
        Self { plies }
    }

    /// Every move that this computer might choose. There is none once the game is over.
    pub fn candidates(&self, game: &TicTacToe) -> Vec<Square> {
        let values = values_within(game, self.plies);
        let best = values.iter().map(|&(_, value)| value).max();
        values.into_iter().filter(|&(_, value)| Some(value) == best).map(|(square, _)| square).collect()
    }
}

impl Opponent<TicTacToe> for Computer {
    fn choose(&self, game: &TicTacToe, seed: u64, _: &Stop) -> Result<Square, NoChoice> {
        Rng::with_seed(seed).choice(self.candidates(game)).ok_or(NoChoice::GameOver)
    }

    /// It plays on only if it sees a win.
    fn accepts_draw(&self, game: &TicTacToe, seat: Mark, _: &Stop) -> bool {
        let value = value_within(game, self.plies);
        if seat == game.turn() { value <= Value::Draw } else { value >= Value::Draw }
    }
}

/// Each legal move, with its exact value for the side that makes it.
pub fn move_values(game: &TicTacToe) -> Vec<(Square, Value)> {
    values_within(game, WHOLE_GAME)
}

/// Whatever is not decided within `plies` counts as a draw.
fn values_within(game: &TicTacToe, plies: u8) -> Vec<(Square, Value)> {
    let value_of = |square| {
        let mut next = *game;
        match plies.checked_sub(1) {
            Some(rest) if next.apply(square).is_ok() => value_within(&next, rest).one_ply_earlier(),
            _ => Value::Draw,
        }
    };
    game.actions().into_iter().map(|square| (square, value_of(square))).collect()
}

fn value_within(game: &TicTacToe, plies: u8) -> Value {
    if game.outcome().is_some_and(|outcome| outcome.winner.is_some()) {
        return Value::Loss(0);
    }
    values_within(game, plies).into_iter().map(|(_, value)| value).max().unwrap_or(Value::Draw)
}
