//! Every parser that is ours, and a little use of what it makes. `PARSER` names the one to fuzz.

#![no_main]

use std::path::Path;
use std::sync::LazyLock;

use rand::SeedableRng;
use retropc::capture::Script;
use retropc::pc::Random;
use retropc::programs::{forcepool, frp, innkeeper, show, trellis, wanderer};
use retropc::speaker::Player;

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("PARSER").expect("see fuzz/run"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (text, path) = (&*String::from_utf8_lossy(bytes), Path::new("fuzzed"));
    match PARSER.as_str() {
        "scripts" => scripts(text),
        "show" => ["", "ans", "bin"]
            .into_iter()
            .for_each(|extension| _ = show::parse(bytes, extension, show::Reading::default())),
        "frp-files" => frp_files(bytes),
        "frp-import" => frp_import(path, bytes),
        "frp-dice" => frp_dice(text),
        "innkeeper" => {
            _ = innkeeper::files::parse_character(bytes);
            _ = innkeeper::files::parse_rolls(bytes);
        }
        "dungeon" => dungeon(bytes),
        "wanderer" => wanderer(path, bytes),
        "trellis" => trellis(text),
        "forcepool" => {
            if let Ok(document) = forcepool::files::parse(bytes) {
                document.review();
                assert_eq!(document.to_bytes(), bytes);
            }
        }
        other => panic!("there is no parser called {other}"),
    }
});

fn scripts(text: &str) {
    _ = Player::default().play(text);
    if let Ok(script) = text.parse::<Script>() {
        let again: Script = script.to_string().parse().unwrap();
        assert_eq!(again.steps.len(), script.steps.len());
    }
}

fn frp_files(bytes: &[u8]) {
    use frp::files::{characters, evening, monsters, parameters, results, tables, treasure};
    _ = parameters::Parameters::parse(bytes).map(|parameters| parameters.text());
    _ = treasure::parse(bytes).map(|types| treasure::text(&types));
    _ = monsters::parse(bytes);
    _ = monsters::lore::parse(bytes);
    _ = monsters::parse_index(0, bytes, 200);
    _ = results::parse("fuzzed", bytes);
    _ = tables::Tables::parse(bytes);
    _ = characters::parse(bytes);
    _ = characters::names::Names::parse(bytes);
    _ = evening::Evening::parse(bytes);
}

fn frp_import(path: &Path, bytes: &[u8]) {
    use frp::exchange::{Choices, import, parse};
    static BESTIARY: LazyLock<frp::rules::bestiary::Bestiary> = LazyLock::new(|| {
        let folder =
            retropc::storage::Folder::at("tests/cases/frp/data/quirky");
        frp::files::monsters::load(&folder).unwrap()
    });
    let Ok(table) = parse(path, bytes) else { return };
    let (mut bestiary, mut lore) = (BESTIARY.clone(), Default::default());
    _ = import(&table, &mut bestiary, &mut lore, Choices::default()).map(|report| report.to_string());
}

fn frp_dice(text: &str) {
    use frp::rules::{calendar, character, dice, statistics, treasure};
    let random = &mut Random::seed_from_u64(0);
    if let Ok(dice) = dice::Dice::parse(text) {
        assert!((dice.minimum()..=dice.maximum()).contains(&dice.roll(random)));
    }
    _ = statistics::HitDice::parse(text).map(|dice| dice.settle(None, random).roll(random));
    statistics::attack_damage(text, 9).iter().for_each(|damage| _ = damage.roll(random));
    _ = treasure::parse_amount(text).map(|dice| dice.roll(random));
    _ = treasure::parse_types(text);
    _ = character::Worth::parse(text);
    _ = calendar::Date::new(1, 1, 1).changed_to(text);
}

/// A level, and after a form feed a saved game. The file's last bytes are also the keys.
fn dungeon(bytes: &[u8]) {
    use innkeeper::rules::dungeon::{Command, Facing, Goal};
    let mut parts = bytes.splitn(2, |&byte| byte == b'\x0C');
    let Some(level) = innkeeper::files::parse_level("a", parts.next().unwrap()).0 else { return };
    let side = innkeeper::files::SideFile::parse(parts.next().unwrap_or_default());
    let (level, ledger) = (level.into(), side.map(|side| side.ledger).unwrap_or_default());
    let mut dice = innkeeper::rules::Dice::Random(Random::seed_from_u64(0));
    let character = innkeeper::rules::Character::roll(&mut dice).unwrap();
    let resumed = ledger.resume(&level, &character);
    let mut delve = resumed.unwrap_or_else(|| ledger.enter(level, character, 0).0);
    for &byte in bytes.iter().rev().take(40) {
        let commands = match byte % 8 {
            0 => delve.plan(Goal::Unexplored).unwrap_or_default(),
            1 => delve.stride(Facing::ALL[usize::from(byte / 8 % 4)]),
            _ => Vec::from_iter(Command::on_key(byte.to_ascii_uppercase().into())),
        };
        commands.into_iter().for_each(|command| _ = delve.play(command));
        assert!(delve.trip.fits(&delve.level) && delve.stock.fits(&delve.level));
    }
}

fn wanderer(path: &Path, bytes: &[u8]) {
    _ = wanderer::files::progress::FORMAT.decode::<wanderer::files::progress::Progress>(bytes);
    let Ok(screen) = wanderer::files::Screen::parse(path, bytes) else { return };
    _ = screen.findings();
    let moves = wanderer::rules::parse_moves(screen.name().unwrap_or_default());
    let moves = moves.or(wanderer::rules::parse_moves("RRDDLLUURDLU")).unwrap();
    _ = screen.start(path).map(|mut game| game.replay(&moves));
}

/// The five files, some commands and a save, with form feeds between them.
fn trellis(text: &str) {
    let mut parts = text.split('\x0C').map(String::from);
    let [title, rooms, objects, words, script, commands, save] =
        [(); 7].map(|()| parts.next().unwrap_or_default());
    let sources = trellis::Sources { title, rooms, objects, words, script };
    trellis::check(&sources);
    let Ok(game) = trellis::load(&sources) else { return };
    let saved = trellis::read_save(&game, save.as_bytes()).ok();
    let mut play = trellis::Play::new(&game, Random::seed_from_u64(0), saved);
    commands.lines().take(8).for_each(|command| _ = play.enter(command));
}
