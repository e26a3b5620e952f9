//! Reading files as people have them, naming their faults, and writing them back.

use std::fs;

use proptest::collection::vec;
use proptest::prelude::{ProptestConfig, any, prop_assert_eq, proptest};
use retropc::capture::Runner;
use retropc::programs::frp::files::evening::Evening;
use retropc::programs::frp::files::parameters::Parameters;
use retropc::programs::frp::files::{monsters, results, treasure};
use retropc::programs::frp::rules::calendar::{Date, Moon};
use retropc::programs::frp::rules::fight::Group;
use retropc::programs::frp::rules::monster::{Field, Monster};
use retropc::programs::frp::rules::statistics::Points;
use retropc::programs::frp::rules::treasure::TreasureType;
use retropc::storage::{Folder, encode_dos};

use crate::game::{Game, cases, tones};

const TEXT_FILES: [&str; 6] =
    ["PARM.FRP", "INDEX1.FRP", "TREAS.FRP", "CRITICAL.FRP", "FUMBLE.FRP", "TABLE.FRP"];

fn original(name: &str) -> Vec<u8> {
    fs::read(cases().join("data/quirky").join(name)).unwrap()
}

#[track_caller]
fn assert_fault(game: &Game, ending: &str) {
    let fault = game.try_run(" ").unwrap_err().to_string();
    assert!(fault.ends_with(ending), "{fault}");
}

#[test]
fn a_folder_opens_in_any_letter_case_and_is_saved_in_it() {
    let game = Game::steady();
    for name in TEXT_FILES.into_iter().chain(["MONSTERS.FRP"]) {
        fs::rename(game.path(name), game.path(&name.to_lowercase())).unwrap();
    }
    game.shows("ew<Enter>a", &["ASHMOTH"]);
    assert!(game.line("parm.frp", 2).starts_with("28,3,101"));
}

#[test]
fn a_missing_file_is_named_with_a_tone_and_can_be_tried_again() {
    let game = Game::on("quirky");
    fs::remove_file(game.path("INDEX7.FRP")).unwrap();
    assert_fault(&game, "INDEX7.FRP: the file is missing");
    let run = |keys: &str, mend: bool| {
        let folder = Folder::at(game.path(""));
        let program = async |pc: retropc::pc::Pc| {
            let mut running = std::pin::pin!(retropc::programs::frp::run(pc, folder));
            std::future::poll_fn(|context| {
                let progress = running.as_mut().poll(context).map(|_| Ok(()));
                mend.then(|| game.write("INDEX7.FRP", original("INDEX7.FRP")));
                progress
            })
            .await
        };
        Runner::new().run(program, &keys.parse().unwrap()).unwrap()
    };
    let refused = run("", false);
    assert!(refused.card.text().contains("INDEX7.FRP: the file is missing"));
    assert_eq!(tones(&refused), [1762]);
    assert!(run("r ", true).card.text().contains("MAIN MENU"));
}

#[test]
fn a_damaged_file_is_named_with_its_line() {
    let settings = |year| format!("1,1,{year},0,0,0,0,0,7,11,0,0,0,1,60,8,1,28,10,5,0,0");
    for (name, number, line, cause) in [
        ("PARM.FRP", 2, "1,2,3", "2: expected 22 values, but found 3"),
        ("PARM.FRP", 2, &settings(1), "2: \"8\" is not a whole number from 1 to 7"),
        (
            "PARM.FRP",
            2,
            &settings(32768),
            "2: \"32768\" is not a whole number from -32768 to 32767",
        ),
        ("PARM.FRP", 30, "0,0,0,0,0,0,0,0,0,5", "30: \"5\" is not a whole number from 0 to 4"),
        ("PARM.FRP", 13, "", "14: expected 2 values, but found 1"),
        ("PARM.FRP", 63, ".5,x,1", "63: \"x\" is not a number from 0 up"),
        ("INDEX3.FRP", 7, "41", "7: \"41\" is not a whole number from 1 to 40"),
        ("TREAS.FRP", 26, "", "26: the file ends before treasure type 26 of 26"),
        ("CRITICAL.FRP", 50, "\x1A", "50: the file ends before result 50 of 100"),
    ] {
        assert_fault(
            &Game::steady().with_line(name, number, line),
            &format!("{name}, line {cause}"),
        );
    }
}

/// After FILE.7: the records of version 1.0 have another length.
#[test]
fn a_partial_monster_record_is_refused() {
    let game = Game::steady();
    game.write("MONSTERS.FRP", &game.read("MONSTERS.FRP")[..3900]);
    assert_fault(&game, "MONSTERS.FRP: record 40 has only 39 of its 99 bytes");
}

#[test]
fn zeros_rebuild_a_lost_treasure_type() {
    let game = Game::steady().with_line("TREAS.FRP", 1, &format!("{}L", "0,".repeat(21)));
    game.shows("tr1<Enter>ya<Enter><F7>", &["Treasure A: nothing"]);
}

#[test]
fn a_line_is_one_result_with_or_without_quotes() {
    let lines = "Arm hit, drop shield\n\"Trip, fall\"\n".repeat(50);
    assert_eq!(
        results::parse("", lines.as_bytes()).unwrap()[98..],
        ["Arm hit, drop shield", "Trip, fall"]
    );
}

