use std::fs;
use std::io::{self, Write};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use atomic_write_file::AtomicWriteFile;

use super::{FileError, Stored, read_stored, versioned};

/// A longer chain of symbolic links is taken for a circle, as it is on Linux.
const MAX_LINKS: usize = 40;
/// How long a change of settings waits for another copy of the program to finish its own.
const LOCK_PATIENCE: Duration = Duration::from_millis(100);

/// One stored file. A file that could not be read is never written over.
#[derive(Clone, Debug)]
pub struct Store<T> {
    path: PathBuf,
    content: PhantomData<fn() -> T>,
}

/// What a [`Store`] found.
#[derive(Debug)]
pub enum Opened<T> {
    /// The file's content.
    Found(T),
    /// There is no such file.
    Missing,
    /// The file was damaged, and has been renamed.
    SetAside {
        /// The file's new name.
        kept_as: PathBuf,
        /// What was wrong with the file.
        cause: FileError,
    },
    /// The file is from a newer version, or could not be read or renamed.
    LeftAlone(FileError),
}

impl<T: Stored> Store<T> {
    /// A store for the file at `path`, which need not exist yet.
    pub fn new(path: PathBuf) -> Self {
        Self { path, content: PhantomData }
    }

    /// The file's path.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Reads the file, and sets it aside if it is damaged.
    pub fn open(&self) -> Opened<T> {
        self.open_as(Ok)
    }

    /// Reads the file and converts its content with `check`. Content that `check` refuses is treated as damage.
    pub(crate) fn open_as<U>(&self, check: impl FnOnce(T) -> Result<U, FileError>) -> Opened<U> {
        self.open_with(|text| check(versioned::read(text)?))
    }

    /// Reads the file as [`Self::open`] does, but a field or a name that is not understood costs only that field.
    /// The first such is returned beside the content.
    pub fn open_partly(&self) -> Opened<(T, Option<FileError>)> {
        self.open_with(|text| versioned::read_partly(text).map(|file| (file.content, file.unknown)))
    }

    fn open_with<U>(&self, read: impl FnOnce(&str) -> Result<U, FileError>) -> Opened<U> {
        match read_stored(&self.path, T::MAX_MEGABYTES).and_then(|text| read(&text)) {
            Ok(content) => Opened::Found(content),
            Err(FileError::Io(error)) if error.kind() == io::ErrorKind::NotFound => Opened::Missing,
            Err(cause @ (FileError::Io(_) | FileError::Newer { .. })) => Opened::LeftAlone(cause),
            Err(cause) => match self.set_aside() {
                Ok(kept_as) => Opened::SetAside { kept_as, cause },
                Err(_) => Opened::LeftAlone(cause),
            },
        }
    }

    /// Replaces the file in one step, so that a crash leaves the old one or the new one.
    pub fn save(&self, content: &T) -> Result<(), FileError> {
        // Another program may have written the file since it was last read.
        match self.open() {
            Opened::LeftAlone(cause) => Err(cause),
            _ => replace(&self.path, versioned::write(content)?.as_bytes()),
        }
    }

    /// Writes only the fields in which `after` differs from `before`. The file keeps its others, whether another
    /// running copy has changed them or they are not understood.
    pub fn save_changes(&self, before: &T, after: &T) -> Result<(), FileError> {
        // A copy that has been frozen while it held the lock must not freeze this one.
        let lock = open_lock(&self.path)?;
        let began = Instant::now();
        while lock.try_lock().is_err() && began.elapsed() < LOCK_PATIENCE {
            std::thread::sleep(Duration::from_millis(2));
        }
        self.write_changes(self.open_to_change()?, &versioned::write(before)?, after)
    }

    /// Reads, changes and writes the file under a lock, so that another running copy's changes are not lost.
    /// Fields that are not understood stay in it.
    pub fn update(&self, change: impl FnOnce(&mut T)) -> Result<T, FileError>
    where
        T: Default,
    {
        let lock = open_lock(&self.path)?;
        lock.lock()?;
        let mut file = self.open_to_change()?;
        let mut content = file.as_mut().map(|file| std::mem::take(&mut file.content)).unwrap_or_default();
        let before = versioned::write(&content)?;
        change(&mut content);
        self.write_changes(file, &before, &content)?;
        Ok(content)
    }

    fn open_to_change(&self) -> Result<Option<versioned::Partial<T>>, FileError> {
        match self.open_with(versioned::read_partly) {
            Opened::Found(file) => Ok(Some(file)),
            Opened::Missing | Opened::SetAside { .. } => Ok(None),
            Opened::LeftAlone(cause) => Err(cause),
        }
    }

    fn write_changes(&self, file: Option<versioned::Partial<T>>, before: &str, after: &T) -> Result<(), FileError> {
        let mut text = versioned::write(after)?;
        if let Some(file) = file {
            text = versioned::write_changes(file, before, &text)?;
        }
        replace(&self.path, text.as_bytes())
    }

    fn set_aside(&self) -> io::Result<PathBuf> {
        let damaged = follow_links(&self.path)?;
        let mut names = (1..10_000).map(|copy| damaged.with_extension(format!("damaged-{copy}.ron")));
        let free = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
        fs::rename(&damaged, &free)?;
        Ok(free)
    }
}

/// Writes a whole file in one step, making its folder if need be. A symbolic link stays, and its target is written.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    // A device or a pipe must not be replaced by an ordinary file.
    if fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir()) {
        return Ok(fs::write(path, bytes)?);
    }
    let target = follow_links(path)?;
    create_parent(&target)?;
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(bytes)?;
    Ok(file.commit()?)
}

/// Opens a lock file beside `path`, since `path` itself gets replaced. The system frees a dead program's locks.
/// All symbolic links to one file share its lock.
pub fn open_lock(path: &Path) -> io::Result<fs::File> {
    let target = follow_links(path)?;
    create_parent(&target)?;
    fs::File::options().create(true).truncate(false).write(true).open(target.with_extension("lock"))
}

/// The file that `path` leads to. Unlike with `fs::canonicalize`, it need not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MAX_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        let target = fs::read_link(&path)?;
        // A relative target starts from the link's folder.
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

fn create_parent(path: &Path) -> io::Result<()> {
    match path.parent() {
        Some(folder) => fs::create_dir_all(folder),
        None => Ok(()),
    }
}
