//! Sets of screens: the campaign, a folder of `screen.N` files, or one file.

use std::path::{Path, PathBuf};

use include_dir::{Dir, File, include_dir};

use super::Screen;
use crate::programs::wanderer::rules::{Game, Move};
use crate::storage::{
    Blanks, Diagnostic, Encoding, Folder, Kind, Subject, checksum, kind_of, name_of, parse_number,
    read_text, real_path,
};

/// Read from the program, not copied to the data folder, so that new screens reach every player.
static CAMPAIGN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data/wanderer");

/// Holds each screen of the campaign as it was before it was revised.
const EARLIER: &str = "earlier";
const CREDITS: &str = "credits";
const MAX_CREDITS_BYTES: usize = 1 << 20;
const MAX_SCREENS: usize = 2000;

/// A screen that can be played.
#[derive(Clone)]
pub struct Puzzle {
    /// Its number in its collection.
    pub number: u32,
    /// Its title, if it has one.
    pub name: Option<String>,
    /// The game before the first move.
    pub start: Game,
    /// The win that its file holds, whose length is par.
    pub par: Option<Vec<Move>>,
    /// What it was before it was revised. Wins on that still count.
    earlier: Option<Box<Self>>,
    /// Changes with the board and the limit, on which saved moves depend.
    pub(super) checksum: u32,
}

impl Puzzle {
    /// Sets up `screen`; `path` is for naming one that has no player.
    pub fn new(number: u32, screen: &Screen, path: &Path) -> Result<Self, Diagnostic> {
        Ok(Self {
            number,
            name: screen.name().map(String::from),
            start: screen.start(path)?,
            par: screen.stored_win().and_then(Result::ok),
            earlier: None,
            checksum: checksum(format!("{}{}", screen.board, screen.limit).as_bytes()),
        })
    }

    /// The screen, and then what it was before.
    pub(super) fn versions(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |puzzle| puzzle.earlier.as_deref())
    }
}

/// One file of a collection.
pub struct Level {
    /// The N of `screen.N`.
    pub number: u32,
    /// The file's name.
    pub file: PathBuf,
    /// The screen, or why it cannot be played.
    pub puzzle: Result<Puzzle, Diagnostic>,
}

impl Level {
    fn new(number: u32, file: PathBuf, screen: Result<Screen, Diagnostic>) -> Self {
        let puzzle = screen.and_then(|screen| Puzzle::new(number, &screen, &file));
        let puzzle = puzzle.map_err(|error| Diagnostic { path: file.clone(), ..error });
        Self { number, file, puzzle }
    }
}

/// Screens that are played in order and share their progress.
pub struct Collection {
    /// What the player knows it as.
    pub name: String,
    /// The screens, by number.
    pub levels: Vec<Level>,
    /// The text of its `credits` file, or why that cannot be read.
    pub credits: Option<String>,
    origin: Origin,
}

/// What its progress is kept under.
enum Origin {
    Named(&'static str),
    At(PathBuf),
}

impl Collection {
    /// The screens that come with the game.
    pub fn campaign() -> Self {
        let level = |file: &File<'_>| {
            let (path, number) = (file.path(), screen_number(file.path())?);
            Some(Level::new(number, path.into(), Screen::parse(path, file.contents())))
        };
        let levels = CAMPAIGN.files().filter_map(|file| {
            let mut current = level(file)?;
            let earlier = CAMPAIGN.get_file(Path::new(EARLIER).join(file.path())).and_then(level);
            if let (Ok(puzzle), Some(earlier)) = (&mut current.puzzle, earlier) {
                puzzle.earlier = earlier.puzzle.ok().map(Box::new);
            }
            Some(current)
        });
        let mut levels: Vec<_> = levels.collect();
        levels.sort_by_key(|level| level.number);
        let credits = CAMPAIGN.get_file(CREDITS).and_then(|file| file.contents_utf8());
        let credits = credits.map(String::from);
        Self { name: "The campaign".into(), levels, credits, origin: Origin::Named("campaign") }
    }

