//! A4 pages, and the PDF file that holds them.
//!
//! Lengths are in points of 1/72 inch, from the page's top left corner.

mod file;
mod page;
mod text;

pub use file::encode;
pub use page::{Page, Shade};
pub use text::{LINE_SPACING, as_printed, wrap};
