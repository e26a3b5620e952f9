//! An 80x25 CGA, MDA and Hercules text-mode PC that is right to the pixel.
//!
//! A program is an `async fn` that takes a [`Pc`], draws on it and waits for keys. The same
//! program runs in a window or, from a key script, in a test:
//!
//! ```
//! use retropc::capture::Runner;
//! use retropc::pc::{Pc, Result, Style};
//! use retropc::video::{Color, at};
//!
//! async fn echo(pc: Pc) -> Result<()> {
//!     loop {
//!         let key = pc.key().await?;
//!         pc.write(at(0, 0), &format!("You pressed {key}"), Style::new(Color::Yellow, Color::Blue));
//!     }
//! }
//!
//! let capture = Runner::new().run(echo, &"<F1>".parse()?)?;
//! assert!(capture.card.text().starts_with("You pressed <F1>"));
//! # Ok::<(), retropc::Error>(())
//! ```
//!
//! [`Pc`]: pc::Pc

// Windows has one exception, for closing the console.
#![cfg_attr(not(windows), forbid(unsafe_code))]

pub mod capture;
#[cfg(feature = "programs")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "window")]
pub mod host;
pub mod pc;
#[cfg(feature = "programs")]
#[doc(hidden)]
pub mod programs;
#[cfg(feature = "ratatui")]
pub mod ratatui;
pub mod speaker;
pub mod storage;
pub mod ui;
pub mod video;

/// The crate whose times [`Pc::clock`](pc::Pc::clock) gives.
pub use chrono;
/// The crate whose traits roll dice with a [`Random`](pc::Random).
pub use rand;

/// Any failure. Its text is one line, written for the user.
pub type Error = Box<dyn std::error::Error + Send + Sync>;
