//! The second renderer. It draws on the processor, so it needs no graphics driver at all.

mod canvas;
mod triangle;
mod viewport;

use std::cell::Cell;
use std::sync::Arc;
use std::time::Instant;

use egui::{Context, DeferredViewportUiCallback, RawInput, ViewportEvent, ViewportId, ViewportOutput};
use egui_winit::accesskit_winit;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use super::frame::{self, Frame, Stage};
use crate::services::Platform;
pub use canvas::Canvas;
use viewport::{Done, Viewport};

pub fn run(platform: Platform, stage: &Cell<Stage>) -> Done {
    let events = EventLoop::with_user_event().build()?;
    let proxy = events.create_proxy();
    let mut runner = Runner { platform: Some(platform), stage, proxy, open: None, ended: Ok(()) };
    events.run_app(&mut runner)?;
    runner.ended
}

enum Signal {
    RepaintAt(ViewportId, Instant),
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
    main: Viewport,
    /// The app has at most one other window, and this is what draws it.
    second: Option<(Viewport, Arc<DeferredViewportUiCallback>)>,
    opened_at: Instant,
}

impl<'a> Runner<'a> {
    fn open(&self, events: &ActiveEventLoop, platform: Platform) -> Done<Open<'a>> {
        let ctx = Context::default();
        ctx.set_embed_viewports(false);
        let proxy = self.proxy.clone();
        ctx.set_request_repaint_callback(move |request| {
            if let Some(due) = Instant::now().checked_add(request.delay) {
                proxy.send_event(Signal::RepaintAt(request.viewport_id, due)).ok();
            }
        });
        let mut main = Viewport::open(&ctx, events, ViewportId::ROOT, &frame::viewport().with_visible(false))?;
        main.input.init_accesskit(events, &main.window, self.proxy.clone());

        let frame = Frame::new(&ctx, main.window.clone(), platform, self.stage);
        let mut open = Open { frame, main, second: None, opened_at: Instant::now() };
        open.draw_main(events)?;
        open.main.window.set_visible(true);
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

    fn window_event(&mut self, events: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let Some(open) = &mut self.open else { return };
        let Some(viewport) = open.viewports().find(|viewport| viewport.window.id() == id) else { return };
        let is_main = viewport.id == ViewportId::ROOT;
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed if is_main => events.exit(),
            WindowEvent::CloseRequested => {
                viewport.info().events.push(ViewportEvent::Close);
                viewport.repaint_at(Instant::now());
            }
            WindowEvent::RedrawRequested => {
                let drawn = if is_main { open.draw_main(events) } else { open.draw_second() };
                drawn.unwrap_or_else(|cause| self.end(events, Err(cause)));
            }
            _ if viewport.input.on_window_event(&viewport.window, &event).repaint => {
                viewport.repaint_at(Instant::now())
            }
            _ => {}
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, signal: Signal) {
        let Some(open) = &mut self.open else { return };
        match signal {
            Signal::RepaintAt(id, due) => {
                if let Some(viewport) = open.viewports().find(|viewport| viewport.id == id) {
                    viewport.repaint_at(due);
                }
            }
            Signal::ScreenReader(event) => {
                let input = &mut open.main.input;
                match event.window_event {
                    accesskit_winit::WindowEvent::InitialTreeRequested => input.egui_ctx().enable_accesskit(),
                    accesskit_winit::WindowEvent::ActionRequested(asked) => input.on_accesskit_action_request(asked),
                    accesskit_winit::WindowEvent::AccessibilityDeactivated => input.egui_ctx().disable_accesskit(),
                }
                open.main.repaint_at(Instant::now());
            }
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let Some(open) = &mut self.open else { return };
        let now = Instant::now();
        if open.main.due.is_some_and(|due| due <= now) {
            open.advance();
        }
        for viewport in open.viewports() {
            if viewport.due.take_if(|due| *due <= now).is_some() {
                viewport.window.request_redraw();
            }
        }
        let due = open.viewports().filter_map(|viewport| viewport.due).min();
        events.set_control_flow(due.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some(mut open) = self.open.take() {
            open.frame.close();
        }
    }
}

impl Open<'_> {
    fn viewports(&mut self) -> impl Iterator<Item = &mut Viewport> {
        [&mut self.main].into_iter().chain(self.second.as_mut().map(|(viewport, _)| viewport))
    }

    /// It comes before a frame is asked for, since a minimised window may never be given that frame.
    fn advance(&mut self) {
        let input = RawInput { time: Some(self.opened_at.elapsed().as_secs_f64()), ..RawInput::default() };
        self.frame.app.note_input(&input);
        let ctx = self.main.input.egui_ctx().clone();
        let input = RawInput { viewports: self.main.input.egui_input().viewports.clone(), ..input };
        _ = ctx.run_logic(&input, |ctx| self.frame.app.advance(ctx));
    }

    fn draw_main(&mut self, events: &ActiveEventLoop) -> Done {
        let wanted = self.main.draw(self.opened_at.elapsed().as_secs_f64(), |ui| {
            self.frame.app.advance(ui.ctx());
            self.frame.show(ui);
        })?;
        if wanted.is_empty() {
            return Ok(());
        }
        let existing = self.second.take().map(|(viewport, _)| viewport);
        if let Some((id, ViewportOutput { builder, viewport_ui_cb: Some(show), .. })) =
            wanted.into_iter().find(|(id, _)| *id != ViewportId::ROOT)
        {
            let open = || Viewport::open(self.main.input.egui_ctx(), events, id, &builder);
            self.second = Some((existing.map_or_else(open, Ok)?, show));
        }
        Ok(())
    }

    fn draw_second(&mut self) -> Done {
        let Some((viewport, show)) = &mut self.second else { return Ok(()) };
        // egui has one set of textures for all windows, and the main canvas keeps it between frames.
        viewport.canvas.swap_textures(&mut self.main.canvas);
        let drawn = viewport.draw(self.opened_at.elapsed().as_secs_f64(), |ui| show(ui));
        viewport.canvas.swap_textures(&mut self.main.canvas);
        drawn.map(drop)
    }
}
