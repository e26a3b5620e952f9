//! F6: experience, sheets, loading and unloading.

use retropc::programs::frp::rules::character::{Character, Number, Slain, Worth};

use crate::game::Game;

/// Three monsters of 12 hit points, worth 76 each, of which two die.
const FIGHT: &str = "<F5>gbarkling<Enter>3<Enter>ad<Enter>k<Enter><Right><Enter>20<Enter><Esc>ee";
const DEFAULTS: &str = "<Enter><Enter><Enter>";

/// What `keys` add to each character's new experience in the file.
fn gains(keys: &str) -> Vec<i64> {
    let game = Game::steady();
    let before = game.characters();
    game.after(keys);
    let gain = |(now, then): (&Character, Character)| {
        now.get(Number::NEW_EXPERIENCE) - then.get(Number::NEW_EXPERIENCE)
    };
    game.characters().iter().zip(before).map(gain).collect()
}

fn loaded(game: &Game) -> Vec<usize> {
    (1..)
        .zip(game.characters())
        .filter(|(_, one)| one.is_loaded())
        .map(|(record, _)| record)
        .collect()
}

#[test]
fn the_menu_offers_six_functions() {
    Game::steady().shows("<F6>", &["ADD EXPERIENCE  DISPLAY  NOTES  LOAD  UNLOAD  EXIT"]);
}

#[test]
fn the_defaults_come_from_the_dead() {
    Game::steady().shows(&format!("{FIGHT}<F6>ap<Enter>"), &["Out Of 3 Total:  2"]);
    Game::steady().shows(&format!("{FIGHT}<F6>ap<Enter><Enter>"), &["For Experience:  12"]);
}

#[test]
fn the_award_is_count_times_worth_times_factor() {
    let (orc, slain) = (Worth { base: 10, per_hit_point: 1 }, Slain { count: 2, hit_points: 6.0 });
    assert_eq!([1.0, 3.0, 0.25].map(|factor| orc.total(slain, factor)), [32, 96, 8]);
    Game::steady().shows(&format!("{FIGHT}<F6>ap1.5{DEFAULTS}"), &["Factoring:  228"]);
}

#[test]
fn experience_is_a_base_and_points_per_hit_point() {
    let read = ["20+2", "357", " 5 + 1 ", "VAR.", "1+", ""]
        .map(|code| Worth::parse(code).map(|worth| (worth.base, worth.per_hit_point)));
    assert_eq!(read, [Some((20, 2)), Some((357, 0)), Some((5, 1)), None, None, None]);
}

#[test]
fn variable_experience_is_asked_for() {
    let fight = "<F5>gflint crab<Enter>2<Enter>ad<Enter>k<Enter><Esc>ee";
    Game::steady().shows(&format!("{fight}<F6>ac{DEFAULTS}30<Enter>2<Enter>"), &["ing:  58"]);
}

#[test]
fn an_edited_total_is_shared_by_the_party_and_saved() {
    assert_eq!(gains(&format!("<F6>ap{DEFAULTS}103<Enter>")), [26, 26, 0, 26, 0, 26, 0, 0, 0]);
}

#[test]
fn one_character_can_have_it_all() {
    assert_eq!(gains(&format!("<F6>ac{DEFAULTS}103<Enter>b")), [0, 103, 0, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn an_award_is_logged_and_can_be_undone() {
    let awards = format!("<F6>ac{DEFAULTS}7<Enter>oap{DEFAULTS}400<Enter>");
    assert_eq!(gains(&format!("{awards}up<Ctrl-Z>")), [7, 0, 0, 0, 0, 0, 0, 0, 0]);
    Game::steady().shows(&format!("{awards}<F7>"), &["400 experience points to the party, 100"]);
}

#[test]
fn the_sheet_shows_a_character_that_is_not_loaded() {
    Game::steady().shows("<F6>d<End><Enter>", &["CHARACTER NAME: WREN HALLOW"]);
}

#[test]
fn up_to_25_are_loaded_and_stay_loaded() {
    let game = Game::steady();
    game.after("<F6>l<End><Enter>n<End><Enter>y");
    assert_eq!(loaded(&game), [1, 2, 4, 6, 9]);
    game.shows("<F6>u", &["UNLOAD:   WREN HALLOW  PIM"]);
    Game::on("quirky").shows("<F6>upl<End><Enter>y", &["SYSTEM FULL"]);
}

#[test]
fn unloading_removes_the_mark() {
    let game = Game::steady();
    game.shows("<F6>upuiubuoa", &["NO CHARACTERS IN MEMORY"]);
    assert_eq!(loaded(&game), [0; 0]);
}

#[test]
fn exit_returns_to_the_screen_before() {
    assert_eq!(Game::steady().after("r<F6>d<Enter> e"), Game::steady().after("r"));
}

#[test]
fn the_sample_party_is_ready_to_play() {
    let game = Game::fresh();
    game.shows("<F6>d<Enter>", &["CLASS: CLERIC"]);
    assert_eq!(loaded(&game), [1, 2, 3, 4]);
    game.shows("<F6>u", &["CHARACTERS TO UNLOAD"]);
}