    /// Somebody's folder of screens, of which one at least must be playable.
    pub fn read_folder(folder: &Path) -> Result<Self, Diagnostic> {
        if kind_of(folder).is_none() {
            return Err(Diagnostic::new(folder, "there is no such folder"));
        }
        let collection = Self::list(folder)?;
        let mut puzzles = collection.levels.iter().map(|level| &level.puzzle);
        match puzzles.next() {
            None => Err(Diagnostic::new(folder, "it has no files named screen.1, screen.2, ...")),
            Some(Err(error)) if puzzles.all(Result::is_err) => {
                Err(Diagnostic { path: folder.join(&error.path), ..error.clone() })
            }
            Some(_) => Ok(collection),
        }
    }

    /// The screens that the player has made in the data folder, which may be none.
    pub fn read_own(folder: &Path) -> Result<Self, Diagnostic> {
        Ok(Self {
            name: "Your screens".into(),
            origin: Origin::Named("own"),
            ..Self::list(folder)?
        })
    }

    /// One screen, as screen 1; `path` is its file.
    pub fn single(screen: &Screen, path: &Path) -> Result<Self, Diagnostic> {
        let puzzle = Ok(Puzzle::new(1, screen, path)?);
        let levels = vec![Level { number: 1, file: path.into(), puzzle }];
        Ok(Self { name: name_of(path), levels, credits: None, origin: Origin::At(path.into()) })
    }

    /// The screens that can be played, each with its place in [`levels`](Self::levels).
    pub fn puzzles(&self) -> impl Iterator<Item = (usize, &Puzzle)> {
        let levels = self.levels.iter().enumerate();
        levels.filter_map(|(index, level)| Some((index, level.puzzle.as_ref().ok()?)))
    }

    /// The name under which its progress is kept in `folder`.
    pub(super) fn key_in(&self, folder: &Folder) -> String {
        let marks = self.puzzles().map(|(_, puzzle)| puzzle.checksum).collect();
        match &self.origin {
            Origin::Named(key) => key.to_string(),
            Origin::At(path) => folder.key_for(&Subject { path, title: "", marks }, None),
        }
    }

    fn list(folder: &Path) -> Result<Self, Diagnostic> {
        let paths = Folder::at(folder).names()?.into_iter().map(|name| folder.join(name));
        let files = Vec::from_iter(paths.filter(|path| kind_of(path) == Some(Kind::File)));
        let numbered = files.iter().filter_map(|path| Some((screen_number(path)?, path)));
        let mut numbered: Vec<_> = numbered.collect();
        if numbered.len() > MAX_SCREENS {
            return Err(Diagnostic::new(folder, format!("it has more than {MAX_SCREENS} screens")));
        }
        numbered.sort();
        let levels = numbered
            .into_iter()
            .map(|(number, path)| Level::new(number, name_of(path).into(), Screen::read(path)));
        let credits = files.iter().filter(|path| plain_name(path) == CREDITS).min();
        let read = |path| {
            read_text(path, MAX_CREDITS_BYTES, Encoding::Dos, Blanks::Layout)
                .unwrap_or_else(|error| error.to_string())
        };
        Ok(Self {
            name: name_of(&real_path(folder)),
            levels: levels.collect(),
            credits: credits.map(|path| read(path)),
            origin: Origin::At(folder.into()),
        })
    }
}

pub(super) fn is_member(name: &str) -> bool {
    plain_name(name.as_ref()) == CREDITS || screen_number(name.as_ref()).is_some()
}

/// A file's name, less DOS's capitals and the `.txt` that Notepad adds.
fn plain_name(path: &Path) -> String {
    name_of(path).to_ascii_lowercase().trim_end_matches(".txt").into()
}

fn screen_number(path: &Path) -> Option<u32> {
    parse_number(plain_name(path).strip_prefix("screen.").filter(|it| !it.contains('.'))?)
}

#[cfg(test)]
mod tests {
    use super::screen_number;

    #[test]
    fn screens_are_known_by_name() {
        let names = ["screen.7", "SCREEN.07", "Screen.7.txt", "screen.7~", "screen.", "screen7"];
        let numbers = names.map(|name| screen_number(name.as_ref()));
        assert_eq!(numbers, [Some(7), Some(7), Some(7), None, None, None]);
    }
}
