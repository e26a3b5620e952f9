//! JSON: an array of objects, an object keyed by name, or one object after another.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::columns::{Column, EXPORTED};
use super::table::{Row, Table};
use crate::Error;
use crate::programs::frp::rules::monster::Monster;
use crate::storage::Diagnostic;

/// What a top-level array or object holds, with any keys. Unlike a map, it keeps repeated keys.
struct Members(Vec<(Option<String>, Value)>);

impl<'de> Deserialize<'de> for Members {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an array of monsters, or an object keyed by their names")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut array: A) -> Result<Self, A::Error> {
        while let Some(value) = array.next_element()? {
            self.0.push((None, value));
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<Self, A::Error> {
        while let Some(member) = object.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

pub fn read(text: &str, table: &mut Table) -> Result<(), Diagnostic> {
    for members in serde_json::Deserializer::from_str(text).into_iter() {
        let Members(members) = members.map_err(|error| table.fault(error))?;
        read_members(members, table)?;
    }
    Ok(())
}

pub fn write(monsters: &[Monster]) -> Result<Vec<u8>, Error> {
    let object = |monster: &Monster| {
        Map::from_iter(EXPORTED.map(|(key, _, field)| (key.into(), monster.get(field).into())))
    };
    let mut bytes = serde_json::to_vec_pretty(&Vec::from_iter(monsters.iter().map(object)))?;
    bytes.push(b'\n');
    Ok(bytes)
}

fn read_members(
    members: Vec<(Option<String>, Value)>,
    table: &mut Table,
) -> Result<(), Diagnostic> {
    let is_statistic = |(key, value): &(Option<String>, Value)| {
        let column = key.as_deref().and_then(Column::headed);
        column.is_some_and(|it| it != Column::Name) && !value.is_object()
    };
    if members.iter().any(is_statistic) {
        let object = members.into_iter().map(|(key, value)| (key.unwrap_or_default(), value));
        return read_monster(None, &object.collect(), table);
    }
    // A list may be wrapped, as in {"version": 1, "monsters": [...]}.
    let is_wrapper = members.iter().any(|(key, value)| key.is_some() && is_collection(value));
    for (key, value) in members {
        match value {
            Value::Array(items) if is_collection_of(items.iter()) => {
                read_members(items.into_iter().map(|item| (None, item)).collect(), table)?;
            }
            Value::Object(object) if is_collection_of(object.values()) => {
                read_members(object.into_iter().map(|(key, it)| (Some(key), it)).collect(), table)?;
            }
            Value::Object(object) if !is_wrapper || has_statistics(&object) => {
                read_monster(key, &object, table)?;
            }
            _ if is_wrapper => table.unused_headers.extend(key),
            _ => table.push(Row { is_remark: true, ..next_row(key, table) })?,
        }
    }
    Ok(())
}

fn is_collection(value: &Value) -> bool {
    match value {
        Value::Array(items) => is_collection_of(items.iter()),
        Value::Object(object) => is_collection_of(object.values()),
        _ => false,
    }
}

/// Whether these are monsters, rather than the parts of one.
fn is_collection_of<'a>(mut values: impl Iterator<Item = &'a Value> + Clone) -> bool {
    values.clone().all(|value| value.is_object() || value.is_null())
        && values.any(|value| value.as_object().is_some_and(has_statistics))
}

fn has_statistics(object: &Map<String, Value>) -> bool {
    object.keys().filter_map(|key| Column::headed(key)).any(|column| column != Column::Name)
}

fn next_row(key: Option<String>, table: &Table) -> Row {
    let mut row = Row { place: format!("entry {}", table.rows.len() + 1), ..Row::default() };
    row.cells[Column::Name as usize] = key.unwrap_or_default();
    row
}

/// The object's own name, if it has one, comes before its `key`.
fn read_monster(
    key: Option<String>,
    object: &Map<String, Value>,
    table: &mut Table,
) -> Result<(), Diagnostic> {
    let mut row = next_row(None, table);
    fill(&mut row, object, table);
    if let Some(key) = key.filter(|_| row.get(Column::Name).is_empty()) {
        row.cells[Column::Name as usize] = key;
        table.has_column[Column::Name as usize] = true;
    }
    table.push(row)
}

fn fill(row: &mut Row, object: &Map<String, Value>, table: &mut Table) {
    for (key, value) in object {
        match (Column::headed(key), value) {
            (Some(column), _) if row.get(column).is_empty() => {
                row.cells[column as usize] = text_of(value);
                table.has_column[column as usize] = true;
            }
            (None, Value::Object(group)) if is_group_of_statistics(key) => fill(row, group, table),
            _ if table.unused_headers.contains(key) => {}
            _ => _ = table.unused_headers.insert(key.clone()),
        }
    }
}

fn is_group_of_statistics(key: &str) -> bool {
    ["stats", "statistics", "statblock"].iter().any(|name| key.eq_ignore_ascii_case(name))
}

/// Lists and objects are written out as a stat block would have them: `walk 30, fly 60`.
fn text_of(value: &Value) -> String {
    let member = |(key, value)| format!("{key} {}", text_of(value));
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => Vec::from_iter(items.iter().map(text_of)).join(", "),
        Value::Object(object) => Vec::from_iter(object.iter().map(member)).join(", "),
        Value::Number(_) | Value::Bool(_) => value.to_string(),
    }
}
