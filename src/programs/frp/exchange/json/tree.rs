//! JSON as a tree that keeps repeated keys, and is refused before it outgrows the memory.

use std::cell::Cell;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::super::table::MAX_VALUES;

pub type Member = (Box<str>, Json);

#[derive(Debug)]
pub enum Json {
    /// Also `false`, which says that something is not there.
    Null,
    /// A string, a number or `true`.
    Text(Box<str>),
    List(Box<[Json]>),
    Object(Box<[Member]>),
}

impl Json {
    /// The values of `text`, which may have one after another.
    pub fn parse_all(text: &str) -> serde_json::Result<Vec<Self>> {
        let (mut values, count) = (Vec::new(), Cell::new(0));
        let mut reader = serde_json::Deserializer::from_str(text);
        while reader.end().is_err() {
            values.push(Counted(&count).deserialize(&mut reader)?);
        }
        Ok(values)
    }

    /// An object's members. Anything else has none.
    pub fn members(&self) -> &[Member] {
        if let Self::Object(members) = self { members } else { &[] }
    }
}

/// Reads a value, and counts it and all in it.
#[derive(Clone, Copy)]
struct Counted<'a>(&'a Cell<usize>);

impl<'de> DeserializeSeed<'de> for Counted<'_> {
    type Value = Json;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Json, D::Error> {
        if self.0.replace(self.0.get() + 1) >= MAX_VALUES {
            return Err(D::Error::custom(format!("it has more than {MAX_VALUES} values")));
        }
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Counted<'_> {
    type Value = Json;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a value")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, is_so: bool) -> Result<Json, E> {
        Ok(if is_so { Json::Text("true".into()) } else { Json::Null })
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Json, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Json, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Json, E> {
        // Unlike `{}`, this gives a huge number an exponent and not hundreds of digits.
        let text = format!("{number:?}");
        self.visit_str(text.strip_suffix(".0").unwrap_or(&text))
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Json, A::Error> {
        let items = std::iter::from_fn(|| list.next_element_seed(self).transpose());
        items.collect::<Result<_, _>>().map(Json::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Json, A::Error> {
        let mut members = Vec::new();
        while let Some(key) = object.next_key()? {
            members.push((key, object.next_value_seed(self)?));
        }
        Ok(Json::Object(members.into()))
    }
}
