//! `retropc show`.

mod converting;
mod formats;
#[path = "../support/mod.rs"]
pub mod support;
mod viewing;

use support::Sandbox;

/// `content` with a SAUCE record and one comment.
fn with_sauce(content: &[u8], [data_type, file_type]: [u8; 2], width: u16, flags: u8) -> Vec<u8> {
    let text = format!("\x1ACOMNT{:64}SAUCE00{:35}{:40}19940101", "A note", "Dawn", "Nobody");
    let mut numbers = [0; 38];
    numbers[4..6].copy_from_slice(&[data_type, file_type]);
    numbers[6..8].copy_from_slice(&width.to_le_bytes());
    numbers[14..16].copy_from_slice(&[1, flags]);
    [content, text.as_bytes(), &numbers].concat()
}

fn numbered_lines(count: usize) -> String {
    (1..=count).map(|number| format!("line {number}\r\n")).collect()
}
