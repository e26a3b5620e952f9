//! What a header means.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::programs::frp::rules::monster::Field;

/// A kind of column in a list of monsters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Column {
    Name,
    /// An armor class whose header does not say which way it runs.
    Armor,
    AscendingArmor,
    DescendingArmor,
    HitDice,
    HitPoints,
    /// A number of attacks, or a list of them.
    Attacks,
    /// The same, under a header that promises a number.
    AttackCount,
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
    /// A rating, which may have the experience in brackets.
    Challenge,
    /// A rating and the experience, as in `3/60`.
    RatedExperience,
    Appearing,
    Morale,
    Notes,
    /// Text for the notes. A list may have several such columns.
    Description,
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
pub const EXPORTED_LORE: [(&str, Column); 3] =
    [("No. Appearing", Column::Appearing), ("Morale", Column::Morale), ("Notes", Column::Notes)];

/// Each column's headers, in small letters alone. Of two that a list has, the earlier is read.
#[rustfmt::skip]
const HEADERS: [(Column, &str); 23] = [
    (Column::Name, "name monstername creaturename monster creature"),
    (Column::Armor, "armorclass ac armor"),
    (Column::AscendingArmor, "aac ascendingac acascending acasc ascac ascendingarmorclass armorclassascending"),
    (Column::DescendingArmor, "dac descendingac acdescending acdesc descac descendingarmorclass armorclassdescending"),
    (Column::HitDice, "hitpointsroll hpformula hproll hpdice hitpointdice hitdice hd hds hitdie"),
    (Column::HitPoints, "hitpoints hp hpaverage averagehp avghp hpavg maxhp hpmax"),
    (Column::Attacks, "fullattack attacks melee meleeattacks attackroutine atks attks atts attack att atk at ranged"),
    (Column::AttackCount, "noofattacks noattacks ofattacks numattacks numofattacks numberofattacks attacksperround attackcount noatt"),
    (Column::Damage, "damage dmg dam damageattack damageattacks damageperattack attackdamage damagedice"),
    (Column::Actions, "actions action"),
    (Column::Treasure, "treasuretype treasuretypes tt treasure"),
    (Column::Size, "size sz"),
    (Column::LairChance, "inlair lairchance percentinlair chanceinlair lairprobability lair"),
    (Column::Movement, "movement move mv speed speeds movementrate speedwalk walkspeed"),
    (Column::Alignment, "alignint alignmentint alignmentintelligence alignment align al"),
    (Column::Intelligence, "intelligence int"),
    (Column::Experience, "xp exp xpvalue experience experiencepoints experiencevalue xpaward xpreward"),
    (Column::Challenge, "challenge challengerating cr"),
    (Column::RatedExperience, "levelxp levelxpvalue clxp crxp challengexp challengelevelxp"),
    (Column::Appearing, "noappearing numberappearing numappearing appearing noapp na noenc noencountered numberencountered organization"),
    (Column::Morale, "morale ml moralescore"),
    (Column::Notes, "notes note"),
    (Column::Description, "special specials specialattacks specialdefenses specialdefences specialabilities specialqualities traits trait description desc comments"),
];

impl Column {
    /// The column with this header, whatever its case, spaces and punctuation, and the header's
    /// rank. A remark in brackets, such as a unit, counts only if it is a known one.
    pub fn headed(header: &str) -> Option<(Self, usize)> {
        static BY_KEY: LazyLock<FxHashMap<&str, (Column, usize)>> = LazyLock::new(|| {
            let ranked = |(column, keys): (Column, &'static str)| {
                keys.split(' ').enumerate().map(move |(rank, key)| (key, (column, rank)))
            };
            HEADERS.into_iter().flat_map(ranked).collect()
        });
        // A database keeps lists as text, under such as `actions_json`.
        let named = |header| BY_KEY.get(key(header).trim_end_matches("json")).copied();
        named(header).or_else(|| named(header.split_once(['(', '['])?.0))
    }

    /// Whether a fight needs it.
    pub fn is_for_combat(self) -> bool {
        self > Self::Name && self <= Self::Actions
    }
}

/// A header or a JSON key in small letters alone.
pub fn key(header: &str) -> String {
    let letters = header.chars().filter(|letter| letter.is_alphanumeric());
    String::from_iter(letters.map(|letter| letter.to_ascii_lowercase())).replace("armour", "armor")
}
