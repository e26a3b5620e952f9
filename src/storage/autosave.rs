//! Keeping a program's state on the disk as it changes.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::diagnostic::Diagnostic;
use super::folder::Folder;
use super::json::JsonFormat;
use crate::Error;
use crate::pc::{Chore, Pc};

/// From the first unsaved change to its save. Later changes do not put it off.
const DELAY: Duration = Duration::from_millis(500);
const RETRY_DELAY: Duration = Duration::from_secs(10);

type Write<T> = dyn FnMut(&T, &T) -> Result<(), Diagnostic>;

/// Saves a value half a second after it changes, whatever the program is waiting for by then.
///
/// It also saves when it is dropped, and when the window closes or the process is told to end.
/// A failure is shown as an [alert](Pc::alert) and tried again. If the last try fails, so does
/// the run, unless the folder is read-only.
pub struct Autosave<T: Clone + PartialEq + 'static>(Rc<Keeper<T>>);

struct Keeper<T> {
    pc: Pc,
    folder: Folder,
    write: RefCell<Box<Write<T>>>,
    saved: RefCell<T>,
    unsaved: RefCell<Option<T>>,
    is_scheduled: Cell<bool>,
    /// The last failure, so that a full disk is not told at every turn.
    trouble: RefCell<Option<Diagnostic>>,
}

impl<T: Clone + PartialEq + 'static> Autosave<T> {
    /// Starts from `saved`, which `folder` holds already. `write` is given the value as last
    /// saved and the new one.
    pub fn new(
        pc: &Pc,
        folder: &Folder,
        saved: T,
        mut write: impl FnMut(&Folder, &T, &T) -> Result<(), Diagnostic> + 'static,
    ) -> Self {
        let target = folder.clone();
        let keeper = Keeper {
            pc: pc.clone(),
            folder: folder.clone(),
            write: RefCell::new(Box::new(move |old, new| write(&target, old, new))),
            saved: RefCell::new(saved),
            unsaved: RefCell::default(),
            is_scheduled: Cell::default(),
            trouble: RefCell::default(),
        };
        keeper.show_news();
        Self(Rc::new(keeper))
    }

    /// Loads the JSON file `name`, and keeps it saved. With no file the value is the default, as
    /// it is after a damaged one has been set aside.
    pub fn json(
        pc: &Pc,
        folder: &Folder,
        name: &str,
        format: JsonFormat,
    ) -> Result<(T, Self), Diagnostic>
    where
        T: Default + Serialize + DeserializeOwned,
    {
        let (found, news) =
            folder.load(name, format.limit, |bytes| format.decode(bytes))?.into_parts();
        folder.tell(news);
        let (value, name): (T, _) = (found.unwrap_or_default(), name.to_owned());
        let write = move |folder: &Folder, _: &T, new: &T| folder.write(&name, &format.encode(new));
        Ok((value.clone(), Self::new(pc, folder, value, write)))
    }

    /// Notes the value as it is now. Call this before each wait; it only compares if nothing
    /// has changed.
    pub fn update(&self, value: &T) {
        let keeper = &self.0;
        keeper.show_news();
        let mut unsaved = keeper.unsaved.borrow_mut();
        if *value == *keeper.saved.borrow() {
            *unsaved = None;
        } else if unsaved.as_ref() != Some(value) {
            *unsaved = Some(value.clone());
            if !keeper.is_scheduled.replace(true) {
                keeper.pc.schedule(DELAY, Rc::downgrade(keeper) as Weak<dyn Chore>);
            }
        }
    }

    /// Saves at once. A failure is the caller's to tell.
    pub fn flush(&self) -> Result<(), Diagnostic> {
        self.0.save().inspect_err(|error| *self.0.trouble.borrow_mut() = Some(error.clone()))
    }

    /// Gives up the unsaved value, once the user has agreed to lose it.
    pub fn abandon(&self) {
        self.0.unsaved.take();
    }

    /// Takes `value` to be what the folder holds, after it was loaded or written in another way.
    pub fn reset(&self, value: T) {
        self.abandon();
        self.0.saved.replace(value);
    }
}

