//! Output to a PulseAudio or PipeWire server, in pure Rust.

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    ChannelMap, DEFAULT_SINK, PlaybackStreamParams, SampleFormat, SampleSpec,
};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};

use super::Source;
use crate::Error;
use crate::speaker::SAMPLE_RATE;

const BYTES_PER_MILLISECOND: u32 = SAMPLE_RATE / 1000 * size_of::<i16>() as u32;

/// Short enough to follow a key, and topped up often enough not to run dry on a busy machine.
const BUFFER_BYTES: u32 = 60 * BYTES_PER_MILLISECOND;
const TOP_UP_BYTES: u32 = 10 * BYTES_PER_MILLISECOND;

/// Plays `source` until the result is dropped.
pub fn open(source: Source) -> Result<(PlaybackStream, Client), Error> {
    let client = Client::from_env(c"retropc")?;
    let parameters = PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::S16Le,
            channels: 1,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: ChannelMap::mono(),
        sink_name: Some(DEFAULT_SINK.into()),
        buffer_attr: BufferAttr {
            target_length: BUFFER_BYTES,
            minimum_request_length: TOP_UP_BYTES,
            ..BufferAttr::default()
        },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        ..PlaybackStreamParams::default()
    };
    let fill = move |bytes: &mut [u8]| {
        let (slots, _) = bytes.as_chunks_mut();
        source.fill(slots.iter_mut(), |slot, sample| *slot = sample.to_le_bytes());
        size_of_val(slots)
    };
    let stream =
        pollster::block_on(client.create_playback_stream(parameters, fill.as_playback_source()))?;
    Ok((stream, client))
}
