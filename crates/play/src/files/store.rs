use std::fs;
use std::io::{self, Write};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::{FileError, Stored, read_text, versioned};

/// One stored file. Nothing that it could not read is ever written over.
#[derive(Clone, Debug)]
pub struct Store<T> {
    path: PathBuf,
    content: PhantomData<fn() -> T>,
}

/// What a [`Store`] found.
#[derive(Debug)]
pub enum Opened<T> {
    Found(T),
    Missing,
    /// It made no sense, and has been renamed.
    SetAside {
        kept_as: PathBuf,
        cause: FileError,
    },
    /// It is from a newer version, or could not be read or renamed.
    LeftAlone(FileError),
}

impl<T: Stored> Store<T> {
    pub fn new(path: PathBuf) -> Self {
        Self { path, content: PhantomData }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn open(&self) -> Opened<T> {
        self.open_as(Ok)
    }

    /// Content that `check` refuses is treated as damage.
    pub(crate) fn open_as<U>(&self, check: impl FnOnce(T) -> Result<U, FileError>) -> Opened<U> {
        match read_text(&self.path).and_then(|text| versioned::read(&text)).and_then(check) {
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
        // Another program may have written there since it was opened.
        match self.open() {
            Opened::LeftAlone(cause) => Err(cause),
            _ => replace(&self.path, versioned::write(content)?.as_bytes()),
        }
    }

    /// Changes what the file holds now, so that nothing is lost that another copy of the program has put there.
    pub fn update(&self, change: impl FnOnce(&mut T)) -> Result<T, FileError>
    where
        T: Default,
    {
        let lock = open_lock(&self.path)?;
        lock.lock()?;
        let mut content = match self.open() {
            Opened::Found(content) => content,
            Opened::Missing | Opened::SetAside { .. } => T::default(),
            Opened::LeftAlone(cause) => return Err(cause),
        };
        change(&mut content);
        replace(&self.path, versioned::write(&content)?.as_bytes())?;
        Ok(content)
    }

    fn set_aside(&self) -> io::Result<PathBuf> {
        let mut names = (1..10_000).map(|copy| self.path.with_extension(format!("damaged-{copy}.ron")));
        let free = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
        fs::rename(&self.path, &free)?;
        Ok(free)
    }
}

/// Writes a whole file in one step, making its folder if need be.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    create_parent(path)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    Ok(file.commit()?)
}

/// A file beside `path` to lock, since `path` itself is replaced. The system unlocks it if its program dies.
pub fn open_lock(path: &Path) -> io::Result<fs::File> {
    create_parent(path)?;
    fs::File::options().create(true).truncate(false).write(true).open(path.with_extension("lock"))
}

fn create_parent(path: &Path) -> io::Result<()> {
    match path.parent() {
        Some(folder) => fs::create_dir_all(folder),
        None => Ok(()),
    }
}
