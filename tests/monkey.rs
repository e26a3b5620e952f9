//! A seeded monkey at the keyboard of every program. `MONKEY_KEYS=1000000` makes it a long run.

pub mod support;

use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use retropc::capture::{Script, Step};
use retropc::pc::{Button, Display, Input, Key, Machine, Random, Setup, Waiting};
use retropc::video::{Adapter, at, char_of_glyph};
use support::Sandbox;

const SHORT_RUN: usize = 1500;

/// About this many keys are typed before the window is closed and opened again.
const KEYS_PER_SITTING: usize = 4000;

const NAMED_KEYS: &str = "<Enter><Enter><Enter><Enter><Enter><Esc><Space><Up><Down><Left><Right><Up><Down><Left><Right>\
    <Tab><Shift-Tab><Backspace><Del><Ins><Home><End><PgUp><PgDn><Ctrl-End><Ctrl-Home><Ctrl-Left><Ctrl-Right><Ctrl-PgUp><Ctrl-PgDn>";
const ANSWERS: [&str; 20] = [
    "y",
    "n",
    "y",
    "n",
    "0",
    "1",
    "2",
    "7",
    "15",
    "18",
    "100",
    "-1",
    "32768",
    "99999999999999999999",
    "1.5",
    "3d6+1",
    "9999d9999*99",
    "2/30/7",
    "../x",
    "",
];

struct Monkey {
    random: Random,
    named: Vec<Input>,
    /// What it types first at each sitting.
    opening: Vec<Input>,
}

impl Monkey {
    /// A key or a few. Words from the screen get further than letters alone would.
    fn act(&mut self, machine: &Machine<'_>) -> Vec<Input> {
        let random = &mut self.random;
        let line =
            |text: &str| text.chars().map(Key::Char).chain([Key::Enter]).map(Input::Key).collect();
        let cell = at(random.random_range(0..25), random.random_range(0..80));
        let key = match random.random_range(0..100) {
            0..35 => return self.named.choose(random).into_iter().copied().collect(),
            35..50 => return line(ANSWERS.choose(random).unwrap()),
            50..54 => {
                let text = machine.card().text();
                let words = Vec::from_iter(
                    text.split(|letter: char| !letter.is_alphanumeric())
                        .filter(|word| !word.is_empty()),
                );
                let count = random.random_range(1..3);
                return line(&Vec::from_iter(words.sample(random, count).copied()).join(" "));
            }
            54 => {
                return vec![
                    Input::Click(Button::Left, cell),
                    Input::Drag(Button::Left, cell.right(1)),
                ];
            }
            55 => return vec![Input::Click(Button::Right, cell)],
            56..60 => Key::F(random.random_range(1..=10)),
            60 => Key::AltF(random.random_range(1..=10)),
            61..63 => Key::Ctrl(random.random_range('a'..='z')),
            63 => Key::Alt(random.random_range('a'..='z')),
            64 => Key::Char(char_of_glyph(random.random())),
            65..72 => Key::Char(random.random_range(' '..='~')),
            _ => Key::Char(random.random_range('a'..='z')),
        };
        vec![Input::Key(key)]
    }

    /// Types until the program ends or is closed, and returns the keys that it took.
    fn sit(&mut self, sandbox: &Sandbox, arguments: &str, adapter: Adapter, limit: usize) -> usize {
        let display = Display { adapter, ..Display::default() };
        let setup = Setup { display, seed: self.random.random(), ..Setup::default() };
        let mut machine = Machine::start(setup, sandbox.program(arguments).unwrap().into_fn());
        assert!(machine.waiting().is_some(), "{arguments:?} does not start: {:?}", machine.close());
        self.opening.iter().for_each(|&input| machine.send(input));
        let mut typed = 0;
        while typed < limit && machine.waiting().is_some() {
            for input in self.act(&machine) {
                machine.send(input);
                typed += 1;
            }
            if let Some(Waiting::Time(end)) = machine.waiting() {
                machine.advance_to(end);
            }
            if self.random.random_ratio(1, 20) {
                machine.advance_to(machine.now() + Duration::from_secs(2));
            }
        }
        machine.close().unwrap_or_else(|error| panic!("{arguments:?} failed: {error}"));
        typed
    }
}

fn inputs(keys: &str) -> Vec<Input> {
    let steps = keys.parse::<Script>().unwrap().steps.into_iter();
    steps
        .filter_map(|step| if let Step::Input(input) = step { Some(input) } else { None })
        .collect()
}

/// `command` may name `~`, the data folder.
fn survives(command: &str, opening: &str) {
    let keys = std::env::var("MONKEY_KEYS").map_or(SHORT_RUN, |keys| keys.parse().unwrap());
    let (named, opening) = (inputs(NAMED_KEYS), inputs(opening));
    let mut monkey = Monkey { random: Random::seed_from_u64(keys as u64), named, opening };
    for adapter in Adapter::ALL {
        let (sandbox, arguments) = (Sandbox::default(), format!("{command} --data ~"));
        let mut typed = 0;
        while typed < keys {
            typed += monkey.sit(&sandbox, &arguments, adapter, KEYS_PER_SITTING.min(keys - typed));
        }
        monkey.sit(&sandbox, &arguments, adapter, 0);
        assert_eq!(sandbox.files().into_keys().find(|name| name.contains(".damaged")), None);
    }
}

macro_rules! monkeys {
    ($($name:ident: $command:literal $(after $opening:literal)?,)*) => {$(
        #[test]
        fn $name() {
            survives($command, concat!($($opening)?));
        }
    )*};
}

monkeys! {
    launcher: "",
    frp: "frp",
    frp_table: "frp" after " <F9>gbandit<Enter>5<Enter>gghul<Enter>2<Enter>i",
    innkeeper: "innkeeper",
    innkeeper_at_40_columns: "innkeeper --columns 40",
    // These keys end in the first room, whether or not an earlier sitting has left an Al behind.
    dungeon: "innkeeper" after " <Esc>n<Backspace>y<Enter>Al<Enter>y<Enter>d<Enter>5<Enter>n<Enter>n<Enter>n<Enter>0<Enter>m<Enter>1<Enter>",
    wanderer: "wanderer",
    wanderer_editor: "wanderer edit ~/screen.1",
    trellis: "trellis",
    forcepool: "forcepool",
    // The README is taller than the screen, so it scrolls.
    show: "show --keys <Down> README.md tests/cases/frames/random1.bin",
}
