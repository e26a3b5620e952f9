//! The editor: its keys, undo, saving and drafts.

mod edits;
mod table;

use std::collections::VecDeque;
use std::time::Duration;

use super::files::{Document, Store, parse};
use crate::pc::{Input, Key, OrEscaped, Pc, Result};
use crate::storage::{FileError, Saved};
use crate::ui::{Theme, Ui};
use crate::video::{Columns, CursorShape};
use table::{Place, Table};

const UNDO_STEPS: usize = 200;
/// The draft is written once the keys have paused for this long.
const DRAFT_DELAY: Duration = Duration::from_millis(500);

/// Shows and edits `document`, until the user leaves.
pub async fn run(pc: Pc, store: Store, document: Document) -> Result<()> {
    pc.reset_screen(Columns::Eighty);
    pc.set_cursor_shape(CursorShape::Hidden);
    let mut editor = Editor {
        pc: &pc,
        ui: Ui::new(&pc, Theme::BLUE),
        table: Table::new(&document),
        unsaved: None,
        saved: document.to_bytes(),
        store,
        document,
        history: VecDeque::new(),
        undone: Vec::new(),
        draft_is_due: false,
        message: String::new(),
    };
    let outcome = editor.work().await;
    editor.keep_draft()?;
    outcome
}

struct Editor<'a> {
    pc: &'a Pc,
    ui: Ui<'a>,
    store: Store,
    document: Document,
    table: Table,
    /// The file as it was opened or last saved.
    saved: Vec<u8>,
    /// The file as edited, if that differs.
    unsaved: Option<Vec<u8>>,
    history: VecDeque<Document>,
    undone: Vec<Document>,
    draft_is_due: bool,
    /// Shown until the next key.
    message: String,
}

impl Editor<'_> {
    async fn work(&mut self) -> Result<()> {
        self.restore_draft().await?;
        loop {
            self.draw();
            let Some(input) = self.next_input().await? else { continue };
            self.message.clear();
            let key = match input {
                Input::Key(key) => key.upper(),
                Input::Click(_, cell) | Input::Drag(_, cell) => {
                    self.table.click(cell);
                    continue;
                }
            };
            match key {
                Key::Esc if self.may_leave().await? => return Ok(()),
                Key::F(2) | Key::Ctrl('s') => _ = self.save().await?,
                Key::Ctrl('z') => self.undo(),
                Key::Ctrl('y') => self.redo(),
                Key::Char('W') => self.show_findings().await?,
                _ if self.table.handle(key) => {}
                _ => self.edit(key).await?,
            }
        }
    }

    fn draw(&self) {
        let unsaved = self.unsaved.is_some();
        self.table.draw(self.pc, &self.document, self.store.path(), unsaved, &self.message);
    }

    /// The next input, or `None` after a pause that was used to write the draft.
    async fn next_input(&mut self) -> Result<Option<Input>> {
        if !self.draft_is_due {
            return self.pc.input().await.map(Some);
        }
        let input = self.pc.input_before(self.pc.now() + DRAFT_DELAY).await?;
        if input.is_none()
            && let Err(error) = self.keep_draft()
        {
            self.message = format!("No draft could be kept, so save soon: {}", error.cause);
            self.draw();
            return self.pc.input().await.map(Some);
        }
        Ok(input)
    }

    async fn edit(&mut self, key: Key) -> Result<()> {
        let mut pool = self.document.pool.clone();
        let edited =
            edits::apply(self.ui, &mut pool, self.table.place(), key).await.or_escaped()?;
        if let Some(place) = edited
            && pool != self.document.pool
        {
            let mut document = self.document.clone();
            document.pool = pool;
            self.undone.clear();
            self.replace(document, place);
        }
        Ok(())
    }

    fn replace(&mut self, document: Document, place: Place) {
        if self.history.len() == UNDO_STEPS {
            self.history.pop_front();
        }
        self.history.push_back(self.document.clone());
        self.show(document, place);
    }

    fn show(&mut self, document: Document, place: Place) {
        self.table.show(&document, place);
        self.unsaved = Some(document.to_bytes()).filter(|bytes| *bytes != self.saved);
        (self.document, self.draft_is_due) = (document, true);
    }

    fn undo(&mut self) {
        match self.history.pop_back() {
            Some(document) => {
                self.undone.push(self.document.clone());
                self.show(document, self.table.place());
                self.message = "Undone. Ctrl-Y redoes it.".into();
            }
            None => self.message = "There is nothing to undo.".into(),
        }
    }

    fn redo(&mut self) {
        match self.undone.pop() {
            Some(document) => self.replace(document, self.table.place()),
            None => self.message = "There is nothing to redo.".into(),
        }
    }

    /// Lists the findings, with the line numbers that the file would have if saved now.
    async fn show_findings(&self) -> Result<()> {
        let findings = parse(&self.document.to_bytes()).map(|read| read.review());
        let lines = Vec::from_iter(
            findings
                .unwrap_or_else(|errors| errors)
                .iter()
                .map(|finding| format!("`Line {}` {finding}", finding.line.unwrap_or_default())),
        );
        if lines.is_empty() {
            return self.ui.notice("Warnings", "There is nothing odd in this pool.").await;
        }
        self.ui.read("Warnings", &lines, 0).await
    }

    /// Returns whether the file was saved.
    async fn save(&mut self) -> Result<bool> {
        let question = "Another program has changed the file. Replace its changes with yours?";
        if self.store.has_changed() && !self.ui.confirm("Save", question).await? {
            return Ok(false);
        }
        let bytes = self.document.to_bytes();
        if let Err(error) = self.store.save(&bytes) {
            return self.stay(&format!("The file is as it was: {}", error.cause)).await;
        }
        (self.saved, self.unsaved, self.draft_is_due) = (bytes, None, true);
        self.message = "Saved.".into();
        Ok(true)
    }

    /// Tells of a failure to write the edits, and returns that they are not written.
    async fn stay(&self, failure: &str) -> Result<bool> {
        let text = format!("{failure}. Your edits are still here.");
        self.ui.notice("Not saved", &text).await.map(|()| false)
    }

    async fn may_leave(&mut self) -> Result<bool> {
        if self.unsaved.is_none() {
            return Ok(true);
        }
        let choices = ["Save and leave", "Keep the edits for next time", "Discard the edits"];
        match self.ui.choose("Unsaved edits", &choices, 0).await.or_escaped()? {
            None => Ok(false),
            Some(0) => self.save().await,
            Some(1) => match self.keep_draft() {
                Ok(()) => Ok(true),
                Err(error) => self.stay(&format!("No draft could be kept: {}", error.cause)).await,
            },
            Some(_) => {
                (self.unsaved, self.draft_is_due) = (None, true);
                Ok(true)
            }
        }
    }

    async fn restore_draft(&mut self) -> Result<()> {
        match self.store.draft()? {
            Saved::Absent => {}
            Saved::Found(document) => {
                self.replace(document, self.table.place());
                self.message = "Your unsaved edits are back. Ctrl-Z returns to the file.".into();
            }
            Saved::SetAside(news) => self.ui.notice("Draft", &news).await?,
        }
        Ok(())
    }

    fn keep_draft(&mut self) -> std::result::Result<(), FileError> {
        if self.draft_is_due {
            self.store.keep_draft(self.unsaved.as_deref())?;
            self.draft_is_due = false;
        }
        Ok(())
    }
}
