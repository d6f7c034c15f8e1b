//! Games between computers on one network. `docs/network.md` gives the protocol.
//!
//! A [`Room`] works on a thread of its own. Its owner gives it [`Order`]s, and reads its [`View`].
//!
//! ```
//! use std::time::Duration;
//!
//! use shiziqi_ai::Stop;
//! use shiziqi_play::Wake;
//! use shiziqi_play::lan::{Arrangement, Code, Identity, Room, Ticket};
//! use shiziqi_rules::shiziqi::{Shiziqi, Side};
//!
//! let start: Shiziqi = "wwwww/...../...../...../bbbbb b".parse()?;
//! let (code, black) = (Code::random()?, Arrangement::new(start, Side::Black));
//! let host = Room::host("127.0.0.1:0".parse()?, &code, Identity::called("Ann"), black, None, Wake::never())?;
//!
//! let patience = Duration::from_secs(10);
//! let ticket = Ticket::ask(host.addresses(), &code, Identity::called("Bo"), &["shiziqi"], patience, &Stop::new())?;
//! let guest = Room::<Shiziqi>::enter(ticket, None, Wake::never())?;
//! assert_eq!(guest.view().seat(), Side::White);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod address;
mod beacon;
mod code;
mod door;
#[cfg(test)]
mod fuzz;
mod guest;
mod host;
mod ledger;
mod link;
mod pace;
mod referee;
mod room;
mod shelf;
mod stand_in;
mod table;
mod ticket;
mod view;
mod wire;
mod witness;
mod worker;

pub use address::{PORT, resolve};
pub use beacon::{Finder, Found};
pub use code::{BadCode, Code};
pub use referee::Arrangement;
pub use room::{Closing, Order, Room, RoomError};
pub use shelf::Shelf;
pub use table::{LONGEST_LINE, Presence, Wish};
pub use ticket::{Identity, JoinError, Ticket};
pub use view::{Parting, Remark, Request, View};
