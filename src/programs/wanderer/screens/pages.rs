//! Pages to read, which use the screen's whole width as other people's text files do.

use super::chrome::{BAR, LAST_ROW, clear_page, draw_heading};
use crate::pc::{Pc, Result, Style};
use crate::ui::Pager;
use crate::video::Area;

/// Where a page is drawn.
pub const PAGE: Area = Area::new(2..23, 0..80);

/// Lets the reader leaf through `count` pages, each drawn by `draw`, which returns its title.
pub async fn leaf(pc: &Pc, count: usize, draw: impl Fn(usize) -> String) -> Result<()> {
    let keys = if count > 1 { "`←` `→` turn the page   `Esc` back" } else { "`Esc` back" };
    let pages = Pager::new(count.max(1), 1).run(pc, |page| {
        clear_page(pc);
        draw_heading(pc, &draw(page.start), &format!("Page {} of {}", page.end, count.max(1)));
        BAR.draw(pc, LAST_ROW, keys);
    });
    pages.await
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
