//! `retropc` with no command, and the one list of programs.

mod importing;

use std::ffi::OsStr;
use std::path::Path;

use clap::Parser;

use super::openable::{self, Openable};
use super::{Arguments, Command, Footprint, Job, Options};
use crate::Error;
use crate::capture::Script;
use crate::pc::Program;
use crate::programs::launcher::{self, Choice, Entry, Novelty, Offer};
use crate::programs::{forcepool, frp, trellis, wanderer};
use crate::storage::{DataHome, Diagnostic};

const OFFER: Offer = Offer {
    entries: &PROGRAMS,
    describe: |path| Openable::of(path).map(Openable::name),
    novelties: &[
        Novelty {
            name: Openable::Campaign.name(),
            suggestion: "campaign",
            create: |path| Ok(frp::DEFAULTS.open(&DataHome::exactly(path)).map(drop)?),
        },
        Novelty {
            name: Openable::ForcePool.name(),
            suggestion: "POOL.39",
            create: |path| Ok(forcepool::files::create(path)?),
        },
    ],
};

const PROGRAMS: [Entry; 5] = [
    Entry {
        name: "FRP 2.12",
        key: 'F',
        subtitle: "A game master's utility, 1989",
        about: "Dice, encounters, fights, treasure, experience, weather and moons for a night at \
                the table. It comes with monsters and a party, opens the original's files, and \
                saves the evening as you go.",
        command: "frp",
    },
    Entry {
        name: "Innkeeper",
        key: 'I',
        subtitle: "Temple of Apshai, 1979",
        about: "Roll up an adventurer and haggle for arms, then go down into the temple: four \
                levels of monsters, traps and treasure, and a stolen queen to bring home. Stop on \
                any turn, and go on from it later.",
        command: "innkeeper",
    },
    Entry {
        name: "Wanderer",
        key: 'W',
        subtitle: "Boulders, arrows and diamonds, 1988",
        about: "Take every diamond and reach the exit, in the one order that does not bury you. \
                With a campaign of puzzles, undo, hints and an editor for your own screens.",
        command: "wanderer",
    },
    Entry {
        name: "Trellis",
        key: 'T',
        subtitle: "Text adventures",
        about: "Play a short adventure by typing what you do. Write your own in five plain text \
                files and a little script.",
        command: "trellis",
    },
    Entry {
        name: "Force Pools",
        key: 'P',
        subtitle: "For the board game Third Reich",
        about: "See and edit what a nation starts with, may build, and gets later, counter by \
                counter and season by season. This opens a sample; Open has your own files, \
                and makes new ones.",
        command: "forcepool",
    },
];

pub fn footprint() -> Footprint {
    let of_each = |name: &str| {
        [frp::files::is_data, trellis::is_data, wanderer::files::is_data].iter().any(|it| it(name))
    };
    Footprint::of([]).with_data(of_each)
}

pub fn job(options: &Options) -> Job {
    let (options, powers_on) = (options.clone(), options.powers_on());
    let home = options.data_home().shared();
    Job::Run(Program::new(async move |pc| {
        let start = |choice: &Choice| match choice {
            Choice::Entry(entry) => program(&[entry.command.as_ref()], &options.within(&home)),
            Choice::Path(path) => program_for(path, &options, &home),
        };
        launcher::run(pc, &OFFER, &home, powers_on, start).await
    }))
}

fn program_for(path: &Path, options: &Options, home: &DataHome) -> Result<Program, Error> {
    let with = |command: &[&str]| {
        let words = command.iter().map(OsStr::new).chain([path.as_os_str()]);
        program(&Vec::from_iter(words), &options.within(home))
    };
    match Openable::of(path) {
        Some(Openable::Campaign) => program(
            &["frp".as_ref()],
            &options.within(&DataHome::exactly(openable::folder_of(path)).like(home)),
        ),
        Some(Openable::MonsterList) => {
            let (path, home) = (path.to_owned(), home.clone());
            Ok(Program::new(async move |pc| importing::run(&pc, &path, &home).await))
        }
        Some(Openable::Screens) => with(&["wanderer", "--screens"]),
        Some(Openable::Screen) => with(&["wanderer", "play"]),
        Some(Openable::Adventure) => with(&["trellis"]),
        Some(Openable::ForcePool) => with(&["forcepool"]),
        None if openable::folder_of(path) == path => {
            Err(Diagnostic::new(path, "it holds no campaign, Wanderer screens or Trellis game")
                .into())
        }
        // Art has all sorts of names.
        Some(Openable::Art) | None => with(&["show"]),
    }
}

fn program(words: &[&OsStr], options: &Options) -> Result<Program, Error> {
    let command = Arguments::try_parse_from(["retropc".as_ref()].iter().chain(words))?.command;
    Command::job(command, options, &Script::default())?.into_program()
}
