//! The trellis program.
