//! A game in progress, whatever the game: its record, its seats, and the files that outlast it.
//!
//! ```
//! use shiziqi_play::{Intent, Phase, Record, Sitting, Wake};
//! use shiziqi_rules::Game;
//! use shiziqi_rules::shiziqi::{Shiziqi, Side};
//!
//! let start: Shiziqi = "wwwww/...../...../...../bbbbb b".parse()?;
//! let step = start.read_action("c1-c2")?;
//! let mut sitting = Sitting::new(Record::new(start), Wake::never());
//!
//! sitting.handle(Intent::Act(step))?;
//! assert_eq!(sitting.phase(), Phase::PersonToMove(Side::White));
//! sitting.handle(Intent::Undo)?;
//! assert!(sitting.record().is_locked());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod files;
mod record;
mod sitting;
mod task;

pub use files::{FileError, Folders, Opened, Store, Stored, decode_text, read_text};
pub use record::{Deed, Event, Finish, Record, Refused};
pub use sitting::{Intent, News, Phase, Sitting};
pub use task::{Task, Wake};
