//! Saving the game as it changes. What cannot be saved stays in memory, and is tried again.

use std::collections::BTreeSet;
use std::time::Duration;

use super::{BOTTOM_ROW, Frp, Undo};
use crate::pc::{OrEscaped, Result};
use crate::programs::frp::files::evening::{self, Evening};
use crate::programs::frp::files::{Campaign, monsters, parameters, treasure};
use crate::programs::frp::rules::settings::Settings;
use crate::storage::Diagnostic;
use crate::video::at;

/// A change reaches the disk this long after it reached the screen.
const DELAY: Duration = Duration::from_millis(200);
const RETRY_DELAY: Duration = Duration::from_secs(10);

type Written = std::result::Result<(), Diagnostic>;

/// A part of the campaign that an editor changes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// With all the indexes. It comes first, as an index is no use without it.
    Monsters,
    Index(usize),
    Treasure,
}

/// What is on the disk.
pub struct Saved {
    settings: Settings,
    evening: Evening,
    out_of_date: BTreeSet<Part>,
    next_save: Option<Duration>,
}

impl Saved {
    pub fn new(settings: Settings, evening: Evening) -> Self {
        Self { settings, evening, out_of_date: BTreeSet::new(), next_save: None }
    }
}

impl Frp {
    /// Marks a part for the next save. The settings, the evening and the log need no marking.
    pub fn mark_changed(&mut self, part: Part) {
        self.saved.out_of_date.insert(part);
    }

    /// Writes whatever has changed. One file that cannot be written does not hold up the others.
    pub fn save(&mut self) -> Written {
        let outcomes = [
            self.save_marked_parts(),
            self.campaign.roster.save(&self.folder),
            self.save_settings(),
            self.save_evening(),
            self.log.save(&self.folder),
        ];
        outcomes.into_iter().collect()
    }

    fn save_marked_parts(&mut self) -> Written {
        let Self { folder, campaign, .. } = self;
        while let Some(&part) = self.saved.out_of_date.first() {
            match part {
                Part::Monsters => monsters::save(folder, &mut campaign.bestiary),
                Part::Index(digit) => monsters::save_index(folder, digit, &campaign.bestiary),
                Part::Treasure => {
                    folder.write(treasure::FILE, &treasure::to_bytes(&campaign.treasure))
                }
            }?;
            self.saved.out_of_date.remove(&part);
        }
        Ok(())
    }

    fn save_settings(&mut self) -> Written {
        if self.saved.settings != *self.settings() {
            self.folder.write(parameters::FILE, &self.campaign.parameters.to_bytes())?;
            self.saved.settings = *self.settings();
        }
        Ok(())
    }

    fn save_evening(&mut self) -> Written {
        if self.saved.evening != self.evening {
            self.folder.write(evening::FILE, &self.evening.to_bytes())?;
            self.saved.evening.clone_from(&self.evening);
        }
        Ok(())
    }

    /// Saves, tells the user of a failure, and returns whether it succeeded.
    pub async fn save_now(&mut self) -> Result<bool> {
        let outcome = self.save();
        self.check_saved(outcome).await
    }

    /// Asks the question with which an editor ends.
    pub async fn ask_to_save(&mut self) -> Result<bool> {
        self.clear_row(BOTTOM_ROW);
        self.pc.write(at(BOTTOM_ROW, 32), "SAVE CHANGES? (Y/N) ", self.styles.selected);
        loop {
            if let Some(answer) = self.yes_or_no().await.or_escaped()? {
                return Ok(answer);
            }
        }
    }

    /// Ends an editor, whose `answer` says whether to `keep` its work. Closing the window keeps it.
    pub async fn finish_editing(
        &mut self,
        answer: Result<bool>,
        keep: impl FnOnce(&mut Self),
    ) -> Result<bool> {
        if !matches!(answer, Ok(false)) {
            keep(self);
        }
        Ok(answer? && self.save_now().await?)
    }

    /// Tells the user if a save failed, and returns whether it succeeded.
    pub async fn check_saved(&mut self, outcome: Written) -> Result<bool> {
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
    pub fn reload(&mut self) -> std::result::Result<(), Diagnostic> {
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
            && self.campaign.roster.is_saved()
            && self.saved.out_of_date.is_empty()
            && self.saved.settings == *self.settings()
            && self.saved.evening == self.evening;
        let due = self.saved.next_save.unwrap_or(self.pc.now() + DELAY);
        self.saved.next_save = (!is_saved).then_some(due);
        self.saved.next_save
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

    /// A fault, with its path as the user should see it.
    pub fn describe(&self, error: &Diagnostic) -> Diagnostic {
        Diagnostic { path: self.folder.describe(&error.path).into(), ..error.clone() }
    }
}
