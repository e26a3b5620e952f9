//! Screenshots: files to PNG against ansilove, and the cost of passing assertions.
//!
//! It converts a screen of each program, and with `-- DIR` the ANSI art in that folder too.

mod support;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use retropc::Error;
use retropc::capture::{Golden, Runner, assert_screen};
use retropc::pc::Pc;
use support::race;

const RETROPC: &str = env!("CARGO_BIN_EXE_retropc");
const ASSERTIONS: usize = 1000;

/// A name, and the arguments that lead to a full screen.
const SCREENS: [(&str, &str); 6] = [
    ("launcher", "--keys <Down>"),
    ("frp", "frp --keys <Space><F5>gtroll<Enter>6<Enter>ah"),
    ("innkeeper", "innkeeper --keys <Space>y<Enter>Wystan<Enter>y<Enter>"),
    ("wanderer", "wanderer --keys <Enter>"),
    ("trellis", "trellis --keys n<Enter>"),
    ("forcepool", "forcepool"),
];

/// Our options and ansilove's. The first pair gives the same pixels from both.
const SETTINGS: [(&str, &str, &str); 2] =
    [("The same picture", "--native --no-border", "-f 80x50"), ("Default settings", "", "")];

fn main() -> Result<(), Error> {
    let folder = tempfile::tempdir()?;
    let dumps = SCREENS.map(|(name, arguments)| {
        let dump = folder.path().join(name).with_extension("bin");
        assert!(command(RETROPC, &format!("{arguments} --out"), &dump)());
        dump
    });
    against_ansilove("The programs' screens", &dumps, folder.path())?;
    if let Some(art) = env::args().skip(1).find(|word| !word.starts_with('-')) {
        let files = fs::read_dir(&art)?.map(|entry| entry.map(|entry| entry.path()));
        against_ansilove(&art, &files.collect::<Result<Vec<_>, _>>()?, folder.path())?;
    }
    assertions(&folder.path().join("golden.png"), &fs::read(&dumps[0])?)
}

/// Runs `program` with `words` and then `file`, and tells whether it succeeded.
fn command(program: &str, words: &str, file: &Path) -> impl FnMut() -> bool + use<> {
    let mut command = Command::new(program);
    command.current_dir(file.with_file_name("")).stdout(Stdio::null());
    command.args(words.split_whitespace()).arg(file);
    move || command.status().is_ok_and(|status| status.success())
}

fn against_ansilove(name: &str, files: &[PathBuf], folder: &Path) -> Result<(), Error> {
    println!("{name}, {} files, as whole processes", files.len());
    for (settings, our_options, their_options) in SETTINGS {
        let (mut speeds, mut sizes) = (Vec::new(), Vec::new());
        for file in files {
            let input = folder.join("input").with_extension(file.extension().unwrap_or_default());
            fs::copy(file, &input)?;
            // ansilove takes a dump to be 160 columns wide.
            let width = if input.ends_with("input.bin") { "-c 80" } else { "" };
            let mut ours = command(RETROPC, &format!("show {our_options} --out ours.png"), &input);
            let mut theirs =
                command("ansilove", &format!("-q {their_options} {width} -o theirs.png"), &input);
            if !(ours() && theirs()) {
                println!("  {} is left out. Is ansilove installed?", file.display());
                continue;
            }
            let times = race([&mut || assert!(ours()), &mut || assert!(theirs())]);
            let bytes = |name| folder.join(name).metadata().map(|file| file.len() as f64);
            speeds.push(times[1].div_duration_f64(times[0]));
            sizes.push(bytes("ours.png")? / bytes("theirs.png")?);
        }
        println!("  {settings}: {} times as fast, {} of the size", spread(speeds), spread(sizes));
    }
    Ok(())
}

/// The median, and the range.
fn spread(mut ratios: Vec<f64>) -> String {
    ratios.sort_by(f64::total_cmp);
    match (ratios.first(), ratios.get(ratios.len() / 2), ratios.last()) {
        (Some(least), Some(median), Some(most)) => format!("{median:.2} ({least:.2} to {most:.2})"),
        _ => "?".into(),
    }
}

/// Each assertion parses its keys, runs the program, and reads and decodes the golden.
fn assertions(golden: &Path, dump: &[u8]) -> Result<(), Error> {
    let program = async |pc: Pc| {
        pc.key().await?;
        pc.each_card(|card| card.memory_mut()[..dump.len()].copy_from_slice(dump));
        Ok(())
    };
    Golden::new(golden).accepting(true).check(&Runner::new().run(program, &"<Enter>".parse()?)?)?;
    let start = Instant::now();
    (0..ASSERTIONS).for_each(|_| assert_screen(program, "<Enter>", golden));
    println!("{ASSERTIONS} passing assertions on one thread: {} ms", start.elapsed().as_millis());
    Ok(())
}
