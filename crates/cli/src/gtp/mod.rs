//! The server's end of the Go Text Protocol, version 2: its lines, and the commands that are the same for every game.

mod clocks;

use std::io::Write;

use anyhow::{Context, Result, anyhow, bail};
use shiziqi_rules::{Side, plain_text};

use crate::input::Lines;
pub use clocks::Clocks;

pub const SYNTAX_ERROR: &str = "syntax error";

const GENERAL_COMMANDS: [&str; 6] = ["protocol_version", "name", "version", "known_command", "list_commands", "quit"];

pub trait GtpGame {
    const COMMANDS: &[&str];

    /// Carries out one of [`Self::COMMANDS`], and returns the reply. A command that fails changes nothing.
    fn execute(&mut self, command: &str, arguments: &[&str]) -> Result<String>;
}

/// Answers standard input until it ends, or says `quit`.
pub fn serve<G: GtpGame>(mut game: G, out: &mut dyn Write) -> Result<()> {
    for line in Lines::of_standard_input() {
        let line = match line {
            Ok(line) => plain_text(line.split('#').next().unwrap_or_default()),
            Err(cause) => {
                reply("", Err(cause), out)?;
                continue;
            }
        };
        let words: Vec<&str> =
            line.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()).collect();
        let (id, words) = match words[..] {
            [] => continue,
            [id, ref rest @ ..] if id.bytes().all(|byte| byte.is_ascii_digit()) => (id, rest),
            _ => ("", &words[..]),
        };
        reply(id, answer(&mut game, words), out)?;
        if words.first() == Some(&"quit") {
            break;
        }
    }
    Ok(())
}

fn answer<G: GtpGame>(game: &mut G, words: &[&str]) -> Result<String> {
    let commands = [&GENERAL_COMMANDS, G::COMMANDS].concat();
    match words {
        ["protocol_version", ..] => Ok("2".into()),
        ["name", ..] => Ok("Shiziqi".into()),
        ["version", ..] => Ok(env!("CARGO_PKG_VERSION").into()),
        ["known_command", rest @ ..] => Ok(rest.first().is_some_and(|name| commands.contains(name)).to_string()),
        ["list_commands", ..] => Ok(commands.join("\n")),
        ["quit", ..] => Ok(String::new()),
        [command, arguments @ ..] if commands.contains(command) => game.execute(command, arguments),
        _ => Err(anyhow!("unknown command")),
    }
}

fn reply(id: &str, answer: Result<String>, out: &mut dyn Write) -> Result<()> {
    match answer {
        Ok(text) => writeln!(out, "={id} {text}\n")?,
        Err(cause) => writeln!(out, "?{id} {cause}\n")?,
    }
    Ok(out.flush()?)
}

pub fn side(colour: &str) -> Result<Side> {
    match colour {
        "b" | "black" => Ok(Side::Black),
        "w" | "white" => Ok(Side::White),
        _ => bail!(SYNTAX_ERROR),
    }
}

pub fn number(text: &str) -> Result<u32> {
    text.parse().context(SYNTAX_ERROR)
}
