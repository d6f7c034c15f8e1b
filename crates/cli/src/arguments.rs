use std::ffi::OsString;
use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use shiziqi_ai::Strength;
use shiziqi_play::lan::Code;
use shiziqi_rules::gomoku::OpeningRule;
use shiziqi_rules::plain_text;
use shiziqi_rules::tour::NoTour;

use crate::game_entry::GameEntry;
use crate::games::GAMES;
use crate::player::Player;

/// Shiziqi (石子棋) and its fellow games on the command line.
///
/// A POSITION is written like "wwwww/...../...../...../bbbbb b", and may be followed by " moves c1-c2 c5-c4".
/// For five in a row it is a move list, like "h8i9j10". For Xiangqi it is a FEN, and its moves are like h2e2.
/// For Reversi it is 64 of X, O and - from a1 and then the side to move, or moves like f5d6c3.
/// For Go it is the rows from the top in b, w and ., joined by /, and the side to move; or moves like "D4 Q16".
/// If it is "-", each line of standard input is one, and gets one line in answer.
#[derive(Parser)]
#[command(name = "shiziqi-cli", version)]
pub enum Command {
    #[command(flatten)]
    Game(GameCommand),
    /// Write a file's games in the format of OUT's extension. What that format cannot hold is told on standard error.
    Convert(Conversion),
    /// Have a computer play one game in the room at this address. Prints the result, then the final POSITION.
    Join {
        /// An IPv4 or IPv6 address or a computer's name, with its port.
        #[arg(value_name = "ADDR:PORT")]
        address: String,
        #[command(flatten)]
        network: NetworkOptions,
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
    /// Print what the coach says of a Shiziqi move, and then the moves that it would show, starting with that one.
    Explain {
        /// Speak Chinese, and not English.
        #[arg(long)]
        chinese: bool,
        /// Add a third line, with the move's value in moves.
        #[arg(long)]
        numbers: bool,
        /// A POSITION, and then a move such as c2-c3.
        #[arg(required = true, num_args = 2.., value_name = "POSITION MOVE")]
        words: Vec<String>,
    },
    /// Print the points that Renju forbids to Black.
    Fouls {
        /// "black stones | white stones", or "-" for one such on each line of standard input.
        #[arg(required = true)]
        diagram: Vec<String>,
    },
    /// Print the kind of a Dou Dizhu play, or "illegal". With OVER, print whether PLAY beats it: "yes" or "no".
    Cards {
        /// Cards from 3 to 9, T, J, Q, K, A and 2, with s and b for the jokers, as in 55577.
        play: String,
        over: Option<String>,
    },
    /// The school meet: read a list of entries, pair a Swiss round, or rank the players.
    #[command(subcommand)]
    Meet(MeetCommand),
    /// Print a closed knight's tour, as each square's step number. If there is none, print "none" and tell why.
    Tour {
        #[arg(value_parser = side)]
        rows: usize,
        /// A board may have at most 4,000,000 squares.
        #[arg(value_parser = side)]
        columns: usize,
        /// A tour that does not come back to its start.
        #[arg(long)]
        open: bool,
    },
    /// Print a way to make 24 from four numbers, or "none".
    Make24 {
        /// Print every way that really differs, separated by tabs.
        #[arg(long)]
        all: bool,
        /// Four numbers from 1 to 13, or "-" for a hand on each line of standard input.
        #[arg(required = true, value_name = "A B C D")]
        hand: Vec<String>,
    },
    /// Speak the Gomocup protocol. A copy of this program whose name starts with "pbrain-" does so by itself.
    Gomocup(EngineOptions),
    /// Speak UCCI, for Xiangqi programs.
    Ucci(EngineOptions),
}

impl Command {
    pub fn of_this_process() -> Self {
        let mut words: Vec<OsString> = std::env::args_os().collect();
        let name = words.first().and_then(|path| Path::new(path).file_name()).unwrap_or_default();
        let names_a_command = words.get(1).and_then(|word| word.to_str()).is_some_and(Self::has_subcommand);
        if name.to_string_lossy().to_lowercase().starts_with("pbrain-") && !names_a_command {
            words.insert(1, "gomocup".into());
        } else if words.len() == 1
            && let Some(protocol) = crate::input::engine_protocol()
        {
            words.push(protocol.into());
        }
        Self::parse_from(words.into_iter().map(not_an_option))
    }
}

fn side(text: &str) -> Result<usize, String> {
    let side = plain_text(text).trim().parse().ok().filter(|&side| side > 0);
    side.ok_or(format!("a side is a whole number from 1, and {}", NoTour::TooLarge))
}

/// A board of Reversi often starts with dashes. A space before it keeps it from being taken for an option.
fn not_an_option(word: OsString) -> OsString {
    let is_a_board = |text: &&str| {
        text.get(..8).is_some_and(|row| row.starts_with('-') && row.chars().all(|c| "-XOxo*".contains(c)))
    };
    word.to_str().filter(is_a_board).map(|board| format!(" {board}").into()).unwrap_or(word)
}

#[derive(Subcommand)]
pub enum MeetCommand {
    /// Print each entrant's name, class and game, separated by tabs. Doubts are told on standard error.
    Entries {
        /// An xlsx, xls or CSV file, or cells separated by tabs.
        file: PathBuf,
    },
    /// Print the next Swiss round: the number of lines, then "first second" for each game, with 0 for the bye.
    Pair {
        /// If no pairing keeps the rule on sides, break it for as few players as can be.
        #[arg(long)]
        relax_sides: bool,
        #[arg(value_name = "FILE.trf")]
        file: PathBuf,
    },
    /// Print the standings with their tie-breaks, scored 2-1-0 and separated by tabs.
    Standings {
        #[arg(value_name = "FILE.trf")]
        file: PathBuf,
    },
}

/// The commands that take any game.
#[derive(Subcommand)]
pub enum GameCommand {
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
        /// How many games. Each opening is played with both colours, and 400 plies is a draw, or in Go 2,000.
        #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=1_000_000))]
        games: usize,
        #[command(flatten)]
        search: SearchOptions,
        /// A file with an opening on each line: a POSITION, moves from the start, or Gomocup's offsets.
        #[arg(long, value_name = "FILE")]
        openings: Option<PathBuf>,
    },
    /// Print a position and its exact value. For Shiziqi each legal move's value follows, with distances in plies, and
    /// for Reversi a best move.
    #[command(alias = "analyze")]
    Analyse {
        #[command(flatten)]
        game: GameChoice,
        #[command(flatten)]
        threads: Threads,
        #[arg(required = true)]
        position: Vec<String>,
    },
    /// Speak GTP 2, for Go and Reversi programs.
    Gtp {
        #[command(flatten)]
        game: GameChoice,
        /// A step from 1 to 20, or beginner, easy, medium, hard or master.
        #[arg(long, default_value = "master")]
        level: Strength,
        #[command(flatten)]
        search: SearchOptions,
    },
    /// Print each game's result and final position, from a saved game, another program's file, or a folder of them.
    Replay {
        #[command(flatten)]
        game: GameChoice,
        /// Also print the number of moves in all of each game's variations.
        #[arg(long)]
        nodes: bool,
        file: PathBuf,
    },
    /// Open a room, and have a computer play one game there, moving first. Prints the result, then the final POSITION.
    Host {
        #[command(flatten)]
        game: GameChoice,
        /// Where to listen. The room is announced, unless this is a loopback address. [::] takes IPv4 too.
        #[arg(long, value_name = "ADDR:PORT")]
        bind: SocketAddr,
        /// Each side's time for the whole game, or 0 for no clock.
        #[arg(long, value_name = "N", default_value_t = 0)]
        minutes: u16,
        /// How many guests to wait for, in a game for more than two. Computers take the other seats.
        #[arg(long, value_name = "N", default_value_t = 1)]
        guests: usize,
        #[command(flatten)]
        network: NetworkOptions,
    },
}

