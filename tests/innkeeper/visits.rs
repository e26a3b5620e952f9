//! Visits recorded from the 1979 listing, with its faults mended.

use serde::Deserialize;

use crate::page;
use crate::support::Sandbox;

#[derive(Deserialize)]
struct Visit {
    name: String,
    rolls: Vec<f64>,
    inputs: Vec<String>,
    character_name: Option<String>,
    character_file: Option<String>,
    transcript: String,
    summary: Vec<String>,
    record: Record,
}

/// The two blocks of memory, by the listing's names for them.
#[derive(Deserialize)]
struct Record {
    ka: Vec<u8>,
    kb: Vec<u8>,
}

/// What is said between the title page and the last key, without its white space.
fn dialogue(text: &str) -> String {
    let squeezed: String = text.split_whitespace().collect();
    squeezed[squeezed.find("THUSQUOTH").unwrap()..squeezed.find("WHENTHOUART").unwrap()].into()
}

fn replay(visit: &Visit, columns: &str, spell: fn(&str) -> String) {
    let (inn, name) = (Sandbox::default(), &visit.name);
    if let (Some(name), Some(text)) = (&visit.character_name, &visit.character_file) {
        inn.write(&format!("{name}.CHR"), text);
    }
    inn.write("rolls", visit.rolls.iter().map(|it| format!("{it}\n")).collect::<String>());
    let options = format!("--rolls ~/rolls --columns {columns}");
    let capture = inn.try_visit(&options, &spell(&(visit.inputs.join("|") + "|"))).unwrap();

    assert_eq!(dialogue(&capture.printed), dialogue(&visit.transcript), "{name}");
    assert_eq!(page(&capture)[..19], visit.summary[..19], "{name}");
    let Record { ka, kb } = &visit.record;
    let saved = inn.numbers(&format!("{}.CHR", str::from_utf8(&kb[1..12]).unwrap().trim()));
    assert_eq!(saved[..36], Vec::from_iter(ka.iter().rev().copied()), "{name}");
    assert_eq!(saved[37..], *kb, "{name}");
}

fn visits() -> impl Iterator<Item = Visit> {
    let lines = include_str!("../cases/innkeeper/visits.jsonl").lines();
    lines.map(|line| serde_json::from_str(line).unwrap())
}

#[test]
fn every_visit_goes_as_recorded() {
    visits().for_each(|visit| replay(&visit, "80", str::to_owned));
}

#[test]
fn lower_case_in_forty_columns_goes_the_same() {
    visits().step_by(3).for_each(|visit| replay(&visit, "40", str::to_lowercase));
}
