//! A small game to try things on.

use rand::SeedableRng;
use retropc::pc::Random;
use retropc::programs::trellis::{Game, Play, Sources, load};

use crate::support::Sandbox;

pub const DARK: &str = "It is too dark to see anything here.";

const ROOMS: &str = "3
[1] Hall
A long hall with a mossy floor.
L N=2 D=3
[2] Cave
A damp cave.
S=1
[3] Pit
No way out.
L";

const OBJECTS: &str = "5
[1] LAMP
a brass lamp
It is dented.
Room=1 Weight=4
[2] KEY
a red key
It is red.
Room=1 Weight=6
[3] ANVIL
an anvil
It is iron.
Room=1 Weight=11
[4] KEY
a blue key
It is blue.
Room=2 Weight=1
[5] GHOST
a ghost
Boo.
Hidden";

pub fn sources(script: &str) -> Sources {
    Sources {
        title: "Test\n\nAn introduction.".into(),
        rooms: ROOMS.into(),
        objects: OBJECTS.into(),
        words: "LAMP, lantern, oil burner\nKEY\nANVIL\nGHOST\nZAP".into(),
        script: script.into(),
    }
}

pub fn start(game: &Game) -> Play<'_> {
    Play::new(game, Random::seed_from_u64(0), None)
}

/// The paragraphs said since the last call, one to a line.
pub fn said(play: &mut Play) -> String {
    Vec::from_iter(play.take_story().into_iter().map(|passage| passage.text)).join("\n")
}

/// The answer to the last of `lines`, which have a bar between them.
#[track_caller]
pub fn answer_in(sources: &Sources, lines: &str) -> String {
    let game = load(sources).unwrap();
    let mut play = start(&game);
    for line in lines.split('|') {
        play.take_story();
        play.enter(line);
    }
    said(&mut play)
}

/// The same in the small game, with a weight limit of 10 set on line 1 of `script`.
#[track_caller]
pub fn answer(script: &str, lines: &str) -> String {
    answer_in(&sources(&format!("Store%(1)=10:{script}")), lines)
}

/// What `statements` print, from line 2 of a script.
#[track_caller]
pub fn run(statements: &str) -> String {
    answer(&format!("ON ZAP\n{statements}\nDONE"), "zap")
}

pub fn write_game(sandbox: &Sandbox, folder: &str, sources: &Sources) {
    let Sources { title, rooms, objects, words, script } = sources;
    let names = ["Title", "Rooms", "Objects", "Words", "Script"];
    for (name, text) in names.into_iter().zip([title, rooms, objects, words, script]) {
        sandbox.write(&format!("{folder}/{name}"), text);
    }
}
