//! Pages to read, which use the screen's whole width as other people's text files do.

use super::chrome::{LAST_ROW, clear_page, draw_bar, draw_heading};
use crate::pc::{Key, Pc, Result, Style};
use crate::video::Area;

/// Where a page is drawn.
pub const PAGE: Area = Area::new(2..23, 0..80);

/// Lets the reader leaf through `count` pages, each drawn by `draw`, which returns its title.
/// The screen is put back afterwards.
pub async fn leaf(pc: &Pc, count: usize, draw: impl Fn(usize) -> String) -> Result<()> {
    let (beneath, last) = (pc.save_screen(), count.saturating_sub(1));
    let mut page = 0;
    while page <= last {
        clear_page(pc);
        draw_heading(pc, &draw(page), &format!("Page {} of {}", page + 1, last + 1));
        draw_bar(
            pc,
            LAST_ROW,
            if last > 0 { "`←` `→` turn the page   `Esc` back" } else { "`Esc` back" },
        );
        page = match pc.key().await?.upper() {
            Key::Esc | Key::Char('Q') => break,
            Key::Enter | Key::Char(' ') => page + 1,
            Key::Right | Key::Down | Key::PgDn => last.min(page + 1),
            Key::Left | Key::Up | Key::PgUp => page.saturating_sub(1),
            Key::Home => 0,
            Key::End => last,
            _ => page,
        };
    }
    pc.restore_screen(&beneath);
    Ok(())
}

/// Shows `lines`, with `header` at the top of each page.
pub async fn read(
    pc: &Pc,
    title: &str,
    header: &[(String, Style)],
    lines: &[(String, Style)],
) -> Result<()> {
    let height = PAGE.height() - header.len();
    leaf(pc, lines.len().div_ceil(height), |page| {
        let shown = header.iter().chain(lines.iter().skip(page * height).take(height));
        for (row, (text, style)) in shown.enumerate() {
            pc.write(PAGE.corner().down(row), text, *style);
        }
        title.into()
    })
    .await
}
