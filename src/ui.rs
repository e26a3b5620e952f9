//! Pieces that programs share: boxes, editors, menus, lists, a pager and ready-made dialogs.
//!
//! [`LineEditor`], [`Menu`], [`List`] and [`Pager`] take one input at a time and do not wait, so a
//! program can put its own hot keys and layout around them. [`Ui`] has dialogs in one [`Theme`].

mod boxes;
mod colors;
mod dialogs;
mod key_bar;
mod leaving;
mod line_editor;
mod list;
mod menu;
mod pager;
mod selection;
mod text;
pub mod text_editor;
mod theme;

pub use boxes::{Lines, draw_box};
pub use colors::{nearest_color, terminal_color};
pub use dialogs::Ui;
pub use key_bar::KeyBar;
pub use line_editor::LineEditor;
pub use list::{List, Response};
pub use menu::Menu;
pub use pager::Pager;
pub use selection::Selection;
pub use text::{fit, width, wrap, write_centered, write_marked};
pub use theme::Theme;
