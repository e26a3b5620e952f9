//! The command line.

mod choices;
mod compare;
mod forcepool;
mod frp;
mod innkeeper;
mod launcher;
#[cfg(feature = "window")]
mod no_terminal;
mod openable;
mod options;
mod outputs;
mod session;
mod show;
mod trellis;
mod wanderer;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::Error;
use crate::capture::Script;
use crate::pc::Program;
use crate::storage::Diagnostic;
#[cfg(feature = "window")]
pub use no_terminal::alert;
use options::Options;
use outputs::Footprint;

const EXAMPLES: &str = "\
Examples:
  retropc                                  Choose a program in a window
  retropc frp --data ~/campaign            Run FRP on a folder of its files
  retropc wanderer --adapter hercules --monitor amber
  retropc frp --keys \"<Space>sd\" --out recovered.png
                                           Type keys with no window, and save the screen
  retropc show art.ans --out art.png       Convert a screen file

In the window, F11 is full screen and F12 opens the settings.";

/// A CGA, MDA and Hercules text-mode PC, and old programs reborn on it.
#[derive(Parser)]
#[command(name = "retropc", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// FRP 2.12, a game master's utility
    Frp(frp::Arguments),
    /// The Temple of Apshai: equip a character at the inn, and go down into the dungeon
    Innkeeper(innkeeper::Arguments),
    /// Wanderer, a puzzle game of boulders and arrows
    Wanderer(wanderer::Arguments),
    /// Trellis text adventures
    Trellis(trellis::Arguments),
    /// View and edit Third Reich force pools
    Forcepool(forcepool::Arguments),
    /// View or convert screen dumps, ANSI art and DOS text
    Show(show::Arguments),
    /// Compare screenshots, screen dumps or folders of them, and name the cells that differ
    Compare(compare::Arguments),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Show a message in a window
    #[cfg(feature = "window")]
    #[command(hide = true)]
    Alert { message: String },
}

/// What a command comes to.
enum Job {
    /// A program, for the window or for a script and `--out`.
    Run(Program),
    /// Nothing more: the command has done its work.
    Done,
}

impl Job {
    fn into_program(self) -> Result<Program, Error> {
        match self {
            Self::Run(program) => Ok(program),
            Self::Done => Err("that command shows no screen".into()),
        }
    }
}

impl Command {
    /// `None` for a command that has no use for `--out`.
    fn footprint(command: Option<&Self>) -> Option<Footprint> {
        match command {
            None => Some(launcher::footprint()),
            Some(Self::Frp(arguments)) => arguments.footprint(),
            Some(Self::Innkeeper(arguments)) => arguments.footprint(),
            Some(Self::Wanderer(arguments)) => arguments.footprint(),
            Some(Self::Trellis(arguments)) => arguments.footprint(),
            Some(Self::Forcepool(arguments)) => arguments.footprint(),
            Some(Self::Show(arguments)) => arguments.footprint(),
            Some(Self::Compare(arguments)) => arguments.footprint(),
            Some(Self::Completions { .. }) => None,
            #[cfg(feature = "window")]
            Some(Self::Alert { .. }) => None,
        }
    }

    /// Whether it does so when there is no `--out`.
    #[cfg(feature = "window")]
    fn opens_window(command: Option<&Self>) -> bool {
        !matches!(command, Some(Self::Compare(_))) && Self::footprint(command).is_some()
    }

    fn job(command: Option<Self>, options: &Options, script: &Script) -> Result<Job, Error> {
        match command {
            None => Ok(launcher::job(options)),
            Some(Self::Frp(arguments)) => arguments.job(options),
            Some(Self::Innkeeper(arguments)) => arguments.job(options),
            Some(Self::Wanderer(arguments)) => arguments.job(options),
            Some(Self::Trellis(arguments)) => arguments.job(options),
            Some(Self::Forcepool(arguments)) => arguments.job(options),
            Some(Self::Show(arguments)) => arguments.job(options, script),
            Some(Self::Compare(arguments)) => arguments.job(options, script),
            Some(Self::Completions { shell }) => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Arguments::command(), "retropc", &mut script);
                print(&String::from_utf8(script)?).map(|()| Job::Done)
            }
            #[cfg(feature = "window")]
            Some(Self::Alert { message }) => no_terminal::show(&message).map(|()| Job::Done),
        }
    }
}

/// Runs the process's command line.
pub fn main() -> ExitCode {
    // Windows leaves `*.ans` for the program to expand.
    let arguments = Arguments::parse_from(wild::args_os());
    #[cfg(feature = "window")]
    let is_unheard = arguments.options.is_by_hand()
        && Command::opens_window(arguments.command.as_ref())
        && no_terminal::is_unheard();
    match run(arguments).map_err(|error| error.downcast::<clap::Error>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Ok(usage)) => usage.exit(),
        Err(Err(error)) => {
            eprintln!("retropc: {error}");
            #[cfg(feature = "window")]
            if is_unheard {
                no_terminal::tell(&error);
            }
            ExitCode::FAILURE
        }
    }
}

/// Wrong usage is found first, while nothing has been done.
fn run(Arguments { command, options }: Arguments) -> Result<(), Error> {
    match Command::footprint(command.as_ref()) {
        Some(footprint) => footprint.check(&options)?,
        None if options.out.is_empty() => {}
        None => return Err(usage_error("this command shows no screen, so it takes no --out")),
    }
    let script = options.read_script()?;
    match Command::job(command, &options, &script)? {
        Job::Run(program) => session::run(program, script, &options),
        Job::Done => Ok(()),
    }
}

/// The program that `retropc ARGUMENTS --out FILE` would run, for tests.
pub fn program_for(
    arguments: impl IntoIterator<Item = impl Into<OsString>>,
) -> Result<Program, Error> {
    let words = ["retropc", "--out", "-"]
        .map(OsString::from)
        .into_iter()
        .chain(arguments.into_iter().map(Into::into));
    let Arguments { command, options } = Arguments::try_parse_from(words)?;
    Command::job(command, &options, &options.read_script()?)?.into_program()
}

/// Writes to standard output. A reader that has gone, such as `head`, is not a failure.
fn print(text: &str) -> Result<(), Error> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Ends a `check` command: prints each finding in `subject`, and fails if one is an error.
fn report(subject: &Path, findings: &[Diagnostic]) -> Result<Job, Error> {
    print(&String::from_iter(findings.iter().map(|finding| format!("{finding:#}\n"))))?;
    match &Vec::from_iter(findings.iter().filter(|finding| finding.is_error()))[..] {
        [] => print(&format!("{}: no errors\n", subject.display())).map(|()| Job::Done),
        [only] => Err(only.to_string().into()),
        [first, others @ ..] => Err(format!("{first} (and {} more)", others.len()).into()),
    }
}

/// Wrong usage that the argument parser could not see; the exit status is 2.
fn usage_error(message: &str) -> Error {
    Arguments::command().error(clap::error::ErrorKind::ArgumentConflict, message).into()
}
