//! The forcepool program.
