//! When there is snow, and what it looks like.

use std::time::Duration;

use retropc::capture::{Format, PictureOptions, Runner};
use retropc::pc::{Pc, Result, Style};
use retropc::video::{Adapter, Area, Border, Card, Columns, Raster};

/// Blanks the screen at each key, in the way that the key names.
async fn blanker(pc: Pc) -> Result<()> {
    loop {
        match pc.key().await?.to_string().as_str() {
            "t" => pc.print(&" ".repeat(3000)),
            "a" => pc.alert("Look"),
            "4" => pc.reset_screen(Columns::Forty),
            _ => pc.clear(Area::SCREEN, Style::REVERSE),
        }
    }
}

fn file(keys: &str, format: Format) -> Vec<u8> {
    let capture = Runner::new().film(true).run(blanker, &keys.parse().unwrap()).unwrap();
    capture.encode(format, PictureOptions::NATIVE).unwrap()
}

#[test]
fn only_direct_writes_at_80_columns_on_cga_make_it_and_it_melts() {
    for (keys, format, snows) in [
        ("<Wait 1s>x", Format::Png, true),
        ("<Wait 5s>x<Wait 1s>", Format::Gif, true),
        ("<Wait 5s>x<Wait 50ms>", Format::Png, false),
        ("x", Format::Json, false),
        ("t", Format::Png, false),
        ("a", Format::Png, false),
        ("4x", Format::Png, false),
        ("<Display mda>x", Format::Png, false),
    ] {
        let snowy = file(&format!("<Display snow>{keys}"), format);
        assert_eq!(snowy != file(keys, format), snows, "{keys}");
    }
}

#[test]
fn a_speck_is_one_line_of_an_odd_cell_in_the_byte_written() {
    let (mut card, mut raster) = (Card::new(Adapter::Cga), Raster::indexed(Border::Cropped));
    card.set_snow(true);
    card.write_memory(0x3000, 0x4E);
    raster.draw(&card.frame(0));
    // The top of an N, in yellow on red.
    assert_eq!(raster.dots()[55..65], [0, 14, 14, 4, 4, 4, 14, 14, 4, 0]);
    assert_eq!(card.next_change(Duration::ZERO), Adapter::Cga.start_of_frame(1));
    assert_eq!(raster.draw(&card.frame(1)), Some(Area::new(0..8, 56..64)));
    assert!(raster.dots()[..640] == [0; 640]);
}
