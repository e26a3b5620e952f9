//! The checks that the original's editor makes of a screen.

use super::{Board, Place, Tile};
use crate::storage::{Diagnostic, Severity};

/// Checks a board as it stands in its file. Errors come before warnings.
pub fn check(layout: &Board) -> Vec<Diagnostic> {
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
    let errors = errors.into_iter().filter_map(found).map(|cause| Severity::Error.of(cause));
    errors
        .chain(warnings.into_iter().filter_map(found).map(|cause| Severity::Warning.of(cause)))
        .collect()
}
