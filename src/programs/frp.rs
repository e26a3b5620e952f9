//! FRP 2.12, the Fantasy Role Playing Utility of W. Jeff Meier and Bill S. Hitchcock (1989).

pub mod exchange;
pub mod files;
pub mod rules;
pub mod screens;

use include_dir::include_dir;

use super::bundled::Bundled;
pub use screens::run;

/// The files that a new data folder starts with.
pub static DEFAULTS: Bundled = Bundled("frp", include_dir!("$CARGO_MANIFEST_DIR/data/frp"));
