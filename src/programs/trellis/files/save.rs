//! Saved positions: JSON that lists the variables which differ from the game's files.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::in_font;
use crate::programs::trellis::rules::Game;
use crate::programs::trellis::rules::world::{Array, Value, Variable, World};

pub const MAX_SAVE_BYTES: usize = 32 << 20;
const VERSION: u64 = 1;

/// Why a save cannot be used.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    /// It is in a later format.
    #[error("it is from a newer version of retropc")]
    Newer,
    /// The game has changed too much since.
    #[error("it is from a version of the game with other rooms or objects")]
    OtherGame,
    /// It is not a save.
    #[error("it is damaged: {0}")]
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
struct Save {
    version: u64,
    rooms: i32,
    objects: i32,
    /// Array, subscript and value.
    variables: Vec<(String, i32, Json)>,
}

/// The file that holds `world`.
pub fn write_save(game: &Game, world: &World) -> Vec<u8> {
    let variables = world.differences(&game.world).map(|(variable, value)| {
        let value = if value.is_text() { value.text().into() } else { value.number().into() };
        (variable.array.name().into(), variable.subscript, value)
    });
    let (rooms, objects) = (*world.rooms().end(), *world.objects().end());
    let save = Save { version: VERSION, rooms, objects, variables: variables.collect() };
    format!("{}\n", serde_json::json!(save)).into()
}

/// The world that a file holds.
pub fn read_save(game: &Game, bytes: &[u8]) -> Result<World, SaveError> {
    let damaged = |error: serde_json::Error| SaveError::Damaged(error.to_string());
    let json: Json = serde_json::from_slice(bytes).map_err(damaged)?;
    if json["version"].as_u64() > Some(VERSION) {
        return Err(SaveError::Newer);
    }
    let save: Save = serde_json::from_value(json).map_err(damaged)?;
    let mut world = game.world.clone();
    if (save.rooms, save.objects) != (*world.rooms().end(), *world.objects().end()) {
        return Err(SaveError::OtherGame);
    }
    for (name, subscript, value) in &save.variables {
        let (variable, value) =
            entry(&world, name, *subscript, value).map_err(SaveError::Damaged)?;
        world.set(variable, value);
    }
    Ok(world)
}

fn entry(
    world: &World,
    name: &str,
    subscript: i32,
    json: &Json,
) -> Result<(Variable, Value), String> {
    let array = Array::named(name).ok_or_else(|| format!("there is no array {name:.30}"))?;
    let variable = world.variable(array, subscript)?;
    let number = json.as_i64().and_then(|number| i32::try_from(number).ok());
    let value = match (array.holds_text(), json.as_str(), number) {
        (true, Some(text), _) => Value::limited_text(&in_font(text))?,
        (false, _, Some(number)) => number.into(),
        _ => return Err(format!("{variable} has the wrong kind of value")),
    };
    world.admit(variable, &value).map(|()| (variable, value))
}
