//! The card against frames drawn by MartyPC and by the Graphics Gremlin's logic.

use std::fs;
use std::path::Path;

use retropc::capture::{Picture, PictureOptions};
use retropc::video::{Adapter, Card, Monitor};
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    name: String,
    memory: String,
    adapter: Adapter,
    thin: bool,
    ports: String,
    frame: u64,
}

/// The width and the palette indices of a PNG; its colours do not count.
fn indices(file: &[u8]) -> (u32, Vec<u8>) {
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut packed = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut packed).unwrap();
    let bits = info.bit_depth as u8;
    let unpack = |byte: u8| (0..8 / bits).map(move |dot| (byte << (dot * bits)) >> (8 - bits));
    (info.width, packed.into_iter().flat_map(unpack).collect())
}

#[test]
fn every_dot_is_as_the_hardware_draws_it() {
    let folder = Path::new("tests/cases/frames");
    let cases = fs::read_to_string(folder.join("frames.jsonl")).unwrap();
    assert_eq!(cases.lines().count(), 51);
    for line in cases.lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let mut card = Card::new(case.adapter);
        card.set_thin_font(case.thin);
        for (address, byte) in fs::read(folder.join(case.memory)).unwrap().into_iter().enumerate() {
            card.write_memory(address, byte);
        }
        for (port, value) in case.ports.split(',').filter_map(|write| write.split_once('=')) {
            card.write_port(
                u16::from_str_radix(port, 16).unwrap(),
                u8::from_str_radix(value, 16).unwrap(),
            );
        }
        let native = PictureOptions { native: true, ..PictureOptions::default() };
        let ours = Picture::of(&card.frame(case.frame), Monitor::Color, native).to_png().unwrap();
        let theirs = fs::read(folder.join(format!("{}.png", case.name))).unwrap();
        assert!(indices(&ours) == indices(&theirs), "{} differs", case.name);
    }
}
