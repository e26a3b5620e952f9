//! The party screens.

use super::shell::Frp;
use crate::pc::Result;

pub async fn run(_: &mut Frp) -> Result<()> {
    Ok(())
}

/// Takes an award back, for Ctrl-Z.
pub fn take_back(
    _: &mut Frp,
    _: &crate::programs::frp::rules::character::Award,
) -> std::result::Result<(), crate::storage::FileError> {
    Ok(())
}
