//! Where each game's measured games begin.

use anyhow::Result;
use fastrand::Rng;
use shiziqi_ai::openings;
use shiziqi_ai::tuning::HasSteps;
use shiziqi_rules::Notation;
use shiziqi_rules::go::{self, Go};
use shiziqi_rules::gomoku::{self, Gomoku, Rule};
use shiziqi_rules::reversi::Reversi;
use shiziqi_rules::shiziqi::{Board, Position, Shiziqi, Side};
use shiziqi_rules::tictactoe::TicTacToe;
use shiziqi_rules::xiangqi::Xiangqi;

pub trait LadderGame: HasSteps + Notation {
    /// The openings of a match. By default a game has one kind.
    fn openings(wanted: usize, rng: &mut Rng) -> Vec<Self>;

    /// The openings of a match whose stronger side is `step`, if draws call for others there.
    fn unbalanced_openings(_step: usize) -> Result<Option<Vec<Self>>> {
        Ok(None)
    }
}

/// Above this step, most games from Shiziqi's start are drawn.
const LAST_STEP_FROM_THE_START: usize = 18;

impl LadderGame for Shiziqi {
    fn openings(_: usize, _: &mut Rng) -> Vec<Self> {
        vec![Shiziqi::new(Position::start(Board::Standard, Side::Black))]
    }

    fn unbalanced_openings(step: usize) -> Result<Option<Vec<Self>>> {
        if step <= LAST_STEP_FROM_THE_START {
            return Ok(None);
        }
        let lines = include_str!("../../shiziqi-unbalanced.txt").lines().filter(|line| !line.starts_with('#'));
        Ok(Some(lines.map(str::parse).collect::<Result<_, _>>()?))
    }
}

impl LadderGame for Gomoku {
    fn openings(wanted: usize, rng: &mut Rng) -> Vec<Self> {
        openings::for_gomoku(&Gomoku::new(Rule::Freestyle, gomoku::Board::Standard), wanted, rng)
    }
}

impl LadderGame for Xiangqi {
    fn openings(wanted: usize, rng: &mut Rng) -> Vec<Self> {
        openings::for_xiangqi(&Xiangqi::default(), wanted, rng)
    }
}

impl LadderGame for TicTacToe {
    fn openings(_: usize, _: &mut Rng) -> Vec<Self> {
        vec![TicTacToe::default()]
    }
}

impl LadderGame for Reversi {
    fn openings(wanted: usize, rng: &mut Rng) -> Vec<Self> {
        openings::for_reversi(wanted, rng)
    }
}

impl LadderGame for Go {
    fn openings(_: usize, _: &mut Rng) -> Vec<Self> {
        vec![Go::new(go::Position::empty(9), go::Rules::default())]
    }
}
