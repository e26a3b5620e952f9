//! Output through `cpal`, on Windows and macOS.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Sample, Stream};

use super::Source;
use crate::Error;

/// Plays `source` until the result is dropped.
pub fn open(source: Source) -> Result<Stream, Error> {
    let device = cpal::default_host().default_output_device().ok_or("there is no sound device")?;
    // Asking a Mac for another rate retunes the device, for every program.
    let config = device.default_output_config()?.config();
    let channels = config.channels;
    source.lock().synth.set_rate(config.sample_rate.try_into()?);
    let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        source.fill(samples.chunks_mut(channels.into()), |frame, sample| {
            frame.fill(sample.to_sample())
        });
    };
    // A stream that fails takes no more samples, which is how its keeper finds out.
    let stream = device.build_output_stream(config, fill, |_| {}, None)?;
    stream.play()?;
    Ok(stream)
}
