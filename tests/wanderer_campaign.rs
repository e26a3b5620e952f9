//! The screens that come with Wanderer: each can be won, and the later ones need thought.

use std::collections::{HashSet, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};

use retropc::programs::wanderer::files::Screen;
use retropc::programs::wanderer::rules::{Game, Move, Status, Tile};
use retropc::programs::wanderer::solver::Lookout;

const FEWEST_SCREENS: usize = 20;
/// The opening screens, which may be won with no plan.
const GENTLE_SCREENS: usize = 5;
/// How many turns the greedy walker waits in all, for a baby to be caged or a way to clear.
const PATIENCE: usize = 200;

struct Entry {
    name: String,
    screen: Screen,
    start: Game,
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("data/wanderer")
}

fn campaign() -> Vec<Entry> {
    let entry = |number| {
        let name = format!("screen.{number}");
        let screen = Screen::read(&folder().join(&name)).ok()?;
        Some(Entry { start: screen.start(name.as_ref()).unwrap(), name, screen })
    };
    (1..).map_while(entry).collect()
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
fn the_screens_are_numbered_from_one() {
    let files = fs::read_dir(folder()).unwrap().map(|file| file.unwrap().file_name());
    let count = files.filter(|name| name.to_string_lossy().starts_with("screen.")).count();
    assert!(count >= FEWEST_SCREENS, "there are only {count} screens");
    assert_eq!(campaign().len(), count);
}

#[test]
fn each_stored_win_wins_and_is_never_called_lost() {
    for Entry { name, start: mut game, screen } in campaign() {
        let mut lookout = Lookout::new(&game);
        for step in screen.stored_win().unwrap().unwrap() {
            assert!(!lookout.is_lost(&game), "{name} is called lost at\n{game}");
            game.play(step);
        }
        assert_eq!(game.status(), Status::Won, "{name}");
    }
}

#[test]
fn no_first_four_moves_lose_the_fifth_screen() {
    let mut games = vec![campaign().swap_remove(4).start];
    for _ in 0..4 {
        let after = |game: &Game, step| {
            let mut next = game.clone();
            (next.play(step) == Status::Playing).then_some(next)
        };
        let next = games.iter().flat_map(|game| Move::STEPS.map(|step| after(game, step)));
        games = next.flatten().collect();
        games.dedup_by(|one, other| one.board() == other.board());
    }
    for game in games {
        assert!(greed_wins(&game), "{game}");
    }
}

#[test]
fn greed_wins_the_gentle_screens() {
    for Entry { name, start, .. } in &campaign()[..GENTLE_SCREENS] {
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
        findings.extend(screen.findings().iter().map(|finding| format!("{name}: {finding:#}")));
    }
    assert_eq!(findings, ["screen.13: warning: boulders, arrows or balloons left hanging: 4"]);
}
