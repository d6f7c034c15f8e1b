//! The window's size and place, from one start to the next.
//!
//! They are kept in the desktop's whole pixels, so no scaling or zoom can round them a little further each time.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Pos2, Rect, Vec2, pos2, vec2};
use serde::{Deserialize, Serialize};
use shiziqi_play::{Store, Stored};
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::monitor::MonitorHandle;
use winit::window::Window;

use crate::services::Notices;

/// The window's first size, at 100% scaling.
pub const DEFAULT_SIZE: [u16; 2] = [920, 660];
pub const MIN_SIZE: [u16; 2] = [640, 480];
/// What a screen's task bar and the window's frame may take, at 100%.
const DECORATIONS: Vec2 = vec2(20.0, 100.0);
const TITLE_BAR: f32 = 30.0;
/// Seconds that the window must lie still before its place is saved.
const SAVE_DELAY: f64 = 0.5;

/// The content of `window.ron`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Place {
    /// The corner of the frame.
    left: i32,
    top: i32,
    /// The inside, when it is not maximised.
    width: u32,
    height: u32,
    scale_percent: u32,
    maximised: bool,
}

impl Stored for Place {
    const VERSION: u32 = 1;
}

#[derive(Clone, Copy)]
struct Monitor {
    area: Rect,
    scale_percent: u32,
}

impl Monitor {
    fn of(monitor: MonitorHandle) -> Self {
        let corner = monitor.position().cast();
        let size = monitor.size().cast();
        let area = Rect::from_min_size(pos2(corner.x, corner.y), vec2(size.width, size.height));
        Self { area, scale_percent: percent(monitor.scale_factor()) }
    }

    fn scale(self) -> f32 {
        self.scale_percent as f32 / 100.0
    }

    /// `size` is at 100%.
    fn centred(self, size: Vec2) -> Place {
        let size = size.min(self.area.size() / self.scale() - DECORATIONS).max(MIN_SIZE.map(f32::from).into());
        let size = (size * self.scale()).round();
        let Pos2 { x, y } =
            (self.area.center() - (size + vec2(0.0, TITLE_BAR * self.scale())) / 2.0).max(self.area.min);
        let width = size.x as u32;
        let height = size.y as u32;
        Place { left: x as i32, top: y as i32, width, height, scale_percent: self.scale_percent, maximised: false }
    }
}

fn percent(scale: f64) -> u32 {
    (scale * 100.0).round().max(1.0) as u32
}

impl Place {
    fn size(self) -> Vec2 {
        vec2(self.width as f32, self.height as f32)
    }

    /// This place, if it is on one of `monitors` with its title bar in reach, or else the middle of one.
    fn among(self, monitors: &[Monitor], main: Monitor) -> Self {
        let handle = pos2(self.left as f32 + self.size().x / 2.0, self.top as f32 + TITLE_BAR / 2.0);
        let plain_size = self.size() * 100.0 / self.scale_percent.max(1) as f32;
        let is_large_enough = (plain_size / Vec2::from(MIN_SIZE.map(f32::from))).min_elem() > 0.99;
        let fits = |screen: &Monitor| {
            screen.scale_percent == self.scale_percent
                && (screen.area.size() - self.size()).min_elem() >= 0.0
                && handle.y + DECORATIONS.y * screen.scale() <= screen.area.bottom()
        };
        match monitors.iter().find(|screen| screen.area.contains(handle)) {
            Some(screen) if is_large_enough && fits(screen) => self,
            screen => Self { maximised: self.maximised, ..screen.unwrap_or(&main).centred(plain_size) },
        }
    }
}

pub struct PlacementSaver {
    window: Arc<Window>,
    store: Store<Place>,
    /// What the file held when it was last read or written.
    stored: Place,
    /// What the window was opened with, or what was saved since.
    kept: Place,
    /// Another place that it has been seen in, and since when.
    moved: Option<(Place, f64)>,
}

