//! The list of all characters.

use crate::pc::{Key, Result, Stop};
use crate::programs::frp::files::characters::Roster;
use crate::programs::frp::files::characters::names::Table;
use crate::programs::frp::rules::character::Number;
use crate::programs::frp::screens::shell::{BOTTOM_ROW, Frp, HotKeys, PagedList};
use crate::ui::width;
use crate::video::at;

const FIRST_ROW: usize = 4;
const PAGE_ROWS: usize = 16;
const NAME_COLUMN: usize = 4;
const RACE_COLUMN: usize = 29;
const LEVEL_END: usize = 42;
const CLASS_COLUMN: usize = 47;

/// The characters by name. Loaded ones are in angle brackets, which puts them first.
pub struct CharacterList {
    lines: Vec<(String, usize)>,
    place: PagedList,
}

impl CharacterList {
    pub fn new(roster: &Roster) -> Self {
        let label = |index: usize| {
            let name = roster.characters()[index].name();
            (if roster.party().contains(&index) { format!("<{name}>") } else { name }, index)
        };
        let mut lines = Vec::from_iter((0..roster.characters().len()).map(label));
        lines.sort();
        Self { place: PagedList::new(lines.len(), PAGE_ROWS), lines }
    }

    /// The highlighted character's place in the file.
    pub fn chosen(&self) -> Option<usize> {
        self.lines.get(self.place.index()).map(|&(_, index)| index)
    }

    /// Highlights the character at `index` in the file.
    pub fn go_to(&mut self, index: usize) {
        let line = self.lines.iter().position(|&(_, listed)| listed == index);
        (self.place.index()..line.unwrap_or_default()).for_each(|_| self.handle(Key::Down));
    }

    pub fn handle(&mut self, key: Key) {
        self.place.handle(key);
    }

    /// Waits for a choice. Esc escapes.
    pub async fn choose(mut self, frp: &mut Frp) -> Result<usize> {
        frp.clear_row(BOTTOM_ROW);
        let hint = " PRESS <RETURN> TO SELECT  OR  <ESC> TO CANCEL ";
        frp.pc.write(at(BOTTOM_ROW, 19), hint, frp.styles.selected);
        loop {
            self.draw(frp);
            match frp.key(HotKeys::AIDS).await? {
                Key::Enter => return self.chosen().ok_or(Stop::Escaped),
                Key::Esc => return Err(Stop::Escaped),
                key => self.handle(key),
            }
        }
    }

    pub fn draw(&self, frp: &Frp) {
        frp.begin_page(NAME_COLUMN, "CHARACTER NAME           RACE      LEVEL   CLASS");
        let roster = &frp.campaign.roster;
        for (row, line) in (FIRST_ROW..).zip(self.place.visible()) {
            let (label, index) = &self.lines[line];
            let character = &roster.characters()[*index];
            let name = |table, number| roster.names.get(table, character.get(number));
            let level = character.get(Number::LEVEL).to_string();
            let style =
                if line == self.place.index() { frp.styles.selected } else { frp.styles.text };
            for (column, text) in [
                (NAME_COLUMN, label),
                (RACE_COLUMN, &format!("{:.11}", name(Table::Races, Number::RACE))),
                (LEVEL_END - width(&level), &level),
                (CLASS_COLUMN, &format!("{:.32}", name(Table::Classes, Number::CLASS))),
            ] {
                frp.pc.write(at(row, column), text, style);
            }
        }
    }
}
