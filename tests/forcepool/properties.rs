//! What holds for any file and any keys.

use proptest::collection::vec;
use proptest::prelude::{ProptestConfig, Strategy, any};
use proptest::sample::{Index, select};
use proptest::{prop_assert_eq, proptest};
use retropc::programs::forcepool::files::parse;

use crate::editor::Desk;
use crate::{SAMPLE, pool};

/// The sample as some editor might have saved it.
fn restyled() -> impl Strategy<Value = String> {
    let line = (select(&[" ", "\t", ", ", ";", "  0"]), select(&["", " # é 1", " word", "\n\n#"]));
    let file = (select(&["", "\u{FEFF}"]), select(&["\n", "\r\n", "\r"]), select(&["", "\x1A1 2"]));
    (vec(line, SAMPLE.lines().count()), file).prop_map(|(styles, (mark, line_end, tail))| {
        let lines =
            SAMPLE.lines().zip(styles).map(|(line, (gap, end))| line.replace(' ', gap) + end);
        [mark, &Vec::from_iter(lines).join(line_end), tail].concat()
    })
}

#[rustfmt::skip]
const KEYS: &[&str] = &[
    "<Up>", "<Down>", "<Down>", "<End>", "<Enter>", "<Enter>", "<Del>", "<Ctrl-Z>", "<Click 9,9>",
    "+", "-", "7", "a", "u", "l", "t", "f", "n", "c",
];

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn any_style_reads_the_same_and_writes_back_unchanged(text in restyled()) {
        let wide = format!("\u{FEFF}{}", text.trim_start_matches('\u{FEFF}'));
        for bytes in [text.into_bytes(), wide.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
            let document = parse(&bytes).unwrap();
            prop_assert_eq!(document.pool.counted(), pool(SAMPLE).counted());
            prop_assert_eq!(document.to_bytes(), bytes);
        }
    }

    #[test]
    fn damage_gives_an_error_or_a_round_trip(damage in vec((any::<Index>(), any::<u8>()), 0..6)) {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        damage.iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = *byte);
        match parse(&bytes) {
            Ok(document) => prop_assert_eq!(document.to_bytes(), bytes),
            Err(errors) => prop_assert_eq!(errors[0].line.is_some(), true),
        }
    }

    #[test]
    fn any_edits_leave_a_sound_file_with_all_its_comments(
        text in restyled(),
        keys in vec(select(KEYS), 0..60),
    ) {
        let desk = Desk::with(&text);
        desk.screen_after(&keys.concat());
        desk.screen_after("<F2>");
        let saved = desk.text();
        prop_assert_eq!(parse(saved.as_bytes()).unwrap().to_bytes(), saved.as_bytes());
        for comment in ["é", "word", "Spring"] {
            prop_assert_eq!(saved.matches(comment).count(), text.matches(comment).count());
        }
    }
}
