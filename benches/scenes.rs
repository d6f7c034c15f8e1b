//! The app's own work in a frame, layout and tessellation, during each scene: `cargo bench --bench scenes`.

mod window;

use std::error::Error;
use std::time::Duration;

use egui::{Event, Key};
use shiziqi_rules::doudizhu::Cards;
use window::{Window, key_event};

/// Longer than any scene.
const FRAMES: usize = 160;

impl Window {
    /// The first frame may also wait for the disk, since a move is saved before it is shown.
    fn report(&mut self, scene: &str, awaited: &str) {
        let mut times: Vec<Duration> = (0..FRAMES).map(|_| self.frame(Vec::new())).collect();
        assert!(self.shows(awaited), "never saw {awaited}");
        let first = times.remove(0);
        times.sort();
        println!(
            "{scene}: first {first:.2?}, then median {:.2?}, slowest {:.2?}",
            times[FRAMES / 2],
            times[FRAMES - 2]
        );
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    for style in ["yellow", "earth", "slab", "wood"] {
        let files = [("settings.ron", "muted: true"), ("settings-shiziqi-board.ron", &format!("style: {style}"))];
        let mut window = Window::open(&folder.path().join(style), &files)?;
        window.frame(vec![Event::Paste("w..../...../..bw./.b.../bb.b. b".into())]);
        window.click("b2, black");
        window.click("b3, ");
        window.report(&format!("a win on {style}"), "Look at the board");
    }

    let mut window = Window::open(&folder.path().join("lesson"), &[("settings.ron", "muted: true")])?;
    for label in ["New? Learn", "Next", "c1, black", "c2, "] {
        window.click(label);
    }
    window.report("a finished lesson", "Lesson done!");
    window.click("Games");
    window.report("the gallery", "Choose a game");

    let pack: Vec<String> = Cards::DECKS.iter().map(|card| card.to_string()).collect();
    let hands = pack.chunks(25).map(<[_]>::concat).collect::<Vec<_>>().join(" ");
    let deal = format!(
        "game: \"doudizhu\", id: 5, players: [guest, computer(beginner), computer(beginner), computer(beginner)], \
         start: \"stakes 0/8 passed:0 first:0 totals:0,0,0,0 {hands}\", moves: \"bid:2 pass pass pass\""
    );
    let files = [("settings.ron", "muted: true, game: \"doudizhu\""), ("autosave-doudizhu-1.ron", &deal)];
    let mut window = Window::open(&folder.path().join("cards"), &files)?;
    window.frame(vec![Event::Text("33333333".into())]);
    window.frame(vec![key_event(Key::Enter, true)]);
    window.report("a bomb", "cards left: 25");

    let mut window = Window::open(&folder.path().join("blocks"), &[("settings.ron", "muted: true, game: \"blocks\"")])?;
    for label in ["Close", "Start"] {
        window.click(label);
    }
    for _ in 0..8 {
        window.frame(vec![key_event(Key::Space, true), key_event(Key::Space, false)]);
    }
    window.report("Stone Wall", "Pause");
    Ok(())
}
