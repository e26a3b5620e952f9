//! Round trips through the parsers, and input that must not bring them down.

use proptest::collection::vec;
use proptest::prelude::{Strategy, any};
use proptest::sample::select;
use proptest::{prop_assert, prop_assert_eq, proptest};
use retropc::programs::trellis::{Sources, check, load, read_save, write_save};

use crate::small_game::{answer, answer_in, run, sources, start};

const PROSE: &str = "[A-Za-zé\"][a-z0-9 ,.\"'=:#]{0,30}[.!]";

#[rustfmt::skip]
const STATEMENTS: [&str; 22] = [
    "ON *", "EACH TURN", "PROC a", "CALL a", "IF RND(2)=1 THEN", "ELSE", "ENDIF", "RETURN", "END",
    "WHILE RND(3)>1 : Score%=Score%*999-1 : WEND", "Store%(RND(4)-1)=RND(5)-2", "LOOK", "DONE",
    "Store%(2)=2147483647", "Weight%(RND(6))=-2147483648", "MOVE RND(5) TO RND(6)-2", "\"more\"",
    "Location%(Noun%)=0", "Up%(RND(3))=RND(4)", "Object$(RND(5))=Verb$", "PRINT List$(1);", "(",
];

#[rustfmt::skip]
const TYPED: [&str; 20] = [
    "take", "drop", "all", "it", "lamp", "key", "n", "u", "go", "look", "on", "the", "and", ".",
    "undo", "g", "say", "7", "ß", "?",
];

fn joined(parts: &'static [&str], most: usize, gap: &'static str) -> impl Strategy<Value = String> {
    vec(select(parts), 0..most).prop_map(move |parts| parts.join(gap))
}

/// A formula, and its value unless it overflows or divides by zero.
fn formula() -> impl Strategy<Value = (String, Option<i32>)> {
    // Adding a variable keeps the sum from being worked out as the script is read.
    let leaf = (-99_999..99_999, select(&["", "+Score%"]))
        .prop_map(|(number, tail)| (format!("({number}{tail})"), Some(number)));
    leaf.prop_recursive(4, 16, 2, |inner| {
        (inner.clone(), select(&['+', '-', '*', '/', '<']), inner).prop_map(
            |(left, sign, right)| {
                let value = left.1.zip(right.1).and_then(|(left, right): (i32, i32)| match sign {
                    '+' => left.checked_add(right),
                    '-' => left.checked_sub(right),
                    '*' => left.checked_mul(right),
                    '/' => left.checked_div(right),
                    _ => Some(-i32::from(left < right)),
                });
                (format!("({}{sign}{})", left.0, right.0), value)
            },
        )
    })
}

proptest! {
    #[test]
    fn rooms_and_objects_read_back_as_written(
        (name, description, short, long) in (PROSE, PROSE, PROSE, PROSE),
        (is_light, exits, place, weight) in any::<(bool, [i32; 6], i32, i32)>(),
    ) {
        let [north, east, south, west, up, down] = exits;
        let light = if is_light { "L" } else { "" };
        let game = Sources {
            rooms: format!("1\n[1] {name}\n{description}\nN={north} E={east} S={south} {light} W={west} U={up} D={down}"),
            objects: format!("1\n[1] lamp\n{short}\n{long}\nWeight={weight} Room={place}"),
            ..sources("ON ZAP: PRINT Name$(1)'Room$(1)'List$(1)'Examine$(1)'Light%(1),Location%(1),Weight%(1)
                REPLY North%(1),East%(1),South%(1),West%(1),Up%(1),Down%(1)")
        };
        let light = -i32::from(is_light);
        prop_assert_eq!(
            answer_in(&game, "zap"),
            format!("{name}\n{description}\n{short}\n{long}\n{light} {place} {weight}\n{north} {east} {south} {west} {up} {down}")
        );
    }

    #[test]
    fn synonyms_and_strings_read_back_as_written(synonym in "x[a-z]{2,9}( x[a-z]{2,9})?", text in PROSE) {
        let mut game = sources(&format!("ON ZAP: REPLY \"{}\"", text.replace('"', "\"\"")));
        game.words += &format!(", {synonym}");
        prop_assert_eq!(answer_in(&game, &synonym), text);
    }

    #[test]
    fn formulas_agree_with_checked_arithmetic((formula, value) in formula()) {
        prop_assert_eq!(run(&format!("PRINT {formula}")).parse().ok(), value);
    }

    #[test]
    fn any_script_plays_or_is_refused_and_its_saves_read_back(
        script in joined(&STATEMENTS, 8, "\n"),
        lines in vec(joined(&TYPED, 5, " "), 12),
    ) {
        let sources = sources(&format!("Store%(1)=10\nON *\n{script}"));
        let faults = check(&sources);
        match load(&sources) {
            Err(fault) => prop_assert!(faults.contains(&fault)),
            Ok(game) => {
                let mut play = start(&game);
                lines.iter().for_each(|line| _ = play.enter(line));
                let position = play.position();
                prop_assert_eq!(read_save(&game, &write_save(&game, &position)), Ok(position));
            }
        }
    }

    #[test]
    fn damage_to_any_file_is_refused_with_a_line_or_played(
        (file, place, cut) in (0..5usize, any::<usize>(), 0..12usize),
        junk in "[\\[\\]0-9\n\r\"()=:%$ LNé-]{0,6}|\\PC{0,3}",
    ) {
        let mut game = sources("CONST a=1\nON ZAP/TAKE * IN a\nIF HERE(2) THEN PRINT \"x\" ELSE Up%(a)=2");
        let Sources { title, rooms, objects, words, script } = &mut game;
        let text = [title, rooms, objects, words, script].into_iter().nth(file).unwrap();
        let place = place % text.len();
        text.replace_range(place..text.len().min(place + cut), &junk);
        prop_assert!(check(&game).iter().all(|fault| fault.line.is_some()));
        if load(&game).is_ok() {
            prop_assert!(!answer_in(&game, "take all|zap|n|s|d|u|i").is_empty());
        }
    }

    #[test]
    fn a_damaged_save_is_refused_or_playable(place in any::<usize>(), byte in select(&b"0179-\"[],e%$"[..])) {
        let game = load(&sources("Store%(1)=10 : Up%(1)=2 : Room$(1)=\"x\" : MOVE 1 TO 0")).unwrap();
        let mut play = start(&game);
        let mut bytes = write_save(&game, &play.position());
        let place = place % bytes.len();
        bytes[place] = byte;
        if let Ok(world) = read_save(&game, &bytes) {
            play.restore(&world);
            play.take_story();
            play.enter("u. drop all");
            prop_assert!(!play.take_story().is_empty());
        }
    }

    #[test]
    fn every_typed_line_gets_an_answer(line in joined(&TYPED, 8, " ")) {
        prop_assert!(!answer("", &line).is_empty());
    }
}
