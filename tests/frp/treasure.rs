//! The treasure utility.

use crate::support::{Game, steady_shows};

/// TRE.1, TRE.5.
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

/// TRE.2, TRE.3, TRE.4, TRE.8, TRE.9.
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
fn tre_10_a_minus_leaves_at_least_1() {
    steady_shows("teacdD1-5<Enter>xxyr1<Enter>ya<Enter>", &["COPPER 1 "]);
}

/// TRE.13, TRE.14.
#[test]
fn gems_and_jewels_are_valued_in_the_fourth_coin() {
    Game::on("quirky").shows("tg", &["GEM VALUE IN MARKS 1234"]);
    Game::on("quirky").shows("tj", &["JEWEL VALUE IN MARKS 30000"]);
}

#[test]
fn tre_15_the_view_runs_from_a_to_z() {
    steady_shows(&format!("tv{}", " ".repeat(25)), &["TREASURE TYPE Z"]);
    steady_shows(&format!("tv{}", " ".repeat(26)), &["TREASURE UTILITY"]);
}

#[test]
fn tre_16_edits_are_kept_only_on_y() {
    let (game, edits) = (Game::steady(), "teanbcp500<Enter>d2x<Enter>2d6<Enter>xlix");
    let before = game.line("TREAS.FRP", 2);
    game.shows(&format!("{edits}nv "), &["TYPE B MUST BE IN LAIR"]);
    assert_eq!(game.line("TREAS.FRP", 2), before);
    game.shows(&format!("{edits}y"), &[]);
    let after = before.replacen('0', "100", 1).replace("D1*50", "2D6").replace("\"L\"", "\"I\"");
    assert_eq!(game.line("TREAS.FRP", 2), after);
}

#[test]
fn enter_keeps_a_code_that_could_not_be_typed() {
    let code = "2d1 in a locked iron chest";
    let line = format!("100,0,0,0,0,0,0,0,\"{code}\"{},\"L\"", ",\"0\"".repeat(12));
    let game = Game::steady().with_line("TREAS.FRP", 1, &line);
    game.shows("teacd<Enter>xxy", &["TREASURE UTILITY"]);
    assert_eq!(game.line("TREAS.FRP", 1), line);
}
