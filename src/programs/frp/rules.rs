//! The rules of the game, with no screen, clock or files.

pub mod bestiary;
pub mod calendar;
pub mod character;
pub mod combat;
pub mod dice;
pub mod fight;
pub mod lore;
pub mod monster;
pub mod settings;
pub mod standing;
pub mod statistics;
pub mod table;
pub mod treasure;
pub mod weather;
