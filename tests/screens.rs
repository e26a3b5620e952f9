//! Every screen of every program, against its golden screenshot; see `docs/testing.md`.

use std::fs;

use retropc::capture::assert_screens;
use retropc::cli::program_for;

#[test]
fn every_screen_equals_its_golden() {
    assert_screens("tests/screens", |script| {
        let command = fs::read_to_string(script.with_file_name("command"))
            .map_err(|error| format!("cannot read the command file beside it: {error}"))?;
        program_for(shlex::split(&command).ok_or("the command file has an unclosed quote")?)
    });
}
