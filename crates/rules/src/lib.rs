//! The rules and notations of each game. Nothing here does I/O or starts a thread.
//!
//! ```
//! use shiziqi_rules::Game;
//! use shiziqi_rules::shiziqi::{Shiziqi, Side};
//!
//! // 5  w . . . w
//! // 4  . . . . .
//! // 3  . . b w .
//! // 2  . b . . .     b2-b3 makes black, black, white on the third rank.
//! // 1  . . . . .
//! //    a b c d e
//! let mut game: Shiziqi = "w...w/...../..bw./.b.../..... b".parse()?;
//! let capture = game.read_action("b2-b3")?;
//! assert_eq!(capture.to_string(), "b2-b3xd3");
//!
//! game.apply(capture)?;
//! assert_eq!(game.position().stones(Side::White).len(), 2);
//! assert_eq!(game.outcome(), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

// Only the window and the command line use the hidden modules, which are the games for one. They may change in any release.
#[doc(hidden)]
pub mod arithmetic;
#[doc(hidden)]
pub mod blocks;
pub mod doudizhu;
mod draft;
mod formats;
mod game;
pub mod go;
pub mod gomoku;
#[doc(hidden)]
pub mod guan_yu;
mod move_list;
mod notation;
pub mod reversi;
pub mod shiziqi;
mod side;
#[doc(hidden)]
pub mod solo;
mod stated_result;
mod tags;
mod text;
pub mod tictactoe;
#[doc(hidden)]
pub mod tour;
mod tree;
mod value;
pub mod xiangqi;

pub use formats::{Content, Cut, FormatError, Loss, ParsedTree, TreeCollection, TreeGame, Writer, WrittenFile};
pub use game::{Game, Outcome};
pub use notation::{GameError, Notation, Notes, ParsedCollection, ParsedGame, Score};
pub use side::Side;
pub use text::plain_text;
pub use tree::{Annotation, GameTree, Mark, MoveTree, NodeId, Sign, Spot};
pub use value::Value;

/// The earlier name of [`ParsedGame`].
pub use notation::ParsedGame as Written;
