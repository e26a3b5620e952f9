//! Every kind of save, with the process killed, the disk full, the files read-only, or a second
//! copy running.

#![cfg(target_os = "linux")]

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::Duration;

use retropc::capture::{Script, Step};
use retropc::pc::{Machine, Setup, Waiting};
use tempfile::TempDir;

const RETROPC: &str = env!("CARGO_BIN_EXE_retropc");

/// The system calls that change a folder.
const STEPS: [&str; 7] = ["openat", "write", "fsync", "/^rename", "/^mkdir", "/^unlink", "rmdir"];

struct Save {
    /// `DIR` stands for the data folder.
    command: &'static str,
    /// Keys for an earlier run, which leaves the old data.
    before: &'static str,
    /// Keys that save once.
    keys: &'static str,
    /// The files of that save have names that end so.
    ending: &'static str,
}

const SAVES: [Save; 13] = [
    Save { command: "frp", before: "", keys: " sf14<Enter>xy", ending: "PARM.FRP" },
    Save { command: "frp", before: "", keys: " eod<Enter><Enter>y<Enter>q<Enter>", ending: ".FRP" },
    Save { command: "frp", before: "", keys: " ee1<Enter><Enter><Enter>qs", ending: ".FRP" },
    Save { command: "frp", before: "", keys: " teac<Enter>51<Enter>xxy", ending: ".FRP" },
    Save {
        command: "frp",
        before: " ea",
        keys: " <F5>g<Enter><Enter>2<Enter><Wait 2s>",
        ending: ".JSON",
    },
    Save { command: "frp", before: "", keys: " <F6>u<Enter><Wait 2s>", ending: ".CGU" },
    Save {
        command: "frp",
        before: " <F6>npold<Alt-X>",
        keys: " <F6>npnew<Alt-X><Wait 2s>",
        ending: ".NTS",
    },
    Save {
        command: "innkeeper",
        before: " y<Enter>Al<Enter>",
        keys: " n<Enter>y<Enter>al<Enter>n<Enter>y<Enter>0<Enter>f<Enter> ",
        ending: ".CHR",
    },
    Save {
        command: "wanderer",
        before: "<Enter><Right>",
        keys: "<Enter><Right><Wait 2s>",
        ending: ".json",
    },
    Save {
        command: "wanderer edit DIR/screen.1",
        before: "<Ctrl-S>",
        keys: "<Down><Down>O<Ctrl-S>",
        ending: "screen.1",
    },
    Save { command: "trellis", before: " n<Enter>", keys: " n<Enter><Wait 2s>", ending: ".auto" },
    Save {
        command: "trellis",
        before: " save inn<Enter>",
        keys: " n<Enter>save inn<Enter>y",
        ending: ".sav",
    },
    Save { command: "forcepool", before: "", keys: "<Down>+<F2>", ending: ".39" },
];

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// A data folder that holds the old data, and can be put back to that.
struct Bench<'a> {
    save: &'a Save,
    folder: TempDir,
    original: BTreeMap<PathBuf, Vec<u8>>,
}

impl<'a> Bench<'a> {
    fn new(save: &'a Save) -> Self {
        let mut bench =
            Self { save, folder: tempfile::tempdir().unwrap(), original: BTreeMap::new() };
        assert!(bench.run(&[], save.before).status.success(), "{}", save.before);
        bench.original = bench.files("");
        bench
    }

    fn arguments(&self) -> Vec<String> {
        let words = self.save.command.split(' ').chain(["--data", "DIR"]);
        words.map(|word| word.replace("DIR", self.folder.path().to_str().unwrap())).collect()
    }

    /// Runs the program under `wrapper`, a command that takes it as arguments.
    fn run(&self, wrapper: &[&str], keys: &str) -> Output {
        let mut command = Command::new("env");
        command
            .args(wrapper)
            .arg(RETROPC)
            .args(self.arguments())
            .args(["--keys", keys, "--out", "-"])
            .output()
            .unwrap()
    }

    fn files(&self, ending: &str) -> BTreeMap<PathBuf, Vec<u8>> {
        let paths = files_under(self.folder.path())
            .into_iter()
            .filter(|path| path.to_str().unwrap().ends_with(ending));
        paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
    }

