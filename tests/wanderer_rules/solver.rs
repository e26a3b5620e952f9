use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};

use proptest::prelude::ProptestConfig;
use proptest::{prop_assert, prop_assert_eq, proptest};
use retropc::programs::wanderer::rules::{Game, Move, Status, format_moves, parse_moves};
use retropc::programs::wanderer::solver::{Budget, Lookout, Progress, Solver, Verdict};

use crate::cases::{Case, RULE_CASES};
use crate::{PIECES, any_board, game, start};

fn solve(game: &Game, positions: u64) -> Verdict {
    Solver::new(Budget::Positions(positions)).solve(game)
}

#[track_caller]
fn assert_solved(game: &Game, verdict: Verdict, name: &str) {
    let Verdict::Solved(moves) = verdict else { panic!("{name}: {verdict:?}") };
    assert_eq!(game.clone().replay(&moves), Status::Won, "{name}");
}

/// A room with far too many ways to dig it for every position to be tried, above `last_rows`.
fn field(last_rows: &str, limit: u64) -> Game {
    let dirt = ":".repeat(30);
    let text = format!("@{}{last_rows}", format!("{dirt}\n").repeat(5));
    game(&text.lines().collect::<Vec<_>>(), limit)
}

/// The diamond can be reached, but only by dying.
fn trapped_field() -> Game {
    field("X##:\n### *<", 0)
}

#[test]
fn every_won_case_is_solved() {
    for case in Case::all_in(RULE_CASES).filter(Case::is_won) {
        let game = start(&case.screen);
        assert_solved(&game, solve(&game, 1_000_000), &case.name);
    }
}

#[test]
fn no_position_on_the_way_to_a_win_is_called_lost() {
    for case in Case::all_in(RULE_CASES).filter(Case::is_won) {
        let mut game = start(&case.screen);
        let mut lookout = Lookout::new(&game);
        for step in parse_moves(&case.moves).unwrap() {
            assert!(!lookout.is_lost(&game), "{} is called lost at\n{game}", case.name);
            game.play(step);
        }
    }
}

#[test]
fn a_small_screen_gets_a_shortest_win_from_where_the_game_stands() {
    let mut game = game(&["* @ *X"], 0);
    game.replay(&parse_moves("RR").unwrap());
    let Verdict::Solved(moves) = solve(&game, 1000) else { panic!() };
    assert_eq!(format_moves(&moves), "LLLLRRRRR");
}

#[test]
fn a_win_on_a_large_screen_is_shortened_to_the_limit() {
    let shortest = 41;
    for game in [0, shortest].map(|limit| field("*###*#######*###########*###X", limit)) {
        let Verdict::Solved(moves) = solve(&game, 300_000) else { panic!("{game}") };
        assert_eq!(moves.len() as u64, shortest);
    }
}

/// Fails on a machine where the search takes another course, as by the width of its pointers.
#[test]
fn every_machine_finds_the_same_win() {
    let game = start(include_str!("../../data/wanderer/screen.12"));
    let Verdict::Solved(moves) = solve(&game, 100_000) else { panic!() };
    let expected = "DDDDRRRRRRLLLLLLUUUURRRRRDDDDLDDDDRRDDRRRRRDRRRRUUUUUUUUURRRRRDRRRRRRULDLLLL\
                    LULLUURRRRRRRRRRLLLLLLLLLLDLLLLLDRRRRRRRRRRRRRRDDDDLLDDLDDRRRRRRRRUUUULLLLDD";
    assert_eq!(format_moves(&moves), expected);
}

#[test]
fn hopeless_screens_are_proved_so_however_large() {
    for (name, game) in [
        ("no exit", field("*", 0)),
        ("walled-in diamond", field(&format!("X{:#>35}", '*'), 0)),
        ("cage with no baby", field("X+", 0)),
        ("too few moves", field("#########X", 13)),
        ("boulder that jams", game(&["@O *#", "X####"], 0)),
        ("deadly diamond", game(&["X@ *<"], 0)),
    ] {
        assert_eq!(solve(&game, 20_000), Verdict::Impossible, "{name}");
    }
    let just_in_time = field("#########X", 14);
    assert_solved(&just_in_time, solve(&just_in_time, 1_000_000), "just in time");
}

#[test]
fn what_is_not_proved_is_only_not_found() {
    assert_eq!(solve(&trapped_field(), 10_000), Verdict::NotFound);
}

#[test]
fn one_thread_always_gives_the_same_answer_and_two_give_a_win() {
    let game = field("*###*#######*###########*###X", 0);
    assert_eq!(solve(&game, 100_000), solve(&game, 100_000));
    let solver = Solver { threads: 2, ..Solver::new(Budget::Positions(100_000)) };
    assert_solved(&game, solver.solve(&game), "two threads");
}

#[test]
fn cancelling_ends_an_endless_search() {
    let cancel = AtomicBool::new(false);
    let progress = |now: Progress| cancel.store(now.positions > 5000, Ordering::Relaxed);
    let endless = Solver::new(Budget::Positions(u64::MAX));
    let solver = Solver { cancel: &cancel, progress: &progress, ..endless };
    assert_eq!(solver.solve(&trapped_field()), Verdict::NotFound);
}

/// A plain search that shares nothing with the solver but the rules.
fn can_win_within(game: &Game, turns: usize, seen: &mut HashSet<(String, usize)>) -> bool {
    let mut try_step = |step| {
        let mut next = game.clone();
        match next.play(step) {
            Status::Playing if next.player() != game.player() || step == Move::Wait => {
                let row = |row: &[_]| format!("{:?}", &row[..4]);
                let key = next.board().rows().take(3).map(row).collect();
                seen.insert((key, turns)) && can_win_within(&next, turns - 1, seen)
            }
            status => status == Status::Won,
        }
    };
    turns > 0 && Move::ALL.into_iter().any(&mut try_step)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, ..ProptestConfig::default() })]

    #[test]
    fn answers_replay_and_proofs_hold(
        layout in any_board(&format!("{PIECES}XXX"), 4, 3), limit in 0..12u64,
    ) {
        let game = Game::new(&layout, limit).unwrap();
        match solve(&game, 1) {
            Verdict::Solved(moves) => prop_assert_eq!(game.clone().replay(&moves), Status::Won),
            Verdict::Impossible => prop_assert!(!can_win_within(&game, 10, &mut HashSet::new())),
            Verdict::NotFound => {}
        }
    }
}
