//! FRP, driven by keys.

mod cases;
mod chance;
mod character_editor;
mod character_files;
mod characters;
mod dice;
mod encounters;
mod fight;
mod files;
mod game;
mod menus;
mod notes;
mod parameters;
mod saving;
mod sets;
mod spoils;
#[path = "../support/mod.rs"]
pub mod support;
mod table;
mod treasure;
