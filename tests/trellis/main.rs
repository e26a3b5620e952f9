//! Trellis, from its five files to the screen.

mod checker;
mod commands;
mod data_model;
mod dead_letter;
mod properties;
mod screen;
mod script;
mod small_game;
#[path = "../support/mod.rs"]
pub mod support;