#[test]
fn files_from_modern_editors_play_like_the_originals() {
    let keys = " ew<Enter>a<F5>ah<Esc>extr<Enter>ya<Enter><F7>";
    let expected = Game::steady().run(keys).card.text();
    let changes: [fn(String) -> String; 6] = [
        |text| text.replace("\r\n", "\r"),
        |text| text.replace("\r\n", "\n"),
        |text| format!("\u{FEFF}{text}"),
        |text| text.replace("\r\n", "\r\n\r\n") + "\x1Ajunk",
        |text| text.replace('"', ""),
        |text| text.replace(',', ";").replace("\r\n", ";;\r\n"),
    ];
    for change in changes {
        let game = Game::steady();
        TEXT_FILES.into_iter().for_each(|name| game.write(name, change(game.text(name))));
        assert_eq!(game.run(keys).card.text(), expected);
    }
}

#[test]
fn comments_survive_a_save() {
    let game = Game::steady()
        .with_line("PARM.FRP", 1, "Mine, with é\nand a second line")
        .with_line("PARM.FRP", 55, "");
    let before = game.text("PARM.FRP");
    game.shows("ea", &[]);
    let expected = before.replace("27,3,101", "28,3,101").replace("28,10,5,0,0", "28,10,6,1,0");
    assert_eq!(game.text("PARM.FRP"), expected);
}

#[test]
fn a_file_in_utf_8_stays_so() {
    let game = Game::steady();
    game.write(
        "PARM.FRP",
        format!("Café  \n{}", game.text("PARM.FRP").split_once('\n').unwrap().1),
    );
    game.after("ea");
    assert!(game.read("PARM.FRP").starts_with("Café  \r\n28,3".as_bytes()));
}

#[test]
fn a_record_holds_every_character_that_can_be_typed() {
    for letter in (1..=254).map(retropc::video::char_of_glyph) {
        let (text, mut monster) = (format!("{letter}."), Monster::default());
        monster.set(Field::Damage, &text);
        assert_eq!(monsters::parse(&monster.0).unwrap()[0].get(Field::Damage), text);
    }
}

#[test]
fn the_quirky_files_are_written_back_byte_for_byte() {
    let [parameters, types] = ["PARM.FRP", "TREAS.FRP"].map(original);
    assert_eq!(encode_dos(&Parameters::parse(&parameters).unwrap().text(), b""), parameters);
    assert_eq!(encode_dos(&treasure::text(&treasure::parse(&types).unwrap()), b""), types);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn settings_come_back(days in -999_999..999_999, moon in 8..3700, twentieths in 0..999_u32) {
        let mut parameters = Parameters::parse(&original("PARM.FRP")).unwrap();
        let calendar = &mut parameters.settings.calendar;
        calendar.date = Date::new(1, 1, 0).after(days);
        calendar.moons[1] = Moon::in_phase(moon % 8, moon);
        calendar.snow = f64::from(twentieths) / 20.0;
        prop_assert_eq!(calendar.moons[1].phase() as i32, moon % 8);
        prop_assert_eq!(Parameters::parse(parameters.text().as_bytes()).unwrap().settings, parameters.settings);
    }

    #[test]
    fn treasure_comes_back(chances in any::<[i8; 8]>(), codes in vec("([1-9]?[dD][1-9]( ?[*x×] ?1,000)?(-1)?)? ?", 13), in_lair: bool) {
        let one = TreasureType { chances: chances.map(i32::from), amounts: codes.try_into().unwrap(), in_lair };
        let types = std::array::from_fn(|_| one.clone());
        prop_assert_eq!(treasure::parse(treasure::text(&types).as_bytes()), Ok(types));
    }

    #[test]
    fn any_records_are_sorted_whole_and_their_indexes_follow(bytes in vec(any::<u8>(), 99 * 40)) {
        let game = Game::steady();
        game.write("MONSTERS.FRP", bytes);
        let folder = retropc::storage::DataHome::throwaway().open("frp").unwrap();
        let before = monsters::load(&Folder::at(game.path(""))).unwrap();
        monsters::save(&folder, &mut before.clone()).unwrap();
        let after = monsters::load(&folder).unwrap();
        let mut sorted = before.monsters().to_vec();
        sorted.sort_by_key(|monster| monster.0);
        prop_assert_eq!(after.monsters(), sorted);
        let [old, new] = [before, after].map(|all| all.indexes().map(|index| all.monsters()[index[0]]));
        prop_assert_eq!(old, new);
    }

    #[test]
    fn a_fight_comes_back(record in vec(any::<u8>(), 99), count in 1..=15_usize, seed: u64) {
        let random = &mut rand::SeedableRng::seed_from_u64(seed);
        let mut group = Group::new(Monster(record.try_into().unwrap()), random);
        group.muster(count, &Points::default(), random);
        let mut evening = Evening::default();
        evening.fight.add(group);
        prop_assert_eq!(Evening::parse(&evening.to_bytes()), Ok(evening));
    }
}
