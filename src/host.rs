//! The desktop: a window, its keyboard, sound output and remembered settings.
