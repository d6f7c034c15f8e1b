//! Files that players keep: where they live, how they are read, and how they are replaced safely.

mod encoding;
mod fields;
mod folders;
mod listing;
mod store;
mod text;
pub mod versioned;

use std::io;

pub use folders::Folders;
pub use listing::{FolderContent, extension_of, read_folder};
pub use store::{Opened, Store, open_lock, replace};
pub use text::{
    MAX_GAME_FILE_MEGABYTES, MAX_GAMES_MEGABYTES, check_game_text_size, check_size, decode_game_text, decode_lines,
    decode_text, encode_for_chinese_programs, read_bytes, read_game_bytes, read_game_text, read_stored, read_text,
};
pub use versioned::Stored;

/// Why a file was not read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// The system could not read or write the file.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file is over the size limit.
    #[error("it is larger than {megabytes} MB")]
    TooLarge {
        /// The limit.
        megabytes: u64,
    },
    /// The file is not text in any supported encoding.
    #[error("it is not text in UTF-8, UTF-16 or GBK")]
    NotText,
    /// The folder holds too many files.
    #[error("it holds more than {most} files")]
    TooManyFiles {
        /// The limit.
        most: usize,
    },
    /// Text was wanted, and the file is in a Xiangqi program's binary format.
    #[error("it is a Xiangqi file in the {format} format")]
    Foreign {
        /// The format's name, such as `XQF`.
        format: &'static str,
    },
    /// The file's brackets are nested too deeply.
    #[error("its brackets are nested more than {most} deep")]
    TooDeep {
        /// The deepest nesting that is read.
        most: usize,
    },
    /// The file does not parse.
    #[error("line {line}: {detail}")]
    Malformed {
        /// The line of the first error, counted from 1.
        line: usize,
        /// The parser's message.
        detail: String,
    },
    /// The file is well formed, but has a field or a name that this release does not know.
    #[error("line {line}: {name:?} is not understood, and may be from a later release")]
    NotUnderstood {
        /// The line of the first such name, counted from 1.
        line: usize,
        /// That name.
        name: String,
    },
    /// The file parses, but what it says is impossible.
    #[error("{0}")]
    Nonsense(String),
    /// A newer version of the program wrote the file.
    #[error("it is in format {version}, from a newer version of the program")]
    Newer {
        /// The file's format version.
        version: u32,
    },
}

impl FileError {
    /// The line that the error names, if it names one.
    pub(crate) fn line(&self) -> Option<usize> {
        match self {
            Self::Malformed { line, .. } | Self::NotUnderstood { line, .. } => Some(*line),
            _ => None,
        }
    }
}
