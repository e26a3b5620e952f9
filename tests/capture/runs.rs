//! Game loops, animations, and what a run remarks on.

use std::time::Duration;

use retropc::capture::{Capture, Golden, Remark, Runner};
use retropc::pc::{Key, Pc, Result, Style};
use retropc::video::at;

use crate::support::{Sandbox, assert_shows};

const FRAME: Duration = Duration::from_millis(50);

/// Shows the last frame's time and the keys so far, and never waits for one.
async fn game_loop(pc: Pc) -> Result<()> {
    let mut keys = String::new();
    loop {
        pc.write(at(0, 0), &format!("{:4} {keys}", pc.now().as_millis()), Style::NORMAL);
        keys.extend(pc.key_before(pc.now()).await?.map(|key| key.to_string()));
        pc.sleep(FRAME).await?;
    }
}

async fn animation(pc: Pc) -> Result<()> {
    loop {
        pc.write(at(0, 0), &format!("{:4}", pc.now().as_millis()), Style::NORMAL);
        pc.sleep(FRAME).await?;
    }
}

fn run(program: impl AsyncFnOnce(Pc) -> Result<()>, keys: &str) -> Capture {
    Runner::new().run(program, &keys.parse().unwrap()).unwrap()
}

fn top_row(capture: &Capture) -> String {
    capture.card.rows()[0].trim().into()
}

#[test]
fn a_game_loop_gets_a_key_a_frame_and_is_captured_on_time() {
    for (keys, shown) in
        [("a<Wait 1s>", "1000 a"), ("<Wait 0.12s>", "100"), ("abc", "200 abc"), ("", "0")]
    {
        let capture = run(game_loop, keys);
        assert_eq!((top_row(&capture), capture.remarks), (shown.into(), vec![]), "{keys}");
    }
}

#[test]
fn an_endless_animation_is_captured_when_its_script_ends() {
    let capture = run(animation, "a<Wait 1s>");
    assert_eq!((top_row(&capture), capture.duration), ("1000".into(), 20 * FRAME));
    assert_eq!(capture.remarks, [Remark::UnreadKeys("a".into())]);
    let after_a_key = async |pc: Pc| pc.key().await.map(|_| animation(pc))?.await;
    assert_eq!(top_row(&run(after_a_key, "a<Wait 0.5s><Wait 0.5s>")), "1000");
}

#[test]
fn a_deadline_that_has_passed_fails_a_loop_and_a_length_of_time_does_not() {
    let stale = async |pc: Pc| loop {
        pc.key_before(2 * FRAME).await?;
    };
    let error = Runner::new().run(stale, &"<Wait 1s>".parse().unwrap()).unwrap_err();
    assert_shows(&error.to_string(), "key_within");
    let ticking = async |pc: Pc| loop {
        pc.key_within(2 * FRAME).await?;
        pc.print("x");
    };
    assert_eq!(run(ticking, "<Wait 1s>").printed.len(), 10);
}

#[test]
fn neither_a_sleep_of_no_time_nor_an_unheeded_stop_hangs_a_test() {
    let restless = async |pc: Pc| loop {
        pc.sleep(Duration::ZERO).await?;
    };
    let error = Runner::new().run(restless, &"<Wait 1s>".parse().unwrap()).unwrap_err();
    assert_shows(&error.to_string(), "sleeps for 0s");
    let heedless = async |pc: Pc| loop {
        if let Ok(key) = pc.key().await {
            pc.print(&key.to_string());
        }
    };
    assert_eq!(run(heedless, "a").printed, "a");
}

#[test]
fn a_golden_fails_on_each_remark_unless_that_is_allowed() {
    let one_key = async |pc: Pc| pc.key().await.map(|_| _ = pc.write(at(0, 0), "ł", Style::NORMAL));
    let sandbox = Sandbox::default();
    let golden = Golden::new(sandbox.path("a.png")).accepting(true);
    let capture = run(one_key, "<Ctrl-Up>b<Down 2>");
    let remarks = [
        Remark::ChangedKey("<Ctrl-Up>".into(), Key::Up),
        Remark::UnreadKeys("b<Down><Down>".into()),
        Remark::StandIn('ł'),
    ];
    assert_eq!(capture.remarks, remarks);
    let report = golden.check(&capture).unwrap_err().to_string();
    remarks.iter().for_each(|remark| assert_shows(&report, &remark.to_string()));
    golden.assert(&run(one_key, "<Allow unread-keys stand-ins><Shift-A>b"));
    golden.ignoring_remarks().assert(&capture);
}

#[test]
fn a_script_checks_goldens_on_its_way() {
    let sandbox = Sandbox::default();
    let golden = |accepting| Golden::new(sandbox.path("end.png")).accepting(accepting);
    golden(true).assert(&run(animation, "<Wait 1s><Golden half><Wait 1s>"));
    Golden::new(sandbox.path("half.png"))
        .accepting(false)
        .assert(&run(animation, "<Wait 1s>").card);
    let report =
        golden(false).check(&run(animation, "<Wait 1.5s><Golden half><Wait 0.5s>")).unwrap_err();
    assert_shows(&report.to_string(), "half.png: 1 cell differs");
    assert!(!report.to_string().contains("end.png"), "{report}");
}
