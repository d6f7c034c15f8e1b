//! Someone who goes through the screens in any language, naming each button by its key.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::rc::Rc;
use std::sync::LazyLock;

use egui::Key;
use egui::accesskit::Role;
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use shiziqi::Platform;
use tempfile::TempDir;

use super::faults::{self, Lines};
use super::screenshot::Camera;
use crate::harness::Player;

/// All the Fluent files of each language.
static MESSAGES: LazyLock<HashMap<&str, String>> = LazyLock::new(|| {
    let read = |language| {
        let folders = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locales")).unwrap();
        folders
            .map(|folder| fs::read_to_string(folder.unwrap().path().join(format!("{language}.ftl"))).unwrap())
            .collect()
    };
    ["en", "zh-CN", "zh-TW"].map(|language| (language, read(language))).into()
});

pub struct Visitor {
    pub player: Player,
    pub faults: Vec<String>,
    language: &'static str,
    room: [f32; 2],
    game: String,
    lines: Lines,
    camera: Camera,
}

impl Visitor {
    pub fn new(language: &'static str, room: [f32; 2]) -> Self {
        Self::start(language, room, Rc::new(TempDir::new().unwrap()), |_| ())
    }

    fn start(language: &'static str, room: [f32; 2], folder: Rc<TempDir>, change: impl FnOnce(&mut Platform)) -> Self {
        let camera = Camera::default();
        // A name in release 1's files has an emoji, which the font lacks.
        let builder = Harness::builder().allow_missing_glyphs().renderer(camera.clone()).with_pixels_per_point(1.6);
        let player = Player::start_with(builder, folder, |platform| {
            platform.locale = Some(language.into());
            change(platform);
        });
        let lines = faults::watch(&player.harness.ctx);
        let mut visitor = Self { player, faults: Vec::new(), language, room, game: "app".into(), lines, camera };
        visitor.resize(room);
        visitor
    }

    pub fn resize(&mut self, room: [f32; 2]) {
        self.room = room;
        self.player.harness.set_size(room.into());
        self.player.wait(0.2);
    }

    pub fn restart(&mut self, change: impl FnOnce(&mut Platform)) {
        self.restart_in(self.player.folder.clone(), change);
    }

    /// Goes on in another player's folder.
    pub fn take_over(&mut self, other: Player) {
        let folder = other.folder.clone();
        drop(other);
        self.restart_in(folder, |_| ());
    }

    fn restart_in(&mut self, folder: Rc<TempDir>, change: impl FnOnce(&mut Platform)) {
        // The old app must let go of its autosave first.
        let Self { faults, game, player, .. } = std::mem::replace(self, Self::new(self.language, self.room));
        drop(player);
        *self = Self { faults, game, ..Self::start(self.language, self.room, folder, change) };
    }

    pub fn write(&mut self, file: &str, text: &str) {
        fs::write(self.player.file(file), text).unwrap();
        self.restart(|_| ());
    }

    pub fn start_on_release_1s_files(&mut self) {
        self.game = "used".into();
        let folder = TempDir::new().unwrap();
        for file in ["history.ron", "players.ron", "puzzles.ron", "autosave-shiziqi-1.ron", "autosave-doudizhu-1.ron"] {
            let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/app/samples/release-1").join(file);
            fs::copy(sample, folder.path().join(file)).unwrap();
        }
        self.restart_in(Rc::new(folder), |_| ());
        self.click("players-more");
        self.player.node("Alexandra").click_accesskit();
        self.leave();
    }

    /// A message that has no blanks.
    pub fn text(&self, key: &str) -> String {
        let start = format!("{key} = ");
        MESSAGES[self.language].lines().find_map(|line| line.strip_prefix(&start)).unwrap().into()
    }

    fn button<'a>(player: &'a Player, label: &'a str) -> Option<Node<'a>> {
        let is_live = |node: &Node| {
            !node.accesskit_node().is_disabled()
                && ![Role::Label, Role::Heading].contains(&node.accesskit_node().role())
        };
        player.harness.query_all_by_label(label).rfind(is_live)
    }

    pub fn wait_for_button(&mut self, key: &str) {
        let label = self.text(key);
        self.player.wait_until(|player| Self::button(player, &label).is_some());
    }

    pub fn wait_for_a_dialog(&mut self) {
        self.player.wait_until(|player| player.harness.ctx.memory(|memory| memory.top_modal_layer().is_some()));
    }

    /// As a screen reader clicks, so that what is scrolled out of sight can be clicked too.
    pub fn click(&mut self, key: &str) {
        self.wait_for_button(key);
        Self::button(&self.player, &self.text(key)).unwrap().click_accesskit();
        self.player.wait(0.15);
    }

    pub fn choose_game(&mut self, game: &str) {
        self.game = game.into();
        self.go(&["menu-games", &format!("game-{game}")]);
    }

    pub fn switch_to(&mut self, language: &'static str) {
        self.click("menu-display");
        self.click(match language {
            "en" => "language-english",
            "zh-CN" => "language-chinese",
            _ => "language-traditional",
        });
        self.language = language;
    }

    /// Clicks each of `keys`, and looks at where that leads.
    pub fn go(&mut self, keys: &[&str]) {
        for key in keys {
            self.click(key);
        }
        self.look(keys[keys.len() - 1]);
    }

    /// The same, and then closes the menu, the dialog or the page.
    pub fn visit(&mut self, keys: &[&str]) {
        self.go(keys);
        self.leave();
    }

    fn leave(&mut self) {
        self.player.wait(0.1);
        while self.player.harness.ctx.any_popup_open()
            || self.player.harness.ctx.memory(|memory| memory.top_modal_layer().is_some())
        {
            self.player.press(&[Key::Escape]);
        }
    }

    pub fn look(&mut self, screen: &str) {
        // A review that is still running would scroll its panel to each new message.
        let busy = ["history-reading", "review-stop"].map(|key| self.text(key));
        // In Chinese, the games for one pause with the word that stops a review.
        let is_solo = ["tour", "arithmetic", "blocks", "guan-yu"].contains(&self.game.as_str());
        self.player.wait_until(|player| is_solo || !player.texts().iter().any(|text| busy.contains(text)));
        self.player.jump(3.0);
        self.player.jump(3.0);
        let name = format!("{}-{screen}-{}-{}", self.game, self.language, self.room[0]);
        if let Some(folder) = std::env::var_os("SHIZIQI_SCREENSHOTS") {
            self.camera.save(&self.player, &Path::new(&folder).join(format!("{name}.png")));
        }
        let found = [faults::of_controls(&self.player), faults::of_text(&mut self.player, &self.lines)].concat();
        self.faults.extend(found.into_iter().map(|fault| format!("{name}: {fault}")));
    }
}
