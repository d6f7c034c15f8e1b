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
        match read_text(&self.path).and_then(|text| versioned::read(&text)) {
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
        if let Opened::LeftAlone(cause) = self.open() {
            return Err(cause);
        }
        let text = versioned::write(content)?;
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = AtomicWriteFile::open(&self.path)?;
        file.write_all(text.as_bytes())?;
        Ok(file.commit()?)
    }

    fn set_aside(&self) -> io::Result<PathBuf> {
        let mut names = (1..10_000).map(|copy| self.path.with_extension(format!("damaged-{copy}.ron")));
        let free = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
        fs::rename(&self.path, &free).map(|()| free)
    }
}
