//! A ratatui frame, from its `Buffer` to RGBA, beside soft_ratatui.

mod support;
#[path = "../examples/dashboard/view.rs"]
mod view;

use std::hint::black_box;

use embedded_graphics::image::ImageRaw;
use embedded_graphics::mono_font::mapping::StrGlyphMapping;
use embedded_graphics::mono_font::{DecorationDimensions, MonoFont};
use embedded_graphics::prelude::Size;
use rand::{RngExt, SeedableRng};
use ratatui::backend::Backend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::widgets::Widget;
use retropc::pc::Random;
use retropc::ratatui::cells_of;
use retropc::video::{Adapter, Border, Card, Monitor, Raster, char_of_glyph};
use soft_ratatui::{EmbeddedGraphics, SoftBackend};
use support::race;
use view::Dashboard;

const AREA: Rect = Rect::new(0, 0, 80, 25);

fn main() {
    let dashboard = |tab| {
        let mut buffer = Buffer::empty(AREA);
        Dashboard { tab, job: tab }.render(AREA, &mut buffer);
        buffer
    };
    compare("The dashboard's two tabs", [0, 1].map(dashboard));
    compare(
        "Random letters in named colours",
        [1, 2].map(|seed| {
            random(seed, |random| {
                [Color::Red, Color::Green, Color::Blue, Color::White, Color::Reset]
                    [random.random_range(0..5)]
            })
        }),
    );
    compare(
        "Random letters in 24-bit colours",
        [1, 2].map(|seed| random(seed, |random| Color::from_u32(random.random_range(0..1 << 24)))),
    );
}

fn random(seed: u64, color: fn(&mut Random) -> Color) -> Buffer {
    let (mut buffer, random) = (Buffer::empty(AREA), &mut Random::seed_from_u64(seed));
    for cell in &mut buffer.content {
        cell.set_char(random.random_range('!'..='~')).set_fg(color(random)).set_bg(color(random));
    }
    buffer
}

/// The two buffers take turns, and each side is given every cell.
fn compare(name: &str, buffers: [Buffer; 2]) {
    let (mut card, mut raster) =
        (Card::new(Adapter::Cga), Raster::rgba(Monitor::Color, Border::Cropped));
    card.set_blinking(false);
    let (mut peer, mut our_turns, mut their_turns) =
        (peer(), buffers.iter().cycle(), buffers.iter().cycle());
    let [ours, theirs] = race([
        &mut || {
            let cells = our_turns.next().map(|buffer| cells_of(buffer, Adapter::Cga));
            black_box(
                raster
                    .draw(&card.frame(0).with_cells(&cells.unwrap_or_default(), AREA.width.into())),
            );
        },
        &mut || {
            let cells =
                AREA.positions().zip(their_turns.next().into_iter().flat_map(|it| &it.content));
            _ = peer.draw(cells.map(|(place, cell)| (place.x, place.y, cell)));
            black_box(peer.get_pixmap_data_as_rgba());
        },
    ]);
    println!(
        "{name}: {ours:.1?} against {theirs:.1?}, {:.1} times as fast",
        theirs.div_duration_f64(ours)
    );
}

/// soft_ratatui with the CGA's glyphs.
fn peer() -> SoftBackend<EmbeddedGraphics> {
    let characters = String::from_iter((1..=255).map(char_of_glyph)).leak();
    let font = MonoFont {
        image: ImageRaw::new(&include_bytes!("../fonts/cga_thick_8x8.bin")[8..], 8),
        character_size: Size::new(8, 8),
        character_spacing: 0,
        baseline: 6,
        strikethrough: DecorationDimensions::default(),
        underline: DecorationDimensions::default(),
        glyph_mapping: Box::leak(Box::new(StrGlyphMapping::new(characters, 0))),
    };
    SoftBackend::<EmbeddedGraphics>::new(AREA.width, AREA.height, font, None, None)
}
