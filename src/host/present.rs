//! Putting frames in the window, with the GPU or without.

mod gpu;
mod software;
mod swapchain;
mod watchdog;

use std::sync::Arc;
use std::time::Duration;

use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::opening;
use super::platform::Platform;
use crate::Error;
use crate::video::{Frame, Monitor, Viewport};
use gpu::Gpu;
use software::Software;
use swapchain::Swapchain;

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
    platform: Platform,
    gpu: Option<Gpu>,
    /// Made when it is first needed, as a window cannot have both.
    software: Option<Software>,
}

impl Presenter {
    pub fn new(window: Arc<Window>, renderer: Renderer, platform: Platform) -> Result<Self, Error> {
        let swapchain = || Swapchain::new(Arc::clone(&window));
        let gpu = match renderer {
            Renderer::Software => None,
            Renderer::Auto => swapchain().ok().filter(|it| !it.is_emulated).map(Gpu::new),
            Renderer::Gpu => Some(Gpu::new(swapchain().map_err(|_| no_gpu(platform))?)),
        };
        Ok(Self { window, platform, gpu, software: None })
    }

    pub fn window(&self) -> &Window {
        &self.window
    }

    pub fn has_real_gpu(&self) -> bool {
        self.gpu.as_ref().is_some_and(|gpu| !gpu.swapchain.is_emulated)
    }

    /// Draws whatever has changed, and returns when to call again even if nothing more does. If
    /// the GPU fails, the processor takes over.
    pub fn present(
        &mut self,
        event_loop: &ActiveEventLoop,
        scene: &Scene<'_>,
    ) -> Result<Option<Duration>, Error> {
        if let Some(Ok(again)) = self.gpu.as_mut().map(|gpu| gpu.present(scene)) {
            return Ok(again);
        }
        // Once DX12 has presented in a window, what GDI draws there is never shown.
        if self.gpu.take().is_some() && self.platform == Platform::Windows {
            self.window = Arc::new(opening::reopen(event_loop, &self.window)?);
        }
        let software =
            self.software.take().map_or_else(|| Software::new(Arc::clone(&self.window)), Ok);
        let presented = software.and_then(|software| self.software.insert(software).present(scene));
        presented.map_err(|error| format!("cannot draw in the window: {error}").into())
    }
}

fn no_gpu(platform: Platform) -> String {
    let remedy = match platform {
        Platform::Unix => {
            "install a Vulkan driver (libvulkan1 and mesa-vulkan-drivers on Debian), or "
        }
        Platform::Windows => "install a graphics driver with DirectX 12 or Vulkan, or ",
        // Metal is part of the system.
        Platform::Mac => "",
    };
    format!("there is no usable GPU: {remedy}use --renderer software")
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use winit::application::ApplicationHandler;
    use winit::event::WindowEvent;
    use winit::event_loop::EventLoop;
    use winit::platform::x11::EventLoopBuilderExtX11;
    use winit::window::WindowId;

    use super::*;
    use crate::video::{Adapter, Card, Scaling};

    /// Before the GPU is destroyed and after: whether it draws, and whether in the first window.
    struct Sabotage(Vec<[bool; 2]>);

    impl ApplicationHandler for Sabotage {
        fn resumed(&mut self, event_loop: &ActiveEventLoop) {
            for platform in [Platform::Unix, Platform::Windows] {
                let window = Arc::new(opening::open(event_loop, Default::default()).unwrap());
                let first = window.id();
                let (card, surface) =
                    (Card::new(Adapter::Cga), opening::size_of(window.inner_size()));
                let viewport = Viewport::new(&card.frame(0), surface, Scaling::Fit);
                let (frame, now) = (card.frame(0), Duration::ZERO);
                let scene = Scene { frame, monitor: Monitor::Color, viewport, now, exposed: true };
                let mut presenter = Presenter::new(window, Renderer::Gpu, platform).unwrap();
                for _ in 0..2 {
                    presenter.present(event_loop, &scene).unwrap();
                    self.0.push([presenter.software.is_none(), presenter.window.id() == first]);
                    assert_eq!(presenter.window.inner_size().width as usize, surface.width);
                    presenter.gpu.iter().for_each(|gpu| gpu.swapchain.device.destroy());
                }
            }
            event_loop.exit();
        }

        fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
    }

    #[test]
    fn only_linux_is_told_of_debians_packages() {
        let advice = [Platform::Unix, Platform::Windows, Platform::Mac].map(no_gpu);
        assert_eq!(advice.each_ref().map(|text| text.contains("Debian")), [true, false, false]);
        assert!(advice.iter().all(|text| text.ends_with(" use --renderer software")));
    }

    #[test]
    #[ignore = "needs an X display and a Vulkan driver"]
    fn the_processor_takes_over_from_a_lost_gpu() {
        let mut sabotage = Sabotage(Vec::new());
        EventLoop::builder().with_any_thread(true).build().unwrap().run_app(&mut sabotage).unwrap();
        assert_eq!(sabotage.0, [[true, true], [false, true], [true, true], [false, false]]);
    }
}
