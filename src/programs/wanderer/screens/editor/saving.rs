//! Saving a screen, and leaving without losing it.

use super::Editor;
use crate::pc::Result;
use crate::programs::wanderer::files::collection::Document;
use crate::programs::wanderer::screens::chrome::{BAD, GOOD, dialogs};

const MAX_PATH_CHARACTERS: usize = 1024;
const NOT_SAVED: &str = "Not saved";

impl Editor<'_> {
    pub(super) fn is_modified(&self) -> bool {
        self.edits.screen() != self.document.saved()
    }

    /// Brings the draft up to date, and returns whether that worked.
    pub(super) fn keep_draft(&mut self) -> bool {
        self.draft_is_stale = false;
        let kept = self.document.keep_draft(self.edits.screen());
        kept.map_err(|error| self.say(BAD, &format!("No draft is being kept: {error}"))).is_ok()
    }

    /// Returns whether the file was saved.
    pub(super) async fn save(&mut self) -> Result<bool> {
        let (ui, name) = (dialogs(self.pc), self.document.describe());
        if self.document.was_changed_outside() {
            let question = format!("{name} has changed since you began to edit it. Replace it?");
            if !ui.confirm("Save", &question).await? {
                self.say(BAD, "Not saved. `F8` saves a copy under another name.");
                return Ok(false);
            }
        }
        if let Err(error) = self.document.save(self.edits.screen()) {
            ui.notice(NOT_SAVED, &format!("{error}\n\nF8 saves a copy somewhere else.")).await?;
            return Ok(false);
        }
        self.say(GOOD, &format!("Saved as {name}"));
        Ok(true)
    }

    pub(super) async fn save_copy(&mut self) -> Result<()> {
        let ui = dialogs(self.pc);
        let question = "A name such as screen.9 joins your screens. Or type a whole path.";
        let typed = ui.ask("Save a copy", question, "", MAX_PATH_CHARACTERS).await?;
        if typed.trim().is_empty() {
            return Ok(());
        }
        let resolved = self
            .home
            .open("wanderer", None)
            .and_then(|folder| folder.resolve(&typed).map(|path| (folder.describe(&path), path)));
        let (name, path) = match resolved {
            Ok(resolved) => resolved,
            Err(error) => return ui.notice(NOT_SAVED, &error.to_string()).await,
        };
        if path.exists() && !ui.confirm("Save a copy", &format!("Replace {name}?")).await? {
            return Ok(());
        }
        match Document::write(&path, self.edits.screen()) {
            Ok(_) => self.say(GOOD, &format!("A copy is saved as {name}")),
            Err(error) => ui.notice(NOT_SAVED, &error.to_string()).await?,
        }
        Ok(())
    }

    /// Asks what is to become of unsaved changes, and returns whether that has been done.
    pub(super) async fn may_leave(&mut self) -> Result<bool> {
        if !self.is_modified() {
            return Ok(true);
        }
        let ui = dialogs(self.pc);
        let choices = ["Save and leave", "Keep a draft and leave", "Discard the changes"];
        match ui.choose("Unsaved changes", &choices, 0).await? {
            0 => self.save().await,
            1 => Ok(self.keep_draft()),
            _ => {
                let sure = ui.confirm("Discard", "Lose all changes since the last save?").await?;
                if sure {
                    self.revert();
                }
                Ok(sure)
            }
        }
    }
}
