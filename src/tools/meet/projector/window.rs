//! The projector's window and its menu. It draws itself, and so goes on while the main window is minimised.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use egui::{Context, Key, Sense, Ui, ViewportBuilder, ViewportCommand, ViewportId};
use shiziqi_play::meet::Meet;

use super::paint::pages;
use super::slides::{Content, Slide};
use crate::services::{Locale, Translator};
use crate::widgets::menus;

const SECONDS_PER_PAGE: f64 = 10.0;
/// The line that names the keys shows for this long after the pointer has moved.
const SECONDS_OF_HELP: f32 = 6.0;

#[derive(Default)]
pub struct Projector {
    content: Content,
    is_for_one_group: bool,
    /// While the window is open.
    shared: Option<Arc<Mutex<Show>>>,
    /// What the slides were made from.
    made_from: Option<(u64, Content, Option<usize>, Locale)>,
}

/// What the two windows share.
#[derive(Default)]
struct Show {
    slides: Vec<Slide>,
    help: String,
    page: usize,
    turned_at: Option<f64>,
    is_paused: bool,
    is_closed: bool,
}

fn lock(show: &Mutex<Show>) -> MutexGuard<'_, Show> {
    show.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Projector {
    pub fn show_menu(&mut self, ui: &mut Ui, translator: &Translator) {
        menus::menu(ui, translator.text("meet-projector"), |ui| {
            if menus::item(
                ui,
                translator.text(if self.shared.is_some() { "meet-projector-off" } else { "meet-projector-on" }),
                "F5",
                true,
            ) {
                self.switch();
            }
            ui.separator();
            for (content, key) in Content::ALL {
                ui.radio_value(&mut self.content, content, translator.text(key));
            }
            ui.separator();
            ui.checkbox(&mut self.is_for_one_group, translator.text("meet-project-one-group"));
        });
        if menus::pressed(ui, Key::F5) {
            self.switch();
        }
    }

    fn switch(&mut self) {
        self.shared = self.shared.is_none().then(Arc::default);
        self.made_from = None;
    }

    /// Keeps the window open and up to date. `revision` changes whenever `meet` does.
    pub fn update(&mut self, ctx: &Context, meet: &Meet, revision: u64, selected: usize, translator: &Translator) {
        self.shared.take_if(|show| lock(show).is_closed);
        let Some(shared) = self.shared.clone() else { return };
        let id = ViewportId::from_hash_of("projector");
        let only = self.is_for_one_group.then_some(selected);
        let source = (revision, self.content, only, translator.locale);
        if self.made_from.replace(source) != Some(source) {
            let groups = only.and_then(|index| meet.groups.get(index..=index)).unwrap_or(&meet.groups);
            let mut show = lock(&shared);
            show.slides = self.content.slides(meet, groups, translator);
            show.help = translator.text("meet-projector-keys");
            ctx.request_repaint_of(id);
        }
        // With only one screen the monitor is ignored, and it fills that one.
        let builder = ViewportBuilder::default()
            .with_app_id("shiziqi")
            .with_title(translator.text("meet-projector"))
            .with_inner_size([800.0, 450.0])
            .with_fullscreen(true)
            .with_monitor(1);
        ctx.show_viewport_deferred(id, builder, move |ui, _| lock(&shared).draw(ui));
    }
}

impl Show {
    fn draw(&mut self, ui: &mut Ui) {
        let screen = ui.max_rect();
        let is_pressed = |key| ui.input(|input| input.key_pressed(key));
        if is_pressed(Key::Escape) || is_pressed(Key::F5) || ui.input(|input| input.viewport().close_requested()) {
            self.is_closed = true;
            ui.ctx().request_repaint_of(ViewportId::ROOT);
        }
        if ui.interact(screen, ui.scope_id().with("screen"), Sense::click()).double_clicked() || is_pressed(Key::F11) {
            let is_full = ui.input(|input| input.viewport().fullscreen).unwrap_or(true);
            ui.ctx().send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
        }
        self.is_paused ^= is_pressed(Key::Space);

        let pages = pages(&self.slides, screen);
        let now = ui.input(|input| input.time);
        let is_due = now - *self.turned_at.get_or_insert(now) >= SECONDS_PER_PAGE && !self.is_paused;
        let is_back = is_pressed(Key::ArrowLeft) || is_pressed(Key::PageUp);
        if is_due || is_back || is_pressed(Key::ArrowRight) || is_pressed(Key::PageDown) {
            self.page += if is_back { pages.len().saturating_sub(1) } else { 1 };
            self.turned_at = Some(now);
        }
        self.page %= pages.len().max(1);

        let shows_help = self.is_paused || ui.input(|input| input.pointer.time_since_last_movement()) < SECONDS_OF_HELP;
        let number = if pages.len() > 1 { format!("{} / {}", self.page + 1, pages.len()) } else { String::new() };
        if let Some(page) = pages.get(self.page) {
            page.paint(ui, screen, [if shows_help { &self.help } else { "" }, &number]);
        }
        ui.ctx().request_repaint_after_secs(0.5);
    }
}
