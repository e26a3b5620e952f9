//! The adventure that comes with Trellis.

use std::path::Path;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use retropc::capture::Runner;
use retropc::cli::program_for;
use retropc::pc::Random;
use retropc::programs::trellis::{Ending, Sources, Voice, check, load};

use crate::small_game::{DARK, answer_in, start};

#[rustfmt::skip]
const WALKTHROUGH: [&str; 38] = [
    "take letter", "n", "n", "n", "show letter to mr pell", "s. s. s", "e", "take torch", "w",
    "unlock door", "d", "turn on torch", "e", "break pudding", "w. u. n", "put sixpence in slot",
    "stick stamp on me", "s. d. s", "get in capsule", "n", "e", "n", "drop torch", "s", "w", "w",
    "take drum", "e", "e", "n", "u", "n", "u", "fill lamp", "give letter to ida", "x eyeshade",
    "score", "put eyeshade on lamp",
];

fn dead_letter() -> Sources {
    Sources::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("data/trellis/dead-letter")).unwrap()
}

/// The answer to `lines`, typed in place of the walkthrough's `step`.
fn instead_of(step: &str, lines: &str) -> String {
    let before = WALKTHROUGH.split(|line| *line == step).next().unwrap();
    answer_in(&dead_letter(), &format!("{}|{lines}", before.join("|")))
}

#[test]
fn the_walkthrough_wins_with_full_marks() {
    let keys = WALKTHROUGH.join("<Enter>") + "<Enter> ";
    let program = program_for(["trellis"]).unwrap().into_fn();
    let transcript = Runner::new().run(program, &keys.parse().unwrap()).unwrap().printed;
    assert!(transcript.contains("> get in capsule\r\n"), "{transcript}");
    assert!(transcript.contains("You scored 100 out of 100"), "{transcript}");
}

#[test]
fn the_basket_the_cave_and_a_request_have_answers_of_their_own() {
    for (step, lines, answer) in [
        ("take torch", "x basket", "full to the brim with cat"),
        ("take torch", "x bicycle basket", "full to the brim with cat"),
        ("drop torch", "hint", "Go UP"),
        ("drop torch", "u|hint", "by its door"),
        ("show letter to mr pell", "pell, give me the key", "on Post Office business"),
        ("s. s. s", "Mr. Pell, where is the key? ", "I have given it to you"),
        ("s. s. s", "pell, hello. s", "Rain is going past"),
    ] {
        crate::support::assert_shows(&instead_of(step, lines), answer);
    }
}

#[test]
fn the_checker_finds_nothing() {
    let report = check(&dead_letter());
    assert_eq!(report, []);
}

#[test]
fn door_darkness_postage_and_weight_each_bar_the_way() {
    assert_eq!(instead_of("n", "d"), "The cellar door is locked.");
    assert!(instead_of("turn on torch", "look").starts_with(DARK));
    assert!(instead_of("break pudding", "w. s|enter capsule").contains("POSTAGE DUE"));
    assert!(instead_of("s. d. s", "s. w. take book. e. d. s|get in").contains("OVERWEIGHT"));
    assert!(instead_of("drop torch", "s. w. w|take drum").contains("ten is your limit"));
    assert!(
        instead_of("drop torch", "s. w. w. drop torch. take drum. e. e. n|u").contains("blind")
    );
}

#[test]
fn no_command_at_any_stage_meets_a_script_fault() {
    let sources = dead_letter();
    let game = load(&sources).unwrap();
    let keywords = |text: &'static str| Vec::from_iter(text.split(' '));
    let verbs = keywords("take drop put give use open break light extinguish enter talk x hint");
    let nouns = Vec::from_iter(sources.words.lines().filter_map(|line| line.split(',').next()));
    let (mut play, mut random) = (start(&game), Random::seed_from_u64(1));
    for step in WALKTHROUGH {
        let position = play.position();
        for _ in 0..200 {
            let [verb, noun, second] =
                [&verbs, &nouns, &nouns].map(|all| all.choose(&mut random).unwrap());
            play.enter(&format!("{verb} {noun} {second}"));
            let story = play.take_story();
            assert!(story.iter().all(|passage| passage.voice != Voice::Fault), "{story:?}");
        }
        play.restore(&position);
        play.enter(step);
    }
    assert_eq!(play.ending(), Some(Ending::End));
}
