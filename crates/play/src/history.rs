use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use encoding_rs::{Encoding, UTF_8};

use crate::files::{MAX_GAMES_MEGABYTES, decode_lines, open_lock, replace, versioned};
use crate::{FileError, SavedGame};

/// The largest file that is read. Release 1 never starts a further file, so its one may be far larger than ours.
const MAX_MEGABYTES: u64 = 1024;
const WAITING_PREFIX: &str = "history-waiting-";

/// Past games, a line each. Lines are only ever added, so copies of the program cannot lose each other's.
#[derive(Clone, Debug)]
pub struct History {
    folder: PathBuf,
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
    /// The file that holds that line.
    pub skipped_in: PathBuf,
    /// How many lines were skipped in all.
    pub skipped_count: usize,
}

impl PastGames {
    fn skip(&mut self, file: &Path, cause: FileError) {
        self.skipped_count += 1;
        if self.skipped.is_none() {
            self.skipped = Some(cause);
            self.skipped_in = file.into();
        }
    }
}

impl History {
    /// The history in `folder`. The file is made when the first game is added.
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.into(), path: folder.join("history.ron") }
    }

    /// The history's first file. When that is full, `history-2.ron` follows it, and so on.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Appends a game. The line is on the disk when this returns.
    pub fn add(&self, saved: &SavedGame) -> Result<(), FileError> {
        let lock = open_lock(&self.path)?;
        lock.lock()?;
        self.write_waiting(saved)?;
        self.append_waiting()
    }

    /// Appends a game without waiting for a lock. If it cannot, the game waits in a file of its own, where
    /// [`Self::read`] finds it, and any cause but a lock is returned. The outer error means that the game is not on the disk.
    pub fn add_or_keep(&self, saved: &SavedGame) -> Result<Option<FileError>, FileError> {
        self.write_waiting(saved)?;
        Ok(self.add_waiting().err())
    }

    /// Appends the games that wait, unless another copy of the program holds the lock.
    pub fn add_waiting(&self) -> Result<(), FileError> {
        if self.waiting_files().is_empty() {
            return Ok(());
        }
        let lock = open_lock(&self.path)?;
        match lock.try_lock() {
            Ok(()) => self.append_waiting(),
            Err(TryLockError::WouldBlock) => Ok(()),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    /// Reads every game, and those that wait. A game that was added twice is returned once.
    pub fn read(&self) -> Result<PastGames, FileError> {
        // The games that wait are read first, since they may move to the history at any moment.
        let waiting: Vec<_> = self.waiting_files().into_iter().map(|file| (bytes_of(&file), file)).collect();
        let waiting_lines: Vec<_> = waiting.iter().filter_map(|(line, _)| line.as_ref().ok().cloned()).collect();
        let files = self
            .files()
            .into_iter()
            .map(|(_, file)| (bytes_of(&file).map(|bytes| without_torn_line(bytes, &waiting_lines)), file));
        let mut past = PastGames::default();
        let mut seen = HashSet::new();
        let mut unread = None;
        for (bytes, file) in files.chain(waiting) {
            match bytes {
                Ok(bytes) => read_lines(&bytes, &file, &mut past),
                Err(FileError::Io(error)) if error.kind() == io::ErrorKind::NotFound => {}
                Err(cause) => _ = unread.get_or_insert((file, cause)),
            }
        }
        past.sheets.retain(|saved| seen.insert((saved.id(), saved.result(), saved.moves().to_owned())));
        match unread {
            Some((_, cause)) if past.sheets.is_empty() => return Err(cause),
            Some((file, cause)) => past.skip(&file, cause),
            None => {}
        }
        Ok(past)
    }

    /// Every game waits in a file of its own first, since a kill can stop an append in the middle of the line.
    fn write_waiting(&self, saved: &SavedGame) -> Result<(), FileError> {
        // The time keeps the games in order, and the id keeps two copies' apart.
        let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
        let file = self.folder.join(format!("{WAITING_PREFIX}{time:020}-{}.ron", saved.id()));
        replace(&file, versioned::write_line(saved)?.as_bytes())
    }

    /// A file that cannot be read stays, and [`Self::read`] reports it.
    fn append_waiting(&self) -> Result<(), FileError> {
        for file in self.waiting_files() {
            if let Ok(line) = bytes_of(&file) {
                self.append(&line)?;
                fs::remove_file(file)?;
            }
        }
        Ok(())
    }

    /// The caller holds the lock.
    fn append(&self, line: &[u8]) -> Result<(), FileError> {
        let (number, mut path) = self.files().pop().unwrap_or((1, self.path.clone()));
        let length = remove_torn_line(&path, line)?;
        if length > 0 && length + line.len() as u64 >= MAX_GAMES_MEGABYTES << 20 {
            path = self.folder.join(format!("history-{}.ron", number + 1));
        }
        // Windows cannot shorten a file that is open only for appending.
        let open = || File::options().read(true).write(true).create(true).truncate(false).open(&path);
        let mut file = open()?;
        let mut mark = [0; 2];
        if file.read_exact(&mut mark).is_ok() && Encoding::for_bom(&mark).is_some() {
            // An editor has saved the file as UTF-16.
            drop(file);
            replace(&path, &bytes_of(&path)?)?;
            file = open()?;
        }
        // A line that a power cut left unfinished must not swallow this one.
        let mut last = [b'\n'];
        let is_unfinished =
            file.seek(SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut last)).is_ok() && last != *b"\n";
        let end = file.seek(SeekFrom::End(0))?;
        let bytes = [if is_unfinished { &b"\n"[..] } else { b"" }, line].concat();
        let written = file.write_all(&bytes).and_then(|()| file.sync_data());
        if written.is_err() {
            // Half a line on a full disk would be reported as damage for ever.
            file.set_len(end).ok();
        }
        Ok(written?)
    }

    /// The history's files in order, with their numbers.
    fn files(&self) -> Vec<(u64, PathBuf)> {
        let numbered = |name: String| {
            let number: u32 = name.strip_prefix("history-")?.strip_suffix(".ron")?.parse().ok()?;
            (number > 1).then(|| (number.into(), self.folder.join(name)))
        };
        let mut files: Vec<_> = self.file_names().filter_map(numbered).chain([(1, self.path.clone())]).collect();
        files.sort();
        files
    }

    /// The files of the games that wait, oldest first.
    fn waiting_files(&self) -> Vec<PathBuf> {
        let names = self.file_names().filter(|name| name.starts_with(WAITING_PREFIX) && name.ends_with(".ron"));
        let mut files: Vec<_> = names.map(|name| self.folder.join(name)).collect();
        files.sort();
        files
    }

    fn file_names(&self) -> impl Iterator<Item = String> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok())
    }
}

