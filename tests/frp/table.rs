//! F9: the page, hit points, turns and conditions.

use retropc::programs::frp::rules::character::Number;

use crate::game::{Game, cases, steady_shows, tones};

/// Three barklings of 12 hit points and two peat hounds of 9, with the bar on the first hound.
pub const AMBUSH: &str = "<F9>gbarkling<Enter>3<Enter>gpeat hound<Enter>2<Enter>";
/// Round 1, in the order PEAT HOUND, BRAM, BARKLING, ORLA, ILSABET, PIM.
const ORDER: &str = "s20<Enter><End>s10<Enter><End><Up>s2<Enter><End>s1<Enter>\
    <End><Up>s3<Enter><End>s15<Enter>i";

fn in_round_one(keys: &str, texts: &[&str]) -> String {
    steady_shows(&format!("{AMBUSH}{ORDER}{keys}"), texts).card.text()
}

fn orlas_hit_points(game: &Game) -> i64 {
    game.characters()[0].get(Number::HIT_POINTS)
}

#[test]
fn one_page_has_everyone_in_the_order_of_their_initiative() {
    let screen = in_round_one(
        "",
        &[
            "ROUND 1: PEAT HOUND'S TURN",
            "► 20 PEAT HOUND 1 9/9 ■■■■■ 6",
            "15 BRAM TUSSOCK 14/17 ■■■■· 7",
        ],
    );
    let lines = screen.lines().skip(2).take(9);
    let initials = String::from_iter(lines.flat_map(|line| line.chars().skip(8).take(2)));
    assert_eq!(initials, "PEPEBRBABABAORILPI");
}

#[test]
fn it_opens_wherever_the_log_does_and_leaves_the_screen_as_it_was() {
    for place in ["", "rr12", "<F5>", "<F5>gbark", "<F6>", "<F6>npabc", "c<Enter>", "tv", "eo"] {
        steady_shows(&format!("{place}<F9>"), &["THE TABLE"]);
        let [before, after] =
            ["", "<F9><F7><Esc><F9>"].map(|keys| Game::steady().after(&format!("{place}{keys}")));
        assert_eq!(before, after, "{place}");
    }
    let game = Game::steady();
    let files = game.files();
    game.after("<F9><Down>e<F1> <Esc>");
    assert!(game.files() == files);
}

#[test]
fn more_than_fit_are_scrolled_to_and_namesakes_are_lettered() {
    let horde = format!("<F9>{}", "gashmoth<Enter>15<Enter>".repeat(10));
    steady_shows(&format!("{horde}<End>"), &["ASHMOTH J15 7/7", "▲"]);
    steady_shows(&format!("{horde}<Home>"), &["ORLA VENN 49/54", "ASHMOTH A12 7/7", "▼"]);
    steady_shows(&format!("{horde}s99<Enter><End>i"), &["► 99 ASHMOTH J1 ", "ASHMOTH J15"]);
}

#[test]
fn wounds_are_typed_rolled_repeated_and_healed_no_further_than_full() {
    for (keys, text) in [
        ("4<Enter>", "PEAT HOUND 1 5/9"),
        ("3d1+1<Enter><Down>w<Enter>", "PEAT HOUND 2 5/9"),
        ("12<Enter>", "PEAT HOUND 1 -3/9 DEAD"),
        ("kh2<Enter>", "PEAT HOUND 1 2/9"),
        ("4<Enter>h50<Enter>", "hit points 5 to 9"),
        ("<Home>h50<Enter>", "ORLA VENN 54/54"),
        ("<Home>999<Enter>", "ORLA VENN -20/54 DOWN"),
        ("<Home>kr", "hit points 0 to 54"),
        ("4x<Enter>", "Try again"),
        ("w-4<Enter>", "Try again"),
        ("4<Enter><Esc><F5>", "Hit Points 5 9"),
    ] {
        steady_shows(&format!("{AMBUSH}{keys}"), &[text]);
    }
    assert!(!tones(&steady_shows(&format!("{AMBUSH}k"), &[])).is_empty());
}

