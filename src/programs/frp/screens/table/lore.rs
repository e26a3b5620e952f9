//! Editing a monster's number appearing, morale and notes.

use super::page;
use crate::pc::{Key, Result};
use crate::programs::frp::rules::lore::Entry;
use crate::programs::frp::screens::shell::{Frp, HotKeys, INSIDE, TYPING_CURSOR, Tone, Undo};
use crate::ui::text_editor::{Effect, TextEditor};
use crate::ui::{LineEditor, width, wrap};
use crate::video::{Area, Position, Size, at};

const KEYS: &str = "TYPE TO CHANGE   `Tab` NEXT PART   `PgUp` `PgDn` SCROLL THE NOTES   `Esc` DONE";
const NOTES: Area = Area::new(6..INSIDE.bottom, 2..INSIDE.right - 1);
const NOTES_LINES: usize = 120;
/// Paragraphs are broken short of the edge, which leaves room to insert a word.
const BREAK_WIDTH: usize = NOTES.width() - 8;
const FIELD_COLUMN: usize = 20;
const FIELD_WIDTH: usize = NOTES.right - FIELD_COLUMN;
/// The two fields, and then the notes.
const LABELS: [(Position, &str); 3] =
    [(at(2, 2), "NUMBER APPEARING"), (at(3, 2), "MORALE"), (at(5, 2), "NOTES")];

/// What is typed is saved as it is typed, and the whole visit is one step to undo.
pub async fn edit(frp: &mut Frp, name: &str) -> Result<()> {
    let old = frp.campaign.lore.of(name).clone();
    let outcome = frp.overlay(async |frp| type_over(frp, name, &old).await).await;
    if *frp.campaign.lore.of(name) != old {
        let entry = format!("{name}: notes, morale or number appearing changed");
        frp.notify(&entry);
        frp.record_step(entry, Undo::Lore(name.into(), old));
    }
    outcome
}

async fn type_over(frp: &mut Frp, name: &str, old: &Entry) -> Result<()> {
    let mut fields = [&old.appearing, &old.morale]
        .map(|text| LineEditor::new(FIELD_WIDTH.max(width(text))).with_default(text));
    let sheet = Size::new(NOTES.width(), NOTES_LINES + wrap(&old.notes, BREAK_WIDTH).len());
    let mut notes = TextEditor::new(&broken(&old.notes).join("\n"), sheet, NOTES.height());
    notes.handle(Key::Ins);
    let (mut part, mut entry) = (0, old.clone());
    loop {
        draw(frp, name, &fields, &notes, part);
        match (frp.key(HotKeys::AIDS).await?, part < fields.len()) {
            (Key::Esc | Key::Alt('x'), _) => return Ok(()),
            (Key::Tab, _) | (Key::Enter | Key::Down, true) => part = (part + 1) % LABELS.len(),
            (Key::ShiftTab, _) => part = (part + LABELS.len() - 1) % LABELS.len(),
            (Key::Up, in_field) if in_field || notes.cursor().row == 0 => {
                part = part.saturating_sub(1)
            }
            (key, true) => {
                fields[part].handle(key);
                [entry.appearing, entry.morale] = fields.each_ref().map(LineEditor::text);
            }
            (key, false) => match notes.handle(key) {
                Effect::Edited => entry.notes = rejoined(&notes.text(), &old.notes),
                Effect::Refused => frp.play(Tone::Bell),
                Effect::Moved | Effect::Ignored => {}
            },
        }
        frp.campaign.lore.set(name, entry.clone());
    }
}

fn draw(frp: &mut Frp, name: &str, fields: &[LineEditor; 2], notes: &TextEditor, part: usize) {
    page::begin(frp, &format!("ABOUT EVERY {name}"), KEYS);
    // Each part takes the cursor as it is drawn, so the chosen one is last.
    for index in (0..LABELS.len()).filter(|&index| index != part).chain([part]) {
        let (place, label) = LABELS[index];
        let style = if index == part { page::theme(frp).selected } else { frp.styles.bright };
        frp.pc.write(place, label, style);
        match fields.get(index) {
            Some(field) => {
                field.draw(&frp.pc, at(place.row, FIELD_COLUMN), FIELD_WIDTH, frp.styles.text)
            }
            None => notes.draw(&frp.pc, NOTES.corner(), frp.styles.text),
        }
    }
    frp.pc.set_cursor_shape(TYPING_CURSOR);
}

fn broken(text: &str) -> Vec<String> {
    wrap(text, BREAK_WIDTH).iter().map(|line| line.trim_end().into()).collect()
}

/// The `edited` lines, with each paragraph of `old` that was left alone in one piece again.
fn rejoined(edited: &str, old: &str) -> String {
    let paragraphs = Vec::from_iter(old.lines().map(|paragraph| (paragraph, broken(paragraph))));
    let lines = Vec::from_iter(edited.lines().map(String::from));
    let (mut rest, mut joined) = (&lines[..], Vec::new());
    while let Some(line) = rest.first() {
        let whole = paragraphs.iter().find(|(_, parts)| parts.len() > 1 && rest.starts_with(parts));
        let (text, count) = whole.map_or((line.as_str(), 1), |(text, parts)| (text, parts.len()));
        joined.push(text);
        rest = &rest[count..];
    }
    joined.join("\n")
}
