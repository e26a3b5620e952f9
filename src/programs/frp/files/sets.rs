//! Alternate data sets.
