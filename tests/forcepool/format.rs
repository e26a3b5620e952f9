//! Each rule of the file format.

use std::path::Path;

use retropc::programs::forcepool::files::{parse, scenario};
use retropc::programs::forcepool::rules::{CounterSet, Entry, Factors, Nation, Pool, Turn};

use crate::{SAMPLE, pool};

fn units(pool: &Pool, stage: usize) -> Vec<String> {
    pool.stages[stage]
        .builds
        .iter()
        .map(|build| format!("{}x {}", build.count, build.unit))
        .collect()
}

fn findings(text: &str) -> Vec<String> {
    let findings = parse(text.as_bytes()).map_or_else(|errors| errors, |read| read.review());
    findings
        .iter()
        .map(|finding| format!("{} {}: {}", finding.line.unwrap(), finding.severity, finding.cause))
        .collect()
}

#[test]
fn the_extension_and_folder_name_the_scenario() {
    let named = ["a/X.39", "CAMPAIGN/X.39", "campaign/X.42", "X.44", "X.txt"]
        .map(|path| scenario(Path::new(path)).unwrap_or("none"));
    assert_eq!(named, ["1939 scenario", "Campaign game", "1942 scenario", "1944 scenario", "none"]);
}

#[test]
fn comments_and_blank_lines_are_skipped() {
    let pool = pool("# 1 1\n\n  # 2 2\n5\t5 # Germany\n1 0 0\n0 0 0\n0\n,,\n1, 8 3-3 Inf\x1A9 9");
    assert_eq!((pool.nation.name(), units(&pool, 0)), ("Germany", vec!["8x 3-3 Infantry".into()]));
}

#[test]
fn the_first_record_is_the_nation_and_counter_set() {
    let pool = pool("7 8\n0 0 0\n0 0 0\n0\n");
    assert_eq!((pool.nation.name(), pool.counters.name()), ("Belgium", "Grey Axis minor"));
}

#[test]
fn two_records_give_the_initial_and_allowable_totals() {
    let pool = pool(SAMPLE);
    assert_eq!(pool.stages[0].declared, Factors { air: 15, naval: 54 });
    assert_eq!(pool.stages[1].declared, Factors { air: 20, naval: 72 });
    assert_eq!(pool.counted(), Vec::from_iter(pool.stages.iter().map(|stage| stage.declared)));
}

#[test]
fn each_later_set_has_one_header() {
    let sample = pool(SAMPLE);
    let sets = sample.later_sets().map(|(turn, set)| (turn, set.declared.air, set.declared.naval));
    assert_eq!(Vec::from_iter(sets), [(Turn(8), 25, 72), (Turn(14), 28, 81)]);
    assert_eq!(pool("1 1\n1 0 0\n0 0 0\n0\n1 1\n").later_sets().count(), 0);
}

#[test]
fn the_unit_lines_come_after_all_the_headers() {
    let pool = pool("1 1\n1 0 0\n1 0 0\n2\n4 1 0 0\n5 2 0 0\n1 9\n2 8\n3 7\n4 6\n8 5\n");
    assert_eq!(units(&pool, 0), ["9x 2-3 Infantry"]);
    assert_eq!(units(&pool, 1), ["8x 1-0 Replacement"]);
    assert_eq!(units(&pool, 2), ["7x 3-5 Armor"]);
    assert_eq!(units(&pool, 3), ["6x 1-4 Air", "5x 9 Naval"]);
    assert_eq!(pool.stages[3].entry, Entry::Later(Turn(5)));
}

#[test]
fn the_unexplained_last_line_survives_an_edit() {
    let mut document = parse(b"1 1\n1 0 0\n0 0 0\n0\n1 9 # army\n 3\n\x1A\xFF").unwrap();
    assert_eq!(document.review(), []);
    document.pool.edit(|stages| stages[0].builds.clear());
    assert_eq!(document.to_bytes(), b"1 1\n0 0 0\n0 0 0\n0\n# army\n 3\n\x1A\xFF");
}

#[test]
fn there_are_43_nations_under_old_and_new_spellings() {
    assert_eq!(Nation::all().count(), 43);
    let typed =
        ["ocean", "USSR", "Netherlands", "Sweeden", "luxemburg", "Leb-Syr", "Holland", "42"];
    let numbers = typed.map(|name| Nation::named(name).unwrap().number());
    assert_eq!(numbers, [0, 4, 13, 18, 21, 33, 36, 42]);
    assert_eq!(
        findings("43 1\n0 0 0\n0 0 0\n0"),
        ["1 error: the nation \"43\" is not a whole number from 0 to 42"]
    );
}

#[test]
fn there_are_8_counter_sets() {
    assert_eq!(Vec::from_iter((0..10).filter_map(CounterSet::numbered)).len(), 8);
    assert_eq!(
        findings("1 0"),
        ["1 error: the counter set \"0\" is not a whole number from 1 to 8"]
    );
}

#[test]
fn unit_types_depend_on_the_counter_set() {
    let tables = CounterSet::all()
        .map(|set| Vec::from_iter(set.units().map(|unit| unit.to_string())).join(", "));
    assert_eq!(Vec::from_iter(tables), Vec::from_iter(include_str!("units.txt").lines()));
    assert_eq!(units(&pool("5 1\n1 0 0\n0 0 0\n0\n3 1"), 0), ["1x 3-5 Armor"]);
}

#[test]
fn a_year_has_four_turns() {
    let named = [0, 2, 5, 27].map(|turn| Turn(turn).to_string());
    assert_eq!(named, ["Spring 1939", "Fall 1939", "Summer 1940", "Winter 1945"]);
}

#[test]
fn every_error_is_named_with_its_line() {
    assert_eq!(
        findings("1 1\n5 x 0\n0 0 0\n0\n14 1\n1 -2\n3\n1 1 000\n"),
        [
            "2 error: the air factors \"x\" is not a whole number from 0 to 99999",
            "5 error: the unit type \"14\" is not a whole number from 1 to 13",
            "6 error: the count \"-2\" is not a whole number from 0 to 999",
            "7 error: too few numbers; this line should give the unit type, the count",
            "8 error: too many numbers; this line should give the unit type, the count",
            "8 error: the file ends where it should give the unit type, the count",
        ]
    );
}

#[test]
fn odd_but_legal_pools_get_warnings_and_notes() {
    assert_eq!(
        findings("17 7\n3 1 0\n0 0 0\n2\n9 0 0 0\n8 0 0 0\n1 1\n5 1\n5 2\n6 1\n"),
        [
            "2 note: 1 air factors are declared, 0 counted",
            "6 warning: the set for Spring 1941 comes after the one for Summer 1941",
            "7 warning: 2-3 Infantry (Turkey) is not a counter of Spain",
            "9 warning: 2-3 Infantry (Spain) is listed twice in the same builds",
            "10 warning: this line is left over; a count in the header may be too low",
        ]
    );
    let owner = |first: &str| findings(&format!("{first}\n0 0 0\n0 0 0\n0\n")).concat();
    assert_eq!(owner("42 7"), "1 warning: Nobody is not a country, and should have no force pool");
    assert_eq!(owner("6 5"), "1 warning: Italy has German counters rather than Italian");
    assert_eq!(["40 1", "10 8", "7 7", "15 7"].map(owner).concat(), "");
}
