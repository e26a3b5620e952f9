//! The innkeeper program.
