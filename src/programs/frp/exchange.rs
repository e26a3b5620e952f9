//! Importing and exporting monsters, as `docs/frp-import.md` describes.
//!
//! A file of either format is read into a [`Table`] of text, each row is converted to FRP's
//! codes, and the monsters are merged into the bestiary.

mod columns;
mod convert;
mod delimited;
mod format;
mod json;
mod markup;
mod merge;
mod report;
mod sheet;
mod table;

pub use convert::ArmorScale;
pub use format::{Format, parse, read};
pub use merge::{Choices, import};
pub use report::Report;
pub use sheet::Sheet;
pub use table::Table;
