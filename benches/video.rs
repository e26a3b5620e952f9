//! Drawing and scaling, beside soft_ratatui and beside copying the same bytes.

mod support;

use std::hint::black_box;
use std::time::Duration;

use embedded_graphics::image::ImageRaw;
use embedded_graphics::mono_font::{DecorationDimensions, MonoFont};
use rand::{RngExt, SeedableRng};
use ratatui::backend::Backend;
use ratatui::buffer::Cell as PeerCell;
use ratatui::style::Color as PeerColor;
use retropc::pc::Random;
use retropc::video::{
    Adapter, Area, Attribute, Border, Card, Cell, Color, Monitor, Projector, Raster, Scaler,
    Scaling, Size, Tube, Tweak, Viewport, at,
};
use soft_ratatui::{EmbeddedGraphics, SoftBackend};
use support::race;

const FULL_HD: Size = Size::new(1920, 1080);

const PROSE: &str = "The 6845 counts characters, lines and rows, and knows nothing of dots. ";

type Screens = fn(Card, u64) -> Card;

fn main() {
    for (kind, screen) in [("random cells", random as Screens), ("text", prose)] {
        for adapter in [Adapter::Cga, Adapter::Mda] {
            let cards = [1, 2].map(|seed| screen(Card::new(adapter), seed));
            let Size { width, height } = cards[0].frame(0).size();
            println!("{}, {width}x{height}, {kind}", adapter.name());
            draw(&cards);
            scale(&cards[0]);
            [Tube::Flat, Tube::Curved].into_iter().for_each(|tube| project(&cards, tube));
        }
        println!("whole frames of {kind}, in memcpys of their bytes");
        for tweak in Tweak::ALL {
            let mut card =
                Card::new(if tweak.suits(Adapter::Cga) { Adapter::Cga } else { Adapter::Hercules });
            card.set_tweak(tweak);
            let cards = [1, 2].map(|seed| screen(card.clone(), seed));
            beside_memcpy(&format!("{tweak:?}"), &cards, Monitor::Color);
        }
        for (name, border) in [("composite, grey", Color::Black), ("composite", Color::Brown)] {
            let mut cards = [1, 2].map(|seed| screen(Card::new(Adapter::Cga), seed));
            cards.iter_mut().for_each(|card| card.set_border(border));
            beside_memcpy(name, &cards, Monitor::CompositeNew);
        }
    }
}

fn random(mut card: Card, seed: u64) -> Card {
    Random::seed_from_u64(seed).fill(card.memory_mut());
    card.set_blinking(false);
    card
}

/// Full lines of words, on a background that differs by seed so that every cell does.
fn prose(mut card: Card, seed: u64) -> Card {
    let attribute = Attribute::new(Color::LightGray, Color::from_number(seed as u8 - 1));
    let letters = PROSE.chars().cycle().skip(7 * seed as usize);
    for (position, letter) in card.area().positions().zip(letters) {
        card.set_cell(position, Cell::new(letter, attribute));
    }
    card
}

/// A memcpy at its best. It can take ten times as long between addresses that are nearly a whole
/// number of pages apart, as two large allocations often are.
fn copier(bytes: &[u8]) -> impl FnMut() + use<> {
    const PAGE: usize = 4096;
    let (length, gap) = (bytes.len(), bytes.len().next_multiple_of(PAGE) + PAGE / 2);
    let mut memory = vec![1; PAGE + gap + length];
    let start = memory.as_ptr().align_offset(PAGE);
    memory[start..][..length].copy_from_slice(bytes);
    move || black_box(&mut memory).copy_within(start..start + length, start + gap)
}

fn beside_memcpy(name: &str, cards: &[Card; 2], monitor: Monitor) {
    let (mut raster, mut turns) = (Raster::rgba(monitor, Border::Cropped), cards.iter().cycle());
    raster.draw(&cards[1].frame(0));
    let mut copy = copier(raster.bytes());
    let [frame, memcpy] = race([
        &mut || _ = black_box(turns.next().map(|card| raster.draw(&card.frame(0)))),
        &mut copy,
    ]);
    println!("  {name:20} {frame:9.1?}  {:.2}", ratio(frame, memcpy));
}

/// Everything from cells to pixels, on the monitor that the card has by default.
fn project(cards: &[Card; 2], tube: Tube) {
    let viewport = Viewport::new(&cards[0].frame(0), FULL_HD, Scaling::Fit).with_tube(tube);
    let window = || {
        let (mut projector, mut now) = (Projector::new(viewport, Monitor::Color), Duration::ZERO);
        let mut pixels = vec![1; FULL_HD.area()];
        move |card: &Card, area: Option<Area>| {
            now += card.adapter().start_of_frame(1);
            let changed = projector.update(&card.frame(0), now);
            projector.draw(area.or(changed).unwrap_or_default(), black_box(&mut pixels));
        }
    };
    let (mut whole, mut single, mut filled) = (window(), window(), vec![1; FULL_HD.area()]);
    let (mut turns, mut typed_on, mut glyph) = (cards.iter().cycle(), cards[0].clone(), 0u8);
    let [frame, cell, fill] = race([
        &mut || turns.next().into_iter().for_each(|card| whole(card, Some(viewport.surface()))),
        &mut || {
            glyph = glyph.wrapping_add(1);
            typed_on.set_cell(at(12, 40), Cell { glyph, attribute: Attribute::NORMAL });
            single(&typed_on, None);
        },
        &mut || black_box(&mut filled).fill(black_box(0x0000AA)),
    ]);
    println!(
        "  {:20} {frame:9.1?}  {:.1} fills; one changed cell {:.2}",
        format!("tube, {tube:?}"),
        ratio(frame, fill),
        ratio(cell, fill)
    );
}

