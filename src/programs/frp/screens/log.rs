//! F7: the log of rolls and events.

use super::shell::{BOTTOM_ROW, Frp, HotKeys, INSIDE};
use crate::pc::{Key, Result};
use crate::ui::{KeyBar, Pager, width};
use crate::video::Area;

const TEXT: Area = INSIDE.inset(0, 1);
/// Lines that run on start under the entry, not under its time.
const INDENT: &str = "          ";

pub async fn run(frp: &mut Frp) -> Result<()> {
    let mut lines: Vec<_> = frp.log.lines().flat_map(wrapped).collect();
    if lines.is_empty() {
        lines.push("Nothing has happened yet. Rolls and events will be listed here.".into());
    }
    let mut pager = Pager::new(lines.len(), TEXT.height());
    pager.scroll_to(lines.len());
    loop {
        frp.begin_sheet(29, "    EVENING LOG    ");
        for (index, line) in lines[pager.visible()].iter().enumerate() {
            let style = if line.starts_with("===") { frp.styles.bright } else { frp.styles.text };
            frp.pc.write(TEXT.corner().down(index), line, style);
        }
        KeyBar::BLUE.draw(
            &frp.pc,
            BOTTOM_ROW,
            "`↑↓` `PgUp` `PgDn` SCROLL   `Home` TOP   `End` BOTTOM   `Esc` EXIT   ALL IN LOG.TXT",
        );
        match frp.key(HotKeys::TIMERS).await? {
            Key::Esc | Key::Enter | Key::F(7) => return Ok(()),
            key => _ = pager.handle(key),
        }
    }
}

fn wrapped(entry: &str) -> Vec<String> {
    if width(entry) <= TEXT.width() {
        return vec![entry.into()];
    }
    let options = textwrap::Options::new(TEXT.width()).subsequent_indent(INDENT);
    textwrap::wrap(entry, options).into_iter().map(String::from).collect()
}
