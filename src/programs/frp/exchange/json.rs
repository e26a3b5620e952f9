//! JSON: an object for each monster, however it is wrapped.

mod phrase;
mod tree;

use std::borrow::Cow;

use serde_json::{Map, Value};

use super::columns::{Column, key};
use super::sheet::Sheet;
use super::table::{Place, Row, Table};
use crate::Error;
use crate::storage::Diagnostic;
use phrase::phrase;
use tree::{Json, Member};

/// Keys under which a monster keeps some of its statistics.
const GROUPS: [&str; 9] = [
    "stats",
    "statistics",
    "statblock",
    "attributes",
    "combat",
    "defense",
    "defenses",
    "offense",
    "details",
];

pub fn read(text: &str, table: &mut Table) -> Result<(), Diagnostic> {
    let values = Json::parse_all(text).map_err(|error| {
        let (line, column, told) = (error.line(), error.column(), error.to_string());
        let cause = told.rsplit_once(" at line ").map_or(&*told, |(cause, _)| cause);
        table.fault(cause).at_line(line).at_column(column)
    })?;
    values.iter().try_for_each(|value| search(None, value, table))
}

pub fn write(sheet: &Sheet) -> Result<Vec<u8>, Error> {
    let object = |row: &Vec<String>| {
        let members = sheet.columns.iter().zip(row);
        Map::from_iter(members.map(|(&(key, _), cell)| (key.into(), Value::from(&**cell))))
    };
    let mut bytes = serde_json::to_vec_pretty(&Vec::from_iter(sheet.rows.iter().map(object)))?;
    bytes.push(b'\n');
    Ok(bytes)
}

/// A cell's text, which is written out if it is itself JSON, as databases keep lists.
pub fn cell_text(column: Column, cell: &str) -> Cow<'_, str> {
    let may_be_json = !matches!(column, Column::Name | Column::Notes)
        && (cell.starts_with(['[', '{']) && cell.contains('"')
            || ["[]", "{}", "null"].contains(&cell));
    let values = may_be_json.then(|| Json::parse_all(cell).ok()).flatten();
    match values.as_deref() {
        Some([value]) => phrase(column, value).into(),
        _ => cell.into(),
    }
}

/// Reads the monsters in `value`, which lies under `name` unless it is an item of a list.
fn search(name: Option<&str>, value: &Json, table: &mut Table) -> Result<(), Diagnostic> {
    let mut row = Row::new(Place::Entry(table.rows.len() + 1));
    let found = table.rows.len();
    match value {
        Json::Object(members) if is_monster(members) => {
            fill(&mut row, members, table);
            if let Some(name) = name {
                row.put(Column::Name, "", name);
            }
            return table.push(row);
        }
        Json::Object(members) => {
            for (key, value) in members {
                // Such as `_meta` and `$schema`.
                let is_entry =
                    value.members().iter().any(|it| column_of(it) == Some(Column::Description));
                let is_searched =
                    !key.starts_with(['_', '$']) && (is_entry || holds_monsters(value));
                if is_searched { search(Some(key), value, table)? } else { table.pass_over(key) }
            }
        }
        Json::List(items) => return items.iter().try_for_each(|item| search(None, item, table)),
        Json::Null | Json::Text(_) => {}
    }
    if table.rows.len() > found {
        return Ok(());
    }
    let own_name = value.members().iter().find(|it| column_of(it) == Some(Column::Name));
    let told = || phrase(Column::Name, own_name.map_or(value, |it| &it.1));
    row.put(Column::Name, "", &name.map_or_else(told, String::from));
    table.push(Row { is_remark: true, ..row })
}

fn column_of((key, _): &Member) -> Option<Column> {
    Column::headed(key).map(|(column, _)| column)
}

fn holds_monsters(value: &Json) -> bool {
    match value {
        Json::List(items) => items.iter().any(holds_monsters),
        Json::Object(members) => {
            statistics(members) > 0 || members.iter().any(|(_, value)| holds_monsters(value))
        }
        Json::Null | Json::Text(_) => false,
    }
}

fn statistics(members: &[Member]) -> usize {
    members
        .iter()
        .filter_map(column_of)
        .filter(|&column| column != Column::Name && column < Column::Notes)
        .count()
}

/// Whether these are the parts of a monster, and not of something that holds monsters.
fn is_monster(members: &[Member]) -> bool {
    let is_named = members
        .iter()
        .any(|it| column_of(it) == Some(Column::Name) && matches!(it.1, Json::Text(_)));
    let is_list = |member: &Member| {
        let is_named =
            |item: &Json| item.members().iter().any(|it| column_of(it) == Some(Column::Name));
        column_of(member).is_none()
            && matches!(&member.1, Json::List(items) if items.iter().any(|it| is_named(it) && statistics(it.members()) > 1))
    };
    // A list keyed by name may have a monster called Armor.
    let is_keyed = !is_named
        && members.iter().all(|(key, value)| !is_group(key) && statistics(value.members()) > 1);
    match statistics(members) {
        _ if is_keyed => false,
        0 => members.iter().any(|(key, value)| {
            let is_part = is_group(key) || is_named && is_part(value);
            is_part && holds_monsters(value)
        }),
        1 => !members.iter().any(is_list),
        _ => true,
    }
}

fn is_group(header: &str) -> bool {
    GROUPS.contains(&&*key(header))
}

/// Whether `value` has statistics for a fight and no name of its own, or groups of such.
fn is_part(value: &Json) -> bool {
    let columns = || value.members().iter().filter_map(column_of);
    columns().all(|column| column != Column::Name)
        && (columns().any(Column::is_for_combat)
            || value.members().iter().any(|it| is_group(&it.0)))
}

fn fill(row: &mut Row, members: &[Member], table: &mut Table) {
    let (mut known, mut others) = (Vec::new(), Vec::new());
    for member in members {
        match Column::headed(&member.0) {
            Some((column, rank)) => known.push((rank, column, member)),
            None => others.push(member),
        }
    }
    known.sort_by_key(|&(rank, ..)| rank);
    for (_, column, (key, value)) in known {
        let text = match value {
            Json::Text(text) => cell_text(column, text),
            _ => phrase(column, value).into(),
        };
        if !row.put(column, key, &text) {
            table.pass_over(key);
        }
    }
    let can_fight = row.cells.keys().any(|column| column.is_for_combat());
    for (key, value) in others {
        match value {
            Json::Object(part) if is_group(key) || !can_fight && is_part(value) => {
                fill(row, part, table)
            }
            _ => table.pass_over(key),
        }
    }
}
