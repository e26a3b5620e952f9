//! The notepad.

use crate::game::Game;

#[test]
fn the_party_and_each_character_have_120_lines() {
    let game = Game::steady();
    game.after("<F6>npours<Alt-X>ncb<Ctrl-PgDn><Down>last<Alt-X>");
    assert_eq!(game.read("PARTY.NTS"), b"ours\r\n");
    assert_eq!(game.read("2.NTS"), ("\r\n".repeat(119) + "last\r\n").as_bytes());
    game.shows("<F6>np<F1>", &["Alt-X      save and exit."]);
}

#[test]
fn a_closed_window_keeps_what_was_typed() {
    let game = Game::steady();
    game.after("<F6>npcafé → inn");
    game.shows("<F6>np", &["café → inn"]);
}

#[test]
fn quitting_without_saving_puts_back_the_same_bytes() {
    let game = Game::steady();
    game.write("party.nts", "old \n\x1A");
    game.after("<F6>np<Alt-C>ynew<Wait 5s><Esc>yncpnew<Wait 5s><Esc>y");
    assert_eq!(
        (game.read("party.nts"), game.path("6.NTS").exists()),
        (b"old \n\x1A".into(), false)
    );
}

#[test]
fn printing_writes_a_text_file() {
    let game = Game::steady();
    game.shows("<F6>npé<Alt-P>", &["Printed to"]);
    assert_eq!(game.read("PRINTOUT.TXT"), "é\n".as_bytes());
}

#[test]
fn notes_past_the_limit_are_refused_and_left_alone() {
    let (game, huge) = (Game::steady(), vec![b'x'; 300_000]);
    game.write("PARTY.NTS", &huge);
    game.shows("<F6>np", &["THE NOTES CANNOT BE OPENED"]);
    assert!(game.read("PARTY.NTS") == huge);
}

#[test]
fn notes_keep_their_encoding_unless_a_character_needs_unicode() {
    for (old, typed, new) in [
        (&b"\x81"[..], "é", &b"\x81\x82\r\n"[..]),
        ("ü".as_bytes(), "é", "üé\r\n".as_bytes()),
        (b"\x81", "→", "ü→\r\n".as_bytes()),
    ] {
        let game = Game::steady();
        game.write("PARTY.NTS", old);
        game.after(&format!("<F6>np<End>{typed}"));
        assert_eq!(game.read("PARTY.NTS"), new);
    }
}
