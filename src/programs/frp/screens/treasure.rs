//! The treasure screens.

use super::shell::Frp;
use crate::pc::Result;

pub async fn run(_: &mut Frp) -> Result<()> {
    Ok(())
}
