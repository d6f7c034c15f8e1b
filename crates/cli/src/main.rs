//! Everything that needs no window.

// The print macros panic when their pipe is closed.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod arguments;
mod cli_game;
mod commands;
mod convert;
mod game_entry;
mod game_file;
mod games;
mod gtp;
mod input;
mod lan;
mod match_runner;
mod meet;
mod player;
mod replay;
mod solo;
mod stderr;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use shiziqi_play::{extension_of, read_game_bytes};
use shiziqi_rules::tour::Board;

use arguments::{Command, Conversion, StartOptions};
use games::{GAMES, doudizhu, gomoku, shiziqi, xiangqi};
use stderr::report;

fn main() -> ExitCode {
    match run(Command::of_this_process(), &mut io::stdout().lock()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has seen enough, as `head` does.
        Err(error) if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            report!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command, out: &mut dyn Write) -> Result<()> {
    match command {
        Command::Game(command) => command.choice().game.commands.run(command, out),
        Command::Convert(conversion) => convert(&conversion),
        Command::Cards { play, over } => doudizhu::cards(&play, over.as_deref(), out),
        Command::Join { address, network } => lan::join_any(GAMES, &address, &network, out),
        Command::Solve { census, board } => shiziqi::solve(census, board, out),
        Command::Explain { chinese, numbers, words } => shiziqi::explain(&words, chinese, numbers, out),
        Command::Fouls { diagram } => gomoku::fouls(&diagram, out),
        Command::Meet(command) => meet::run(command, out),
        Command::Tour { rows, columns, open } => solo::tour(Board { rows, columns, closed: !open }, out),
        Command::Make24 { all, hand } => solo::make24(&hand, all, out),
        Command::Ucci(options) => xiangqi::ucci::serve(options, out),
        Command::Gomocup(options) => gomoku::gomocup::serve(options, out),
    }
}

/// With no `--game`, the file's own format says which it is.
fn convert(Conversion { game, board, input, output }: &Conversion) -> Result<()> {
    let owner = || {
        let bytes = read_game_bytes(input).ok()?;
        GAMES.iter().copied().find(|game| game.commands.owns(&bytes, &extension_of(input)))
    };
    let game = game.or_else(owner).unwrap_or(GAMES[0]);
    game.commands.convert(StartOptions { board: *board, seed: None }, input, output)
}
