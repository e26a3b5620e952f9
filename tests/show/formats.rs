use proptest::prelude::{any, prop, proptest};
use retropc::programs::show::{Reading, parse};

use super::{Sandbox, numbered_lines, with_sauce};

/// The rows of text and of attributes that `file` converts to, with no blanks added.
fn converted(name: &str, file: &[u8]) -> [Vec<String>; 2] {
    let desk = Sandbox::with(&[(name, file)]);
    desk.retropc(&format!("show {name} --no-border --out {{name}}.json")).unwrap();
    let json = std::fs::read(desk.path(name).with_extension("json")).unwrap();
    let json: serde_json::Value = serde_json::from_slice(&json).unwrap();
    ["rows", "attrs"].map(|key| serde_json::from_value(json[key].clone()).unwrap())
}

fn text(name: &str, file: &[u8]) -> String {
    let [rows, _] = converted(name, file);
    rows.iter().map(|row| row.trim_end()).collect::<Vec<_>>().join("|")
}

/// Columns and rows.
fn size(name: &str, file: &[u8]) -> (usize, usize) {
    let [rows, _] = converted(name, file);
    (rows[0].chars().count(), rows.len())
}

fn bsave(segment: u16, offset: u16, data: &[u8]) -> Vec<u8> {
    let words = [segment, offset, data.len() as u16].map(u16::to_le_bytes);
    [&[0xFD], words.as_flattened(), data, b"\x1A"].concat()
}

#[test]
fn the_cursor_moves_as_under_ansi_sys() {
    let (full, last) = ("x".repeat(80), format!("{:>80}", "y"));
    for (source, drawn) in [
        ("a\x1B[2;3Hb\x1B[;5fc\x1B[Hd", "d   c|  b"),
        ("a\x1B[2Bb\x1B[Ac\x1B[9Ad", "a  d|  c| b"),
        ("a\x1B[3Cb\x1B[2Dc\x1B[9Dd", "d  cb"),
        ("a\x1B[s\r\nb\x1B[uc", "ac|b"),
        ("abc\x1B[2D\x1B[K", "a"),
        ("a\r\n\r\nb\x1B[2Jc", "c"),
        ("ab\tc\x08d\x07\re\n", "eb      d"),
        ("a\x1B[0;68;\"dir\";13pb\x1B[6n\x1Bc\x1B[?25l\x1B[3", "abc"),
        ("a\x1B[255B\x1A hidden", "a"),
        ("\x1B[999Cyz", &format!("{last}|z")),
        ("\x1B[=7l\x1B[999Cxy", &last),
        ("\x1B]8;;link\x1B\\a\x1B]0;title\x07b\x1B(B•◙←", "ab•◙←"),
        (&format!("{full}\x1B[m\nz"), &format!("{full}|z")),
        (&format!("{full}\r\nz"), &format!("{full}||z")),
    ] {
        assert_eq!(text("a.ans", source.as_bytes()), drawn, "{source:?}");
    }
    assert_eq!(size("a.ans", b"\x1B[=1hwide"), (40, 1));
}

#[test]
fn colours_change_bits_of_one_attribute() {
    for (source, attributes) in [
        ("\x1B[31;44ma\x1B[1mb\x1B[33mc\x1B[5md\x1B[me", "141c1e9e07"),
        ("\x1B[1;32;7ma\x1B[41mb", "7848"),
        ("\x1B[42;4ma\x1B[8mb\x1B[0;91;22mc", "21000c"),
        ("\x1B[38;5;196ma\x1B[48;5;5;1mb\x1B[22;39mc\x1B[49md", "045c5707"),
        ("\x1B[38;2;250;250;90ma\x1B[38:2::0:0:160mb\x1B[58;5;5mc\x1B[1;90;255;90td", "0e01010a"),
        ("\x1B[4m\x1B[39ma\x1B[0;7m\x1B[32mb\x1B[0;7m\x1B[49mc", "012070"),
        ("\x1B[32;7ma\x1B[27mb\x1B[5mc\x1B[25md\x1B[>4;1me", "7002820202"),
        ("\x1B[5ma\x1B[104mb", "0797"),
        ("a\x1B[46m\x1B[K", "073737"),
        ("\x1B[45m\x1B[2J", "575757"),
    ] {
        let [_, rows] = converted("a.ans", source.as_bytes());
        assert_eq!(&rows[0][..attributes.len()], attributes, "{source:?}");
    }
}

#[test]
fn text_reads_the_same_however_it_was_saved() {
    let utf16: Vec<_> = "\u{FEFF}é░\r\n\"b\"".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let utf8 = ["\u{FEFF}é░\n\"b\"", "é░\r\n“b”\n"].map(str::as_bytes);
    for file in [b"\x82\xB0\r\n\"b\"\r\n\x1A", &b"\x82\xB0\r\"b\""[..], utf8[0], utf8[1], &utf16] {
        assert_eq!(text("READ.ME", file), "é░|\"b\"");
    }
    assert_eq!(text("a.nfo", b"\xDB\xB2\xC4\xC4"), "█▓──");
}

