//! `retropc` with no command, and the one list of programs.

use clap::Parser;

use super::{Arguments, Command, Footprint, Job, Options};
use crate::capture::Script;
use crate::pc::Program;
use crate::programs::launcher::{self, Entry};
use crate::programs::{frp, trellis, wanderer};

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
        about: "Roll up an adventurer, or bring one back, and haggle with the innkeeper over \
                swords, shields and armour. The character sheet fills in as you talk.",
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
                counter and season by season. This opens a sample; name your own file on the \
                command line.",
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
    let options = options.shared();
    let start = move |entry: &Entry| {
        let command = Arguments::try_parse_from(["retropc", entry.command])?.command;
        Command::job(command, &options, &Script::default())?.into_program()
    };
    Job::Run(Program::new(async |pc| launcher::run(pc, &PROGRAMS, start).await))
}
