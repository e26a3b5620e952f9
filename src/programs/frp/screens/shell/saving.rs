//! Saving: before every wait, the autosave is given a [`Snapshot`] of all that play can change.
//!
//! Editors change the game itself, and put back what they found if told not to save. To have
//! something more saved, give it a field in the snapshot and a line in [`Snapshot::write`].

use super::{BOTTOM_ROW, Frp, Undo};
use crate::pc::{OrEscaped, Pc, Result};
use crate::programs::frp::files::characters::Roster;
use crate::programs::frp::files::evening::{self, Evening};
use crate::programs::frp::files::log::Log;
use crate::programs::frp::files::parameters::{self, Parameters};
use crate::programs::frp::files::{Campaign, monsters, treasure};
use crate::programs::frp::rules::bestiary::{AREAS, Bestiary};
use crate::programs::frp::rules::lore::Lore;
use crate::programs::frp::rules::treasure::{TYPES, TreasureType};
use crate::storage::{Autosave, Diagnostic, Folder};
use crate::video::at;

type Written = std::result::Result<(), Diagnostic>;

/// Its large parts are shared with the game, so that taking and comparing one costs little.
#[derive(Clone, PartialEq)]
pub struct Snapshot {
    monsters: (Bestiary, Lore),
    treasure: [TreasureType; TYPES],
    roster: Roster,
    parameters: Parameters,
    evening: Evening,
    log: Log,
}

impl Snapshot {
    pub fn of(campaign: &Campaign, evening: &Evening, log: &Log) -> Self {
        Self {
            monsters: (campaign.bestiary.clone(), campaign.lore.clone()),
            treasure: campaign.treasure.clone(),
            roster: campaign.roster.clone(),
            parameters: campaign.parameters.clone(),
            evening: evening.clone(),
            log: log.clone(),
        }
    }

    /// Starts saving, with this as what `folder` holds.
    pub fn autosave(mut self, pc: &Pc, folder: &Folder) -> Autosave<Self> {
        Autosave::new(pc, folder, self.clone(), move |folder, _, new| self.write(folder, new))
    }

    /// Brings the files, which hold this, up to `new`. One that fails does not hold up the others.
    fn write(&mut self, folder: &Folder, new: &Self) -> Written {
        Written::from_iter([
            update(&mut self.monsters, &new.monsters, |old, new| write_monsters(folder, old, new)),
            update(&mut self.treasure, &new.treasure, |_, new| {
                folder.write_dos(treasure::FILE, &treasure::text(new))
            }),
            update(&mut self.roster, &new.roster, |old, new| new.save(folder, old)),
            update(&mut self.parameters, &new.parameters, |_, new| {
                folder.write_dos(parameters::FILE, &new.text())
            }),
            update(&mut self.evening, &new.evening, |_, new| {
                folder.write(evening::FILE, &new.to_bytes())
            }),
            update(&mut self.log, &new.log, |old, new| new.save(folder, old)),
        ])
    }
}

fn update<T: Clone + PartialEq>(
    old: &mut T,
    new: &T,
    write: impl FnOnce(&T, &T) -> Written,
) -> Written {
    if old == new { Ok(()) } else { write(old, new).map(|()| old.clone_from(new)) }
}

fn write_monsters(
    folder: &Folder,
    (old, old_lore): &(Bestiary, Lore),
    (new, lore): &(Bestiary, Lore),
) -> Written {
    match (old.monsters() == new.monsters(), old_lore == lore) {
        (false, false) => return monsters::save_with_lore(folder, &mut new.clone(), lore),
        (false, true) => return monsters::save(folder, &mut new.clone()),
        (true, false) => monsters::lore::save(folder, lore)?,
        (true, true) => {}
    }
    let mut changed = (0..AREAS).filter(|&digit| old.indexes()[digit] != new.indexes()[digit]);
    changed.try_for_each(|digit| monsters::save_index(folder, digit, new))
}

impl Frp {
    pub(super) fn update_autosave(&self) {
        self.autosave.update(&Snapshot::of(&self.campaign, &self.evening, &self.log));
    }

    /// Saves at once. A failure is the caller's to tell.
    pub fn save(&self) -> Written {
        self.update_autosave();
        self.autosave.flush()
    }

    /// Saves, and returns whether to leave: after a failure, only if the user insists.
    pub async fn may_leave(&self) -> Result<bool> {
        self.ui().may_leave(&self.autosave).await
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

    /// Tells the user if a write failed, and returns whether it succeeded.
    pub async fn check_saved(&mut self, outcome: Written) -> Result<bool> {
        if let Err(error) = &outcome {
            self.report("NOT SAVED", error).await?;
        }
        Ok(outcome.is_ok())
    }

    /// Reads the data files again, after a save and their replacement. A fault leaves play as it was.
    pub fn reload(&mut self) -> Written {
        self.campaign = Campaign::load(&self.folder)?;
        let saved = Snapshot::of(&self.campaign, &self.evening, &self.log);
        self.autosave = saved.autosave(&self.pc, &self.folder);
        self.use_colors(self.settings().colors);
        self.forget_steps(|undo| !matches!(undo, Undo::Fight(_)));
        self.looked_up = None;
        Ok(())
    }
}
