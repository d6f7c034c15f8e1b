//! Everything that needs no window.

mod arguments;
mod cli_game;
mod games;
mod input;
mod lan;
mod match_runner;
mod player;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use shiziqi_rules::Notation;
use shiziqi_rules::doudizhu::Deal;
use shiziqi_rules::gomoku::{Gomoku, Rule};
use shiziqi_rules::shiziqi::Shiziqi;
use shiziqi_rules::xiangqi::Xiangqi;

use arguments::{Command, GameChoice, GameName, NetworkOptions};
use games::{doudizhu, gomoku, shiziqi, xiangqi};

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
        Command::GameCommand(play) => match play.choice() {
            GameChoice { game: GameName::Shiziqi, board } => cli_game::run(&shiziqi::start(board)?, play, out),
            GameChoice { game: GameName::Gomoku, board } => {
                cli_game::run(&gomoku::start(Rule::Freestyle, board)?, play, out)
            }
            GameChoice { game: GameName::Standard, board } => {
                cli_game::run(&gomoku::start(Rule::Standard, board)?, play, out)
            }
            GameChoice { game: GameName::Renju, board } => {
                cli_game::run(&gomoku::start(Rule::Renju, board)?, play, out)
            }
            GameChoice { game: GameName::Xiangqi, board } => cli_game::run(&xiangqi::start(board)?, play, out),
            GameChoice { game: GameName::Doudizhu, board } => {
                cli_game::run(&doudizhu::start(board, play.shuffling_seed())?, play, out)
            }
        },
        Command::Cards { play, over } => doudizhu::cards(&play, over.as_deref(), out),
        Command::Join { address, network } => match join(&address, &network, true, out) {
            joined if lan::was_stale(&joined) => join(&address, &network, false, out),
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
fn join(address: &str, options: &NetworkOptions, may_resume: bool, out: &mut impl Write) -> Result<()> {
    let ticket = lan::ticket(address, &[Shiziqi::NAME, Gomoku::NAME, Xiangqi::NAME, Deal::NAME], options, may_resume)?;
    match ticket.game() {
        Shiziqi::NAME => lan::join::<Shiziqi>(ticket, options, out),
        Gomoku::NAME => lan::join::<Gomoku>(ticket, options, out),
        Xiangqi::NAME => lan::join::<Xiangqi>(ticket, options, out),
        Deal::NAME => lan::join::<Deal>(ticket, options, out),
        other => bail!("this version has no game called {other:?}"),
    }
}
