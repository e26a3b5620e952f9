//! The notepad.

use crate::pc::{Key, Result};
use crate::programs::frp::files::notes::Owner;
use crate::programs::frp::screens::shell::{BOTTOM_ROW, Frp, HotKeys, INSIDE, TYPING_CURSOR, Tone};
use crate::storage::{Blanks, Encoding, decode_text, encode_dos};
use crate::ui::text_editor::{Effect, TextEditor};
use crate::ui::width;
use crate::video::{Area, CursorShape, Size, at};

const SHEET: Size = Size::new(INSIDE.width(), 120);
const INSERTING_CURSOR: CursorShape = CursorShape::Lines { color: (4, 7), monochrome: (11, 13) };
const QUESTION: Area = Area::new(BOTTOM_ROW..BOTTOM_ROW + 1, 24..Area::SCREEN.right);
/// Where Alt-P prints, there being no LPT1.
const PRINTOUT: &str = "PRINTOUT.TXT";

const HELP: &str = "\
Help Screen:

  Alt-C      clears all lines.
  Alt-D      deletes the line at the cursor position.
  Alt-P      prints entire file to LPT1.
  Alt-X      save and exit.
  Esc        exit without saving.
  Ctrl-End   deletes from the cursor to the end of the line.
  Ctrl-PgUp  moves to beginning of file.
  Ctrl-PgDn  moves to end of file.
  Ins        switches Insert mode.
  ENTER      splits a line at the cursor position.
  Del        deletes a character at cursor position.

  Cursor movement keys:
    Up, Down, Left, Right.
    Home, End - Move to start or end of text. Again: start/end of line.
    Ctrl-Left Ctrl-Right - move cursor 1 word left or right.";

/// Edits `owner`'s notes. They are saved as they are typed, and leaving by Esc puts the old back.
pub async fn run(frp: &mut Frp, owner: Owner) -> Result<()> {
    let old = match frp.campaign.roster.notes(&frp.folder, owner) {
        Ok(old) => old,
        Err(error) => return frp.report("THE NOTES CANNOT BE OPENED", error).await,
    };
    let text = decode_text(old.as_deref().unwrap_or_default(), Encoding::Dos, Blanks::Layout)
        .unwrap_or_default();
    let (mut editor, mut is_edited) = (TextEditor::new(&text, SHEET, INSIDE.height()), false);
    let title = match owner {
        Owner::Party => " PARTY NOTES ".into(),
        Owner::Character(index) => {
            format!(" {}'S NOTES ", frp.campaign.roster.characters()[index].name())
        }
    };
    let keep = |frp: &mut Frp, editor: &TextEditor| {
        let bytes = encode_dos(&editor.text(), old.as_deref().unwrap_or_default());
        frp.campaign.roster.set_notes(owner, Some(bytes.into()));
    };
    frp.begin_sheet((Area::SCREEN.width() - width(&title) - 1) / 2, &title);
    loop {
        draw(frp, &editor);
        let key = frp.key(HotKeys::AIDS).await?;
        frp.pc.set_cursor_shape(CursorShape::Hidden);
        match key {
            Key::Alt('x') => {
                if old.is_none() {
                    keep(frp, &editor);
                }
                return Ok(());
            }
            Key::Esc if confirm(frp, "Quit without saving (Y/N)?").await? => break,
            key if apply(frp, &mut editor, key).await? => {
                is_edited = true;
                keep(frp, &editor);
            }
            _ => {}
        }
    }
    if is_edited {
        frp.campaign.roster.set_notes(owner, old);
    }
    Ok(())
}

/// Does what `key` means, and returns whether the text may have changed.
async fn apply(frp: &mut Frp, editor: &mut TextEditor, key: Key) -> Result<bool> {
    match key {
        Key::F(1) => {
            frp.clear(INSIDE);
            for (row, line) in HELP.lines().enumerate() {
                frp.write(INSIDE.corner().down(row), line);
            }
            frp.key(HotKeys::empty()).await?;
        }
        Key::Alt('p') => {
            if frp.check_saved(frp.folder.write(PRINTOUT, editor.text().as_bytes())).await? {
                frp.notify(format!(
                    "Printed to {}",
                    frp.folder.describe(&frp.folder.path_of(PRINTOUT))
                ));
            }
        }
        Key::Alt('c') if confirm(frp, "Clear all lines (Y/N)?").await? => {
            editor.clear();
            return Ok(true);
        }
        key => match editor.handle(key) {
            Effect::Edited => return Ok(true),
            Effect::Refused => frp.play(Tone::Bell),
            Effect::Moved | Effect::Ignored => {}
        },
    }
    Ok(false)
}

fn draw(frp: &Frp, editor: &TextEditor) {
    let (line, character) = (editor.cursor().row + 1, editor.cursor().column + 1);
    let hint = "Press:  F1 for help.   Alt-X to save and exit";
    frp.say(at(BOTTOM_ROW, 0), &format!("LINE: {line:<4}CHAR: {character:<10}{hint}"));
    editor.draw(&frp.pc, INSIDE.corner(), frp.styles.text);
    frp.pc.set_cursor_shape(if editor.inserts() { INSERTING_CURSOR } else { TYPING_CURSOR });
}

async fn confirm(frp: &mut Frp, question: &str) -> Result<bool> {
    frp.clear(QUESTION);
    frp.pc.write(QUESTION.corner(), question, frp.styles.bright);
    Ok(frp.key(HotKeys::AIDS).await?.upper() == Key::Char('Y'))
}
