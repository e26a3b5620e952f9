//! MONSTERS.FRP and INDEX0.FRP to INDEX9.FRP.

pub mod lore;

use super::lines::{Lines, decode, try_array};
use super::read;
use crate::programs::frp::rules::bestiary::{Bestiary, Index, MAX_MONSTERS};
use crate::programs::frp::rules::lore::Lore;
use crate::programs::frp::rules::monster::{Monster, RECORD_LENGTH};
use crate::storage::{Diagnostic, Folder};

pub const FILE: &str = "MONSTERS.FRP";

/// The name of an index's file.
pub fn index_file(digit: usize) -> String {
    format!("INDEX{digit}.FRP")
}

/// Reads and checks all eleven files.
pub fn load(folder: &Folder) -> Result<Bestiary, Diagnostic> {
    let monsters = parse(&read(folder, FILE)?)?;
    let indexes =
        try_array(|digit| parse_index(digit, &read(folder, &index_file(digit))?, monsters.len()))?;
    Ok(Bestiary::new(monsters, indexes))
}

/// Sorts the bestiary, and writes all eleven files or none.
pub fn save(folder: &Folder, bestiary: &mut Bestiary) -> Result<(), Diagnostic> {
    folder.write_all(&sorted_files(bestiary))
}

/// As [`save`], with the lore in the same transaction.
pub fn save_with_lore(
    folder: &Folder,
    bestiary: &mut Bestiary,
    lore: &Lore,
) -> Result<(), Diagnostic> {
    let mut files = sorted_files(bestiary);
    files.extend(lore::to_write(folder, lore).map(|bytes| (lore::FILE.into(), bytes)));
    folder.write_all(&files)
}

fn sorted_files(bestiary: &mut Bestiary) -> Vec<(String, Vec<u8>)> {
    bestiary.sort();
    let mut records = Vec::with_capacity(bestiary.monsters().len() * RECORD_LENGTH);
    bestiary.monsters().iter().for_each(|monster| records.extend(monster.0));
    let indexes = bestiary.indexes().iter().enumerate();
    let indexes = indexes.map(|(digit, index)| (index_file(digit), index_bytes(index, " ")));
    indexes.chain([(FILE.into(), records)]).collect()
}

/// Writes one index.
pub fn save_index(folder: &Folder, digit: usize, bestiary: &Bestiary) -> Result<(), Diagnostic> {
    folder.write(&index_file(digit), &index_bytes(&bestiary.indexes()[digit], ""))
}

/// Reads the records of MONSTERS.FRP, in any order and whatever their fields hold.
pub fn parse(bytes: &[u8]) -> Result<Vec<Monster>, Diagnostic> {
    let (records, rest) = bytes.as_chunks::<RECORD_LENGTH>();
    // Editors and DOS's COPY leave line ends and end marks.
    let cause = if rest.iter().any(|byte| !b"\r\n\x1A".contains(byte)) {
        format!("record {} has only {} of its {RECORD_LENGTH} bytes", records.len() + 1, rest.len())
    } else if records.is_empty() {
        "it holds no monsters".into()
    } else if records.len() > MAX_MONSTERS {
        format!("it holds {} monsters, and the limit is {MAX_MONSTERS}", records.len())
    } else {
        return Ok(records.iter().copied().map(Monster).collect());
    };
    Err(Diagnostic::new(FILE, cause))
}

/// Reads an index into a file of `monster_count` records.
pub fn parse_index(digit: usize, bytes: &[u8], monster_count: usize) -> Result<Index, Diagnostic> {
    Lines::new(&index_file(digit), &decode(bytes)).each("entry", |line| {
        let [record] = line.integers(1..=monster_count as i32)?;
        Ok(record as usize - 1)
    })
}

/// The 1989 program pads the numbers after a sort, and not in its index editor.
fn index_bytes(index: &Index, padding: &str) -> Vec<u8> {
    let lines = index.iter().map(|position| format!("{padding}{}{padding}\r\n", position + 1));
    lines.collect::<String>().into()
}