fn draw(cards: &[Card; 2]) {
    let [mut whole, mut single] = [(); 2].map(|()| Raster::rgba(Monitor::Color, Border::Cropped));
    whole.draw(&cards[0].frame(0));
    let (mut copy, mut peer) = (copier(whole.bytes()), peer_showing(&cards[0]));
    let (mut turns, mut typed_on, mut glyph) = (cards.iter().cycle(), cards[0].clone(), 0u8);
    let [frame, memcpy, soft_ratatui, cell] = race([
        // Two screens take turns, so that every cell has changed.
        &mut || _ = black_box(turns.next().map(|card| whole.draw(&card.frame(0)))),
        &mut copy,
        &mut || {
            peer.redraw();
            black_box(peer.get_pixmap_data_as_rgba());
        },
        &mut || {
            glyph = glyph.wrapping_add(1);
            typed_on.set_cell(at(12, 40), Cell { glyph, attribute: Attribute::NORMAL });
            black_box(single.draw(&typed_on.frame(0)));
        },
    ]);
    println!("  whole frame to RGBA  {frame:9.1?}");
    println!(
        "  soft_ratatui         {soft_ratatui:9.1?}  we are {:.1} times as fast",
        ratio(soft_ratatui, frame)
    );
    println!(
        "  memcpy               {memcpy:9.1?}  we take {:.2} times as long",
        ratio(frame, memcpy)
    );
    println!("  one changed cell     {cell:9.1?}  1/{:.0} of a whole frame", ratio(frame, cell));
}

fn scale(card: &Card) {
    let mut raster = Raster::indexed(Border::Cropped);
    raster.draw(&card.frame(0));
    let viewport = Viewport::new(&card.frame(0), FULL_HD, Scaling::Fit).with_scan_lines(true);
    let scaler = Scaler::new(&viewport, &Monitor::Color.palette(card.adapter()), card.border());
    let [mut scaled, mut filled] = [(); 2].map(|()| vec![1; FULL_HD.area()]);
    let [scaling, fill] = race([
        &mut || scaler.draw(&raster, viewport.surface(), black_box(&mut scaled)),
        &mut || black_box(&mut filled).fill(black_box(0x0000AA)),
    ]);
    println!("  to 1920x1080, lined  {scaling:9.1?}");
    println!(
        "  fill of 1920x1080    {fill:9.1?}  we take {:.2} times as long",
        ratio(scaling, fill)
    );
}

/// soft_ratatui with the same glyphs and cell size, and the cells in their CGA colours.
fn peer_showing(card: &Card) -> SoftBackend<EmbeddedGraphics> {
    const FIRST_GLYPH: u32 = 0x100;
    let cell = card.adapter().cell_size();
    let rom: &[u8] = match card.adapter() {
        Adapter::Cga => include_bytes!("../fonts/cga_thick_8x8.bin"),
        _ => include_bytes!("../fonts/mda_8x14.bin"),
    };
    let bitmap = rom.iter().flat_map(|&line| [line, 0].into_iter().take(cell.width.div_ceil(8)));
    let font = MonoFont {
        image: ImageRaw::new(Vec::from_iter(bitmap).leak(), cell.width as u32),
        character_size: (cell.width as u32, cell.height as u32).into(),
        character_spacing: 0,
        baseline: 0,
        strikethrough: DecorationDimensions::default(),
        underline: DecorationDimensions::default(),
        glyph_mapping: &|character: char| u32::from(character).saturating_sub(FIRST_GLYPH) as usize,
    };
    let palette = Monitor::Color.palette(Adapter::Cga);
    let color = |number: u8| PeerColor::from(palette[usize::from(number)]);
    let peer_cell = |cell: &Cell| {
        let mut peer = PeerCell::default();
        peer.set_char(char::from_u32(FIRST_GLYPH + u32::from(cell.glyph)).unwrap_or_default());
        peer.set_fg(color(cell.attribute.bits() & 15)).set_bg(color(cell.attribute.bits() >> 4));
        peer
    };
    let cells: Vec<_> = card.page().iter().map(peer_cell).collect();
    let placed = Area::SCREEN
        .positions()
        .zip(&cells)
        .map(|(place, cell)| (place.column as u16, place.row as u16, cell));
    let mut peer = SoftBackend::<EmbeddedGraphics>::new(80, 25, font, None, None);
    peer.draw(placed).expect("drawing in memory cannot fail");
    peer
}

fn ratio(time: Duration, other: Duration) -> f64 {
    time.div_duration_f64(other)
}