#[test]
fn a_dumps_size_gives_its_width() {
    for (name, bytes, cells) in [
        ("a.BIN", 4000, (80, 25)),
        ("a.scr", 4096, (80, 25)),
        ("a", 16384, (80, 25)),
        ("a.bin", 2000, (40, 25)),
        ("a.bin", 160 * 43, (80, 43)),
        ("a.bin", 320 * 30, (160, 30)),
    ] {
        assert_eq!(size(name, &b"Ap".repeat(bytes / 2)), cells, "{bytes} bytes");
    }
    assert!(text("README", &b"abc\n".repeat(1000)).starts_with("abc|abc|"));
}

#[test]
fn bsave_data_goes_where_bload_would_put_it() {
    assert!(text("a.pic", &bsave(0xB800, 0, &b"a\x07".repeat(2000))).starts_with("aaa"));
    assert!(text("a.pic", &bsave(0xB800, 0, &b"a\x07".repeat(8192))).starts_with("aaa"));
    assert!(text("a.bin", &bsave(0xB000, 162, b"a\x07")).starts_with("| a|"));
    assert!(text("a.bsv", &bsave(0xB900, 2, b"a\x07")).starts_with(" a|"));
    let chance = [&b"\xFD\x00\xB8\x00\x00\xA0\x0F\x07"[..], &b"a\x07".repeat(1996)].concat();
    assert!(text("a.bin", &chance).starts_with("²╕ ☼aaa"));
}

#[test]
fn sauce_gives_the_kind_and_width_and_is_not_drawn() {
    assert_eq!(text("a.bin", &with_sauce(b"abcde", [1, 1], 3, 0)), "abc|de");
    assert_eq!(text("a.ans", &with_sauce(b"a\x07b\x07c\x07d\x1A", [5, 1], 0, 0)), "ab|cd");
    assert_eq!(size("a.ans", &with_sauce(b"a", [1, 0], 0, 0)), (80, 1));
}

#[test]
fn in_an_editors_art_bell_and_backspace_are_glyphs_and_a_lone_cr_is_nothing() {
    assert_eq!(text("a.ans", &with_sauce(b"a\x07\rb\x08\r\nc", [1, 1], 80, 0)), "a•b◘|c");
}

#[test]
fn a_record_needs_no_end_mark_and_no_known_version() {
    let mut file = with_sauce(b"a\x07b\x1A", [5, 1], 0, 0);
    file.remove(4);
    let version = file.len() - 122;
    file[version] = b'7';
    assert_eq!(converted("a.bin", &file), [["ab"], ["071a"]]);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (extension, file, cause) in [
        ("ans", Vec::new(), "it is empty"),
        ("bin", vec![7; 4001], "odd number of bytes"),
        ("bin", bsave(0xB800, 0, &[7; 4000])[..99].into(), "counts 4000 bytes, but 92 follow"),
        ("bsv", b"hello there".into(), "BSAVE header"),
        ("ans", b"\x89PNG\r\n\x1A".into(), "a PNG picture"),
        ("ans", with_sauce(b"a", [1, 3], 80, 0), "RIPscrip"),
        ("ans", with_sauce(b"a", [1, 5], 80, 0), "Avatar"),
        ("txt", b"\x0C\x16\x01\x1EHello".into(), "Avatar"),
        ("pic", bsave(0xA000, 0, &[7; 2000]), "graphics"),
        ("pic", bsave(0xB800, 0, &b"\xAA\x55\x55\xAA".repeat(4096)), "graphics"),
        ("ans", with_sauce(b"a", [1, 1], 1001, 0), "the limit is 1000"),
        ("ans", b"\x1B[99999999999999999999999Ha".into(), "limit of 50000 rows"),
        ("txt", numbered_lines(50_001).into(), "limit of 50000 rows"),
    ] {
        let error = parse(&file, extension, Reading::default()).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

proptest! {
    #[test]
    fn whatever_comes_before_a_reset_leaves_no_trace(
        noise in prop::collection::vec(prop::sample::select(&b"\x1B\x1B[[;=?\"0179ABCDHJKhlmsu\t\r\n\x08x"[..]), 0..200),
        columns in any::<Option<u8>>(),
    ) {
        let reading = Reading { columns: columns.map(|count| usize::from(count) + 1), ..Reading::default() };
        let fresh = b"\n\x1B[m\x1B[=7h\x1B[=3hfresh";
        assert_eq!(parse(&[&noise[..], fresh].concat(), "ans", reading), parse(fresh, "ans", reading));
    }
}
