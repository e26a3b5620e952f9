//! The programs. Each keeps its rules, its files and its screens apart, and knows no other.

mod bundled;
pub mod forcepool;
pub mod frp;
pub mod innkeeper;
pub mod launcher;
pub mod show;
pub mod trellis;
pub mod wanderer;
