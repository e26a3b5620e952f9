//! How the bot fares in our levels. `--nocapture` shows the figures.

use std::fs;
use std::rc::Rc;

use retropc::programs::innkeeper::files::parse_level;
use retropc::programs::innkeeper::rules::dungeon::{Level, Outcome};

use super::bot::{Bot, Temper};
use crate::support::{Sandbox, assert_shows};

const SEEDS: u64 = 1000;
const MOST_TRIPS: u32 = 60;
const SCRIPT: &str = "tests/screens/innkeeper-dungeon/ending.keys";

pub fn our_levels() -> [Rc<Level>; 4] {
    ["cellars", "cloister", "crypts", "hive"].map(|name| {
        let (level, findings) =
            parse_level(name, &fs::read(format!("data/apshai/{name}.lvl")).unwrap());
        assert_eq!(findings, []);
        Rc::new(level.unwrap())
    })
}

/// How many new characters walk out of their first trip.
fn survivors(depth: usize, temper: Temper) -> usize {
    let level = &our_levels()[depth - 1];
    let outcomes = (0..SEEDS).map(|seed| Bot::new(seed).make_trip(level, temper).trip.outcome);
    let count = outcomes.filter(|outcome| !matches!(outcome, Some(Outcome::Slain(_)))).count();
    println!("{count} of {SEEDS} come back from level {depth}");
    count
}

#[test]
fn a_careful_beginner_comes_back_at_least_four_times_in_five() {
    assert!(survivors(1, Temper::Careful) >= 800);
}

#[test]
fn a_beginner_who_rushes_the_last_level_seldom_comes_back() {
    assert!(survivors(4, Temper::Rash) <= 50);
}

fn assert_won_in_ten_to_twenty_trips(seeds: u64) {
    let levels = our_levels();
    let trips_to_win = |seed| {
        let mut bot = Bot::new(seed);
        bot.play_game(&levels, MOST_TRIPS).then_some(bot.ledger.trips)
    };
    let mut trips = Vec::from_iter((0..seeds).filter_map(trips_to_win));
    trips.sort_unstable();
    let [tenth, median, ninth] = [1, 5, 9].map(|tenths| trips[trips.len() * tenths / 10]);
    println!("{} of {seeds} win; trips: median {median}, deciles {tenth} and {ninth}", trips.len());
    assert!((10..=20).contains(&median) && 4 * trips.len() as u64 >= 3 * seeds);
}

#[test]
fn most_games_are_won_in_ten_to_twenty_trips() {
    assert_won_in_ten_to_twenty_trips(50);
}

#[test]
#[ignore = "takes a minute"]
fn so_are_most_of_a_thousand() {
    assert_won_in_ten_to_twenty_trips(SEEDS);
}

/// After a change to a level, `RETROPC_ACCEPT=1` has the bot write the script again.
#[test]
fn one_script_plays_from_a_new_character_to_the_ending() {
    if std::env::var_os("RETROPC_ACCEPT").is_some() {
        let levels = our_levels();
        let script = (0..).find_map(|seed| {
            let mut bot = Bot::new(seed);
            bot.play_game(&levels, 20).then(|| format!("<Seed {seed}>{}\n", bot.keys))
        });
        fs::write(SCRIPT, script.unwrap().replace('|', "<Enter>").replace(" \n", "<Space>\n"))
            .unwrap();
    }
    let keys = fs::read_to_string(SCRIPT).unwrap();
    assert_shows(&Sandbox::default().screen("innkeeper", &keys), "WYSTAN HAS WON");
}
