//! The solo screen and its games.

mod arithmetic;
mod blocks;
pub mod guan_yu;
mod screen;
mod tour;

use std::path::Path;
use std::rc::Rc;

use egui::{Event, Key, Modifiers};
use serde::Deserialize;
use shiziqi::Platform;
use shiziqi_play::{Opened, Store, Stored};
use shiziqi_rules::solo::{Run, SoloGame, SoloRecord};
use tempfile::TempDir;

use crate::harness::Player;

#[derive(serde::Serialize, Deserialize)]
#[serde(bound = "")]
struct Current<G: SoloGame> {
    #[serde(default)]
    record: Option<SoloRecord<G>>,
}

impl<G: SoloGame> Stored for Current<G> {
    const VERSION: u32 = 1;
}

/// A folder whose app opens on a game.
fn folder_of(game: &str) -> Rc<TempDir> {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("settings.ron"), format!("(version: 1, content: (game: \"{game}\"))")).unwrap();
    Rc::new(folder)
}

fn open_with(game: &str, choice: &str, change: impl FnOnce(&mut Platform)) -> Player {
    let mut player = Player::start(folder_of(game), change);
    player.wait(0.2);
    player.node(choice).click_accesskit();
    player.wait(0.2);
    player
}

/// A newcomer to a game, who has picked one of its ways to play.
fn open(game: &str, choice: &str) -> Player {
    open_with(game, choice, |_| ())
}

/// The guest's game in progress, as it was last saved.
pub fn saved<G: SoloGame>(player: &Player) -> Run<G> {
    match Store::new(player.file(&format!("solo/{}-guest-current.ron", G::NAME))).open() {
        Opened::Found(Current { record: Some(record) }) => Run::replay(record),
        _ => panic!("no game is saved"),
    }
}

/// Makes `run` the guest's game in progress.
pub fn save_game<G: SoloGame>(folder: &Path, run: &Run<G>) {
    let store = Store::new(folder.join(format!("solo/{}-guest-current.ron", G::NAME)));
    store.save(&Current { record: Some(run.record().clone()) }).unwrap();
}

fn key(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers: Modifiers::NONE }
}

/// Exactly one frame.
fn frame(player: &mut Player, events: impl IntoIterator<Item = Event>) {
    player.harness.input_mut().events.extend(events);
    player.harness.step();
}

fn tap(pressed: Key) -> [Event; 2] {
    [key(pressed, true), key(pressed, false)]
}

/// Whether the window asks for no further frame.
fn is_at_rest(player: &mut Player) -> bool {
    player.jump(4.0);
    player.jump(4.0);
    player.harness.output().viewport_output.values().all(|output| output.repaint_delay == std::time::Duration::MAX)
}
