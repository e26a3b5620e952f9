//! The questions that keep work from being lost.

use super::dialogs::Ui;
use crate::pc::{OrEscaped, Result};
use crate::storage::{Autosave, Document};

const NOT_SAVED: &str = "Not saved";

impl Ui<'_> {
    /// Saves at once, and returns whether to leave: after a failure, only if the user insists.
    pub async fn may_leave<T: Clone + PartialEq>(&self, autosave: &Autosave<T>) -> Result<bool> {
        let Err(error) = autosave.flush() else { return Ok(true) };
        let leaves = self.confirm(NOT_SAVED, &format!("{error}\n\nLeave anyway?")).await?;
        if leaves {
            autosave.abandon();
        }
        Ok(leaves)
    }

    /// Writes `bytes` to the document's file, and returns whether that was done. It asks first if
    /// something else has changed the file, and tells of a failure.
    pub async fn save(&self, document: &mut Document, bytes: &[u8]) -> Result<bool> {
        let question = format!(
            "{} has changed since you began to edit it. Replace it, and keep that version beside it?",
            document.describe()
        );
        if document.was_changed_outside() && !self.confirm("Save", &question).await? {
            return Ok(false);
        }
        match document.save(bytes) {
            Ok(news) => {
                news.inspect(|news| self.pc.alert(&news.to_string()));
                Ok(true)
            }
            Err(error) => self.stay(&error.to_string()).await,
        }
    }

    /// Asks what is to become of unsaved edits, if there are any, and returns whether to leave.
    pub async fn may_close(&self, document: &mut Document) -> Result<bool> {
        let Some(edits) = document.edits().map(Vec::from) else { return Ok(true) };
        let choices = ["Save and leave", "Keep a draft and leave", "Discard the changes"];
        match self.choose("Unsaved changes", &choices, 0).await.or_escaped()? {
            None => Ok(false),
            Some(0) => self.save(document, &edits).await,
            Some(1) => match document.keep_draft() {
                Ok(()) => Ok(true),
                Err(error) => self.stay(&error.to_string()).await,
            },
            Some(_) => {
                let is_sure =
                    self.confirm("Discard", "Lose all changes since the last save?").await?;
                if is_sure {
                    document.edit(None);
                }
                Ok(is_sure)
            }
        }
    }

    async fn stay(&self, failure: &str) -> Result<bool> {
        self.notice(NOT_SAVED, &format!("{failure}\n\nYour changes are still here.")).await?;
        Ok(false)
    }
}
