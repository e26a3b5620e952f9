//! Level files: ours, which are text, and the TRS-80's.

mod entry;
mod original;
mod review;
mod tables;
mod text;

use super::super::rules::dungeon::Level;
use crate::storage::{Diagnostic, Severity};

pub const LIMIT_BYTES: usize = 256 << 10;

/// Reads the level in the file `name`. It is given unless one of the findings is an error.
pub fn parse_level(name: &str, bytes: &[u8]) -> (Option<Level>, Vec<Diagnostic>) {
    // The publisher's own levels have a few flaws of geometry, which the rules cope with.
    let (level, mut findings, flaw) = if original::is_meant(bytes) {
        let (level, findings) = original::parse(name, bytes);
        (level, findings, Severity::Warning)
    } else {
        let (level, findings) = text::parse(name, bytes);
        (level, findings, Severity::Error)
    };
    let is_sound = |findings: &[Diagnostic]| !findings.iter().any(Diagnostic::is_error);
    if let Some(level) = level.as_ref().filter(|_| is_sound(&findings)) {
        findings.extend(review::review(level, flaw));
    }
    findings.sort_by_key(|finding| finding.line);
    let level = level.filter(|_| is_sound(&findings));
    (level, findings.into_iter().map(|finding| finding.in_file(name)).collect())
}
