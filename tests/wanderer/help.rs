//! Par, hints, and the way back from a lost position.

use retropc::programs::wanderer::files::collection::Collection;

use crate::support::Sandbox;
use crate::{WALK, WIN, assert_shows, board, play, screen};

/// The last screen after `keys` on a screen of the campaign. With no wait among the keys, only a
/// glance of a search is made.
fn campaign(number: u32, keys: &str) -> String {
    Sandbox::default().screen("wanderer", &format!("s{number}<Enter>{keys}"))
}

fn text(screen: &str, keys: &str) -> String {
    play(screen, keys).card.text()
}

/// The second push to the right drops the boulder into the diamond's shaft for good.
fn jam() -> String {
    screen(&["@ O  X#", " ### ##", "     ##", "####*##", "#######"])
}

#[test]
fn every_campaign_screen_gives_a_hint_at_once_from_its_start() {
    for (_, puzzle) in Collection::campaign().puzzles() {
        let par = puzzle.par.as_ref().unwrap().len();
        let hinted = campaign(puzzle.number, "i");
        assert_shows(&hinted, &format!("That way wins in {par} moves."));
        assert_shows(&hinted, &format!("Par {par}"));
    }
}

#[test]
fn hints_alone_win_the_last_screen_in_par() {
    assert_shows(&campaign(22, &"i".repeat(400)), "moves: par.");
}

#[test]
fn a_hint_rejoins_the_stored_win_after_a_detour() {
    for (number, detour) in [(14, "lllkk"), (18, "jjj"), (21, "llh"), (22, "hh")] {
        assert_shows(&campaign(number, &format!("{detour}i")), "That way wins");
    }
}

#[test]
fn hints_lead_to_a_win_where_none_is_stored() {
    assert_shows(&text(WALK, "i"), "Hint: right 4.");
    assert_shows(&text(WALK, "ili"), "Hint: right 3.");
    assert_shows(&text(WALK, "iji"), "Hint: up 1, right 4.");
    assert_shows(&text(WALK, "iiiii"), "You are out");
}

#[test]
fn a_win_is_measured_against_par_which_can_be_watched() {
    let with_par = format!("{WALK}Win: .RRRR\n");
    assert_shows(&text(&with_par, WIN), "4 moves: 1 under par.");
    assert_shows(&text(&with_par, &format!("   {WIN}")), "7 moves: 2 over par.");
    assert_shows(&text(&with_par, "w<Enter><Wait 5s>"), "Finished ∙ Move 5 of 5");
    assert!(!text(&format!("{WALK}Win: RR\n"), "").contains("Par"));
}

#[test]
fn a_lost_position_is_announced_until_it_is_undone() {
    const LOST: &str = "no way to win from here";
    assert!(!text(&jam(), "ll").contains(LOST));
    assert_shows(&text(&jam(), "lll"), LOST);
    assert_shows(&text(&jam(), "lllhh"), LOST);
    assert_shows(&text(&jam(), "llli"), LOST);
    assert!(!text(&jam(), "lllu").contains(LOST));
}

#[test]
fn wasting_the_only_boulder_that_could_set_off_a_bomb_is_announced() {
    let pushes = |count| campaign(14, &"l".repeat(count));
    assert!(!pushes(11).contains("no way to win"));
    assert_shows(&pushes(12), "no way to win");
}

#[test]
fn one_key_goes_back_to_the_last_winnable_position_and_can_be_redone() {
    let astray = format!("lll{}", "hl".repeat(9));
    let back = text(&jam(), &format!("{astray}b"));
    assert_shows(&back, "Back 19 moves");
    assert_eq!(board(&back), board(&text(&jam(), "ll")));
    assert_eq!(text(&jam(), &format!("{astray}b<End>")), text(&jam(), &astray));
    assert_shows(&text(&jam(), "lb"), "You can still win from here");
    assert_shows(&text(WALK, "jjb"), "Back 1 move,");
}

#[test]
fn a_hopeless_screen_has_nowhere_to_go_back_to() {
    let hopeless = screen(&["@ #*X", "###"]);
    assert_shows(&text(&hopeless, ""), "no way to win this screen");
    assert_shows(&text(&hopeless, "i"), "no way to win this screen");
    assert_shows(&text(&hopeless, "lb"), "No win is known");
}
