//! The title page, menus, prompts, timers and tables.

use retropc::video::at;

use crate::game::{Game, attribute_at, steady_shows, tones};

const CLOCK_COLUMN: usize = 68;
const BRIGHT: u8 = 0x0B;

#[test]
fn the_title_page_credits_the_authors_and_any_key_leaves_it() {
    let title = Game::steady().run("").card.text();
    assert!(
        ["Meier", "Hitchcock", "F7", "F8", "F9", "Ctrl-Z"].iter().all(|word| title.contains(word))
    );
    assert!(Game::steady().run("q").card.text().contains("MAIN MENU"));
}

#[test]
fn letters_open_the_utilities_and_x_or_esc_leaves_them() {
    let titles = [
        ("r", "DICE"),
        ("e", "RANDOM"),
        ("T", "TREASURE UT"),
        ("g", "CURRENT"),
        ("s", "SCREEN UT"),
    ];
    for (key, title) in titles {
        steady_shows(key, &[title]);
        steady_shows(&format!("{key}xn{key}<Esc>n<Esc>"), &["MAIN MENU"]);
    }
}

#[test]
fn arrows_wrap_and_enter_selects() {
    steady_shows("<Up><Down><Down><Enter>", &["RANDOM ENCOUNTERS"]);
}

#[test]
fn help_stays_until_a_key() {
    steady_shows("r<F1>", &["FRP HELP SCREEN"]);
    steady_shows("r<F1>x", &["DICE UTILITY"]);
}

#[test]
fn the_default_data_has_the_settings_of_1989() {
    use retropc::programs::frp::{DEFAULTS, files::parameters::Parameters};
    let file = DEFAULTS.1.get_file("PARM.FRP").unwrap().contents();
    let settings = Parameters::parse(file).unwrap().settings;
    assert_eq!((settings.sound, settings.combat.sides, settings.timer_seconds), (true, 20, 60));
}

#[test]
fn the_border_shows_the_group_and_a_running_clock() {
    steady_shows("ew<Enter>p<Enter><F5><Down><Esc><Wait 61s>", &["2:ASHMOTH", "12:01:01"]);
}

#[test]
fn typing_replaces_a_default_unless_the_cursor_has_moved() {
    steady_shows("gt<Enter>", &["TIMER 60 SECS"]);
    steady_shows("gt7<Enter>", &["TIMER 7 SECS"]);
    steady_shows("gt<Left>7<Enter>", &["TIMER 70 SECS"]);
}

#[test]
fn junk_at_a_prompt_is_asked_for_again() {
    steady_shows("gtf7<Enter>", &["DEFAULT TIMER TIME: 60", "Try again: f7 is not a number"]);
    steady_shows("rrinf<Enter>", &["NUMBER OF PIPS", "Try again"]);
}

#[test]
fn help_and_tables_work_on_every_card() {
    for card in ["cga", "mda", "hercules"] {
        steady_shows(&format!("<Display {card}><F1>"), &["CUSTOM TABLES"]);
        steady_shows(&format!("<Display {card}><Alt-F10>"), &["OMENS"]);
    }
}

/// Whether the clock is highlighted, and how many tones have sounded.
fn timer_after(keys: &str) -> (bool, usize) {
    let capture = steady_shows(keys, &[]);
    (attribute_at(&capture, 0, CLOCK_COLUMN) == BRIGHT, tones(&capture).len())
}

#[test]
fn the_clock_is_highlighted_until_the_time_is_up() {
    assert_eq!(timer_after("<F2>10<Enter><Wait 9.9s>"), (true, 0));
    assert_eq!(timer_after("<F2>10<Enter><Wait 10.1s>"), (false, 1));
    assert_eq!(timer_after("<F2>10<Enter><Wait 5s><F3><Wait 59s>"), (true, 0));
    assert_eq!(timer_after("<F3><Wait 61s>"), (false, 1));
    assert_eq!(timer_after("<F3><F2>2<Enter><Wait 3s>"), (false, 1));
}

