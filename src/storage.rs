//! Reading and saving users' files so that nothing is lost or misread.
//!
//! A program opens its [`Folder`] from a [`DataHome`], and hands its state to an [`Autosave`]:
//!
//! ```
//! use retropc::pc::{Pc, Result};
//! use retropc::storage::{Autosave, DataHome, JsonFormat};
//!
//! const FORMAT: JsonFormat = JsonFormat { version: 1, limit: 1 << 10 };
//!
//! async fn tally(pc: Pc, home: DataHome) -> Result<()> {
//!     let folder = home.open("tally")?;
//!     let (mut count, autosave) = Autosave::<u32>::json(&pc, &folder, "count.json", FORMAT)?;
//!     loop {
//!         pc.print(&format!("{count} "));
//!         pc.key().await?;
//!         count += 1;
//!         autosave.update(&count);
//!     }
//! }
//!
//! let home = DataHome::throwaway(); // A real program uses `DataHome::user()`.
//! let run = |keys: &str| {
//!     retropc::capture::Runner::new().run(async |pc| tally(pc, home.clone()).await, &keys.parse()?)
//! };
//! assert_eq!(run("ab")?.printed, "0 1 2 ");
//! assert_eq!(run("c")?.printed, "2 3 ");
//! # Ok::<(), retropc::Error>(())
//! ```
//!
//! Every save is atomic, goes through symbolic links, and keeps a file that it has not read under
//! another name. Text is read by [`decode_text`], and numbers by [`parse_number`].

mod autosave;
mod diagnostic;
mod disk;
mod document;
mod folder;
mod home;
mod json;
mod number;
mod paths;
mod places;
mod text;
mod tracked;
mod transaction;

pub use autosave::Autosave;
pub use diagnostic::{Diagnostic, Severity};
pub use disk::{make_folder, read_file, read_input, write_output};
pub use document::Document;
pub use folder::Folder;
pub use home::{DataHome, settings_file};
pub use json::JsonFormat;
pub use number::{Number, number_in, parse_number};
#[cfg(feature = "programs")]
pub(crate) use paths::IGNORES_CASE;
pub(crate) use paths::has_extension;
pub use paths::{Kind, kind_of, name_of, real_path, safe_file_name};
pub use places::{Subject, checksum};
pub use text::{Blanks, Encoding, decode_text, encode_dos, lines_with_ends, read_text, unicode_in};
pub use tracked::{Saved, TrackedFile, Unusable};
