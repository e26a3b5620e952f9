//! How fast Wanderer replays winning games, and how long it takes to solve the same screens.
//!
//! `cargo bench --bench wanderer -- FILE` takes the games from a JSON Lines file of replay cases.

#[path = "../tests/wanderer_rules/cases.rs"]
mod cases;
mod support;

use std::hint::black_box;
use std::time::{Duration, Instant};

use cases::{Case, RULE_CASES};
use retropc::programs::wanderer::files::Screen;
use retropc::programs::wanderer::rules::{Game, Move, Status, parse_moves};
use retropc::programs::wanderer::solver::{Budget, Solver, Verdict};

fn main() -> Result<(), retropc::Error> {
    let file = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let lines = file.as_ref().map_or(Ok(RULE_CASES.into()), std::fs::read_to_string)?;
    let mut wins = Vec::new();
    for case in Case::all_in(&lines).filter(Case::is_won) {
        let path = case.name.as_ref();
        let game = Screen::parse(path, case.screen.as_bytes())?.start(path)?;
        let (mut moves, mut ended) = (parse_moves(&case.moves)?, game.clone());
        assert_eq!(ended.replay(&moves), Status::Won, "{}", case.name);
        moves.truncate(ended.played());
        wins.push((game, moves));
    }
    replay(&wins);
    if file.is_none() {
        solve(&wins);
    }
    Ok(())
}

fn replay(wins: &[(Game, Vec<Move>)]) {
    let mut play = || {
        for (game, moves) in wins {
            black_box(game.clone().replay(moves));
        }
    };
    let mut copy = || {
        for (game, moves) in wins {
            moves.iter().for_each(|_| drop(black_box(black_box(game).clone())));
        }
    };
    let [playing, copying] = support::race([&mut play, &mut copy]);
    let moves: usize = wins.iter().map(|(_, moves)| moves.len()).sum();
    println!(
        "{} wins, {moves} moves: {:.1} million moves a second; a move costs {:.1} copies of the game",
        wins.len(),
        moves as f64 / playing.as_secs_f64() / 1e6,
        playing.div_duration_f64(copying),
    );
}

fn solve(wins: &[(Game, Vec<Move>)]) {
    let solver = Solver::new(Budget::Time(Duration::from_secs(2)));
    let time = |(game, _): &(Game, _)| {
        let started = Instant::now();
        matches!(solver.solve(game), Verdict::Solved(_)).then(|| started.elapsed())
    };
    let times: Vec<_> = wins.iter().filter_map(time).collect();
    let slowest = times.iter().max().copied().unwrap_or_default();
    println!(
        "{} of {} solved on one thread, the slowest in {slowest:.0?}",
        times.len(),
        wins.len()
    );
}
