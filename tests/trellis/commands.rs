//! What players type.

use retropc::programs::trellis::load;

use crate::small_game::{answer, said, sources, start};

#[test]
fn sentences_become_keywords() {
    for (typed, keywords) in [
        ("Pick up the brass lantern!", "TAKE LAMP "),
        ("pick the oil burner up", "TAKE LAMP "),
        ("turn lamp on", "LIGHT LAMP "),
        ("put the lamp on my anvil", "PUT LAMP ANVIL"),
        ("look at key", "EXAMINE KEY "),
        ("look under anvil", "SEARCH ANVIL "),
        ("go to the north", "NORTH  "),
        ("climb down", "DOWN  "),
        ("in", "ENTER  "),
        ("i", "INVENTORY  "),
        ("i take the key", "TAKE KEY "),
        ("turn anvil to 42", "TURN ANVIL 42"),
        ("say \"sesame\"", "SAY SESAME "),
        ("ask anvil about weather", "TALK ANVIL WEATHER"),
        ("x lamp|zap it", "ZAP LAMP "),
        ("?", "HELP  "),
    ] {
        assert_eq!(answer("ON *: REPLY Verb$,Noun$,Second$", typed), keywords, "{typed}");
    }
}

#[test]
fn commands_get_their_answers() {
    for (typed, expected) in [
        ("take lamp and key then i", "Taken.\nTaken.\nYou have a brass lamp and a red key."),
        ("take all but anvil", "a brass lamp: Taken.\na red key: Taken."),
        ("take all|drop all except key", "a brass lamp: Dropped."),
        ("take", "What do you want to take?"),
        ("take|lamp", "Taken."),
        ("take lamp|g", "You already have that."),
        ("drop lamp", "You don't have that."),
        ("frob. take lamp", "I don't know the word \"frob\". Begin with a verb, or type HELP."),
        ("put banana in lamp", "I don't know the word \"banana\"."),
        ("x floor", "You won't need the word \"floor\" in this game."),
        ("d|back", "Say which way: north, east, south, west, up or down."),
        ("z|frob|help|take|score", "This game keeps no score. You have taken 1 turn."),
    ] {
        assert_eq!(answer("", typed), expected, "{typed}");
    }
}

#[test]
fn back_and_out_find_the_way() {
    for typed in ["n|go back", "n|back", "n|go back south", "n|leave"] {
        assert!(answer("", typed).starts_with("Hall"), "{typed}");
    }
}

#[test]
fn a_shared_name_means_the_carried_object_but_take_means_the_other() {
    assert_eq!(answer("Location%(4)=1", "x key"), "It is red.");
    assert_eq!(answer("Location%(4)=0", "x key"), "It is blue.");
    assert_eq!(answer("Location%(4)=0", "take key|i"), "You have a red key and a blue key.");
}

#[test]
fn take_all_asks_the_script_about_each_object() {
    let printed = answer("ON TAKE KEY: REPLY \"Hot!\"", "take all but anvil");
    assert_eq!(printed, "a brass lamp: Taken.\na red key: Hot!");
}

#[test]
fn undo_takes_back_one_line_at_a_time_even_the_last() {
    let game = load(&sources("Store%(1)=10\nON ZAP: Room$(1)=\"Ash.\" : END")).unwrap();
    let mut play = start(&game);
    let mut positions = Vec::new();
    for line in ["take all", "n. s", "drop key", "zap"] {
        positions.push(play.position());
        play.enter(line);
    }
    while let Some(position) = positions.pop() {
        play.enter("undo");
        assert_eq!((play.position(), play.ending()), (position, None));
    }
    play.take_story();
    play.enter("undo");
    assert_eq!(said(&mut play), "There is nothing to undo.");
}
