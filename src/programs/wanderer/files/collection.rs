//! Folders of screens.
