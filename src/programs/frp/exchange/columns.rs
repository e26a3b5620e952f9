//! What a header means.

use crate::programs::frp::rules::monster::Field;

/// A kind of column in a list of monsters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Name,
    /// An armor class whose header does not say which way it runs.
    Armor,
    AscendingArmor,
    DescendingArmor,
    HitDice,
    HitPoints,
    Attacks,
    Damage,
    /// Attacks told in prose.
    Actions,
    Treasure,
    Size,
    LairChance,
    Movement,
    Alignment,
    Intelligence,
    Experience,
}

/// The columns of an export, in order.
pub const EXPORTED: [(&str, Column, Field); 11] = [
    ("Name", Column::Name, Field::Name),
    ("AC (descending)", Column::DescendingArmor, Field::ArmorClass),
    ("Hit Dice", Column::HitDice, Field::HitDice),
    ("Damage", Column::Damage, Field::Damage),
    ("Attacks", Column::Attacks, Field::Attacks),
    ("Treasure", Column::Treasure, Field::Treasure),
    ("Size", Column::Size, Field::Size),
    ("% In Lair", Column::LairChance, Field::LairChance),
    ("Movement", Column::Movement, Field::Movement),
    ("Align/Int", Column::Alignment, Field::Alignment),
    ("XP", Column::Experience, Field::Experience),
];

impl Column {
    pub const COUNT: usize = Self::Experience as usize + 1;

    /// The column with this header, whatever its case, spaces and punctuation. A remark in
    /// brackets, such as a unit, counts only if it is a known one.
    pub fn headed(header: &str) -> Option<Self> {
        Self::named(header).or_else(|| Self::named(header.split_once(['(', '['])?.0))
    }

    fn named(header: &str) -> Option<Self> {
        let letters = header.chars().filter(|letter| letter.is_alphanumeric());
        let key: String = letters.map(|letter| letter.to_ascii_lowercase()).collect();
        Some(match key.replace("armour", "armor").as_str() {
            "name" | "monster" | "monstername" | "creature" | "creaturename" => Self::Name,
            "ac" | "armor" | "armorclass" => Self::Armor,
            "aac"
            | "ascendingac"
            | "acascending"
            | "ascendingarmorclass"
            | "armorclassascending" => Self::AscendingArmor,
            "dac"
            | "descendingac"
            | "acdescending"
            | "descendingarmorclass"
            | "armorclassdescending" => Self::DescendingArmor,
            "hd" | "hitdice" | "hitdie" => Self::HitDice,
            "hp" | "hitpoints" => Self::HitPoints,
            "attacks" | "attack" | "att" | "atk" | "at" | "attks" | "noofattacks" | "noattacks"
            | "ofattacks" | "numattacks" | "numberofattacks" | "attacksperround" => Self::Attacks,
            "damage" | "dmg" | "dam" | "damageattack" | "damageperattack" | "attackdamage" => {
                Self::Damage
            }
            "actions" => Self::Actions,
            "treasure" | "treasuretype" | "treasuretypes" | "tt" => Self::Treasure,
            "size" | "sz" => Self::Size,
            "lair" | "inlair" | "lairchance" | "percentinlair" | "chanceinlair" => Self::LairChance,
            "movement" | "move" | "mv" | "speed" | "movementrate" => Self::Movement,
            "alignment"
            | "align"
            | "al"
            | "alignint"
            | "alignmentint"
            | "alignmentintelligence" => Self::Alignment,
            "intelligence" | "int" => Self::Intelligence,
            "xp" | "exp" | "xpvalue" | "experience" | "experiencepoints" => Self::Experience,
            _ => return None,
        })
    }
}
