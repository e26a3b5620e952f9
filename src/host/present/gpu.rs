//! Drawing through `pixels`, with a pass of our own because its scaler keeps dots square.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use pixels::wgpu::util::{BufferInitDescriptor, DeviceExt};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use winit::window::Window;

use super::Scene;
use crate::Error;
use crate::host::desktop;
use crate::video::{Border, Monitor, Raster, Rgb, Size, Viewport};

/// Not sRGB formats: the shader works on the palette's own numbers, so they come out exact.
const DOT_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
const SURFACE_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Bgra8Unorm;

/// On X11, `pixels` retries for ever if the window is resized while it gets a frame ready. So
/// nothing is drawn until the size has held still for a moment, and a frame that takes too long
/// to start costs the device.
const STEADY_SIZE: Duration = Duration::from_millis(40);
const STUCK: Duration = Duration::from_millis(500);

pub struct Gpu {
    pub(super) pixels: Pixels<'static>,
    pipeline: wgpu::RenderPipeline,
    raster: (Monitor, Raster<u32>),
    bindings: Option<((Viewport, Rgb), wgpu::BindGroup)>,
    failed: Arc<AtomicBool>,
    /// The window's size, and from when it may be drawn at that size.
    steady: (Size, Instant),
}

impl Gpu {
    pub fn new(window: Arc<Window>) -> Result<Self, Error> {
        let size = window.inner_size();
        let surface = SurfaceTexture::new(size.width.max(1), size.height.max(1), window);
        let pixels = PixelsBuilder::new(1, 1, surface)
            .wgpu_backend(wgpu::Backends::PRIMARY)
            .request_adapter_options(wgpu::RequestAdapterOptions {
                power_preference: wgpu::PowerPreference::LowPower,
                ..Default::default()
            })
            .texture_format(DOT_FORMAT)
            .surface_texture_format(SURFACE_FORMAT)
            // Waiting for the refresh delays keys, and under some compositors never ends.
            .enable_vsync(false)
            .build()?;

        let (device, failed) = (pixels.device(), Arc::new(AtomicBool::new(false)));
        let [on_error, on_loss] = [(); 2].map(|()| Arc::clone(&failed));
        device.on_uncaptured_error(Arc::new(move |_| on_error.store(true, Ordering::Relaxed)));
        device.set_device_lost_callback(move |_, _| on_loss.store(true, Ordering::Relaxed));

        let module = &device.create_shader_module(wgpu::include_wgsl!("scale.wgsl"));
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(SURFACE_FORMAT.into())],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        let raster = (Monitor::Color, Raster::rgba(Monitor::Color, Border::Cropped));
        let steady = (desktop::size_of(size), Instant::now());
        Ok(Self { pixels, pipeline, raster, bindings: None, failed, steady })
    }

    /// Whether the "GPU" is the processor, which then does twenty times the work it needs to.
    pub fn is_emulated(&self) -> bool {
        self.pixels.adapter().get_info().device_type == wgpu::DeviceType::Cpu
    }

    pub fn present(&mut self, scene: &Scene<'_>) -> Result<(), Error> {
        let Scene { frame, monitor, viewport, exposed } = scene;
        let size = Size::new(viewport.surface().width(), viewport.surface().height());
        if size != self.steady.0 {
            (self.steady, self.bindings) = ((size, Instant::now() + STEADY_SIZE), None);
        }
        if cfg!(target_os = "linux") && Instant::now() < self.steady.1 {
            return Ok(());
        }
        if self.raster.0 != *monitor {
            self.raster = (*monitor, Raster::rgba(*monitor, Border::Cropped));
        }
        let changed = self.raster.1.draw(frame).is_some();
        let look =
            (*viewport, monitor.palette(frame.adapter())[usize::from(frame.border().number())]);
        let bindings = match self.bindings.take() {
            Some((old, bindings)) if old == look && !changed && !exposed => {
                self.bindings = Some((old, bindings));
                return Ok(());
            }
            Some((old, bindings)) if old == look => bindings,
            _ => self.bind(look.0, look.1)?,
        };
        self.check()?;
        self.pixels.frame_mut().copy_from_slice(self.raster.1.bytes());
        self.render(&bindings)?;
        self.bindings = Some((look, bindings));
        self.check()
    }

    fn render(&self, bindings: &wgpu::BindGroup) -> Result<(), pixels::Error> {
        let ((starting, started), device) = (channel::<()>(), self.pixels.device().clone());
        std::thread::spawn(move || {
            if started.recv_timeout(STUCK) == Err(RecvTimeoutError::Timeout) {
                device.destroy();
            }
        });
        self.pixels.render_with(|encoder, view, _| {
            drop(starting);
            let target = wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                ops: Default::default(),
            };
            let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                color_attachments: &[Some(target)],
                ..Default::default()
            });
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(0, bindings, &[]);
            pass.draw(0..3, 0..1);
            Ok(())
        })
    }

    fn bind(&mut self, viewport: Viewport, border: Rgb) -> Result<wgpu::BindGroup, Error> {
        let (dots, surface) = (self.raster.1.size(), viewport.surface());
        self.pixels.resize_buffer(dots.width as u32, dots.height as u32)?;
        self.pixels.resize_surface(surface.width() as u32, surface.height() as u32)?;

        let device = self.pixels.device();
        let buffer = |contents, usage| {
            device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage })
        };
        let (columns, rows) = (viewport.columns(), viewport.rows());
        let border =
            [border[0], border[1], border[2], u8::MAX].map(|channel| f32::from(channel) / 255.0);
        let [columns, rows] = [&columns, &rows]
            .map(|taps| buffer(bytemuck::cast_slice(taps), wgpu::BufferUsages::STORAGE));
        let border = buffer(bytemuck::bytes_of(&border), wgpu::BufferUsages::UNIFORM);
        let view = self.pixels.texture().create_view(&Default::default());
        let resources = [
            wgpu::BindingResource::TextureView(&view),
            columns.as_entire_binding(),
            rows.as_entire_binding(),
            border.as_entire_binding(),
        ];
        let entries = resources
            .into_iter()
            .zip(0..)
            .map(|(resource, binding)| wgpu::BindGroupEntry { binding, resource });
        let (layout, entries) = (&self.pipeline.get_bind_group_layout(0), &Vec::from_iter(entries));
        Ok(device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries }))
    }

    fn check(&self) -> Result<(), Error> {
        self.pixels.device().poll(wgpu::PollType::Poll)?;
        if self.failed.load(Ordering::Relaxed) { Err("the GPU was lost".into()) } else { Ok(()) }
    }
}
