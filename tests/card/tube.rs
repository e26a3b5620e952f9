//! The tube's promises: as bright as before, no moiré, and an afterglow that ends.

use std::time::Duration;

use retropc::capture::{Golden, Runner};
use retropc::pc::{Pc, Style};
use retropc::video::{
    Adapter, Area, Attribute, Border, Card, Cell, Color, CursorShape, Monitor, Projector, Raster,
    Scaler, Scaling, Size, Tube, Viewport, at,
};

use super::program;

struct Window {
    viewport: Viewport,
    projector: Projector,
    pixels: Vec<u32>,
}

impl Window {
    fn showing(card: &Card, monitor: Monitor, viewport: Viewport) -> Self {
        let pixels = vec![0; viewport.surface().size().area()];
        let mut window = Self { viewport, projector: Projector::new(viewport, monitor), pixels };
        window.show(card, Duration::ZERO);
        window
    }

    fn show(&mut self, card: &Card, now: Duration) -> Option<Area> {
        let changed = self.projector.update(&card.frame(0), now);
        changed.inspect(|&area| self.projector.draw(area, &mut self.pixels))
    }

    /// The mean green light of each row, away from the edges.
    fn rows(&self) -> Vec<f64> {
        let Area { top, left, bottom, right } = self.viewport.picture().inset(40, 40);
        let rows = self.pixels.chunks(self.viewport.surface().width()).take(bottom).skip(top);
        rows.map(|row| mean(row[left..right].iter().map(|&pixel| green(pixel)))).collect()
    }
}

