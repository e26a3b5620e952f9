use std::process::Command;

use crate::board;

/// Runs `retropc wanderer TOOL screen.1 REST` on a screen of one row, for its status and output.
fn run(tool: &str, row: &str, rest: &[&str]) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("screen.1"), board(&[row]).to_string()).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_retropc"));
    command.current_dir(&folder).args(["wanderer", tool, "screen.1"]).args(rest);
    let output = command.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn each_tool_gives_its_status_and_says_why() {
    let runs: [(_, _, &[&str], _, _); 8] = [
        ("replay", "@*X", &["RR"], 0, "score=260 diamonds=1/1 moves_left=unlimited status=won"),
        ("replay", "@*X", &["Rk"], 2, "move 2 is 'k'"),
        ("replay", " *X", &["R"], 1, "no @"),
        ("solve", "@*X", &[], 0, "RR\n"),
        ("solve", "@X*", &[], 1, "screen.1: proved impossible"),
        ("solve", "@*X", &["--seconds", "0"], 2, "seconds above 0"),
        ("check", "@XX", &[], 0, "warning: there are 2 exits (X)\nscreen.1: no errors\n"),
        ("check", "@", &[], 1, "error: there is no exit (X)\nretropc: screen.1: there is no exit"),
    ];
    for (tool, row, rest, status, words) in runs {
        let (code, output) = run(tool, row, rest);
        assert!(code == status && output.contains(words), "{tool} {row}: {code}, {output}");
    }
}