    /// The saved files, once the program has started again.
    fn found_by_next_start(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let start = self.run(&[], "");
        assert!(start.status.success(), "{}", String::from_utf8_lossy(&start.stderr));
        assert!(self.files(".damaged").is_empty(), "{}", self.save.keys);
        self.files(self.save.ending)
    }

    fn put_back(&self) {
        fs::remove_dir_all(&self.folder).unwrap();
        for (path, bytes) in &self.original {
            fs::create_dir_all(path.parent().unwrap())
                .and_then(|()| fs::write(path, bytes))
                .unwrap();
        }
    }
}

#[test]
#[ignore = "needs strace"]
fn a_kill_at_any_step_of_a_save_leaves_the_old_data_or_the_new() {
    for save in &SAVES {
        let bench = Bench::new(save);
        let old = bench.found_by_next_start();
        bench.run(&[], save.keys);
        let new = bench.found_by_next_start();
        assert!(old != new, "{} saves nothing", save.keys);
        let mut outcomes = Vec::new();
        for step in STEPS {
            for count in 1.. {
                bench.put_back();
                let kill = format!("--inject={step}:signal=KILL:when={count}");
                // Cargo's library path would add hundreds of steps before the program starts.
                if bench
                    .run(&["-u", "LD_LIBRARY_PATH", "strace", "-o/dev/null", &kill], save.keys)
                    .status
                    .success()
                {
                    break;
                }
                let found = bench.found_by_next_start();
                assert!(found == old || found == new, "{}: killed at {step} {count}", save.keys);
                outcomes.push(found == new);
            }
        }
        assert!(outcomes.contains(&false) && outcomes.contains(&true), "{}", save.keys);
    }
}

#[test]
fn a_full_disk_is_reported_and_keeps_the_old_data() {
    for save in &SAVES {
        let bench = Bench::new(save);
        let old = bench.found_by_next_start();
        let output =
            bench.run(&["sh", "-c", "trap '' XFSZ; ulimit -f 0; exec \"$@\"", "sh"], save.keys);
        let told = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(told.to_lowercase().contains("large"), "{}:\n{told}", save.keys);
        assert!(bench.found_by_next_start() == old, "{}", save.keys);
    }
}

#[test]
fn a_denied_write_is_shown_on_screen_and_the_program_goes_on() {
    for save in &SAVES {
        let bench = Bench::new(save);
        let old = bench.found_by_next_start();
        for path in old.keys() {
            fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o444)).unwrap();
        }
        let mut machine = Machine::start(
            Setup::default(),
            retropc::cli::program_for(bench.arguments()).unwrap().into_fn(),
        );
        let mut shown = String::new();
        for step in save.keys.parse::<Script>().unwrap().steps {
            match step {
                Step::Input(input) => machine.send(input),
                _ => machine.advance_to(machine.now() + Duration::from_secs(2)),
            }
            while let Some(Waiting::Time(end)) = machine.waiting() {
                machine.advance_to(end);
            }
            shown += &machine.card().text().to_lowercase();
        }
        assert!(
            shown.contains("denied") && machine.waiting().is_some(),
            "{}:\n{:?}",
            save.keys,
            machine.card()
        );
        assert!(bench.files(save.ending) == old, "{}", save.keys);
    }
}

#[test]
fn a_second_copy_cannot_change_a_folder_that_is_in_use() {
    // Force pools may be open twice; that editor asks before it saves over the other's change.
    for save in SAVES.iter().filter(|save| save.command != "forcepool") {
        let bench = Bench::new(save);
        let old = bench.found_by_next_start();
        let _first = Machine::start(
            Setup::default(),
            retropc::cli::program_for(bench.arguments()).unwrap().into_fn(),
        );
        let second = bench.run(&[], save.keys);
        let told = String::from_utf8([second.stdout, second.stderr].concat()).unwrap();
        assert!(told.contains("another copy"), "{}:\n{told}", save.keys);
        assert!(bench.files(save.ending) == old, "{}", save.keys);
    }
}
