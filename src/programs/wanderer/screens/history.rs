//! A game with unlimited undo and redo, and the place that the zoomed view looks at.

use crate::programs::wanderer::files::progress::{Attempt, Moves};
use crate::programs::wanderer::rules::{Event, Game, HEIGHT, Move, Status, Tile, WIDTH};
use crate::video::{Position, at};

/// Undo replays from a copy of the game, and one is kept every so many moves.
const CHECKPOINT_MOVES: usize = 32;

pub struct History {
    game: Game,
    centre: Position,
    /// The moves played, and after them those that can be redone.
    moves: Vec<Move>,
    /// The centre before each move played.
    centres: Vec<Position>,
    checkpoints: Vec<Game>,
    /// What happened in the last turn, unless moves have been undone since.
    events: Vec<Event>,
    has_monsters: bool,
}

impl History {
    /// A game at its `start`, with `moves` to redo.
    pub fn new(start: &Game, moves: Vec<Move>) -> Self {
        Self {
            game: start.clone(),
            centre: start.player(),
            moves,
            centres: Vec::new(),
            checkpoints: vec![start.clone()],
            events: Vec::new(),
            has_monsters: start.has_monster() || start.board().count(Tile::BABY) > 0,
        }
    }

    pub fn resume(start: &Game, Attempt { played, undone }: &Attempt) -> Self {
        let mut history = Self::new(start, [&played.0[..], &undone.0].concat());
        history.go_to(played.0.len());
        history
    }

    pub fn attempt(&self) -> Attempt {
        Attempt { played: Moves(self.played().into()), undone: Moves(self.undone().into()) }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn centre(&self) -> Position {
        self.centre
    }

    pub fn centre_on_player(&mut self) {
        self.centre = self.game.player();
    }

    pub fn played(&self) -> &[Move] {
        &self.moves[..self.game.played()]
    }

    pub fn undone(&self) -> &[Move] {
        &self.moves[self.game.played()..]
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Whether `step` would be blocked with no monster to move either, and so change nothing.
    pub fn is_futile(&self, step: Move) -> bool {
        let mut blocked = false;
        if !self.has_monsters {
            self.game.clone().play_observed(step, |event| blocked |= event == Event::Blocked);
        }
        blocked
    }

    /// Plays `step` unless the game is over, and returns whether it did. The moves to redo are
    /// kept for as long as they are repeated.
    pub fn play(&mut self, step: Move) -> bool {
        if self.game.status() != Status::Playing {
            return false;
        }
        if self.undone().first() != Some(&step) {
            self.moves.truncate(self.game.played());
            self.moves.push(step);
        }
        self.centres.push(self.centre);
        self.events.clear();
        self.game.play_observed(step, |event| self.events.push(event));
        let player = self.game.player();
        self.centre = self.events.iter().fold(self.centre, |at, &event| follow(at, player, event));
        if self.game.played().is_multiple_of(CHECKPOINT_MOVES) {
            self.checkpoints.push(self.game.clone());
        }
        true
    }

    /// Undoes or redoes moves until `count` are played, or there are no more.
    pub fn go_to(&mut self, count: usize) {
        if count < self.game.played() {
            self.centre = self.centres[count];
            self.centres.truncate(count);
            self.checkpoints.truncate(count / CHECKPOINT_MOVES + 1);
            self.game.clone_from(&self.checkpoints[count / CHECKPOINT_MOVES]);
            self.game.replay(&self.moves[self.game.played()..count]);
            self.events.clear();
        }
        for index in self.game.played()..count.min(self.moves.len()) {
            self.play(self.moves[index]);
        }
    }

    pub fn undo(&mut self) {
        self.go_to(self.game.played().saturating_sub(1));
    }
}

/// The centre of the zoomed view after `event`, in a turn that leaves the player at `player`.
pub fn follow(centre: Position, player: Position, event: Event) -> Position {
    match event {
        Event::Teleported(arrival) => arrival,
        Event::MonstersTurn { alive: true } => {
            at(ROWS.follow(centre.row, player.row), COLUMNS.follow(centre.column, player.column))
        }
        _ => centre,
    }
}

/// How the view scrolls in one direction.
struct Axis {
    /// How far the player may be from the centre.
    slack: usize,
    jump: usize,
    first: usize,
    last: usize,
}

const ROWS: Axis = Axis { slack: 2, jump: 5, first: 2, last: HEIGHT - 3 };
const COLUMNS: Axis = Axis { slack: 3, jump: 6, first: 4, last: WIDTH - 5 };

impl Axis {
    fn follow(&self, centre: usize, player: usize) -> usize {
        if player + self.slack < centre {
            centre.saturating_sub(self.jump).max(self.first)
        } else if player > centre + self.slack {
            (centre + self.jump).min(self.last)
        } else {
            centre
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::sample::select;
    use proptest::{prop_assert_eq, proptest};

    use super::{Game, HEIGHT, History, Move, Tile, WIDTH, at};
    use crate::programs::wanderer::rules::Board;

    /// Mostly open ground, so that games last beyond a few checkpoints.
    fn cells() -> Vec<char> {
        format!("{}{}O<>^/\\~B*C#=TA+", " ".repeat(60), ":".repeat(40)).chars().collect()
    }

    fn start(cells: &[char], monsters: bool) -> Game {
        let mut board = Board::default();
        for (position, &cell) in Board::AREA.positions().zip(cells) {
            board.set(position, Tile::new(cell).unwrap());
        }
        if monsters {
            board.set(at(0, 0), Tile::MONSTER);
            board.set(at(15, 30), Tile::BABY);
        }
        board.set(at(8, 20), Tile::PLAYER);
        Game::new(&board, 500).unwrap()
    }

    proptest! {
        #![proptest_config(proptest::test_runner::Config::with_cases(48))]

        #[test]
        fn undo_and_redo_restore_the_exact_state(
            cells in vec(select(cells()), WIDTH * HEIGHT),
            monsters: bool,
            rounds in vec((vec(select(&Move::ALL[..]), 0..90), 0..200_usize), 1..4),
        ) {
            let mut history = History::new(&start(&cells, monsters), Vec::new());
            let state = |history: &History| (history.game().clone(), history.centre());
            let mut states = vec![state(&history)];
            for (moves, target) in rounds {
                for step in moves {
                    if history.play(step) {
                        states.push(state(&history));
                    }
                }
                let target = target % states.len();
                for count in (target..states.len()).rev().chain([states.len() - 1, target]) {
                    history.go_to(count);
                    prop_assert_eq!(&state(&history), &states[count]);
                }
                states.truncate(target + 1);
            }
            let resumed = History::resume(&states[0].0, &history.attempt());
            prop_assert_eq!(state(&resumed), state(&history));
            prop_assert_eq!(resumed.undone(), history.undone());
        }
    }
}
