//! Encounters, names, the two editors, and advancing the day.

use retropc::programs::frp::rules::bestiary::MAX_MONSTERS;

use crate::game::{Game, SILENCE, steady_shows, tones};

/// Keys for the ten fields after the name, all left at their defaults.
const DEFAULTS: &str = "<Enter><Enter><Enter><Enter><Enter><Enter><Enter><Enter><Enter><Enter>";

#[test]
fn an_area_or_a_name_gives_a_monster_and_its_lair_status() {
    Game::on("quirky").shows("ev<Enter>", &["THE VERY LAST VAULT", "SHALE TWINS In Lair"]);
    steady_shows("e4<Enter>", &["INKWYRM In Lair"]);
    steady_shows("esMire Ox<Enter><Enter>", &["MIRE OX Out Of Lair"]);
    steady_shows("ew<Esc>", &["NO MONSTER LOADED"]);
}

#[test]
fn the_list_steps_and_spells() {
    for (keys, name) in [
        ("<Enter>", "ASHMOTH"),
        ("list<Enter><Up>", "ZINC HARRIER"),
        ("<Enter>g", "GLASS OWL"),
        ("<Enter>glo", "GLOOMCALF"),
        ("<Enter>king", "THISTLE KING"),
        ("<Enter>gt", "GLASS OWL"),
        ("<Enter>g<Wait 1s>t", "THISTLE KING"),
        ("<Enter>s<Down>", "SLATE RAM"),
    ] {
        steady_shows(&format!("es{keys}"), &[&format!("(↑↓): {name}")]);
    }
}

#[test]
fn near_names_are_offered_by_their_sound() {
    steady_shows("esash<Enter>", &["Pick: ASHMOTH ASHWING List Monsters"]);
    steady_shows("escelp mar<Enter>", &["Pick: KELP MARE List Monsters"]);
    steady_shows("esking<Enter>", &["Pick: THISTLE KING"]);
    steady_shows("escelp<Enter>", &["Pick: List Monsters"]);
}

#[test]
fn the_index_editor_saves_on_s_alone() {
    let game = Game::steady();
    game.shows("ee0<Up><Enter>mire ox<Enter>qne0<Up>", &["RECORD# 100 MONSTER INKWYRM"]);
    game.shows("ee0<Up><Enter>mire ox<Enter>qs", &["DATA SAVED"]);
    assert_eq!(game.line("INDEX0.FRP", 100), "22");
}

#[test]
fn indexes_follow_their_monsters_through_an_addition_and_a_new_name() {
    let game = Game::steady();
    let eight_fields = "<Enter>".repeat(8);
    game.shows(&format!("eoaaab<Enter>{eight_fields}250<Enter><Enter>"), &["IN LAIR 250"]);
    game.shows(&format!("eoaaab<Enter>{DEFAULTS}yq<Enter>xw"), &["1:ASHMOTH"]);
    assert_eq!(game.line("INDEX1.FRP", 1), " 2 ");
    game.shows(&format!("eomashmoth<Enter>zz top<Enter>{DEFAULTS}y"), &[]);
    game.shows("ew", &["1:ZZ TOP"]);
}

#[test]
fn entries_for_a_deleted_monster_point_at_the_first() {
    let game = Game::steady();
    game.shows("eodbarkling<Enter>y<Enter>", &[]);
    game.shows("ep", &["1:ASHMOTH"]);
    game.shows("e4", &["1:INKWYRM"]);
}

#[test]
fn a_name_cannot_be_given_twice() {
    steady_shows("eoamire ox<Enter>", &["already a monster named MIRE OX", "NAME OR Q"]);
    steady_shows("eomashmoth<Enter>mire ox<Enter>", &["already a monster named MIRE OX"]);
}

#[test]
fn the_file_holds_from_1_to_2978_monsters() {
    let game = Game::steady();
    let records = |count| String::from_iter((0..count).map(|number| format!("M{number:<98}")));
    game.write("MONSTERS.FRP", records(MAX_MONSTERS - 1));
    game.shows(&format!("eoalast<Enter>{DEFAULTS}y"), &["the monster file is full"]);
    assert_eq!(game.read("MONSTERS.FRP").len(), 2978 * 99);
    game.write("MONSTERS.FRP", records(MAX_MONSTERS + 1));
    assert!(game.try_run("").unwrap_err().to_string().ends_with("the limit is 2978"));
    game.write("MONSTERS.FRP", records(1));
    (0..10).for_each(|digit| game.write(&format!("INDEX{digit}.FRP"), "1\n".repeat(100)));
    game.shows("eodm0<Enter>y<Enter>", &["the last monster cannot be deleted"]);
}

