use super::{Sandbox, numbered_lines, with_sauce};

/// The first and last rows of the screen.
fn edges(files: &str, keys: &str) -> (String, String) {
    let wide = with_sauce(&b"0123456789".repeat(10), [1, 1], 100, 0);
    let long = numbered_lines(60);
    let desk = Sandbox::with(&[("long", long.as_bytes()), ("wide", &wide), ("short", b"hello")]);
    let screen = desk.retropc(&format!("show {files} --keys '{keys}' --out -")).unwrap();
    let rows: Vec<_> = screen.lines().collect();
    (rows[0].into(), rows[24].split_whitespace().collect::<Vec<_>>().join(" "))
}

#[test]
fn a_tall_picture_scrolls_and_stops_at_its_ends() {
    for (keys, top) in [
        ("<Up><Down><Down>", 3),
        ("<PgDn><Up>", 24),
        ("<End><Down>", 37),
        ("<End><PgUp>", 13),
        ("<Space><Home>", 1),
    ] {
        let status = format!("long ↑↓ {top}-{} of 60 │ Esc leave", top + 23);
        assert_eq!(edges("long", keys), (format!("line {top}"), status));
    }
}

#[test]
fn a_wide_picture_scrolls_sideways_under_its_credit() {
    let (row, status) = edges("wide", "<Right><Right><Right><Left>");
    assert!(
        row.starts_with("2345") && status.starts_with("wide Dawn by Nobody"),
        "{row}\n{status}"
    );
}

#[test]
fn tab_goes_round_the_files_and_the_status_line_soon_clears() {
    assert_eq!(edges("long short", "<Tab>").1, "short Tab file 2 of 2 │ Esc leave");
    assert_eq!(edges("long short", "<Tab><Wait 2s>"), ("hello".into(), String::new()));
    assert_eq!(edges("long gone wide", "<Shift-Tab>pp").0, "line 1");
    assert_eq!(edges("short long", "q<Tab>").0, "hello");
}
