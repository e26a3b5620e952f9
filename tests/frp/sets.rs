//! Install, backup and restore.

use retropc::programs::frp::files::sets::{all_files, set_files};

use crate::game::Game;

#[test]
fn installs_everything_or_some_files_in_a_folder_that_exists() {
    let game = Game::steady();
    game.write("4.NTS", "notes");
    game.shows("iiiynew<Enter>", &["there is no such folder"]);
    game.shows("iifynew<Enter>", &["INSTALLATION COMPLETE"]);
    for file in [all_files(), vec!["4.NTS".into()]].concat() {
        assert_eq!(game.read(&format!("new/{file}")), game.read(&file), "{file}");
    }
    game.write("new/5.NTS", "a stranger's");
    game.after(&format!("iiiynew<Enter>{}yn", "n".repeat(set_files().len())));
    assert_eq!(game.read("new/5.NTS"), b"");
    assert_eq!(game.read("new/REPLACED-1/5.NTS"), b"a stranger's");
}

#[test]
fn backs_up_all_or_some_files_to_a_set() {
    let game = Game::steady();
    game.after(&format!("ibty3<Enter> symdisk<Enter>y{}", "n".repeat(15)));
    for file in set_files() {
        assert_eq!(game.read(&file.replace("FRP", "3")), game.read(&file), "{file}");
        assert_eq!(game.path("disk").join(&file).exists(), file == "MONSTERS.FRP", "{file}");
    }
}

#[test]
fn a_total_backup_brings_back_the_characters_their_notes_and_the_lore() {
    for place in ["3", "mdisk"] {
        let game = Game::steady();
        game.write("4.NTS", "hers");
        game.write("LORE.FRP", r#"{"version":1,"contents":{"BARKLING":{"morale":"7"}}}"#);
        let before = game.files();
        game.after(&format!("ibty{place}<Enter> xgcdyxeodbarkling<Enter>y<Enter>"));
        game.shows(&format!("irty{place}<Enter>"), &["characters and notes"]);
        for file in ["CHRCTRS.CGU", "4.NTS", "LORE.FRP"] {
            assert_eq!(game.read(file), before[file], "{file}");
        }
        assert_eq!(game.read("3.NTS"), b"");
    }
}

#[test]
fn entries_stay_on_their_monsters_when_only_the_monsters_or_an_index_is_restored() {
    let add = format!("eoaaab{}y", "<Enter>".repeat(11));
    for answers in ["ynnnnnnnnnnnnnnn", "nnnynnnnnnnnnnnn"] {
        let game = Game::steady();
        game.after(&format!("ibty3<Enter> xg{add}"));
        game.shows(&format!("irsy3<Enter>{answers}"), &["LOAD COMPLETE"]);
        game.shows("ep", &["1:BARKLING"]);
    }
    let game = Game::steady();
    game.after(&format!("ibty3<Enter> xg{add}q<Enter>xe1<Enter>aab<Enter>qs"));
    game.shows("irsy3<Enter>ynnnnnnnnnnnnnnn", &["1 of the areas'"]);
}

#[test]
fn the_main_set_is_not_backed_up_onto_itself() {
    Game::steady().shows("ibtym.<Enter>", &["cannot be copied onto themselves"]);
}

#[test]
fn a_restore_takes_effect_and_keeps_what_it_replaces() {
    let game = Game::steady();
    game.after("ibty0<Enter>");
    let old = game.read("TABLE.FRP");
    game.write("TABLE.0", "F1\r\nFrom set zero\r\n");
    game.shows("irty0<Enter> xg<Alt-F1>", &["From set zero"]);
    assert_eq!(game.read("REPLACED-1/TABLE.FRP"), old);
    game.after(&format!("irsymREPLACED-1<Enter>{}y", "n".repeat(15)));
    assert_eq!(game.read("TABLE.FRP"), old);
}

#[test]
fn a_missing_or_damaged_set_replaces_nothing() {
    let game = Game::steady();
    game.shows("irty7<Enter>", &["MONSTERS.7:", "missing"]);
    game.after("ibty7<Enter>");
    game.write("TABLE.7", "F1\r\nNew\r\n");
    game.write("INDEX2.7", "1\r\n900\r\n");
    game.shows("irty7<Enter>", &["INDEX2.7, line 2"]);
    assert_eq!(game.read("TABLE.FRP"), Game::steady().read("TABLE.FRP"));
}

#[test]
fn go_back_returns_and_quit_leaves() {
    Game::steady().shows("igr", &["DICE UTILITY"]);
    Game::steady().shows("iqgr", &["INSTALLATION UTILITY"]);
}
