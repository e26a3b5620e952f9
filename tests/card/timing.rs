//! What follows from the registers: sizes, places, rates and the status bits.

use std::time::Duration;

use retropc::video::{
    Adapter, Area, Attribute, Border, Card, Cell, Color, Raster, Scaling, Size, Tube, Tweak,
    Viewport, at,
};

use super::{program, programmed, tweaked};

fn dots(card: &Card) -> Raster<u8> {
    let mut raster = Raster::indexed(Border::Shown);
    raster.draw(&card.frame(0));
    raster
}

/// The status in the middle of a dot, counted from the first of the active area.
fn status(card: &Card, line: usize, dot: usize) -> u8 {
    let (total, rate) = (card.timing().total(), card.timing().refresh_rate());
    let frames = ((line * total.width + dot) as f64 + 0.5) / total.area() as f64;
    card.read_port(card.base_port() + 0xA, Duration::from_secs_f64(frames / rate))
}

#[test]
fn every_tweak_has_its_cells_and_keeps_its_cards_rate() {
    let cells =
        [(80, 100), (40, 100), (80, 100), (40, 100), (80, 50), (90, 25), (90, 30), (80, 43)];
    for (tweak, (columns, rows)) in Tweak::ALL.into_iter().zip(cells) {
        let card = tweaked(tweak);
        assert_eq!(card.area(), Area::new(0..rows, 0..columns), "{tweak:?}");
        assert!(card.timing().is_in_sync());
        assert_eq!(card.timing().total(), Card::new(card.adapter()).timing().total());
    }
}

#[test]
fn a_pixel_is_half_a_cell() {
    let mut card = tweaked(Tweak::Pixels160x100);
    card.set_pixel(at(99, 159), Color::Yellow);
    card.set_pixel(at(99, 158), Color::LightBlue);
    let corner = (12 + 199) * 704 + 32 + 639;
    assert_eq!(dots(&card).dots()[corner - 8..=corner], [0, 9, 9, 9, 9, 14, 14, 14, 14]);
}

#[test]
fn sync_moves_the_picture_and_the_frame_grows_to_hold_it() {
    for (card, size, corner) in [
        (programmed(Adapter::Cga, &[(2, 91), (7, 27)]), (704, 224), at(20, 24)),
        (tweaked(Tweak::Text90x30), (720, 240), at(0, 0)),
        (tweaked(Tweak::Monochrome80x43), (720, 352), at(0, 0)),
        (programmed(Adapter::Cga, &[(1, 40), (2, 200)]), (704, 224), at(12, 192)),
    ] {
        let placement = card.frame(0).placement(Border::Shown);
        assert_eq!(
            (placement.size, placement.active.corner()),
            (Size::new(size.0, size.1), corner)
        );
    }
}

#[test]
fn a_long_sync_pulse_blacks_out_the_border_but_no_cell() {
    let mut card = Card::new(Adapter::Cga);
    card.write_port(0x3D8, 0x28);
    card.set_border(Color::Red);
    card.fill(card.area(), Cell::new('█', Attribute::BOLD));
    program(&mut card, &[(3, 0)]);
    let raster = dots(&card);
    assert_eq!([95, 96].map(|x| raster.dots()[x]), [0, 4]);
    assert_eq!([31, 32].map(|x| raster.dots()[12 * 704 + x]), [0, 15]);
}

#[test]
fn mode_bit_0_sets_the_columns_only_until_the_line_is_programmed() {
    let mut card = Card::new(Adapter::Cga);
    card.write_port(0x3D8, 0x28);
    assert_eq!(card.columns(), 40);
    program(&mut card, &[(3, 10)]);
    card.write_port(0x3D8, 0x29);
    assert_eq!((card.frame(0).size(), card.timing().is_in_sync()), (Size::new(320, 200), false));
    assert_eq!(card.timing().refresh_rate(), Adapter::Cga.refresh_rate());
}

#[test]
fn with_no_rows_there_is_only_border() {
    let mut card = programmed(Adapter::Cga, &[(6, 0)]);
    card.set_border(Color::Yellow);
    assert!(dots(&card).dots() == [14; 704 * 224] && card.text().is_empty());
}

#[test]
fn frames_count_on_from_the_next_when_the_rate_changes() {
    let (mut card, usual) = (Card::new(Adapter::Cga), Adapter::Cga.start_of_frame(1));
    let (now, next) =
        (Adapter::Cga.start_of_frame(1000) + usual / 2, Adapter::Cga.start_of_frame(1001));
    card.advance_to(now);
    program(&mut card, &[(5, 30), (5, 26)]);
    let slower = usual * 282 / 262;
    let times = [now, next, next + slower * 201 / 2];
    assert_eq!(times.map(|time| card.frame_at(time)), [1000, 1001, 1101]);
    assert!(card.next_change(next).abs_diff(next + 7 * slower) < Duration::from_micros(1));
}

#[test]
fn the_cga_status_follows_the_registers() {
    let card = programmed(Adapter::Cga, &[(1, 90), (6, 30), (7, 31)]);
    assert_eq!(
        [(239, 719), (239, 720), (240, 0)].map(|(y, x)| status(&card, y, x)),
        [0xF4, 0xF5, 0xF5]
    );
    let in_sync = (0..262).filter(|&line| status(&card, line, 0) & 8 != 0);
    assert!(in_sync.eq((0..2).chain(248..262)));
}

#[test]
fn the_monochrome_status_has_horizontal_sync_and_the_dot_being_sent() {
    let mut card = Card::new(Adapter::Mda);
    card.set_cell(at(1, 1), Cell::new('▌', Attribute::NORMAL));
    assert!((0..98).filter(|column| status(&card, 0, 9 * column) == 0xF1).eq(82..97));
    assert!((0..720).filter(|&dot| status(&card, 14, dot) == 0xF8).eq(9..13));
    let hercules = Card::new(Adapter::Hercules);
    assert!((0..370).filter(|&line| status(&hercules, line, 100) == 0).eq(350..366));
}

#[test]
fn the_mouse_finds_each_cell_where_it_is_drawn() {
    for (tweak, tube) in [(Tweak::Text90x30, Tube::Off), (Tweak::Text80x50, Tube::Curved)] {
        let (card, surface) = (tweaked(tweak), Size::new(1920, 1080));
        let viewport = Viewport::new(&card.frame(0), surface, Scaling::Fit).with_tube(tube);
        let (cell, last) = (card.timing().cell_size(), card.area());
        for place in [at(0, 0), at(last.bottom - 1, last.right - 1)] {
            let dots = Area::sized(at(place.row * cell.height, place.column * cell.width), cell);
            let middle = viewport.pixels_of(dots).centered(Size::new(1, 1)).corner();
            assert!(dots.contains(viewport.dot_at(middle).unwrap()), "{tweak:?} {place:?}");
        }
        let corner = viewport.dot_at(viewport.picture().corner());
        assert_eq!(corner.is_none(), tube == Tube::Curved);
    }
}
