//! A game in progress, whatever the game: its record, its seats, and the files that outlast it.
//!
//! ```
//! use shiziqi_play::{Intent, Phase, Record, LocalSession, Wake};
//! use shiziqi_rules::Game;
//! use shiziqi_rules::shiziqi::{Shiziqi, Side};
//!
//! let start: Shiziqi = "wwwww/...../...../...../bbbbb b".parse()?;
//! let step = start.read_action("c1-c2")?;
//! let mut sitting = LocalSession::new(Record::new(start), Wake::never());
//!
//! sitting.handle(Intent::Act(step))?;
//! assert_eq!(sitting.phase(), Phase::PersonToMove(Side::White));
//! sitting.handle(Intent::Undo)?;
//! assert!(sitting.record().is_locked());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod autosave;
mod files;
mod history;
pub mod lan;
mod ratings;
mod record;
mod roster;
mod sheet;
mod sitting;
mod task;
mod terms;

pub use autosave::Autosave;
pub use files::{FileError, Folders, Opened, Store, Stored, decode_text, read_text, replace};
pub use history::{History, PastGames};
pub use ratings::{Ratings, Results, Standing};
pub use record::{Event, EventKind, Finish, Record, Refused};
pub use roster::{BadName, Roster};
pub use sheet::{RecordError, SavedGame, Verdict, read_records, read_records_like};
pub use sitting::{Intent, LocalSession, Phase, SessionEvent};
pub use task::{Task, Wake};
pub use terms::{Player, Profile, Terms};

/// The earlier name of [`PastGames`].
pub use history::PastGames as Past;

/// The earlier name of [`EventKind`].
pub use record::EventKind as Deed;

/// The earlier name of [`SavedGame`].
pub use sheet::SavedGame as Sheet;

/// The earlier name of [`LocalSession`].
pub use sitting::LocalSession as Sitting;

/// The earlier name of [`SessionEvent`].
pub use sitting::SessionEvent as News;
