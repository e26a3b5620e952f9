//! Picking a saved character while its name is asked for.

use super::super::files::Guest;
use super::page::PAGE;
use super::sheet::{SHEET, THEME};
use crate::pc::{Input, Key, Pc};
use crate::ui::{LineEditor, List, Ui, fit, wrap};
use crate::video::Area;

const LIST: Area = SHEET.inset(2, 2);

/// The saved characters whose names start with what has been typed.
pub struct Guests {
    all: Vec<Guest>,
    start: String,
    list: List,
    /// Whether the bar is on anyone. Until it is, Enter gives what was typed.
    has_bar: bool,
}

impl Guests {
    pub fn new(all: Vec<Guest>) -> Self {
        let list = List::new(LIST, THEME, all.iter().map(label));
        Self { all, start: String::new(), list, has_bar: false }
    }

    /// With no sheet to list them, the hint has the names that fit.
    pub fn hint(&self, has_sheet: bool) -> String {
        let names = Vec::from_iter(self.all.iter().map(|guest| guest.name.replace('`', "'")));
        match names[..] {
            [] => "A saved character's name".into(),
            _ if has_sheet => "`↑↓` or `Tab` picks; or type the start of a name".into(),
            _ => wrap(&format!("Saved: {}", names.join(", ")), PAGE.width() - 1).swap_remove(0),
        }
    }

    /// The name under the bar.
    pub fn picked(&self) -> Option<&str> {
        let index = self.list.index().filter(|_| self.has_bar)?;
        self.matching().nth(index).map(|guest| guest.name.as_str())
    }

    /// Moves the bar and writes that name in `editor`, or types in `editor` and narrows the list.
    pub fn handle(&mut self, key: Key, editor: &mut LineEditor) {
        let count = self.matching().count();
        match (key, self.list.index()) {
            (Key::Up | Key::Down | Key::Tab, _) if !self.has_bar => {}
            (Key::Tab, Some(index)) => self.list.select((index + 1) % count),
            (Key::Up | Key::Down | Key::PgUp | Key::PgDn, _) => {
                self.list.handle(Input::Key(key));
            }
            _ => {
                editor.handle(key);
                return self.narrow(editor.text().trim());
            }
        }
        self.has_bar = true;
        self.picked().inspect(|name| editor.set_text(name));
    }

    pub fn draw(&self, pc: &Pc) {
        Ui::new(pc, THEME).panel(SHEET, "Saved characters", "");
        let labels = Vec::from_iter(self.matching().map(label));
        self.list.draw_rows(pc, |index, row| {
            let is_picked = self.has_bar && self.list.index() == Some(index);
            let style = if is_picked { THEME.selected } else { THEME.text };
            pc.write(row.corner(), &fit(&labels[index], row.width()), style);
        });
        if labels.is_empty() {
            let why =
                if self.all.is_empty() { "Nobody is saved yet." } else { "No name starts so." };
            pc.write(LIST.corner(), why, THEME.text);
        }
    }

    fn narrow(&mut self, typed: &str) {
        self.start = typed.into();
        let labels = Vec::from_iter(self.matching().map(label));
        self.has_bar = !typed.is_empty() && labels.len() == 1;
        self.list = List::new(LIST, THEME, labels);
    }

    fn matching(&self) -> impl Iterator<Item = &Guest> {
        self.all.iter().filter(|guest| guest.name.starts_with(&self.start))
    }
}

fn label(guest: &Guest) -> String {
    let standing = guest.level.map_or("damaged".into(), |level| format!("level {level}"));
    let place = if guest.is_in_dungeon { ", below" } else { "" };
    format!(" {} {standing}{place}", fit(&guest.name, 13))
}
