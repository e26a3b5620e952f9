//! Drawing through `pixels`, with a pass of our own because its scaler keeps dots square.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use winit::window::Window;

use super::Scene;
use super::watchdog::Watchdog;
use crate::Error;
use crate::host::desktop;
use crate::video::{Projector, Size, Table};

/// Not an sRGB format: the shader works on the palette's own numbers, so they come out exact.
const SURFACE_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Bgra8Unorm;

/// Nothing is drawn until the size has held still for this long, so the [`Watchdog`] seldom bites.
const STEADY_SIZE: Duration = Duration::from_millis(40);

pub struct Gpu {
    pub(super) pixels: Pixels<'static>,
    pipeline: wgpu::RenderPipeline,
    bound: Option<Bound>,
    failed: Arc<AtomicBool>,
    watchdog: Watchdog,
    /// The window's size, and from when it may be drawn at that size.
    steady: (Size, Instant),
}

/// A projector, and the GPU's copy of its tables.
struct Bound {
    projector: Projector,
    buffers: [wgpu::Buffer; 6],
    bindings: wgpu::BindGroup,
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
            .surface_texture_format(SURFACE_FORMAT)
            // Waiting for the refresh delays keys, and under some compositors never ends.
            .enable_vsync(false)
            .build()?;

        let (device, failed) = (pixels.device(), Arc::new(AtomicBool::new(false)));
        let [on_error, on_loss] = [(); 2].map(|()| Arc::clone(&failed));
        device.on_uncaptured_error(Arc::new(move |_| on_error.store(true, Ordering::Relaxed)));
        device.set_device_lost_callback(move |_, _| on_loss.store(true, Ordering::Relaxed));

        let module = &device.create_shader_module(wgpu::include_wgsl!("project.wgsl"));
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
        let steady = (desktop::size_of(size), Instant::now());
        Ok(Self { pixels, pipeline, bound: None, failed, watchdog: Watchdog::start()?, steady })
    }

    /// Whether the "GPU" is the processor, which then does twenty times the work it needs to.
    pub fn is_emulated(&self) -> bool {
        self.pixels.adapter().get_info().device_type == wgpu::DeviceType::Cpu
    }

    /// Returns when an afterglow next needs drawing.
    pub fn present(&mut self, scene: &Scene<'_>) -> Result<Option<Duration>, Error> {
        let &Scene { ref frame, monitor, viewport, now, exposed } = scene;
        let size = viewport.surface().size();
        if size != self.steady.0 {
            (self.steady, self.bound) = ((size, Instant::now() + STEADY_SIZE), None);
        }
        if cfg!(target_os = "linux") && Instant::now() < self.steady.1 {
            return Ok(Some(now + STEADY_SIZE));
        }
        let kept = self.bound.take().filter(|bound| bound.projector.is_for(viewport, monitor));
        let is_new = kept.is_none();
        let mut bound = kept.map_or_else(|| self.bind(Projector::new(viewport, monitor)), Ok)?;
        if bound.projector.update(frame, now).is_some() || exposed {
            for (Table { bytes, changed }, buffer) in
                bound.projector.tables().into_iter().zip(&bound.buffers)
            {
                let changed = if is_new { 0..bytes.len() } else { changed };
                self.pixels.queue().write_buffer(buffer, changed.start as u64, &bytes[changed]);
            }
            self.check()?;
            self.render(&bound.bindings)?;
            self.check()?;
        }
        Ok(self.bound.insert(bound).projector.next_fade())
    }

    fn render(&self, bindings: &wgpu::BindGroup) -> Result<(), pixels::Error> {
        let starting = self.watchdog.watch(self.pixels.device());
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

    fn bind(&mut self, projector: Projector) -> Result<Bound, Error> {
        let Size { width, height } = self.steady.0;
        self.pixels.resize_surface(width as u32, height as u32)?;
        let device = self.pixels.device();
        let buffers = projector.tables().map(|table| {
            device.create_buffer(&wgpu::BufferDescriptor {
                label: None,
                size: table.bytes.len() as u64,
                usage: wgpu::BufferUsages::STORAGE | wgpu::BufferUsages::COPY_DST,
                mapped_at_creation: false,
            })
        });
        let entries = buffers.iter().zip(0..).map(|(buffer, binding)| wgpu::BindGroupEntry {
            binding,
            resource: buffer.as_entire_binding(),
        });
        let (layout, entries) = (&self.pipeline.get_bind_group_layout(0), &Vec::from_iter(entries));
        let bindings =
            device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries });
        Ok(Bound { projector, buffers, bindings })
    }

    fn check(&self) -> Result<(), Error> {
        self.pixels.device().poll(wgpu::PollType::Poll)?;
        if self.failed.load(Ordering::Relaxed) { Err("the GPU was lost".into()) } else { Ok(()) }
    }
}
