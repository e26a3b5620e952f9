//! No character is lost.

use std::fs;

use retropc::pc::{Input, Key, Machine, Setup};

use crate::support::Sandbox;
use crate::{BUY_NOTHING, assert_page_says};

const WEAPON: usize = 66;
const BUY_A_DAGGER: &str = "y|d|5|";

#[test]
fn closing_in_mid_visit_keeps_a_named_character_and_its_purchases() {
    let inn = Sandbox::default();
    inn.visit("y|An");
    assert_eq!(inn.characters(), [""; 0]);
    inn.visit(&format!("y|Ann|{BUY_A_DAGGER}"));
    assert_eq!(inn.numbers("ANN.CHR")[WEAPON], 1);
}

#[test]
fn a_pause_in_typing_saves_the_character() {
    let inn = Sandbox::default();
    let program = inn.program("innkeeper --data ~").unwrap();
    let mut machine = Machine::start(Setup::default(), program.into_fn());
    for key in [Key::Enter, Key::Char('y'), Key::Enter, Key::Char('a'), Key::Enter] {
        machine.send(Input::Key(key));
    }
    machine.advance_to(std::time::Duration::from_secs(1));
    assert_eq!(inn.characters(), ["A.CHR"]);
}

#[test]
fn esc_asks_before_leaving() {
    let inn = Sandbox::default();
    assert_page_says(&inn.visit("y|An<Esc>nn|"), "CHARACTER NAME? ANN");
    assert!(!inn.visit("y|Bo|<Esc>yn|").printed.contains("SHIELD"));
    assert_eq!(inn.characters(), ["ANN.CHR", "BO.CHR"]);
}

#[test]
fn a_namesake_replaces_a_character_only_after_a_yes() {
    let inn = Sandbox::default();
    inn.visit(&format!("y|Bartholomew|{BUY_A_DAGGER}"));
    // In two steps, as Wine ignores a change of case alone.
    fs::rename(inn.path("BARTHOLOMEW.CHR"), inn.path("moving")).unwrap();
    fs::rename(inn.path("moving"), inn.path("bartholomew.chr")).unwrap();
    for refusal in ["", "|", "n|Bart|"] {
        inn.visit(&format!("y|Bartholomew II|{refusal}"));
        assert_eq!(inn.numbers("bartholomew.chr")[WEAPON], 1);
    }
    inn.visit("y|Bartholomew|y|");
    assert_eq!(inn.numbers("bartholomew.chr")[WEAPON], 0);
    assert_eq!(inn.characters(), ["BART.CHR", "bartholomew.chr"]);
}

#[test]
fn any_name_is_a_file_in_the_folder_and_fetches_its_owner() {
    let names = ["../up", "a/b", "con", ".", "a:b*?", "Zoë", "x.chr", "x", "100%"];
    let inn = Sandbox::default();
    names.iter().for_each(|name| _ = inn.visit(&format!("y|{name}|")));
    assert_eq!(inn.characters().len(), names.len());
    for name in names {
        let kept = name.replace('ë', "e").to_uppercase();
        assert_page_says(&inn.visit(&format!("n|y|{name}|n|")), &format!("SUMMARY FOR {kept} "));
    }
}

#[test]
fn a_copied_file_is_saved_over_itself_and_not_its_original() {
    let inn = Sandbox::default();
    inn.visit("y|Ann|");
    fs::copy(inn.path("ANN.CHR"), inn.path("SPARE.CHR")).unwrap();
    inn.visit(&format!("n|y|spare|n|y|50|{BUY_A_DAGGER}"));
    assert_eq!(["ANN.CHR", "SPARE.CHR"].map(|file| inn.numbers(file)[WEAPON]), [0, 1]);
}

#[test]
fn a_file_saved_by_an_editor_is_read_the_same() {
    let inn = Sandbox::default();
    inn.visit("y|Ann|");
    let text = inn.text("ANN.CHR");
    let clean = inn.visit("n|y|ann|n|").printed;
    inn.write("ANN.CHR", format!("\u{FEFF}{}\x1A", text.replace("\r\n", " \n\n")));
    assert_eq!(inn.visit("n|y|ann|n|").printed, clean);
}

#[test]
fn a_damaged_file_is_named_and_never_overwritten() {
    let inn = Sandbox::default();
    inn.write("ANN.CHR", "1\n2\nthree\n");
    let capture = inn.visit("n|y|ann|");
    assert_page_says(&capture, "ANN.CHR, line 3: \"three\" is not a whole number");
    assert_page_says(&capture, "I KNOW NO SUCH FELLOW.");
    assert_page_says(&inn.visit("y|Ann|"), "ANN.CHR.damaged");
    assert_eq!(inn.text("ANN.CHR.damaged"), "1\n2\nthree\n");
}

#[test]
fn the_saved_list_narrows_as_a_name_is_typed() {
    let inn = Sandbox::default();
    ["Ann", "Bo"].iter().for_each(|name| _ = inn.visit(&format!("y|{name}|")));
    let listed = |keys| ["ANN    ", "BO    "].map(|it| inn.visit(keys).card.text().contains(it));
    assert_eq!(listed("n|y|"), [true, true]);
    assert_eq!(listed("n|y|b"), [false, true]);
}

#[test]
fn a_saved_character_is_picked_by_arrows_tab_or_the_start_of_its_name() {
    let inn = Sandbox::default();
    ["Ann", "Anna", "Bo"].iter().for_each(|name| _ = inn.visit(&format!("y|{name}|")));
    for (keys, name) in [
        ("<Down>", "ANN"),
        ("<Down><Down><Down><Up>", "ANNA"),
        ("a<Tab><Tab><Tab>", "ANN"),
        ("b", "BO"),
        ("ann", "ANN"),
    ] {
        assert_page_says(&inn.visit(&format!("n|y|{keys}|n|")), &format!("SUMMARY FOR {name} "));
    }
    assert_page_says(&inn.visit("n|y|an|"), "I KNOW NO SUCH FELLOW.");
}

#[test]
fn a_file_changed_from_outside_is_kept() {
    let inn = Sandbox::default();
    let program = inn.program("innkeeper --data ~").unwrap();
    let mut machine = Machine::start(Setup::default(), program.into_fn());
    for key in [Key::Enter, Key::Char('y'), Key::Enter, Key::Char('a'), Key::Enter] {
        machine.send(Input::Key(key));
    }
    inn.write("A.CHR", "theirs");
    machine.close().unwrap();
    assert_eq!((inn.text("A.CHR.kept").as_str(), inn.numbers("A.CHR").len()), ("theirs", 75));
}

#[test]
fn a_save_that_fails_is_an_error() {
    let inn = Sandbox::default();
    inn.visit("y|Ann|");
    let mut permissions = fs::metadata(inn.path("ANN.CHR")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(inn.path("ANN.CHR"), permissions).unwrap();
    let error = inn.try_visit("", &format!("n|y|ann|n|y|9|{BUY_NOTHING}|")).unwrap_err();
    assert!(error.to_string().contains("ANN.CHR: cannot write it"), "{error}");
}

#[test]
fn without_a_sheet_the_bottom_row_names_the_saved_characters() {
    let inn = Sandbox::default();
    let bottom_row = || inn.try_visit("--columns 40", "n|y|").unwrap().card.rows().remove(24);
    assert_eq!(bottom_row().trim(), "A saved character's name");
    inn.visit("y|Bo|");
    inn.visit("y|Ann|");
    assert_eq!(bottom_row().trim(), "Saved: ANN, BO");
}