fn green(pixel: u32) -> f64 {
    (f64::from(pixel >> 8 & 0xFF) / 255.0).powi(2)
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

fn fitted(card: &Card, height: usize, tube: Tube) -> Viewport {
    Viewport::new(&card.frame(0), Size::new(height * 3 / 2, height), Scaling::Fit).with_tube(tube)
}

fn filled(adapter: Adapter, character: char, color: Color) -> Card {
    let mut card = Card::new(adapter);
    card.set_cursor_shape(CursorShape::Hidden);
    card.fill(card.area(), Cell::new(character, Attribute::new(color, Color::Black)));
    card
}

/// The green light down a window of one colour, with `lines` pixels to a line.
fn patch(color: Color, lines: f64) -> Vec<f64> {
    let mut card = filled(Adapter::Cga, '█', color);
    card.set_border(color);
    program(&mut card, &[(1, 2)]);
    let viewport = fitted(&card, (lines * 224.0) as usize, Tube::Flat);
    let (mut projector, width) =
        (Projector::new(viewport, Monitor::Color), viewport.surface().right);
    let mut pixels = vec![0; viewport.surface().size().area()];
    let left = viewport.picture().left + 4;
    projector.update(&card.frame(0), Duration::ZERO);
    projector.draw(Area { left, right: left + 1, ..viewport.surface() }, &mut pixels);
    pixels[left..].iter().step_by(width).map(|&pixel| green(pixel)).collect()
}

#[test]
fn the_picture_is_as_bright_as_without_it() {
    for (adapter, character, color, least) in [
        (Adapter::Cga, 'e', Color::LightGray, 0.99),
        (Adapter::Cga, '█', Color::White, 0.92),
        (Adapter::Mda, 'e', Color::White, 0.97),
    ] {
        let card = filled(adapter, character, color);
        let [plain, tube] = [Tube::Off, Tube::Flat].map(|tube| {
            let viewport = Viewport::exact(&card.frame(0), Border::Cropped, Size::new(1, 4));
            mean(
                Window::showing(&card, Monitor::Color, viewport.with_tube(tube)).rows().into_iter(),
            )
        });
        assert!((least..1.01).contains(&(tube / plain)), "{adapter:?} {color:?}: {}", tube / plain);
    }
}

#[test]
fn the_beam_swells_with_brightness() {
    let gap = |color| {
        let rows = patch(color, 5.0).into_iter();
        rows.clone().fold(1.0, f64::min) / rows.fold(0.0, f64::max)
    };
    let gaps = [Color::DarkGray, Color::LightGray, Color::White].map(gap);
    assert!(gaps.is_sorted() && gaps[0] < 0.4 && gaps[2] > 0.7 && gaps[2] < 0.9, "{gaps:?}");
}

/// Moiré is light and dark bands that are several lines wide.
#[test]
fn a_flat_colour_has_no_bands_at_any_size() {
    for pixels_a_line in [0.9, 1.5, 2.03, 2.1, 2.3, 2.52, 2.95, 3.05, 3.3, 4.03, 4.9] {
        for color in [Color::DarkGray, Color::White] {
            let mut rows = patch(color, pixels_a_line);
            for _ in 0..4 {
                let windows = rows.windows(2 * pixels_a_line.ceil() as usize);
                rows = windows.map(|rows| mean(rows.iter().copied())).collect();
            }
            let usual = mean(rows.iter().copied());
            let worst = rows.iter().map(|row| (row / usual - 1.0).abs()).fold(0.0, f64::max);
            assert!(worst < 0.015, "{color:?} at {pixels_a_line}: {worst}");
        }
    }
}

#[test]
fn only_the_green_monitor_glows_on_and_then_it_stops() {
    for (monitor, expected) in [(Monitor::Green, 20..30), (Monitor::Amber, 0..1)] {
        let mut card = Card::new(Adapter::Mda);
        card.fill(Area::new(5..9, 5..9), Cell::new('█', Attribute::BOLD));
        let viewport = fitted(&card, 200, Tube::Flat);
        let (mut window, mut now) =
            (Window::showing(&card, monitor, viewport), Duration::from_secs(9));
        card.fill(card.area(), Cell::BLANK);
        window.show(&card, now);
        let (dot, mut lights) = (viewport.pixels_of(Area::new(98..99, 63..64)), Vec::new());
        while let Some(next) = window.projector.next_fade() {
            lights.push(green(window.pixels[dot.top * 300 + dot.left]));
            now = next;
            window.show(&card, now);
        }
        assert!(expected.contains(&lights.len()), "{lights:?}");
        assert!(lights.windows(2).take(5).all(|pair| (pair[1] / pair[0] - 0.735).abs() < 0.02));
        assert_eq!(window.show(&card, now + Duration::from_secs(1)), None);
        assert!(window.pixels == Window::showing(&card, monitor, viewport).pixels);
    }
}

#[test]
fn redrawing_the_changed_pixels_equals_drawing_them_all() {
    for tube in Tube::ALL {
        let mut card = Card::new(Adapter::Cga);
        let viewport = fitted(&card, 260, tube);
        let mut window = Window::showing(&card, Monitor::CompositeNew, viewport);
        card.set_border(Color::Brown);
        window.show(&card, Duration::ZERO);
        for cell in [at(24, 79), at(0, 40), at(12, 0), at(7, 13)] {
            card.set_cell(cell, Cell::new('█', Attribute::BOLD));
            let changed = window.show(&card, Duration::ZERO).unwrap();
            assert!(changed.size().area() < window.pixels.len() / 20);
        }
        let fresh = Window::showing(&card, Monitor::CompositeNew, viewport);
        assert!(window.pixels == fresh.pixels, "{tube:?}");
    }
}

#[test]
fn a_blinking_cell_comes_out_the_same_each_time_whatever_changes_beside_it() {
    let mut card = Card::new(Adapter::Cga);
    let viewport = fitted(&card, 260, Tube::Flat);
    let mut window = Window::showing(&card, Monitor::Color, viewport);
    for (column, character) in
        [(9, '█'), (9, ' '), (9, '█'), (10, '▒'), (9, ' '), (9, '█'), (9, ' ')]
    {
        card.set_cell(at(9, column), Cell::new(character, Attribute::BOLD));
        window.show(&card, Duration::ZERO);
    }
    assert!(window.pixels == Window::showing(&card, Monitor::Color, viewport).pixels);
}

#[test]
fn without_the_tube_the_projector_draws_what_the_scaler_does() {
    let (mut card, mut raster) =
        (filled(Adapter::Cga, '&', Color::Yellow), Raster::indexed(Border::Cropped));
    card.set_border(Color::Blue);
    raster.draw(&card.frame(0));
    let viewport = Viewport::new(&card.frame(0), Size::new(700, 450), Scaling::Whole);
    let mut scaled = vec![0; 700 * 450];
    let scaler = Scaler::new(&viewport, &Monitor::Color.palette(Adapter::Cga), Color::Blue);
    scaler.draw(&raster, viewport.surface(), &mut scaled);
    assert!(scaled == Window::showing(&card, Monitor::Color, viewport).pixels);
}

/// The screen is cut down to 20x6 cells, so that each file is small.
#[test]
fn each_monitor_has_its_golden() {
    let card = async |pc: Pc| {
        pc.each_card(|card| program(card, &[(1, 20), (6, 6), (3, 0)]));
        for (number, color) in Color::ALL.into_iter().enumerate() {
            pc.write(at(1, 2 + number), "█", Style::new(color, Color::Black));
        }
        pc.write(at(3, 2), "A>dir", Style::NORMAL);
        pc.write(at(3, 8), "Bold", Style::BOLD);
        pc.write(at(3, 13), " ╬Rev", Style::REVERSE);
        Ok(())
    };
    for display in ["color tube", "composite-old tube", "mda green tube", "mda amber curved"] {
        let capture = Runner::new().run(card, &format!("<Display {display}>").parse().unwrap());
        let path = format!("tests/card/tubes/{}.png", display.replace(' ', "-"));
        Golden::new(path).assert(&capture.unwrap());
    }
}
