//! F6: experience, sheets, loading and unloading.

use retropc::programs::frp::rules::character::{Number, Slain, Worth};

use crate::Table;

/// Three monsters of 12 hit points, worth 76 each, of which two die.
const FIGHT: &str = "<F5>gbarkling<Enter>3<Enter>ad<Enter>k<Enter><Right><Enter>20<Enter><Esc>ee";
const DEFAULTS: &str = "<Enter><Enter><Enter>";

/// What `keys` add to each character's new experience in the file.
fn gains(keys: &str) -> Vec<i64> {
    let table = Table::steady();
    let before = table.each(Number::NEW_EXPERIENCE);
    table.after(keys);
    table.each(Number::NEW_EXPERIENCE).iter().zip(before).map(|(now, then)| now - then).collect()
}

fn loaded(table: &Table) -> Vec<usize> {
    (1..)
        .zip(table.characters())
        .filter(|(_, one)| one.is_loaded())
        .map(|(record, _)| record)
        .collect()
}

#[test]
fn f6_1_offers_six_functions() {
    Table::steady().assert_shows("<F6>", "ADD EXPERIENCE  DISPLAY  NOTES  LOAD  UNLOAD  EXIT");
}

#[test]
fn f6_2_the_defaults_come_from_the_dead() {
    Table::steady().assert_shows(&format!("{FIGHT}<F6>ap<Enter>"), "Out Of 3 Total:  2");
    Table::steady().assert_shows(&format!("{FIGHT}<F6>ap<Enter><Enter>"), "For Experience:  12");
}

#[test]
fn f6_3_the_award_is_count_times_worth_times_factor() {
    let (orc, slain) = (Worth { base: 10, per_hit_point: 1 }, Slain { count: 2, hit_points: 6 });
    assert_eq!([1.0, 3.0, 0.25].map(|factor| orc.total(slain, factor)), [32, 96, 8]);
    Table::steady().assert_shows(&format!("{FIGHT}<F6>ap1.5{DEFAULTS}"), "Factoring:  228");
}

#[test]
fn code_9_is_a_base_and_points_per_hit_point() {
    let read = ["20+2", "357", " 5 + 1 ", "VAR.", "1+", ""]
        .map(|code| Worth::parse(code).map(|worth| (worth.base, worth.per_hit_point)));
    assert_eq!(read, [Some((20, 2)), Some((357, 0)), Some((5, 1)), None, None, None]);
}

#[test]
fn variable_experience_is_asked_for() {
    let fight = "<F5>gflint crab<Enter>2<Enter>ad<Enter>k<Enter><Esc>ee";
    Table::steady().assert_shows(&format!("{fight}<F6>ac{DEFAULTS}30<Enter>2<Enter>"), "ing:  58");
}

#[test]
fn f6_4_f6_5_and_f6_7_an_edited_total_is_shared_by_the_party_and_saved() {
    assert_eq!(gains(&format!("<F6>ap{DEFAULTS}103<Enter>")), [25, 25, 0, 25, 0, 25, 0, 0, 0]);
}

#[test]
fn f6_6_one_character_can_have_it_all() {
    assert_eq!(gains(&format!("<F6>ac{DEFAULTS}103<Enter>b")), [0, 103, 0, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn an_award_is_logged_and_can_be_undone() {
    let awards = format!("<F6>ac{DEFAULTS}7<Enter>oap{DEFAULTS}400<Enter>");
    assert_eq!(gains(&format!("{awards}up<Ctrl-Z>")), [7, 0, 0, 0, 0, 0, 0, 0, 0]);
    Table::steady()
        .assert_shows(&format!("{awards}<F7>"), "400 experience points to the party, 100");
}

#[test]
fn f6_8_displays_a_character_that_is_not_loaded() {
    Table::steady().assert_shows("<F6>d<End><Enter>", "CHARACTER NAME: WREN HALLOW");
}

#[test]
fn f6_10_up_to_25_are_loaded_and_stay_loaded() {
    let table = Table::steady();
    table.after("<F6>l<End><Enter>n<End><Enter>y");
    assert_eq!(loaded(&table), [1, 2, 4, 6, 9]);
    table.assert_shows("<F6>u", "UNLOAD:   WREN HALLOW  PIM");
    Table::copy_of("tests/cases/frp/data/quirky")
        .assert_shows("<F6>upl<End><Enter>y", "SYSTEM FULL");
}

#[test]
fn f6_11_unloading_removes_the_mark() {
    let table = Table::steady();
    table.assert_shows("<F6>upuiubuoa", "NO CHARACTERS IN MEMORY");
    assert_eq!(loaded(&table), [0; 0]);
}

#[test]
fn f6_12_exit_returns_to_the_screen_before() {
    assert_eq!(Table::steady().after("r<F6>d<Enter> e"), Table::steady().after("r"));
}

#[test]
fn the_sample_party_is_ready_to_play() {
    let table = Table::copy_of("data/frp");
    assert_eq!(loaded(&table), [1, 2, 3, 4]);
    table.assert_shows("<F6>d<Enter>", "CLASS: CLERIC");
    table.assert_shows("<F6>u", "CHARACTERS TO UNLOAD");
}