/// The length of the unfinished line that `bytes` end in, if it is the start of `line`, and otherwise 0.
fn torn_length(bytes: &[u8], line: &[u8]) -> usize {
    let unfinished = bytes.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    if line.starts_with(unfinished) { unfinished.len() } else { 0 }
}

/// The start of a line that still waits, whole, is not damage.
fn without_torn_line(mut bytes: Vec<u8>, waiting_lines: &[Vec<u8>]) -> Vec<u8> {
    let torn = waiting_lines.iter().map(|line| torn_length(&bytes, line)).max().unwrap_or(0);
    bytes.truncate(bytes.len() - torn);
    bytes
}

/// Removes what an interrupted append of `line` left at the end of a file. Returns the file's length.
fn remove_torn_line(path: &Path, line: &[u8]) -> io::Result<u64> {
    let mut length = fs::metadata(path).map_or(0, |file| file.len());
    if length > 0 {
        let mut file = File::open(path)?;
        let start = file.seek(SeekFrom::Start(length.saturating_sub(line.len() as u64 + 1)))?;
        let mut end = Vec::new();
        file.take(length - start).read_to_end(&mut end)?;
        let torn = torn_length(&end, line) as u64;
        if torn > 0 {
            length -= torn;
            File::options().write(true).open(path)?.set_len(length)?;
        }
    }
    Ok(length)
}

fn read_lines(bytes: &[u8], file: &Path, past: &mut PastGames) {
    for (_, saved) in versioned::read_lines(decode_lines(bytes)) {
        match saved {
            Ok(saved) => past.sheets.push(saved),
            Err(cause) => past.skip(file, cause),
        }
    }
}

/// Reads a file, with UTF-16 turned into UTF-8.
fn bytes_of(path: &Path) -> Result<Vec<u8>, FileError> {
    let length = fs::metadata(path)?.len();
    if length > MAX_MEGABYTES << 20 {
        return Err(FileError::TooLarge { megabytes: MAX_MEGABYTES });
    }
    let mut bytes = Vec::new();
    // A link to a device could be read for ever.
    File::open(path)?.take(length).read_to_end(&mut bytes)?;
    Ok(match Encoding::for_bom(&bytes) {
        Some((encoding, _)) if encoding != UTF_8 => encoding.decode(&bytes).0.into_owned().into_bytes(),
        _ => bytes,
    })
}
