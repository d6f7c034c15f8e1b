use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use clap::{Args, Parser, ValueEnum, value_parser};
use shiziqi_rules::shiziqi::Board;

use crate::player::Player;

/// Shiziqi (石子棋) on the command line.
///
/// A POSITION is written like "wwwww/...../...../...../bbbbb b", and may be followed by " moves c1-c2 c5-c4".
/// If it is "-", each line of standard input is one, and gets one line in answer.
#[derive(Parser)]
#[command(name = "shiziqi-cli", version)]
pub enum Command {
    /// Count the sequences of so many moves.
    Perft {
        #[command(flatten)]
        game: GameChoice,
        /// Where to count from. By default, the start.
        #[arg(long)]
        position: Option<String>,
        #[arg(value_parser = value_parser!(u8).range(..=20))]
        depth: u8,
    },
    /// Print the move that a level plays, or "none" if the game is over.
    Best {
        #[command(flatten)]
        game: GameChoice,
        #[arg(long, help = Player::NAMES)]
        level: Player,
        #[command(flatten)]
        search: SearchOptions,
        #[arg(required = true)]
        position: Vec<String>,
    },
    /// Play A against B. Prints "forfeits N", then A's wins, draws and losses.
    Match {
        #[command(flatten)]
        game: GameChoice,
        #[arg(help = Player::NAMES)]
        a: Player,
        /// The other player, named in the same way.
        b: Player,
        /// How many games. Each opening is played with both colours, and 400 plies is a draw.
        #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=1_000_000))]
        games: usize,
        #[command(flatten)]
        search: SearchOptions,
        /// A file with an opening on each line: a POSITION, or moves from the start.
        #[arg(long, value_name = "FILE")]
        openings: Option<PathBuf>,
        /// The board of the default openings.
        #[arg(long, default_value = "standard", ignore_case = true, conflicts_with = "openings")]
        board: BoardName,
    },
    /// Print each game's result and final position, from a saved game or a move list.
    Replay {
        #[command(flatten)]
        game: GameChoice,
        file: PathBuf,
    },
    /// Build both boards' tables, if they are missing or damaged.
    Solve {
        /// Print the wins, draws and losses for each pair of stone counts.
        #[arg(long)]
        census: bool,
        /// Only this board. Without it, the census is the standard board's.
        #[arg(long, ignore_case = true)]
        board: Option<BoardName>,
    },
    /// Print a position, its value, and each legal move's value. Distances are in plies.
    #[command(alias = "analyze")]
    Analyse {
        #[arg(required = true)]
        position: Vec<String>,
    },
}

#[derive(Args)]
pub struct GameChoice {
    /// Which game.
    #[arg(long, default_value = "shiziqi", ignore_case = true)]
    game: GameName,
}

#[derive(Clone, Copy, ValueEnum)]
enum GameName {
    Shiziqi,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum BoardName {
    Standard,
    Small,
}

impl From<BoardName> for Board {
    fn from(name: BoardName) -> Self {
        match name {
            BoardName::Standard => Self::Standard,
            BoardName::Small => Self::Small,
        }
    }
}

#[derive(Args)]
pub struct SearchOptions {
    /// Master's time for a move, in milliseconds. The other levels do a fixed amount of work.
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=3_600_000))]
    pub ms: Option<u64>,
    /// Fixes the choice among equal moves, and a match's openings.
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many threads Master searches on.
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    threads: u16,
}

impl SearchOptions {
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| fastrand::u64(..))
    }

    pub fn threads(&self) -> NonZeroUsize {
        NonZeroUsize::new(self.threads.into()).unwrap_or(NonZeroUsize::MIN)
    }
}