impl PlacementSaver {
    pub fn restore(window: Arc<Window>, file: PathBuf, notices: &mut Notices) -> Self {
        let store = Store::new(file);
        let monitors = window.available_monitors().map(Monitor::of).collect::<Vec<_>>();
        let unknown = Monitor { area: Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0)), scale_percent: 100 };
        let main = window.primary_monitor().map(Monitor::of).into_iter().chain(monitors.iter().copied());
        let main = { main }.find(|screen| screen.area.is_positive()).unwrap_or(unknown);
        let stored = notices.open::<Place>(&store);
        let place = match stored {
            // Wayland tells a window neither its place nor, before it is shown, its exact scale.
            Some(place) if window.outer_position().is_err() => place,
            Some(place) => place.among(&monitors, main),
            None => main.centred(DEFAULT_SIZE.map(f32::from).into()),
        };

        window.set_outer_position(PhysicalPosition::new(place.left, place.top));
        let scale = match window.scale_factor() {
            exact if percent(exact) == place.scale_percent => exact,
            _ => f64::from(place.scale_percent.max(1)) / 100.0,
        };
        let side = |pixels: u32, least: u16| (f64::from(pixels) / scale).clamp(least.into(), 8192.0);
        let size = LogicalSize::new(side(place.width, MIN_SIZE[0]), side(place.height, MIN_SIZE[1]));
        _ = window.request_inner_size(size);
        if place.maximised {
            egui_winit::set_maximized(&window, true);
        }
        Self { window, store, stored: stored.unwrap_or(place), kept: place, moved: None }
    }

    /// Saves a new place once it has settled, so that a crash does not lose it.
    pub fn watch(&mut self, ctx: &Context) {
        let place = self.place();
        let now = ctx.input(|input| input.time);
        let since = self.moved.filter(|&(seen, _)| seen == place).map_or(now, |(_, since)| since);
        self.moved = (place != self.kept).then_some((place, since));
        if now - since >= SAVE_DELAY {
            self.save();
        } else if self.moved.is_some() {
            ctx.request_repaint_after_secs((since + SAVE_DELAY - now) as f32 + 0.05);
        }
    }

    pub fn save(&mut self) {
        let place = self.place();
        if std::mem::replace(&mut self.kept, place) != place {
            // If the folder cannot be written the settings say so, and this is not worth a second message.
            if self.store.save_changes(&self.stored, &place).is_ok() {
                self.stored = place;
            }
        }
    }

    fn place(&self) -> Place {
        let window = &self.window;
        let size = self.window.inner_size();
        if window.is_minimized() == Some(true) || window.fullscreen().is_some() || size.width == 0 {
            return self.kept;
        }
        if window.is_maximized() {
            return Place { maximised: true, ..self.kept };
        }
        let (left, top) = window.outer_position().map_or((self.kept.left, self.kept.top), Into::into);
        let scale_percent = percent(window.scale_factor());
        Place { left, top, width: size.width, height: size.height, scale_percent, maximised: false }
    }
}

#[cfg(test)]
mod tests {
    use shiziqi_play::Opened;

    use super::*;

    fn screen(left: f32, width: f32, height: f32, scale_percent: u32) -> Monitor {
        Monitor { area: Rect::from_min_size(pos2(left, 0.0), vec2(width, height)), scale_percent }
    }

    const SAMPLE: Place = Place { left: -1500, top: 37, width: 1201, height: 853, scale_percent: 150, maximised: true };

    #[test]
    fn format_1_opens() {
        let store = Store::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/app/samples/window-1.ron").into());
        assert!(matches!(store.open(), Opened::Found(SAMPLE)));
    }

    #[test]
    fn a_place_comes_back_to_the_pixel_until_its_monitor_goes() {
        let [main, second] = [screen(0.0, 1366.0, 768.0, 100), screen(-1920.0, 1920.0, 1080.0, 150)];
        assert_eq!(SAMPLE.among(&[main, second], main), SAMPLE);
        let moved = Place { left: 282, top: 84, width: 801, height: 569, scale_percent: 100, maximised: true };
        assert_eq!(SAMPLE.among(&[main], main), moved);
    }

    #[test]
    fn the_first_window_clears_the_task_bar_of_a_laptop_at_150_percent() {
        let place = screen(0.0, 1920.0, 1080.0, 150).centred(DEFAULT_SIZE.map(f32::from).into());
        assert_eq!((place.top, place.width, place.height), (52, 1380, 930));
    }

    #[test]
    fn any_place_ends_up_in_reach_and_then_stays() {
        let monitors = [screen(0.0, 1920.0, 1080.0, 150), screen(1920.0, 1024.0, 768.0, 100)];
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..5000 {
            let mut number = || if rng.u8(..10) == 0 { rng.i32(..) } else { rng.i32(-500..3000) };
            let [left, top, width, height] = [(); 4].map(|()| number());
            let scale_percent = rng.choice([0, 100, 150, u32::MAX]).unwrap();
            let stored = Place { left, top, width: width as u32, height: height as u32, scale_percent, ..SAMPLE };
            let place = stored.among(&monitors, monitors[0]);
            let handle = pos2(place.left as f32 + place.size().x / 2.0, place.top as f32 + 15.0);
            let screen = monitors.iter().find(|screen| screen.area.contains(handle)).unwrap();
            assert!((633.0..=screen.area.width()).contains(&place.size().x), "{stored:?}");
            assert!((475.0..=screen.area.height()).contains(&place.size().y), "{stored:?}");
            assert_eq!(place.among(&monitors, monitors[0]), place);
        }
    }
}
