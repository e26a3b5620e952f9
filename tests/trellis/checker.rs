//! `retropc trellis check`, and files as people save them.

use retropc::cli::program_for;
use retropc::programs::trellis::{Sources, check};

use crate::small_game::{answer_in, sources, write_game};
use crate::support::Sandbox;

fn findings(sources: &Sources) -> Vec<String> {
    check(sources)
        .iter()
        .map(|it| if it.is_error() { it.to_string() } else { format!("{it:#}") })
        .collect()
}

/// The small game with `from` changed to `to` in its rooms, objects and words.
fn changed(from: &str, to: &str) -> Sources {
    let mut game = sources("Store%(1)=10");
    for text in [&mut game.rooms, &mut game.objects, &mut game.words] {
        *text = text.replacen(from, to, 1);
    }
    game
}

#[track_caller]
fn assert_one_finding(sources: &Sources, start: &str) {
    let found = findings(sources);
    assert!(found.len() == 1 && found[0].starts_with(start), "{start}: {found:#?}");
}

#[test]
fn each_fault_in_the_tables_is_named_once_with_its_line() {
    for (from, to, finding) in [
        ("S=1", "S=1 U=9", "Rooms, line 7: Up%(2) leads to room 9"),
        (" D=3", "", "Rooms, line 8: room 3 is unreachable"),
        ("S=1", "S=1 S=3", "Rooms, line 7: South%(2) is given twice"),
        ("S=1", "NE=1", "Rooms, line 7: expected L or an exit"),
        ("\nS=1", "", "Rooms, line 5: a room needs three lines"),
        ("[3] Pit", "[2] Pit", "Rooms, line 8: expected [3]"),
        ("5\n[1] LAMP", "6\n[1] LAMP", "Objects, line 1: this says 6 objects, but 5 follow"),
        ("5\n[1] LAMP", "[1] LAMP", "Objects, line 1: expected the number of objects"),
        ("\nANVIL\n", "\n", "Objects, line 10: ANVIL is missing from Words"),
        ("LAMP, lantern", "LANTERN, lamp", "Objects, line 2: LAMP is not a keyword"),
        ("Room=2", "Room=4", "Objects, line 17: there is no room 4"),
        ("Weight=11", "Weight=lots", "Objects, line 13: expected a number after WEIGHT"),
        ("ZAP", "ZAP, lantern", "Words, line 5: LANTERN already means LAMP"),
        ("ZAP", "ZAP blast", "Words, line 5: expected a keyword of one word"),
    ] {
        assert_one_finding(&changed(from, to), finding);
    }
}

#[test]
fn each_fault_in_a_script_is_named_once_with_its_line() {
    for (script, finding) in [
        ("PRINT Store%(100+1)", "bad subscript: Store%(101)"),
        ("IF HERE(6) THEN DONE", "bad subscript: Location%(6)"),
        ("Store%(3)=4", "Store%(3) leads to room 4"),
        ("PRINT Score%/0", "division by zero"),
        ("Room$(1)=2", "expected text"),
        ("IF Verb$ THEN\nENDIF", "expected a number"),
        ("IF 1 THEN", "this IF has no ENDIF"),
        ("WHILE 1\nON ZAP", "this WHILE has no ENDWHILE"),
        ("ELSE", "ELSE has no IF"),
        ("IF 1 PRINT", "expected THEN, not PRINT"),
        ("PRINT \"one\n\"two\"", "the closing quotation mark is missing"),
        (&format!("CALL {}", "a".repeat(41)), "aaaaaaaaaaaaaaaaaaaa... is longer than 40"),
        ("GOTO 10", "GOTO is not a TScript command"),
        ("CALL nowhere", "there is no PROC NOWHERE"),
        ("Verb$=\"GO\"", "VERB$ is not a variable that a script can set"),
        ("CONST Lamp=3", "LAMP already names"),
        ("ON GET LAMP", "GET is not a keyword; it stands for TAKE"),
        ("ON ZAP IN 4", "there is no room 4"),
        ("IF Noun$=\"lamp\" THEN DONE", "lamp is not a keyword; it stands for LAMP"),
        ("Light%(1)=1", "warning: 1 counts as TRUE"),
        ("Store%(20)=1", "warning: Store%(4) to Store%(20) are reserved"),
    ] {
        let game = sources(&format!("Store%(1)=10\n{script}"));
        assert_one_finding(&game, &format!("Script, line 2: {finding}"));
    }
}

