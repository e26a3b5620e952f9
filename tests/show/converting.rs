use std::fs;

use super::{Sandbox, numbered_lines, with_sauce};

const BLINKING: &[u8] = b"\x1B[5;44m ";

fn picture(desk: &Sandbox, arguments: &str) -> image::RgbImage {
    desk.retropc(&format!("show {arguments} --out out.png")).unwrap();
    image::open(desk.path("out.png")).unwrap().into_rgb8()
}

#[test]
fn a_tall_picture_comes_out_whole() {
    let desk =
        Sandbox::with(&[("all.txt", numbered_lines(60).as_bytes()), ("end.txt", b"line 60")]);
    let (all, end) = (picture(&desk, "all.txt --native"), picture(&desk, "end.txt --native"));
    assert_eq!([all.dimensions(), end.dimensions()], [(704, 504), (704, 224)]);
    let row = |picture: &image::RgbImage, row: usize| {
        picture.as_raw()[(12 + 8 * row) * 704 * 3..][..8 * 704 * 3].to_vec()
    };
    assert!(row(&all, 59) == row(&end, 0) && row(&all, 58) != row(&end, 0));
    assert_eq!(desk.retropc("show all.txt --out -").unwrap(), numbered_lines(60).replace('\r', ""));
}

#[test]
fn scaling_only_repeats_dots_at_any_width() {
    let desk = Sandbox::with(&[("a.ans", b"\x1B[1;33;44m\xB1g\x1B[0;7m\xDB\xC5\x1B[0;4m?")]);
    for (adapter, tall) in [("cga", 5), ("mda", 3)] {
        let arguments = format!("a.ans --columns 3 --no-border --adapter {adapter}");
        let (scaled, native) =
            (picture(&desk, &arguments), picture(&desk, &(arguments + " --native")));
        assert_eq!(scaled.dimensions(), (native.width() * 2, native.height() * tall));
        assert!(scaled.enumerate_pixels().all(|(x, y, pixel)| *pixel == native[(x / 2, y / tall)]));
    }
}

#[test]
fn ice_colours_come_from_sauce_or_the_option() {
    let desk =
        Sandbox::with(&[("a.ans", BLINKING), ("ice.ans", &with_sauce(BLINKING, [1, 1], 80, 1))]);
    let corner = |file: &str| picture(&desk, &format!("{file} --native --no-border"))[(0, 0)].0;
    let light_blue = [0x55, 0x55, 0xFF];
    assert_eq!(
        ["a.ans", "a.ans --ice", "ice.ans"].map(corner),
        [[0, 0, 0xAA], light_blue, light_blue]
    );
}

#[test]
fn a_gif_holds_both_blink_phases() {
    let desk = Sandbox::with(&[("a.ans", format!("{}\x1B[5m!", numbered_lines(30)).as_bytes())]);
    desk.retropc("show a.ans --native --out a.gif").unwrap();
    let decoder = gif::Decoder::new(fs::File::open(desk.path("a.gif")).unwrap()).unwrap();
    let frames = decoder.into_iter().map(Result::unwrap).map(|frame| (frame.top, frame.delay));
    assert_eq!(frames.collect::<Vec<_>>(), [(0, 27), (12 + 30 * 8, 26)]);
}

#[test]
fn a_bin_file_reads_back_as_the_same_picture() {
    let art = with_sauce(&[BLINKING, numbered_lines(50).as_bytes()].concat(), [1, 1], 80, 1);
    let desk = Sandbox::with(&[("a.ans", &art[..]), ("short.ans", b"a")]);
    desk.retropc("show a.ans short.ans --out {name}.bin").unwrap();
    assert!(picture(&desk, "a.bin --native") == picture(&desk, "a.ans --native"));
    assert_eq!(fs::read(desk.path("short.bin")).unwrap().len(), 4000);
}

#[test]
fn a_bad_file_is_named_and_the_rest_are_done() {
    let desk = Sandbox::with(&[("a.ans", &b"a"[..]), ("bad.ans", b""), ("{file}.ans", b"c")]);
    let (status, errors) =
        desk.retropc("show a.ans bad.ans gone.ans {file}.ans --out new/{name}.txt").unwrap_err();
    let lines: Vec<_> = errors.lines().collect();
    assert_eq!((status, lines[0]), (1, "retropc: bad.ans: it is empty"));
    assert!(lines[1].starts_with("retropc: gone.ans: cannot read it"));
    assert_eq!(lines[2..], ["retropc: 2 of 4 files could not be converted"]);
    let read = |name| fs::read_to_string(desk.path(name)).unwrap().trim().to_owned();
    assert_eq!(["new/a.txt", "new/{file}.txt"].map(read), ["a", "c"]);
}

#[test]
fn nothing_is_written_if_an_input_or_another_output_would_be_lost() {
    let desk = Sandbox::with(&[("a.ans", &b"one"[..]), ("a.txt", b"two"), ("b.bin", b"x\x07")]);
    for (arguments, cause) in [
        ("a.ans b.bin --out all.png", "{name}"),
        ("b.bin a.ans a.txt --out {name}.png", "a.ans and a.txt would both be written to a.png"),
        ("b.bin a.txt --out new/../{name}.txt", "would replace the input a.txt"),
        ("b.bin --out ./b.bin", "would replace the input b.bin"),
        ("b.bin --ports 3D9=01 --out b.bin", "would replace the input b.bin"),
        ("a.ans b.bin --ports 3D9=01 --out c.png", "one FILE"),
        ("a.ans --keys n --out {name}.png", "one screen"),
    ] {
        let (status, error) = desk.retropc(&format!("show {arguments}")).unwrap_err();
        assert!(status == 2 && error.contains(cause), "{arguments}: {error}");
    }
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 3);
    desk.retropc("show a.ans a.txt --out {file}.png").unwrap();
    assert!(desk.path("a.ans.png").exists() && desk.path("a.txt.png").exists());
}

#[test]
fn ports_program_the_card_after_memory_is_loaded() {
    let desk = Sandbox::with(&[("memory", b"a\x07b\x07c\x07")]);
    let page = desk.retropc("show memory --ports 3D4=0D,3D5=01 --out -").unwrap();
    assert!(page.starts_with("bc\n"), "{page}");
    assert_eq!(desk.retropc("show memory --ports 3D8 --out -").unwrap_err().0, 2);
}
