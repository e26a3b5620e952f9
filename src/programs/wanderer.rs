//! Wanderer, Steven Shipway's puzzle game of boulders and arrows, as version 3.2 played it.

pub mod files;
pub mod guide;
pub mod rules;
pub mod screens;
pub mod solver;
