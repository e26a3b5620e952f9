//! Game parameters and screen colours.

use std::collections::BTreeSet;

use retropc::capture::Capture;
use retropc::video::{Border, Color, Raster};

use crate::game::{Game, attribute_at, steady_shows};

#[test]
fn the_moons_and_the_snow_move_with_the_date() {
    let game = Game::on("quirky");
    game.shows("gd1/4/413<Enter>xye", &["ACCUM: 4.5 IN.", "MOON 1 - CRESENT WANING"]);
    game.shows("gd12/28/412<Enter>", &["MOON 1 PHASE 3", "MOON 2 PHASE 7"]);
    game.shows("gd13/31/5<Enter>", &["DATE 12/ 30/ 5"]);
    game.shows("gdsoon<Enter>", &["type month/day/year"]);
    steady_shows("gd12/30/32767<Enter>xyea", &["DATE: 1/ 1/ 32767"]);
}

#[test]
fn settings_are_held_to_their_ranges() {
    for (keys, text) in [
        ("c2000<Enter>", "CRIT. PROBLTY 1000:1000"),
        ("p-1<Enter>", "DAMAGE PROBLTY 0:1000"),
        ("f7<Enter>", "FUMB PROBLTY 7:1000"),
        ("e40<Enter>6<Enter>", "PROBLTY 40:1000"),
        ("e40<Enter>6<Enter>", "ENCNTRS 6"),
        ("e40<Enter><Esc>", "PROBLTY 40:1000"),
        ("e4<Esc>6<Enter>", "PROBLTY 1000:1000"),
        ("s", "SOUND OFF"),
        ("t99999<Enter>", "9999 SECS"),
        ("a<Left><Enter>", "COMBAT DIE D4"),
        (
            "m9<Enter>2<Enter>9<Enter>7<Enter>1<Enter>8<Enter>0<Enter>3700<Enter>",
            "PHASE 7 ║ ║ MOON 1 PERIOD 8 DAYS",
        ),
        (
            "m9<Enter>2<Enter>9<Enter>7<Enter>1<Enter>8<Enter>0<Enter>3700<Enter>",
            "MOON 2 PERIOD 3700",
        ),
    ] {
        steady_shows(&format!("g{keys}"), &[text]);
    }
}

#[test]
fn refusing_to_save_discards_that_visit_alone() {
    let game = Game::steady();
    game.shows("eaxgd9/9/109<Enter>sxng", &["DATE 3/ 28/ 101", "SOUND ON"]);
    game.shows("g", &["DATE 3/ 28/ 101", "SOUND ON"]);
}

#[test]
fn colors_are_set_refused_and_restored() {
    let (game, edits) =
        (Game::steady(), "sf14<Enter>b9<Enter>h12<Enter>i2<Enter>o99<Enter>15<Enter>x");
    let look = |keys: &str| {
        let capture = game.shows(keys, &["MAIN MENU"]);
        (attribute_at(&capture, 2, 35), attribute_at(&capture, 7, 33), capture.card.border())
    };
    let (plain, bright) = ((0x07, 0x0B, Color::Black), (0x1E, 0x2C, Color::White));
    assert_eq!(look(&format!("{edits}n")), plain);
    assert_eq!(look(&format!("{edits}y")), bright);
    assert_eq!(look(""), bright);
    assert_eq!(look("sdxy"), plain);
}

#[test]
fn a_monochrome_card_refuses_and_is_never_black() {
    let capture = Game::on("black").shows("<Display hercules>s", &["YOU CANNOT CHANGE"]);
    assert_eq!(attribute_at(&capture, 2, 35), 0x07);
}

fn dots(capture: &Capture) -> Vec<u8> {
    let mut raster = Raster::indexed(Border::Shown);
    raster.draw(&capture.card.frame(0));
    raster.dots().into()
}

fn colors_of_the_dots(capture: &Capture) -> BTreeSet<u8> {
    dots(capture).into_iter().collect()
}

#[test]
fn space_s_d_typed_blind_brings_a_black_screen_back() {
    let game = Game::on("black");
    assert!(colors_of_the_dots(&game.run("")).len() > 1, "the title page can be read");
    assert_eq!(colors_of_the_dots(&game.run(" <Wait 2s>")), BTreeSet::from([0]));
    assert!(dots(&game.run(" sd")) == dots(&Game::steady().run(" s")), "as if never black");
    assert_eq!(colors_of_the_dots(&game.run(" ")), BTreeSet::from([0, 7, 11]));
}

#[test]
fn the_title_page_says_how_to_recover_only_when_the_colors_hide_the_text() {
    let says_how = |data, keys| Game::on(data).run(keys).card.text().contains("To recover");
    assert!(says_how("black", "") && !says_how("steady", "") && !says_how("quirky", ""));
}
