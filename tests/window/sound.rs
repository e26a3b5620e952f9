//! Tones through a real PulseAudio server.

use std::fs::{self, File};
use std::process::Stdio;

use retropc::speaker::{DEFAULT_VOLUME, Note, Track};

use crate::app::{ALL_ROWS, headless};
use crate::desktop::{Desktop, Process, eventually};

/// A server with a null sink, and a recording of that sink.
fn start_server(desktop: &Desktop) -> [Process; 2] {
    let socket = desktop.home.path("pulse/native");
    _ = fs::remove_file(&socket);
    let mut server = desktop.command("pulseaudio");
    server.args(
        "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --disable-shm=yes".split(' '),
    );
    server.args([
        "-L",
        "module-null-sink sink_name=test rate=48000 channels=1 format=s16le norewinds=1",
    ]);
    let server = Process::start(
        server.args(["-L", "module-native-protocol-unix auth-anonymous=1"]).stderr(Stdio::null()),
    );
    eventually("the sound server", || socket.exists().then_some(()));
    let mut recorder = desktop.command("parec");
    recorder.args(
        "-d test.monitor --format=s16le --rate=48000 --channels=1 --latency-msec=20".split(' '),
    );
    let recorder =
        Process::start(recorder.stdout(File::create(desktop.home.path("heard.raw")).unwrap()));
    eventually("the recording to start", || (!heard(desktop).is_empty()).then_some(()));
    [recorder, server]
}

fn heard(desktop: &Desktop) -> Vec<i16> {
    let bytes = fs::read(desktop.home.path("heard.raw")).unwrap();
    bytes.as_chunks().0.iter().map(|&sample| i16::from_le_bytes(sample)).collect()
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn a_tone_has_the_samples_of_a_wav_file_and_outlives_the_server() {
    let mut track = Track::default();
    track.queue(std::time::Duration::ZERO, Note::BEEP);
    let expected: Vec<i16> =
        track.samples(track.end(), DEFAULT_VOLUME).skip_while(|&sample| sample == 0).collect();

    let desktop = Desktop::with_whole_pixels();
    let app = desktop.open(desktop.retropc("--renderer software"));
    // The settings panel beeps at each new volume.
    app.press("F12 Up Up Up");
    for _ in 0..2 {
        let server = start_server(&desktop);
        // A busy machine may drop samples, so the beep is tried until one comes through whole.
        eventually("the beep", || {
            app.press("Left sleep 0.6 key Right sleep 0.6");
            heard(&desktop).windows(expected.len()).any(|samples| samples == expected).then_some(())
        });
        app.press("Left");
        drop(server);
        app.press("Right");
    }
    app.press("Escape Down");
    app.expect(&headless("", "<Down>"), ALL_ROWS);
    app.close();
}
