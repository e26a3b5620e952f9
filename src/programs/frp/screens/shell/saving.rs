//! Saving the settings, the evening and the log as they change.

use std::time::Duration;

use super::{Frp, Undo};
use crate::pc::{OrEscaped, Result};
use crate::programs::frp::files::evening::{self, Evening};
use crate::programs::frp::files::{Campaign, parameters};
use crate::programs::frp::rules::settings::Settings;
use crate::storage::FileError;

/// A change reaches the disk this long after it reached the screen.
const DELAY: Duration = Duration::from_millis(200);
const RETRY_DELAY: Duration = Duration::from_secs(30);

/// What is on the disk.
pub struct Saved {
    settings: Settings,
    evening: Evening,
    next_save: Option<Duration>,
}

impl Saved {
    pub fn new(settings: Settings, evening: Evening) -> Self {
        Self { settings, evening, next_save: None }
    }
}

impl Frp {
    /// Writes whatever has changed in the settings, the evening and the log.
    pub fn save(&mut self) -> std::result::Result<(), FileError> {
        let mut files = Vec::new();
        if self.saved.settings != *self.settings() {
            files.push((parameters::FILE, self.campaign.parameters.to_bytes()));
        }
        if self.saved.evening != self.evening {
            files.push((evening::FILE, self.evening.to_bytes()?));
        }
        if !files.is_empty() {
            self.folder.write_all(&files)?;
        }
        self.saved = Saved::new(*self.settings(), self.evening.clone());
        self.log.save(&self.folder)
    }

    /// Tells the user if a save failed, and returns whether it succeeded.
    pub async fn check_saved(
        &mut self,
        outcome: std::result::Result<(), FileError>,
    ) -> Result<bool> {
        if let Err(error) = &outcome {
            self.report("NOT SAVED", self.describe(error)).await?;
        }
        Ok(outcome.is_ok())
    }

    /// Saves, and returns whether to leave: after a failure, only if the user insists.
    pub async fn save_before_leaving(&mut self) -> Result<bool> {
        let Err(error) = self.save() else { return Ok(true) };
        let question =
            format!("NOT SAVED\n\n{}\n\nQUIT ALL THE SAME? (Y/N)", self.describe(&error));
        self.draw_alert(&question);
        Ok(self.yes_or_no().await.or_escaped()? == Some(true))
    }

    /// Reads the data files again, after they have been replaced. A fault leaves play as it was.
    pub fn reload(&mut self) -> std::result::Result<(), FileError> {
        self.campaign = Campaign::load(&self.folder)?;
        self.saved.settings = *self.settings();
        self.use_colors(self.settings().colors);
        self.forget_steps(|undo| matches!(undo, Undo::Day(..)));
        self.looked_up = None;
        Ok(())
    }

    /// When to save, if anything has changed.
    pub(super) fn autosave_due(&mut self) -> Option<Duration> {
        let is_saved = self.log.is_saved()
            && self.saved.settings == *self.settings()
            && self.saved.evening == self.evening;
        (!is_saved).then(|| *self.saved.next_save.get_or_insert(self.pc.now() + DELAY))
    }

    pub(super) fn autosave(&mut self) {
        if self.saved.next_save.take_if(|due| *due <= self.pc.now()).is_some()
            && let Err(error) = self.save()
        {
            let name = error.path.file_name().unwrap_or_default().display();
            self.notify(format!("NOT SAVED, will try again. {name}: {}", error.cause));
            self.saved.next_save = Some(self.pc.now() + RETRY_DELAY);
        }
    }

    fn describe(&self, error: &FileError) -> FileError {
        FileError { path: self.folder.describe(&error.path).into(), ..error.clone() }
    }
}
