//! What holds for any character file, name file and notes.

use proptest::collection::vec;
use proptest::prelude::{ProptestConfig, any};
use proptest::sample::select;
use proptest::{prop_assert, prop_assert_eq, proptest};
use retropc::programs::frp::files::characters;
use retropc::programs::frp::files::characters::names::{self, Names};
use retropc::programs::frp::rules::character::{Number, RECORD_BYTES};

use crate::game::Game;

const NAMES: &str = include_str!("../../data/frp/DATA.CGU");

#[test]
fn a_cut_record_and_a_lost_line_are_named() {
    let cut = characters::parse(&[0; 310]).unwrap_err();
    assert_eq!(cut.to_string(), "CHRCTRS.CGU: record 2 has only 10 of its 300 bytes");
    let short = Names::parse(NAMES.replacen("\"WISDOM\"\r\n", "", 1).as_bytes()).unwrap_err();
    assert_eq!(short.to_string(), "DATA.CGU, line 28: this line should hold the name of a race");
}

#[test]
fn names_read_the_same_however_they_were_saved() {
    let names = Names::parse(NAMES.as_bytes()).unwrap();
    assert_eq!([0, 2, 8].map(|race| names.get(names::Table::Races, race)), ["", "ELF", ""]);
    let resaved = format!("\u{FEFF}{}\x1A", NAMES.replace(['\r', '"'], "").replace(',', ";"));
    assert_eq!(Names::parse(resaved.as_bytes()).unwrap(), names);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn any_records_can_be_shown_and_are_saved_as_they_were(mut bytes in vec(any::<u8>(), 2 * RECORD_BYTES)) {
        const LOADED: usize = 244;
        let game = Game::steady();
        (bytes[LOADED], bytes[RECORD_BYTES + LOADED]) = (b'Y', b'N');
        game.write("CHRCTRS.CGU", &bytes);
        game.after("c<Enter><Esc>x<F6>d<End><Enter> u<Enter>");
        bytes[LOADED] = b'N';
        prop_assert_eq!(game.read("CHRCTRS.CGU"), bytes);
    }

    #[test]
    fn a_number_reads_back_as_it_was_set(
        bytes in vec(any::<u8>(), RECORD_BYTES),
        number in select(&[Number::ARMOR_CLASS, Number::HIT_POINTS, Number::AGE, Number::COINS, Number::MaximumHitPoints]),
        value in -100..1000_i64,
    ) {
        let mut character = characters::parse(&bytes).unwrap().remove(0);
        character.set(number, value);
        prop_assert_eq!(character.get(number), value.clamp(*number.range().start(), *number.range().end()));
    }

    #[test]
    fn a_cut_name_file_is_read_whole_or_refused(length in 0..NAMES.len()) {
        let lines = NAMES[..length].lines().count();
        prop_assert!(Names::parse(&NAMES.as_bytes()[..length]).is_err() || lines >= 592);
    }

    #[test]
    fn any_keys_leave_files_that_load(
        start in select(&["c", "<F6>", "<F6>np", "i"]),
        keys in vec(select(&[
            "<Enter>", "<Enter>", "<Esc>", "<Up>", "<Down>", "<Right>", "<End>", "<Ctrl-Z>", "<F6>",
            "a", "b", "c", "d", "l", "m", "n", "p", "r", "t", "u", "y", "y", "9", "-",
        ]), 0..150),
    ) {
        let game = Game::steady();
        game.after(&[start, &keys.concat()].concat());
        prop_assert!(game.after("").contains("MAIN MENU"));
    }
}