/// Keys that set the date and then advance a day.
fn day_after(date: &str) -> String {
    format!("gd{date}<Enter>xyea")
}

#[test]
fn the_year_turns_to_a_tune() {
    assert_eq!(tones(&steady_shows(&day_after("2/30/101"), &["DATE: 3/ 1/ 101"])), SILENCE);
    let new_year = steady_shows(&day_after("12/30/101"), &["DATE: 1/ 1/ 102"]);
    assert_eq!(tones(&new_year), [523, 698, 659, 698, 880, 784, 698, 784]);
    assert_eq!(tones(&Game::on("quirky").shows("eaaa", &["DATE: 1/ 1/ 413"])), SILENCE);
}

#[test]
fn snow_melts_by_the_temperature() {
    for (month, left) in [(1, "20.0"), (2, "19.5"), (3, "18.0"), (4, "15.0"), (5, "5.0")] {
        let settings = format!("1,{month},1,0,0,0,0,0,7,11,0,0,0,1,60,2,1,28,10,5,0,20");
        Game::steady()
            .with_line("PARM.FRP", 2, &settings)
            .shows("ea", &[&format!("ACCUM: {left} IN.")]);
    }
}

#[test]
fn rain_slows_the_land_and_wind_drives_the_boats() {
    steady_shows("ea", &["FOOT SPD: 24/ 16/ 8", "MNTD SPD: 36/ 21/ 6", "BOAT SPD: 48/ 32/ 12"]);
    steady_shows(
        &day_after("4/1/101"),
        &["FOOT SPD: 12/ 8/ 4", "MNTD SPD: 18/ 11/ 3", "BOAT SPD: 24/ 16/ 6"],
    );
}

#[test]
fn falling_snow_slows_by_its_depth_down_to_a_floor() {
    let snowed_in = |inches: u32| {
        let settings = format!("1,12,1,0,0,0,0,0,7,11,0,0,0,1,60,2,1,28,10,5,0,{inches}");
        Game::steady().with_line("PARM.FRP", 2, &settings).with_line("PARM.FRP", 63, ".5,.25,4000")
    };
    snowed_in(1000).shows("ea", &["PRECIP: SNOW", "FOOT SPD: 18/ 12/ 6"]);
    snowed_in(9000).shows("ea", &["FOOT SPD: 6/ 4/ 2"]);
}

#[test]
fn a_moon_of_eight_days_shows_each_phase() {
    let game = Game::steady();
    game.shows("gm1<Enter>7<Enter>8<Enter>xy", &[]);
    let phases = "NEW MOON,CRESENT WAXING,FIRST QUARTER,GIBBOUS WAXING,FULL MOON,GIBBOUS WANING,LAST QUARTER,CRESENT WANING";
    phases.split(',').for_each(|phase| _ = game.shows("ea", &[phase]));
}

#[test]
fn undo_takes_back_a_day_with_its_weather_but_not_across_a_new_date() {
    steady_shows("eaaaa<Ctrl-Z>", &["DATE: 3/ 30/ 101", "PRECIP: DRY", "Undone: Day 4/ 1/ 101"]);
    steady_shows("eaxgd6/6/101<Enter>xye<Ctrl-Z>", &["DATE: 6/ 6/ 101", "Nothing to undo"]);
    steady_shows("eaxgs<F5><Ctrl-Z>exye", &["DATE: 3/ 27/ 101"]);
}

#[test]
fn saving_an_unchanged_index_writes_it_in_the_editors_spelling() {
    let game = Game::steady();
    game.write("INDEX1.FRP", " 2 \r\n".repeat(100));
    game.shows("ee1", &[]);
    assert_eq!(game.line("INDEX1.FRP", 1), " 2 ");
    game.shows("ee1qs", &["DATA SAVED"]);
    assert_eq!(game.line("INDEX1.FRP", 1), "2");
}
