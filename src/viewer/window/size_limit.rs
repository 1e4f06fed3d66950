//! Keeps the window within what the graphics adapter can draw, where no window manager holds it to its largest size.
//! eframe would ask wgpu for any size, and be refused.

use std::cell::OnceCell;
use std::sync::Weak;

use eframe::{EframeWinitApplication, UserEvent};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::{DeviceEvent, DeviceId, StartCause, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Window, WindowId};

/// Passes events on to eframe, but for those that would draw a window that is too large.
pub struct SizeLimit<'a> {
    pub app: EframeWinitApplication<'a>,
    /// Set once eframe has opened it. It is weak, so that the window closes while a bake finishes.
    pub window: &'a OnceCell<Weak<Window>>,
    /// Pixels.
    pub max_side: u32,
}

impl ApplicationHandler<UserEvent> for SizeLimit<'_> {
    fn window_event(&mut self, event_loop: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        // eframe takes the size from the window, and not from the event.
        if matches!(event, WindowEvent::Resized(_) | WindowEvent::RedrawRequested)
            && let Some(window) = self.window.get().and_then(Weak::upgrade)
        {
            let size = window.inner_size();
            let allowed = PhysicalSize::new(size.width.min(self.max_side), size.height.min(self.max_side));
            if size != allowed {
                let _ = window.request_inner_size(allowed);
                return;
            }
        }
        self.app.window_event(event_loop, window, event);
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        self.app.new_events(event_loop, cause);
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.app.resumed(event_loop);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        self.app.user_event(event_loop, event);
    }

    fn device_event(&mut self, event_loop: &ActiveEventLoop, device: DeviceId, event: DeviceEvent) {
        self.app.device_event(event_loop, device, event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.app.about_to_wait(event_loop);
    }

    fn suspended(&mut self, event_loop: &ActiveEventLoop) {
        self.app.suspended(event_loop);
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.app.exiting(event_loop);
    }
}
