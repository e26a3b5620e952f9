//! F1.

use super::shell::{BOTTOM_ROW, Frp, HotKeys};
use crate::pc::{Result, Style};
use crate::ui::write_marked;
use crate::video::{Area, at};

const HELP: &str = "
`USING MENUS`    TO MAKE SELECTION :   MOVE CURSOR TO CHOICE (↑ OR ↓)
               AND PRESS <─┘, OR TYPE HIGHLIGHTED CHARACTER OF LINE

`FUNCTION KEYS`  F1      THIS SCREEN

               F2      START VARIABLE PROGRAMMED TIMER

               F3      START DEFAULT TIMER

               F4      PAUSE/RESTART TIMER

               F5      MONSTER OPTIONS - ATTACKS, SELECT, EDIT, ROLL HPS

               F6      CHARACTER OPTIONS - EXPERIENCE POINTS, DISPLAY
                       INFORMATION, AND NOTEPAD

           Alt F1-10   CUSTOM TABLES";

pub async fn run(frp: &mut Frp) -> Result<()> {
    show(frp, HELP, frp.styles.selected).await
}

/// Shows a page of help, with its headings between backticks, until a key is pressed.
pub async fn show(frp: &mut Frp, page: &str, footer: Style) -> Result<()> {
    frp.begin_sheet(29, "  FRP HELP SCREEN  ");
    for (line, row) in page.lines().zip(1..) {
        write_marked(&frp.pc, at(row, 4), line, frp.styles.text, frp.styles.selected);
    }
    frp.pc.clear(Area::row(BOTTOM_ROW), footer);
    frp.pc.write(at(BOTTOM_ROW, 27), "PRESS ANY KEY TO CONTINUE", footer);
    frp.key(HotKeys::empty()).await.map(drop)
}
