//! Shiziqi on the command line.

mod openings;
mod tables;

use std::io::Write;

use anyhow::{Result, bail};
use fastrand::Rng;
use shiziqi_ai::Opponent;
use shiziqi_ai::shiziqi::{CensusRow, Computer, StoneCounter};
use shiziqi_rules::plain_text;
use shiziqi_rules::shiziqi::{Board, Position, Shiziqi, Side, perft};

use crate::arguments::{BoardName, SearchOptions};
use crate::game::CliGame;
use crate::input;
use crate::player::Player;
use tables::Tables;

pub fn start(board: BoardName) -> Result<Shiziqi> {
    Ok(Shiziqi::new(Position::start(board_named(board)?, Side::Black)))
}

fn board_named(name: BoardName) -> Result<Board> {
    match name {
        BoardName::Standard => Ok(Board::Standard),
        BoardName::Small => Ok(Board::Small),
        BoardName::Large => bail!("Shiziqi's boards are standard and small"),
    }
}

pub fn solve(census: bool, board: Option<BoardName>, out: &mut impl Write) -> Result<()> {
    let (tables, board) = (Tables::new(), board.map(board_named).transpose()?);
    if board.is_none() {
        tables.build(Board::Small)?;
    }
    let table = tables.build(board.unwrap_or(Board::Standard))?;
    if census {
        writeln!(out, "{}", CensusRow::HEADING)?;
        table.load()?.census().iter().try_for_each(|row| writeln!(out, "{row}"))?;
    }
    Ok(())
}

pub fn analyse(position: &[String], out: &mut impl Write) -> Result<()> {
    let tables = Tables::new();
    input::answer_each(&start(BoardName::Standard)?, position, out, |game| tables.analyse(game))
}

impl CliGame for Shiziqi {
    fn read(&self, text: &str) -> Result<Self> {
        Ok(text.parse()?)
    }

    fn read_opening(&self, line: &str) -> Result<Self> {
        if plain_text(line).contains('/') {
            self.read(line)
        } else {
            self.read(&format!("{} moves {line}", self.position()))
        }
    }

    fn is_aside(line: &str, on_top: bool) -> bool {
        let is_rank = |word: &str| word.len() >= 4 && word.chars().all(|c| "bw.".contains(c));
        let is_move = |word: &[u8]| matches!(word, [b'a'..=b'z', b'0'..=b'9', b'-' | b'a'..=b'e', ..]);
        line.trim().is_empty() || input::is_remark(line, on_top, |word| is_rank(word) || is_move(word.as_bytes()))
    }

    fn position_text(&self) -> String {
        self.position().to_string()
    }

    fn perft(&self, depth: u8) -> u64 {
        perft(&self.position(), depth.into())
    }

    fn opponent(player: &Player, options: &SearchOptions) -> Result<Box<dyn Opponent<Self>>> {
        Ok(match *player {
            Player::Perfect => Box::new(Tables::new()),
            Player::Level(level) => {
                let computer = Computer::new(level).with_threads(options.threads());
                Box::new(options.time().map_or(computer, |time| computer.with_time(time)))
            }
            Player::StoneCounter { plies } => Box::new(StoneCounter::new(plies)),
            ref other => bail!("{}", other.own_game()),
        })
    }

    fn even_openings(&self, wanted: usize, rng: &mut Rng) -> Vec<Self> {
        openings::even_ones(self.position().board(), wanted, rng)
    }
}
