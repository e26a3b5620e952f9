//! The GPU's hold on the window, through `pixels`, with its failures turned into errors.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use winit::window::Window;

use super::watchdog::Watchdog;
use crate::Error;
use crate::host::opening::size_of;
use crate::video::Size;

/// Not an sRGB format: the shader works on the palette's own numbers, so they come out exact.
pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Bgra8Unorm;

/// Nothing is drawn until the size has held still for this long, so the [`Watchdog`] seldom bites.
pub const STEADY_SIZE: Duration = Duration::from_millis(40);

const LOST: &str = "the GPU was lost";

pub struct Swapchain {
    /// `None` after a panic in wgpu.
    pixels: Option<Pixels<'static>>,
    window: Arc<Window>,
    pub device: wgpu::Device,
    /// Whether the "GPU" is the processor, which then does twenty times the work it needs to.
    pub is_emulated: bool,
    configured: Size,
    /// The window's size, and from when it may be drawn at that size.
    steady: (Size, Instant),
    failed: Arc<AtomicBool>,
    watchdog: Watchdog,
}

impl Swapchain {
    pub fn new(window: Arc<Window>) -> Result<Self, Error> {
        let size = window.inner_size();
        let surface =
            SurfaceTexture::new(size.width.max(1), size.height.max(1), Arc::clone(&window));
        let builder = PixelsBuilder::new(1, 1, surface)
            .wgpu_backend(wgpu::Backends::PRIMARY)
            .request_adapter_options(wgpu::RequestAdapterOptions {
                power_preference: wgpu::PowerPreference::LowPower,
                ..Default::default()
            })
            .surface_texture_format(FORMAT)
            // Waiting for the refresh delays keys, and under some compositors never ends.
            .enable_vsync(false);
        // This configures the surface before we can set a handler for errors, and wgpu's own panics.
        let pixels = catch_unwind(AssertUnwindSafe(|| builder.build())).map_err(|_| LOST)??;

        let (device, failed) = (pixels.device().clone(), Arc::new(AtomicBool::new(false)));
        let [on_error, on_loss] = [(); 2].map(|()| Arc::clone(&failed));
        device.on_uncaptured_error(Arc::new(move |_| on_error.store(true, Ordering::Relaxed)));
        device.set_device_lost_callback(move |_, _| on_loss.store(true, Ordering::Relaxed));
        Ok(Self {
            is_emulated: pixels.adapter().get_info().device_type == wgpu::DeviceType::Cpu,
            pixels: Some(pixels),
            window,
            device,
            configured: size_of(size),
            steady: (size_of(size), Instant::now()),
            failed,
            watchdog: Watchdog::start()?,
        })
    }

    /// Whether the window has held still at `size`, or need not.
    pub fn is_steady_at(&mut self, size: Size) -> bool {
        if size != self.steady.0 {
            self.steady = (size, Instant::now() + STEADY_SIZE);
        }
        !cfg!(target_os = "linux") || Instant::now() >= self.steady.1
    }

    /// Shows what `draw` records, and returns whether it did. `pixels` skips a frame in silence
    /// if the surface is busy or hidden, as a Mac's is when the window opens.
    pub fn show(
        &mut self,
        size: Size,
        draw: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::TextureView, &wgpu::Queue),
    ) -> Result<bool, Error> {
        if std::mem::replace(&mut self.configured, size) != size {
            self.pixels
                .as_mut()
                .ok_or(LOST)?
                .resize_surface(size.width as u32, size.height as u32)?;
        }
        self.check()?;
        // The window may have changed since its last event, and `pixels` would then never return.
        if size_of(self.window.inner_size()) != size {
            return Ok(false);
        }
        let pixels = self.pixels.as_ref().ok_or(LOST)?;
        let mut starting = Some(self.watchdog.watch(&self.device));
        let rendered = catch_unwind(AssertUnwindSafe(|| {
            pixels.render_with(|encoder, view, context| {
                starting = None;
                draw(encoder, view, &context.queue);
                Ok(())
            })
        }));
        let Ok(rendered) = rendered else {
            // wgpu panics if the device is lost while it holds a texture, and again if dropped then.
            std::mem::forget(self.pixels.take());
            return Err(LOST.into());
        };
        rendered?;
        self.check().map(|()| starting.is_none())
    }

    fn check(&self) -> Result<(), Error> {
        self.device.poll(wgpu::PollType::Poll)?;
        if self.failed.load(Ordering::Relaxed) { Err(LOST.into()) } else { Ok(()) }
    }
}
