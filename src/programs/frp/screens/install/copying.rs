//! The questions that lead to a copy: which set, which folder and which files.

use crate::pc::{Result, Stop};
use crate::programs::frp::files::characters;
use crate::programs::frp::files::sets::{Bundle, Set, all_files, set_files};
use crate::programs::frp::screens::shell::{Frp, INSIDE, MESSAGE_ROW, Prompt, Takes};
use crate::storage::{Diagnostic, Folder, Kind, kind_of};
use crate::video::{Area, Position, at};

const QUESTION: Position = at(MESSAGE_ROW, INSIDE.left + 1);
const MIDDLE: Position = at(MESSAGE_ROW, INSIDE.right / 2);
const DIALOGUE: Area = Area { top: MESSAGE_ROW - 3, ..INSIDE };
const LONGEST_PATH: usize = 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Install,
    Backup,
    Restore,
}

pub async fn run(frp: &mut Frp, direction: Direction, is_total: bool) -> Result<()> {
    let set = if direction == Direction::Install { Set::Main } else { ask_set(frp).await? };
    let may_create = direction == Direction::Backup || direction == Direction::Install && is_total;
    let other = ask_folder(frp, set, may_create).await?;
    // The sets of 1989 have no characters.
    let has_characters = match direction {
        Direction::Install => true,
        Direction::Backup => is_total,
        Direction::Restore => is_total && other.contains(&set.file(characters::FILE)),
    };
    let mut files = if has_characters { all_files() } else { set_files() };
    if !is_total {
        files = ask_files(frp, set, files).await?;
    }
    let remarks = match copy(frp, direction, &other, set, &files) {
        Ok(remarks) => remarks,
        Err(error) => return frp.report("NOTHING WAS COPIED", error).await,
    };
    let (heading, way) = match direction {
        Direction::Install => ("INSTALLATION COMPLETE", "to"),
        Direction::Backup => ("BACKUP COMPLETE", "to"),
        Direction::Restore => ("LOAD COMPLETE", "from"),
    };
    let what = match (is_total, has_characters) {
        (true, true) => "The files, characters and notes",
        (true, false) => "The files",
        (false, _) => "The selected files",
    };
    let place = frp.folder.describe(other.path());
    frp.clear(DIALOGUE);
    frp.report(heading, format!("{what} of {set} were copied {way} {place}.{remarks}")).await
}

/// Returns what more there is to say.
fn copy(
    frp: &mut Frp,
    direction: Direction,
    other: &Folder,
    set: Set,
    files: &[String],
) -> std::result::Result<String, Diagnostic> {
    frp.save()?;
    let (data, restores) = (frp.folder.clone(), direction == Direction::Restore);
    let (ours, theirs) = ((&data, Set::Main), (other, set));
    let (from, to) = if restores { (theirs, ours) } else { (ours, theirs) };
    let mut bundle = Bundle::read(from.0, from.1, files)?;
    let lost = bundle.keep_entries(from, to);
    if restores {
        bundle.check_over(&data, set)?;
    }
    let kept = bundle.write(to.0, to.1)?;
    if restores {
        frp.reload()?;
    }
    let kept =
        kept.map(|kept| format!(" Those that they replaced are in {}.", data.describe(&kept)));
    let lost = (lost > 0).then(|| {
        format!(" {lost} of the areas' entries were for monsters that are not there, and now give the first.")
    });
    Ok(kept.into_iter().chain(lost).collect())
}

async fn ask_set(frp: &mut Frp) -> Result<Set> {
    ask(frp, "MAIN FILES (M) OR ALTERNATE DATA SET (0-9)?");
    Ok(match frp.letter("M0123456789").await? {
        'M' => Set::Main,
        digit => Set::Alternate(digit),
    })
}

/// Asks until the answer is a folder that can be used.
async fn ask_folder(frp: &mut Frp, set: Set, may_create: bool) -> Result<Folder> {
    let (data, place) = (frp.folder.clone(), frp.folder.describe(frp.folder.path()));
    frp.write_around(
        at(DIALOGUE.top, MIDDLE.column),
        "TYPE A FULL PATH, OR THE NAME OF A FOLDER INSIDE THIS ONE:",
    );
    frp.write_around(at(DIALOGUE.top + 1, MIDDLE.column), &place);
    let open = |typed: &str| {
        if !may_create
            && kind_of(&data.resolve(typed).map_err(|error| error.cause)?) != Some(Kind::Folder)
        {
            return Err("there is no such folder".into());
        }
        let folder = data.open_typed(typed).map_err(|error| error.cause)?;
        if set == Set::Main && folder.path() == data.path() {
            return Err(String::from("the main files cannot be copied onto themselves"));
        }
        Ok(folder)
    };
    let label = if set == Set::Main { "FOLDER: " } else { "FOLDER (BLANK FOR THIS ONE): " };
    Prompt::new(QUESTION, label)
        .with_limit(LONGEST_PATH)
        .taking(Takes::Path)
        .parsed(frp, open)
        .await
}

/// Asks about each file, and escapes if none is wanted.
async fn ask_files(frp: &mut Frp, set: Set, files: Vec<String>) -> Result<Vec<String>> {
    let mut wanted = Vec::new();
    for file in files {
        ask(frp, &format!("COPY {} (Y/N)?", set.file(&file)));
        if frp.yes_or_no().await? {
            wanted.push(file);
        }
    }
    if wanted.is_empty() { Err(Stop::Escaped) } else { Ok(wanted) }
}

fn ask(frp: &Frp, question: &str) {
    frp.clear_row(MESSAGE_ROW);
    frp.write_around(MIDDLE, question);
}
