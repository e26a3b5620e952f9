//! Saving a screen, and a copy of it.

use super::Editor;
use crate::pc::Result;
use crate::programs::wanderer::files::{PROGRAM, Screen};
use crate::programs::wanderer::screens::chrome::{BAD, GOOD, dialogs};
use crate::storage::TrackedFile;

const MAX_PATH_CHARACTERS: usize = 1024;

impl Editor<'_> {
    pub(super) async fn save(&mut self) -> Result<()> {
        let screen = self.edits.screen().clone();
        if dialogs(self.pc).save(&mut self.document, screen.to_text().as_bytes()).await? {
            self.saved = screen;
            self.say(GOOD, &format!("Saved as {}", self.document.describe()));
        } else {
            self.say(BAD, "Not saved. `F8` saves a copy under another name.");
        }
        Ok(())
    }

    pub(super) async fn save_copy(&mut self) -> Result<()> {
        let (ui, data) = (dialogs(self.pc), self.home.folder(PROGRAM)?);
        let question = "A name such as screen.9 joins your screens. Or type a whole path.";
        let typed = ui.ask("Save a copy", question, "", MAX_PATH_CHARACTERS).await?;
        if typed.trim().is_empty() {
            return Ok(());
        }
        let file = data.resolve(&typed).map(|path| TrackedFile::new(path, Screen::MAX_FILE_SIZE));
        let (is_taken, mut file) =
            match file.and_then(|mut file| Ok((file.read()?.is_some(), file))) {
                Ok(found) => found,
                Err(error) => return ui.notice("Not saved", &error.to_string()).await,
            };
        let name = data.describe(file.path());
        if is_taken && !ui.confirm("Save a copy", &format!("Replace {name}?")).await? {
            return Ok(());
        }
        match file.write(self.edits.screen().to_text().as_bytes()) {
            Ok(None) => self.say(GOOD, &format!("A copy is saved as {name}")),
            Ok(Some(news)) => self.say(GOOD, &format!("A copy is saved as {news}")),
            Err(error) => ui.notice("Not saved", &error.to_string()).await?,
        }
        Ok(())
    }
}
