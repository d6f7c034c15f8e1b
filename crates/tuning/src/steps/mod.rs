//! Placing and checking the computer's twenty steps. `docs/steps.md` has the method and the results.

mod errors;
mod games;
mod ladder;
pub mod match_me;
mod matches;
mod referees;

use anyhow::{Result, bail};
use shiziqi_rules::go::Go;
use shiziqi_rules::gomoku::{self, Gomoku, Rule};
use shiziqi_rules::reversi::Reversi;
use shiziqi_rules::shiziqi::{Board, Position, Shiziqi, Side};
use shiziqi_rules::tictactoe::TicTacToe;
use shiziqi_rules::xiangqi::Xiangqi;

pub use errors::ErrorsArgs;
pub use ladder::LadderArgs;

#[derive(Clone, Copy, clap::ValueEnum)]
enum GameName {
    Shiziqi,
    Gomoku,
    Xiangqi,
    Tictactoe,
    Reversi,
    Go,
}

pub fn ladder(args: &LadderArgs) -> Result<()> {
    match args.game {
        GameName::Shiziqi => ladder::run::<Shiziqi>(args),
        GameName::Gomoku => ladder::run::<Gomoku>(args),
        GameName::Xiangqi => ladder::run::<Xiangqi>(args),
        GameName::Tictactoe => ladder::run::<TicTacToe>(args),
        GameName::Reversi => ladder::run::<Reversi>(args),
        GameName::Go => ladder::run::<Go>(args),
    }
}

pub fn errors(args: &ErrorsArgs) -> Result<()> {
    match args.game {
        GameName::Shiziqi => {
            let start = Shiziqi::new(Position::start(Board::Standard, Side::Black));
            errors::run(args, &start, &crate::shiziqi::solve(Board::Standard)?)
        }
        GameName::Gomoku => errors::run(args, &Gomoku::new(Rule::Freestyle, gomoku::Board::Standard), &referees::Hard),
        GameName::Xiangqi => errors::run(args, &Xiangqi::default(), &referees::Hard),
        GameName::Reversi => errors::run(args, &Reversi::default(), &referees::Hard),
        GameName::Tictactoe | GameName::Go => bail!("that game has no referee"),
    }
}
