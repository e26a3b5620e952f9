//! FRP, driven by keys. A test's name or comment gives the behaviour's id, such as `F5.13`.

mod cases;
mod chance;
mod dice;
mod encounters;
mod fight;
mod files;
mod menus;
mod parameters;
mod saving;
mod support;
mod treasure;
