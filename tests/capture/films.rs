use std::time::Duration;

use retropc::Error;
use retropc::capture::{Capture, Format, PictureOptions, Runner};
use retropc::pc::{Pc, Style};
use retropc::video::{CursorShape, at};

use super::{assert_holds, menu};

/// One picture of a GIF, with the whole screen as it is once that is drawn.
struct Still {
    delay: u16,
    size: (u16, u16),
    rgba: Vec<u8>,
}

fn filmed(keys: &str) -> Capture {
    Runner::new().film(true).run(menu, &keys.parse().unwrap()).unwrap()
}

fn stills(capture: &Capture, options: PictureOptions) -> Result<Vec<Still>, Error> {
    let file = capture.encode(Format::Gif, options)?;
    let mut settings = gif::DecodeOptions::new();
    settings.set_color_output(gif::ColorOutput::RGBA);
    let decoder = settings.read_info(&file[..])?;
    let stride = 4 * usize::from(decoder.width());
    let mut rgba = vec![0; stride * usize::from(decoder.height())];
    let draw = |frame: gif::Frame<'_>| {
        let lines = frame.buffer.chunks(4 * usize::from(frame.width));
        for (line, screen) in lines.zip(rgba.chunks_mut(stride).skip(frame.top.into())) {
            screen[4 * usize::from(frame.left)..][..line.len()].copy_from_slice(line);
        }
        Still { delay: frame.delay, size: (frame.width, frame.height), rgba: rgba.clone() }
    };
    Ok(decoder.into_iter().map(Result::unwrap).map(draw).collect())
}

fn delays(capture: &Capture) -> Vec<u16> {
    stills(capture, PictureOptions::NATIVE).unwrap().iter().map(|still| still.delay).collect()
}

#[test]
fn each_screen_stays_for_its_time_and_equals_its_png() {
    let steps = ["<Wait 1s>", "<Right><Wait 0.25s>", "e<Wait 2s>", "<Display amber><Wait 1s>"];
    let stills = stills(&filmed(&steps.concat()), PictureOptions::NATIVE).unwrap();
    assert_eq!(stills.iter().map(|still| still.delay).collect::<Vec<_>>(), [100, 25, 200, 100]);
    assert_eq!(stills[1].size, (40, 8));
    for (index, still) in stills.iter().enumerate() {
        let png = filmed(&steps[..=index].concat()).encode(Format::Png, PictureOptions::NATIVE);
        let png = image::load_from_memory(&png.unwrap()).unwrap().into_rgba8();
        assert!(still.rgba == *png, "picture {index} differs");
    }
}

#[test]
fn a_still_screen_blinks_once_at_its_cards_rate() {
    assert_eq!(delays(&filmed("f")), [27, 26]);
    assert_eq!(delays(&filmed("<Display mda>f")), [32, 32]);
    assert_eq!(delays(&filmed("c")), [13, 14, 13, 13]);
}

#[test]
fn only_the_cursors_dots_are_sent_when_it_blinks() {
    assert_eq!(stills(&filmed("c"), PictureOptions::default()).unwrap()[1].size, (16, 10));
}

#[test]
fn a_long_wait_outlasts_the_longest_delay() {
    assert_eq!(delays(&filmed("<Wait 1000s>")).into_iter().map(u32::from).sum::<u32>(), 100_000);
}

#[test]
fn changes_faster_than_a_browser_shows_do_not_slow_the_film() {
    let counter = async |pc: Pc| {
        pc.set_cursor_shape(CursorShape::Hidden);
        for count in 0..100 {
            pc.write(at(0, 0), &count.to_string(), Style::NORMAL);
            pc.sleep(Duration::from_millis(3)).await?;
        }
        Ok(())
    };
    let delays = delays(&Runner::new().film(true).run(counter, &Default::default()).unwrap());
    assert_eq!(delays, [[2; 15].as_slice(), &[53]].concat());
}

#[test]
fn what_cannot_be_filmed_is_refused() {
    let unfilmed = Runner::new().run(menu, &Default::default()).unwrap();
    for (capture, cause) in [
        (unfilmed, "Runner::film"),
        (filmed("<Wait 3601s>"), "limit of one hour"),
        (filmed("<Wait 1s><Display mda>"), "one size"),
    ] {
        let error = stills(&capture, PictureOptions::NATIVE).err().unwrap();
        assert_holds(&error.to_string(), &[cause]);
    }
}
