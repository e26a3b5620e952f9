//! The dungeon: its rules, its levels, and the game as a whole.

mod balance;
mod bot;
mod fixture;
mod levels;
mod mends;
mod originals;
mod playing;
mod reference;
mod resuming;
