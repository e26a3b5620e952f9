//! The notepad.

use crate::Table;

#[test]
fn f6_9_the_party_and_each_character_have_120_lines() {
    let table = Table::steady();
    table.after("<F6>npours<Alt-X>ncb<Ctrl-PgDn><Down>last<Alt-X>");
    assert_eq!(table.read("PARTY.NTS").unwrap(), b"ours\r\n");
    assert_eq!(table.read("2.NTS").unwrap(), ("\r\n".repeat(119) + "last\r\n").as_bytes());
    table.assert_shows("<F6>np<F1>", "Alt-X      save and exit.");
}

#[test]
fn a_closed_window_keeps_what_was_typed() {
    let table = Table::steady();
    table.after("<F6>npcafé → inn");
    table.assert_shows("<F6>np", "café → inn");
}

#[test]
fn quitting_without_saving_puts_back_the_same_bytes() {
    let table = Table::steady();
    table.write("party.nts", "old \n\x1A");
    table.after("<F6>np<Alt-C>ynew<Wait 5s><Esc>yncpnew<Wait 5s><Esc>y");
    assert_eq!(
        (table.read("party.nts").unwrap(), table.read("6.NTS")),
        (b"old \n\x1A".into(), None)
    );
}

#[test]
fn printing_writes_a_text_file() {
    let table = Table::steady();
    table.assert_shows("<F6>npé<Alt-P>", "Printed to");
    assert_eq!(table.read("PRINTOUT.TXT").unwrap(), "é\n".as_bytes());
}

#[test]
fn notes_past_the_limit_are_refused_and_left_alone() {
    let (table, huge) = (Table::steady(), vec![b'x'; 300_000]);
    table.write("PARTY.NTS", &huge);
    table.assert_shows("<F6>np", "THE NOTES CANNOT BE OPENED");
    assert!(table.read("PARTY.NTS") == Some(huge));
}
