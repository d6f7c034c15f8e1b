//! Games coming in and going out: files, folders, the clipboard and pictures.

mod errors;
mod export;
mod formats;
mod import;
mod import_export;
mod job;
mod list;
mod list_page;
mod picture;

pub(crate) use errors::explain_text_error;
pub use errors::{explain_format_error, fault_in};
pub use export::Source;
pub use formats::{FileFormats, claims, is_mostly_read, read_games};
pub use import_export::{ImportExport, Transfer};
