//! The whole app without a window, driven frame by frame.

use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};

use egui::accesskit::{Action, ActionRequest, NodeId, TreeId};
use egui::{ClippedPrimitive, Context, Event, Key, Modifiers, Pos2, RawInput, Rect, TexturesDelta, vec2};
use shiziqi::{App, Platform};
use shiziqi_play::Folders;

const FRAME: f64 = 1.0 / 60.0;
/// That of a new window.
pub const SIZE: [u32; 2] = [920, 660];

pub fn key_event(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE }
}

pub struct Window {
    ctx: Context,
    app: App,
    time: f64,
    labels: Vec<(String, NodeId)>,
    /// What the last frame would have drawn.
    pub drawing: (Vec<ClippedPrimitive>, TexturesDelta),
}

impl Window {
    /// Each of `files` is a name and a content.
    pub fn open(folder: &Path, files: &[(&str, &str)]) -> Result<Self, Box<dyn Error>> {
        std::fs::create_dir_all(folder.join("solo"))?;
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
        let mut window =
            Self { app: App::new(&ctx, platform), ctx, time: 0.0, labels: Vec::new(), drawing: Default::default() };
        window.frame(Vec::new());
        Ok(window)
    }

    pub fn frame(&mut self, events: Vec<Event>) -> Duration {
        self.time += FRAME;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(SIZE[0] as f32, SIZE[1] as f32)));
        let input = RawInput { screen_rect, time: Some(self.time), events, ..RawInput::default() };
        let began = Instant::now();
        let mut output = self.ctx.run_ui(input, |ui| {
            self.app.advance(ui.ctx());
            self.app.show(ui);
        });
        self.drawing.0 = self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        let took = began.elapsed();
        let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
        self.labels = nodes.filter_map(|(id, node)| Some((node.label().or(node.value())?.into(), *id))).collect();
        self.drawing.1.append(std::mem::take(&mut output.textures_delta));
        took
    }

    /// Clicks the first thing whose label starts so, once it is there.
    pub fn click(&mut self, start: &str) {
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

    pub fn shows(&self, text: &str) -> bool {
        self.labels.iter().any(|(label, _)| label.contains(text))
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.drawing.1.clear();
    }
}
