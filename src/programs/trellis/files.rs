//! A game's five files, and saved positions.

mod checker;
mod formula;
mod records;
mod save;
mod saves;
mod script;
mod shelf;
mod tokens;
mod words;

pub use checker::check;
pub use save::{read_save, write_save};
pub use saves::{Saves, slug};
pub use shelf::{game_at, game_in, is_data, list_games};

use super::rules::Game;
use super::rules::world::{Array, World};
use crate::storage::{Diagnostic, Severity};
use crate::video;

const MAX_TITLE: usize = 78;

/// The text of a game's files.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    /// The game's name, and then its introduction.
    pub title: String,
    /// The rooms.
    pub rooms: String,
    /// The objects.
    pub objects: String,
    /// Keywords and their synonyms.
    pub words: String,
    /// The TScript program.
    pub script: String,
}

/// What is wrong or odd in a game.
#[derive(Debug, Default)]
struct Report(Vec<Diagnostic>);

impl Report {
    fn fault(&mut self, file: &str, line: usize, cause: impl std::fmt::Display) {
        self.0.push(Diagnostic::new(file, cause).at_line(line));
    }

    fn warn(&mut self, file: &str, line: usize, cause: impl std::fmt::Display) {
        self.0.push(Severity::Warning.of(cause).in_file(file).at_line(line));
    }

    /// The value, or else `None` with the cause noted as a fault.
    fn keep<T>(&mut self, file: &str, line: usize, outcome: Result<T, String>) -> Option<T> {
        outcome.map_err(|cause| self.fault(file, line, cause)).ok()
    }
}

/// A game as far as it could be read, with the lines that its rooms and objects are on.
struct Draft {
    game: Game,
    rooms: Vec<records::Record>,
    objects: Vec<records::Record>,
    /// The keywords in ON lines, each after its line.
    handled_words: Vec<(usize, String)>,
}

/// Reads a game. Only a fault that leaves its meaning in doubt stops it being played.
pub fn load(sources: &Sources) -> Result<Game, Diagnostic> {
    let mut report = Report::default();
    let draft = read(sources, &mut report);
    report.0.into_iter().find(Diagnostic::is_error).map_or(Ok(draft.game), Err)
}

fn read(sources: &Sources, report: &mut Report) -> Draft {
    let (title, introduction) = read_title(&in_font(&sources.title), report);
    let rooms = records::split(&records::ROOMS, &in_font(&sources.rooms), report);
    let objects = records::split(&records::OBJECTS, &in_font(&sources.objects), report);
    let mut world = World::new(rooms.len(), objects.len());
    records::read_rooms(&rooms, &mut world, report);
    records::read_objects(&objects, &mut world, report);
    let vocabulary = words::read(&in_font(&sources.words), report);
    let (script, handled_words) = script::read(&in_font(&sources.script), &world, report);
    let names = world.objects().map(|object| world.text(Array::Object.at(object)).to_owned());
    let object_names = names.collect();
    let exit_lines = rooms.iter().map(|room| room.last_line).collect();
    let game = Game { title, introduction, world, vocabulary, script, object_names, exit_lines };
    Draft { game, rooms, objects, handled_words }
}

/// The name, and the paragraphs after it with an empty one before each.
fn read_title(text: &str, report: &mut Report) -> (String, Vec<String>) {
    let lines: Vec<_> = text.trim_start().lines().map(str::trim).collect();
    let (title, rest) = lines.split_first().unwrap_or((&"", &[]));
    if !(1..=MAX_TITLE).contains(&title.chars().count()) {
        let cause = format!("expected the game's name, in at most {MAX_TITLE} characters");
        report.fault("Title", 1, cause);
    }
    let paragraphs = rest.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    (title.to_string(), paragraphs.flat_map(|lines| [String::new(), lines.join(" ")]).collect())
}

/// The numbered lines that are neither blank nor a comment.
fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// `text` in characters that the font has: curly quotes become straight ones, and so on.
fn in_font(text: &str) -> String {
    let plain = |character: char| match character {
        '\n' => '\n',
        _ if character.is_control() || character.is_whitespace() => ' ',
        _ => character,
    };
    video::in_font(&String::from_iter(text.chars().map(plain)))
}