#[test]
fn a_characters_wounds_are_in_its_record_and_are_undone_there() {
    let game = Game::steady();
    game.shows(
        "<F9>9<Enter>5<Enter><Esc><Ctrl-Z><F7>",
        &["ORLA VENN takes 9, hit points 49 to 40"],
    );
    assert_eq!(orlas_hit_points(&game), 40);
    game.shows(&format!("{AMBUSH}e<Enter>"), &["ORLA VENN 40/54"]);
}

#[test]
fn the_turn_passes_over_those_who_are_down_and_into_the_next_round() {
    in_round_one(" ", &["ROUND 1: BRAM TUSSOCK'S TURN", "√ 20 PEAT HOUND 1"]);
    in_round_one("<Right>k ", &["ROUND 1: BARKLING'S TURN"]);
    in_round_one("      ", &["ROUND 2: PEAT HOUND'S TURN"]);
    in_round_one("k<Down>k      ", &["ROUND 2: BRAM TUSSOCK'S TURN"]);
    in_round_one("      <Ctrl-Z>", &["ROUND 1: PIM'S TURN"]);
    steady_shows("<F9>k<Down>k<Down>k<Down>k     ", &["ROUND 2"]);
}

#[test]
fn newcomers_roll_alone_and_take_nobodys_turn() {
    let late = "     gashmoth<Enter>1<Enter>";
    in_round_one(late, &["ROUND 1: PIM'S TURN", "- ASHMOTH 7/7"]);
    let screen = in_round_one(&format!("{late}i"), &["ROUND 1: PIM'S TURN", "Initiative: ASHMOTH"]);
    assert!(screen.contains("20 PEAT HOUND 1") && !screen.contains("- ASHMOTH"), "{screen}");
    let log = in_round_one("i<F7>", &[]);
    let rolls = &log[log.rfind("Initiative:").unwrap()..];
    assert!(["PIM", "BARKLING", "ORLA"].iter().all(|name| rolls.contains(name)), "{log}");
}

#[test]
fn a_condition_lasts_for_its_bearers_next_turns() {
    let held = "<Right>cheld 2<Enter>";
    in_round_one(held, &["BRAM TUSSOCK 14/17 ■■■■· 7 HELD 2"]);
    in_round_one(&format!("{held}  "), &["7 HELD 1"]);
    in_round_one(&format!("{held}{:7}", ""), &["ROUND 2: BRAM", "7 HELD 1"]);
    in_round_one(&format!("{held}{:8}", ""), &["HELD ends for BRAM TUSSOCK. Round 2", "■■■■· 7 ║"]);
    in_round_one("chasted 1<Enter> ", &["6 HASTED 1"]);
    in_round_one(&format!("chasted 1<Enter>{:7}", ""), &["HASTED ends for PEAT HOUND 1."]);
}

#[test]
fn conditions_are_replaced_taken_off_and_limited() {
    let two = "<F9>cblind<Enter>cheld 2<Enter>cheld 5<Enter>";
    steady_shows(two, &["8 BLIND, HELD 5"]);
    steady_shows(&format!("{two}xb"), &["8 HELD 5"]);
    steady_shows(&format!("{two}xbxx"), &["ORLA VENN has no condition"]);
    let nine = String::from_iter(('a'..='i').map(|name| format!("cill{name}<Enter>")));
    steady_shows(&format!("<F9>{nine}"), &["are the limit", "ILLG, ILLH ║"]);
}

#[test]
fn conditions_stay_with_their_character_when_records_move() {
    let game = Game::steady();
    game.after("<F9><End>cblind<Enter><Esc>cdy");
    let screen = game.shows("<F9>", &["PIM 38/115 ■···· 8 BLIND"]).card.text();
    assert!(!screen.contains("BRAM"), "{screen}");
}

#[test]
fn attacks_are_rolled_as_under_f5_and_shown_until_the_turn_ends() {
    in_round_one("a", &[":4", "for 4", "Party's AC: ORLA VENN 8, BRAM TUSSOCK 7"]);
    in_round_one("a<Esc><F5>", &["Dmg/2D1+2 4 4", "ROUNDS: 1"]);
    assert!(!in_round_one("a ", &[]).contains(":4"));
}

