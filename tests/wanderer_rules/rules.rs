use proptest::{prop_assert_eq, proptest};
use retropc::programs::wanderer::rules::{
    Death, Event, Game, HEIGHT, Move, Status, Tile, WIDTH, check, parse_moves,
};
use retropc::video::at;

use crate::cases::{Case, RULE_CASES};
use crate::{PIECES, any_board, any_moves, board, game, start};

#[test]
fn every_case_ends_as_it_does_on_the_original() {
    for case in Case::all_in(RULE_CASES) {
        let mut game = start(&case.screen);
        game.replay(&parse_moves(&case.moves).unwrap());
        assert_eq!(game.to_string(), case.expected, "{}", case.name);
    }
}

#[test]
fn each_death_is_named_and_the_last_of_a_turn_counts() {
    let deaths: [(&[&str], _, _, _); 9] = [
        (&["O", "@", " ", " "], 0, "DD", Death::Boulder),
        (&[">@ "], 0, "R", Death::Arrow),
        (&["O#", "@ ", "B#"], 0, "R", Death::Bomb),
        (&["@!"], 0, "R", Death::Landmine),
        (&["@ M"], 0, "..", Death::Monster),
        (&["@S "], 0, "R", Death::WalkedIntoBaby),
        (&["S @"], 0, "..", Death::CaughtByBaby),
        (&["@ "], 2, "RL", Death::OutOfTime),
        (&["M@!"], 0, "R", Death::Monster),
    ];
    for (rows, limit, moves, cause) in deaths {
        let status = game(rows, limit).replay(&parse_moves(moves).unwrap());
        assert_eq!(status, Status::Dead(cause), "{rows:?}");
    }
}

#[test]
fn events_come_in_the_order_that_things_happen() {
    let mut events = Vec::new();
    game(&["O#", "@*"], 0).play_observed(Move::Right, |event| events.push(event));
    let expected = [
        Event::Took(Tile::DIAMOND),
        Event::Changed(at(1, 0), Tile::EMPTY),
        Event::Changed(at(1, 1), Tile::PLAYER),
        Event::Walked(at(1, 1)),
        Event::Changed(at(0, 0), Tile::EMPTY),
        Event::Changed(at(1, 0), Tile::BOULDER),
        Event::Advanced(Tile::BOULDER),
        Event::MonstersTurn { alive: true },
    ];
    assert_eq!(events, expected);
}

#[test]
fn the_most_crowded_boards_need_no_more_stack_than_an_empty_one() {
    let mut arrows = vec![format!("{:<WIDTH$}", ">".repeat(WIDTH / 2)); HEIGHT];
    arrows[0].replace_range(WIDTH / 2..=WIDTH / 2, "@");
    let mut bombs = vec!["B".repeat(WIDTH); HEIGHT];
    bombs[0].replace_range(..2, ">@");
    bombs[1].replace_range(..2, "# ");
    for (rows, step, least) in [(arrows, Move::Right, 10_000), (bombs, Move::Down, 600)] {
        let (mut game, mut changes) = (game(&rows, 0), 0);
        let play = move || {
            game.play_observed(step, |event| {
                changes += usize::from(matches!(event, Event::Changed(..)));
            });
            changes
        };
        let thread = std::thread::Builder::new().stack_size(64 * 1024).spawn(play).unwrap();
        let changes = thread.join().unwrap();
        assert!(changes >= least, "only {changes} changes");
    }
}

#[test]
fn a_blast_in_a_corner_leaves_the_outside_alone() {
    let mut game = game(&["B @<", "##:#"], 0);
    game.play(Move::Down);
    assert_eq!(game.board(), &board(&["    ", "##@#"]));
}

#[test]
fn the_checks_find_each_error_and_warning() {
    let findings: [(&str, &[&str]); 8] = [
        ("@XTAS+MO", &[]),
        ("", &["error: there is no player", "error: there is no exit"]),
        ("@@MMX", &["error: there are 2 players", "error: there are 2 big monsters"]),
        ("@X++S", &["error: there are more cages"]),
        ("@XTT", &["error: there is a teleport", "warning: there are 2 teleports"]),
        ("@XAA", &["error: there is an arrival point", "error: there are 2 arrival points"]),
        ("@XXS", &["warning: there are more babies", "warning: there are 2 exits"]),
        ("@X>-<<", &["warning: boulders, arrows or balloons left hanging: 2"]),
    ];
    for (row, expected) in findings {
        let found = check(&board(&[row]));
        assert_eq!(found.len(), expected.len(), "{row}: {found:?}");
        for (finding, start) in found.iter().zip(expected) {
            assert!(format!("{finding:#}").starts_with(start), "{row}: {finding}");
        }
    }
}

proptest! {
    #[test]
    fn on_any_board_the_reported_changes_give_the_new_board(
        layout in any_board(PIECES, WIDTH, HEIGHT), moves in any_moves(), limit in 0..80u64,
    ) {
        let mut game = Game::new(&layout, limit).unwrap();
        let (mut unobserved, mut shown) = (game.clone(), game.board().clone());
        for &step in &moves {
            game.play_observed(step, |event| {
                if let Event::Changed(position, tile) = event {
                    shown.set(position, tile);
                }
            });
            prop_assert_eq!(&shown, game.board());
        }
        unobserved.replay(&moves);
        prop_assert_eq!(unobserved, game);
    }
}
