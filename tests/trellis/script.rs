//! TScript, and scripts that try to bring the interpreter down.

use retropc::programs::trellis::{Ending, load};

use crate::small_game::{answer, answer_in, run, sources, start};

#[test]
fn statements_and_formulas_give_their_results() {
    for (statements, printed) in [
        ("let store%(21)=42\nIF Store%(21)=42 THEN Store%(21)=43\nprint STORE%(21)", "43"),
        ("PRINT \"Hello\"'\nPRINT \"a\";\nPRINT 1,2 REM \"", "Hello\n\na1 2"),
        ("PRINT \"say \"\"one\"\"\"\nREM\n  \"two\";\n\"!\"", "say \"one\" two!"),
        ("PRINT 2+3*4,(2+3)*4,7/2,-7 DIV 2,7 MOD 4,10-3-2,-(1+1)", "14 20 3 -3 3 5 -2"),
        ("PRINT 1<2,2<=1,\"A\"<>\"B\",NOT 1=2,2 AND 4,0 OR 0,1 OR 0 AND 0", "-1 0 -1 -1 -1 0 -1"),
        ("PRINT Noun%>0 AND Weight%(Noun%)>0, Noun%=0 OR Weight%(Noun%)>0", "0 -1"),
        ("PRINT LEN(\"café\"),VAL(\"12\")+1,STR$(3)+\"rd\",Verb$", "4 13 3rd ZAP"),
        ("PRINT CARRIED(LAMP),HERE(LAMP),HERE(4),CanSee%,KEY", "0 -1 0 -1 2"),
        ("IF 0 THEN PRINT 1 : PRINT 2 ELSE PRINT 3 : PRINT 4", "3\n4"),
        ("IF 1 THEN IF 0 THEN PRINT 1 ELSE PRINT 2 ELSE PRINT 3", "2"),
        ("IF 0 THEN\nPRINT 1\nELSEIF 0 THEN\nELSE IF 1 THEN\nPRINT 3\nELSE\nPRINT 4\nEND IF", "3"),
        ("WHILE Score%<3\nScore%=Score%+1\nIF Score%<>2 THEN PRINT Score%\nENDWHILE", "1\n3"),
        (
            "CALL a : PRINT 2 : CALL b : PRINT 9\nPROC a: PRINT 1 : RETURN\nPROC b: REPLY 3",
            "1\n2\n3",
        ),
        ("CONST a=2, b=a*3, c=\"x\"\nPRINT b;c", "6x"),
        ("PRINT “It’s — é”", "It's - é"),
    ] {
        assert_eq!(run(statements), printed, "{statements}");
    }
}

#[test]
fn rnd_gives_every_number_from_1_to_n() {
    let rolls = run("WHILE Score%<200 : Score%=Score%+1 : PRINT RND(3); : WEND");
    assert_eq!(String::from_iter(std::collections::BTreeSet::from_iter(rolls.chars())), "123");
}

#[test]
fn sections_run_in_their_order() {
    let script =
        "ON *: PRINT 2\nON ZAP/TAKE LAMP IN 1, 3: PRINT 1\nON ZAP: REPLY 3\nEACH TURN: PRINT 4";
    assert_eq!(answer(script, "zap lamp"), "1\n2\n3\n4");
    assert_eq!(answer(script, "take lamp"), "1\n2\nTaken.\n4");
    assert_eq!(answer(script, "zap ghost"), "You can't see that here.");
    assert_eq!(answer(script, "d"), "2\nPit\nNo way out.\n4");
}

#[test]
fn a_room_is_described_as_each_turn_leaves_it() {
    assert!(answer("EACH TURN: Store%(0)=Store%(3)=2", "n").starts_with("Cave\n"));
    assert_eq!(answer("EACH TURN: PRINT 1 : Store%(3)=3", "n"), "1\nPit\nNo way out.");
}

#[test]
fn end_and_stop_finish_the_game_at_once() {
    for (word, ending) in [("END", Ending::End), ("STOP", Ending::Stop)] {
        let script = format!("ON ZAP: PRINT 1 : {word} : PRINT 2\nEACH TURN: PRINT 3");
        assert_eq!(answer(&script, "zap. look"), "1");
        let game = load(&sources(&script)).unwrap();
        let mut play = start(&game);
        play.enter("zap");
        assert_eq!(play.ending(), Some(ending));
    }
}

#[test]
fn a_fault_in_play_is_a_message_with_its_line() {
    for (statements, cause) in [
        ("PRINT 1/Store%(21)", "division by zero"),
        ("PRINT RND(0)", "RND needs a number from 1 up"),
        ("North%(1)=9", "North%(1) leads to room 9"),
        ("MOVE 6 TO 1", "bad subscript"),
        ("WHILE TRUE : ENDWHILE", "endless loop"),
        ("PROC a: CALL a\nON ZAP: CALL a", "more than 100 deep"),
        ("WHILE TRUE : Room$(1)=Room$(1)+Room$(1) : WEND", "limit of 4000 characters"),
        ("WHILE TRUE : PRINT : WEND", "limit of 1000 lines"),
        ("WHILE TRUE : PRINT Room$(1); : WEND", "limit of 1000 lines"),
    ] {
        let printed = run(statements);
        let last = printed.lines().last().unwrap();
        assert!(last.starts_with("Script, line 2: ") && last.contains(cause), "{last}");
    }
    assert_eq!(answer("ON ZAP: WHILE 1 : WEND", "zap|take lamp"), "Taken.");
}

#[test]
fn an_exit_to_no_room_is_a_message_in_play() {
    let mut broken = sources("");
    broken.rooms = broken.rooms.replace("N=2", "N=8");
    let message = "Rooms, line 4: North%(1) leads to room 8, and there is no such room";
    assert_eq!(answer_in(&broken, "n"), message);
}

#[test]
fn deep_nesting_runs_or_is_refused() {
    let blocks = format!("{}PRINT 1\n{}", "IF 1 THEN\n".repeat(20_000), "ENDIF\n".repeat(20_000));
    assert_eq!(run(&blocks), "1");
    assert_eq!(run(&format!("PRINT {}Score%", "NOT ".repeat(248))), "0");
    let brackets = |depth| format!("PRINT {}1{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(run(&brackets(124)), "1");
    for script in [brackets(50_000), format!("PRINT {}", "(".repeat(249))] {
        assert_eq!(load(&sources(&script)).unwrap_err().line, Some(1));
    }
}
