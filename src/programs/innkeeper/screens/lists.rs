//! The tables that the innkeeper shows, in the original's columns.

use super::super::rules::{ARMORS, Character, Goods, SHIELDS, Trait, WEAPONS};

const NONE: &str = "NONE";

pub fn qualities(character: &Character) -> String {
    let traits = Trait::ALL.map(|it| format!("{:24}{}\n", it.name(), character.traits[it]));
    let silver = character.silver;
    format!("    THY QUALITIES:\n\n{}\nTHOU HAST {silver} PIECES OF SILVER", traits.concat())
}

pub fn weapons() -> String {
    let rows = price_rows(WEAPONS.iter().map(|weapon| &weapon.goods), 22, 7);
    format!("WEAPON             WEIGHT    PRICE\n{rows}")
}

pub fn shields() -> String {
    let rows = price_rows(SHIELDS.iter().map(|shield| &shield.goods), 10, 11);
    format!("SHIELD    WEIGHT     ASK\n{rows}\n")
}

pub fn armors() -> String {
    format!("    TYPE           WEIGHT    PRICE\n{}", price_rows(ARMORS.iter(), 19, 10))
}

fn price_rows<'a>(
    items: impl Iterator<Item = &'a Goods>,
    name_width: usize,
    weight_width: usize,
) -> String {
    let row = |Goods { name, weight, price }: &Goods| {
        format!("\n{name:name_width$}{weight:<weight_width$}{price}")
    };
    items.map(row).collect()
}

pub fn treasures(character: &Character) -> String {
    let counts = (1..).zip(character.exploits.treasures);
    let cells: Vec<_> = counts.map(|(number, count)| format!("{number:<11}{count:<9}")).collect();
    let rows: String = cells.chunks(2).map(|pair| format!("\n{}", pair.concat())).collect();
    format!("TREASURES FOR {}\nTREASURE   #        TREASURE   #{rows}", character.name())
}

/// The traits are shown without their gains, so that they can be typed in again.
pub fn summary(character: &Character, weight_carried: u8) -> String {
    let Character { arrows, magic_arrows, salves, elixirs, silver, experience, .. } = character;
    let traits = Trait::ALL.map(|it| format!("{:19}{}\n", it.name(), character.born_with[it]));
    let weapon = match character.weapon_plus {
        0 => weapon_name(character).into(),
        plus => format!("MAGIC SWORD PLUS {plus}"),
    };
    let armor = match character.armor_plus {
        0 => armor_name(character).into(),
        plus => format!("{} PLUS {plus}", armor_name(character)),
    };
    let (name, traits, shield) = (character.name(), traits.concat(), shield_name(character));
    format!(
        "CHARACTER SUMMARY FOR {name}\n\n{traits}\
         WEAPON: {weapon}\n\
         ARMOR: {armor}\n\
         ARROWS: {arrows:<11}MAGIC ARROWS: {magic_arrows}\n\
         SHIELD: {shield}\n\
         SALVES: {salves:<11}ELIXIRS: {elixirs}\n\
         SILVER: {silver}\n\
         EXPERIENCE: {experience}\n\
         WEIGHT CARRIED: {weight_carried}"
    )
}

pub fn weapon_name(character: &Character) -> &'static str {
    character.weapon.map_or(NONE, |weapon| weapon.goods.name)
}

pub fn armor_name(character: &Character) -> &'static str {
    character.armor.map_or(NONE, |armor| armor.name)
}

pub fn shield_name(character: &Character) -> &'static str {
    character.shield.map_or(NONE, |shield| shield.goods.name)
}
