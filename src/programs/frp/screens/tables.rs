//! Alt-F1 to Alt-F10: the game master's tables.

use super::shell::{BOTTOM_ROW, Frp, HotKeys, INSIDE, Prompt, Question};
use crate::pc::{Key, OrEscaped, Result};
use crate::ui::fit;
use crate::video::at;

pub async fn run(frp: &mut Frp, key: Key) -> Result<()> {
    let table = if let Key::AltF(number) = key { number.into() } else { 0 };
    let Some(last) = frp.campaign.tables.pages(table).len().checked_sub(1) else { return Ok(()) };
    let mut page = 0;
    frp.memory.forget(&[Question::Page]);
    loop {
        frp.begin_sheet(29, "     GM  TABLES    ");
        for (index, line) in frp.campaign.tables.pages(table)[page].iter().enumerate() {
            frp.write(INSIDE.corner().down(index), &fit(line, INSIDE.width()));
        }
        frp.draw_keys("     PgUp PAGE BACK / Home TOP / End BOTTOM / → GOTO PAGE / <ESC> TO EXIT");
        page = match frp.key(HotKeys::TIMERS).await? {
            Key::Esc => return Ok(()),
            Key::PgUp => page.saturating_sub(1),
            Key::Home => 0,
            Key::End => last,
            Key::Right => {
                let prompt = Prompt::new(at(BOTTOM_ROW, 29), "Goto Page #:  ").with_limit(3);
                let number = prompt
                    .remembering(Question::Page)
                    .clamped(frp, 1..=last as i32 + 1)
                    .await
                    .or_escaped()?;
                number.map_or(page, |number| number as usize - 1)
            }
            _ => last.min(page + 1),
        };
    }
}
