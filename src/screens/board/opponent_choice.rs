//! Choosing an opponent, which may be an outside engine.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use shiziqi_ai::Level;
use shiziqi_play::{Player, Task};

use crate::services::{FileRequest, Services};

/// An outside engine's time for a move.
pub const ENGINE_TIME: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct EnginePicker(Option<Task<Option<PathBuf>>>);

impl EnginePicker {
    /// Opens a dialog if one `is_wanted`, and gives the program once it is chosen. `kind` is the key of what it is called.
    pub fn pick(&mut self, is_wanted: bool, kind: &str, services: &Services) -> Option<PathBuf> {
        if is_wanted && self.0.is_none() {
            let extensions = if cfg!(windows) { vec!["exe"] } else { Vec::new() };
            let request = FileRequest { save_as: None, kind: services.translator.text(kind), extensions };
            let ask = services.platform.choose_file.clone();
            self.0 = Some(Task::start(&services.wake, move |_| ask(request)));
        }
        let chosen = self.0.as_mut()?.take()?;
        self.0 = None;
        // The settings are text, and cannot hold a path that is not.
        chosen.filter(|path| path.to_str().is_some())
    }
}

/// Who takes the other seat, in a game that an outside engine can play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OpponentChoice {
    Computer(Level),
    Engine,
    Person,
}

impl Default for OpponentChoice {
    fn default() -> Self {
        Self::Computer(Level::Easy)
    }
}

impl OpponentChoice {
    /// Those on offer, each with its player.
    pub fn all(engine: Option<&Path>) -> Vec<(Self, Option<Player>)> {
        let rivals = Level::ALL.map(Self::Computer).into_iter().chain([Self::Person]);
        rivals.chain(engine.map(|_| Self::Engine)).map(|rival| (rival, rival.player(engine))).collect()
    }

    /// A file from elsewhere must not be what starts a program, so only the chosen engine's own games do.
    pub fn of(player: Option<Player>, engine: Option<&Path>) -> Self {
        Self::all(engine).into_iter().find(|(_, offered)| *offered == player).map_or(Self::Person, |(rival, _)| rival)
    }

    /// `None` is a person, who also takes the place of an engine that was never chosen.
    pub fn player(self, engine: Option<&Path>) -> Option<Player> {
        match self {
            Self::Computer(level) => Some(Player::Computer(level)),
            Self::Engine => engine.map(engine_name).map(Player::Engine),
            Self::Person => None,
        }
    }
}

pub fn engine_name(program: &Path) -> String {
    let name = program.file_stem().unwrap_or_default().to_string_lossy();
    name.strip_prefix("pbrain-").unwrap_or(&name).chars().take(24).collect()
}
