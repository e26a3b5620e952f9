//! The card alone, driven through memory and ports as an emulator's bus would drive it.
//!
//!     cargo run --example bare_card -- card.png

use std::time::Duration;

use retropc::capture::{Picture, PictureOptions};
use retropc::video::{Adapter, Border, Card, Monitor, Raster};

const VIDEO_MEMORY: usize = 0xB8000;
const CRTC_INDEX: u16 = 0x3D4;
const CRTC_DATA: u16 = 0x3D5;
const MODE: u16 = 0x3D8;
const COLOR: u16 = 0x3D9;
const STATUS: u16 = 0x3DA;
const VERTICAL_SYNC: u8 = 0b1000;
const CURSOR_ADDRESS_LOW: u8 = 0x0F;

fn main() -> Result<(), retropc::Error> {
    let mut card = Card::new(Adapter::Cga);

    // What the guest does: OUT to the ports, and MOV to segment B800h.
    card.write_port(MODE, 0b0000_1001); // 80 columns, video on, bright backgrounds.
    card.write_port(COLOR, 0x01); // A blue border.
    for code in 0..=u8::MAX {
        let (row, column) = (usize::from(code / 16) + 4, usize::from(code % 16) * 3 + 16);
        let address = VIDEO_MEMORY + 2 * (row * 80 + column);
        for (offset, byte) in [b' ', code, code, code, b' ', code].into_iter().enumerate() {
            card.write_memory(address + offset, byte);
        }
    }

    // The card has no clock of its own: the emulator says what time it is.
    let mut elapsed = Duration::ZERO;
    while card.read_port(STATUS, elapsed) & VERTICAL_SYNC == 0 {
        elapsed += Duration::from_micros(10);
    }
    println!("Vertical sync began after {elapsed:?}.");

    // What the host does at each refresh: draw, and upload the rectangle that changed.
    let mut raster = Raster::rgba(Monitor::Ibm5153, Border::Shown);
    let frame_number = card.frame_at(elapsed);
    raster.draw(&card.frame(frame_number));
    println!("The first frame is {} bytes of RGBA.", raster.bytes().len());

    card.write_port(CRTC_INDEX, CURSOR_ADDRESS_LOW);
    card.write_port(CRTC_DATA, 1);
    println!("Moving the cursor redrew {:?}.", raster.draw(&card.frame(frame_number + 1)));

    if let Some(path) = std::env::args_os().nth(1) {
        let picture = Picture::of(&card.frame(0), Monitor::Ibm5153, PictureOptions::default());
        std::fs::write(path, picture.to_png()?)?;
    }
    Ok(())
}
