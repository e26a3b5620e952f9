//! The screen, the keys and the saves, through the whole program.

use retropc::capture::Capture;

use crate::small_game::{sources, write_game};
use crate::support::Sandbox;

const PLACE: &str = "test_place.auto";

/// A data folder that holds the small game.
struct Data(Sandbox);

impl Data {
    fn with(script: &str) -> Self {
        let data = Self(Sandbox::default());
        write_game(&data.0, "test", &sources(&format!("Store%(1)=10\n{script}")));
        data
    }

    /// Types `keys`, in which a bar is Enter, and closes the window.
    fn try_run(&self, keys: &str) -> Result<Capture, retropc::Error> {
        self.0.run("trellis --data ~", &keys.replace('|', "<Enter>"))
    }

    fn rows(&self, keys: &str) -> Vec<String> {
        self.try_run(keys).unwrap().card.rows()
    }

    /// The transcript, as one line.
    fn log(&self, keys: &str) -> String {
        self.try_run(keys).unwrap().printed.replace("\r\n", " ")
    }
}

#[test]
fn the_status_line_has_the_room_score_and_turns() {
    let status = |keys| Data::with("ON ZAP: Score%=5").rows(keys).swap_remove(0);
    assert_eq!(status("zap|d|").split_whitespace().collect::<String>(), "PitScore5Turns2");
    assert!(status("n|").starts_with(" Darkness"));
}

#[test]
fn text_wraps_between_words() {
    let rows = Data::with(&format!("ON ZAP: REPLY \"{}\"", "seven77 ".repeat(11))).rows("zap|");
    let counts = rows.iter().map(|row| row.matches("seven77").count()).filter(|&count| count > 0);
    assert_eq!(Vec::from_iter(counts), [10, 1]);
}

#[test]
fn paging_shows_every_line_and_keeps_a_command_typed_early() {
    let count =
        "ON ZAP: WHILE Score%<50 : Score%=Score%+1 : PRINT \"row\";Score%;\".\" : WEND : DONE";
    let pages = ["zap|", "zap| ", "zap|  "].map(|keys| Data::with(count).rows(keys).concat());
    assert_eq!(pages.each_ref().map(|page| page.contains("MORE")), [true, true, false]);
    assert!((1..=50).all(|row| pages.concat().contains(&format!("row{row}."))));
    assert!(Data::with(count).log("zap|<Esc>").contains("row50."));
    assert!(Data::with(count).log("zap|i|").contains("row50.  > i You have nothing."));
}

#[test]
fn pgup_looks_back_until_esc_the_end_or_typing() {
    let rows = |keys: &str| {
        let story = "zap|".repeat(30);
        Data::with("ON ZAP: PRINT \"Turn \";Turns% : DONE").rows(&format!("{story}lo{keys}"))
    };
    let has = |keys, line: &str| rows(keys).iter().any(|row| row.trim_end() == line);
    assert!(!has("", "Turn 20") && has("<PgUp>", "Turn 20") && has("<PgUp><Home>", "Turn 0"));
    assert_eq!([rows("<PgUp><Esc>"), rows("<PgUp 2><PgDn 2>")], [rows(""), rows("")]);
    assert_eq!(rows("<PgUp>ok"), rows("ok"));
}

#[test]
fn lines_can_be_edited_and_recalled() {
    let log = |keys| Data::with("").log(keys);
    assert!(log("junk<Esc>ake lampx<Backspace><Home>t|").contains("> take lamp Taken."));
    assert!(log("x key|z|<Up><Up><Up>|").ends_with("> x key It is red.  "));
    assert!(log("z|x la<Up><Down>mp|").ends_with("> x lamp It is dented.  "));
}

#[test]
fn the_game_resumes_after_a_closed_window_or_quit() {
    for leaving in ["", "quit|", "<Esc>"] {
        let data = Data::with("");
        data.log(&format!("take lamp|d|{leaving}"));
        let log = data.log("i|");
        assert!(log.contains("No way out.  > i You have a brass lamp."), "{log}");
        assert!(data.log("restart|ni|").ends_with("You have a brass lamp.  "));
        assert!(data.log("restart|yi|").ends_with("You have nothing.  "));
    }
}

#[test]
fn a_place_follows_its_game_and_is_no_other_games() {
    let sandbox = Sandbox::default();
    for game in ["one", "two"] {
        write_game(&sandbox, game, &sources("Store%(1)=10"));
    }
    let has_lamp = |game: &str, keys: &str| {
        let command = format!("trellis ~/{game} --data ~/data");
        sandbox.screen(&command, &format!("{keys}i<Enter>")).contains("You have a brass lamp")
    };
    assert!(has_lamp("one", "take lamp<Enter>") && !has_lamp("two", ""));
    std::fs::rename(sandbox.path("one"), sandbox.path("moved")).unwrap();
    assert!(has_lamp("moved", "") && !has_lamp("two", ""));
}

#[test]
fn end_asks_to_play_again_and_stop_does_not() {
    let data = Data::with("ON ZAP: END\nON JUMP: STOP");
    assert!(data.log("take lamp|zap|").contains("play again?"));
    assert!(!data.log("zap|no|i|").contains("You have"));
    assert!(data.log("jump| i|").ends_with("> jump "));
    assert!(data.log("i|").contains("You have a brass lamp."), "the last move was not kept");
    assert!(data.log("zap|yes|i|").ends_with("You have nothing.  "));
}

#[test]
fn saves_are_numbered_or_named_and_replaced_only_with_consent() {
    let data = Data::with("");
    assert!(data.log("restore|").contains("There is no saved game."));
    data.log("save|take lamp|save|take key|save My/../Game|drop all|save my game|n");
    for (restore, held) in [
        ("restore 1|", "nothing."),
        ("restore|2|", "a brass lamp."),
        ("load my game|", "a brass lamp and a red key."),
        ("restore 1|undo|", "a brass lamp and a red key."),
    ] {
        assert!(
            data.log(&format!("{restore}i|")).contains(&format!("You have {held}")),
            "{restore}"
        );
    }
}

#[test]
fn a_damaged_place_is_set_aside_and_a_newer_one_is_left_alone() {
    let data = Data::with("");
    data.0.write(PLACE, "junk");
    assert!(data.log("z|").contains("test_place.auto.damaged"));
    assert_eq!(data.0.read("test_place.auto.damaged"), b"junk");

    let newer = r#"{"version": 2}"#;
    for file in [PLACE, "test_a.sav"] {
        data.0.write(file, newer);
    }
    let log = data.log("save a|yz|<Wait 1s>quit|y");
    assert!(log.contains("Not saved.") && log.contains("place.auto: it is from a newer"), "{log}");
    assert!(data.try_run("z|").is_err(), "a place lost on closing is reported");
    for file in [PLACE, "test_a.sav"] {
        assert_eq!(data.0.text(file), newer);
    }
}

#[test]
fn several_games_are_offered_and_a_broken_one_is_explained() {
    let data = Data::with("");
    write_game(&data.0, "broken", &sources("FROB"));
    assert!(data.rows("|").concat().contains("Script, line 1: FROB"));
    assert!(data.log("| <Down>|").contains("A long hall"));
}
