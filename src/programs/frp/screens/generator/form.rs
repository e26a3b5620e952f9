//! Filling in a character's sheet.

use std::ops::RangeInclusive;

use crate::pc::{Key, OrEscaped, Result, Style};
use crate::programs::frp::files::characters::names::Names;
use crate::programs::frp::rules::character::{Character, Number, TEXT_LENGTH, Text};
use crate::programs::frp::screens::party::sheet::{self, Entry, Value};
use crate::programs::frp::screens::shell::{BOTTOM_ROW, Frp, HotKeys, INSIDE, Prompt, RowMenu};
use crate::storage::number_in;
use crate::ui::{KeyBar, Selection, width};
use crate::video::at;

const KEYS: &str =
    "`↑↓` CHOOSE   TYPE, OR `Enter` CHANGE   `←→` LESS, MORE   `Ctrl-Z` UNDO   `Esc` DONE";

/// A new value for one entry.
enum Change {
    Text(Text, String),
    Number(Number, i64),
}

/// Changes the entries of a sheet, until Esc.
pub async fn edit(frp: &mut Frp, index: usize) -> Result<()> {
    let entries = sheet::entries(&frp.campaign.roster.names);
    let (mut selection, mut history) = (Selection::menu(entries.len()), Vec::new());
    loop {
        let (entry, roster) = (&entries[selection.index()], &frp.campaign.roster);
        let shown = roster.characters()[index].clone();
        sheet::draw(frp, index);
        for each in entries.iter().filter(|each| each.applies_to(&shown)) {
            mark(frp, each, &shown, frp.styles.text);
        }
        mark(frp, entry, &shown, frp.styles.key_line.in_monochrome(frp.styles.selected.monochrome));
        KeyBar::BLUE.draw(&frp.pc, BOTTOM_ROW, KEYS);
        let key = frp.key_or_hot_key(HotKeys::AIDS).await?;
        let names = &frp.campaign.roster.names;
        let change = match key {
            Some(Key::Esc) => return Ok(()),
            Some(Key::Enter) => ask(frp, entry, &shown, None).await.or_escaped()?.flatten(),
            Some(Key::Left | Key::Char('-')) => step(entry, names, &shown, -1),
            Some(Key::Right | Key::Char('+')) => step(entry, names, &shown, 1),
            Some(Key::Char(_)) => ask(frp, entry, &shown, key).await.or_escaped()?.flatten(),
            _ => None,
        };
        let before = frp.campaign.roster.characters()[index].clone();
        if before != shown {
            // The table has changed the character, and an older sheet would take that back.
            history.clear();
        }
        let mut character = before.clone();
        match (change, key) {
            (Some(Change::Text(text, new)), _) => character.set_text(text, &new),
            (Some(Change::Number(number, new)), _) => character.set(number, new),
            (_, Some(Key::Ctrl('z'))) => character = history.pop().unwrap_or(character),
            (_, Some(Key::Tab)) => _ = selection.handle(Key::Down),
            (_, Some(Key::ShiftTab)) => _ = selection.handle(Key::Up),
            (_, Some(key)) => _ = selection.handle(key),
            (_, None) => {}
        }
        let onwards = if matches!(key, Some(Key::Down | Key::Tab)) { Key::Down } else { Key::Up };
        while !entries[selection.index()].applies_to(&character) {
            selection.handle(onwards);
        }
        if character != before {
            frp.campaign.roster.characters_mut()[index] = character;
            history.extend((key != Some(Key::Ctrl('z'))).then_some(before));
        }
    }
}

/// Draws an entry's value, or dots where it has none.
fn mark(frp: &Frp, entry: &Entry, character: &Character, style: Style) {
    let shown = entry.shown(character, &frp.campaign.roster.names);
    let value = shown.trim_start();
    let position = entry.value_position().right(width(&shown) - width(value));
    frp.pc.write(position, if value.is_empty() { "····" } else { value }, style);
}

pub fn question(label: &str) -> Prompt {
    Prompt::new(at(BOTTOM_ROW, INSIDE.left), label)
}

/// Asks for an entry's value, of which `first_key` is the start.
async fn ask(
    frp: &mut Frp,
    entry: &Entry,
    character: &Character,
    first_key: Option<Key>,
) -> Result<Option<Change>> {
    let label = match entry.value {
        Value::Percentile(_) => "PERCENTILE: ".into(),
        Value::Figure(Number::FEET, _) => "FEET: ".into(),
        Value::Figure(Number::INCHES, _) => "INCHES: ".into(),
        _ => format!("{}: ", entry.label.trim_end_matches([':', ' '])),
    };
    let (names, prompt) = (&frp.campaign.roster.names, question(&label).begun_with(first_key));
    Ok(Some(match (entry.value, limits(entry, names)) {
        (Value::Text(text), _) => {
            let prompt = prompt.with_default(character.text(text));
            Change::Text(text, ask_text(frp, prompt, text).await?)
        }
        (Value::Name(number, table), _) => {
            // The present name comes first, so that Enter alone changes nothing.
            let mut choices = Vec::from_iter(names.all(table).iter().zip(1..));
            choices.sort_by_key(|&(_, choice)| choice != character.get(number));
            let mut menu = RowMenu::new(&label, choices);
            let choice = match menu.handle(first_key.unwrap_or(Key::Home))? {
                Some(choice) => choice,
                None => menu.choose(frp).await?,
            };
            Change::Number(number, choice)
        }
        (_, Some((number, range))) => {
            let mut prompt = prompt.with_default(character.get(number));
            let read = |typed: &str| number_in(typed, range.clone());
            Change::Number(number, prompt.parsed(frp, read).await?)
        }
        (_, None) => return Ok(None),
    }))
}

pub async fn ask_text(frp: &mut Frp, prompt: Prompt, text: Text) -> Result<String> {
    let read = |typed: &str| match typed.trim() {
        "" if text == Text::NAME => Err("a character needs a name"),
        typed => Ok(typed.to_ascii_uppercase()),
    };
    prompt.with_limit(TEXT_LENGTH).parsed(frp, read).await
}

fn step(entry: &Entry, names: &Names, character: &Character, amount: i64) -> Option<Change> {
    let (number, range) = limits(entry, names)?;
    Some(Change::Number(
        number,
        (character.get(number) + amount).clamp(*range.start(), *range.end()),
    ))
}

/// The number behind an entry, if it has one, and the values that make sense.
fn limits(entry: &Entry, names: &Names) -> Option<(Number, RangeInclusive<i64>)> {
    Some(match entry.value {
        Value::Text(_) => return None,
        Value::Name(number, table) => (number, 1..=names.all(table).len() as i64),
        Value::Percentile(number) => (number, 0..=100),
        Value::Figure(number @ Number::INCHES, _) => (number, 0..=11),
        Value::Figure(number @ (Number::FEET | Number::LEVEL), _) => (number, 0..=99),
        Value::Figure(
            number @ (Number::HIT_POINTS | Number::ARMOR_CLASS | Number::NEW_EXPERIENCE),
            _,
        ) => (number, number.range()),
        Value::Figure(number, _) => (number, 0..=*number.range().end()),
    })
}
