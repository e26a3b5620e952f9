//! The treasure utility.

use retropc::programs::frp::rules::treasure::parse_types;

use crate::game::{Game, steady_shows};

#[test]
fn the_defaults_are_those_of_the_monster_on_show() {
    let roll = "r<Enter>y<Enter>";
    steady_shows(
        &format!("escinderjack<Enter>4<Enter>xt{roll}"),
        &["TYPES:CK*3", "SILVER 48", "MAPS 4"],
    );
    steady_shows(
        &format!("tr1<Enter>ya<Enter><F5>gashmoth<Enter>2<Enter>e{roll}"),
        &["TYPES:J", "COPPER 6"],
    );
}

#[test]
fn types_add_up_and_creatures_multiply_only_individual_ones() {
    let totals = ["COPPER 4009", "SILVER 684", "ELECTRUM 132", "GOLD 1010", "PLATINUM 24"];
    for types in ["a*2jk*7", "A * 2, j k*7"] {
        steady_shows(&format!("tr3<Enter>y{types}<Enter>"), &totals);
    }
    steady_shows("tr3<Enter>naj<Enter>", &["COPPER 9", "SILVER 0"]);
    steady_shows("tr3<Enter>ya*100<Enter>", &["a multiplier is at most 99"]);
}

#[test]
fn words_for_nothing_are_not_types() {
    for word in ["None", "nil", "n/a"] {
        steady_shows(&format!("tr3<Enter>y{word}<Enter><F7>"), &[": nothing"]);
    }
}

#[test]
fn a_minus_leaves_at_least_1() {
    steady_shows("teacdD1-5<Enter>xxyr1<Enter>ya<Enter>", &["COPPER 1 "]);
}

#[test]
fn gems_and_jewels_are_valued_in_the_fourth_coin() {
    Game::on("quirky").shows("tg", &["GEM VALUE IN MARKS 1234"]);
    Game::on("quirky").shows("tj", &["JEWEL VALUE IN MARKS 30000"]);
}

#[test]
fn the_view_runs_from_a_to_z() {
    steady_shows(&format!("tv{}", " ".repeat(25)), &["TREASURE TYPE Z"]);
    steady_shows(&format!("tv{}", " ".repeat(26)), &["TREASURE UTILITY"]);
}

#[test]
fn edits_are_kept_only_on_y() {
    let (game, edits) = (Game::steady(), "teanbcp500<Enter>d2x<Enter>2d6<Enter>xlix");
    let before = game.line("TREAS.FRP", 2);
    game.shows(&format!("{edits}nv "), &["TYPE B MUST BE IN LAIR"]);
    assert_eq!(game.line("TREAS.FRP", 2), before);
    game.shows(&format!("{edits}y"), &[]);
    let after = before.replacen('0', "500", 1).replace("D1*50", "2d6").replace("\"L\"", "\"I\"");
    assert_eq!(game.line("TREAS.FRP", 2), after);
}

fn with_copper(code: &str) -> Game {
    let line = format!("100,0,0,0,0,0,0,0,\"{code}\"{},\"L\"", ",\"0\"".repeat(12));
    Game::steady().with_line("TREAS.FRP", 1, &line)
}

#[test]
fn a_code_is_rolled_whole_or_named_with_its_line() {
    for code in ["2D1x1000", "2d1 × 1,000", "2D1*1,000", "2,000"] {
        with_copper(code).shows("tr1<Enter>ya<Enter>", &["COPPER 2000"]);
    }
    for code in ["2d1 in a chest", "2D1*1.5", "2,00", "2k", "1/2"] {
        let fault = with_copper(code).try_run(" ").unwrap_err().to_string();
        assert!(fault.contains(&format!("TREAS.FRP, line 1: the amount \"{code}\"")), "{fault}");
    }
}

#[test]
fn a_number_among_the_types_is_a_multiplier_or_is_refused() {
    assert_eq!(parse_types("bx2, X*3x"), Ok(vec![(1, 2), (23, 3), (23, 1)]));
    assert!(["A*1,000", "A*2.5", "2A", "A 2"].iter().all(|text| parse_types(text).is_err()));
}
