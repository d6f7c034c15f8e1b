//! Everything that needs no window.

mod arguments;
mod duel;
mod input;
mod openings;
mod player;
mod tables;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use shiziqi_ai::shiziqi::CensusRow;
use shiziqi_ai::{NoChoice, Stop};
use shiziqi_play::{read_records, read_text};
use shiziqi_rules::shiziqi::{Board, Position, Shiziqi, Side, perft};

use arguments::Command;
use tables::Tables;

fn main() -> ExitCode {
    match run(Command::parse(), &mut io::stdout().lock()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has seen enough, as `head` does.
        Err(error) if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command, out: &mut impl Write) -> Result<()> {
    match command {
        Command::Perft { position, depth, .. } => {
            let start = Position::start(Board::Standard, Side::Black).to_string();
            input::answer_each(&[position.unwrap_or(start)], out, |game| Ok(perft(&game.position(), depth.into())))
        }
        Command::Best { level, search, position, .. } => {
            let (opponent, seed) = (level.opponent(&search), search.seed());
            input::answer_each(&position, out, |game| match opponent.choose(game, seed, &Stop::new()) {
                Ok(step) => Ok(step.to_string()),
                Err(NoChoice::GameOver) => Ok("none".into()),
                Err(cause) => Err(cause.into()),
            })
        }
        Command::Match { a, b, games, search, openings, board, .. } => {
            let mut rng = fastrand::Rng::with_seed(search.seed.unwrap_or(0));
            let openings = match openings {
                Some(file) => openings::read(&file)?,
                None => openings::even_ones(board.into(), games.div_ceil(2), &mut rng),
            };
            let tally = duel::play([&*a.opponent(&search), &*b.opponent(&search)], &openings, games, &mut rng);
            Ok(writeln!(out, "{tally}")?)
        }
        Command::Replay { file, .. } => {
            let records = read_text(&file).map_err(Into::into).and_then(|text| read_records::<Shiziqi>(&text));
            for record in records.with_context(|| format!("cannot replay {}", file.display()))? {
                let score = record.score().map_or("*".into(), |score| score.to_string());
                writeln!(out, "{score}\n{}", record.game().position())?;
            }
            Ok(())
        }
        Command::Solve { census, board } => {
            let (tables, board) = (Tables::new(), board.map(Board::from));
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
        Command::Analyse { position } => {
            let tables = Tables::new();
            input::answer_each(&position, out, |game| tables.analyse(game))
        }
    }
}
