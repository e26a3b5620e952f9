//! Typing, printing, and the options.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use retropc::pc::Random;

use crate::support::{Sandbox, assert_shows};
use crate::{BUY_NOTHING, assert_page_says, page};

#[test]
fn the_log_has_a_corrected_answer_once() {
    let printed = Sandbox::default().visit("y|Bxian<Home><Right><Del>r|").printed;
    assert!(printed.contains("CHARACTER NAME? BRIAN\r\n"), "{printed}");
    assert_eq!(printed.matches("IAN").count(), 1);
}

#[test]
fn the_greeting_is_still_there_at_the_first_question() {
    assert_eq!(page(&Sandbox::default().visit(""))[0], "THUS QUOTH THE INNKEEPER:");
}

#[test]
fn a_full_row_is_not_followed_by_an_empty_one() {
    let answer = "N".repeat(32);
    let page = page(&Sandbox::default().visit(&format!("{answer}|")));
    assert_eq!(page[5..7], [format!("SHOULD. {answer}"), "HAST THOU A CHARACTER ON DISK?".into()]);
}

#[test]
fn a_long_answer_is_echoed_whole_on_its_own_row() {
    let answer = "N".repeat(39);
    assert_eq!(
        page(&Sandbox::default().visit(&format!("{answer}NNN|")))[5..7],
        ["SHOULD.".into(), answer]
    );
}

#[test]
fn a_purse_of_ten_digits_is_asked_for_again() {
    let printed = Sandbox::default().visit("n|n|9|9|9|9|9|9|0|1000000000|999,999,999|").printed;
    assert_eq!(printed.matches("HOW MUCH MONEY").count(), 2);
    assert!(printed.contains("WHAT KIND OF SWORD"));
}

#[test]
fn the_last_key_leads_to_the_gate_and_leaving_says_where_the_character_is() {
    let screen = |keys| {
        Sandbox::default()
            .screen("innkeeper", &format!(" y|Ann|{BUY_NOTHING}|{keys}").replace('|', "<Enter>"))
    };
    assert_shows(&screen(""), "The Chandlers' Cellars");
    assert_shows(&screen("<Esc>"), "ANN is saved in data/innkeeper/ANN.CHR.");
}

#[test]
fn the_start_of_an_answer_is_not_taken_for_a_number() {
    let printed = Sandbox::default().visit("n|n|9 or so|1,2|12|").printed;
    assert_eq!(printed.matches("?REENTER").count(), 2);
    assert!(printed.ends_with("ENTER INTUITION: "));
}

#[test]
fn too_few_rolls_are_an_error() {
    let inn = Sandbox::with(&[("rolls", "0.5\n")]);
    let error = inn.try_visit("--rolls ~/rolls", "y|").unwrap_err();
    assert_eq!(error.to_string(), "the visit needs more rolls than the --rolls file holds");
}

#[test]
fn random_answers_leave_only_characters_that_can_be_read_back() {
    let answers = "y n s l g le fu none 0 1 7 18 60 255 256 -1 2.5 16000000 999999999 \
                   99999999999999999999999999 ../é` <Up> <Esc>n";
    let (answers, inn) = (Vec::from_iter(answers.split_whitespace()), Sandbox::default());
    let mut random = Random::seed_from_u64(1);
    for _ in 0..12 {
        let keys: Vec<_> = (0..150).map(|_| *answers.choose(&mut random).unwrap()).collect();
        let resumes = inn.visit("").card.text().contains("Still in the dungeon");
        inn.visit(&format!("{}{}", if resumes { "<Esc>" } else { "" }, keys.join("|")));
    }
    assert!(inn.characters().len() > 3, "{:?}", inn.characters());
    for file in inn.characters() {
        let alone = Sandbox::with(&[(&file, inn.read(&file))]);
        assert_page_says(&alone.visit(&format!("n|y|{file}|")), "LAST ON LEVEL");
    }
}
