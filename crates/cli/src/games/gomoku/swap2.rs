//! The answer to `SWAP2BOARD`, Gomocup's command for a Swap2 opening.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use shiziqi_ai::gomoku::Computer;
use shiziqi_ai::{Opponent, Stop};
use shiziqi_rules::Game;
use shiziqi_rules::gomoku::{Action, Board, Gomoku, OpeningRule, Point, Rule};

/// The game in which the engine is asked to lay three stones, to answer three, or to answer five.
pub fn game_of(rule: Rule, board: Board, stones: &[Point]) -> Result<Gomoku> {
    ensure!([0, 3, 5].contains(&stones.len()), "SWAP2BOARD needs 0, 3 or 5 stones");
    let mut game = Gomoku::with_opening_rule(rule, board, OpeningRule::Swap2);
    for &stone in stones {
        if game.stones().len() == 3 {
            game.apply(Action::AddTwo)?;
        }
        game.apply(Action::Place(stone))?;
    }
    Ok(game)
}

/// Takes all the actions of the seat to move, within one turn's `time`.
pub fn take_turn(computer: &Computer, game: &mut Gomoku, time: Duration, stop: &Stop) -> Result<()> {
    let began = Instant::now();
    let seat = game.turn();
    while game.turn() == seat {
        let left = time.saturating_sub(began.elapsed());
        game.apply(computer.clone().with_time(left).within(left).choose(game, fastrand::u64(..), stop)?)?;
    }
    Ok(())
}
