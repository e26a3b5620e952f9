//! Screenshots: a dump to a PNG against ansilove, and the cost of passing assertions.

mod support;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use rand::{Rng, SeedableRng};
use retropc::Error;
use retropc::capture::{Golden, Runner, assert_screen};
use retropc::pc::{Pc, Random};
use support::race;

const SCREEN_BYTES: usize = 4000;
const WHITE_ON_BLUE: u8 = 0x1F;
const ASSERTIONS: usize = 1000;

fn main() -> Result<(), Error> {
    let folder = tempfile::tempdir()?;
    let mut random = vec![0; SCREEN_BYTES];
    Random::seed_from_u64(1).fill_bytes(&mut random);
    let words = include_str!("../LICENSE").split_whitespace().cycle().flat_map(|word| [word, " "]);
    let prose = words.flat_map(str::bytes).flat_map(|glyph| [glyph, WHITE_ON_BLUE]);
    for (name, dump) in [("random", random), ("prose", prose.take(SCREEN_BYTES).collect())] {
        println!("A {name} screen");
        against_ansilove(folder.path(), &dump)?;
        assertions(&folder.path().join("golden.png"), &dump)?;
    }
    Ok(())
}

fn against_ansilove(folder: &Path, dump: &[u8]) -> Result<(), Error> {
    fs::write(folder.join("dump.bin"), dump)?;
    let command = |program: &str, arguments: &str| {
        let mut command = Command::new(program);
        command.current_dir(folder).args(arguments.split(' '));
        move || command.status().is_ok_and(|status| status.success())
    };
    let retropc = env!("CARGO_BIN_EXE_retropc");
    let mut ours = command(retropc, "show dump.bin --ice --native --no-border --out ours.png");
    let mut theirs = command("ansilove", "-q -i -t bin -c 80 -f 80x50 -o theirs.png dump.bin");
    if !theirs() {
        println!("  Install ansilove to compare with it.");
        return Ok(());
    }
    let times = race([&mut || assert!(ours()), &mut || assert!(theirs())]);
    for ((name, file), time) in
        [("retropc", "ours.png"), ("ansilove", "theirs.png")].iter().zip(times)
    {
        let path = folder.join(file);
        let ((width, height), bytes) = (image::image_dimensions(&path)?, path.metadata()?.len());
        println!("  {name:8} {time:>8.2?} for the process, {width}x{height}, {bytes} bytes");
    }
    println!("  retropc is {:.1} times as fast", times[1].div_duration_f64(times[0]));
    Ok(())
}

/// Each assertion parses its keys, runs the program, and reads and decodes the golden.
fn assertions(golden: &Path, dump: &[u8]) -> Result<(), Error> {
    let program = async |pc: Pc| {
        pc.key().await?;
        pc.each_card(|card| card.memory_mut()[..dump.len()].copy_from_slice(dump));
        Ok(())
    };
    Golden::new(golden).accepting(true).check(&Runner::new().run(program, &"<Enter>".parse()?)?)?;
    let start = Instant::now();
    (0..ASSERTIONS).for_each(|_| assert_screen(program, "<Enter>", golden));
    println!("  {ASSERTIONS} passing assertions on one thread: {} ms", start.elapsed().as_millis());
    Ok(())
}
