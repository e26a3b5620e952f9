//! The lines that describe a level's types of monster, trap and treasure.

use super::super::super::rules::Trait;
use super::super::super::rules::dungeon::{
    Charm, Effect, Hue, Level, Monster, Peril, Trap, Treasure,
};
use super::entry::{Entry, Reading, one_of};

pub const MOST_MONSTERS: usize = 12;
pub const MOST_TRAPS: usize = 10;
pub const MOST_TREASURES: usize = 20;
pub const GRAY: Hue = 7;
pub const RED: Hue = 4;

const LONGEST_LOOK: usize = 3;
const HUES: [(&str, Hue); 7] = [
    ("blue", 1),
    ("green", 2),
    ("cyan", 3),
    ("red", RED),
    ("magenta", 5),
    ("brown", 6),
    ("gray", GRAY),
];
const EFFECTS: [(&str, Effect); 17] = [
    ("elixirs", Effect::Elixirs),
    ("sword", Effect::Sword),
    ("arrows", Effect::Arrows),
    ("magic arrows", Effect::MagicArrows),
    ("shield", Effect::Charm(Charm::Shield)),
    ("cloak", Effect::Charm(Charm::Cloak)),
    ("talisman", Effect::Charm(Charm::Talisman)),
    ("ring", Effect::Charm(Charm::Ring)),
    ("boots", Effect::Charm(Charm::Boots)),
    ("curse", Effect::Curse),
    ("intelligence", Effect::Book(Trait::Intelligence)),
    ("intuition", Effect::Book(Trait::Intuition)),
    ("ego", Effect::Book(Trait::Ego)),
    ("strength", Effect::Book(Trait::Strength)),
    ("constitution", Effect::Book(Trait::Constitution)),
    ("dexterity", Effect::Book(Trait::Dexterity)),
    ("goal", Effect::Goal),
];

pub fn hue(entry: &mut Entry<'_>, otherwise: Hue) -> Reading<Hue> {
    entry.text("color").map_or(Ok(otherwise), |word| one_of(word, &HUES))
}

/// The number of the type called `name`, among `names`.
pub fn kind_named<'a>(name: &str, mut names: impl Iterator<Item = &'a String>) -> Reading<usize> {
    let wanted = name.replace('`', "'").to_lowercase();
    let found = names.position(|name| name.to_lowercase() == wanted);
    found.ok_or_else(|| format!("nothing called \"{name:.30}\" is described before the rooms"))
}

/// Each type takes its place before its fields are read, so one slip is not told at every use.
pub fn add_monster(level: &mut Level, entry: &mut Entry<'_>) -> Reading<()> {
    let name = new_name(entry, level.monsters.iter().map(|it| &it.name), MOST_MONSTERS)?;
    let look = entry.text("look").map_or_else(|| name.chars().take(1).collect(), String::from);
    let monster = level.monsters.push_mut(Monster { name, look, ..Monster::default() });
    if !(1..=LONGEST_LOOK).contains(&monster.look.chars().count()) {
        return Err(format!("a look is 1 to {LONGEST_LOOK} characters"));
    }
    monster.hue = hue(entry, RED)?;
    monster.level = entry.number("level", 1..=30)?;
    monster.hits = entry.number("hits", 1..=255)?;
    monster.damage = entry.number("damage", 0..=255)?;
    monster.speed = entry.number("speed", 0..=40)?;
    monster.attacks = entry.optional("attacks", 0..=9)?.unwrap_or(1);
    monster.armor = entry.optional("armor", 0..=30)?.unwrap_or(0);
    monster.talk = entry.optional("talk", 0..=9)?.unwrap_or(0);
    monster.share = entry.optional("share", 0..=100)?.unwrap_or(0);
    monster.is_spectral = entry.flag("spectral")?;
    Ok(())
}

pub fn add_trap(level: &mut Level, entry: &mut Entry<'_>) -> Reading<()> {
    let name = new_name(entry, level.traps.iter().map(|it| &it.name), MOST_TRAPS)?;
    let trap = level.traps.push_mut(Trap { name, chance: 0, peril: Peril::Strikes { level: 0 } });
    trap.chance = entry.number("chance", 1..=100)?;
    let monsters = level.monsters.iter().map(|it| &it.name);
    trap.peril = match entry.text("releases") {
        Some(name) => Peril::Releases { monster: kind_named(name, monsters)? },
        None => Peril::Strikes { level: entry.number("level", 1..=30)? },
    };
    Ok(())
}

pub fn add_treasure(level: &mut Level, entry: &mut Entry<'_>) -> Reading<()> {
    let name = new_name(entry, level.treasures.iter().map(|it| &it.name), MOST_TREASURES)?;
    let plain = Treasure { name, weight: 0, worth: None, effect: Effect::Plain };
    let treasure = level.treasures.push_mut(plain);
    treasure.weight = entry.optional("weight", 0..=255)?.unwrap_or(0);
    treasure.worth = entry.optional("worth", 0..=1_000_000)?.or(Some(0));
    treasure.effect = entry.text("effect").map_or(Ok(Effect::Plain), |it| one_of(it, &EFFECTS))?;
    Ok(())
}

fn new_name<'a>(
    entry: &Entry<'_>,
    taken: impl ExactSizeIterator<Item = &'a String>,
    most: usize,
) -> Reading<String> {
    if taken.len() == most {
        return Err(format!("a level has at most {most} types of {}", entry.kind));
    }
    match kind_named(entry.name, taken) {
        Ok(_) => Err(format!("there is a {} called \"{}\" already", entry.kind, entry.name)),
        Err(_) => entry.title(),
    }
}
