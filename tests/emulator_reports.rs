//! Faults that users have reported in other emulators, each tried on the pixels or samples here.

use std::time::Duration;

use retropc::capture::{Picture, PictureOptions, Runner};
use retropc::pc::Pc;
use retropc::speaker::{DEFAULT_VOLUME, SAMPLE_RATE};
use retropc::video::{
    Adapter, Attribute, Border, Card, Cell, Color, Columns, Monitor, Raster, Size, at,
};

fn card_showing(adapter: Adapter, character: char, attribute: u8) -> Card {
    let mut card = Card::new(adapter);
    card.set_cell(at(0, 1), Cell::new(character, Attribute::from_bits_retain(attribute)));
    card
}

/// The lines of the cell in `column` of the top row.
fn cell_dots(card: &Card, frame: u64, column: usize) -> Vec<Vec<u8>> {
    let (mut raster, cell) = (Raster::indexed(Border::Cropped), card.adapter().cell_size());
    raster.draw(&card.frame(frame));
    let lines = raster.dots().chunks(raster.size().width).take(cell.height);
    lines.map(|line| line[column * cell.width..][..cell.width].to_vec()).collect()
}

fn solid_lines(card: &Card, frame: u64, column: usize) -> Vec<usize> {
    let lines = cell_dots(card, frame, column);
    (0..lines.len()).filter(|&line| !lines[line].contains(&0)).collect()
}

fn cursor_lines(start: u8, end: u8) -> Vec<usize> {
    let mut card = Card::new(Adapter::Cga);
    for (port, value) in [(0x3D4, 10), (0x3D5, start), (0x3D4, 11), (0x3D5, end)] {
        card.write_port(port, value);
    }
    solid_lines(&card, 0, 0)
}

/// <https://github.com/dbalsom/martypc/issues/53>
#[test]
fn a_cursor_that_starts_beyond_the_cell_leaves_no_stray_line() {
    assert_eq!(cursor_lines(8, 0), [0; 0]);
}

/// <https://github.com/jeffpar/pcjs/issues/120>
#[test]
fn block_and_split_cursors() {
    assert_eq!(cursor_lines(5, 13), [0, 1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(cursor_lines(6, 1), [0, 1, 6, 7]);
}

/// <https://github.com/joncampbell123/dosbox-x/issues/5204>
#[test]
fn monochrome_attributes_are_not_colours() {
    let levels = |attribute| {
        ['█', ' ']
            .map(|glyph| cell_dots(&card_showing(Adapter::Hercules, glyph, attribute), 0, 1)[0][0])
    };
    let expected = [[0, 0], [0, 2], [1, 2], [2, 0], [2, 0], [3, 0]];
    assert_eq!([0x08, 0x70, 0x78, 0x10, 0x77, 0x4E].map(levels), expected);
}

/// <https://github.com/dosemu2/dosemu2/issues/1156>
#[test]
fn the_mda_underlines_on_line_12_and_has_its_cursor_at_the_bottom() {
    let card = card_showing(Adapter::Mda, ' ', 0x01);
    assert_eq!([0, 1].map(|column| solid_lines(&card, 0, column)), [vec![11, 12], vec![12]]);
}

/// <https://github.com/dosbox-staging/dosbox-staging/issues/4568>
#[test]
fn hercules_text_has_the_mdas_nine_dot_glyphs() {
    let [mda, hercules] =
        [Adapter::Mda, Adapter::Hercules].map(|adapter| card_showing(adapter, '─', 0x07));
    assert_eq!(hercules.frame(0).size(), Size::new(720, 350));
    assert_eq!(solid_lines(&hercules, 0, 1), [7]);
    assert_eq!(cell_dots(&hercules, 0, 1), cell_dots(&mda, 0, 1));
}

/// <https://github.com/dosbox-staging/dosbox-staging/issues/1792>
#[test]
fn the_border_is_shown() {
    let (mut card, mut raster) = (Card::new(Adapter::Cga), Raster::indexed(Border::default()));
    card.write_port(0x3D9, Color::LightRed.number());
    raster.draw(&card.frame(0));
    let border = raster.dots().iter().filter(|&&dot| dot == Color::LightRed.number());
    assert_eq!(border.count(), 704 * 224 - 640 * 200);
}

/// <https://github.com/86Box/86Box/issues/3647>
#[test]
fn a_cga_picture_is_not_half_height() {
    let cropped = PictureOptions { border: Border::Cropped, ..PictureOptions::default() };
    assert_eq!(
        Picture::of(&Card::new(Adapter::Cga).frame(0), Monitor::Color, cropped).size(),
        Size::new(1280, 1000)
    );
}

/// <https://github.com/joncampbell123/dosbox-x/issues/5921>
#[test]
fn a_mode_set_turns_blinking_back_on() {
    let mut card = Card::new(Adapter::Cga);
    card.set_blinking(false);
    card.reset(Columns::Eighty);
    card.set_cell(at(0, 1), Cell::new('█', Attribute::NORMAL | Attribute::BLINK));
    assert_eq!([0, 16].map(|frame| solid_lines(&card, frame, 1).len()), [8, 0]);
}

/// <https://github.com/joncampbell123/dosbox-x/issues/3171>
#[test]
fn the_cursor_blinks_by_the_cards_clock() {
    // Half a period is 8 frames: 133.5 ms on CGA, 160.6 on MDA and 163.2 on Hercules.
    for (adapter, last_lit) in Adapter::ALL.into_iter().zip([133, 160, 163]) {
        let is_lit = |time| {
            !solid_lines(&Card::new(adapter), adapter.frame_at(Duration::from_millis(time)), 0)
                .is_empty()
        };
        assert_eq!([last_lit, last_lit + 1].map(is_lit), [true, false], "{adapter:?}");
    }
}

/// <https://github.com/86Box/86Box/issues/443>
#[test]
fn writing_to_memory_makes_no_snow() {
    let (mut card, mut raster) = (Card::new(Adapter::Cga), Raster::indexed(Border::Shown));
    raster.draw(&card.frame(0));
    (4096..16384).for_each(|address| card.write_memory(address, 0xDB));
    assert_eq!(raster.draw(&card.frame(1)), None);
}

/// <https://github.com/joncampbell123/dosbox-x/issues/2802>
#[test]
fn green_is_green_and_white_is_white_on_every_adapter() {
    for adapter in Adapter::ALL {
        let brightest = |monitor: Monitor| monitor.palette(adapter).pop().unwrap();
        assert_eq!(
            [Monitor::Green, Monitor::White].map(brightest),
            [[0x35, 0xFF, 0x5D], [0xFF, 0xFF, 0xEF]]
        );
    }
}

/// <https://github.com/dosbox-staging/dosbox-staging/issues/619>
#[test]
fn no_whine_lingers_after_the_bell() {
    let ring = async |pc: Pc| {
        pc.print("\x07");
        pc.sleep(Duration::from_secs(1)).await
    };
    let capture = Runner::new().run(ring, &"".parse().unwrap()).unwrap();
    let samples: Vec<i16> = capture.sound.samples(capture.duration, DEFAULT_VOLUME).collect();
    let last_sound = samples.iter().rposition(|&sample| sample != 0).unwrap() as u32;
    assert!((500..540).contains(&(last_sound * 1000 / SAMPLE_RATE)));
}
