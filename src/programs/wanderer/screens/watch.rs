//! Watching a win.

use std::time::Duration;

use super::animation::play_turn;
use super::chrome::{Message, TEXT, counted, dialogs};
use super::history::History;
use super::scene::Scene;
use super::stage::Stage;
use crate::pc::{Key, OrEscaped, Pc, Result};
use crate::programs::wanderer::files::collection::Puzzle;
use crate::programs::wanderer::files::progress::{Preferences, Progress, View};
use crate::programs::wanderer::rules::{Move, Status, format_moves};

const KEYS: [&str; 2] = [
    "`Space` pause   `←` `→` step   `Home` start   `End` finish   `+` faster   `-` slower",
    "`V` view   `Esc` back",
];

/// The pauses between moves that `+` and `-` go through, in milliseconds.
const PACES: [u64; 5] = [600, 300, 150, 60, 15];

/// The move string is shown in lines of this length.
const LINE_MOVES: usize = 70;

/// Offers the player's wins on `puzzle`, newest first, and the one for par, and shows the chosen.
pub async fn choose_win(pc: &Pc, progress: &Progress, puzzle: &Puzzle) -> Result<()> {
    let own = progress.wins(puzzle).map(|(version, win)| (version, &win.moves.0, &*win.date));
    let wins = Vec::from_iter(own.chain(puzzle.par.iter().map(|moves| (puzzle, moves, "Par"))));
    let describe = |&(version, moves, name): &(&Puzzle, &Vec<Move>, &str)| {
        let mut game = version.start.clone();
        game.replay(moves);
        format!("{name:16}  {:>6} points  {:>11}", game.score(), counted(moves.len(), "move"))
    };
    let chosen = match wins.len() {
        0 => return dialogs(pc).notice("Watch", "You have not won this screen yet.").await,
        // The win for par gives the screen away, so a slip of the finger must not start it.
        1 if puzzle.par.is_none() => Some(0),
        _ => {
            let items: Vec<_> = wins.iter().map(describe).collect();
            dialogs(pc).choose("Watch which win?", &items, 0).await.or_escaped()?
        }
    };
    match chosen.and_then(|index| wins.get(index)) {
        Some((version, moves, _)) => show(pc, version, moves, progress.preferences).await,
        None => Ok(()),
    }
}

/// Plays `moves` on `puzzle`, and puts the page back afterwards.
pub async fn show(pc: &Pc, puzzle: &Puzzle, moves: &[Move], liked: Preferences) -> Result<()> {
    let beneath = pc.save_screen();
    let mut stage = Stage::new(pc, puzzle, 0, liked);
    let mut history = History::new(&puzzle.start, moves.into());
    let (mut pace, mut paused) = (PACES.len() / 2, false);
    loop {
        let playing = history.game().status() == Status::Playing;
        let next = history.undone().first().copied().filter(|_| playing);
        let doing = match next {
            None => "Finished",
            Some(_) if paused => "Paused",
            Some(_) => "Watching",
        };
        draw(&mut stage, &history, moves, doing);
        let key = match next {
            Some(_) if !paused => {
                pc.key_before(pc.now() + Duration::from_millis(PACES[pace])).await?
            }
            _ => Some(pc.key().await?),
        };
        paused |= matches!(key, Some(Key::Left | Key::Right));
        match (key.map(Key::upper), next) {
            (None | Some(Key::Right), Some(step)) => {
                play_turn(&mut stage, &mut history, step).await?;
            }
            (Some(Key::Left), _) => history.undo(),
            (Some(Key::Home), _) => history.go_to(0),
            (Some(Key::End), _) => history.go_to(moves.len()),
            (Some(Key::Char(' ')), _) => paused ^= true,
            (Some(Key::Char('+' | '=')), _) => pace = (pace + 1).min(PACES.len() - 1),
            (Some(Key::Char('-')), _) => pace = pace.saturating_sub(1),
            (Some(Key::Char('#') | Key::Tab), _) => stage.change_view(View::map_switched),
            (Some(Key::Char('V')), _) => stage.change_view(View::next),
            (Some(Key::Esc | Key::Enter | Key::Char('Q')), _) => break,
            _ => {}
        }
    }
    pc.restore_screen(&beneath);
    Ok(())
}

fn draw(stage: &mut Stage<'_>, history: &History, moves: &[Move], doing: &str) {
    stage.draw_scene(&Scene::of(history));
    stage.draw_readings(history.game());
    let played = history.played().len();
    let first = played.saturating_sub(1) / LINE_MOVES * LINE_MOVES;
    let mut lines = moves[first..].chunks(LINE_MOVES).map(format_moves);
    let (line, following) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
    let (done, rest) = line.split_at(played - first);
    let message = Message::new(TEXT, format!("`{done}`{rest}\n{following}"));
    let status = format!("{doing} ∙ Move {played} of {}", moves.len());
    stage.footer.draw(stage.pc, status, message, KEYS);
}
