//! The variables: everything about a game that can change in play.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::RangeInclusive;
use std::rc::Rc;

use rustc_hash::FxHashMap;

pub const TRUE: i32 = -1;
pub const HIDDEN: i32 = -1;
pub const CARRIED: i32 = 0;
pub const NO_EXIT: i32 = 0;
/// The weight of an object that is part of its room.
pub const FIXED: i32 = i32::MAX;
pub const MAX_TEXT: usize = 4000;
const STORES: usize = 101;

pub const SEES_IN_DARK: Variable = Array::Store.at(0);
pub const WEIGHT_LIMIT: Variable = Array::Store.at(1);
pub const WEIGHT_CARRIED: Variable = Array::Store.at(2);
pub const PLAYER_ROOM: Variable = Array::Store.at(3);
pub const SCORE: Variable = Array::Score.at(0);
pub const TURNS: Variable = Array::Turns.at(0);

/// The original's 14 arrays, then our room names, score and turn count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Array {
    Store,
    Object,
    List,
    Examine,
    Location,
    Weight,
    Room,
    Light,
    North,
    East,
    South,
    West,
    Up,
    Down,
    Name,
    Score,
    Turns,
}

impl Array {
    #[rustfmt::skip]
    const ALL: [Self; 17] = [
        Self::Store, Self::Object, Self::List, Self::Examine, Self::Location, Self::Weight,
        Self::Room, Self::Light, Self::North, Self::East, Self::South, Self::West, Self::Up,
        Self::Down, Self::Name, Self::Score, Self::Turns,
    ];
    #[rustfmt::skip]
    const NAMES: [&str; 17] = [
        "Store%", "Object$", "List$", "Examine$", "Location%", "Weight%",
        "Room$", "Light%", "North%", "East%", "South%", "West%", "Up%",
        "Down%", "Name$", "Score%", "Turns%",
    ];
    pub const EXITS: [Self; 6] =
        [Self::North, Self::East, Self::South, Self::West, Self::Up, Self::Down];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|array| array.name().eq_ignore_ascii_case(name))
    }

    /// The exit array that a word such as NORTH stands for.
    pub fn exit(direction: &str) -> Option<Self> {
        Self::EXITS.into_iter().find(|exit| exit.word().eq_ignore_ascii_case(direction))
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The name without its `%` or `$`.
    pub fn word(self) -> &'static str {
        self.name().trim_end_matches(['%', '$'])
    }

    pub fn holds_text(self) -> bool {
        self.name().ends_with('$')
    }

    pub fn has_subscript(self) -> bool {
        !matches!(self, Self::Score | Self::Turns)
    }

    pub const fn at(self, subscript: i32) -> Variable {
        Variable { array: self, subscript }
    }

    fn first_subscript(self) -> i32 {
        i32::from(self != Self::Store && self.has_subscript())
    }
}

/// One cell of an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variable {
    pub array: Array,
    pub subscript: i32,
}

impl Variable {
    fn offset(self) -> usize {
        (self.subscript - self.array.first_subscript()) as usize
    }
}

impl fmt::Display for Variable {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}({})", self.array.name(), self.subscript)
    }
}

/// Types are settled when a script is read, so nothing asks a value for the wrong one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Number(i32),
    Text(Rc<str>),
}

impl Value {
    pub fn number(&self) -> i32 {
        if let Self::Number(number) = self { *number } else { 0 }
    }

    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    pub fn is_text(&self) -> bool {
        matches!(self, Self::Text(_))
    }

    pub fn limited_text(text: &str) -> Result<Self, String> {
        if text.chars().count() > MAX_TEXT {
            return Err(format!("the text is longer than the limit of {MAX_TEXT} characters"));
        }
        Ok(text.into())
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Number(number)
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Number(if truth { TRUE } else { 0 })
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Text(text) => text.fmt(formatter),
        }
    }
}

/// The value of every variable.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct World {
    arrays: [Vec<Value>; Array::ALL.len()],
    /// `Location%` turned round, as place and object, so that a turn costs the same in any game.
    contents: BTreeSet<(i32, i32)>,
}

/// The values that some variables had, from which a turn can be undone.
pub type Journal = FxHashMap<Variable, Value>;