impl GameCommand {
    pub fn start_options(&self) -> StartOptions {
        let seed = match self {
            Self::Host { network, .. } => network.search.seed,
            _ => None,
        };
        StartOptions { board: self.choice().board, seed }
    }

    pub fn choice(&self) -> GameChoice {
        let (Self::Perft { game, .. }
        | Self::Best { game, .. }
        | Self::Match { game, .. }
        | Self::Analyse { game, .. }
        | Self::Gtp { game, .. }
        | Self::Replay { game, .. }
        | Self::Host { game, .. }) = self;
        *game
    }
}

#[derive(Args, Clone, Copy)]
pub struct GameChoice {
    /// Which game.
    #[arg(long, default_value = GAMES[0].name, ignore_case = true)]
    pub game: GameEntry,
    /// Which board, where a position or a file does not say.
    #[arg(long, default_value = "standard", ignore_case = true)]
    pub board: BoardName,
    /// Five in a row's opening rule, where a position does not say. swap3-n is the Chinese one.
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = opening_rules())]
    pub opening_rule: Option<OpeningRule>,
}

fn opening_rules() -> impl TypedValueParser<Value = OpeningRule> {
    let names = PossibleValuesParser::new(OpeningRule::ALL.iter().map(|rule| rule.word()));
    names.try_map(|name| OpeningRule::named(&name.to_lowercase()).ok_or("there is no such rule"))
}

