//! Games in files: move lists, SGF, Piskvork's `.psq`, RenLib, `.pos`, RenjuNet's database and the contest's C5.

mod c5;
mod move_list;
mod pos;
mod psq;
mod renlib;
mod rif;
mod sgf;
mod stones;

use std::str::FromStr;

use super::{Action, Board, Gomoku, MoveError, Rule, Seat, diagram};
use crate::draft::within_limits;
use crate::formats::sgf::{Ownership, opens_with_reversi};
use crate::formats::{MAX_DEPTH, brackets, main_lines, opening};
use crate::notation::all_games;
use crate::text::unix_line_ends;
use crate::{
    Content, FormatError, GameTree, Notation, ParsedCollection, ParsedGame, ParsedTree, Score, TreeCollection,
    TreeGame, Writer, WrittenFile, plain_text,
};
pub use psq::write_psq;
pub use sgf::write_sgf;

/// Why a text is not a game of five in a row.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameTextError {
    /// The text holds no game.
    #[error("it holds no game")]
    Empty,
    /// A move cannot be played.
    #[error("move {number}, {text:?}, cannot be played: {reason}")]
    Move {
        /// The move's number, from 1.
        number: usize,
        /// The start of the move's text.
        text: String,
        /// Why the move was refused.
        reason: MoveError,
    },
    /// A move number does not fit the count of the moves before it.
    #[error("a move is missing or extra before the number {number}")]
    Misnumbered {
        /// The number as it is written.
        number: usize,
    },
    /// Something looks like a move, but is mistyped or stands among other text.
    #[error("{text:?} looks like a move, but is mistyped or stands among other text")]
    StrayMove {
        /// The start of what looks like a move.
        text: String,
    },
    /// The colours do not alternate from Black.
    #[error("move {number} has the same colour as the move before, or White moves first")]
    OutOfTurn {
        /// The number of the first move that is out of turn.
        number: usize,
    },
    /// The game is on a board of this size, which is not played.
    #[error("its board is {0}, and only 15x15 and 20x20 are played")]
    Size(String),
    /// The brackets of an SGF text do not match.
    #[error("its brackets do not match")]
    Brackets,
    /// The variations are nested too deeply.
    #[error("its variations are nested more than {most} deep")]
    TooDeep {
        /// The deepest nesting that is read.
        most: usize,
    },
    /// The text holds too many games.
    #[error("it holds more than {most} games")]
    TooManyGames {
        /// The most games that are read.
        most: usize,
    },
    /// A line has too many moves, which takes passes.
    #[error("it has more than {most} moves")]
    TooLong {
        /// The most moves that are read.
        most: usize,
    },
    /// Another program's file cannot be read.
    #[error(transparent)]
    Format(#[from] FormatError),
}

/// The formats of text that only this game has.
#[derive(Clone, Copy)]
enum TextFormat {
    Sgf,
    Psq,
    C5,
    /// With the byte at which its XML begins.
    Rif(usize),
    /// A move list that we wrote, whatever its notes may look like.
    OwnList,
}

impl TextFormat {
    /// Of several formats' marks the first decides, since a later one may be part of a note.
    fn of(text: &str) -> Option<Self> {
        let plain = plain_text(opening(text));
        let marks = [
            brackets::is_headed_by::<Gomoku>(text).then_some((0, Self::OwnList)),
            sgf::start_of(&plain).map(|at| (at, Self::Sgf)),
            c5::start_of(&plain).map(|at| (at, Self::C5)),
            rif::start_of(&plain).and_then(|at| Some((at, Self::Rif(rif::start_of(text)?)))),
        ];
        let first = marks.into_iter().flatten().min_by_key(|&(at, _)| at).map(|(_, format)| format);
        first.or_else(|| psq::is_psq(&plain).then_some(Self::Psq))
    }
}

/// A game that is still being read.
struct GameBuilder {
    parsed: ParsedGame<Gomoku>,
    now: Gomoku,
}

impl GameBuilder {
    fn new(start: Gomoku) -> Self {
        Self { now: start.clone(), parsed: ParsedGame::new(start) }
    }

    /// Adds a move. `action` is the result of parsing `text`.
    fn play(&mut self, text: &str, action: Result<Action, MoveError>) -> Result<(), GameTextError> {
        let number = self.parsed.actions.len() + 1;
        let refused = |reason| stones::refusal(number, text, reason);
        let action = action.map_err(refused)?;
        self.now.play_on(action).map_err(refused)?;
        self.parsed.actions.push(action);
        Ok(())
    }

