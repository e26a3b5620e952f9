use proptest::{prop_assert_eq, proptest};
use retropc::programs::wanderer::files::Screen;
use retropc::programs::wanderer::rules::{HEIGHT, WIDTH};

use crate::{PIECES, any_board, board};

fn parse(text: &str) -> Result<Screen, String> {
    Screen::parse("screen.1".as_ref(), text.as_bytes()).map_err(|error| error.to_string())
}

fn full_rows() -> String {
    board(&["@*X"]).to_string()
}

fn short_rows() -> String {
    format!("@*X{}", "\n".repeat(HEIGHT))
}

#[test]
fn a_bare_number_is_the_limit_only_in_the_amiga_form() {
    for (rows, ending, title, limit) in [
        (full_rows(), "", "", 0),
        (full_rows(), "350", "", 350),
        (full_rows(), " 350 \r\n\r\n\x1A", "", 350),
        (full_rows(), "1989\n0\n", "1989", 0),
        (full_rows(), "2 ways\n", "2 ways", 0),
        (short_rows(), "350\n", "350", 0),
        (short_rows(), "Title\n\n +9 moves\n", "Title", 9),
        (short_rows(), "Title\n-4\n", "Title", 0),
    ] {
        let screen = parse(&(rows + ending)).unwrap();
        assert_eq!((screen.title.as_str(), screen.limit), (title, limit), "{ending:?}");
    }
}

#[test]
fn line_ends_marks_and_trimmed_rows_make_no_difference() {
    let clean = parse(&(short_rows() + "Café\n12\nby me\n")).unwrap();
    let dos = format!("\u{FEFF}{}\x1Ajunk", clean.to_text().replace('\n', "\r\n"));
    assert_eq!(parse(&dos).unwrap(), clean);
    assert_eq!((clean.name(), clean.notes.as_str()), (Some("Café"), "by me"));
}

#[test]
fn faults_are_named_with_their_place() {
    for (text, fault) in [
        (format!("\n{}#\n", "#".repeat(WIDTH)), "line 2, column 41: this row is longer"),
        (format!("40x17\n{}", short_rows()), "line 1: this is a size"),
        ("@\u{A0}".into(), "line 1, column 2: the character U+00A0"),
        (short_rows() + "T\n1 000", "line 18: the move limit \"1 000\" is not"),
        (short_rows() + "T\n1O0", "line 18: the move limit \"1O0\" is not"),
        ("@\n#\n".into(), "line 3: the file ends here"),
        (short_rows() + "T\n\n99999999999999999999", "line 19: the move limit \"9"),
    ] {
        let message = parse(&text).unwrap_err();
        assert!(message.starts_with(&format!("screen.1, {fault}")), "{message}");
    }
}

#[test]
fn a_screen_with_no_player_can_be_read_but_not_started() {
    let draft = parse(&short_rows().replace('@', " ")).unwrap();
    assert!(draft.start("screen.1".as_ref()).unwrap_err().cause.contains("no @"));
}

proptest! {
    #[test]
    fn saving_and_loading_changes_nothing(
        board in any_board(&format!("{PIECES}q█"), WIDTH, HEIGHT),
        title in "([0-9]{1,4}|[ -~]{0,20}[!-~])?",
        limit: u64,
        notes in "([0-9a-z]{1,5}(\n[a-z]{1,5})?)?",
    ) {
        let screen = Screen { board, title, limit, notes };
        prop_assert_eq!(parse(&screen.to_text()).unwrap(), screen);
    }

    #[test]
    fn whatever_is_read_can_be_saved(text in "([@#O é]{0,3}\r?\n){14,17}[-+0-9a\t\r\n é]{0,30}") {
        if let Ok(screen) = parse(&text) {
            prop_assert_eq!(parse(&screen.to_text()).unwrap(), screen);
        }
    }
}
