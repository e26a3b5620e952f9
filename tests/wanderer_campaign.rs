//! The screens that come with Wanderer: each can be won, and the later ones need thought.

use std::collections::{HashSet, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};

use retropc::programs::wanderer::files::Screen;
use retropc::programs::wanderer::rules::{Game, Move, Status, Tile, check, parse_moves};

/// One line for each screen, in order: its file's name and the moves that win it.
const SOLUTIONS: &str = include_str!("cases/wanderer/solutions.txt");
const FEWEST_SCREENS: usize = 20;
/// The opening screens, which may be won with no plan.
const GENTLE_SCREENS: usize = 5;
/// How many turns the greedy walker waits in all, for a baby to be caged or a way to clear.
const PATIENCE: usize = 200;

struct Entry {
    name: &'static str,
    screen: Screen,
    start: Game,
    solution: Vec<Move>,
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("data/wanderer")
}

fn campaign() -> Vec<Entry> {
    let entry = |line: &'static str| {
        let (name, moves) = line.split_once(' ').unwrap();
        let path = folder().join(name);
        let screen = Screen::read(&path).unwrap();
        let start = screen.start(&path).unwrap();
        Entry { name, screen, start, solution: parse_moves(moves).unwrap() }
    };
    SOLUTIONS.lines().map(entry).collect()
}

/// The game after the shortest safe walk to a diamond or out of the exit, pushing as needed.
fn walk_to_nearest_prize(start: &Game) -> Option<Game> {
    let mut visited = HashSet::from([start.player()]);
    let mut walks = VecDeque::from([start.clone()]);
    while let Some(walk) = walks.pop_front() {
        for step in [Move::Up, Move::Right, Move::Down, Move::Left] {
            let mut next = walk.clone();
            match next.play(step) {
                Status::Dead(_) => {}
                Status::Won => return Some(next),
                _ if next.diamonds_found() > start.diamonds_found() => return Some(next),
                _ if visited.insert(next.player()) => walks.push_back(next),
                Status::Playing => {}
            }
        }
    }
    None
}

fn greed_wins(start: &Game) -> bool {
    let mut game = start.clone();
    let mut waits = 0;
    while game.status() == Status::Playing && waits < PATIENCE {
        if let Some(next) = walk_to_nearest_prize(&game) {
            game = next;
        } else {
            game.play(Move::Wait);
            waits += 1;
        }
    }
    game.status() == Status::Won
}

#[test]
fn the_screens_are_numbered_from_one_and_each_has_a_solution() {
    let files = fs::read_dir(folder()).unwrap().map(|file| file.unwrap().file_name());
    let count = files.filter(|name| name != "credits").count();
    assert!(count >= FEWEST_SCREENS, "there are only {count} screens");
    let expected: Vec<_> = (1..=count).map(|number| format!("screen.{number}")).collect();
    let solved: Vec<_> = campaign().iter().map(|entry| entry.name).collect();
    assert_eq!(solved, expected);
}

#[test]
fn each_solution_wins_on_its_last_move() {
    for Entry { name, start: mut game, solution, .. } in campaign() {
        let ending = (game.replay(&solution), game.played());
        assert_eq!(ending, (Status::Won, solution.len()), "{name} ends as\n{game}");
    }
}

#[test]
fn greed_wins_the_first_four_screens() {
    for Entry { name, start, .. } in &campaign()[..4] {
        assert!(greed_wins(start), "{name} defeats the greedy walker");
    }
}

#[test]
fn greed_fails_from_the_sixth_screen_on() {
    for Entry { name, start, .. } in &campaign()[GENTLE_SCREENS..] {
        assert!(!greed_wins(start), "{name} falls to the greedy walker");
    }
}

#[test]
fn every_piece_is_used() {
    let campaign = campaign();
    for piece in "#=_:*CO<>^/\\~B!TAX@MS+".chars() {
        let tile = Tile::new(piece).unwrap();
        let is_used = campaign.iter().any(|entry| entry.screen.board.count(tile) > 0);
        assert!(is_used, "no screen has a {piece}");
    }
}

#[test]
fn each_screen_has_a_title_of_its_own() {
    let mut titles = HashSet::new();
    for Entry { name, screen, .. } in campaign() {
        assert!(screen.name().is_some(), "{name} has no title");
        assert!(titles.insert(screen.title), "{name} repeats a title");
    }
}

#[test]
fn the_checks_find_only_the_boulders_that_are_meant_to_hang() {
    let mut findings = Vec::new();
    for Entry { name, screen, .. } in campaign() {
        findings.extend(check(&screen.board).iter().map(|finding| format!("{name}: {finding:#}")));
    }
    assert_eq!(findings, ["screen.13: warning: boulders, arrows or balloons left hanging: 4"]);
}
