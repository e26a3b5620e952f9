//! The editor: its keys, undo and saving.

mod edits;
mod table;

use std::collections::VecDeque;

use super::files::{PoolFile, read, review};
use crate::pc::{Input, Key, OrEscaped, Pc, Result};
use crate::storage::Document;
use crate::ui::{Theme, Ui};
use crate::video::{Columns, CursorShape};
use table::{Place, Table};

const UNDO_STEPS: usize = 200;

/// Shows and edits `document`, until the user leaves.
pub async fn run(pc: &Pc, document: Document) -> Result<()> {
    pc.reset_screen(Columns::Eighty);
    pc.set_cursor_shape(CursorShape::Hidden);
    let file = read(document.saved().unwrap_or_default())?;
    let draft = document.edits().map(read).transpose()?;
    let mut editor = Editor {
        pc,
        ui: Ui::new(pc, Theme::BLUE),
        table: Table::new(&file),
        document,
        file,
        history: VecDeque::new(),
        undone: Vec::new(),
        message: "",
    };
    if let Some(draft) = draft {
        editor.replace(draft, editor.table.place());
        editor.message = "Your unsaved edits are back. Ctrl-Z returns to the file.";
    }
    editor.work().await
}

struct Editor<'a> {
    pc: &'a Pc,
    ui: Ui<'a>,
    document: Document,
    file: PoolFile,
    table: Table,
    history: VecDeque<PoolFile>,
    undone: Vec<PoolFile>,
    /// Shown until the next key.
    message: &'static str,
}

impl Editor<'_> {
    async fn work(&mut self) -> Result<()> {
        loop {
            self.table.draw(self.pc, &self.file.pool, &self.document, self.message);
            let input = self.pc.input().await?;
            self.message = "";
            let Input::Key(key) = input else {
                self.table.handle(input);
                continue;
            };
            match key.upper() {
                Key::Esc if self.ui.may_close(&mut self.document).await? => return Ok(()),
                Key::F(2) | Key::Ctrl('s') => {
                    if self.ui.save(&mut self.document, &self.file.to_bytes()).await? {
                        self.message = "Saved.";
                    }
                }
                Key::Ctrl('z') => self.undo(),
                Key::Ctrl('y') => self.redo(),
                Key::Char('W') => self.show_findings().await?,
                key @ (Key::Char(_) | Key::Enter) => self.edit(key).await?,
                _ if self.table.handle(input) => {}
                key => self.edit(key).await?,
            }
        }
    }

    async fn edit(&mut self, key: Key) -> Result<()> {
        let mut file = self.file.clone();
        let edited =
            edits::apply(self.ui, &mut file.pool, self.table.place(), key).await.or_escaped()?;
        if let Some(place) = edited.filter(|_| file.pool != self.file.pool) {
            self.undone.clear();
            self.replace(file, place);
        }
        Ok(())
    }

    fn replace(&mut self, file: PoolFile, place: Place) {
        if self.history.len() == UNDO_STEPS {
            self.history.pop_front();
        }
        self.history.push_back(self.file.clone());
        self.show(file, place);
    }

    fn show(&mut self, file: PoolFile, place: Place) {
        self.table.show(&file, place);
        let edits = Some(file.to_bytes()).filter(|bytes| Some(&bytes[..]) != self.document.saved());
        self.document.edit(edits);
        self.file = file;
    }

    fn undo(&mut self) {
        match self.history.pop_back() {
            Some(file) => {
                self.undone.push(self.file.clone());
                self.show(file, self.table.place());
                self.message = "Undone. Ctrl-Y redoes it.";
            }
            None => self.message = "There is nothing to undo.",
        }
    }

    fn redo(&mut self) {
        match self.undone.pop() {
            Some(file) => self.replace(file, self.table.place()),
            None => self.message = "There is nothing to redo.",
        }
    }

    /// Lists the findings, with the line numbers that the file would have if saved now.
    async fn show_findings(&self) -> Result<()> {
        let lines = Vec::from_iter(review(&self.file.to_bytes()).into_iter().map(|finding| {
            format!(
                "`Line {}` {}: {}",
                finding.line.unwrap_or_default(),
                finding.severity,
                finding.cause
            )
        }));
        if lines.is_empty() {
            return self.ui.notice("Warnings", "There is nothing odd in this pool.").await;
        }
        self.ui.read("Warnings", &lines, 0).await
    }
}