    /// Ends the game with the score that its text states, if any.
    fn finish(self, score: Option<Score>) -> ParsedGame<Gomoku> {
        ParsedGame { score, ..self.parsed }
    }
}

/// Reads a board's size, such as `15`, `15x15` or `15:15`.
fn board_named(size: &str) -> Result<Board, GameTextError> {
    let (width, height) = size.split_once(['x', ':']).unwrap_or((size, size));
    let is_square = width.trim() == height.trim();
    let board = if is_square { width.trim().parse().ok().and_then(Board::of_size) } else { None };
    board.ok_or_else(|| GameTextError::Size(format!("{width:.8}x{height:.8}")))
}

fn rule_named(name: &str) -> Option<Rule> {
    Rule::ALL.into_iter().find(|rule| {
        name.strip_prefix(&rule.to_string()).is_some_and(|rest| rest.parse::<u8>().is_ok() || rest.is_empty())
    })
}

impl Gomoku {
    /// Reads one move list, which may be empty. The rule and the board are this game's, unless the list names others.
    pub fn read_like(&self, text: &str) -> Result<Self, GameTextError> {
        move_list::read_one(text, self)
    }

    /// Whether a text is SGF, `.psq` or the like, and so can be no other game's here, however damaged it is.
    pub fn is_own_format(text: &str) -> bool {
        match TextFormat::of(text) {
            Some(TextFormat::Sgf) => {
                let plain = plain_text(opening(text));
                !opens_with_reversi(&plain) && Ownership::of(&plain) != Ownership::Go
            }
            format => format.is_some(),
        }
    }

    fn past_actions(&self) -> Vec<Action> {
        let mut actions: Vec<Action> = self.stones().iter().copied().map(Action::Place).collect();
        if let Some(opening) = self.opening() {
            if let Some(&fifth) = self.stones().get(4).filter(|_| !opening.offers.is_empty()) {
                actions[4] = Action::Keep(fifth);
            }
            for &(stones_before, choice) in opening.choices.iter().rev() {
                actions.insert(stones_before, choice);
            }
        }
        for &stones_before in self.passes().iter().rev() {
            actions.insert(stones_before, Action::Pass);
        }
        actions
    }
}

impl FromStr for Gomoku {
    type Err = GameTextError;

    fn from_str(text: &str) -> Result<Self, GameTextError> {
        Self::new(Rule::Freestyle, Board::Standard).read_like(text)
    }
}

impl Notation for Gomoku {
    const NAME: &'static str = "gomoku";

    type Unreadable = GameTextError;

    fn write_position(&self) -> String {
        self.write_list(&[])
    }

    fn write_list(&self, actions: &[Action]) -> String {
        let opening = self.opening_rule().map(|rule| format!(" {rule}")).unwrap_or_default();
        let extra = self.extra_stones().map(|extra| format!(" {extra}")).unwrap_or_default();
        let set_up = self.diagram().map(|position| format!(" {}", diagram::write_word(position))).unwrap_or_default();
        let heading = format!("{} {}{opening}{extra}{set_up}", self.position().rule(), self.position().board());
        self.past_actions().iter().chain(actions).fold(heading, |list, action| format!("{list} {action}"))
    }

    fn read_game(start: &str, actions: &str) -> Result<ParsedGame<Self>, GameTextError> {
        let mut builder = GameBuilder::new(start.parse()?);
        actions.split_whitespace().try_for_each(|word| builder.play(word, word.parse()))?;
        Ok(builder.finish(None))
    }

    fn read_list(text: &str) -> Result<Vec<ParsedGame<Self>>, GameTextError> {
        Self::read_list_like(text, &Self::new(Rule::Freestyle, Board::Standard))
    }

    fn read_list_like(text: &str, like: &Self) -> Result<Vec<ParsedGame<Self>>, GameTextError> {
        all_games(Self::read_collection(text, like)?)
    }

    fn read_collection(text: &str, like: &Self) -> Result<ParsedCollection<Self>, GameTextError> {
        let games = main_lines(Self::read_trees(text, like)?);
        Ok(games.into_iter().map(|game| game.map(with_start_as_moves)).collect())
    }

    fn first_mover(&self) -> Seat {
        Seat::First
    }

