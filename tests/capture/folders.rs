//! `retropc compare` on dumps, folders and terminals.

use std::process::Command;

use crate::support::{Sandbox, assert_shows};

/// A screen dump that starts with `text`, in `attribute`.
fn dump(text: &str, attribute: u8) -> Vec<u8> {
    format!("{text:2000}").bytes().flat_map(|glyph| [glyph, attribute]).collect()
}

fn refusal(sandbox: &Sandbox, command_line: &str) -> String {
    let (status, report) = sandbox.retropc(command_line).unwrap_err();
    assert_eq!(status, 1, "{report}");
    report
}

#[test]
fn a_dump_is_compared_with_a_dump_or_a_picture_of_any_size() {
    let sandbox = Sandbox::with(&[("a.bin", dump("Hi", 0x1E)), ("b.bin", dump("Hi", 0x9E))]);
    assert_shows(&refusal(&sandbox, "compare a.bin b.bin"), "2 cells differ in blinking");
    for options in ["", "--native --no-border"] {
        sandbox.retropc(&format!("show a.bin --out a.png {options}")).unwrap();
        sandbox.retropc("compare a.png a.bin").and(sandbox.retropc("compare a.bin a.png")).unwrap();
        assert_shows(&refusal(&sandbox, "compare a.png b.bin"), "Row 0, columns 0-1");
    }
    assert_shows(&refusal(&sandbox, "compare b.bin a.png --accept"), "cannot be made from");
    sandbox
        .retropc("compare a.png b.bin --accept")
        .and(sandbox.retropc("compare a.png b.bin"))
        .unwrap();
    assert!(!sandbox.path("b.diff.png").exists());
}

#[test]
fn folders_give_one_page_of_failures_until_they_are_accepted() {
    let sandbox =
        Sandbox::with(&[("got/same.bin", dump("a", 7)), ("got/deep/tag.bin", dump("b", 7))]);
    assert_shows(&refusal(&sandbox, "compare want got"), "2 of 2 screens differ");
    sandbox.retropc("compare want got --accept").unwrap();
    sandbox.write("got/deep/tag.bin", dump("<script>", 7));
    assert_shows(&refusal(&sandbox, "compare want got"), "1 of 2 screens differ");
    let page = sandbox.text("got/failures.diff.html");
    assert!(page.contains("&lt;script&gt;") && !page.contains("<script>"), "{page}");
    assert_shows(&page, "data:image/png;base64,iVBOR");
    sandbox.retropc("compare want got --accept").unwrap();
    let names = ["got/deep/tag.bin", "got/same.bin", "want/deep/tag.png", "want/same.png"];
    assert!(sandbox.files().keys().eq(names));
    std::fs::remove_file(sandbox.path("got/same.bin")).unwrap();
    assert_shows(&refusal(&sandbox, "compare want got"), "got has no screen of that name");
}

#[test]
fn a_character_that_the_font_lacks_is_warned_of() {
    let sandbox = Sandbox::with(&[("a.ans", "╭日本"), ("b.ans", "╭日本")]);
    let output = sandbox.command(&[], "compare a.ans b.ans").output().unwrap();
    assert!(output.status.success());
    assert_shows(&String::from_utf8_lossy(&output.stderr), "b.ans: warning: the font lacks 日本,");
}

#[test]
#[ignore = "needs tmux"]
fn the_manuals_three_lines_test_a_program_in_a_terminal() {
    let manual = include_str!("../../docs/testing.md");
    let lines = manual.split("```sh\n").find(|block| block.starts_with("tmux")).unwrap();
    let lines = lines.split("```").next().unwrap();
    let sandbox = Sandbox::default();
    let run = |color: u8, accept: &str| {
        let draw = format!("stty -echo; printf '\\033[38;5;{color}m%080d\\nsecond' 0; sleep 30");
        sandbox.write("program", draw);
        let script = lines
            .replace("./program", "'sh program'")
            .replace("retropc", env!("CARGO_BIN_EXE_retropc"));
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("trap 'tmux kill-server' EXIT\n{} {accept}", script.trim())]);
        shell.current_dir(sandbox.path("")).env("TMUX_TMPDIR", sandbox.path("")).env_remove("TMUX");
        String::from_utf8(shell.output().unwrap().stdout).unwrap()
    };
    assert_shows(&run(196, "--accept"), "Accepted");
    assert_eq!(run(196, ""), "");
    let report = run(46, "");
    assert_shows(&report, "Row 1, columns 0-5");
    assert_shows(&report, r#""second" 04 Red on Black; actual "second" 02 Green"#);
}
