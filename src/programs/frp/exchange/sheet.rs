//! What an export holds, whatever its format.

use super::columns::{Column, EXPORTED, EXPORTED_LORE};
use super::table::Table;
use crate::programs::frp::rules::lore::Lore;
use crate::programs::frp::rules::monster::Monster;

/// A row for each monster, in FRP's own codes.
pub struct Sheet {
    pub(super) columns: Vec<(&'static str, Column)>,
    pub(super) rows: Vec<Vec<String>>,
}

impl Sheet {
    /// The columns of lore are there only if some monster has any.
    pub fn new(monsters: &[Monster], lore: &Lore) -> Self {
        let has_lore = monsters.iter().any(|it| *lore.of(&it.name()) != Default::default());
        let mut columns = Vec::from(EXPORTED.map(|(header, column, _)| (header, column)));
        columns.extend(EXPORTED_LORE.into_iter().filter(|_| has_lore));
        let row = |monster: &Monster| {
            let entry = lore.of(&monster.name()).clone();
            let cells = EXPORTED.map(|(.., field)| monster.get(field)).into_iter();
            cells.chain([entry.appearing, entry.morale, entry.notes]).take(columns.len()).collect()
        };
        Self { rows: monsters.iter().map(row).collect(), columns }
    }

    /// Whether this has all that an `earlier` export has, so that nothing is lost with that.
    /// The choice and order of its rows count, since either may be the user's work.
    pub fn covers(&self, earlier: &Table) -> bool {
        let holds = |row: &[String], column, cell: &str| {
            let place = self.columns.iter().position(|it| it.1 == column);
            cell.trim().is_empty() || place.is_some_and(|place| row[place].trim() == cell.trim())
        };
        earlier.is_read_whole()
            && earlier.rows.len() == self.rows.len()
            && earlier
                .rows
                .iter()
                .zip(&self.rows)
                .all(|(old, new)| old.cells.iter().all(|(&column, cell)| holds(new, column, cell)))
    }
}
