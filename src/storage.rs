//! Data folders, and reading and writing files so that nothing is lost.

mod error;
mod file;
mod folder;
mod home;
mod saved;
mod text;
mod transaction;

pub use error::FileError;
pub use file::{read_file, set_aside, write_file, write_output};
pub use folder::Folder;
pub use home::{DataHome, settings_file};
pub use saved::{Saved, Unusable, checksum, from_versioned_json, key_of_path, to_versioned_json};
pub use text::{decode_dos, decode_text, encode_dos, read_text, safe_file_name};
