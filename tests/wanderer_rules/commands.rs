use crate::board;
use crate::support::Sandbox;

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
        let sandbox = Sandbox::with(&[("screen.1", board(&[row]).to_string())]);
        let outcome = sandbox.retropc(&format!("wanderer {tool} screen.1 {}", rest.join(" ")));
        let (code, output) = outcome.map_or_else(|failure| failure, |output| (0, output));
        assert!(code == status && output.contains(words), "{tool} {row}: {code}, {output}");
    }
}
