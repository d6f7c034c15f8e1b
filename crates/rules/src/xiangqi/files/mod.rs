//! Games in files: PGN and other text, XQF, CCBridge's three formats, and DhtmlXQ.

mod cbf;
mod cbr;
mod dhtmlxq;
mod pieces;
mod plain_line;
mod reader;
mod tokens;
mod words;
mod writer;
mod xqf;

use std::str::FromStr;

use super::diagram::Diagram;
use super::notation::Ranks;
use super::{Colour, FenError, Move, MoveError, Xiangqi, fen};
use crate::draft::{Word, read_games, within_limits};
use crate::formats::{MAX_DEPTH, main_lines, opening};
use crate::notation::MAX_STORED_MOVES;
use crate::text::unix_line_ends;
use crate::{FormatError, Notation, ParsedCollection, ParsedGame, TreeCollection, TreeGame, Writer};
pub use writer::write_pgn;

/// Why a text is not a game of Xiangqi.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameTextError {
    /// The text holds no game.
    #[error("it holds no game")]
    Empty,
    /// The starting position cannot be read.
    #[error(transparent)]
    Position(#[from] FenError),
    /// A move cannot be played.
    #[error("move {number}, {text:?}, cannot be played: {reason}")]
    Move {
        /// The move's number, counting each side's moves from 1.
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
    /// A comment or a variation is not closed.
    #[error("its brackets do not match")]
    Brackets,
    /// The variations are nested too deeply.
    #[error("its variations are nested more than {most} deep")]
    TooDeep {
        /// The deepest nesting that is read.
        most: usize,
    },
    /// A game has too many moves.
    #[error("it has more than {most} moves")]
    TooLong {
        /// The most moves that are read.
        most: usize,
    },
    /// A game has too many tags.
    #[error("it has more than {most} tags")]
    TooManyTags {
        /// The most tags that are read.
        most: usize,
    },
    /// The text holds too many games.
    #[error("it holds more than {most} games")]
    TooManyGames {
        /// The most games that are read.
        most: usize,
    },
    /// Another program's file cannot be read.
    #[error(transparent)]
    Format(#[from] FormatError),
    /// A game after the first cannot be read.
    #[error("game {number}: {cause}")]
    InGame {
        /// The game's number, from 1.
        number: usize,
        /// What is wrong with that game.
        cause: Box<Self>,
    },
}

/// The text must hold exactly one game. The moves may run past a repetition.
impl FromStr for Xiangqi {
    type Err = GameTextError;

    fn from_str(text: &str) -> Result<Self, GameTextError> {
        // Engines are told their games in this form, so an illegal `a1a2` must never be taken for `a0a1`.
        let games =
            read_games(tokens::scan(&unix_line_ends(text)), |draft| reader::play_draft(draft, &[Ranks::FromZero]))?;
        match &all_games(main_lines(games))?[..] {
            [ParsedGame { start, actions, .. }] => {
                let mut game = start.clone();
                for &mv in actions {
                    // Each move was checked as it was read.
                    game.play_on(mv).ok();
                }
                Ok(game)
            }
            _ => Err(GameTextError::TooManyGames { most: 1 }),
        }
    }
}

/// The games of a collection, or the first one's fault.
fn all_games(games: ParsedCollection<Xiangqi>) -> Result<Vec<ParsedGame<Xiangqi>>, GameTextError> {
    let numbered = |number, cause| match number {
        1 => cause,
        _ => GameTextError::InGame { number, cause: Box::new(cause) },
    };
    games.into_iter().zip(1..).map(|(game, number)| game.map_err(|error| numbered(number, error.cause))).collect()
}

impl Xiangqi {
    /// Whether a text is plainly meant as this game, whether or not it can be read.
    pub fn is_own_format(text: &str) -> bool {
        dhtmlxq::is_dhtmlxq(text) || cbf::start_of(text).is_some() || words::is_recognisable(opening(text))
    }
}

impl Notation for Xiangqi {
    const NAME: &'static str = "xiangqi";

    type Unreadable = GameTextError;

    fn write_position(&self) -> String {
        self.to_string()
    }

    fn read_game(start: &str, actions: &str) -> Result<ParsedGame<Self>, GameTextError> {
        let mut parsed = ParsedGame::new(Self::from_fen(start)?);
        let words: Vec<Word> = actions.split_whitespace().map(|text| Word { line: 1, text: text.into() }).collect();
        let (actions, fault) = reader::play(parsed.start.position(), &words, Ranks::FromZero, MAX_STORED_MOVES);
        parsed.actions = actions;
        fault.map_or(Ok(parsed), |fault| Err(fault.cause))
    }

    fn read_list(text: &str) -> Result<Vec<ParsedGame<Self>>, GameTextError> {
        all_games(Self::read_collection(text, &Self::default())?)
    }

    fn read_collection(text: &str, like: &Self) -> Result<ParsedCollection<Self>, GameTextError> {
        Self::read_trees(text, like).map(main_lines)
    }

    /// Results are Red's, whoever is to move at the start.
    fn first_mover(&self) -> Colour {
        Colour::Red
    }

    fn replay(&mut self, mv: Move) -> Result<(), MoveError> {
        self.play_on(mv)
    }
}

impl TreeGame for Xiangqi {
    const PLAYER_TAGS: [&'static str; 2] = ["Red", "Black"];
    const EXTENSIONS: &'static [&'static str] = &["pgn", "wxf", "fen", "xqf", "cbr", "cbl", "cbf", "ubb", "dhtmlxq"];
    const WRITERS: &'static [Writer<Self>] = &[
        Writer { name: "PGN", extensions: &["pgn"], write: writer::write_file },
        Writer { name: xqf::NAME, extensions: &["xqf"], write: xqf::write },
        Writer { name: dhtmlxq::NAME, extensions: &["txt", "ubb", "dhtmlxq"], write: dhtmlxq::write },
    ];

    fn read_trees(text: &str, _: &Self) -> Result<TreeCollection<Self>, GameTextError> {
        let text = unix_line_ends(text);
        if let Some(start) = cbf::start_of(&text) {
            return Ok(vec![cbf::read(&text, start)]);
        }
        if dhtmlxq::is_dhtmlxq(&text) {
            return within_limits(dhtmlxq::read(&text));
        }
        read_games(tokens::scan(&text), |draft| {
            let numberings = reader::numberings(&draft);
            reader::play_draft(draft, numberings)
        })
    }

    fn is_own_text(text: &str) -> bool {
        Self::is_own_format(text)
    }

    /// A file of one of these names that has lost its signature is reported as damaged, and not as "no text".
    fn is_own_binary(bytes: &[u8], extension: &str) -> bool {
        let has_a_signature = bytes.starts_with(xqf::SIGNATURE) || bytes.starts_with(cbr::SIGNATURE);
        let is_named = ["xqf", "cbr", "cbl"].contains(&extension);
        (has_a_signature && is_named) || ((has_a_signature || is_named) && bytes.contains(&0))
    }

    fn read_binary(bytes: &[u8], extension: &str, _: &Self) -> Result<TreeCollection<Self>, GameTextError> {
        if bytes.starts_with(xqf::SIGNATURE) || (extension == "xqf" && !bytes.starts_with(cbr::SIGNATURE)) {
            Ok(vec![Ok(xqf::read(bytes)?)])
        } else {
            within_limits(cbr::read(bytes, extension)?)
        }
    }

    fn read_start(text: &str) -> Result<Self, GameTextError> {
        let (pieces, turn, counts) = fen::read_fields(text)?;
        Ok(Self::of_diagram(Diagram::of(&pieces, turn), counts))
    }

    fn follow(&mut self, mv: Move) -> Result<(), MoveError> {
        self.play_in_diagram(mv, true)
    }

    fn follow_word(&mut self, word: &str, number: usize) -> Result<Move, GameTextError> {
        let mv = reader::read_word(self.position(), word, Ranks::FromZero, number, MAX_DEPTH)?;
        self.follow(mv).map_err(|reason| reader::refusal(number, word, reason))?;
        Ok(mv)
    }

    fn flaw(&self) -> Option<GameTextError> {
        Some(FenError::Setup(self.diagram().flaw?).into())
    }

    fn snapshot(&self) -> Self {
        self.without_past()
    }

    fn has_same_board(&self, other: &Self) -> bool {
        self.position() == other.position()
    }
}