#[derive(Args)]
pub struct Conversion {
    /// Which game. By default, the one that IN's format belongs to.
    #[arg(long, ignore_case = true)]
    pub game: Option<GameEntry>,
    /// Which board, where IN does not say.
    #[arg(long, default_value = "standard", ignore_case = true)]
    pub board: BoardName,
    /// A file of games, or a folder of them.
    #[arg(value_name = "IN")]
    pub input: PathBuf,
    /// It ends in .shiziqi or .txt; for Xiangqi also .pgn or .xqf; for five in a row also .sgf, .lib or .psq;
    /// for Reversi also .ggf or .sgf. For Go it ends in .shiziqi or .sgf.
    #[arg(value_name = "OUT")]
    pub output: PathBuf,
}

impl ValueEnum for GameEntry {
    fn value_variants<'a>() -> &'a [Self] {
        GAMES
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.possible_value())
    }
}

/// What a game's start is made from.
#[derive(Clone, Copy)]
pub struct StartOptions {
    pub board: BoardName,
    /// The seed that `host` shuffles cards with, if it was given one.
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum BoardName {
    Standard,
    /// Shiziqi with four stones a side.
    Small,
    /// Five in a row's 20×20.
    Large,
    /// Go on 9×9, which small also means.
    #[value(name = "9", alias = "9x9")]
    Nine,
    /// Go on 13×13.
    #[value(name = "13", alias = "13x13")]
    Thirteen,
    /// Go on 19×19, which is its standard board.
    #[value(name = "19", alias = "19x19")]
    Nineteen,
}

/// How a computer takes part in a network game.
#[derive(Args)]
pub struct NetworkOptions {
    /// The room code. Run again with the same address and code, a command takes up its unfinished game.
    #[arg(long, value_name = "C")]
    pub code: Code,
    #[arg(long, help = Player::NAMES)]
    pub level: Player,
    /// The name that the other player sees.
    #[arg(long, default_value = "shiziqi-cli")]
    pub name: String,
    /// Give up once the other player has not been there for so long.
    #[arg(long, value_name = "SECONDS", default_value_t = 300)]
    pub patience: u32,
    #[command(flatten)]
    pub search: SearchOptions,
}

#[derive(Args)]
pub struct SearchOptions {
    /// Master's and an outside engine's time for a move, in milliseconds. Steps and other levels do a fixed amount of work.
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=3_600_000))]
    ms: Option<u64>,
    /// An outside engine's time for a move, if it is not to be the same as Master's.
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=3_600_000))]
    engine_ms: Option<u64>,
    /// Fixes the choice among equal moves, and a match's openings.
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Args, Clone, Copy)]
pub struct EngineOptions {
    /// A step from 1 to 20, or beginner, easy, medium, hard or master.
    #[arg(long, default_value = "master")]
    pub level: Strength,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args, Clone, Copy)]
pub struct Threads {
    /// How many threads Master, or Reversi's solver, searches on.
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    threads: u16,
}

impl Threads {
    pub fn count(self) -> NonZeroUsize {
        NonZeroUsize::new(self.threads.into()).unwrap_or(NonZeroUsize::MIN)
    }
}

impl SearchOptions {
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| fastrand::u64(..))
    }

    pub fn time(&self) -> Option<Duration> {
        self.ms.map(Duration::from_millis)
    }

    pub fn engine_time(&self) -> Option<Duration> {
        self.engine_ms.or(self.ms).map(Duration::from_millis)
    }

    pub fn threads(&self) -> NonZeroUsize {
        self.threads.count()
    }

    /// Gives a computer `--ms`, if that was set, through its own `with_time`.
    pub fn apply_time<C>(&self, computer: C, with_time: fn(C, Duration) -> C) -> C {
        match self.time() {
            Some(time) => with_time(computer, time),
            None => computer,
        }
    }
}
