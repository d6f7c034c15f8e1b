//! Shiziqi on the command line.

mod openings;
mod tablebases;

use std::io::Write;

use anyhow::{Result, bail};
use fastrand::Rng;
use shiziqi_ai::Opponent;
use shiziqi_ai::shiziqi::{CensusRow, Computer, StoneCounter};
use shiziqi_rules::plain_text;
use shiziqi_rules::shiziqi::{Board, Position, Shiziqi, Side, perft};

use crate::arguments::{BoardName, SearchOptions};
use crate::cli_game::CliGame;
use crate::input;
use crate::player::Player;
use tablebases::Tablebases;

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

pub fn analyse(position: &[String], out: &mut impl Write) -> Result<()> {
    let tablebases = Tablebases::new();
    input::answer_each(&start(BoardName::Standard)?, position, out, |game| tablebases.analyse(game))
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

    fn is_skipped(line: &str, is_first: bool) -> bool {
        let is_rank = |word: &str| word.len() >= 4 && word.chars().all(|c| "bw.".contains(c));
        let is_move = |word: &[u8]| matches!(word, [b'a'..=b'z', b'0'..=b'9', b'-' | b'a'..=b'e', ..]);
        line.trim().is_empty()
            || input::is_comment_or_title(line, is_first, |word| is_rank(word) || is_move(word.as_bytes()))
    }

    fn position_text(&self) -> String {
        self.position().to_string()
    }

    fn perft(&self, depth: u8) -> u64 {
        perft(&self.position(), depth.into())
    }

    fn opponent(player: &Player, options: &SearchOptions) -> Result<Box<dyn Opponent<Self>>> {
        Ok(match *player {
            Player::Perfect => Box::new(Tablebases::new()),
            Player::Level(level) => {
                let computer = Computer::new(level).with_threads(options.threads());
                Box::new(options.time().map_or(computer, |time| computer.with_time(time)))
            }
            Player::StoneCounter { plies } => Box::new(StoneCounter::new(plies)),
            ref other => bail!("{}", other.refusal()),
        })
    }

    fn openings(&self, wanted: usize, rng: &mut Rng) -> Vec<Self> {
        openings::even_ones(self.position().board(), wanted, rng)
    }
}
