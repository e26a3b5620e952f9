//! Walking the disk to a file or folder.

use std::cell::OnceCell;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use super::{Offer, THEME};
use crate::pc::{Event, Input, Key, Pc, Result, Stop};
use crate::storage::{Diagnostic, Folder, Kind, kind_of, name_of};
use crate::ui::{List, Response, Ui, fit, width};
use crate::video::Area;

const HINTS: &str = "`Enter` open  `→` look inside  `←` up  `F2` new  `F3` type a path  `Esc` back";
const PATH: Area = Area::new(1..2, 3..77);
const ITEMS: Area = Area::new(3..24, 2..79);
const KIND_WIDTH: usize = 20;
const MAX_TYPED: usize = 1000;

struct Item {
    path: PathBuf,
    is_folder: bool,
    /// Found when first shown, as that takes a look inside a folder.
    description: OnceCell<Option<&'static str>>,
}

struct Browser<'a> {
    ui: Ui<'a>,
    offer: &'a Offer,
    root: &'a Folder,
    here: PathBuf,
    /// The first leads up.
    items: Vec<Item>,
    list: List,
}

/// Asks for a path that `root` admits, starting at `last` or else at home.
pub async fn choose(pc: &Pc, offer: &Offer, root: &Folder, last: Option<&Path>) -> Result<PathBuf> {
    let (ui, list) = (Ui::new(pc, THEME), List::new(ITEMS, THEME, [""; 0]));
    let mut browser = Browser { ui, offer, root, here: PathBuf::new(), items: Vec::new(), list };
    let home = std::env::home_dir().filter(|home| root.admits(home));
    let home = std::path::absolute(home.as_deref().unwrap_or(root.path()))?;
    if last.is_none_or(|last| browser.show_beside(last).is_err()) {
        browser.enter(&home)?;
    }
    loop {
        browser.draw(pc);
        let outcome = match pc.event().await? {
            Event::Dropped(path) => return Ok(path),
            Event::Input(Input::Key(Key::Esc)) => return Err(Stop::Escaped),
            Event::Input(input) => browser.handle(input).await,
        };
        match outcome {
            Ok(Some(path)) => return Ok(path),
            Ok(None) | Err(Stop::Escaped) => {}
            Err(Stop::Failed(trouble)) => ui.notice("Open", &trouble.to_string()).await?,
            Err(Stop::Closed) => return Err(Stop::Closed),
        }
    }
}