#[test]
fn a_paused_timer_keeps_its_time() {
    steady_shows("<F3><F4>", &["12:00:00 P"]);
    assert_eq!(timer_after("<F3><Wait 50s><F4><Wait 99s><F4><Wait 9s>"), (true, 0));
    assert_eq!(timer_after("<F3><Wait 50s><F4><Wait 99s><F4><Wait 11s>"), (false, 1));
}

#[test]
fn a_timer_runs_out_wherever_the_program_waits() {
    for place in ["rr", "<F1>", "<Alt-F2>", "<F5>g", "<F7>", "<F8>", "<F6>np", "<F6>d<Enter>", "i"]
    {
        assert_eq!(tones(&steady_shows(&format!("<F3>{place}<Wait 61s>"), &[])), [1175], "{place}");
    }
}

#[test]
fn a_hot_key_leaves_a_half_typed_answer_as_it_was() {
    let capture = steady_shows("esmire<F8>d6<Enter><Esc><Alt-F2><Esc><F7><Esc> ox", &["mire ox"]);
    assert_eq!(capture.card.visible_cursor(), Some(at(24, 64)));
}

#[test]
fn tables_turn_their_pages() {
    for (keys, text) in [
        ("<Alt-F10>", "OMENS"),
        ("<Alt-F9>", "MAIN MENU"),
        ("<Alt-F3>", "21. The Gilded Ladder │ │ │ ╘"),
        ("<Alt-F3>z", "22. The Gilded Anchor"),
        ("<Alt-F2>zzzz", "SHEET 3"),
        ("<Alt-F2><End><PgUp>", "SHEET 2"),
        ("<Alt-F2><End><Home>", "SHEET 1"),
        ("<Alt-F2><Right>99<Enter>", "SHEET 3"),
        ("<Alt-F2>z<Esc>", "MAIN MENU"),
    ] {
        steady_shows(keys, &[text]);
    }
}

#[test]
fn a_table_has_at_most_100_pages() {
    let game = Game::steady();
    let pages = |count| String::from_iter((1..=count).map(|page| format!("P\nPage {page}.\n")));
    game.write("TABLE.FRP", format!("F4\n{}", pages(100)));
    game.shows("<Alt-F4><End>", &["Page 100."]);
    game.write("TABLE.FRP", format!("F4\n{}", pages(101)));
    let fault = game.try_run("").unwrap_err().to_string();
    assert!(fault.ends_with("TABLE.FRP, line 203: table F4 has more than 100 pages"), "{fault}");
}

#[test]
fn table_text_may_start_with_p_or_f_and_stays_inside_the_frame() {
    let game = Game::steady();
    game.write("TABLE.FRP", format!("F1\nPotions\tcost\nFighter\nF11\n{}\n", "x".repeat(90)));
    let rows = game.shows("<Alt-F1>", &["Fighter", "F11"]).card.rows();
    assert!(rows[1].starts_with("│Potions cost") && rows[4].ends_with("x│"), "{rows:#?}");
}

#[test]
fn a_line_that_only_looks_like_a_marker_stays_in_its_table() {
    let game = Game::steady();
    let lines = ["F2 starts the timer", "P = poison", "F3 restarts", "F4: pause", "last"];
    game.write("TABLE.FRP", format!("F1\n{}\nP --- more\nnext\nF3\nthird\n", lines.join("\n")));
    assert!(!game.shows("<Alt-F1>", &lines).card.text().contains("next"));
    game.shows("<Alt-F2>", &["│P = poison"]);
    game.shows("<Alt-F3>", &["│third"]);
}

#[test]
fn the_log_lists_events_across_runs_and_scrolls() {
    let game = Game::steady();
    game.shows("<F7>", &["Nothing has happened yet"]);
    game.shows(&format!("ew2<Enter><F8>3d1{}", "<Enter>".repeat(30)), &[]);
    assert!(game.text("LOG.TXT").contains("ASHMOTH: met out of lair, hit points 7 7"));
    assert!(!game.shows("ea<F7>", &["3D1 = 3", "Day 3/ 28/ 101"]).card.text().contains("ASHMOTH"));
    game.shows("<F7><Home>", &["ASHMOTH: met"]);
}
