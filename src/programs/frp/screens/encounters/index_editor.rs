//! ENCOUNTER INDEX EDIT.

use crate::pc::{Key, OrEscaped, Result};
use crate::programs::frp::files::monsters::save_index;
use crate::programs::frp::rules::bestiary::{AREAS, INDEX_LENGTH};
use crate::programs::frp::screens::names::{ask_for_name, resolve};
use crate::programs::frp::screens::shell::{Frp, HotKeys, MESSAGE_ROW, Question};
use crate::ui::Selection;
use crate::video::at;

const HINT_ROW: usize = MESSAGE_ROW - 1;

/// Edits one index, and returns whether it was saved.
pub async fn run(frp: &mut Frp) -> Result<bool> {
    frp.say(at(MESSAGE_ROW, 28), "SELECT INDEX NUMBER  ( O-9 )");
    let digit = frp.letter("0123456789").await? as usize - '0' as usize;
    frp.memory.forget(&[Question::NameForIndex]);
    let before = frp.campaign.bestiary.indexes()[digit];
    if !edit(frp, digit).await? {
        *frp.campaign.bestiary.entries_mut(digit) = before;
        return Ok(false);
    }
    // As in 1989, S writes even an unchanged index, in the editor's spelling.
    let saved = frp.save().and_then(|()| save_index(&frp.folder, digit, &frp.campaign.bestiary));
    frp.check_saved(saved).await
}

async fn edit(frp: &mut Frp, digit: usize) -> Result<bool> {
    let area = frp.campaign.parameters.areas[(digit + AREAS - 1) % AREAS].text.clone();
    let mut selection = Selection::menu(INDEX_LENGTH);
    frp.say(at(HINT_ROW, 7), "USE ↑ OR ↓ TO CHANGE SELECTION AND <CR> TO CHOOSE, OR Q TO QUIT");
    loop {
        let (entry, bestiary) = (selection.index(), &frp.campaign.bestiary);
        let name = bestiary.monsters()[bestiary.indexes()[digit][entry]].name();
        frp.say(
            at(MESSAGE_ROW, 4),
            &format!("{area:22.22}  RECORD# {}  MONSTER {name}", entry + 1),
        );
        match frp.key(HotKeys::AIDS).await?.upper() {
            Key::Char('Q') | Key::Esc => break,
            Key::Enter => {
                if let Some(position) = ask_for_monster(frp).await.or_escaped()? {
                    frp.campaign.bestiary.entries_mut(digit)[entry] = position;
                }
            }
            key @ (Key::Up | Key::Down) => _ = selection.handle(key),
            _ => {}
        }
        frp.draw_key_line();
    }
    frp.clear_row(HINT_ROW);
    frp.say(at(MESSAGE_ROW, 33), "TO SAVE CHANGES HIT S");
    Ok(frp.key(HotKeys::AIDS).await?.upper() == Key::Char('S'))
}

async fn ask_for_monster(frp: &mut Frp) -> Result<usize> {
    let label = "INPUT NEW MONSTER NAME OR LIST  ";
    let entry = ask_for_name(frp, at(MESSAGE_ROW, 21), label, Question::NameForIndex).await?;
    resolve(frp, &entry).await
}
