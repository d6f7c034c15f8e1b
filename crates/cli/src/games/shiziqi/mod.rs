//! Shiziqi on the command line.

mod explain;
mod tablebases;

use std::io::Write;

use anyhow::{Result, bail};
use fastrand::Rng;
use shiziqi_ai::shiziqi::{CensusRow, Computer, StoneCounter};
use shiziqi_ai::{Opponent, Strength, openings};
use shiziqi_rules::plain_text;
use shiziqi_rules::shiziqi::{Board, Position, Shiziqi, Side, perft};

use crate::arguments::{BoardName, SearchOptions, StartOptions, Threads};
use crate::cli_game::CliGame;
use crate::input;
use crate::player::Player;
pub use explain::explain;
use tablebases::Tablebases;

pub fn start(options: StartOptions) -> Result<Shiziqi> {
    Ok(Shiziqi::new(Position::start(board_named(options.board)?, Side::Black)))
}

fn board_named(name: BoardName) -> Result<Board> {
    match name {
        BoardName::Standard => Ok(Board::Standard),
        BoardName::Small => Ok(Board::Small),
        _ => bail!("Shiziqi's boards are standard and small"),
    }
}

pub fn solve(census: bool, board: Option<BoardName>, out: &mut dyn Write) -> Result<()> {
    let tablebases = Tablebases::new();
    let board = board.map(board_named).transpose()?;
    if board.is_none() {
        tablebases.build(Board::Small)?;
    }
    let tablebase = tablebases.build(board.unwrap_or(Board::Standard))?;
    if census {
        writeln!(out, "{}", CensusRow::HEADING)?;
        for row in tablebase.load()?.census() {
            writeln!(out, "{row}")?;
        }
    }
    Ok(())
}

impl CliGame for Shiziqi {
    fn computer(strength: Strength, options: &SearchOptions) -> Box<dyn Opponent<Self>> {
        Box::new(options.apply_time(Computer::of(strength).with_threads(options.threads()), Computer::with_time))
    }

    fn other_player(player: &Player, _: &SearchOptions) -> Result<Box<dyn Opponent<Self>>> {
        match player {
            Player::Perfect => Ok(Box::new(Tablebases::new())),
            Player::StoneCounter { plies } => Ok(Box::new(StoneCounter::new(*plies))),
            other => bail!(other.refusal()),
        }
    }

    fn analyse(&self, positions: &[String], _: Threads, out: &mut dyn Write) -> Result<()> {
        let tablebases = Tablebases::new();
        input::answer_each(self, positions, out, |game| tablebases.analyse(game))
    }

    fn read_opening(&self, line: &str) -> Result<Self> {
        if plain_text(line).contains('/') {
            self.read(line)
        } else {
            self.read(&format!("{} moves {line}", self.position()))
        }
    }

    fn is_skipped(&self, line: &str, is_first: bool) -> bool {
        let is_rank = |word: &str| word.len() >= 4 && word.chars().all(|c| "bw.".contains(c));
        let is_move = |word: &[u8]| matches!(word, [b'a'..=b'z', b'0'..=b'9', b'-' | b'a'..=b'e', ..]);
        line.trim().is_empty()
            || input::is_comment_or_title(line, is_first, |word| is_rank(word) || is_move(word.as_bytes()))
    }

    fn perft(&self, depth: u8) -> u64 {
        perft(&self.position(), depth.into())
    }

    fn openings(&self, wanted: usize, rng: &mut Rng) -> Vec<Self> {
        openings::for_shiziqi(self, wanted, rng)
    }
}
