//! The card against frames drawn by MartyPC, the Graphics Gremlin's logic and 86Box's decoder.

use std::fs;
use std::path::Path;

use retropc::capture::{Picture, PictureOptions};
use retropc::video::{Adapter, Border, Card, Monitor};
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    name: String,
    memory: String,
    adapter: Adapter,
    thin: bool,
    ports: String,
    frame: u64,
    revision: Option<String>,
    #[serde(default)]
    tolerance: u8,
    #[serde(default)]
    mean_tolerance: f64,
}

/// The width and the samples of a PNG: palette indices, or else red, green and blue.
fn samples(file: &[u8]) -> (u32, Vec<u8>) {
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut packed = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut packed).unwrap();
    let bits = info.bit_depth as u8;
    let unpack = |byte: u8| (0..8 / bits).map(move |dot| (byte << (dot * bits)) >> (8 - bits));
    (info.width, packed.into_iter().flat_map(unpack).collect())
}

fn assert_suite(suite: &str, count: usize, border: Border) {
    let folder = Path::new("tests/cases").join(suite);
    let cases = fs::read_to_string(folder.join(format!("{suite}.jsonl"))).unwrap();
    assert!(cases.lines().count() >= count);
    for line in cases.lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let mut card = Card::new(case.adapter);
        card.set_thin_font(case.thin);
        for (address, byte) in fs::read(folder.join(case.memory)).unwrap().into_iter().enumerate() {
            card.write_memory(address, byte);
        }
        for (port, value) in case.ports.split(',').filter_map(|write| write.split_once('=')) {
            let [port, value] = [port, value].map(|hex| u16::from_str_radix(hex, 16).unwrap());
            card.write_port(port, value as u8);
        }
        let monitor = match case.revision.as_deref() {
            Some("old") => Monitor::CompositeOld,
            Some(_) => Monitor::CompositeNew,
            None => Monitor::Color,
        };
        let options = PictureOptions { border, ..PictureOptions::NATIVE };
        let ours = Picture::of(&card.frame(case.frame), monitor, options).to_png().unwrap();
        let theirs = fs::read(folder.join(format!("{}.png", case.name))).unwrap();
        let [ours, theirs] = [ours, theirs].map(|file| samples(&file));
        assert_eq!((ours.0, ours.1.len()), (theirs.0, theirs.1.len()), "{}", case.name);
        let errors = || ours.1.iter().zip(&theirs.1).map(|(ours, &theirs)| ours.abs_diff(theirs));
        let mean = errors().map(f64::from).sum::<f64>() / ours.1.len() as f64;
        let is_near = errors().max() <= Some(case.tolerance) && mean <= case.mean_tolerance;
        assert!(is_near, "{} differs by {mean} on average", case.name);
    }
}

#[test]
fn every_dot_is_as_the_hardware_draws_it() {
    assert_suite("frames", 51, Border::Shown);
}

#[test]
fn so_it_is_with_the_6845_reprogrammed() {
    assert_suite("tweaks", 12, Border::Cropped);
}

#[test]
fn composite_colour_is_near_86boxs() {
    assert_suite("composite", 7, Border::Cropped);
}