impl<T: Clone + PartialEq + 'static> Drop for Autosave<T> {
    fn drop(&mut self) {
        if let Err(error) = self.0.finish() {
            self.0.pc.fail_at_close(error);
        }
    }
}

impl<T> Keeper<T> {
    fn save(&self) -> Result<(), Diagnostic> {
        let (mut saved, mut unsaved) = (self.saved.borrow_mut(), self.unsaved.borrow_mut());
        let written = unsaved.as_ref().map_or(Ok(()), |new| self.write.borrow_mut()(&saved, new));
        self.show_news();
        written?;
        if let Some(new) = unsaved.take() {
            *saved = new;
            self.trouble.take();
        }
        Ok(())
    }

    fn show_news(&self) {
        self.folder.take_news().iter().for_each(|news| self.pc.alert(&news.to_string()));
    }

    fn complain(&self, error: Diagnostic) {
        if self.trouble.replace(Some(error.clone())).as_ref() != Some(&error) {
            self.pc.alert(&format!("Not saved. {error}"));
        }
    }
}

impl<T> Chore for Keeper<T> {
    fn run(&self) -> Option<Duration> {
        let failed = self.save().map_err(|error| self.complain(error)).is_err();
        self.is_scheduled.set(failed);
        failed.then_some(RETRY_DELAY)
    }

    fn finish(&self) -> Result<(), Error> {
        let Err(error) = self.save() else { return Ok(()) };
        self.unsaved.take();
        if self.folder.is_read_only() {
            self.complain(error);
            return Ok(());
        }
        Err(error.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pc::{Input, Key, Machine, Setup};
    use crate::storage::DataHome;

    const FORMAT: JsonFormat = JsonFormat { version: 1, limit: 99 };

    fn counting_keys(folder: &Folder) -> Machine<'_> {
        Machine::start(Setup::default(), async |pc| {
            let (mut count, autosave) = Autosave::<u8>::json(&pc, folder, "count", FORMAT)?;
            loop {
                pc.key().await?;
                count += 1;
                autosave.update(&count);
            }
        })
    }

    fn type_for(machine: &mut Machine<'_>, tenths: u32) {
        for _ in 0..tenths {
            machine.send(Input::Key(Key::Enter));
            machine.advance_to(machine.now() + Duration::from_millis(100));
        }
    }

    fn count_in(folder: &Folder) -> u8 {
        FORMAT.decode(&std::fs::read(folder.path_of("count")).unwrap()).unwrap()
    }

    #[test]
    fn steady_typing_does_not_put_off_a_save_and_closing_saves_the_rest() {
        let folder = DataHome::throwaway().open("game").unwrap();
        let mut machine = counting_keys(&folder);
        type_for(&mut machine, 12);
        assert_eq!(count_in(&folder), 10);
        machine.close().unwrap();
        assert_eq!(count_in(&folder), 12);
    }

    #[test]
    fn a_failure_is_shown_and_tried_again_and_a_last_one_fails_the_run() {
        let folder = DataHome::throwaway().open("game").unwrap();
        let (mut machine, path) = (counting_keys(&folder), folder.path_of("count"));
        std::fs::create_dir(&path).unwrap();
        type_for(&mut machine, 6);
        assert!(machine.card().text().contains("Not saved. data/game/count"));
        std::fs::remove_dir(&path).unwrap();
        machine.advance_to(machine.now() + RETRY_DELAY);
        assert_eq!(count_in(&folder), 6);
        std::fs::remove_file(&path).and_then(|()| std::fs::create_dir(&path)).unwrap();
        type_for(&mut machine, 1);
        assert!(machine.close().is_err());
    }

    #[test]
    fn a_change_from_outside_is_kept_and_named_on_the_screen() {
        let folder = DataHome::throwaway().open("game").unwrap();
        let mut machine = counting_keys(&folder);
        std::fs::write(folder.path_of("count"), "theirs").unwrap();
        type_for(&mut machine, 5);
        assert!(machine.card().text().contains("count.kept"));
    }
}
