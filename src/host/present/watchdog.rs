//! On X11, `pixels` retries for ever if the window is resized while it gets a frame ready.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use pixels::wgpu::Device;

/// wgpu itself waits a second for a busy or hidden surface, and then skips the frame.
const STUCK: Duration = Duration::from_millis(1500);

/// A thread that destroys the device if a frame never starts, which ends the retrying.
pub struct Watchdog(Sender<(Device, Receiver<()>)>);

impl Watchdog {
    pub fn start() -> std::io::Result<Self> {
        let (sender, frames) = channel::<(Device, Receiver<()>)>();
        std::thread::Builder::new().spawn(move || {
            for (device, started) in frames {
                if started.recv_timeout(STUCK) == Err(RecvTimeoutError::Timeout) {
                    device.destroy();
                }
            }
        })?;
        Ok(Self(sender))
    }

    /// Watches until the result is dropped.
    pub fn watch(&self, device: &Device) -> Sender<()> {
        let (starting, started) = channel();
        _ = self.0.send((device.clone(), started));
        starting
    }
}
