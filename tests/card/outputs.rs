//! Tweaked modes, composite colour and the tube in files, and in `compare`.

use retropc::capture::{Format, PictureOptions, Runner};
use retropc::pc::{Pc, Style};
use retropc::video::{Tweak, at};

use crate::support::{Sandbox, assert_shows};

const ROWS_50: &str = "3D4=04,3D5=3F,3D4=06,3D5=32,3D4=07,3D5=38,3D4=09,3D5=03,3D4=0A,3D5=20";

/// Two dumps that differ in row 20, or as the last of 50, row 40.
fn dumps() -> Sandbox {
    let dump = |word: &str| {
        let text = format!("{:1605}{word:1600}{word:795}", "Some words to read");
        Vec::from_iter(text.bytes().flat_map(|glyph| [glyph, 0x1E]))
    };
    Sandbox::with(&[("a.bin", dump("Play")), ("b.bin", dump("Stay"))])
}

/// What `compare` says of the two dumps, shown with these options.
fn difference(options: &str) -> String {
    let sandbox = dumps();
    for name in ["a", "b"] {
        sandbox.retropc(&format!("show {name}.bin {options} --out {name}.png")).unwrap();
    }
    sandbox.retropc("compare a.png b.png").unwrap_err().1
}

#[test]
fn text_formats_have_the_rows_that_the_registers_give() {
    let sandbox = dumps();
    for (ports, rows) in [(ROWS_50, 50), ("3D4=01,3D5=00", 0)] {
        let outputs = "--out o.txt --out o.bin --out o.json --out o.gif --native";
        sandbox.retropc(&format!("show a.bin --ports {ports} {outputs}")).unwrap();
        let json: serde_json::Value = serde_json::from_slice(&sandbox.read("o.json")).unwrap();
        assert_eq!(json["attrs"].as_array().unwrap().len(), rows);
        assert_eq!(sandbox.text("o.txt").lines().count(), rows);
        assert_eq!(sandbox.read("o.bin").len(), rows * 160);
    }
}

#[test]
fn compare_finds_the_cells_of_tweaked_modes_and_of_blended_pictures() {
    assert_shows(&difference(&format!("--ports {ROWS_50}")), "Row 40, columns 5-6\n");
    let tall = "--ports 3D4=09,3D5=09,3D4=0A,3D5=20 --no-border --native";
    assert_shows(&difference(tall), "expected \"Pl\" 1E");
    let composite = difference("--ports 3D9=06 --monitor composite-new --native");
    assert!(composite.contains("Row 20, columns 4-7\n") && !composite.contains('|'), "{composite}");
}

#[test]
fn a_gif_is_as_large_as_its_largest_screen() {
    let program = async |pc: Pc| {
        pc.key().await?;
        pc.set_tweak(Tweak::Text90x30);
        pc.write(at(29, 0), &"x".repeat(99), Style::BOLD);
        Ok(())
    };
    let capture = Runner::new().film(true).run(program, &"<Wait 1s>x".parse().unwrap()).unwrap();
    assert_eq!(capture.card.rows()[29], "x".repeat(90));
    let file = capture.encode(Format::Gif, PictureOptions::NATIVE).unwrap();
    let decoder = gif::Decoder::new(&file[..]).unwrap();
    assert_eq!((decoder.width(), decoder.height()), (720, 240));
}

#[test]
fn a_gif_in_many_colours_is_near_its_png_and_exact_where_flat() {
    let sandbox = dumps();
    let options = "--monitor composite-old --tube --native --ports 3D9=01";
    sandbox.retropc(&format!("show a.bin {options} --out o.png --out o.gif")).unwrap();
    let png = image::load_from_memory(&sandbox.read("o.png")).unwrap().into_rgba8().into_raw();
    let (file, mut settings) = (sandbox.read("o.gif"), gif::DecodeOptions::new());
    settings.set_color_output(gif::ColorOutput::RGBA);
    let first = settings.read_info(&file[..]).unwrap().into_iter().next().unwrap().unwrap();
    let worst = png.iter().zip(&*first.buffer).map(|(one, &other)| one.abs_diff(other)).max();
    assert!((1..24).contains(&worst.unwrap()), "{worst:?}");
    assert_eq!((png.len(), &png[..4]), (first.buffer.len(), &first.buffer[..4]));
}

#[test]
fn a_picture_too_long_to_hold_in_rgb_is_refused() {
    let sandbox = Sandbox::with(&[("long.txt", "line\n".repeat(5000))]);
    assert_shows(&sandbox.retropc("show long.txt --tube --out o.png").unwrap_err().1, "the limit");
}
