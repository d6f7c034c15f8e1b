//! One native window that the software renderer draws: the main one, or the projector's.

use std::error::Error;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{Context, Event, RawInput, Ui, ViewportBuilder, ViewportId, ViewportInfo, ViewportOutput};
use egui_winit::{ActionRequested, State};
use softbuffer::Surface;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::canvas::Canvas;

/// Nothing here waits for the screen's refresh, so this paces animations.
const FRAME_TIME: Duration = Duration::from_millis(16);

pub type Done<T = ()> = Result<T, Box<dyn Error>>;

pub struct Viewport {
    pub id: ViewportId,
    pub input: State,
    pub canvas: Canvas,
    surface: Surface<Arc<Window>, Arc<Window>>,
    pub window: Arc<Window>,
    drawn_at: Instant,
    /// When it is next to be drawn.
    pub due: Option<Instant>,
}

impl Viewport {
    pub fn open(ctx: &Context, events: &ActiveEventLoop, id: ViewportId, builder: &ViewportBuilder) -> Done<Self> {
        let window = Arc::new(egui_winit::create_window(ctx, events, builder)?);
        let surface = Surface::new(&softbuffer::Context::new(window.clone())?, window.clone())?;
        let input = State::new(ctx.clone(), id, events, Some(window.scale_factor() as f32), None, None);
        Ok(Self { id, input, canvas: Canvas::default(), surface, window, drawn_at: Instant::now(), due: None })
    }

    pub fn repaint_at(&mut self, due: Instant) {
        let due = due.max(self.drawn_at + FRAME_TIME);
        self.due = Some(self.due.map_or(due, |earlier| earlier.min(due)));
    }

    /// Draws a frame at `time` seconds. Returns what egui wants of every window, or nothing if this one has no size.
    pub fn draw(&mut self, time: f64, show: impl FnMut(&mut Ui)) -> Done<Vec<(ViewportId, ViewportOutput)>> {
        let ctx = self.input.egui_ctx().clone();
        let size = self.window.inner_size();
        let Some((width, height)) = NonZeroU32::new(size.width).zip(NonZeroU32::new(size.height)) else {
            return Ok(Vec::new());
        };
        self.drawn_at = Instant::now();
        let window = self.window.clone();
        egui_winit::update_viewport_info(self.info(), &ctx, &window, false);
        let mut output = ctx.run_ui(RawInput { time: Some(time), ..self.input.take_egui_input(&self.window) }, show);
        self.info().events.clear();

        self.input.handle_platform_output(&self.window, output.platform_output);
        let meshes = ctx.tessellate(output.shapes, output.pixels_per_point);
        self.canvas.paint([size.width, size.height], output.pixels_per_point, &meshes, output.textures_delta);
        let commands = output.viewport_output.get_mut(&self.id).map(|own| std::mem::take(&mut own.commands));
        let mut asked = Vec::new();
        egui_winit::process_viewport_commands(
            &ctx,
            &mut ViewportInfo::default(),
            commands.unwrap_or_default(),
            &self.window,
            &mut asked,
        );
        for action in asked {
            self.grant(action);
        }

        self.surface.resize(width, height)?;
        let mut buffer = self.surface.buffer_mut()?;
        for (shown, painted) in buffer.iter_mut().zip(self.canvas.pixels()) {
            *shown = *painted;
        }
        buffer.present()?;
        Ok(output.viewport_output.into_iter().collect())
    }

    pub fn info(&mut self) -> &mut ViewportInfo {
        self.input.egui_input_mut().viewports.entry(self.id).or_default()
    }

    /// The two that the app asks for.
    fn grant(&mut self, action: ActionRequested) {
        match action {
            ActionRequested::Screenshot(callback) => callback.complete(Arc::new(self.canvas.picture())),
            ActionRequested::Paste => {
                let pasted = self.input.clipboard_text().map(Event::Paste);
                self.input.egui_input_mut().events.extend(pasted);
                self.repaint_at(Instant::now());
            }
            _ => {}
        }
    }
}
