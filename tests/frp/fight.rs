//! F5.

use retropc::capture::Capture;

use crate::game::{Game, attribute_at, steady_shows, tones};

/// Three monsters of 12 hit points, with attacks of 1, 1 and 3.
const BARKLINGS: &str = "<F5>gbarkling<Enter>3<Enter>";
const FIRST_ROLLS: usize = 8;

#[track_caller]
fn barklings(keys: &str, texts: &[&str]) -> Capture {
    steady_shows(&format!("{BARKLINGS}{keys}"), texts)
}

fn numbers(capture: &Capture, row: usize) -> Vec<i32> {
    let cells: String = capture.card.rows()[row].chars().skip(14).collect();
    cells.split_whitespace().filter_map(|cell| cell.parse().ok()).collect()
}

#[test]
fn a_group_shows_its_statistics_and_its_round() {
    let statistics = "D1*2/3D1 3 5 12 HP M 6 G/Keen";
    let texts = [statistics, "Hit Points 12 12 12", "Dmg/3D1 3 3 3", "PIM 8", "ROUNDS: 2"];
    let rolls = numbers(&barklings("ahh", &texts), FIRST_ROLLS);
    assert!(rolls.len() == 3 && rolls.iter().all(|roll| (1..=20).contains(roll)), "{rolls:?}");
}

#[test]
fn there_are_ten_groups_of_fifteen_and_dropping_a_live_one_is_said() {
    steady_shows("ew99<Enter><F5>", &["13 14 15 ║"]);
    let more = |count| format!("ep<Enter>{}", "w<Enter>".repeat(count));
    steady_shows(&format!("{}<F5><Down>", more(9)), &["10:BARKLING"]);
    steady_shows(&more(10), &["BARKLING, was dropped alive"]);
    steady_shows(&format!("{}<F5><Down>", more(10)), &["10:ASHMOTH"]);
    steady_shows(&format!("{}<Ctrl-Z><F5><Down>", more(10)), &["10:BARKLING"]);
}

#[test]
fn reset_rolls_new_members_and_zeroes_the_round() {
    barklings("ahd<Enter>k<Enter><Esc>er2<Enter>", &["Hit Points 12 12 ║", "ROUNDS: 0"]);
}

/// After initiative-tracker 111.
#[test]
fn modify_changes_the_group_and_not_the_file() {
    let game = Game::steady();
    let changes = "mold one<Enter>2<Enter>9 HP<Enter>5<Enter>1<Enter><Enter>r<Enter>ah";
    game.shows(&format!("{BARKLINGS}{changes}"), &["1:OLD ONE", "Hit Points 9", "Dmg/5D8"]);
    assert_eq!(game.read("MONSTERS.FRP"), Game::steady().read("MONSTERS.FRP"));
}

#[test]
fn exit_returns_to_the_screen_before() {
    for exit in ["e", "<Esc>", "<Left><Enter>", "<F1><F6>e"] {
        steady_shows(&format!("tg<F5>{exit}"), &["GEM VALUE IN GOLD 75"]);
        steady_shows(&format!("tg<F5>{exit}x"), &["MAIN MENU"]);
    }
}

#[test]
fn damage_kill_and_restore() {
    let wounds = "ad<Enter>20<Enter><Left><Enter>k<Enter>";
    barklings(&format!("{wounds}<Esc>h"), &["Hit Points -8 12 0", "Dmg/3D1 3 ║"]);
    barklings(&format!("{wounds}<Enter>r<Enter>"), &["Hit Points -8 12 12"]);
    barklings("ad<Enter>five<Enter>", &["Hit Points 12 12 12", "type a number, K or R"]);
}

#[test]
fn falling_below_1_rings_the_bell_once() {
    let bells = |keys| tones(&barklings(keys, &[])).len();
    assert_eq!(bells("ad<Enter>11<Enter>"), 0);
    assert_eq!(bells("ad<Enter>12<Enter><Wait 1s><Enter>1<Enter>"), 1);
}

#[test]
fn special_rolls_are_highlighted_and_read_out_in_turn() {
    let round = "<F5>gjackdaw lord<Enter>5<Enter>ah";
    let rolled = Game::on("quirky").shows(round, &[]);
    let mut steps = String::from("f");
    for (member, row) in (0..5).flat_map(|member| [8, 11, 14].map(|row| (member, row))) {
        let (roll, column) = (numbers(&rolled, row)[member], 17 + 4 * member);
        assert_eq!(attribute_at(&rolled, row, column) == 0x4F, roll == 1 || roll == 4);
        if roll == 1 || roll == 4 {
            let text = if roll == 1 { "BOOTLACE SNAPS" } else { "Helm rings" };
            let shown = Game::on("quirky").shows(&format!("{round}{steps}"), &[text]);
            assert_eq!(shown.card.rows()[row - 1].chars().nth(column), Some('↓'));
            steps.push(' ');
        }
    }
    assert!(steps.len() > 2);
    Game::on("quirky").shows(&format!("{round}{steps}"), &["FUM/CRIT"]);
}

