//! Random register writes.

use std::time::Duration;

use proptest::prelude::*;
use retropc::video::{
    Adapter, Area, Attribute, Border, Card, Cell, Monitor, Projector, Raster, Scaler, Scaling,
    Size, Tube, Viewport, at,
};

use super::{program, programmed};

/// One thing that a program may do to a card.
fn act(card: &mut Card, (action, place, value): (u8, u8, u8)) {
    match action {
        0..4 => program(card, &[(place % 16, value)]),
        4 => card.write_port(card.base_port() + u16::from(place % 16), value),
        5 => card.write_memory(usize::from(place), value),
        6 => card.move_cursor(at(0, usize::from(place % 4))),
        7 => card.fill(Area::new(1..3, 0..usize::from(place)), Cell::new('▒', Attribute::BLINK)),
        8 => card.scroll_up(Area::new(0..usize::from(place), 1..999), Attribute::REVERSE),
        9 => card.show_page(place.into()),
        _ => card.teletype(value, Area::SCREEN),
    }
}

fn steps(most: usize) -> impl Strategy<Value = Vec<(u8, u8, u8)>> {
    let value = prop_oneof![any::<u8>(), 0..32u8, Just(0), Just(0xFF)];
    prop::collection::vec((0..11u8, any::<u8>(), value), 1..most)
}

#[test]
fn the_largest_picture_is_4080_by_4064() {
    let mut card = programmed(Adapter::Cga, &Vec::from_iter((0..10).map(|number| (number, 0xFF))));
    card.write_port(0x3D8, 0x08);
    assert_eq!(card.frame(0).placement(Border::Shown).size, Size::new(4080, 4064));
}

proptest! {
    #[test]
    fn no_writes_break_the_card(adapter in 0..3usize, steps in steps(40), micros in 0..1u64 << 40) {
        let (mut card, time) = (Card::new(Adapter::ALL[adapter]), Duration::from_micros(micros));
        card.set_snow(true);
        for (step, now) in steps.into_iter().zip((1..).map(|count| time * count)) {
            let before = card.frame_at(now);
            card.advance_to(now);
            act(&mut card, step);
            card.read_port(card.base_port() + 0xA, now);
            prop_assert_eq!(card.frame_at(now), before);
            prop_assert!(card.next_change(now) > now);
            let (frame, timing) = (card.frame(before), card.timing());
            let size = frame.placement(Border::Shown).size;
            prop_assert!(size.width <= 4080 && size.height <= 4064);
            prop_assert!(timing.cells().area() == 0 || frame.size() == timing.active());
            prop_assert!((40.0..72.0).contains(&timing.refresh_rate()));
        }
        prop_assert_eq!(card.rows().len(), card.area().height());
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn redrawing_changes_equals_drawing_afresh(adapter in 0..3usize, monitor in 1..3usize, steps in steps(12)) {
        let (mut card, monitor) = (Card::new(Adapter::ALL[adapter]), Monitor::ALL[monitor]);
        let mut follower = Raster::rgba(monitor, Border::Shown);
        card.set_snow(true);
        for step in steps {
            act(&mut card, step);
            let (mut fresh, frame) = (Raster::rgba(monitor, Border::Shown), card.frame(u64::from(step.1 % 4) * 8));
            fresh.draw(&frame);
            follower.draw(&frame);
            prop_assert!(fresh.bytes() == follower.bytes());
        }
    }

    #[test]
    fn any_frame_fits_any_window(
        adapter in 0..2usize, tube in 0..3usize, steps in steps(12), width in 1..200usize, height in 1..200usize,
    ) {
        let (mut card, mut raster) = (Card::new(Adapter::ALL[adapter]), Raster::indexed(Border::Cropped));
        steps.into_iter().for_each(|step| act(&mut card, step));
        let (frame, surface) = (card.frame(0), Size::new(width, height));
        let viewport = Viewport::new(&frame, surface, Scaling::Whole).with_tube(Tube::ALL[tube]);
        let [mut scaled, mut projected] = [(); 2].map(|()| vec![0; surface.area()]);
        raster.draw(&frame);
        let scaler = Scaler::new(&viewport, &Monitor::Color.palette(card.adapter()), card.border());
        scaler.draw(&raster, viewport.surface(), &mut scaled);
        let mut projector = Projector::new(viewport, Monitor::Color);
        let changed = projector.update(&frame, Duration::ZERO).unwrap();
        projector.draw(changed, &mut projected);
        prop_assert!(!scaled.contains(&0) && !projected.contains(&0));
    }
}
