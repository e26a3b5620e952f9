//! The character editor.

use std::fs;

use retropc::programs::frp::rules::character::{Number, Text};

use crate::game::Game;

/// BRAM TUSSOCK, record 2, heads the list.
const DELETE_BRAM: &str = "cdy";

#[test]
fn a_new_character_is_rolled_filled_in_and_loadable() {
    let game = Game::steady();
    game.write("CHRCTRS.CGU", "");
    game.after("cn<Enter>Yarrow<Enter><Down><Enter>Guest<Enter><Down><Enter>w");
    let [yarrow] = &game.characters()[..] else { panic!("there should be one character") };
    assert_eq!((yarrow.name(), yarrow.text(Text::PLAYER)), ("YARROW".into(), "GUEST".into()));
    assert!(Number::ABILITIES.iter().all(|&(ability, _)| (3..=18).contains(&yarrow.get(ability))));
    game.shows("<F6>l<Enter>y", &["<YARROW>                 FOLK        1     WARDEN"]);
}

#[test]
fn an_edit_changes_only_its_own_bytes_and_can_be_undone() {
    let game = Game::steady();
    let mut expected = game.read("CHRCTRS.CGU");
    expected[300 + 219..300 + 235].fill(0xA5);
    game.write("CHRCTRS.CGU", &expected);
    game.after("c<Enter><Up><Right><Right><Ctrl-Z><Up><Enter>621<Enter>");
    expected[300 + 204] += 1;
    expected[300 + 240] += 1;
    assert_eq!(game.read("CHRCTRS.CGU"), expected);
}

#[test]
fn deleting_keeps_notes_with_their_owners() {
    let game = Game::steady();
    for (name, text) in
        [("1.NTS", "orla"), ("2.NTS", "bram"), ("4.nts", "ilsabet"), ("9.NTS", "wren")]
    {
        game.write(name, text);
    }
    game.shows(&format!("<F6>ncppim<Alt-X>e{DELETE_BRAM}x<F6>nci"), &["│ilsabet"]);
    let notes =
        (1..=9).map(|record| game.files().remove(&format!("{record}.NTS")).unwrap_or("-".into()));
    assert_eq!(Vec::from_iter(notes).join(&b' '), b"orla - ilsabet - pim\r\n - - wren -");
    assert_eq!((game.characters().len(), game.characters()[1].name()), (8, "KESTREL".into()));
    assert!(game.files().keys().all(|name| !name.contains("kept")));
}

#[test]
fn nothing_is_deleted_if_some_notes_cannot_follow() {
    let game = Game::steady();
    game.write("3.NTS", "kestrel");
    fs::create_dir(game.path("7.NTS")).unwrap();
    game.shows(DELETE_BRAM, &["NOT DELETED"]);
    assert_eq!((game.characters().len(), game.path("2.NTS").exists()), (9, false));
}

#[test]
fn an_award_is_not_taken_back_from_the_wrong_character() {
    let keys = format!("<F6>ap<Enter><Enter><Enter>40<Enter>e{DELETE_BRAM}x<Ctrl-Z>");
    Game::steady().shows(&keys, &["Nothing to undo"]);
}

#[test]
fn typing_starts_a_change_and_down_passes_what_the_sheet_does_not_show() {
    let game = Game::steady();
    game.write("CHRCTRS.CGU", "");
    game.after("cnYarrow<Enter><Down><Down><Down>12<Enter><Down>999<Enter>17<Enter>");
    let abilities = Number::ABILITIES.map(|(ability, _)| game.characters()[0].get(ability));
    assert_eq!(abilities[..2], [12, 17]);
}

#[test]
fn the_samples_go_in_one_step_and_others_stay_with_their_notes() {
    let game = Game::fresh();
    game.after("cnYarrow<Enter>");
    game.write("7.NTS", "hers");
    assert!(!game.after("csy").contains("SAMPLES"));
    assert_eq!((game.characters().len(), game.read("1.NTS")), (1, b"hers".into()));
}
