use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};

use crate::files::{open_lock, replace, versioned};
use crate::{FileError, SavedGame, decode_text};

/// Room for some 400,000 games.
const MAX_MEGABYTES: u64 = 256;

/// Past games, a line each. Lines are only ever added, so copies of the program cannot lose each other's.
#[derive(Clone, Debug)]
pub struct History {
    path: PathBuf,
}

/// The games that a [`History`] holds.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct PastGames {
    /// The games, oldest first.
    pub sheets: Vec<SavedGame>,
    /// The first line that is damaged or from a newer version. Such lines are skipped, and stay in the file.
    pub skipped: Option<FileError>,
}

impl History {
    /// The history in `folder`. The file is made when the first game is added.
    pub fn new(folder: &Path) -> Self {
        Self { path: folder.join("history.ron") }
    }

    /// The history's file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Appends a game. The line is on the disk when this returns.
    pub fn add(&self, saved: &SavedGame) -> Result<(), FileError> {
        let mut line = versioned::write_line(saved)?;
        let lock = open_lock(&self.path)?;
        lock.lock()?;
        let open = || File::options().read(true).append(true).create(true).open(&self.path);
        let mut file = open()?;
        let mut mark = [0; 2];
        let mut last = [b'\n'];
        if file.read_exact(&mut mark).is_ok() && Encoding::for_bom(&mark).is_some() {
            // An editor has saved the file as UTF-16.
            drop(file);
            replace(&self.path, &self.bytes()?)?;
            file = open()?;
        }
        // A line that a power cut left unfinished must not swallow this one.
        if file.seek(SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut last)).is_ok() && last != *b"\n" {
            line.insert(0, '\n');
        }
        file.write_all(line.as_bytes())?;
        Ok(file.sync_data()?)
    }

    /// Reads every game. A game that was added twice is returned once.
    pub fn read(&self) -> Result<PastGames, FileError> {
        let bytes = match self.bytes() {
            Err(FileError::Io(error)) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            bytes => bytes?,
        };
        let mut past = PastGames::default();
        let mut seen = HashSet::new();
        let lines = bytes.split(|&byte| byte == b'\n' || byte == b'\r').filter(|line| !line.is_empty());
        for (bytes, line) in lines.zip(1..) {
            let text = decode_text(bytes);
            if text.as_ref().is_ok_and(|text| text.trim().is_empty() || (line == 1 && !versioned::is_ron(text))) {
                continue;
            }
            match text.and_then(|text| versioned::read::<SavedGame>(&text)) {
                Ok(saved) => {
                    if seen.insert((saved.id(), saved.result(), saved.moves().to_owned())) {
                        past.sheets.push(saved);
                    }
                }
                Err(_) if past.skipped.is_some() => {}
                Err(FileError::Malformed { detail, .. }) => past.skipped = Some(FileError::Malformed { line, detail }),
                Err(cause) => past.skipped = Some(cause),
            }
        }
        Ok(past)
    }

    /// Reads the file, with UTF-16 turned into UTF-8.
    fn bytes(&self) -> Result<Vec<u8>, FileError> {
        if fs::metadata(&self.path)?.len() > MAX_MEGABYTES << 20 {
            return Err(FileError::TooLarge { megabytes: MAX_MEGABYTES });
        }
        let bytes = fs::read(&self.path)?;
        Ok(match Encoding::for_bom(&bytes) {
            Some((encoding, _)) if encoding != UTF_8 => encoding.decode(&bytes).0.into_owned().into_bytes(),
            _ => bytes,
        })
    }
}
