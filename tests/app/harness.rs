//! Someone at the window, who has eyes, ears, a mouse and a keyboard.

use std::cell::{Cell, RefCell};
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::accesskit::{Role, Toggled};
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Shape};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, HarnessBuilder, Node};
use shiziqi::{App, Platform, Sound, Speaker};
use shiziqi_ai::shiziqi::Computer;
use shiziqi_ai::{Level, Opponent, Strength};
use shiziqi_play::Folders;
use shiziqi_rules::shiziqi::{Point, Shiziqi};
use tempfile::TempDir;

pub const START: &str = "wwwww/...../...../...../bbbbb";
pub const FRAME: f32 = 0.05;
const PATIENCE: Duration = Duration::from_secs(120);

/// `None` is the speaker being silenced.
#[derive(Clone, Default)]
struct RecordingSpeaker(Rc<RefCell<Vec<Option<Sound>>>>, Rc<Cell<f32>>);

impl Speaker for RecordingSpeaker {
    fn play(&self, sound: Sound, gain: f32) {
        self.1.set(gain);
        self.0.borrow_mut().push(Some(sound));
    }

    fn silence(&self) {
        self.0.borrow_mut().push(None);
    }
}

pub struct Player {
    pub harness: Harness<'static, App>,
    speaker: RecordingSpeaker,
    pub folder: Rc<TempDir>,
}

impl Player {
    pub fn new() -> Self {
        Self::start(Rc::new(TempDir::new().unwrap()), |_| ())
    }

    pub fn with_a_friend() -> Self {
        let mut player = Self::new();
        player.choose("Game settings", "Two players");
        player
    }

    pub fn against(opponent: Arc<dyn Opponent<Shiziqi>>) -> Self {
        Self::start(Rc::new(TempDir::new().unwrap()), |platform| platform.override_computer(move |_| opponent.clone()))
    }

    pub fn start(folder: Rc<TempDir>, change: impl FnOnce(&mut Platform)) -> Self {
        Self::start_with(Harness::builder(), folder, change)
    }

    pub fn start_with(builder: HarnessBuilder<App>, folder: Rc<TempDir>, change: impl FnOnce(&mut Platform)) -> Self {
        let speaker = RecordingSpeaker::default();
        let mut rng = fastrand::Rng::with_seed(1);
        let mut platform = Platform {
            folders: Folders::at(folder.path()),
            locale: Some("en-GB".into()),
            speaker: Box::new(speaker.clone()),
            // Each start in a folder has its own seed, or all would give their games the same ids.
            seed: starts_in(&folder),
            shuffle: Box::new(move || rng.u64(..)),
            now: || "2026-03-01 14:05".into(),
            file: None,
            listen_at: "127.0.0.1:0".parse().unwrap(),
            choose_file: Arc::new(|_| Ok(None)),
            free_disk: |_| None,
            // Short of memory, so that no test solves the standard board unless it means to.
            available_memory: || Some(300_000_000),
            computer_override: None,
        };
        platform.override_computer::<Shiziqi>(|strength| match strength {
            Strength::Level(level) => Arc::new(Computer::new(level.min(Level::Hard))),
            step => Arc::new(Computer::of(step)),
        });
        change(&mut platform);
        let builder = builder.with_size([800.0, 600.0]).with_step_dt(FRAME);
        let harness = builder.build_eframe(|creation| App::new(&creation.egui_ctx, platform));
        Self { harness, speaker, folder }
    }

    /// Closes the app and starts it again.
    pub fn restart_app(self) -> Self {
        let folder = self.folder.clone();
        drop(self);
        Self::start(folder, |_| ())
    }

    pub fn file(&self, name: &str) -> std::path::PathBuf {
        Path::join(self.folder.path(), name)
    }

    pub fn wait(&mut self, seconds: f32) {
        self.harness.run_steps((seconds / FRAME).ceil() as usize);
    }

    /// Jumps the app's clock forward, and stops it there.
    pub fn skip(&mut self, seconds: f64) {
        self.harness.input_mut().time = Some(self.harness.ctx.input(|input| input.time) + seconds);
        self.harness.run_steps(3);
    }

    /// Jumps the app's clock forward, and lets it run on from there.
    pub fn jump(&mut self, seconds: f64) {
        self.skip(seconds);
        self.harness.input_mut().time = None;
    }

    /// Hurries the computers along.
    pub fn jump_until(&mut self, done: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !done(self) {
            assert!(began.elapsed() < PATIENCE, "still showing {:#?}", self.texts());
            self.jump(2.0);
        }
    }

