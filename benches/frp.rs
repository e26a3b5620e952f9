//! FRP with a full monster file: starting, adding a monster with its sorted, durable save, and keys
//! at the fullest table.

mod support;

use std::fs::{self, File};
use std::io::Write;
use std::time::Duration;

use retropc::capture::{Script, Step};
use retropc::pc::{Input, Key, Machine, Setup};
use retropc::programs::frp::files::monsters;
use retropc::programs::frp::rules::bestiary::MAX_MONSTERS;
use retropc::programs::frp::rules::fight::MAX_GROUPS;
use retropc::programs::frp::rules::lore::{Entry, Lore};
use retropc::programs::frp::rules::monster::Field;
use retropc::programs::frp::{self, DEFAULTS};
use retropc::storage::{DataHome, Folder};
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

    let mut lore = Lore::default();
    let entry = Entry { notes: "It lurks. ".repeat(100), ..Entry::default() };
    unsorted.monsters().iter().for_each(|monster| lore.set(&monster.name(), entry.clone()));
    monsters::lore::save(&folder, &lore)?;
    time_the_table(&folder);
    Ok(())
}

/// Each job's keys leave the game as they found it. The clock stands still, so nothing is saved.
fn time_the_table(folder: &Folder) {
    let horde = format!(" <F9>{}i<End>", "gbandit<Enter>15<Enter>".repeat(MAX_GROUPS));
    let job = |opening: &str, keys: &str| {
        let folder = folder.clone();
        let mut machine = Machine::start(Setup::default(), async |pc| frp::run(pc, folder).await);
        inputs(&format!("{horde}{opening}")).into_iter().for_each(|input| machine.send(input));
        assert!(machine.card().text().contains("BANDIT"));
        let keys = inputs(keys);
        move || keys.iter().for_each(|&input| machine.send(input))
    };
    let [menu, times @ ..] = race([
        &mut job("<Esc>", "<Up><Down>"),
        &mut job("", "<Esc><F9>"),
        &mut job("", "<Up><Down>"),
        &mut job("", " <Ctrl-Z>"),
        &mut job("<Enter><Tab><Tab>", "x<Backspace>"),
    ]);
    println!("A key, with 150 monsters at the table and 1,000 characters of notes on each kind");
    let jobs = ["open or leave", "move the bar", "pass the turn or undo", "type a note"];
    for (job, time) in jobs.into_iter().zip(times) {
        let ratio = time.div_duration_f64(menu);
        println!("{job:24}{:>10.2?}  {ratio:.1} times an arrow in the main menu", time / 2);
    }
}

fn inputs(keys: &str) -> Vec<Input> {
    let steps = keys.parse::<Script>().unwrap().steps.into_iter();
    steps
        .filter_map(|step| if let Step::Input(input) = step { Some(input) } else { None })
        .collect()
}
