//! Install, backup and restore.

use retropc::programs::frp::files::sets::{all_files, set_files};

use crate::Table;

#[test]
fn ins_1_installs_everything_or_some_files_in_a_folder_that_exists() {
    let table = Table::steady();
    table.write("4.NTS", "notes");
    table.assert_shows("iiiynew<Enter>", "there is no such folder");
    table.assert_shows("iifynew<Enter>", "INSTALLATION COMPLETE");
    for file in [all_files(), vec!["4.NTS".into()]].concat() {
        assert_eq!(table.read(&format!("new/{file}")), Some(table.read(&file).unwrap()), "{file}");
    }
    table.write("new/5.NTS", "a stranger's");
    table.after(&format!("iiiynew<Enter>{}yn", "n".repeat(set_files().len())));
    assert_eq!(table.read("new/5.NTS").unwrap(), b"");
    assert_eq!(table.read("new/REPLACED-1/5.NTS").unwrap(), b"a stranger's");
}

#[test]
fn ins_2_backs_up_all_or_some_files_to_a_set() {
    let table = Table::steady();
    table.after(&format!("ibty3<Enter> symdisk<Enter>y{}", "n".repeat(15)));
    for file in set_files() {
        assert_eq!(table.read(&file.replace("FRP", "3")), table.read(&file), "{file}");
        assert_eq!(table.path("disk").join(&file).exists(), file == "MONSTERS.FRP", "{file}");
    }
    assert!(!table.path("CHRCTRS.3").exists());
}

#[test]
fn ins_3_the_main_set_is_not_backed_up_onto_itself() {
    Table::steady().assert_shows("ibtym.<Enter>", "cannot be copied onto themselves");
}

#[test]
fn ins_4_a_restore_takes_effect_and_keeps_what_it_replaces() {
    let table = Table::steady();
    table.after("ibty0<Enter>");
    let old = table.read("TABLE.FRP");
    table.write("TABLE.0", "F1\r\nFrom set zero\r\n");
    table.assert_shows("irty0<Enter> xg<Alt-F1>", "From set zero");
    assert_eq!(table.read("REPLACED-1/TABLE.FRP"), old);
    table.after(&format!("irsymREPLACED-1<Enter>{}y", "n".repeat(15)));
    assert_eq!(table.read("TABLE.FRP"), old);
}

#[test]
fn a_missing_or_damaged_set_replaces_nothing() {
    let table = Table::steady();
    table.assert_shows("irty7<Enter>", "MONSTERS.7: the file is missing");
    table.after("ibty7<Enter>");
    table.write("TABLE.7", "F1\r\nNew\r\n");
    table.write("INDEX2.7", "1\r\n900\r\n");
    table.assert_shows("irty7<Enter>", "INDEX2.7, line 2");
    assert_eq!(table.read("TABLE.FRP"), Table::steady().read("TABLE.FRP"));
}

#[test]
fn ins_5_go_back_returns_and_quit_leaves() {
    Table::steady().assert_shows("igr", "DICE UTILITY");
    Table::steady().assert_shows("iqgr", "INSTALLATION UTILITY");
}
