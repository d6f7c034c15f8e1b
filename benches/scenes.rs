//! The app's own work in a frame, layout and tessellation, during each scene: `cargo bench --bench scenes`.

use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};

use egui::accesskit::{Action, ActionRequest, NodeId, TreeId};
use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, vec2};
use shiziqi::{App, Platform};
use shiziqi_play::Folders;
use shiziqi_rules::doudizhu::Cards;

const FRAME: f64 = 1.0 / 60.0;
/// Longer than any scene.
const FRAMES: usize = 160;

struct Window {
    ctx: Context,
    app: App,
    time: f64,
    labels: Vec<(String, NodeId)>,
}

impl Window {
    /// Each of `files` is a name and a content.
    fn open(folder: &Path, files: &[(&str, &str)]) -> Result<Self, Box<dyn Error>> {
        std::fs::create_dir(folder)?;
        for (name, content) in files {
            std::fs::write(folder.join(name), format!("(version: 1, content: ({content}))"))?;
        }
        let ctx = Context::default();
        ctx.enable_accesskit();
        let platform = Platform {
            folders: Folders::at(folder),
            locale: None,
            available_memory: || Some(0),
            ..Platform::of_this_machine()
        };
        let mut window = Self { app: App::new(&ctx, platform), ctx, time: 0.0, labels: Vec::new() };
        window.frame(Vec::new());
        Ok(window)
    }

    fn frame(&mut self, events: Vec<Event>) -> Duration {
        self.time += FRAME;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(836.0, 600.0)));
        let input = RawInput { screen_rect, time: Some(self.time), events, ..RawInput::default() };
        let began = Instant::now();
        let mut output = self.ctx.run_ui(input, |ui| {
            self.app.advance(ui.ctx());
            self.app.show(ui);
        });
        std::hint::black_box(self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        let took = began.elapsed();
        let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
        self.labels = nodes.filter_map(|(id, node)| Some((node.label().or(node.value())?.into(), *id))).collect();
        output.drop_without_applying_deltas();
        took
    }

    /// Clicks the first thing whose label starts so, once it is there.
    fn click(&mut self, start: &str) {
        let began = Instant::now();
        let target_node = loop {
            assert!(began.elapsed() < Duration::from_secs(20), "never saw {start}");
            self.frame(Vec::new());
            if let Some((_, id)) = self.labels.iter().find(|(label, _)| label.starts_with(start)) {
                break *id;
            }
        };
        let request = ActionRequest { action: Action::Click, target_tree: TreeId::ROOT, target_node, data: None };
        self.frame(vec![Event::AccessKitActionRequest(request)]);
    }

    /// The first frame may also wait for the disk, since a move is saved before it is shown.
    fn report(&mut self, scene: &str, awaited: &str) {
        let mut times: Vec<Duration> = (0..FRAMES).map(|_| self.frame(Vec::new())).collect();
        assert!(self.labels.iter().any(|(label, _)| label.contains(awaited)), "never saw {awaited}");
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
    window.frame(vec![Event::Key {
        key: Key::Enter,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    }]);
    window.report("a bomb", "cards left: 25");

    let mut window = Window::open(&folder.path().join("blocks"), &[("settings.ron", "muted: true, game: \"blocks\"")])?;
    for label in ["Close", "Start"] {
        window.click(label);
    }
    for _ in 0..8 {
        let space = |pressed| Event::Key {
            key: Key::Space,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        window.frame(vec![space(true), space(false)]);
    }
    window.report("Stone Wall", "Pause");
    Ok(())
}
