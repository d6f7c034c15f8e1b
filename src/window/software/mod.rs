//! The second renderer. It draws on the processor, so it needs no graphics driver at all.

mod canvas;
mod triangle;

use std::cell::Cell;
use std::error::Error;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{Context, Event, RawInput, ViewportId, ViewportInfo};
use egui_winit::{ActionRequested, State, accesskit_winit};
use softbuffer::Surface;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::{Window, WindowId};

use super::frame::{self, Frame, Stage};
use crate::services::Platform;
pub use canvas::Canvas;

/// Nothing here waits for the screen's refresh, so this paces animations.
const FRAME_TIME: Duration = Duration::from_millis(16);

type Done<T = ()> = Result<T, Box<dyn Error>>;

pub fn run(platform: Platform, stage: &Cell<Stage>) -> Done {
    let events = EventLoop::with_user_event().build()?;
    let proxy = events.create_proxy();
    let mut runner = Runner { platform: Some(platform), stage, proxy, open: None, ended: Ok(()) };
    events.run_app(&mut runner)?;
    runner.ended
}

enum Signal {
    RepaintAt(Instant),
    ScreenReader(accesskit_winit::Event),
}

impl From<accesskit_winit::Event> for Signal {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::ScreenReader(event)
    }
}

struct Runner<'a> {
    platform: Option<Platform>,
    stage: &'a Cell<Stage>,
    proxy: EventLoopProxy<Signal>,
    open: Option<Open<'a>>,
    ended: Done,
}

struct Open<'a> {
    frame: Frame<'a>,
    input: State,
    canvas: Canvas,
    surface: Surface<Arc<Window>, Arc<Window>>,
    window: Arc<Window>,
    opened_at: Instant,
    drawn_at: Instant,
    due: Option<Instant>,
}

impl<'a> Runner<'a> {
    fn open(&self, events: &ActiveEventLoop, platform: Platform) -> Done<Open<'a>> {
        let ctx = Context::default();
        let proxy = self.proxy.clone();
        ctx.set_request_repaint_callback(move |request| {
            if let Some(due) = Instant::now().checked_add(request.delay) {
                proxy.send_event(Signal::RepaintAt(due)).ok();
            }
        });
        let window = Arc::new(egui_winit::create_window(&ctx, events, &frame::viewport().with_visible(false))?);
        let surface = Surface::new(&softbuffer::Context::new(window.clone())?, window.clone())?;
        let scale = Some(window.scale_factor() as f32);
        let mut input = State::new(ctx.clone(), ViewportId::ROOT, events, scale, None, None);
        input.init_accesskit(events, &window, self.proxy.clone());

        let frame = Frame::new(&ctx, window.clone(), platform, self.stage);
        let canvas = Canvas::default();
        let drawn_at = Instant::now();
        let mut open = Open { frame, input, canvas, surface, window, opened_at: drawn_at, drawn_at, due: None };
        open.draw()?;
        open.window.set_visible(true);
        Ok(open)
    }

    fn end(&mut self, events: &ActiveEventLoop, ended: Done) {
        self.ended = ended;
        events.exit();
    }
}

impl ApplicationHandler<Signal> for Runner<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        match self.platform.take().map(|platform| self.open(events, platform)) {
            Some(Ok(open)) => self.open = Some(open),
            Some(Err(cause)) => self.end(events, Err(cause)),
            None => {}
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = &mut self.open else { return };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::RedrawRequested => open.draw().unwrap_or_else(|cause| self.end(events, Err(cause))),
            _ if open.input.on_window_event(&open.window, &event).repaint => open.repaint_at(Instant::now()),
            _ => {}
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, signal: Signal) {
        let Some(open) = &mut self.open else { return };
        match signal {
            Signal::RepaintAt(due) => return open.repaint_at(due),
            Signal::ScreenReader(event) => match event.window_event {
                accesskit_winit::WindowEvent::InitialTreeRequested => open.input.egui_ctx().enable_accesskit(),
                accesskit_winit::WindowEvent::ActionRequested(asked) => open.input.on_accesskit_action_request(asked),
                accesskit_winit::WindowEvent::AccessibilityDeactivated => open.input.egui_ctx().disable_accesskit(),
            },
        }
        open.repaint_at(Instant::now());
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let Some(open) = &mut self.open else { return };
        if open.due.take_if(|due| *due <= Instant::now()).is_some() {
            open.request_redraw();
        }
        events.set_control_flow(open.due.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some(mut open) = self.open.take() {
            open.frame.close();
        }
    }
}

impl Open<'_> {
    fn repaint_at(&mut self, due: Instant) {
        let due = due.max(self.drawn_at + FRAME_TIME);
        self.due = Some(self.due.map_or(due, |earlier| earlier.min(due)));
    }

    /// Advances the game first, since a minimised window may never be given the frame that it asks for.
    fn request_redraw(&mut self) {
        let input = RawInput { time: Some(self.opened_at.elapsed().as_secs_f64()), ..RawInput::default() };
        self.frame.app.note_input(&input);
        let ctx = self.input.egui_ctx().clone();
        let input = RawInput { viewports: self.input.egui_input().viewports.clone(), ..input };
        _ = ctx.run_logic(&input, |ctx| self.frame.app.advance(ctx));
        self.window.request_redraw();
    }

    fn draw(&mut self) -> Done {
        let ctx = self.input.egui_ctx().clone();
        let size = self.window.inner_size();
        let Some((width, height)) = NonZeroU32::new(size.width).zip(NonZeroU32::new(size.height)) else {
            return Ok(());
        };
        self.drawn_at = Instant::now();
        let viewport = self.input.egui_input_mut().viewports.entry(ViewportId::ROOT).or_default();
        egui_winit::update_viewport_info(viewport, &ctx, &self.window, false);
        let time = Some(self.opened_at.elapsed().as_secs_f64());
        let output = ctx.run_ui(RawInput { time, ..self.input.take_egui_input(&self.window) }, |ui| {
            self.frame.app.advance(ui.ctx());
            self.frame.show(ui);
        });

        self.input.handle_platform_output(&self.window, output.platform_output);
        let meshes = ctx.tessellate(output.shapes, output.pixels_per_point);
        self.canvas.paint([size.width, size.height], output.pixels_per_point, &meshes, output.textures_delta);
        let commands = output.viewport_output.into_values().flat_map(|to| to.commands);
        let mut asked = Vec::new();
        egui_winit::process_viewport_commands(&ctx, &mut ViewportInfo::default(), commands, &self.window, &mut asked);
        for action in asked {
            self.grant(action);
        }

        self.surface.resize(width, height)?;
        let mut buffer = self.surface.buffer_mut()?;
        for (shown, painted) in buffer.iter_mut().zip(self.canvas.pixels()) {
            *shown = *painted;
        }
        Ok(buffer.present()?)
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
