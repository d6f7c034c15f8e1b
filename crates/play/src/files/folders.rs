use std::path::{Path, PathBuf};

use directories::ProjectDirs;

/// Where the programs keep their files. A folder is made when something is first written to it.
#[derive(Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Folders {
    /// The platform's folders, unless `SHIZIQI_DATA_DIR` names one for everything.
    pub fn find() -> Self {
        if let Some(folder) = std::env::var_os("SHIZIQI_DATA_DIR").filter(|folder| !folder.is_empty()) {
            return Self::at(folder);
        }
        match ProjectDirs::from("", "", "Shiziqi") {
            Some(platform) => Self { config: platform.config_dir().into(), data: platform.data_local_dir().into() },
            None => Self::at("shiziqi-data"),
        }
    }

    /// One folder for everything.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        Self { config: folder.clone(), data: folder }
    }

    /// The folder for settings.
    pub fn config(&self) -> &Path {
        &self.config
    }

    /// The folder for games, profiles and tables.
    pub fn data(&self) -> &Path {
        &self.data
    }
}
