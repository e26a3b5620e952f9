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

/// Changes the entries of a sheet, until Esc.
pub async fn edit(frp: &mut Frp, index: usize) -> Result<()> {
    let entries = sheet::entries(&frp.campaign.roster.names);
    let (mut selection, mut history) = (Selection::menu(entries.len()), Vec::new());
    loop {
        let (entry, roster) = (&entries[selection.index()], &frp.campaign.roster);
        let mut character = roster.characters()[index].clone();
        sheet::draw(frp, index);
        for each in entries.iter().filter(|each| each.applies_to(&character)) {
            mark(frp, each, &character, frp.styles.text);
        }
        mark(
            frp,
            entry,
            &character,
            frp.styles.key_line.in_monochrome(frp.styles.selected.monochrome),
        );
        KeyBar::BLUE.draw(&frp.pc, BOTTOM_ROW, KEYS);
        let key = frp.key(HotKeys::AIDS).await?;
        match key {
            Key::Esc => return Ok(()),
            Key::Enter => _ = ask(frp, entry, &mut character, None).await.or_escaped()?,
            Key::Left | Key::Char('-') => {
                step(entry, &frp.campaign.roster.names, &mut character, -1)
            }
            Key::Right | Key::Char('+') => {
                step(entry, &frp.campaign.roster.names, &mut character, 1)
            }
            Key::Ctrl('z') => {
                frp.campaign.roster.characters_mut()[index] = history.pop().unwrap_or(character);
                character = frp.campaign.roster.characters()[index].clone();
            }
            Key::Char(_) => _ = ask(frp, entry, &mut character, Some(key)).await.or_escaped()?,
            Key::Tab => _ = selection.handle(Key::Down),
            Key::ShiftTab => _ = selection.handle(Key::Up),
            key => _ = selection.handle(key),
        }
        while !entries[selection.index()].applies_to(&character) {
            selection.handle(if matches!(key, Key::Down | Key::Tab) { Key::Down } else { Key::Up });
        }
        if character != frp.campaign.roster.characters()[index] {
            history.push(std::mem::replace(
                &mut frp.campaign.roster.characters_mut()[index],
                character,
            ));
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
    character: &mut Character,
    first_key: Option<Key>,
) -> Result<()> {
    let label = match entry.value {
        Value::Percentile(_) => "PERCENTILE: ".into(),
        Value::Figure(Number::FEET, _) => "FEET: ".into(),
        Value::Figure(Number::INCHES, _) => "INCHES: ".into(),
        _ => format!("{}: ", entry.label.trim_end_matches([':', ' '])),
    };
    let (names, prompt) = (&frp.campaign.roster.names, question(&label).begun_with(first_key));
    match (entry.value, limits(entry, names)) {
        (Value::Text(text), _) => {
            let prompt = prompt.with_default(character.text(text));
            character.set_text(text, &ask_text(frp, prompt, text).await?);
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
            character.set(number, choice);
        }
        (_, Some((number, range))) => {
            let mut prompt = prompt.with_default(character.get(number));
            character
                .set(number, prompt.parsed(frp, |typed| number_in(typed, range.clone())).await?);
        }
        (_, None) => {}
    }
    Ok(())
}

pub async fn ask_text(frp: &mut Frp, prompt: Prompt, text: Text) -> Result<String> {
    let read = |typed: &str| match typed.trim() {
        "" if text == Text::NAME => Err("a character needs a name"),
        typed => Ok(typed.to_ascii_uppercase()),
    };
    prompt.with_limit(TEXT_LENGTH).parsed(frp, read).await
}

fn step(entry: &Entry, names: &Names, character: &mut Character, amount: i64) {
    if let Some((number, range)) = limits(entry, names) {
        character.set(number, (character.get(number) + amount).clamp(*range.start(), *range.end()));
    }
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
