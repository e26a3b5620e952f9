//! Importing and exporting monsters.
