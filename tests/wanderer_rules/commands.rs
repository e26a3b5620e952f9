use crate::board;
use crate::support::{Sandbox, assert_shows};

#[test]
fn each_tool_gives_its_status_and_says_why() {
    let runs: [(_, _, &[&str], _, _); 10] = [
        ("replay", "@*X", &["RR"], 0, "score=260 diamonds=1/1 moves_left=unlimited status=won"),
        ("replay", "@*X", &["Rk"], 2, "move 2 is 'k'"),
        ("replay", " *X", &["R"], 1, "no @"),
        ("solve", "@*X", &[], 0, "RR\n"),
        ("solve", "@X*", &[], 1, "screen.1: proved impossible"),
        ("solve", "@*X", &["--seconds", "0"], 2, "seconds above 0"),
        ("solve", "@*X", &["--positions", "9"], 0, "RR\n"),
        ("solve", "@*X", &["--positions", "9", "--seconds", "1"], 2, "cannot be used with"),
        ("check", "@XX", &[], 0, "warning: there are 2 exits (X)\nscreen.1: no errors\n"),
        ("check", "@", &[], 1, "error: there is no exit (X)\nretropc: screen.1: there is no exit"),
    ];
    for (tool, row, rest, status, words) in runs {
        let sandbox = Sandbox::with(&[("screen.1", board(&[row]).to_string())]);
        let outcome = sandbox.retropc(&format!("wanderer {tool} screen.1 {}", rest.join(" ")));
        let (code, output) = outcome.map_or_else(|failure| failure, |output| (0, output));
        assert!(code == status && output.contains(words), "{tool} {row}: {code}, {output}");
    }
}

#[test]
fn the_table_has_a_row_for_each_screen_and_ignores_stored_wins() {
    let screen = |row: &str, notes: &str| format!("{}\n0\n{notes}", board(&[row]));
    let sandbox = Sandbox::with(&[
        ("screen.1", screen("@*X", "Win: R..R")),
        ("screen.2", screen("@X*", "")),
        ("screen.3", screen("*X", "")),
    ]);
    let table = sandbox.retropc("wanderer table .").unwrap();
    for text in ["| 1 | 2 | 4 |", "| 2 | impossible |", "| 3 | cannot be", "1 of 3, in 0.50 times"]
    {
        assert_shows(&table, text);
    }
}

#[test]
fn a_stored_win_is_checked() {
    let check = |notes: &str| {
        let text = format!("{}\r\n0\r\n{notes}", board(&["!@ *X"]));
        Sandbox::with(&[("screen.1", text)]).retropc("wanderer check screen.1").unwrap()
    };
    assert_eq!(check("By me\r\n  WIN: r\r\nr r\r\n\r\nMore words"), "screen.1: no errors\n");
    assert_shows(&check("Win: RR"), "the stored win is not used: it stops short");
    assert_shows(&check("Win: .L"), "at move 2 the player is killed by an exploding landmine");
    assert_shows(&check("Win: RX"), "move 2 is 'x'");
}