    /// Lets frames pass while other threads work.
    pub fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        wait_together(std::slice::from_mut(self), |alone| done(&alone[0]));
    }

    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(|player| player.sees(text));
    }

    pub fn texts(&self) -> Vec<String> {
        self.harness.root().children_recursive().filter_map(|node| text_of(&node)).collect()
    }

    pub fn sees(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    /// The topmost thing with exactly this label.
    pub fn node<'a>(&'a self, label: &'a str) -> Node<'a> {
        self.harness.query_all_by_label(label).last().unwrap_or_else(|| panic!("no {label:?} in {:#?}", self.texts()))
    }

    pub fn is_enabled(&self, label: &str) -> bool {
        !self.node(label).accesskit_node().is_disabled()
    }

    pub fn is_on(&self, label: &str) -> bool {
        self.node(label).accesskit_node().toggled() == Some(Toggled::True)
    }

    pub fn points(&self) -> Vec<(Point, String, Node<'_>)> {
        let named = |node| {
            let label = text_of(&node)?;
            Some((Point::named(label.split_once([',', '，'])?.0)?, label, node))
        };
        self.harness.query_all_by_role(Role::Button).filter_map(named).collect()
    }

    pub fn place(&self, name: &str) -> Pos2 {
        let is_named = |node: &Node| text_of(node).is_some_and(|label| label.split([',', '，']).next() == Some(name));
        self.harness.query_all_by_role(Role::Button).find(is_named).unwrap().rect().center()
    }

    pub fn selected(&self) -> Option<String> {
        let is_on = |node: &Node| node.accesskit_node().toggled() == Some(Toggled::True);
        self.points().iter().find(|(.., node)| is_on(node)).map(|(point, ..)| point.to_string())
    }

    /// The stones, as a position is written.
    pub fn board(&self) -> String {
        let mut points = self.points();
        points.sort_by_key(|(point, ..)| (std::cmp::Reverse(point.rank()), point.file()));
        let letter = |label: &str| {
            if label.contains("black") {
                'b'
            } else if label.contains("white") {
                'w'
            } else {
                '.'
            }
        };
        let ranks = points.chunk_by(|a, b| a.0.rank() == b.0.rank());
        ranks
            .map(|rank| rank.iter().map(|(_, label, _)| letter(label)).collect::<String>())
            .collect::<Vec<_>>()
            .join("/")
    }

    pub fn hold(&mut self, pos: Pos2, pressed: bool) {
        for event in button_at(pos, pressed) {
            self.harness.event(event);
        }
        self.harness.step();
    }

    /// All between two frames, as on a slow computer. After that there are only the frames that the app asks for.
    pub fn send_in_one_frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.harness.step();
        for _ in 0..40 {
            if self.harness.ctx.has_requested_repaint() {
                self.harness.step();
            }
        }
    }

    pub fn click_at(&mut self, pos: Pos2) {
        self.hold(pos, true);
        self.hold(pos, false);
        self.harness.run_steps(3);
    }

    /// Once it is there and lit, which may depend on another thread.
    pub fn click(&mut self, label: &str) {
        self.wait_until(|player| player.harness.query_all_by_label(label).next().is_some() && player.is_enabled(label));
        self.click_at(self.node(label).rect().center());
    }

    /// Clicks each of some points, such as `c1 c2`.
    pub fn touch(&mut self, points: &str) {
        for point in points.split([' ', '-']) {
            self.click_at(self.place(point.split('x').next().unwrap()));
        }
    }

    pub fn drag(&mut self, from: &str, to: Pos2) {
        let from = self.place(from);
        self.hold(from, true);
        self.harness.hover_at(from.lerp(to, 0.5));
        self.hold(to, false);
        self.harness.run_steps(2);
    }

    pub fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.harness.key_press(key);
            self.harness.run_steps(2);
        }
    }

    /// Asks for a hint's three stages, the last of which is the move.
    pub fn ask_for_the_move(&mut self) {
        for _ in 0..3 {
            self.click("Hint");
        }
    }

    /// Picks an entry of a menu, and closes the menu if it stays open.
    pub fn choose(&mut self, menu: &str, entry: &str) {
        self.click(menu);
        self.click(entry);
        if self.harness.ctx.any_popup_open() {
            self.press(&[Key::Escape]);
        }
    }

    /// Picks an entry in one of the settings menu's further menus, and closes them.
    pub fn choose_setting(&mut self, submenu: &str, entry: &str) {
        self.click("Game settings");
        let buttons = self.harness.query_all_by_role(Role::Button);
        let label = buttons.filter_map(|node| text_of(&node)).find(|text| text.starts_with(submenu)).unwrap();
        self.click(&label);
        self.click(entry);
        while self.harness.ctx.any_popup_open() {
            self.press(&[Key::Escape]);
        }
    }

    /// What has sounded since last asked.
    pub fn heard(&self) -> Vec<Option<Sound>> {
        self.speaker.0.take()
    }

    /// The gain of the last sound.
    pub fn loudness(&self) -> f32 {
        self.speaker.1.get()
    }

    pub fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.harness.output().shapes.iter().map(|clipped| &clipped.shape)
    }

    /// The place and opacity of each pebble drawn on the board.
    pub fn pebbles(&self) -> Vec<(Pos2, u8)> {
        let is_pebble = |bounds: Rect| (50.0..120.0).contains(&bounds.width());
        let pebbles = self.shapes().filter_map(|shape| match shape {
            Shape::Mesh(mesh) if mesh.texture_id != Default::default() && is_pebble(mesh.calc_bounds()) => {
                Some((mesh.calc_bounds().center(), mesh.vertices[0].color.a()))
            }
            _ => None,
        });
        pebbles.collect()
    }
}

/// Lets frames pass in every window, since one that is left alone goes on showing what it last heard.
pub fn wait_together(players: &mut [Player], done: impl Fn(&[Player]) -> bool) {
    let began = Instant::now();
    while !done(players) {
        let shown = || players.iter().map(Player::texts).collect::<Vec<_>>();
        assert!(began.elapsed() < PATIENCE, "still showing {:#?}", shown());
        for player in players.iter_mut() {
            player.harness.step();
        }
        std::thread::yield_now();
    }
}

/// The mouse goes there, and its button goes down or up.
pub fn button_at(pos: Pos2, pressed: bool) -> [Event; 2] {
    let button = Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
    [Event::PointerMoved(pos), button]
}

fn text_of(node: &Node) -> Option<String> {
    node.accesskit_node().label().or_else(|| node.accesskit_node().value())
}

fn starts_in(folder: &TempDir) -> u64 {
    static STARTS: std::sync::Mutex<Vec<std::path::PathBuf>> = std::sync::Mutex::new(Vec::new());
    let mut starts = STARTS.lock().unwrap();
    starts.push(folder.path().into());
    starts.iter().filter(|&start| start == folder.path()).count() as u64
}
