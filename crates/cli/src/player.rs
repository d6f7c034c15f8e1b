use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, bail};
use shiziqi_ai::{Opponent, Strength};
use shiziqi_rules::{Game, plain_text};

use crate::arguments::SearchOptions;

const MAX_COUNTER_PLIES: u8 = 12;
const ENGINE_TIME: Duration = Duration::from_secs(1);

/// Who plays, as the command line names them.
#[derive(Clone)]
pub enum Player {
    Computer(Strength),
    Perfect,
    Lowest,
    StoneCounter {
        plies: u8,
    },
    /// A program and its arguments.
    Engine(Vec<String>),
}

impl Player {
    pub const NAMES: &str = "a step from 1 to 20, or beginner, easy, medium, hard or master; \
        for Shiziqi also perfect, or counter:N for an N-ply stone counter; for five in a row, Xiangqi, Reversi and Go also engine:COMMAND; \
        for Dou Dizhu a step, beginner, medium, master, or lowest for the lowest legal play";

    /// Why a game that has no such player refuses it.
    pub fn refusal(&self) -> &'static str {
        match self {
            Self::Lowest => "lowest plays only Dou Dizhu",
            Self::Engine(_) => "outside engines play only five in a row, Xiangqi, Reversi and Go",
            _ => "perfect and counter:N play only Shiziqi",
        }
    }

    /// The external engine that this player names. `new` takes the program, its arguments and its time for a move.
    pub fn external_engine<'a, G: Game, Engine: Opponent<G> + 'static>(
        &'a self,
        options: &SearchOptions,
        new: fn(&'a String, &'a [String], Duration) -> Engine,
    ) -> anyhow::Result<Box<dyn Opponent<G>>> {
        let Self::Engine(command) = self else { bail!(self.refusal()) };
        let (program, arguments) = command.split_first().context("engine: needs a command")?;
        Ok(Box::new(new(program, arguments, options.engine_time().unwrap_or(ENGINE_TIME))))
    }
}

/// A path to a program is taken whole, spaces and all. Anything else is split into words, and no shell sees it.
fn words_of(command: &str) -> Result<Vec<String>, String> {
    if Path::new(command).is_file() {
        return Ok(vec![command.into()]);
    }
    let escaped = if cfg!(windows) { command.replace('\\', "\\\\") } else { command.into() };
    shlex::split(&escaped).ok_or_else(|| "the engine's command has a quotation mark that is not closed".into())
}

impl FromStr for Player {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        if let Some((_, command)) = name.split_once(':').filter(|(kind, _)| kind.eq_ignore_ascii_case("engine")) {
            return words_of(command).map(Self::Engine);
        }
        match plain_text(name).trim().strip_prefix("counter:") {
            Some(plies) => match plies.parse() {
                Ok(plies @ 1..=MAX_COUNTER_PLIES) => Ok(Self::StoneCounter { plies }),
                _ => Err(format!("a stone counter looks 1 to {MAX_COUNTER_PLIES} plies ahead")),
            },
            None if plain_text(name).trim() == "perfect" => Ok(Self::Perfect),
            None if plain_text(name).trim() == "lowest" => Ok(Self::Lowest),
            None => name.parse().map(Self::Computer).map_err(|_| format!("a level is {}", Self::NAMES)),
        }
    }
}
