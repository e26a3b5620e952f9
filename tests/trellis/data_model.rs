//! The original's variables, rule by rule.

use retropc::programs::trellis::load;

use crate::small_game::{DARK, answer, answer_in, run, said, sources, start};

const CAVE: &str = "Cave\nA damp cave.\nYou can see a blue key.\nExits: south.";

#[test]
fn stores_run_from_0_to_100_and_take_formulas() {
    assert_eq!(run("Store%(21)=50 : Store%(Store%(21)*2)=7 : PRINT Store%(100),Store%(0)"), "7 0");
    for bad in [-1, 101] {
        let fault = format!("Script, line 2: bad subscript: Store%({bad}) is outside 0 to 100");
        assert_eq!(run(&format!("PRINT Store%({bad})")), fault);
    }
}

#[test]
fn integers_are_signed_32_bit() {
    assert_eq!(run("PRINT -2147483648,2147483647"), "-2147483648 2147483647");
    for formula in ["2147483647+1", "-2147483648-1", "65536*32768", "-2147483648/-1"] {
        assert!(run(&format!("PRINT {formula}")).starts_with("Script, line 2: overflow"));
    }
    assert!(load(&sources("PRINT 2147483648")).is_err());
}

#[test]
fn a_room_is_light_when_its_third_line_has_l() {
    assert_eq!(run("PRINT Light%(1),Light%(2),Light%(3)"), "-1 0 -1");
}

#[test]
fn store_0_lets_the_player_see_in_the_dark() {
    assert_eq!(answer("Store%(0)=-1", "n"), CAVE);
}

#[test]
fn darkness_has_its_message_and_hides_the_rooms_objects() {
    for lines in ["n", "n|look", "n|take key", "n|x key", "n|take all"] {
        assert_eq!(answer("", lines), DARK, "{lines}");
    }
    assert_eq!(answer("", "take lamp|n|i"), "You have a brass lamp.");
    assert!(answer("", "n|s").starts_with("Hall"));
}

#[test]
fn the_load_may_equal_the_limit_and_not_pass_it() {
    assert_eq!(answer("", "take lamp|take key"), "Taken.");
    assert_eq!(answer("Store%(1)=9", "take lamp|take key|i"), "You have a brass lamp.");
}

#[test]
fn an_object_over_the_limit_is_never_taken() {
    assert_eq!(answer("", "take anvil"), "That is too heavy to lift.");
    assert_eq!(answer("Store%(2)=-50", "take anvil"), "That is too heavy to lift.");
    assert_eq!(answer_in(&sources(""), "take lamp"), "That is too heavy to lift.");
}

#[test]
fn store_2_is_the_load_and_scripts_may_change_it() {
    assert_eq!(answer("ON ZAP: REPLY Store%(2)", "take all|drop lamp|zap"), "6");
    assert_eq!(answer("Store%(2)=7", "take lamp|i"), "You have nothing.");
    assert_eq!(run("Location%(1)=0 : PRINT Store%(2) : MOVE KEY TO 0 : PRINT Store%(2)"), "0\n6");

    let mut laden = sources("ON ZAP: REPLY Store%(2)");
    laden.objects = laden.objects.replace("Room=1 Weight=4", "Carried Weight=4");
    assert_eq!(answer_in(&laden, "zap"), "4");
}

#[test]
fn store_3_is_the_room_and_setting_it_moves_the_player() {
    assert_eq!(answer("ON ZAP: REPLY Store%(3)", "d|zap"), "3");
    assert_eq!(run("Store%(3)=2 : Store%(3)=3 : PRINT \"Whoosh.\""), "Whoosh.\nPit\nNo way out.");
    assert!(run("Store%(3)=4").starts_with("Script, line 2: Store%(3) leads to room 4"));

    let game = load(&sources("Store%(3)=3")).unwrap();
    assert_eq!(said(&mut start(&game)), "Test\n\nAn introduction.\nPit\nNo way out.");
}

#[test]
fn reserved_and_free_stores_all_work() {
    assert_eq!(
        run("Store%(4)=1:Store%(20)=2:Store%(21)=3:PRINT Store%(4);Store%(20);Store%(21)"),
        "123"
    );
}

#[test]
fn objects_run_from_1_to_the_opening_count() {
    assert_eq!(run("PRINT Object$(1),Object$(2+3)"), "LAMP GHOST");
    assert!(run("PRINT Object$(0)").ends_with("Object$(0) is outside 1 to 5"));
    assert!(run("PRINT Weight%(6)").ends_with("Weight%(6) is outside 1 to 5"));
}

#[test]
fn an_objects_name_is_a_keyword() {
    assert_eq!(answer("", "x Lantern"), "It is dented.");
    assert_eq!(answer("Object$(1)=\"GHOST\"", "x ghost"), "It is dented.");

    let mut two_words = sources("");
    two_words.objects = two_words.objects.replace("] LAMP", "] OIL LAMP");
    assert_eq!(load(&two_words).unwrap_err().cause, "an object's name must be one word");
}

#[test]
fn list_follows_you_can_see_and_you_have() {
    assert!(answer("", "l").contains("You can see a brass lamp, a red key and an anvil."));
    assert_eq!(answer("List$(1)=\"a wreck\"", "take all|i"), "You have a wreck and a red key.");
    assert_eq!(answer("", "i"), "You have nothing.");
}

#[test]
fn examine_is_the_answer_to_examine() {
    assert_eq!(answer("Examine$(3)=Examine$(3)+\" Old.\"", "examine anvil"), "It is iron. Old.");
}

#[test]
fn location_is_hidden_carried_or_a_room() {
    let script = "ON ZAP: REPLY Location%(GHOST),Location%(LAMP),Location%(KEY)";
    assert_eq!(answer(script, "take all|d|drop key|zap"), "-1 0 3");
    assert_eq!(answer("", "take ghost"), "You can't see that here.");
    assert_eq!(answer("Location%(5)=0", "i"), "You have a ghost.");
}

#[test]
fn weight_feeds_the_carrying_check() {
    assert_eq!(answer("Weight%(ANVIL)=10", "take anvil"), "Taken.");
}

#[test]
fn a_room_is_described_on_entry_and_on_look() {
    for lines in ["d", "d|look"] {
        assert_eq!(answer("Room$(3)=\"Deep.\"", lines), "Pit\nDeep.");
    }
}

#[test]
fn light_can_change_and_other_values_are_allowed() {
    assert_eq!(answer("ON ZAP: Light%(2)=7 : DONE", "n|zap"), CAVE);
    assert_eq!(run("Light%(1)=0"), DARK);
}

#[test]
fn six_exits_each_lead_one_way() {
    for (array, typed) in
        ["North", "East", "South", "West", "Up", "Down"].iter().zip("neswud".chars())
    {
        let script = format!("Down%(1)=0 : {array}%(1)=3");
        assert_eq!(answer(&script, &typed.to_string()), "Pit\nNo way out.");
    }
    assert_eq!(answer("", "d|u"), "You can't go that way.");
}

#[test]
fn exit_0_is_none_so_scripts_make_doors() {
    let door = "ON ZAP: East%(1)=3-East%(1) : DONE";
    assert_eq!(answer(door, "zap|e"), "Pit\nNo way out.");
    assert_eq!(answer(door, "zap|zap|e"), "You can't go that way.");
}
