//! Ending a fight at the table.

use retropc::programs::frp::rules::character::Number;

use crate::game::{Game, steady_shows};
use crate::table::AMBUSH;

/// Both hounds, at 46 points each, and a barkling at 76.
const SLAUGHTER: &str = "k<Down>k<Left>k";
const END: &str = "e<Enter><Enter>";

/// What the first of the party of four has gained.
fn gain(game: &Game) -> i64 {
    game.characters()[0].get(Number::NEW_EXPERIENCE)
}

fn gain_after(keys: &str) -> i64 {
    let game = Game::steady();
    game.after(&format!("{AMBUSH}{SLAUGHTER}{keys}"));
    gain(&game)
}

#[test]
fn the_dead_of_all_groups_are_offered_and_the_result_is_shown_and_logged() {
    let fight = format!("{AMBUSH}{SLAUGHTER}e");
    steady_shows(
        &fight,
        &[
            "BARKLING 1 76 A (lair found)",
            "PEAT HOUND 2 92 J (lair not found)",
            "PIM +42",
            "still alive: 2",
        ],
    );
    let result = [
        "BRAM TUSSOCK gains 42, and has 292 new XP",
        "From BARKLING and its lair: 2000 COPPER",
        "GEMS (worth",
        "From PEAT HOUND: 6 COPPER",
    ];
    steady_shows(&format!("{fight}<Enter>"), &result);
    steady_shows(&format!("{fight}<Enter><F7>"), &result);
    assert_eq!([gain_after("e<Esc>"), gain_after(END)], [0, 42]);
}

#[test]
fn the_offer_can_be_changed() {
    assert_eq!(gain_after("ex8<Enter><End> <Up> <Enter>"), 50);
    let changed = format!("{AMBUSH}{SLAUGHTER}e <Down>tk<Enter><Enter>");
    steady_shows(&changed, &["From BARKLING: nothing", "From PEAT HOUND: 8 SILVER"]);
}

#[test]
fn experience_that_varies_is_asked_for() {
    let crab = "<F9>gflint crab<Enter>1<Enter>ke";
    steady_shows(&format!("{crab}<Enter><Esc>"), &["FLINT CRAB 1 VAR. ?"]);
    steady_shows(&format!("{crab}<Enter>1,000<Enter>"), &["PIM gains 250"]);
}

#[test]
fn the_same_dead_are_never_awarded_twice() {
    let by_f6 = "<Esc><F6>ap<Enter><Enter><Enter><Enter>e<F9>";
    for (case, keys) in [
        ("ending again", format!("{END}{END}")),
        ("F6 first", format!("{by_f6}{END}")),
        ("F6 afterwards", format!("{END}{by_f6}")),
        ("revived", format!("{END}<Esc><F5>ad<Enter>r<Enter><F9><End>k{END}")),
        ("undone and redone", format!("{END}<Ctrl-Z>{END}")),
        ("an undone F6", format!("{by_f6}<Ctrl-Z>{END}")),
        ("a group that left", format!("l{END}")),
        ("an undo past a deleted character", format!("{END}<Esc>cdyx<Ctrl-Z><F9>{END}")),
    ] {
        assert_eq!(gain_after(&keys), 42, "{case}");
    }
    let game = Game::steady();
    game.after(&format!("{AMBUSH}{SLAUGHTER}{END}"));
    game.shows("<F9>e", &["There is no fight to end"]);
}

#[test]
fn survivors_and_fresh_musters_count_in_a_later_fight_but_a_lair_is_found_once() {
    let first = format!("{AMBUSH}{SLAUGHTER}{END}");
    let again = format!("{first}<Esc><F5><Up>ah<F9><End>ke");
    steady_shows(&again, &["BARKLING 1 76 A (lair not found)", "76 experience points"]);
    assert_eq!(gain_after(&format!("{END}<Esc><F5>r2<Enter><F9><End>k<Up>k{END}")), 42 + 23);
}

#[test]
fn the_end_clears_the_table_but_for_the_party_and_its_lasting_conditions() {
    let fight = format!("{AMBUSH}<Home>cblind<Enter>cheld 9<Enter>ie<Enter>");
    let screen =
        steady_shows(&fight, &["NO FIGHT", "- ORLA VENN 49/54 ■■■■· 8 BLIND ║"]).card.text();
    assert!(!screen.contains("HOUND"), "{screen}");
    steady_shows(&format!("{fight}<Ctrl-Z>"), &["ROUND 1", "BLIND, HELD 9", "PEAT HOUND 2"]);
}

#[test]
fn an_eleventh_group_does_not_drop_unawarded_dead_in_silence() {
    let keys = format!("<F9>gashmoth<Enter>1<Enter>ki{}", "gashmoth<Enter>1<Enter>".repeat(10));
    steady_shows(&keys, &["was dropped unawarded"]);
}
