//! Install, backup and restore.

use std::ops::ControlFlow;

use super::shell::Frp;
use crate::pc::Result;

/// Breaks to quit FRP.
pub async fn run(_: &mut Frp) -> Result<ControlFlow<()>> {
    Ok(ControlFlow::Continue(()))
}
