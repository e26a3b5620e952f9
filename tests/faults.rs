//! Every kind of save, with the process killed, the disk full or failing, the files read-only,
//! linked or changed from outside, or a second copy running.

#![cfg(target_os = "linux")]

pub mod support;

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::time::Duration;

use retropc::capture::{Script, Step};
use retropc::pc::{Machine, Setup, Waiting};
use support::Sandbox;

/// The system calls that change a folder.
const STEPS: [&str; 7] = ["openat", "write", "fsync", "/^rename", "/^mkdir", "/^unlink", "rmdir"];

struct Save {
    /// `~/data` is the data folder.
    command: &'static str,
    /// Keys for an earlier run, which leaves the old data.
    before: &'static str,
    /// Keys that save once.
    keys: &'static str,
    /// The files of that save have names that end so.
    ending: &'static str,
}

const SAVES: [Save; 14] = [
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
    // A treasure that is grabbed in the dungeon changes both of a character's files.
    Save {
        command: "innkeeper",
        before: " y<Enter>Al<Enter>n<Enter>n<Enter>n<Enter>n<Enter>0<Enter>m<Enter> <Enter>",
        keys: " <Enter><Enter><Wait 2s>",
        ending: "",
    },
    Save {
        command: "wanderer",
        before: "<Enter><Right>",
        keys: "<Enter><Right><Wait 2s>",
        ending: ".json",
    },
    Save {
        command: "wanderer edit ~/data/screen.1",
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

/// These are read just before they are saved, so a change made after the start is an input.
const READ_WHEN_NEEDED: [&str; 4] = ["", ".NTS", ".CHR", ".sav"];

type Files = BTreeMap<String, Vec<u8>>;

/// A data folder that holds the old data, and can be put back to that.
struct Bench {
    save: &'static Save,
    sandbox: Sandbox,
    original: Files,
    /// The files of the save, as the next start finds them without it and with it.
    old: Files,
    new: Files,
}

impl Bench {
    fn each() -> impl Iterator<Item = Self> {
        SAVES.iter().map(|save| {
            let (sandbox, original, old, new) = Default::default();
            let mut bench = Self { save, sandbox, original, old, new };
            assert!(bench.run(&[], save.before).0, "{}", save.before);
            (bench.original, bench.old) = (bench.sandbox.files(), bench.found_by_next_start());
            bench.run(&[], save.keys);
            bench.new = bench.found_by_next_start();
            assert!(bench.old != bench.new, "{} saves nothing", save.keys);
            bench.put_back();
            bench
        })
    }

    fn command_line(&self) -> String {
        format!("{} --data ~/data", self.save.command)
    }

    /// Whether the program succeeds under `wrapper`, and all that it prints.
    fn run(&self, wrapper: &[&str], keys: &str) -> (bool, String) {
        let mut command = self.sandbox.command(wrapper, &self.command_line());
        // Cargo's library path would add hundreds of steps before the program starts.
        command.env_remove("LD_LIBRARY_PATH").args(["--keys", keys, "--out", "-"]);
        let output = command.output().unwrap();
        (
            output.status.success(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    }

    /// Makes the save with a fault injected into some system calls, and also tells if any was.
    fn save_with_fault(&self, fault: &str) -> (bool, String) {
        self.put_back();
        let (_, told) =
            self.run(&["strace", "-otrace", &format!("--inject={fault}")], self.save.keys);
        let trace = self.sandbox.text("trace");
        (trace.contains("(INJECTED)") || trace.contains("killed by"), told)
    }

    fn start(&self) -> Machine<'static> {
        Machine::start(
            Setup::default(),
            self.sandbox.program(&self.command_line()).unwrap().into_fn(),
        )
    }

    /// Types the save's keys, and returns every screen on the way.
    fn type_into(&self, machine: &mut Machine<'_>) -> String {
        let mut shown = String::new();
        for step in format!("{}<Wait 1s>", self.save.keys).parse::<Script>().unwrap().steps {
            match step {
                Step::Input(input) => machine.send(input),
                _ => machine.advance_to(machine.now() + Duration::from_secs(1)),
            }
            while let Some(Waiting::Time(end)) = machine.waiting() {
                machine.advance_to(end);
            }
            shown += &machine.card().text().to_lowercase();
        }
        shown
    }

    fn files(&self, ending: &str) -> Files {
        let mut files = self.sandbox.files();
        files.retain(|name, _| name.starts_with("data/") && name.ends_with(ending));
        files
    }

    fn found_by_next_start(&self) -> Files {
        let (started, told) = self.run(&[], "");
        assert!(started && self.files(".damaged").is_empty(), "{}:\n{told}", self.save.keys);
        self.files(self.save.ending)
    }

    fn put_back(&self) {
        fs::remove_dir_all(self.sandbox.path("data")).unwrap();
        self.original.iter().for_each(|(name, bytes)| self.sandbox.write(name, bytes));
    }

    /// The files that exist before the save, and that it changes.
    fn changed(&self) -> impl Iterator<Item = &String> {
        self.old.keys().filter(|&name| self.old.get(name) != self.new.get(name))
    }
}

#[test]
#[ignore = "needs strace"]
fn a_kill_at_any_step_of_a_save_leaves_the_old_data_or_the_new() {
    for bench in Bench::each() {
        let mut outcomes = Vec::new();
        for step in STEPS {
            let kill =
                |count: &u32| bench.save_with_fault(&format!("{step}:signal=KILL:when={count}")).0;
            for count in (1..).take_while(kill) {
                let (found, keys) = (bench.found_by_next_start(), bench.save.keys);
                assert!(
                    found == bench.old || found == bench.new,
                    "{keys}: killed at {step} {count}"
                );
                outcomes.push(found == bench.new);
            }
        }
        assert!(outcomes.contains(&false) && outcomes.contains(&true), "{}", bench.save.keys);
    }
}

#[test]
#[ignore = "needs strace"]
fn a_file_system_without_flushes_permissions_or_locks_saves_all_the_same() {
    for bench in Bench::each() {
        for error in ["EOPNOTSUPP", "EPERM", "EINVAL"] {
            let (injected, told) =
                bench.save_with_fault(&format!("fsync,fchmod,flock:error={error}"));
            assert!(injected && bench.found_by_next_start() == bench.new, "{error}:\n{told}");
        }
    }
}

#[test]
#[ignore = "needs strace"]
fn a_save_that_is_reported_as_failed_does_not_take_effect_later() {
    let import = "frp import list.csv --data data";
    for (step, onwards) in [("/^rename", ""), ("/^rename", "+"), ("fsync", "")] {
        for count in 1..16 {
            let sandbox = Sandbox::with(&[("list.csv", "Name,AC,HD\nAaa,5,3")]);
            sandbox.retropc("frp --data data --out -").unwrap();
            let (old, fault) =
                (sandbox.files(), format!("--inject={step}:error=EIO:when={count}{onwards}"));
            let output =
                sandbox.command(&["strace", "-o/dev/null", &fault], import).output().unwrap();
            sandbox.retropc("frp --data data --out -").unwrap();
            let told = String::from_utf8(output.stderr).unwrap();
            assert_eq!(sandbox.files() != old, output.status.success(), "{fault}: {told}");
            assert!(output.status.success() || told.contains(".FRP: cannot write"), "{told}");
        }
    }
}

#[test]
fn work_is_on_the_disk_a_second_after_it_was_done() {
    for bench in Bench::each() {
        let mut machine = bench.start();
        bench.type_into(&mut machine);
        assert!(bench.files(bench.save.ending) == bench.new, "{}", bench.save.keys);
    }
}

#[test]
fn a_full_disk_is_reported_and_keeps_the_old_data() {
    for bench in Bench::each() {
        let (_, told) = bench
            .run(&["sh", "-c", "trap '' XFSZ; ulimit -f 0; exec \"$@\"", "sh"], bench.save.keys);
        assert!(told.to_lowercase().contains("large"), "{}:\n{told}", bench.save.keys);
        assert!(bench.found_by_next_start() == bench.old, "{}", bench.save.keys);
    }
}

#[test]
fn a_denied_write_is_shown_on_screen_and_the_program_goes_on() {
    for bench in Bench::each() {
        for name in bench.old.keys() {
            fs::set_permissions(bench.sandbox.path(name), PermissionsExt::from_mode(0o444))
                .unwrap();
        }
        let mut machine = bench.start();
        let (shown, keys) = (bench.type_into(&mut machine), bench.save.keys);
        assert!(
            shown.contains("denied") && machine.waiting().is_some(),
            "{keys}:\n{:?}",
            machine.card()
        );
        assert!(bench.files(bench.save.ending) == bench.old, "{keys}");
    }
}

#[test]
#[ignore = "needs root, and setpriv"]
fn a_read_only_folder_can_be_played_from() {
    for bench in Bench::each() {
        fs::set_permissions(bench.sandbox.path(""), PermissionsExt::from_mode(0o755)).unwrap();
        // Nobody may write to root's folder. The one privilege left is for reaching the program.
        let reach = ["--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search"];
        let (played, told) =
            bench.run(&["setpriv", "--reuid=65534", reach[0], reach[1]], bench.save.keys);
        assert!(played && told.contains("denied"), "{}:\n{told}", bench.save.keys);
        assert!(bench.sandbox.files() == bench.original, "{}", bench.save.keys);
    }
}

#[test]
fn a_save_goes_through_links() {
    for bench in Bench::each() {
        for name in bench.changed() {
            let (link, target) =
                (bench.sandbox.path(name), bench.sandbox.path(&name.replace('/', "-")));
            fs::rename(&link, &target).and_then(|()| symlink(target, link)).unwrap();
        }
        bench.run(&[], bench.save.keys);
        for name in bench.changed() {
            assert!(bench.sandbox.read(&name.replace('/', "-")) == bench.new[name], "{name}");
        }
    }
}

#[test]
fn a_change_from_outside_outlives_a_save() {
    for bench in Bench::each() {
        let mut machine = bench.start();
        // The first key leaves a title page, by which time the files have been read.
        let theirs = |name: &String| [&bench.old[name][..], b"\r\n"].concat();
        let mut edit =
            Some(|| bench.changed().for_each(|name| bench.sandbox.write(name, theirs(name))));
        for step in bench.save.keys.parse::<Script>().unwrap().steps {
            if let Step::Input(input) = step {
                machine.send(input);
                edit.take().into_iter().for_each(|edit| edit());
            }
        }
        machine.close().unwrap();
        let files = bench.sandbox.files();
        for name in
            bench.changed().filter(|name| !READ_WHEN_NEEDED.iter().any(|it| name.ends_with(it)))
        {
            assert!(files.values().any(|bytes| *bytes == theirs(name)), "{name}");
        }
    }
}

#[test]
fn a_second_copy_cannot_change_a_folder_that_is_in_use() {
    // Force pools may be open twice; that editor asks before it saves over the other's change.
    for bench in Bench::each().filter(|bench| bench.save.command != "forcepool") {
        let _first = bench.start();
        let (_, told) = bench.run(&[], bench.save.keys);
        assert!(told.contains("another copy"), "{}:\n{told}", bench.save.keys);
        assert!(bench.files(bench.save.ending) == bench.old, "{}", bench.save.keys);
    }
}
