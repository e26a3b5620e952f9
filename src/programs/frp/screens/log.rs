//! F7: the log of rolls and events.

use super::shell::{Frp, HotKeys, INSIDE};
use crate::pc::{Key, Result};
use crate::ui::width;
use crate::video::Area;

const TEXT: Area = INSIDE.inset(0, 1);
/// Lines that run on start under the entry, not under its time.
const INDENT: &str = "          ";

pub async fn run(frp: &mut Frp) -> Result<()> {
    let mut lines: Vec<_> = frp.log.recent(&frp.folder).into_iter().flat_map(wrapped).collect();
    if lines.is_empty() {
        lines.push("Nothing has happened yet. Rolls and events will be listed here.".into());
    }
    let last_top = lines.len().saturating_sub(TEXT.height());
    let mut top = last_top;
    loop {
        frp.begin_sheet(29, "    EVENING LOG    ");
        for (index, line) in lines[top..].iter().take(TEXT.height()).enumerate() {
            let style = if line.starts_with("===") { frp.styles.bright } else { frp.styles.text };
            frp.pc.write(TEXT.corner().down(index), line, style);
        }
        frp.draw_keys(
            "     ↑↓ PgUp PgDn SCROLL / Home TOP / End BOTTOM / <ESC> TO EXIT / IN LOG.TXT",
        );
        top = last_top.min(match frp.key(HotKeys::TIMERS).await? {
            Key::Esc | Key::Enter | Key::F(7) => return Ok(()),
            Key::Up => top.saturating_sub(1),
            Key::Down => top + 1,
            Key::PgUp => top.saturating_sub(TEXT.height()),
            Key::PgDn => top + TEXT.height(),
            Key::Home => 0,
            Key::End => last_top,
            _ => top,
        });
    }
}

fn wrapped(entry: String) -> Vec<String> {
    if width(&entry) <= TEXT.width() {
        return vec![entry];
    }
    let options = textwrap::Options::new(TEXT.width()).subsequent_indent(INDENT);
    textwrap::wrap(&entry, options).into_iter().map(String::from).collect()
}
