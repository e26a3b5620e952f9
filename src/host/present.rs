//! Putting frames in the window, with the GPU or without.

mod gpu;
mod software;
mod watchdog;

use std::sync::Arc;
use std::time::Duration;

use winit::window::Window;

use crate::Error;
use crate::video::{Frame, Monitor, Viewport};
use gpu::Gpu;
use software::Software;

/// How the window is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "programs", derive(clap::ValueEnum))]
pub enum Renderer {
    /// The GPU, unless there is none or it is only emulated.
    #[default]
    Auto,
    /// The GPU, through `pixels`.
    Gpu,
    /// The processor, through `softbuffer`.
    Software,
}

/// What the window is to show.
pub struct Scene<'a> {
    pub frame: Frame<'a>,
    pub monitor: Monitor,
    pub viewport: Viewport,
    pub now: Duration,
    /// The desktop has lost the window's contents, so an unchanged frame must be sent again.
    pub exposed: bool,
}

pub struct Presenter {
    window: Arc<Window>,
    gpu: Option<Gpu>,
    /// Made when it is first needed, as a window cannot have both.
    software: Option<Software>,
}

impl Presenter {
    pub fn new(window: Arc<Window>, renderer: Renderer) -> Result<Self, Error> {
        let gpu = match renderer {
            Renderer::Software => None,
            Renderer::Auto => Gpu::new(Arc::clone(&window)).ok().filter(|gpu| !gpu.is_emulated()),
            Renderer::Gpu => Some(Gpu::new(Arc::clone(&window)).map_err(|_| {
                "there is no usable GPU: install a Vulkan driver (libvulkan1 and mesa-vulkan-drivers \
                 on Debian), or use --renderer software"
            })?),
        };
        Ok(Self { window, gpu, software: None })
    }

    pub fn window(&self) -> &Window {
        &self.window
    }

    /// Draws whatever has changed, and returns when to call again even if nothing more does. If
    /// the GPU fails, the processor takes over.
    pub fn present(&mut self, scene: &Scene<'_>) -> Result<Option<Duration>, Error> {
        if let Some(Ok(again)) = self.gpu.as_mut().map(|gpu| gpu.present(scene)) {
            return Ok(again);
        }
        self.gpu = None;
        let software =
            self.software.take().map_or_else(|| Software::new(Arc::clone(&self.window)), Ok);
        let presented = software.and_then(|software| self.software.insert(software).present(scene));
        presented.map_err(|error| format!("cannot draw in the window: {error}").into())
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use winit::application::ApplicationHandler;
    use winit::event::WindowEvent;
    use winit::event_loop::{ActiveEventLoop, EventLoop};
    use winit::platform::x11::EventLoopBuilderExtX11;
    use winit::window::WindowId;

    use super::*;
    use crate::host::desktop;
    use crate::video::{Adapter, Card, Scaling};

    /// Whether the GPU was drawing before it was destroyed, and after.
    struct Sabotage(Vec<bool>);

    impl ApplicationHandler for Sabotage {
        fn resumed(&mut self, event_loop: &ActiveEventLoop) {
            let window = Arc::new(desktop::open_window(event_loop).unwrap());
            let (card, surface) = (Card::new(Adapter::Cga), desktop::size_of(window.inner_size()));
            let viewport = Viewport::new(&card.frame(0), surface, Scaling::Fit);
            let (frame, now) = (card.frame(0), Duration::ZERO);
            let scene = Scene { frame, monitor: Monitor::Color, viewport, now, exposed: true };
            let mut presenter = Presenter::new(window, Renderer::Gpu).unwrap();
            for _ in 0..2 {
                presenter.present(&scene).unwrap();
                self.0.push(presenter.software.is_none());
                presenter.gpu.iter().for_each(|gpu| gpu.pixels.device().destroy());
            }
            event_loop.exit();
        }

        fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
    }

    #[test]
    #[ignore = "needs an X display and a Vulkan driver"]
    fn the_processor_takes_over_from_a_lost_gpu() {
        let mut sabotage = Sabotage(Vec::new());
        EventLoop::builder().with_any_thread(true).build().unwrap().run_app(&mut sabotage).unwrap();
        assert_eq!(sabotage.0, [true, false]);
    }
}
