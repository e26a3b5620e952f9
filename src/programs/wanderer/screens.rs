//! What the player sees.
