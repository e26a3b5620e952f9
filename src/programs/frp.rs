//! The frp program.
