//! Games between computers on one network. `docs/network.md` gives the protocol.
//!
//! A [`Room`] works on a thread of its own. The room's owner gives it [`RoomCommand`]s, and reads its [`View`].
//!
//! ```
//! use std::time::Duration;
//!
//! use shiziqi_ai::Stop;
//! use shiziqi_play::Wake;
//! use shiziqi_play::lan::{RoomSettings, Code, Identity, Room, Ticket};
//! use shiziqi_rules::shiziqi::{Shiziqi, Side};
//!
//! let start: Shiziqi = "wwwww/...../...../...../bbbbb b".parse()?;
//! let (code, black) = (Code::random()?, RoomSettings::new(start, Side::Black));
//! let host = Room::host("127.0.0.1:0".parse()?, &code, Identity::called("Ann"), black, None, Wake::never())?;
//!
//! let patience = Duration::from_secs(10);
//! let ticket = Ticket::ask(host.addresses(), &code, Identity::called("Bo"), &["shiziqi"], patience, &Stop::new())?;
//! let guest = Room::<Shiziqi>::enter(ticket, None, Wake::never())?;
//! assert_eq!(guest.view().seat(), Side::White);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod address;
mod authority;
mod bot;
mod code;
mod connection;
mod discovery;
#[cfg(test)]
mod fuzz;
#[cfg(feature = "fuzzing")]
pub mod fuzzing;
mod guest;
mod host;
mod listener;
mod network_session;
mod rate_limit;
mod replica;
mod room;
mod room_store;
mod settings;
mod state;
mod ticket;
mod validate;
mod view;
mod wire;
mod worker;

pub use address::{PORT, resolve};
pub use code::{BadCode, Code};
pub use discovery::{Finder, Found};
pub use network_session::NetworkSession;
pub use room::{Closing, Room, RoomCommand, RoomError};
pub use room_store::RoomStore;
pub use settings::RoomSettings;
pub use state::{MAX_CHAT_CHARS, Presence, Proposal};
pub use ticket::{Identity, JoinError, Ticket};
pub use view::{ChatLine, CloseReason, Request, View};

/// The earlier name of [`RoomSettings`].
pub use settings::RoomSettings as Arrangement;

/// The earlier name of [`RoomCommand`].
pub use room::RoomCommand as Order;

/// The earlier name of [`RoomStore`].
pub use room_store::RoomStore as Shelf;

/// The earlier name of [`MAX_CHAT_CHARS`].
pub use state::MAX_CHAT_CHARS as LONGEST_LINE;

/// The earlier name of [`Proposal`].
pub use state::Proposal as Wish;

/// The earlier name of [`ChatLine`].
pub use view::ChatLine as Remark;

/// The earlier name of [`CloseReason`].
pub use view::CloseReason as Parting;
