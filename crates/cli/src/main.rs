//! Everything that needs no window.

mod arguments;
mod doudizhu;
mod duel;
mod game;
mod gomoku;
mod input;
mod lan;
mod player;
mod shiziqi;
mod xiangqi;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use shiziqi_rules::Notation;
use shiziqi_rules::doudizhu::Deal;
use shiziqi_rules::gomoku::{Gomoku, Rule};
use shiziqi_rules::shiziqi::Shiziqi;
use shiziqi_rules::xiangqi::Xiangqi;

use arguments::{Attendance, Command, GameChoice, GameName};

fn main() -> ExitCode {
    match run(Command::of_this_process(), &mut io::stdout().lock()) {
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
        Command::Play(play) => match play.choice() {
            GameChoice { game: GameName::Shiziqi, board } => game::run(&shiziqi::start(board)?, play, out),
            GameChoice { game: GameName::Gomoku, board } => {
                game::run(&gomoku::start(Rule::Freestyle, board)?, play, out)
            }
            GameChoice { game: GameName::Standard, board } => {
                game::run(&gomoku::start(Rule::Standard, board)?, play, out)
            }
            GameChoice { game: GameName::Renju, board } => game::run(&gomoku::start(Rule::Renju, board)?, play, out),
            GameChoice { game: GameName::Xiangqi, board } => game::run(&xiangqi::start(board)?, play, out),
            GameChoice { game: GameName::Doudizhu, board } => {
                game::run(&doudizhu::start(board, play.shuffling_seed())?, play, out)
            }
        },
        Command::Cards { play, over } => doudizhu::cards(&play, over.as_deref(), out),
        Command::Join { address, attendance } => match join(&address, &attendance, true, out) {
            joined if lan::was_stale(&joined) => join(&address, &attendance, false, out),
            joined => joined,
        },
        Command::Solve { census, board } => shiziqi::solve(census, board, out),
        Command::Analyse { position } => shiziqi::analyse(&position, out),
        Command::Fouls { diagram } => gomoku::fouls(&diagram, out),
        Command::Ucci { level, threads } => xiangqi::ucci::serve(level, threads.count(), out),
        Command::Gomocup { level, threads } => gomoku::gomocup::serve(level, threads.count(), out),
    }
}

/// The host says which game it is.
fn join(address: &str, how: &Attendance, may_resume: bool, out: &mut impl Write) -> Result<()> {
    let ticket = lan::ticket(address, &[Shiziqi::NAME, Gomoku::NAME, Xiangqi::NAME, Deal::NAME], how, may_resume)?;
    match ticket.game() {
        Shiziqi::NAME => lan::join::<Shiziqi>(ticket, how, out),
        Gomoku::NAME => lan::join::<Gomoku>(ticket, how, out),
        Xiangqi::NAME => lan::join::<Xiangqi>(ticket, how, out),
        Deal::NAME => lan::join::<Deal>(ticket, how, out),
        other => bail!("this version has no game called {other:?}"),
    }
}
