//! Saved positions: JSON that lists the variables which differ from the game's files.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::in_font;
use crate::programs::trellis::rules::Game;
use crate::programs::trellis::rules::world::{Array, Value, Variable, World};
use crate::storage::{JsonFormat, Unusable};

pub const FORMAT: JsonFormat = JsonFormat { version: 1, limit: 32 << 20 };
pub const OTHER_GAME: &str = "the game now has other rooms or objects";

#[derive(Serialize, Deserialize)]
struct Save {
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
    let save = Save { rooms, objects, variables: variables.collect() };
    FORMAT.encode(&save)
}

/// The world that a file holds.
pub fn read_save(game: &Game, bytes: &[u8]) -> Result<World, Unusable> {
    let save: Save = FORMAT.decode(bytes)?;
    let mut world = game.world.clone();
    if (save.rooms, save.objects) != (*world.rooms().end(), *world.objects().end()) {
        return Err(Unusable::Damaged(OTHER_GAME.into()));
    }
    for (name, subscript, value) in &save.variables {
        let (variable, value) =
            entry(&world, name, *subscript, value).map_err(Unusable::Damaged)?;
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
