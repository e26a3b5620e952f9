//! FRP with a full monster file: starting, and adding a monster with its sorted, durable save.

mod support;

use std::fs::{self, File};
use std::io::Write;
use std::time::Duration;

use retropc::pc::{Input, Key, Machine, Setup};
use retropc::programs::frp::files::monsters;
use retropc::programs::frp::rules::bestiary::MAX_MONSTERS;
use retropc::programs::frp::rules::monster::Field;
use retropc::programs::frp::{self, DEFAULTS};
use retropc::storage::DataHome;
use support::race;

const LIMIT: Duration = Duration::from_millis(50);

fn main() -> Result<(), retropc::Error> {
    let scratch = tempfile::tempdir()?;
    let folder = DEFAULTS.open(&DataHome::exactly(scratch.path().join("frp")))?;
    let mut unsorted = monsters::load(&folder)?;
    let mut monster = unsorted.monsters()[0];
    for number in unsorted.monsters().len()..MAX_MONSTERS {
        monster.set(Field::Name, &format!("MONSTER {}", number.reverse_bits()));
        unsorted.push(monster)?;
    }
    monsters::save(&folder, &mut unsorted.clone())?;
    let paths: Vec<_> = folder.names()?.iter().map(|name| folder.path_of(name)).collect();
    let is_saved = |name: &&String| *name == monsters::FILE || name.starts_with("INDEX");
    let saved = folder
        .names()?
        .iter()
        .filter(is_saved)
        .map(|name| fs::read(folder.path_of(name)))
        .collect::<Result<Vec<_>, _>>()?;

    let [start, read, save, write] = race([
        &mut || {
            let mut machine =
                Machine::start(Setup::default(), async |pc| frp::run(pc, folder.clone()).await);
            machine.send(Input::Key(Key::Enter));
            assert!(machine.card().text().contains("MAIN MENU"));
        },
        &mut || paths.iter().for_each(|path| _ = fs::read(path).unwrap()),
        &mut || monsters::save(&folder, &mut unsorted.clone()).unwrap(),
        &mut || {
            for (number, bytes) in saved.iter().enumerate() {
                let mut file = File::create(scratch.path().join(number.to_string())).unwrap();
                file.write_all(bytes).and_then(|()| file.sync_all()).unwrap();
            }
        },
    ]);
    println!("FRP with {MAX_MONSTERS} monsters; each job should take under {LIMIT:?}");
    for (job, time, floor, floor_time) in [
        ("start to the main menu", start, "reading the files", read),
        ("sort and save", save, "writing and syncing the same files", write),
    ] {
        println!("{job:24}{time:>10.2?}  {:.1} times {floor}", time.div_duration_f64(floor_time));
    }
    Ok(())
}
