//! The screen, the keys and the saves, through the whole program.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use retropc::capture::{Capture, Runner};
use retropc::cli::program_for;
use retropc::pc::{Input, Key, Machine, Setup};
use tempfile::TempDir;

use crate::support::{sources, write_game};

const PLACE: &str = "test_place.auto";

/// A data folder that holds the small game.
struct Data(TempDir);

impl Data {
    fn with(script: &str) -> Self {
        let data = Self(tempfile::tempdir().unwrap());
        write_game(&data.path("test"), &sources(&format!("Store%(1)=10\n{script}")));
        data
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Types `keys`, in which a bar is Enter, and closes the window.
    fn try_run(&self, keys: &str) -> Result<Capture, retropc::Error> {
        let program = program_for(["trellis", "--data", self.0.path().to_str().unwrap()])?;
        Runner::new().run(program.into_fn(), &keys.replace('|', "<Enter>").parse()?)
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
fn the_place_is_kept_while_the_player_thinks() {
    let data = Data::with("");
    let program = program_for(["trellis", "--data", data.0.path().to_str().unwrap()]).unwrap();
    let mut machine = Machine::start(Setup::default(), program.into_fn());
    [Key::Char('d'), Key::Enter].into_iter().for_each(|key| machine.send(Input::Key(key)));
    assert!(!data.path(PLACE).exists());
    machine.advance_to(Duration::from_secs(1));
    assert!(data.path(PLACE).exists());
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
    fs::write(data.path(PLACE), "junk").unwrap();
    assert!(data.log("z|").contains("test_place.auto.damaged"));
    assert_eq!(fs::read(data.path("test_place.auto.damaged")).unwrap(), b"junk");

    let newer = r#"{"version": 2}"#;
    for file in [PLACE, "test_a.sav"] {
        fs::write(data.path(file), newer).unwrap();
    }
    let log = data.log("save a|yz|<Wait 1s>quit|y");
    assert!(log.contains("Not saved.") && log.contains("place.auto: it is from a newer"), "{log}");
    assert!(data.try_run("z|").is_err(), "a place lost on closing is reported");
    for file in [PLACE, "test_a.sav"] {
        assert_eq!(fs::read_to_string(data.path(file)).unwrap(), newer);
    }
}

#[test]
fn several_games_are_offered_and_a_broken_one_is_explained() {
    let data = Data::with("");
    write_game(&data.path("broken"), &sources("FROB"));
    assert!(data.rows("|").concat().contains("Script, line 1: FROB"));
    assert!(data.log("| <Down>|").contains("A long hall"));
}
