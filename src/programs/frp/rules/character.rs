//! Player characters.

/// Experience that was handed out, as Ctrl-Z needs to know it.
#[derive(Clone, Debug)]
pub struct Award;
