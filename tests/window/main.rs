//! The real window and the real sound output. `.ci/run` installs what these tests need, and runs
//! them with `--ignored`. Each starts its own servers.

#![cfg(target_os = "linux")]

mod app;
mod desktop;
mod drawing;
mod endings;
mod input;
mod launcher;
mod sound;
#[path = "../support/mod.rs"]
pub mod support;
mod wayland;
