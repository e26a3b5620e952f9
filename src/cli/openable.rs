//! Telling from its name, or the names in it, which program a file or folder is for.

use std::path::Path;

use crate::programs::frp::exchange::Format;
use crate::programs::{forcepool, frp, show, trellis, wanderer};
use crate::storage::{Folder, Kind, has_extension, kind_of, name_of};

/// A stray `words.txt` and `script.txt` do not make a folder a Trellis game.
const LEAST_ADVENTURE_FILES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Openable {
    /// A folder of FRP's files, from 1989 or new, or one of them.
    Campaign,
    MonsterList,
    Screens,
    Screen,
    /// A Trellis game's folder, or one of its files.
    Adventure,
    ForcePool,
    Art,
}

impl Openable {
    pub fn of(path: &Path) -> Option<Self> {
        match kind_of(path)? {
            Kind::Folder => Self::of_folder(path),
            Kind::File => Self::of_file(path),
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Campaign => "FRP campaign",
            Self::MonsterList => "Monster list",
            Self::Screens => "Wanderer screens",
            Self::Screen => "Wanderer screen",
            Self::Adventure => "Trellis game",
            Self::ForcePool => "Force pool",
            Self::Art => "Art or text",
        }
    }

    fn of_folder(path: &Path) -> Option<Self> {
        let names = Folder::at(path).names().ok()?;
        let count = |is_one: fn(&str) -> bool| names.iter().filter(|name| is_one(name)).count();
        let kinds = [
            (count(is_frp_file) > 0, Self::Campaign),
            (count(is_screen) > 0, Self::Screens),
            (count(trellis::is_data) >= LEAST_ADVENTURE_FILES, Self::Adventure),
        ];
        kinds.into_iter().find_map(|(is_so, kind)| is_so.then_some(kind))
    }

    fn of_file(path: &Path) -> Option<Self> {
        let name = name_of(path);
        let is_in = |kind| Self::of_folder(folder_of(path)) == Some(kind);
        let is_saved_evening = frp::files::is_data(&name) && is_in(Self::Campaign);
        let kinds = [
            (is_frp_file(&name) || is_saved_evening, Self::Campaign),
            (is_screen(&name), Self::Screen),
            (trellis::is_data(&name) && is_in(Self::Adventure), Self::Adventure),
            (forcepool::files::scenario(path).is_some(), Self::ForcePool),
            (Format::of(path).is_some() || has_extension(path, "tsv"), Self::MonsterList),
            (show::is_named_like_art(path), Self::Art),
        ];
        kinds.into_iter().find_map(|(is_so, kind)| is_so.then_some(kind))
    }
}

/// `path` if it is a folder, or else the folder that it is in.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|_| kind_of(path) != Some(Kind::Folder)).unwrap_or(path)
}

fn is_frp_file(name: &str) -> bool {
    has_extension(name.as_ref(), "frp")
}

fn is_screen(name: &str) -> bool {
    let name = name.to_lowercase();
    name.starts_with("screen.") && wanderer::files::is_data(&name)
}
