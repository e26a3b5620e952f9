//! Takes needless detours out of a win.

use crate::programs::wanderer::rules::{Game, Move, Status};
use crate::video::Position;

/// The moves that may be replayed in trials, for each move of the win.
const EFFORT: usize = 200;

/// A move, with the state of things before it.
struct Stop {
    step: Move,
    player: Position,
    diamonds: usize,
}

/// `moves`, which win `start`, less each round trip that the win turns out not to need.
pub fn shorten(start: &Game, moves: &[Move]) -> Vec<Move> {
    let mut game = start.clone();
    let stop = |&step| {
        let stop = Stop { step, player: game.player(), diamonds: game.diamonds_found() };
        game.play(step);
        stop
    };
    let stops: Vec<Stop> = moves.iter().map(stop).collect();

    let (mut game, mut kept) = (start.clone(), Vec::new());
    let (mut rest, mut effort) = (&stops[..], 0);
    while let Some(here) = rest.first() {
        effort += EFFORT;
        let reach = rest.iter().take_while(|stop| stop.diamonds == here.diamonds).count();
        let mut returns = (1..reach).rev().filter(|&index| rest[index].player == here.player);
        let skipped = returns.find(|&index| still_wins(&game, &rest[index..], &mut effort));
        let next = skipped.unwrap_or(0);
        kept.push(rest[next].step);
        game.play(rest[next].step);
        rest = &rest[next + 1..];
    }
    kept
}

/// Whether `stops` win from `game` by the same path, as far as `effort` allows finding out.
fn still_wins(game: &Game, stops: &[Stop], effort: &mut usize) -> bool {
    let mut game = game.clone();
    for stop in stops {
        if *effort == 0 || game.status() != Status::Playing || game.player() != stop.player {
            return false;
        }
        *effort -= 1;
        game.play(stop.step);
    }
    game.status() == Status::Won
}