#[test]
fn modifiers_go_on_the_roll_and_on_the_damage() {
    let capture = barklings("am100<Enter>4<Enter>h", &["Hit/Dam 100/4", "Dmg/3D1+4 7 7 7"]);
    assert!(numbers(&capture, FIRST_ROLLS).iter().all(|&roll| roll > 100));
}

#[test]
fn the_wounded_regenerate_after_the_delay_and_the_killed_do_not() {
    let wounds = "ad<Enter>14<Enter><Right><Enter>k<Enter><Esc>r2<Enter>5<Enter>";
    for (rounds, points) in [("hh", "-2 0 12"), ("hhh", "3 0 12"), ("hhhhh", "12 0 12")] {
        barklings(
            &format!("{wounds}{rounds}"),
            &[&format!("Hit Points {points}"), "Time/Rate 2/5"],
        );
    }
    barklings(
        &format!("{wounds}d<Right><Enter>r<Enter><Enter>9<Enter><Esc>hhh"),
        &["Points 3 8 12"],
    );
}

#[test]
fn rolls_show_as_the_armor_class_hit_with_a_d20_only() {
    let round = "<F5>gbarkling<Enter>15<Enter>am5<Enter><Enter>h";
    let rolls = numbers(&steady_shows(round, &[]), FIRST_ROLLS);
    let hit = rolls.iter().map(|roll| 16 - roll - if *roll >= 20 { 5 } else { 0 });
    assert_eq!(
        numbers(&steady_shows(&format!("{round}a"), &["AC Hit 1"]), FIRST_ROLLS),
        Vec::from_iter(hit)
    );
    assert_eq!(numbers(&steady_shows(&format!("{round}aa"), &[]), FIRST_ROLLS), rolls);
    Game::on("quirky").shows("<F5>gkiln cat<Enter><Enter>aha", &["Atk Roll 1"]);
}

#[test]
fn nine_attacks_scroll_by_three() {
    steady_shows("<F5>gnettle swarm<Enter><Enter>ah<Up>", &["Atk Roll 7", "Atk Roll 9"]);
}

#[test]
fn variable_hit_dice_are_asked_for() {
    let hit_points = numbers(&steady_shows("<F5>gfenlurk<Enter><Enter>100<Enter>", &[]), 6);
    assert!((100..=800).contains(&hit_points[0]));
}

#[test]
fn every_record_of_the_quirky_file_can_fight() {
    let game = Game::on("quirky");
    let each = (0..44).map(|down| {
        format!("g <Enter>{}<Enter>1<Enter><Enter><Esc><Esc><F5>ahe", "<Down>".repeat(down))
    });
    game.shows(&format!("<F5>{}", String::from_iter(each)), &[]);
    assert_eq!(game.text("LOG.TXT").matches(": round 1").count(), 44);
}

#[test]
fn undo_steps_back_through_damage_a_kill_a_round_and_the_group() {
    let play = "ahd<Enter>k<Enter><Right><Enter>5<Enter>";
    for (steps, texts) in [
        (1, ["Hit Points 0 12 12", "Undone: BARKLING: #2 takes 5"]),
        (2, ["Hit Points 12 12 12", "Dmg/3D1 3 3 3"]),
        (3, ["Atk Roll 1 0 0 0", "round 1"]),
        (4, ["NO MONSTER LOADED", "met in lair"]),
        (5, ["Nothing to undo", "HITS"]),
    ] {
        barklings(&format!("{play}{}", "<Ctrl-Z>".repeat(steps)), &texts);
    }
}

#[test]
fn a_highlighted_roll_can_be_read_out_after_its_monster_has_died() {
    let certain_specials = "gc1000<Enter>f1000<Enter>a<Left><Enter>xy";
    let round = "<F5>gbarkling<Enter>15<Enter>ah";
    let kill_all = "<Enter>k<Enter><Right>".repeat(15);
    let bottom_row = |keys: &str| {
        steady_shows(&format!("{certain_specials}{round}{keys}f"), &["↓"]).card.rows()[24].clone()
    };
    assert!(!bottom_row("").contains("FUM/CRIT"));
    assert_eq!(bottom_row(&format!("d{kill_all}<Esc>")), bottom_row(""));
}

#[test]
fn the_number_of_monsters_may_be_dice_and_a_limit_is_remarked_on() {
    let met = |typed: &str, texts| {
        steady_shows(&format!("<F5>gashmoth<Enter>{typed}<Enter><Wait 1s>"), texts)
    };
    met("2d1+1", &["Hit Points 7 7 7 ║", "2D1+1 = 3."]);
    met("20", &["14 15 ║", "this has 15, not 20"]);
    met("12d1*2", &["= 24. A group has 1 to 15"]);
    met("x", &["Try again", "NUMBER OF MONSTERS"]);
}

#[test]
fn typed_hit_dice_are_understood_whole() {
    steady_shows("<F5>gfenlurk<Enter><Enter>4d1 and 2<Enter>", &["Try again", "INPUT HIT DICE"]);
}
