//! The checks that the original's editor makes of a screen.

use std::fmt;

use super::{Board, Place, Tile};

/// Something wrong or doubtful in a screen. It prints as a sentence with no full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The screen is unlikely to play as its author meant.
    Error(String),
    /// The author may well have meant it.
    Warning(String),
}

impl Finding {
    /// Whether this is an error rather than a warning.
    pub fn is_error(&self) -> bool {
        matches!(self, Self::Error(_))
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Error(text) => write!(formatter, "error: {text}"),
            Self::Warning(text) => write!(formatter, "warning: {text}"),
        }
    }
}

/// Checks a board as it stands in its file. Errors come before warnings.
pub fn check(layout: &Board) -> Vec<Finding> {
    let [players, exits, monsters, cages, babies, teleports, arrivals] = [
        Tile::PLAYER,
        Tile::EXIT,
        Tile::MONSTER,
        Tile::CAGE,
        Tile::BABY,
        Tile::TELEPORT,
        Tile::ARRIVAL,
    ]
    .map(|tile| layout.count(tile));
    let hangs = |&place: &Place| {
        layout[place].travel().is_some_and(|direction| layout[place + direction].starts_empty())
    };
    let hanging = Place::all().filter(hangs).count();

    let errors = [
        (players == 0, "there is no player (@)".into()),
        (players > 1, format!("there are {players} players (@), and only one can move")),
        (exits == 0, "there is no exit (X)".into()),
        (monsters > 1, format!("there are {monsters} big monsters (M), and only one can move")),
        (cages > babies, format!("there are more cages (+) than babies (S): {cages} to {babies}")),
        (teleports > 0 && arrivals == 0, "there is a teleport (T) but no arrival point (A)".into()),
        (
            arrivals > 0 && teleports == 0,
            "there is an arrival point (A) but no teleport (T)".into(),
        ),
        (arrivals > 1, format!("there are {arrivals} arrival points (A), and only one is used")),
    ];
    let warnings = [
        (babies > cages, format!("there are more babies (S) than cages (+): {babies} to {cages}")),
        (
            teleports > 1,
            format!("there are {teleports} teleports (T), which all lead to one place"),
        ),
        (exits > 1, format!("there are {exits} exits (X)")),
        (hanging > 0, format!("boulders, arrows or balloons left hanging: {hanging}")),
    ];
    let found = |(applies, text): (bool, String)| applies.then_some(text);
    let errors = errors.into_iter().filter_map(found).map(Finding::Error);
    errors.chain(warnings.into_iter().filter_map(found).map(Finding::Warning)).collect()
}
