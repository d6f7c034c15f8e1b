//! A game in progress, whatever the game: its record, its seats, and the files that outlast it.
//!
//! ```
//! use shiziqi_play::{Intent, Phase, Record, LocalSession, Wake};
//! use shiziqi_rules::Game;
//! use shiziqi_rules::shiziqi::{Shiziqi, Side};
//!
//! let start: Shiziqi = "wwwww/...../...../...../bbbbb b".parse()?;
//! let mv = start.read_action("c1-c2")?;
//! let mut session = LocalSession::new(Record::new(start), Wake::never());
//!
//! session.handle(Intent::Act(mv))?;
//! assert_eq!(session.phase(), Phase::PersonToMove(Side::White));
//! session.handle(Intent::Undo)?;
//! assert!(session.record().is_locked());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod autosave;
mod clock;
mod collection;
mod export;
mod files;
mod history;
pub mod lan;
mod local_session;
// Only the window and the command line use it, and it may change in any release.
#[doc(hidden)]
pub mod meet;
mod ratings;
mod record;
mod release_1;
mod roster;
mod saved_game;
mod session;
mod step_ratings;
mod studies;
mod task;
mod terms;

pub use autosave::Autosave;
pub use clock::TimeControl;
pub use collection::{
    CollectionEntry, read_collection, read_game_file, read_game_file_at, read_records, read_records_like,
    saved_game_name,
};
pub use export::{Export, SAVED_GAME_EXTENSIONS, read_extensions, writer_for, written_extensions};
pub use files::{
    FileError, FolderContent, Folders, Opened, Store, Stored, decode_game_text, decode_text,
    encode_for_chinese_programs, extension_of, read_folder, read_game_bytes, read_game_text, read_text, replace,
};
pub use history::{History, PastGames};
pub use local_session::LocalSession;
pub use ratings::{Ratings, Results, Standing};
pub use record::{Event, EventKind, Finish, Record, Refused};
pub use roster::{BadName, Roster};
pub use saved_game::{RecordError, SavedGame, Study, Verdict};
pub use session::{Intent, Interruption, Occupant, Phase, Session, SessionEvent};
pub use step_ratings::{StepGame, StepRating, StepRatings};
pub use studies::{Studies, StudyFile};
pub use task::{Task, Wake};
pub use terms::{Player, Profile, Terms};

/// The earlier name of [`PastGames`].
pub use history::PastGames as Past;

/// The earlier name of [`EventKind`].
pub use record::EventKind as Deed;

/// The earlier name of [`SavedGame`].
pub use saved_game::SavedGame as Sheet;

/// The earlier name of [`LocalSession`].
pub use local_session::LocalSession as Sitting;

/// The earlier name of [`SessionEvent`].
pub use session::SessionEvent as News;
