//! Pieces that programs share: boxes, line editing, lists and ready-made dialogs.
//!
//! [`LineEditor`] and [`Selection`] take one key at a time and do not wait, so a program can put
//! its own hot keys and layout around them. [`Ui`] wraps them in dialogs with one [`Theme`].

mod boxes;
mod dialogs;
mod line_editor;
mod selection;
mod text;
pub mod text_editor;
mod theme;

pub use boxes::{Lines, draw_box};
pub use dialogs::Ui;
pub use line_editor::LineEditor;
pub use selection::Selection;
pub use text::{fit, width, wrap, write_centered, write_marked};
pub use theme::Theme;