#[test]
fn doors_teleports_and_the_starting_room_decide_what_is_reachable() {
    let with =
        |script: &str| Sources { script: format!("Store%(1)=10\n{script}"), ..changed(" D=3", "") };
    for script in ["ON ZAP: Up%(2)=3", "ON ZAP: Store%(3)=3"] {
        assert_eq!(findings(&with(script)), [""; 0]);
    }
    assert_one_finding(&with("ON ZAP: Up%(3)=3"), "Rooms, line 8: room 3 is unreachable");
    assert_one_finding(&with("ON ZAP: Store%(3)=RND(3)"), "Rooms, line 8: warning");
    assert_eq!(check(&with("Store%(3)=3")).len(), 2);
}

#[test]
fn the_command_lists_every_fault_and_fails() {
    let folder = Sandbox::default();
    let check = |game: &Sources| {
        write_game(&folder, "game", game);
        folder.retropc("trellis check game")
    };
    assert_eq!(check(&sources("Store%(1)=10")).unwrap(), "game: no errors\n");
    let script = "Store%(1)=10\nFROB\nPRINT Up%(0)".into();
    let (status, report) = check(&Sources { script, ..changed("D=3", "D=4") }).unwrap_err();
    assert_eq!((status, report.matches(": error: ").count()), (1, 4));
}

#[test]
fn files_may_be_saved_and_typed_in_other_ways() {
    let clean = sources("Store%(1)=10");
    let folder = Sandbox::default();
    write_game(&folder, ".", &clean);
    let rooms = clean.rooms.replace("L N=2 D=3", "down: 3,\tn2; l").replace("a mossy", "a\nmossy");
    let rooms = format!("\u{FEFF}# The map\n{rooms}\x1A").replace('\n', " \r\n\r\n  ");
    std::fs::remove_file(folder.path("Rooms")).unwrap();
    folder.write("ROOMS.TXT", rooms);
    let read = Sources::read(&folder.path("")).unwrap();
    assert_eq!(answer_in(&read, "l. n. s. d"), answer_in(&clean, "l. n. s. d"));

    std::fs::remove_file(folder.path("Words")).unwrap();
    assert_eq!(Sources::read(&folder.path("")).unwrap_err()[0].path, folder.path("Words"));
}

#[test]
fn the_game_in_the_docs_has_no_faults_and_can_be_won() {
    let blocks = include_str!("../../docs/trellis.md").split("```").skip(3).step_by(2);
    let mut files = blocks.map(|block| block.split_once('\n').unwrap().1.to_owned());
    let [title, rooms, objects, words, script] = std::array::from_fn(|_| files.next().unwrap());
    let game = Sources { title, rooms, objects, words, script };
    assert_eq!(findings(&game), [""; 0]);
    let ending = answer_in(&game, "take lantern|turn it on|force shed door|n|get mitten");
    assert_eq!(ending, "Taken.\nWarm hands at last, after 5 turns.");
}

#[test]
fn a_game_that_cannot_be_found_is_not_said_to_have_a_fault() {
    let refusal = program_for(["trellis", "check", "no-such-game"]).err().unwrap().to_string();
    assert!(refusal.contains("there is no such folder"), "{refusal}");
}

#[test]
fn a_game_before_check_is_wrong_usage() {
    let refusal = program_for(["trellis", "one", "check", "other"]).err().unwrap();
    assert!(refusal.is::<clap::Error>(), "{refusal}");
}
