//! Replays what the 1989 program showed and wrote for the same keys and data.

use std::collections::BTreeMap;
use std::fs;

use rayon::iter::{IntoParallelRefIterator, ParallelIterator};
use retropc::video::{Area, Cell, Position, at};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::game::{Game, cases};

#[derive(Deserialize)]
struct Screen {
    name: String,
    data: String,
    adapter: String,
    keys: String,
    rows: Vec<String>,
    attrs: Vec<String>,
    /// Row, first column and last column of what the clock or a roll decides.
    mask: Vec<[usize; 3]>,
    cursor: Option<[usize; 2]>,
}

#[derive(Deserialize)]
struct Save {
    name: String,
    data: String,
    keys: String,
    /// In base 64.
    files: BTreeMap<String, String>,
}

fn read_cases<T: DeserializeOwned>(file: &str) -> Vec<T> {
    let text = fs::read_to_string(cases().join(file)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

impl Screen {
    fn difference(&self) -> Option<String> {
        let card =
            Game::on(&self.data).run(&format!("<Display {}>{}", self.adapter, self.keys)).card;
        let is_masked = |Position { row, column }| {
            self.mask
                .iter()
                .any(|&[masked, first, last]| masked == row && (first..=last).contains(&column))
        };
        let rows: Vec<Vec<char>> = self.rows.iter().map(|row| row.chars().collect()).collect();
        let differs = |&position: &Position| {
            let cell: Cell = card.cell(position).unwrap();
            let Position { row, column } = position;
            let character = rows[row][column];
            let attribute = u8::from_str_radix(&self.attrs[row][2 * column..][..2], 16).unwrap();
            self.visible(character, attribute)
                != self.visible(cell.character(), cell.attribute.bits())
        };
        let wrong = Area::SCREEN.positions().filter(|&position| !is_masked(position)).find(differs);
        let cursor = self.cursor.map(|[row, column]| at(row, column));
        match wrong {
            Some(Position { row, column }) => Some(format!(
                "{}, row {row}, column {column}\n  want {}\n  got  {}",
                self.name,
                self.rows[row],
                card.rows()[row]
            )),
            None => (card.visible_cursor() != cursor).then(|| format!("{}: the cursor", self.name)),
        }
    }

    /// Of a blank, only the background and the underline can be seen.
    fn visible(&self, character: char, attribute: u8) -> (char, u8) {
        match (character, self.adapter.as_str()) {
            (' ', "cga") => (' ', attribute & 0x70),
            (' ', _) => {
                (' ', u8::from(attribute & 0x77 == 0x70) << 1 | u8::from(attribute & 7 == 1))
            }
            _ => (character, attribute),
        }
    }
}

impl Save {
    fn difference(&self) -> Option<String> {
        let game = Game::on(&self.data);
        let mut wanted = game.files();
        game.run(&self.keys);
        wanted.extend(self.files.iter().map(|(name, text)| (name.clone(), from_base_64(text))));
        let wrong = wanted
            .iter()
            .find(|&(name, bytes)| fs::read(game.path(name)).ok().as_ref() != Some(bytes));
        wrong.map(|(name, _)| format!("{}: {name}", self.name))
    }
}

fn from_base_64(text: &str) -> Vec<u8> {
    const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let digits: Vec<_> = text.chars().filter_map(|digit| DIGITS.find(digit)).collect();
    let bytes = digits.chunks(4).flat_map(|group| {
        let bits = group.iter().zip([18, 12, 6, 0]).map(|(&digit, shift)| (digit as u32) << shift);
        bits.sum::<u32>().to_be_bytes()[1..group.len()].to_vec()
    });
    bytes.collect()
}

#[track_caller]
fn assert_none(differences: Vec<String>) {
    assert!(differences.is_empty(), "{} differ:\n{}", differences.len(), differences.join("\n"));
}

#[test]
fn screens_are_those_of_1989() {
    assert_none(read_cases("screens.jsonl").par_iter().filter_map(Screen::difference).collect());
}

#[test]
fn saved_files_are_those_of_1989() {
    assert_none(read_cases("saves.jsonl").par_iter().filter_map(Save::difference).collect());
}
