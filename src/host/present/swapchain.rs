//! The GPU's hold on the window: a device, and the textures that it shows there.
//!
//! This is `pixels`' own wgpu. Its `Pixels` would panic if the surface cannot be configured, and
//! retry for ever if an X11 window is resized while it gets a frame ready.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use pixels::wgpu::{self, CurrentSurfaceTexture};
use winit::window::Window;

use crate::Error;
use crate::video::Size;

/// Not an sRGB format: the shader works on the palette's own numbers, so they come out exact.
pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Bgra8Unorm;

pub struct Swapchain {
    surface: wgpu::Surface<'static>,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// Whether the "GPU" is the processor, which then does twenty times the work it needs to.
    pub is_emulated: bool,
    /// The size for which the surface is configured, unless that is out of date.
    size: Option<Size>,
    failed: Arc<AtomicBool>,
}

impl Swapchain {
    pub fn new(window: Arc<Window>, may_be_emulated: bool) -> Result<Self, Error> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            backends: wgpu::Backends::PRIMARY,
            ..wgpu::InstanceDescriptor::new_without_display_handle().with_env()
        });
        let surface = instance.create_surface(window)?;
        let adapter = pollster::block_on(instance.request_adapter(&wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::LowPower,
            compatible_surface: Some(&surface),
            ..Default::default()
        }))?;
        let is_emulated = adapter.get_info().device_type == wgpu::DeviceType::Cpu;
        if is_emulated && !may_be_emulated {
            return Err("the GPU is only emulated".into());
        }
        let (device, queue) =
            pollster::block_on(adapter.request_device(&wgpu::DeviceDescriptor {
                required_limits: adapter.limits(),
                ..Default::default()
            }))?;
        let failed = Arc::new(AtomicBool::new(false));
        let [on_error, on_loss] = [(); 2].map(|()| Arc::clone(&failed));
        device.on_uncaptured_error(Arc::new(move |_| on_error.store(true, Ordering::Relaxed)));
        device.set_device_lost_callback(move |_, _| on_loss.store(true, Ordering::Relaxed));
        Ok(Self { surface, device, queue, is_emulated, size: None, failed })
    }

    /// Shows what `draw` records, and returns whether it did. It cannot while the window changes
    /// size or is hidden, as a Mac's is when it opens.
    pub fn show(
        &mut self,
        size: Size,
        draw: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::TextureView, &wgpu::Queue),
    ) -> Result<bool, Error> {
        if self.size.replace(size) != Some(size) {
            self.configure(size);
        }
        // wgpu panics at the next step if the surface was never configured.
        self.check()?;
        let frame = match self.surface.get_current_texture() {
            CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) => {
                frame
            }
            CurrentSurfaceTexture::Occluded | CurrentSurfaceTexture::Timeout => return Ok(false),
            CurrentSurfaceTexture::Outdated => {
                self.size = None;
                return Ok(false);
            }
            CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => {
                return Err("the GPU's surface was lost".into());
            }
        };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        draw(&mut encoder, &frame.texture.create_view(&Default::default()), &self.queue);
        self.queue.submit([encoder.finish()]);
        frame.present();
        self.check().map(|()| true)
    }

    fn configure(&self, Size { width, height }: Size) {
        let configuration = wgpu::SurfaceConfiguration {
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
            format: FORMAT,
            width: width as u32,
            height: height as u32,
            // Waiting for the refresh delays keys, and under some compositors never ends.
            present_mode: wgpu::PresentMode::AutoNoVsync,
            desired_maximum_frame_latency: 2,
            alpha_mode: wgpu::CompositeAlphaMode::Auto,
            view_formats: Vec::new(),
        };
        self.surface.configure(&self.device, &configuration);
    }

    fn check(&self) -> Result<(), Error> {
        self.device.poll(wgpu::PollType::Poll)?;
        if self.failed.load(Ordering::Relaxed) { Err("the GPU was lost".into()) } else { Ok(()) }
    }
}
