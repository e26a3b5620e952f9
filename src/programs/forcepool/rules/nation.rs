//! The game's 43 nations.

use crate::storage::parse_number;

/// A nation, by the game's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nation(pub(super) u32);

#[rustfmt::skip]
const NAMES: [&str; 43] = [
    "Ocean", "France", "Britain", "U.S.", "U.S.S.R.", "Germany", "Italy", "Belgium", "Bulgaria",
    "Denmark", "Finland", "Greece", "Hungary", "Netherlands", "Norway", "Poland", "Rumania",
    "Spain", "Sweden", "Turkey", "Yugoslavia", "Luxembourg", "Ireland", "Baltic", "Portugal",
    "Switzerland", "Persia", "Arabia", "Tunisia", "Libya", "Egypt", "Palestine", "Transjordan",
    "Lebanon-Syria", "Iraq", "Albania", "Holland", "Algeria", "Morocco", "East Europe",
    "Vichy France", "Free France", "Nobody",
];

/// Other spellings, most of them from the game's notes.
const ALIASES: [(&str, &str); 7] = [
    ("Sweeden", "Sweden"),
    ("Luxemburg", "Luxembourg"),
    ("Rummania", "Rumania"),
    ("Romania", "Rumania"),
    ("Trans-Jor", "Transjordan"),
    ("Leb-Syr", "Lebanon-Syria"),
    ("USA", "U.S."),
];

impl Nation {
    pub(super) const OCEAN: Self = Self(0);
    pub(super) const BULGARIA: Self = Self(8);
    pub(super) const FINLAND: Self = Self(10);
    pub(super) const HUNGARY: Self = Self(12);
    pub(super) const RUMANIA: Self = Self(16);
    pub(super) const SPAIN: Self = Self(17);
    pub(super) const TURKEY: Self = Self(19);
    pub(super) const VICHY_FRANCE: Self = Self(40);
    pub(super) const FREE_FRANCE: Self = Self(41);
    pub(super) const NOBODY: Self = Self(42);

    /// Every nation, in order of number.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..NAMES.len() as u32).map(Self)
    }

    /// The nation with this number.
    pub fn numbered(number: u32) -> Option<Self> {
        Self::all().nth(number as usize)
    }

    /// The nation that a typed name or number means. Case and punctuation do not count.
    pub fn named(typed: &str) -> Option<Self> {
        let letters = |name: &str| name.to_lowercase().replace(['.', '-', ' '], "");
        let alias = ALIASES.iter().find(|(alias, _)| letters(alias) == letters(typed));
        let wanted = letters(alias.map_or(typed, |(_, name)| name));
        let by_name = Self::all().find(|nation| letters(nation.name()) == wanted);
        by_name.or_else(|| Self::numbered(parse_number(typed)?))
    }

    /// Its number in a file.
    pub fn number(self) -> u32 {
        self.0
    }

    /// Its name.
    pub fn name(self) -> &'static str {
        NAMES[self.0 as usize]
    }
}