    fn fallback_start(&self) -> Option<Self> {
        self.has_other_stones().then(|| Self::new(self.position().rule(), self.position().board()))
    }

    fn replay(&mut self, action: Action) -> Result<(), MoveError> {
        self.play_on(action)
    }
}

/// In a plain game, the stones that SGF sets up are its first moves, if they can be played by turns.
fn with_start_as_moves(parsed: ParsedGame<Gomoku>) -> ParsedGame<Gomoku> {
    let ParsedGame { start, actions, score, mut notes } = parsed;
    for (ply, _) in &mut notes.comments {
        *ply += start.stones().len();
    }
    let actions = start.stones().iter().copied().map(Action::Place).chain(actions).collect();
    ParsedGame {
        start: if start.stones().is_empty() { start } else { start.before_first_stone() },
        actions,
        score,
        notes,
    }
}

impl TreeGame for Gomoku {
    const EXTENSIONS: &'static [&'static str] = &["sgf", "lib", "pos", "rif", "psq", "rec"];
    const WRITERS: &'static [Writer<Self>] = &[
        Writer { name: "SGF", extensions: &["sgf"], write: sgf::write_file },
        Writer { name: renlib::NAME, extensions: &["lib"], write: renlib::write },
        Writer { name: psq::NAME, extensions: &["psq"], write: psq::write_file },
        Writer { name: brackets::NAME, extensions: &["txt"], write: write_lists },
    ];

    fn read_trees(text: &str, like: &Self) -> Result<TreeCollection<Self>, GameTextError> {
        let text = unix_line_ends(text);
        let rule = like.position().rule();
        within_limits(match TextFormat::of(&text) {
            Some(TextFormat::Sgf) => sgf::read(&text, rule),
            Some(TextFormat::C5) => c5::read(&text, rule),
            Some(TextFormat::Rif(start)) => rif::read(&text, start, rule),
            Some(TextFormat::Psq) => {
                let games = psq::read(&plain_text(&text), like);
                games.into_iter().map(|game| Ok(ParsedTree::new(game?.into()))).collect()
            }
            Some(TextFormat::OwnList) | None => {
                crate::move_list::read(&text, |draft| move_list::play_draft(draft, like))?
            }
        })
    }

    fn is_own_text(text: &str) -> bool {
        Self::is_own_format(text)
    }

    fn is_own_binary(bytes: &[u8], extension: &str) -> bool {
        bytes.starts_with(renlib::SIGNATURE) || ["lib", "pos"].contains(&extension)
    }

    fn read_binary(bytes: &[u8], extension: &str, like: &Self) -> Result<TreeCollection<Self>, GameTextError> {
        let rule = like.position().rule();
        let is_pos = extension == "pos" && !bytes.starts_with(renlib::SIGNATURE);
        Ok(vec![Ok(if is_pos { pos::read(bytes, rule)? } else { renlib::read(bytes, rule)? })])
    }

    fn follow(&mut self, action: Action) -> Result<(), MoveError> {
        self.play_in_analysis(action)
    }

    fn follow_word(&mut self, word: &str, number: usize) -> Result<Action, GameTextError> {
        if number > MAX_DEPTH {
            return Err(GameTextError::TooLong { most: MAX_DEPTH });
        }
        let refused = |reason| stones::refusal(number, word, reason);
        let action = word.parse().map_err(refused)?;
        self.follow(action).map_err(refused)?;
        Ok(action)
    }

    fn snapshot(&self) -> Self {
        self.without_passes()
    }

    /// A file seldom names its rule, so that is not compared.
    fn has_same_board(&self, other: &Self) -> bool {
        self.position().has_same_stones(other.position())
    }

    fn tagged_seats(&self) -> [Seat; 2] {
        crate::Side::ALL.map(|colour| self.seat_of(colour))
    }

    fn for_study(tree: &GameTree<Self>) -> Option<GameTree<Self>> {
        match stones::without_opening_rules(tree) {
            std::borrow::Cow::Owned(plain) => Some(plain),
            std::borrow::Cow::Borrowed(_) => None,
        }
    }
}

fn write_lists(trees: &[&GameTree<Gomoku>]) -> Result<WrittenFile, FormatError> {
    let lists: Vec<String> =
        trees.iter().map(|tree| brackets::write_list(tree, tree.start.past_actions().len())).collect();
    Ok(Content::Text(lists.join("\n")).into())
}
