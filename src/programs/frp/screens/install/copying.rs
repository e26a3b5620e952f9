//! The questions that lead to a copy: which set, which folder and which files.

use std::path::PathBuf;

use crate::pc::{Result, Stop};
use crate::programs::frp::files::sets::{Bundle, Set, all_files, set_files};
use crate::programs::frp::screens::shell::{Frp, INSIDE, MESSAGE_ROW, Prompt};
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
    let (set, mut files) = match direction {
        Direction::Install => (Set::Main, all_files()),
        _ => (ask_set(frp).await?, set_files()),
    };
    let may_create = direction == Direction::Backup || direction == Direction::Install && is_total;
    let other = ask_folder(frp, set, may_create).await?;
    if !is_total {
        files = ask_files(frp, set, files).await?;
    }
    let kept = match copy(frp, direction, &other, set, &files) {
        Ok(kept) => kept,
        Err(error) => return frp.report("NOTHING WAS COPIED", error).await,
    };
    let (heading, way) = match direction {
        Direction::Install => ("INSTALLATION COMPLETE", "to"),
        Direction::Backup => ("BACKUP COMPLETE", "to"),
        Direction::Restore => ("LOAD COMPLETE", "from"),
    };
    let what = if is_total { "The files" } else { "The selected files" };
    let mut summary =
        format!("{what} of {set} were copied {way} {}.", frp.folder.describe(other.path()));
    if let Some(kept) = kept {
        summary += &format!(" Those that they replaced are in {}.", frp.folder.describe(&kept));
    }
    frp.clear(DIALOGUE);
    frp.report(heading, summary).await
}

/// Returns where the files that were replaced are kept.
fn copy(
    frp: &mut Frp,
    direction: Direction,
    other: &Folder,
    set: Set,
    files: &[String],
) -> std::result::Result<Option<PathBuf>, Diagnostic> {
    frp.save()?;
    if direction != Direction::Restore {
        return Bundle::read(&frp.folder, Set::Main, files)?.write(other, set);
    }
    let bundle = Bundle::read(other, set, files)?;
    bundle.check_over(&frp.folder, set)?;
    let kept = bundle.write(&frp.folder, Set::Main)?;
    frp.reload().map(|()| kept)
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
    Prompt::new(QUESTION, label).with_limit(LONGEST_PATH).parsed(frp, open).await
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
