//! Our character editor, in place of the generator that was a separate program.

use std::ops::RangeInclusive;

use super::party::list::CharacterList;
use super::party::sheet::{self, Entry, Value};
use super::shell::{BOTTOM_ROW, Frp, HotKeys, INSIDE, MESSAGE_ROW, Prompt, RowMenu, Undo};
use crate::pc::{Key, OrEscaped, Result, Stop};
use crate::programs::frp::files::characters::MAX_CHARACTERS;
use crate::programs::frp::files::characters::names::Names;
use crate::programs::frp::rules::character::{Character, Number, TEXT_LENGTH, Text};
use crate::programs::frp::rules::dice::Dice;
use crate::ui::{Selection, width};
use crate::video::{Position, at};

const QUESTION: Position = at(BOTTOM_ROW, INSIDE.left);
const LIST_KEYS: &str =
    "CHARACTERS:   `↑↓` CHOOSE   `Enter` CHANGE   `N` NEW   `D` DELETE   `Esc` EXIT";
const SHEET_KEYS: &str =
    "`↑↓` CHOOSE   `Enter` CHANGE   `←→` LESS, MORE   `Ctrl-Z` UNDO   `Esc` DONE";

pub async fn run(frp: &mut Frp) -> Result<()> {
    let mut list = CharacterList::new(&frp.campaign.roster);
    loop {
        list.draw(frp);
        frp.draw_keys(LIST_KEYS);
        let changed = match (frp.key(HotKeys::AIDS).await?.upper(), list.chosen()) {
            (Key::Esc | Key::Char('X'), _) => return Ok(()),
            (Key::Char('N') | Key::Ins, _) => create(frp).await,
            (Key::Enter, Some(index)) => edit(frp, index).await.map(|()| index),
            (Key::Char('D') | Key::Del, Some(index)) => delete(frp, index).await.map(|()| index),
            (key, _) => {
                list.handle(key);
                continue;
            }
        };
        if let Some(index) = changed.or_escaped()? {
            list = CharacterList::new(&frp.campaign.roster);
            list.go_to(index);
        }
    }
}

/// Makes a character with abilities of 3D6, and opens its sheet.
async fn create(frp: &mut Frp) -> Result<usize> {
    if frp.campaign.roster.characters().len() == MAX_CHARACTERS {
        frp.notify(format!("The file is full, with {MAX_CHARACTERS} characters"));
        return Err(Stop::Escaped);
    }
    let name = ask_text(frp, "NAME OF THE NEW CHARACTER: ", Text::NAME, "").await?;
    let created = frp.pc.clock().format("%H:%M:%S%m-%d-%Y").to_string();
    let character = Character::new(&name, &created, || Dice::new(3, 6).roll(&mut frp.random));
    let index = frp.campaign.roster.add(character);
    frp.record(&format!("Character {name} created"));
    edit(frp, index).await.map(|()| index)
}

async fn delete(frp: &mut Frp, index: usize) -> Result<()> {
    let name = frp.campaign.roster.characters()[index].name();
    frp.write_around(
        at(MESSAGE_ROW, INSIDE.right / 2),
        &format!("DELETE {name}, NOTES AND ALL (Y/N)?"),
    );
    if !frp.yes_or_no().await? {
        return Err(Stop::Escaped);
    }
    if let Err(error) = frp.campaign.roster.remove(&frp.folder, index) {
        return frp.report("NOT DELETED", error).await;
    }
    frp.forget_steps(|undo| matches!(undo, Undo::Award(_)));
    frp.record(&format!("Character {name} deleted"));
    Ok(())
}

/// Changes the entries of a sheet, until Esc.
async fn edit(frp: &mut Frp, index: usize) -> Result<()> {
    let entries = sheet::entries(&frp.campaign.roster.names);
    let (mut selection, mut history) = (Selection::menu(entries.len()), Vec::new());
    loop {
        let (entry, roster) = (&entries[selection.index()], &frp.campaign.roster);
        let mut character = roster.characters()[index].clone();
        sheet::draw(frp, index);
        highlight(frp, entry, &entry.shown(&character, &roster.names));
        frp.draw_keys(SHEET_KEYS);
        match frp.key(HotKeys::AIDS).await? {
            Key::Esc => return Ok(()),
            Key::Enter => _ = ask(frp, entry, &mut character).await.or_escaped()?,
            Key::Left | Key::Char('-') => {
                step(entry, &frp.campaign.roster.names, &mut character, -1)
            }
            Key::Right | Key::Char('+') => {
                step(entry, &frp.campaign.roster.names, &mut character, 1)
            }
            Key::Ctrl('z') => {
                frp.campaign.roster.characters_mut()[index] = history.pop().unwrap_or(character);
                continue;
            }
            Key::Tab => _ = selection.handle(Key::Down),
            Key::ShiftTab => _ = selection.handle(Key::Up),
            key => _ = selection.handle(key),
        }
        if character != frp.campaign.roster.characters()[index] {
            history.push(std::mem::replace(
                &mut frp.campaign.roster.characters_mut()[index],
                character,
            ));
        }
    }
}

fn highlight(frp: &Frp, entry: &Entry, shown: &str) {
    let value = shown.trim_start();
    let position = entry.value_position().right(width(shown) - width(value));
    frp.pc.write(
        position,
        if value.is_empty() { "····" } else { value },
        frp.styles.key_line.in_monochrome(frp.styles.selected.monochrome),
    );
}

async fn ask(frp: &mut Frp, entry: &Entry, character: &mut Character) -> Result<()> {
    let label = match entry.value {
        Value::Percentile(_) => "PERCENTILE, OR 0 FOR NONE: ".into(),
        Value::Figure(Number::FEET, _) => "FEET: ".into(),
        Value::Figure(Number::INCHES, _) => "INCHES: ".into(),
        _ => format!("{}: ", entry.label.trim_end_matches([':', ' '])),
    };
    let names = &frp.campaign.roster.names;
    match (entry.value, limits(entry, names)) {
        (Value::Text(text), _) => {
            character.set_text(text, &ask_text(frp, &label, text, &character.text(text)).await?);
        }
        (Value::Name(number, table), _) => {
            // The present name comes first, so that Enter alone changes nothing.
            let mut choices = Vec::from_iter(names.all(table).iter().zip(1..));
            choices.sort_by_key(|&(_, choice)| choice != character.get(number));
            character.set(number, RowMenu::new(&label, choices).choose(frp).await?);
        }
        (_, Some((number, range))) => {
            let prompt = Prompt::new(QUESTION, &label).with_default(character.get(number));
            let value = prompt.number(frp, *range.start() as i32..=*range.end() as i32).await?;
            character.set(number, value.into());
        }
        (_, None) => {}
    }
    Ok(())
}

async fn ask_text(frp: &mut Frp, label: &str, text: Text, default: &str) -> Result<String> {
    let read = |typed: &str| match typed.trim() {
        "" if text == Text::NAME => Err("a character needs a name"),
        typed => Ok(typed.to_ascii_uppercase()),
    };
    Prompt::new(QUESTION, label)
        .with_limit(TEXT_LENGTH)
        .with_default(default)
        .parsed(frp, read)
        .await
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