impl Browser<'_> {
    /// Applies an input, and returns the path if that chose one.
    async fn handle(&mut self, input: Input) -> Result<Option<PathBuf>> {
        let is_chosen = self.list.handle(input) == Response::Chosen;
        let index = self.list.index().unwrap_or_default();
        let (item, path) = (&self.items[index], self.items[index].path.clone());
        match input {
            Input::Key(Key::F(2)) => return self.create().await.map(Some),
            Input::Key(Key::F(3)) => return self.follow_typed().await,
            Input::Key(Key::Left | Key::Backspace) => self.go_up().await?,
            _ if is_chosen && index == 0 => self.go_up().await?,
            Input::Key(Key::Right) if item.is_folder && index > 0 => self.enter(&path)?,
            _ if is_chosen => return self.open(path),
            _ => {}
        }
        Ok(None)
    }

    /// Chooses `path`, unless it is a folder that no program takes.
    fn open(&mut self, path: PathBuf) -> Result<Option<PathBuf>> {
        match kind_of(&path).filter(|_| self.root.admits(&path)) {
            None => Err(Stop::failed(format!("There is no {} here.", name_of(&path)))),
            Some(Kind::Folder) if (self.offer.describe)(&path).is_none() => {
                Ok(self.enter(&path).map(|()| None)?)
            }
            Some(_) => Ok(Some(path)),
        }
    }

    async fn follow_typed(&mut self) -> Result<Option<PathBuf>> {
        let typed = self.ui.ask("Open", "Type or paste a path.", "", MAX_TYPED).await?;
        // Explorer copies a path in quotes.
        self.open(Folder::at(&self.here).resolve(typed.trim().trim_matches('"'))?)
    }

    async fn create(&self) -> Result<PathBuf> {
        let names = Vec::from_iter(self.offer.novelties.iter().map(|novelty| novelty.name));
        let novelty =
            &self.offer.novelties[self.ui.choose("New, in this folder", &names, 0).await?];
        let typed = self.ui.ask(novelty.name, "Its name?", novelty.suggestion, MAX_TYPED).await?;
        let mut path = self.here.join(typed.trim());
        if let (None, Some(usual)) = (path.extension(), Path::new(novelty.suggestion).extension()) {
            path.add_extension(usual);
        }
        if typed.trim().is_empty() || path.parent() != Some(&self.here) {
            return Err(Stop::failed("A name cannot be empty, or have a folder in it."));
        }
        if Folder::at(&self.here).contains(&name_of(&path)) {
            return Err(Stop::failed(format!("{} is there already.", name_of(&path))));
        }
        (novelty.create)(&path).map(|()| path).map_err(Stop::Failed)
    }

    /// Above the top of a drive, Windows has the other drives.
    async fn go_up(&mut self) -> Result<()> {
        let here = self.here.clone();
        if cfg!(windows) && here.parent().is_none() {
            let drives = ('A'..='Z').map(|letter| format!("{letter}:{MAIN_SEPARATOR}"));
            let drives = Vec::from_iter(drives.filter(|drive| kind_of(drive.as_ref()).is_some()));
            return Ok(self.enter(drives[self.ui.choose("Drives", &drives, 0).await?].as_ref())?);
        }
        Ok(self.show_beside(&here)?)
    }

    /// Lists the folder that holds `path`, with the bar on it.
    fn show_beside(&mut self, path: &Path) -> std::result::Result<(), Diagnostic> {
        self.enter(path.parent().unwrap_or(path))?;
        self.list.select(self.items.iter().rposition(|item| item.path == path).unwrap_or_default());
        Ok(())
    }

    fn enter(&mut self, folder: &Path) -> std::result::Result<(), Diagnostic> {
        if !self.root.admits(folder) {
            return Err(Diagnostic::new("..", "a script cannot leave the data folder"));
        }
        let item = |path: PathBuf| {
            let is_folder = kind_of(&path) == Some(Kind::Folder);
            Item { path, is_folder, description: OnceCell::new() }
        };
        let names = Folder::at(folder).names()?;
        self.items = Vec::from_iter(names.iter().map(|name| item(folder.join(name))));
        self.items.sort_by_cached_key(|item| (!item.is_folder, name_of(&item.path).to_lowercase()));
        let labels = self.items.iter().map(|item| label(&item.path, item.is_folder));
        self.list = List::new(ITEMS, THEME, [" ..".into()].into_iter().chain(labels));
        self.list.select(1);
        let description = OnceCell::from(Some("Up"));
        self.items.insert(0, Item { path: folder.join(".."), is_folder: true, description });
        self.here = folder.into();
        Ok(())
    }

    fn draw(&self, pc: &Pc) {
        self.ui.panel(Area::SCREEN, "Open", HINTS);
        let here = self.root.describe(&self.here);
        let end = here.chars().skip(width(&here).saturating_sub(PATH.width()));
        pc.write(PATH.corner(), &String::from_iter(end), THEME.accent);
        self.list.draw_rows(pc, |index, row| {
            let Item { path, is_folder, description } = &self.items[index];
            let description = *description.get_or_init(|| (self.offer.describe)(path));
            let style = match description {
                _ if Some(index) == self.list.index() => THEME.selected,
                Some(_) if index > 0 => THEME.accent,
                _ => THEME.text,
            };
            let name = if index == 0 { " ..".into() } else { label(path, *is_folder) };
            let end = pc.write(row.corner(), &fit(&name, row.width() - KIND_WIDTH), style);
            pc.write(
                end,
                &fit(&format!(" {}", description.unwrap_or_default()), KIND_WIDTH),
                style,
            );
        });
    }
}

fn label(path: &Path, is_folder: bool) -> String {
    format!(" {}{}", name_of(path), if is_folder { "/" } else { "" })
}
