//! Files that players keep: where they live, how they are read, and how they are replaced safely.

mod folders;
mod store;
mod text;
pub mod versioned;

use std::io;

pub use folders::Folders;
pub use store::{Opened, Store, open_lock, replace};
pub use text::{check_size, decode_text, read_text};
pub use versioned::Stored;

/// Why a file was not read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is larger than {megabytes} MB")]
    TooLarge { megabytes: u64 },
    #[error("it is not text in UTF-8, UTF-16 or GBK")]
    NotText,
    /// Another Xiangqi program's own binary format.
    #[error("it is in the {format} format, which cannot be read; export it as PGN from the program that made it")]
    Foreign { format: &'static str },
    #[error("its brackets are nested more than {most} deep")]
    TooDeep { most: usize },
    #[error("line {line}: {detail}")]
    Malformed { line: usize, detail: String },
    /// Well formed, but what it says is impossible.
    #[error("{0}")]
    Nonsense(String),
    #[error("it is in format {version}, from a newer version of the program")]
    Newer { version: u32 },
}
