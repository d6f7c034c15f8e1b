//! Dou Dizhu (斗地主) for four, with two decks.
//!
//! ```
//! use shiziqi_rules::doudizhu::{Kind, Play};
//!
//! let play = |ranks: &str| Play::of(ranks.parse().ok()?);
//! assert_eq!(play("55577").map(Play::kind), Some(Kind::TripleWithPair));
//! assert_eq!(play("sb"), None);
//! assert!(play("33333").zip(play("2222")).is_some_and(|(five, four)| five.beats(four)));
//! ```

mod cards;
mod deal;
mod play;
mod ranks;
mod score;
mod text;
mod view;

pub use cards::{Card, Cards, Suit};
pub use deal::{Action, Deal, Ending, Refusal, Seat};
pub use play::{Kind, Play};
pub use ranks::{BadCards, Rank, Ranks};
pub use score::{Multiplier, Scoring, Series, Settlement};
pub use text::DealTextError;
pub use view::SeatView;
