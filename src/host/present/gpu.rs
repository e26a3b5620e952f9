//! Drawing with the GPU: a pass of our own, because the scaler of `pixels` keeps dots square.

use std::time::Duration;

use pixels::wgpu;

use super::Scene;
use super::swapchain::{FORMAT, STEADY_SIZE, Swapchain};
use crate::Error;
use crate::video::{Projector, Table};

pub struct Gpu {
    pub swapchain: Swapchain,
    pipeline: wgpu::RenderPipeline,
    bound: Option<Bound>,
}

/// A projector, and the GPU's copy of its tables.
struct Bound {
    projector: Projector,
    buffers: [wgpu::Buffer; 6],
    bindings: wgpu::BindGroup,
    /// Whether the copy has every update, and is on the screen.
    is_shown: bool,
}

impl Gpu {
    pub fn new(swapchain: Swapchain) -> Self {
        let device = &swapchain.device;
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
                targets: &[Some(FORMAT.into())],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        Self { swapchain, pipeline, bound: None }
    }

    /// Returns when an afterglow next needs drawing. A frame that cannot be shown yet is tried
    /// again at the next call.
    pub fn present(&mut self, scene: &Scene<'_>) -> Result<Option<Duration>, Error> {
        let &Scene { ref frame, monitor, viewport, now, exposed } = scene;
        if !self.swapchain.is_steady_at(viewport.surface().size()) {
            self.bound = None;
            return Ok(Some(now + STEADY_SIZE));
        }
        let kept = self.bound.take().filter(|bound| bound.projector.is_for(viewport, monitor));
        let mut bound = kept.unwrap_or_else(|| self.bind(Projector::new(viewport, monitor)));
        if bound.projector.update(frame, now).is_some() || exposed || !bound.is_shown {
            bound.is_shown =
                self.swapchain.show(viewport.surface().size(), |encoder, view, queue| {
                    // Not sooner, as what is written piles up until a frame is submitted.
                    bound.upload(queue);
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
                    pass.set_bind_group(0, &bound.bindings, &[]);
                    pass.draw(0..3, 0..1);
                })?;
        }
        Ok(self.bound.insert(bound).projector.next_fade())
    }

    fn bind(&self, projector: Projector) -> Bound {
        let device = &self.swapchain.device;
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
        Bound { projector, buffers, bindings, is_shown: false }
    }
}

impl Bound {
    fn upload(&self, queue: &wgpu::Queue) {
        for (Table { bytes, changed }, buffer) in
            self.projector.tables().into_iter().zip(&self.buffers)
        {
            let changed = if self.is_shown { changed } else { 0..bytes.len() };
            queue.write_buffer(buffer, changed.start as u64, &bytes[changed]);
        }
    }
}