impl World {
    /// Zeros and empty strings.
    pub(crate) fn new(rooms: usize, objects: usize) -> Self {
        let arrays = Array::ALL.map(|array| {
            let length = match array {
                Array::Store => STORES,
                Array::Score | Array::Turns => 1,
                Array::Object | Array::List | Array::Examine | Array::Location | Array::Weight => {
                    objects
                }
                _ => rooms,
            };
            vec![if array.holds_text() { "".into() } else { 0.into() }; length]
        });
        Self { arrays, contents: (1..=objects as i32).map(|object| (CARRIED, object)).collect() }
    }

    pub(crate) fn subscripts(&self, array: Array) -> RangeInclusive<i32> {
        let first = array.first_subscript();
        first..=first + self.arrays[array as usize].len() as i32 - 1
    }

    pub(crate) fn rooms(&self) -> RangeInclusive<i32> {
        self.subscripts(Array::Room)
    }

    pub(crate) fn objects(&self) -> RangeInclusive<i32> {
        self.subscripts(Array::Object)
    }

    /// The variable, if there is one. Any other that is read or set must be known to exist.
    pub(crate) fn variable(&self, array: Array, subscript: i32) -> Result<Variable, String> {
        let (variable, range) = (array.at(subscript), self.subscripts(array));
        if range.contains(&subscript) {
            return Ok(variable);
        }
        Err(format!("bad subscript: {variable} is outside {} to {}", range.start(), range.end()))
    }

    /// Refuses a value that would lead the player to no room.
    pub(crate) fn admit(&self, variable: Variable, value: &Value) -> Result<(), String> {
        let is_exit = Array::EXITS.contains(&variable.array) && value.number() != NO_EXIT;
        if (is_exit || variable == PLAYER_ROOM) && !self.rooms().contains(&value.number()) {
            return Err(format!("{variable} leads to room {value}, and there is no such room"));
        }
        Ok(())
    }

    pub(crate) fn get(&self, variable: Variable) -> &Value {
        &self.arrays[variable.array as usize][variable.offset()]
    }

    pub(crate) fn number(&self, variable: Variable) -> i32 {
        self.get(variable).number()
    }

    pub(crate) fn text(&self, variable: Variable) -> &str {
        self.get(variable).text()
    }

    /// Sets a variable, and returns its old value.
    pub(crate) fn set(&mut self, variable: Variable, value: Value) -> Value {
        if variable.array == Array::Location {
            self.contents.remove(&(self.number(variable), variable.subscript));
            self.contents.insert((value.number(), variable.subscript));
        }
        std::mem::replace(&mut self.arrays[variable.array as usize][variable.offset()], value)
    }

    /// The variables whose values are not those of `other`, a world of the same game.
    pub(crate) fn differences(&self, other: &Self) -> impl Iterator<Item = (Variable, &Value)> {
        let of_array = |array: Array| self.subscripts(array).map(move |index| array.at(index));
        let values = Array::ALL.into_iter().flat_map(of_array).map(|each| (each, self.get(each)));
        values.filter(|&(variable, value)| other.get(variable) != value)
    }

    /// The player's room, which is the first until the script says otherwise.
    pub(crate) fn room(&self) -> i32 {
        self.number(PLAYER_ROOM).max(1)
    }

    pub(crate) fn can_see(&self) -> bool {
        self.number(Array::Light.at(self.room())) != 0 || self.number(SEES_IN_DARK) != 0
    }

    pub(crate) fn objects_at(&self, place: i32) -> impl Iterator<Item = i32> {
        self.contents.range((place, i32::MIN)..=(place, i32::MAX)).map(|&(_, object)| object)
    }

    /// The objects in the player's room, unless darkness hides them.
    pub(crate) fn in_view(&self) -> impl Iterator<Item = i32> {
        self.objects_at(self.room()).take_while(|_| self.can_see())
    }

    /// Carried objects, and then those in view.
    pub(crate) fn in_reach(&self) -> impl Iterator<Item = i32> {
        self.objects_at(CARRIED).chain(self.in_view())
    }

    pub(crate) fn first_named(
        &self,
        name: &str,
        mut objects: impl Iterator<Item = i32>,
    ) -> Option<i32> {
        objects.find(|&object| !name.is_empty() && self.text(Array::Object.at(object)) == name)
    }

    pub(crate) fn is_carried(&self, object: i32) -> bool {
        self.number(Array::Location.at(object)) == CARRIED
    }

    pub(crate) fn is_in_reach(&self, object: i32) -> bool {
        self.is_carried(object)
            || self.number(Array::Location.at(object)) == self.room() && self.can_see()
    }
}
