//! Exact values and estimates, through one analyser, for hints, marks, analysis and review.

mod analyser;
mod background;
mod coach;
mod search;
mod tablebase;
pub mod verdicts;
mod win_search;

pub use analyser::Analyser;
pub use background::BackgroundAnalysis;
pub use coach::{Coach, Explanation, Moment, MomentKind};
pub use search::{
    Analysable, Analysis, Lead, Line, Purpose, Search, Sentence, Solved, Territory, WinFinder, WinReport, Worth,
    all_cores, is_same_search,
};
pub use tablebase::{Offer, TablebaseStore};
pub use win_search::WinSearch;
