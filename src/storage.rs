//! Data folders, and reading and writing files so that nothing is lost.

mod error;
mod file;
mod folder;
mod home;
mod text;
mod transaction;

pub use error::FileError;
pub use file::{read_file, set_aside, write_file, write_output};
pub use folder::Folder;
pub use home::{DataHome, settings_file};
pub use text::{decode_dos, decode_text, encode_dos, read_text, safe_file_name};