#[test]
fn the_fight_is_back_in_mid_round_after_the_window_closes() {
    let game = Game::steady();
    let before = game.after(&format!("{AMBUSH}{ORDER}3<Enter> cheld 2<Enter>6<Enter> <Home>"));
    assert!(game.run("").card.text().contains("Round 1 of your fight is waiting under F9"));
    assert_eq!(game.after("<F9><Home>"), before);
}

#[test]
fn an_evening_of_version_1_opens_whole() {
    let game = Game::steady();
    let member = |hit_points| {
        format!(
            r#"{{"hit_points":{hit_points},"full_hit_points":7,"killed":false,"rounds_wounded":0,"strikes":[]}}"#
        )
    };
    let records = std::fs::read(cases().join("data/steady/MONSTERS.FRP")).unwrap();
    let group = format!(
        r#"{{"monster":"{}","in_lair":false,"members":[{},{}],"surprise":[6,5],"round":4,"hit_modifier":2,
        "damage_modifier":0,"regeneration":{{"delay":0,"rate":0}},"damage_rolled":[],"roll_to_hit_zero":15}}"#,
        String::from_utf8_lossy(&records[..99]),
        member(0),
        member(3),
    );
    let fight = format!(r#"{{"groups":[{group}],"current":0}}"#);
    let contents = format!(r#"{{"fight":{fight},"day":null,"shows_armor_class":false}}"#);
    game.write("EVENING.JSON", format!(r#"{{"version":1,"contents":{contents}}}"#));
    game.shows("<F5>", &["Hit Points 0 3", "Hit/Dam 2/0", "Supr 6/5", "ROUNDS: 4"]);
    game.shows("<F9>", &["ASHMOTH 1 0/7 DEAD", "ASHMOTH 2 3/7"]);
}

#[test]
fn under_a_question_the_groups_cannot_be_changed_but_the_visits_own_steps_are_undone() {
    let asked = "<F5>gbarkling<Enter>3<Enter>ad<End><Enter><F9>";
    steady_shows(&format!("{asked}g"), &["Not from here"]);
    let undone = format!("{asked}<End>k<Ctrl-Z><Ctrl-Z>");
    steady_shows(&undone, &["Not from here", "BARKLING 3 12/12"]);
    steady_shows(&format!("{undone}<Esc>5<Enter>"), &["Hit Points 12 12 7"]);
    steady_shows("<F5>gbarkling<Enter>3<Enter>am<F9><End>k<Esc><Esc>", &["Hit Points 12 12 0"]);
}

#[test]
fn an_open_character_sheet_does_not_take_back_the_tables_wounds() {
    let orlas_sheet = "c<Down><Down><Enter>";
    for keys in ["<Up><Right><F9>9<Enter><Esc><Ctrl-Z>", "<Up><Enter><F9>9<Enter><Esc>7<Enter>"] {
        let game = Game::steady();
        game.shows(&format!("{orlas_sheet}{keys}"), &["ORLA VENN"]);
        assert_eq!(orlas_hit_points(&game), 40, "{keys}");
    }
}

#[test]
fn lore_is_typed_shown_saved_and_undone() {
    let game = Game::steady();
    let typed = format!("{AMBUSH}<Enter>2d4<Enter>7<Enter>Fears fire.");
    steady_shows(&format!("{typed}<Esc><Ctrl-Z>"), &["Morale - Appearing -"]);
    game.after(&typed);
    game.shows("<F9><End>", &["Morale 7 Appearing 2d4", "Fears fire."]);
    game.shows("<F9>gpeat hound<Enter>", &["Number appearing: 2d4"]);
}

#[test]
fn editing_notes_keeps_the_other_paragraphs_as_they_were() {
    let (game, long) = (Game::steady(), "Rusałka  sings by night. ".repeat(20));
    let lore = format!(r#"{{"PEAT HOUND":{{"morale":"{long}","notes":"Old.\n{long}"}}}}"#);
    game.write("LORE.FRP", format!(r#"{{"version":1,"contents":{lore}}}"#));
    game.after(&format!("{AMBUSH}<Enter><Left><Tab><Tab>Very <Esc>"));
    let saved = game.text("LORE.FRP");
    assert!(saved.contains(&lore.replace("Old", "Very Old")), "{saved}");
}
