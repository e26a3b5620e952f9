//! What every screen shares: the state of play, the frame, the hot keys and the widgets.

mod answer;
mod frame;
mod keys;
mod list;
mod memory;
mod menu;
mod prompt;
mod row_menu;
mod saving;
mod styles;
mod timer;
mod tones;
mod undo;

use std::collections::VecDeque;
use std::time::Duration;

pub use frame::{BOTTOM_ROW, INSIDE, MESSAGE_ROW, margin, shortened, signed};
pub use keys::{HotKey, HotKeys, Serve};
pub use list::PagedList;
pub use memory::Question;
pub use menu::Menu;
pub use prompt::{Prompt, TYPING_CURSOR, Takes};
pub use row_menu::RowMenu;
pub use styles::Styles;
pub use timer::MAX_SECONDS;
pub use tones::Tone;
pub use undo::Undo;

use crate::pc::{Key, Pc, Random};
use crate::programs::frp::files::Campaign;
use crate::programs::frp::files::evening::Evening;
use crate::programs::frp::files::log::Log;
use crate::programs::frp::rules::fight::Group;
use crate::programs::frp::rules::settings::Settings;
use crate::storage::{Autosave, Folder};
use crate::ui::{Theme, Ui};
use saving::Snapshot;

/// The running program. Its campaign, evening and log are saved as they change.
pub struct Frp {
    pub pc: Pc,
    pub folder: Folder,
    pub random: Random,
    pub campaign: Campaign,
    pub evening: Evening,
    pub styles: Styles,
    pub log: Log,
    /// A monster that has been looked up, which the top border names in place of the group.
    pub looked_up: Option<String>,
    pub memory: memory::Memory,
    clock_shown: bool,
    /// The hot keys that do not work inside what a hot key has opened.
    barred: HotKeys,
    /// Those that worked where it was opened.
    hot_outside: HotKeys,
    /// With the time from which it shows.
    notice: Option<(String, Duration)>,
    timer: timer::Timer,
    /// Each step with the words for it, oldest first.
    undo_steps: VecDeque<(String, Undo)>,
    undo_mark: usize,
    hot_key: fn(Key) -> Option<HotKey>,
    autosave: Autosave<Snapshot>,
}

impl Frp {
    /// `hot_key` says which keys are hot, and what they do.
    pub fn new(
        pc: Pc,
        folder: Folder,
        campaign: Campaign,
        evening: Evening,
        hot_key: fn(Key) -> Option<HotKey>,
    ) -> Self {
        let (settings, log) = (campaign.parameters.settings, Log::load(&folder));
        pc.set_border(Styles::new(settings.colors).border);
        Self {
            random: pc.new_random(),
            styles: Styles::new(settings.colors),
            autosave: Snapshot::of(&campaign, &evening, &log).autosave(&pc, &folder),
            hot_key,
            pc,
            folder,
            campaign,
            evening,
            log,
            looked_up: None,
            memory: memory::Memory::default(),
            clock_shown: false,
            barred: HotKeys::empty(),
            hot_outside: HotKeys::all(),
            notice: None,
            timer: timer::Timer::Idle,
            undo_steps: VecDeque::new(),
            undo_mark: 0,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.campaign.parameters.settings
    }

    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.campaign.parameters.settings
    }

    /// The treasure types of the current group, or those last typed if there is none.
    pub fn treasure_types(&self) -> String {
        self.evening.fight.current().map_or(self.memory.treasure_types.clone(), Group::treasure)
    }

    /// Dialogs that can be read whatever the colours are. They wait, so the autosave is updated.
    pub fn ui(&self) -> Ui<'_> {
        self.update_autosave();
        Ui::new(&self.pc, Theme::BLUE)
    }

    /// Adds a line to the evening's log.
    pub fn record(&mut self, entry: &str) {
        self.log.add(self.pc.clock(), entry);
    }
}
